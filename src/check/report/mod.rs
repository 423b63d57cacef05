//! Turning grades into text and pictures.
//!
//! A grade is displayed as its verdict, which is one line. `list`, `count` and `formula` write the
//! verdict on each kind of answer, and `verdict` chooses among them. `witnesses` explains at length why
//! a formula is wrong, and `pictures` draws the boards.
//!
//! Some public fields of a formula's grade are sentences. So that grade is made here, in
//! `formula_grade`, with the words of `causes`, `gaps`, `implication`, `numbering` and `untidy`.

mod causes;
mod count;
mod formula;
mod formula_grade;
mod gaps;
mod implication;
mod list;
mod numbering;
mod pictures;
mod untidy;
mod verdict;
mod witnesses;

pub use self::formula_grade::formula_grade;
pub use self::pictures::{INVALID_BOARDS_DRAWN, LARGEST_DRAWN};
