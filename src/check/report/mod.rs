//! Turning grades into text and pictures.
//!
//! A grade is displayed as its verdict, which is one line. `list`, `count` and `formula` write the
//! verdict of each kind of answer, and `verdict` chooses among them.

mod count;
mod list;
mod pictures;
pub mod untidy;
mod verdict;

pub use self::pictures::{INVALID_BOARDS_DRAWN, LARGEST_DRAWN};
