//! A certificate that a list of solutions is complete.
//!
//! The certificate has three parts: the list, a formula, and a proof. The formula holds the rules of
//! the puzzle, and one clause for each listed solution that excludes it. The proof shows that this
//! formula has no model, and so that no solution is missing from the list.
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
