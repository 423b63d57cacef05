//! The board as a formula in conjunctive normal form, and outside solvers' answers to it.

mod amo;
mod answer;
mod claims;
mod clauses;
mod decode;
mod dimacs;
mod encoding;
mod formula;
mod lex_leader;
mod models;
mod numbering;
mod shuffle;
mod variables;

pub use amo::Amo;
pub use claims::{Claims, Ending};
pub use clauses::{ClauseSink, Lit, Size};
pub use decode::{Decoded, Decoder};
pub use dimacs::{Dimacs, Projection};
pub use encoding::Encoding;
pub use formula::Formula;
pub use models::{Models, NumberedClause};
pub use numbering::PairwiseNumbers;
pub use variables::Variables;
