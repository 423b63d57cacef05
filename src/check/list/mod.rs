//! Grading a list of boards: each must be a solution, none may repeat, and perhaps none may be missing.
//!
//! `check` goes through one list and fills in its `grade`. It shows each board to the `tally`, which
//! validates the board and remembers it. At the end, `missing` finds the solutions that the tally has
//! not seen.

mod check;
mod grade;
mod missing;
mod tally;

pub use self::check::{ListCheck, ListSettings};
pub use self::grade::{Finding, ListGrade};
pub use self::missing::Missing;
pub use self::tally::{Flaw, Tally};
