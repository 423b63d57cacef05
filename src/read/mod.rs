//! Boards and problems as people save and paste them: understood, or refused.
//!
//! ```
//! use queensat::{Problem, read};
//!
//! let file = read::problem("My puzzle\n.Q..\n....\n....\n....\n".as_bytes(), None)?;
//! assert_eq!(file.problem, Problem::new(4)?.with_queens([read::square("b4", 4)?])?);
//! assert_eq!(read::count("Found 92 solutions in 3 ms".as_bytes(), 8)?, 92);
//! # Ok::<(), queensat::Error>(())
//! ```

// `lexer` parses brackets, which is all the grammar that JSON, Python, Prolog and MiniZinc need here.
// `classify` says of each segment whether it is part of a board, prose or doubtful, and `assemble`
// joins the parts. `detect` picks the notation, and `list` runs the whole. `one_square` and
// `untouched` first set aside what only looks like a board. `lone_numbers` and `totals` follow the
// numbers between the boards.
mod assemble;
mod candidate;
mod classify;
mod clingo;
mod count;
mod detect;
mod dimacs;
mod drawn;
mod fen;
mod from_str;
mod grid;
mod habits;
mod item;
mod last_board;
mod lexer;
mod list;
mod lone_numbers;
mod margin;
mod notation;
mod one_square;
mod param;
mod parentheses;
mod problem;
mod resemblance;
mod square_names;
mod squares;
mod thresholds;
mod title;
mod token;
mod totals;
mod untouched;
mod vector;
mod words;

pub use candidate::Candidate;
pub use count::count;
pub(crate) use count::{Statement, statement, statement_after};
pub use dimacs::variables;
pub(crate) use dimacs::{CnfFile, has_header};
pub use list::BoardReader;
pub use notation::InputFormat;
pub use problem::{ProblemFile, problem};
pub use squares::square;
pub(crate) use totals::Total;
