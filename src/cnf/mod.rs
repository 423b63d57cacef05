//! The board as a formula in conjunctive normal form (CNF).
//!
//! Each square is a variable that is true if a queen stands there (`variables`). `rules` writes the
//! rules of the puzzle as clauses over those variables, and `amo` has the ways to say "at most one
//! queen on this line". The SAT engine needs no more than that.
//!
//! An exported formula (`dimacs`, or `formula` in memory) also has a clause for each pre-placed queen
//! and blocked square. It may have symmetry breaking (`lex_leader`), and it may be shuffled
//! (`shuffle`). An [`Encoding`] holds all of these choices.
//!
//! The code that makes clauses writes them into a [`ClauseSink`]. So the same code feeds a solver, a
//! file, a list in memory or a counter.

mod amo;
mod clauses;
mod comments;
mod dimacs;
mod encoder;
mod encoding;
mod formula;
mod lex_leader;
mod numbering;
mod projection;
mod rules;
mod shuffle;
mod variables;

pub use amo::Amo;
pub use clauses::{ClauseList, ClauseSink, Lit, Size};
pub use dimacs::Dimacs;
pub use encoding::Encoding;
pub use formula::Formula;
pub use lex_leader::SymmetryBreaking;
pub use numbering::PairwiseNumbers;
pub use projection::Projection;
pub use shuffle::Shuffle;
pub use variables::Variables;
