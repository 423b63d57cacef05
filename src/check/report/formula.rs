//! The verdict on a formula, and the notes that go with it.

use std::fmt;

use crate::check::formula::{FormulaGrade, Undecided};
use crate::check::mark::Mark;
use crate::text::counted;

const ALLOWS_WRONG_BOARD: &str = "allows a board that is not a solution";
const EXCLUDES_SOLUTION: &str = "excludes a valid solution";

impl fmt::Display for FormulaGrade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = self.mark();
        write!(f, "{mark}: ")?;

        if let Some(guess) = self.doubtful_guess() {
            return write!(
                f,
                "if the squares are {guess}, then the formula {}. But that numbering is only a \
                 guess. Give the variable of each square with --variables (in Python, variable=)",
                self.mistakes()
            );
        }

        let mut open_questions = self.open_questions().into_iter();
        match mark {
            Mark::Right => self.write_success(f)?,
            Mark::Wrong => write!(f, "the formula {}", self.mistakes())?,
            Mark::Unfinished => f.write_str(&open_questions.next().unwrap_or_default())?,
        }

        let goes_without_saying = mark == Mark::Right && self.is_numbering_obvious;
        if let Some(guess) = &self.guess
            && !goes_without_saying
        {
            write!(f, " (assuming that the squares are {guess})")?;
        }

        for question in open_questions {
            write!(f, ". Also, {question}")?;
        }
        Ok(())
    }
}

impl FormulaGrade {
    /// Returns remarks to show beside the verdict.
    ///
    /// The first says how the squares are numbered. Further remarks follow if strict solvers may
    /// reject the file, and if the formula is [fragile](FormulaGrade::fragile).
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let mut notes = vec![self.numbering.clone()];

        if !self.untidy.is_empty() {
            notes.push(format!(
                "strict solvers may reject this file or warn about it, because it has {}",
                self.untidy.join(", ")
            ));
        }

        if let Some(pairs) = &self.fragile {
            // The next three sizes are suggested, but none below 10.
            let first_size = (self.problem.n() + 1).max(10);
            let last_size = first_size + 2;
            notes.push(format!(
                "the formula is fragile: {pairs}. On a board of this size, the other clauses \
                 happen to make up for that. Check larger sizes too, such as {first_size} to \
                 {last_size}"
            ));
        }
        notes.into_iter()
    }

    /// The guessed numbering in words, if the mistakes that were found may be due to that guess.
    pub(super) fn doubtful_guess(&self) -> Option<&str> {
        if self.is_in_doubt {
            self.guess.as_deref()
        } else {
            None
        }
    }

    fn write_success(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.unique {
            f.write_str(
                "the formula allows exactly one solution from each symmetry class, and no other \
                 board",
            )?;
        } else {
            f.write_str("the formula allows every solution and no other board")?;
        }

        if self.fragile.is_some() {
            f.write_str(", but it is fragile")?;
        }
        Ok(())
    }

    /// What the formula does wrong, in words that follow "the formula".
    fn mistakes(&self) -> String {
        let mut mistakes = Vec::new();
        if self.admitted.is_some() {
            mistakes.push(ALLOWS_WRONG_BOARD);
        }
        match &self.lost {
            Some(lost) if lost.twin.is_some() => {
                mistakes.push("allows two solutions from the same symmetry class");
            }
            Some(_) if self.unique => mistakes.push("excludes every solution in a symmetry class"),
            Some(_) => mistakes.push(EXCLUDES_SOLUTION),
            None => {}
        }
        mistakes.join(", and ")
    }

    /// A sentence for each mistake that the check could neither find nor rule out.
    fn open_questions(&self) -> Vec<String> {
        match (self.admitted_undecided, self.lost_undecided) {
            (Some(first), Some(second)) if first == second => {
                vec![self.why_undecided(first, "is correct")]
            }
            (admitted, lost) => {
                let admitted = admitted.map(|why| self.why_undecided(why, ALLOWS_WRONG_BOARD));
                let lost = lost.map(|why| self.why_undecided(why, EXCLUDES_SOLUTION));
                admitted.into_iter().chain(lost).collect()
            }
        }
    }

    /// Says why the check cannot tell whether the formula has this `property`.
    fn why_undecided(&self, reason: Undecided, property: &str) -> String {
        match reason {
            Undecided::Stopped => {
                format!("the check was stopped before it could tell whether the formula {property}")
            }
            Undecided::TooHardForSolver => format!(
                "it is too hard to tell whether the formula {property}, so check a smaller board"
            ),
            Undecided::TooManySolutions { tried } => {
                let noun = if self.unique {
                    "symmetry class"
                } else {
                    "solution"
                };
                format!(
                    "for this formula, each {noun} has to be tested separately, and there are too \
                     many. The test passed for {}. Check a smaller board",
                    counted(tried, noun)
                )
            }
        }
    }
}
