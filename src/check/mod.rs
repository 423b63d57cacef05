//! Checks an answer from another program: a list of boards, a count of solutions, or a SAT formula.
//!
//! Create a [`Checker`] for your [`Problem`](crate::Problem), and pass the answer to one of its
//! methods. You get back a *grade*, which says whether the answer is correct and describes any
//! mistakes.
//!
//! This example checks a list that should contain every solution of the 4×4 board. The list has
//! only one of the two solutions, so the check fails and reports the other one.
//!
//! ```
//! use queensat::Problem;
//! use queensat::check::{Checker, Mark};
//!
//! let problem = Problem::new(4)?;
//! let grade = Checker::new(&problem).all(true).list("2 4 1 3\n".as_bytes())?;
//! assert_eq!(grade.mark(), Mark::Wrong);
//!
//! let missing = grade.missing.unwrap();
//! assert_eq!(missing.count, 1);
//! assert_eq!(missing.examples, ["3 1 4 2".parse()?]);
//! # Ok::<(), queensat::Error>(())
//! ```
//!
//! | what you want to check | method | type of the grade |
//! | --- | --- | --- |
//! | a text with a list of boards | [`Checker::list`] | [`ListGrade`] |
//! | a list of boards in memory | [`Checker::boards`] | [`ListGrade`] |
//! | a text with the number of solutions | [`Checker::count`] | [`CountGrade`] |
//! | a formula in the DIMACS format | [`Checker::formula`] | [`FormulaGrade`] |
//! | a formula in memory | [`Checker::clauses`] | [`FormulaGrade`] |
//! | a text with any of these answers | [`Checker::text`] | [`Grade`] |
//! | a program that prints an answer | [`Checker::run`] | [`Grade`] |
//!
//! Every grade has a method `mark`, which returns the overall result as a [`Mark`]. If you print a
//! grade with `{}`, you get the verdict and its reason.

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
pub(crate) mod program;
mod report;
pub(crate) mod wording;

pub use self::checker::Checker;
pub use self::content::Content;
pub use self::count::CountGrade;
pub(crate) use self::formula::likely_sizes;
pub use self::formula::{Admitted, FormulaGrade, Lost};
pub use self::grade::Grade;
pub(crate) use self::list::Tally;
pub use self::list::{Finding, Flaw, ListGrade, Missing};
pub use self::mark::Mark;
