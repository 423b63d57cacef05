//! The notations in which a board can be written, and what each of them makes of one segment.
//!
//! [`Notation::read`] takes a segment from the lexer and returns an [`Item`](item::Item): a board, or
//! a part of one such as a row. It looks at that one segment only. The module `read::boards` chooses
//! the notation of a file, and puts the parts together.
//!
//! | notation | example |
//! | --- | --- |
//! | [`grid`] | `. Q . .` or `[0, 1, 0, 0]`, for each row |
//! | [`vector`] | `2 4 1 3`, `2413` or `x1 = 2; x2 = 4;` |
//! | [`squares`] | `(0, 1)` or `b4`, for each queen |
//! | [`fen`] | `1Q2/3Q/Q3/2Q1` |
//! | [`clingo`] | `Answer: 1`, and then `queen(1,2)` for each queen |
//!
//! The other files are shared by the notations:
//!
//! | file | job |
//! | --- | --- |
//! | `kind.rs` | the list of all notations, and the call of the right reader |
//! | `format.rs` | the names by which a user can ask for a notation |
//! | `item.rs` | what a segment can turn out to be |
//! | `candidate.rs` | a board that has been read, and is not validated yet |
//! | `margin.rs` | the numbers and borders beside the rows of a grid |

pub mod candidate;
pub mod clingo;
pub mod fen;
mod format;
pub mod grid;
pub mod item;
mod kind;
pub mod margin;
pub mod squares;
pub mod vector;

pub use format::InputFormat;
pub use kind::{Kind, Notation};
