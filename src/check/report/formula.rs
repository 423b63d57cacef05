//! The verdict on a formula, and the notes that go with it.

use std::fmt;

use itertools::Itertools;

use crate::check::formula::{FormulaGrade, Undecided};
use crate::check::mark::Mark;
use crate::text::solution_noun;

impl fmt::Display for FormulaGrade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = self.mark();
        write!(f, "{mark}: ")?;

        if self.is_unsatisfiable {
            // This holds under every numbering, so a guess need not be mentioned.
            f.write_str("the formula is unsatisfiable, although the problem has a solution")?;
        } else if let Some(guess) = self.doubtful_guess() {
            write!(
                f,
                "if the squares are {guess}, then the formula {}. But that numbering is only a guess",
                self.mistakes()
            )?;
            if self.other_size.is_none() {
                f.write_str(
                    ". Give the variable of each square with --variables (in Python, variable=)",
                )?;
            }
        } else {
            match mark {
                Mark::Right => self.write_success(f)?,
                Mark::Wrong => write!(f, "the formula {}", self.mistakes())?,
                Mark::Unfinished => f.write_str(self.what_is_unknown())?,
            }

            let goes_without_saying = mark == Mark::Right && self.is_numbering_obvious;
            if let Some(guess) = &self.guess
                && !goes_without_saying
            {
                write!(f, " (assuming that the squares are {guess})")?;
            }
        }

        if let Some(size) = self.other_size {
            let n = self.problem.n();
            write!(
                f,
                ". The formula seems to be for n={size}, but it was checked for n={n}"
            )?;
        }
        self.write_why_unfinished(f)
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
                self.untidy.join(", and ")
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
            mistakes.push("allows a board that is not a solution");
        }
        match &self.lost {
            Some(lost) if lost.twin.is_some() => {
                mistakes.push("allows two solutions from the same symmetry class");
            }
            Some(_) if self.unique => mistakes.push("excludes every solution in a symmetry class"),
            Some(_) => mistakes.push("excludes a valid solution"),
            None => {}
        }
        mistakes.join(", and ")
    }

    /// The verdict if no mistake was found, but not every kind of mistake was ruled out.
    fn what_is_unknown(&self) -> &'static str {
        match (self.admitted_undecided, self.lost_undecided) {
            (None, Some(_)) if self.unique => {
                "the formula allows only solutions, but it is not known whether it allows exactly \
                 one from each symmetry class"
            }
            (None, Some(_)) => {
                "the formula allows only solutions, but it is not known whether it allows all of \
                 them"
            }
            (Some(_), None) => {
                "the formula allows the solutions that it should, but it is not known whether it \
                 allows other boards too"
            }
            _ => "it is not known whether the formula is correct",
        }
    }

    /// Adds a sentence for each reason why some part of the check has no answer.
    fn write_why_unfinished(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reasons = [self.admitted_undecided, self.lost_undecided];
        if self.has_witness() && reasons.iter().any(Option::is_some) {
            f.write_str(". The formula may have other mistakes too")?;
        }

        for reason in reasons.into_iter().flatten().dedup() {
            match reason {
                Undecided::Stopped => f.write_str(". The check was stopped early")?,
                Undecided::TooHardForSolver => f.write_str(
                    ". The search for a wrong board was too hard. Check a smaller board",
                )?,
                Undecided::TooManySolutions { tried } => {
                    let noun = solution_noun(self.unique);
                    write!(
                        f,
                        ". For this formula, each {noun} has to be tested separately, and there \
                         are too many. Testing the first {tried} found no mistake. Check a \
                         smaller board"
                    )?;
                }
            }
        }
        Ok(())
    }
}
