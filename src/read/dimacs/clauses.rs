//! Clauses that remember where they stand in their file, so that a report can point to them.

use crate::cnf::ClauseList;

/// A [`ClauseList`], and the line on which each of its clauses begins.
#[derive(Default)]
pub struct ClausesWithLines {
    clauses: ClauseList,
    lines: Vec<u32>,
}

impl ClausesWithLines {
    /// Adds `clause`, which begins on `line`. A line past `u32::MAX` is kept as that number.
    pub fn push(&mut self, clause: &[i32], line: u64) {
        self.clauses.push(clause.iter().copied());
        self.lines.push(line.try_into().unwrap_or(u32::MAX));
    }

    /// The number of clauses.
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// The number of literals in all clauses together.
    pub fn literals(&self) -> usize {
        self.clauses.literals()
    }

    /// The literals of the clause at `index`.
    pub fn get(&self, index: usize) -> &[i32] {
        self.clauses.get(index)
    }

    /// The line on which the clause at `index` begins.
    pub fn line(&self, index: usize) -> u64 {
        self.lines[index].into()
    }

    /// The clauses in order, without their lines.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[i32]> {
        self.clauses.iter()
    }

    /// Replaces each literal with what `new_literal` returns for it.
    pub fn rename(&mut self, new_literal: impl FnMut(i32) -> i32) {
        self.clauses.rename(new_literal);
    }
}
