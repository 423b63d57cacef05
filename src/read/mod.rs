//! Boards and problems as people save and paste them: understood, or refused.
//!
//! `segment` parses brackets, which is all the grammar that JSON, Python, Prolog and MiniZinc need
//! here. `classify` says of each segment whether it is part of a board, prose or doubtful, and
//! `assemble` joins the parts. `detect` picks the notation, and `list` runs the whole.

mod assemble;
mod candidate;
mod classify;
mod clingo;
mod count;
mod detect;
mod drawn;
mod fen;
mod from_str;
mod grid;
mod habits;
mod item;
mod lexer;
mod list;
mod margin;
mod notation;
mod param;
mod problem;
mod resemblance;
mod squares;
mod thresholds;
mod title;
mod token;
mod vector;
mod words;

pub use candidate::Candidate;
pub use count::read_count;
pub use list::{BoardReader, Prose};
pub use notation::{InputFormat, Notation};
pub use problem::{ProblemFile, read_problem};
pub use squares::SquareName;
