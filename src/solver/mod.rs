//! Outside solvers.

mod claims;
mod decode;
pub mod judge;
mod models;
mod output;

pub use claims::Ending;
pub use decode::{Decoded, Decoder};
