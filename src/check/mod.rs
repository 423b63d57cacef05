//! Grading.

mod list;

pub use list::*;
