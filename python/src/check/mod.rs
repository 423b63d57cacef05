//! The Python functions that check an answer, and the `grade` that they return.
//!
//! `boards` has `check` and `check_board`, and `formula` has `check_formula`. The arguments of
//! `check_formula` are read by `clauses` and `variables`.

mod boards;
mod clauses;
mod formula;
mod grade;
mod variables;

use queensat::internal::{IndexBase, Locate, Wording};

pub use self::boards::{check, check_board};
pub use self::formula::check_formula;
pub use self::grade::Grade;

/// The wording of a report. In Python, rows and columns always count from 0.
fn wording(locate: Locate) -> Wording {
    Wording {
        base: IndexBase::Zero,
        locate,
    }
}
