//! The verdict on an answer of any kind, or on a program that gave no answer.

use std::fmt;

use crate::check::grade::Grade;

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Grade::List(list) => list.fmt(f),
            Grade::Count(count) => count.fmt(f),
            Grade::Formula(formula) => formula.fmt(f),
            Grade::Crashed(how) => write!(f, "crashed: {how}"),
            Grade::TimedOut => f.write_str("timed out"),
        }
    }
}
