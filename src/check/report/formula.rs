//! The verdict on a formula, and the notes that go with it.

use std::fmt;

use crate::check::formula::{FormulaGrade, Undecided};
use crate::check::mark::Mark;

const ADMITS_WRONG_BOARD: &str = "it admits a board that is no solution";
const LOSES_SOLUTION: &str = "it loses a solution";

impl fmt::Display for FormulaGrade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(guess) = self.doubtful_guess() {
            return write!(
                f,
                "undecided: if the squares are {guess}, {}. That numbering is a guess: give the \
                 variable of each square with --variables (in Python, variable=)",
                self.both_directions()
            );
        }

        let mark = self.mark();
        match mark {
            Mark::Right if self.unique => f.write_str(
                "ok: the formula has exactly one solution of each class, and no other board",
            )?,
            Mark::Right => f.write_str("ok: the formula has every solution, and no other board")?,
            Mark::Unfinished => write!(f, "undecided: {}", self.both_directions())?,
            Mark::Wrong => write!(f, "failed: {}", self.both_directions())?,
        }

        if mark == Mark::Right && self.fragile.is_some() {
            f.write_str(" (fragile)")?;
        }

        let goes_without_saying = mark == Mark::Right && self.is_numbering_obvious;
        if let Some(guess) = &self.guess
            && !goes_without_saying
        {
            write!(f, " (taking the squares to be {guess})")?;
        }
        Ok(())
    }
}

impl FormulaGrade {
    /// What is good to know beside the verdict: the numbering, an untidy file, and fragile pairs.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let mut notes = vec![self.numbering.clone()];

        if !self.untidy.is_empty() {
            notes.push(format!(
                "strict solvers will refuse or warn of this file, which has {}",
                self.untidy.join(", ")
            ));
        }

        if let Some(pairs) = &self.fragile {
            // The next three sizes are suggested, but none below 10.
            let first_size = (self.problem.n() + 1).max(10);
            let last_size = first_size + 2;
            notes.push(format!(
                "fragile: only the rest of this board rules out {pairs}. Check larger sizes too, \
                 such as {first_size} to {last_size}"
            ));
        }
        notes.into_iter()
    }

    /// The guessed numbering in words, if the witnesses may be due to that guess.
    pub(super) fn doubtful_guess(&self) -> Option<&str> {
        if self.is_in_doubt {
            self.guess.as_deref()
        } else {
            None
        }
    }

    /// What was found in the two directions, such as `it admits only solutions; it loses a solution`.
    fn both_directions(&self) -> String {
        let admitted = match self.admitted_undecided {
            Some(reason) => self.why_undecided(reason, ADMITS_WRONG_BOARD),
            None => self.what_is_admitted().to_owned(),
        };
        let lost = match self.lost_undecided {
            Some(reason) => self.why_undecided(reason, LOSES_SOLUTION),
            None => self.what_is_lost().to_owned(),
        };
        format!("{admitted}; {lost}")
    }

    fn what_is_admitted(&self) -> &'static str {
        match self.admitted {
            Some(_) => ADMITS_WRONG_BOARD,
            None => "it admits only solutions",
        }
    }

    fn what_is_lost(&self) -> &'static str {
        match &self.lost {
            Some(lost) if lost.twin.is_some() => "it keeps two boards of one class",
            Some(_) if self.unique => "it loses a class",
            Some(_) => LOSES_SOLUTION,
            None if self.unique => "it keeps one solution of each class",
            None => "it loses no solution",
        }
    }

    /// Says why the check cannot tell whether the formula has this `failure`.
    fn why_undecided(&self, reason: Undecided, failure: &str) -> String {
        match reason {
            Undecided::Stopped => format!("it is not known whether {failure}"),
            Undecided::TooHardForSolver => format!("the solver cannot tell whether {failure}"),
            Undecided::TooManySolutions { tried } => {
                let are_kept = if self.unique {
                    "classes are each kept once"
                } else {
                    "solutions are kept"
                };
                format!(
                    "{tried} {are_kept}, but the rest are too many to try, and its clauses tie too \
                     many lines together to do without; check a smaller board"
                )
            }
        }
    }
}
