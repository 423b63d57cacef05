//! A proof that a formula has no model, written from a search tree.
//!
//! The formula is the rules of a board, with a blocking clause for each solution on a list. If it
//! has no model, then the list is complete.
//!
//! A proof is a sequence of *lemmas*: clauses that a checker can confirm by unit propagation. To
//! confirm one, the checker assumes that the lemma is false, and propagates until a clause is
//! false. The last lemma is the empty clause.
//!
//! A backtracking tree is a resolution proof, so a search can write these lemmas as it goes.
//! Suppose that a branch with the queens a, b and c has failed, and that the failure needed only a
//! and c. Then the lemma "not both a and c" follows by unit propagation, from the rules and from
//! the lemmas of the branches below. At the root no queen is assumed, so the lemma of the root is
//! the empty clause.
//!
//! | module | job |
//! | --- | --- |
//! | `refutation` | what the caller asks for, and what it gets back |
//! | `write` | the entry point, which sets up the other parts |
//! | `tree` | the search |
//! | `lemmas` | finds out which queens and clauses each failure has needed |
//! | `steps`, `drat`, `lrat`, `text` | write the lemmas in one of the two formats |

mod drat;
mod lemmas;
mod lrat;
mod refutation;
mod steps;
mod text;
mod tree;
mod write;

pub use refutation::{ProofFormat, ProofProgress, Refutation};
