//! Problems and boards, from text and to text.

mod from_str;
pub mod read;
pub mod write;
