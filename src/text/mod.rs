//! What all readers and messages need in order to handle text.
//!
//! `lines` reads a file line by line, however it was saved. `characters` replaces the characters that
//! people draw boards with by ASCII, so that the readers need to know only ASCII. `wording` has the
//! phrases that many messages share.

mod characters;
mod lines;
mod wording;

pub use characters::SHADE;
pub use lines::{End, Lines};
pub use wording::{counted, excerpt, plural, solution_noun};
