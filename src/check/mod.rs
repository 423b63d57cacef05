//! Grading what someone else's program has made: a list of boards, a count, or a formula.
//!
//! ```
//! use queensat::Problem;
//! use queensat::check::{Checker, Mark};
//!
//! let problem = Problem::new(4)?;
//! let grade = Checker::new(&problem).all(true).list("2 4 1 3\n".as_bytes())?;
//! assert_eq!(grade.mark(), Mark::Wrong);
//! assert_eq!(grade.to_string(), "failed: 1 board, 0 invalid, 0 duplicates, 1 solution missing");
//! # Ok::<(), queensat::Error>(())
//! ```

// Start in `checker`, which holds the settings and passes each answer on to `list`, `count` or
// `formula`. `program` runs a command and grades its output. The grades are plain data, and `report`
// turns them into text and pictures.
mod checker;
mod content;
mod count;
mod formula;
mod grade;
mod list;
mod mark;
mod program;
mod report;

pub use self::checker::Checker;
pub use self::content::Content;
pub use self::count::CountGrade;
pub use self::formula::{Admitted, FormulaGrade, Lost};
pub use self::grade::Grade;
pub(crate) use self::list::Tally;
pub use self::list::{Finding, Flaw, ListGrade, Missing};
pub use self::mark::Mark;
