//! Writes a certificate, with which other people can verify that a list of solutions is complete.
//!
//! This example makes a [`Certificate`] for the 6×6 board, which has 4 solutions. It writes the
//! formula and the proof to memory. The last line of the proof is `0`, which is the empty clause.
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
//!
//! # The parts of a certificate
//!
//! 1. The **list** contains the solutions.
//! 2. The **formula** encodes the rules of the problem. It also has one *blocking clause* for each
//!    listed solution, which excludes that solution. So any model of the formula would be a
//!    solution that is missing from the list.
//! 3. The **proof** shows that the formula is unsatisfiable, which means that no solution is
//!    missing. You can verify the proof with a proof checker for its [`ProofFormat`].
//!
//! # How the proof is made
//!
//! A proof is a list of *lemmas*, which are clauses that follow from the formula. The last lemma is
//! the empty clause, which can never be true. queensat has two ways to find the lemmas:
//!
//! - It runs a backtracking search, and writes down why each branch of the *search tree* fails.
//! - It runs the SAT solver varisat, and writes down the clauses that varisat learns.
//!
//! [`Certificate::new`] explains how to choose between the two.

mod certificate;
mod listing;
mod prover;

pub use self::certificate::Certificate;
pub use crate::engine::ProofFormat;
