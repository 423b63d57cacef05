//! Reads problems, boards and counts from text.
//!
//! The readers accept the formats that people commonly type and that programs commonly print. If a
//! reader does not understand a text, it returns an error that says why.
//!
//! This example reads a problem with a title and one pre-placed queen, which is on the chess square
//! b4. It then finds the number of solutions in a line of a program's output.
//!
//! ```
//! use queensat::{Problem, read};
//!
//! let file = read::problem("My puzzle\n.Q..\n....\n....\n....\n".as_bytes(), None)?;
//! assert_eq!(file.problem, Problem::new(4)?.with_queens([read::square("b4", 4)?])?);
//! assert_eq!(read::count("Found 92 solutions in 3 ms".as_bytes(), 8)?, 92);
//! # Ok::<(), queensat::Error>(())
//! ```
//!
//! | what you want to read | what to use |
//! | --- | --- |
//! | a problem with pre-placed queens or blocked squares | [`problem()`] |
//! | a list of boards | [`BoardReader`] |
//! | the number of solutions in a program's output | [`count()`] |
//! | the name of one square | [`square`] |
//! | a table that gives the SAT variable of each square | [`variables()`] |

// There is one module for each thing that can be read: `boards` for a list of boards, `count`,
// `problem`, `dimacs` for a formula, and `variables` for the table of a formula's variables. They share
// `syntax`, which cuts text into pieces, `notation`, which knows the ways to write a board,
// `no_solution`, which knows the ways to say that there is none, and `thresholds`.
// `from_str` implements `FromStr` for the types of a board.
mod boards;
mod count;
mod dimacs;
mod from_str;
mod no_solution;
mod notation;
mod problem;
mod syntax;
mod thresholds;
mod variables;

pub use boards::BoardReader;
pub(crate) use boards::{Origin, Total};
pub use count::count;
pub(crate) use count::{Statement, statement, statement_after};
pub(crate) use dimacs::{ClausesWithLines, CnfFile, Untidiness, has_header};
pub(crate) use no_solution::{is_error_message, states_no_solution};
pub use notation::InputFormat;
pub use notation::candidate::Candidate;
pub use notation::squares::square;
pub use problem::{ProblemFile, problem};
pub use variables::variables;
