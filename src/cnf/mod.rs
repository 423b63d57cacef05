//! The board as a formula in conjunctive normal form, and outside solvers' answers to it.

mod amo;
mod answer;
mod claims;
mod clauses;
mod decode;
mod dimacs;
mod encoding;
mod formula;
mod variables;

pub use amo::Amo;
pub use claims::Ending;
pub use clauses::{ClauseSink, Lit, Size};
pub use decode::{Decoded, Decoder};
pub use dimacs::{Dimacs, Projection};
pub use encoding::Encoding;
pub use formula::Formula;
pub use variables::Variables;
