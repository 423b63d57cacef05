//! Someone's formula in memory, with all that the check needs to know about its file.

use super::clauses::ClausesWithLines;
use super::square_names::SquareNames;
use super::untidy::UntidyLines;
use crate::{Error, limits};

/// A formula as its author has written it.
#[derive(Default)]
pub struct CnfFile {
    pub clauses: ClausesWithLines,
    /// The largest variable that is declared or used.
    pub variables: u32,
    /// What a strict solver may refuse.
    pub untidy: UntidyLines,
    /// The names that comments give to variables.
    pub square_names: SquareNames,
}

impl CnfFile {
    /// The formula of `clauses` in memory. The line of a clause is its place, counted from 1.
    pub fn of_clauses(clauses: impl IntoIterator<Item: AsRef<[i32]>>) -> Result<Self, Error> {
        let mut file = CnfFile::default();
        for (place, clause) in (1..).zip(clauses) {
            let clause = clause.as_ref();
            if clause.contains(&0) {
                return Err(Error::Unreadable(format!(
                    "clause {place} (counting from 1) contains a 0. Number the variables from 1, \
                     and do not end the clauses with 0"
                )));
            }
            file.add(clause, place)?;
        }
        Ok(file)
    }

    /// Adds `clause`, which begins on `line`. Fails if the formula then passes a limit.
    pub(super) fn add(&mut self, clause: &[i32], line: u64) -> Result<(), Error> {
        let variables = clause.iter().map(|lit| lit.unsigned_abs());
        let largest = variables.max().unwrap_or(0);
        limits::CHECKED_VARIABLES.check(largest)?;

        // Each earlier clause counts as one more literal, so that empty clauses are limited too.
        let size_so_far = self.clauses.literals() + self.clauses.len();
        limits::CHECKED_LITERALS.check(size_so_far + clause.len())?;

        self.variables = self.variables.max(largest);
        self.clauses.push(clause, line);
        Ok(())
    }
}
