//! The board as a formula in conjunctive normal form.

mod amo;
mod clauses;
mod dimacs;
mod encoding;
mod formula;
mod lex_leader;
mod numbering;
mod shuffle;
mod variables;

pub use amo::Amo;
pub use clauses::{ClauseList, ClauseSink, Lit, Size};
pub use dimacs::{Dimacs, Projection};
pub use encoding::Encoding;
pub use formula::Formula;
pub use lex_leader::SymmetryBreaking;
pub use numbering::PairwiseNumbers;
pub use shuffle::Shuffle;
pub use variables::Variables;
