//! Reading what a SAT solver prints. Nothing in this module knows whether an answer is correct.
//!
//! The `reader` goes through the text, and returns one [`Model`] after another. It turns every other
//! line into a `statement`, and adds that to the [`Claims`].

mod claims;
mod model;
mod reader;
mod statement;

pub use self::claims::{Claims, Ending, NO_ANSWER, Unfinished};
pub use self::model::Model;
pub use self::reader::{LINE_BYTES, OutputReader};
