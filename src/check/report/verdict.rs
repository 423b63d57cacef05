//! The verdict on an answer of any kind, or on a program that gave no answer, and the word for a mark.

use std::fmt;

use crate::check::grade::Grade;
use crate::check::mark::Mark;

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Mark::Right => "ok",
            Mark::Unfinished => "undecided",
            Mark::Wrong => "failed",
        })
    }
}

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
