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

mod boards;
mod count;
mod dimacs;
mod from_str;
mod notation;
mod problem;
mod syntax;
mod thresholds;

pub use boards::BoardReader;
pub(crate) use boards::Total;
pub use count::count;
pub(crate) use count::{Statement, statement, statement_after};
pub use dimacs::variables;
pub(crate) use dimacs::{CnfFile, has_header};
pub use notation::InputFormat;
pub use notation::candidate::Candidate;
pub use notation::squares::square;
pub use problem::{ProblemFile, problem};
