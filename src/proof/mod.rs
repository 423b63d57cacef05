//! A certificate that a list of solutions is complete.
//!
//! The certificate has three parts: the list, a formula, and a proof. The formula holds the rules of
//! the puzzle, and one clause for each listed solution that excludes it. The proof shows that this
//! formula has no model, and so that no solution is missing from the list.
//!
//! There are two ways to write the proof. One runs a backtracking search, and writes down why each
//! branch of its *search tree* fails. The other lets the SAT solver varisat write the clauses that it
//! learns. In both, the proof is a list of *lemmas*: clauses that follow from the formula.
//!
//! ```
//! use queensat::proof::{Certificate, ProofFormat};
//! use queensat::{Problem, Search};
//!
//! let problem = Problem::new(6)?;
//! let certificate = Certificate::new(&Search::new(&problem), ProofFormat::Drat)?;
//! let [mut formula, mut proof] = [Vec::new(), Vec::new()];
//! certificate.write_formula(&mut formula)?;
//! certificate.write_proof(&mut proof)?;
//! assert!(certificate.solutions() == 4 && proof.ends_with(b"\n0\n"));
//! # Ok::<(), queensat::Error>(())
//! ```

mod certificate;
mod listing;
mod prover;

pub use self::certificate::Certificate;
pub use crate::engine::ProofFormat;
