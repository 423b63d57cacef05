//! Literals, the sink that clauses are written into, and the container that keeps them in memory.

use std::convert::Infallible;
use std::ops::Not;

use crate::board::Square;

/// A variable or its negation, numbered as in DIMACS: from 1, and negative if negated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lit(pub i32);

impl Lit {
    /// The literal that says "a queen stands on `square`" in an exported formula of size n.
    pub fn queen_on(square: Square, n: usize) -> Lit {
        Lit((square.row * n + square.column + 1) as i32)
    }

    /// The number of the literal's variable, counted from 0.
    pub fn index(self) -> usize {
        self.0.unsigned_abs() as usize - 1
    }
}

impl Not for Lit {
    type Output = Lit;

    fn not(self) -> Lit {
        Lit(-self.0)
    }
}

/// Something that takes clauses: a solver, a file, a list in memory or a counter.
pub trait ClauseSink {
    /// The reason why the sink takes no more clauses.
    type Error;

    fn add(&mut self, clause: &[Lit]) -> Result<(), Self::Error>;

    /// Fails if the sink wants no more clauses. A long step that adds no clause calls this now and
    /// then, so that it can be stopped.
    fn poll(&mut self) -> Result<(), Self::Error> {
        Ok(())
    }
}

/// The size of a formula, as returned by [`Encoding::size`](crate::Encoding::size).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Size {
    /// The number of variables, including any auxiliary variables.
    pub variables: u64,
    /// The number of clauses.
    pub clauses: u64,
    /// The total number of literals in all clauses.
    pub literals: u64,
}

impl Size {
    /// Adds `part` to this size, `times` times over.
    pub(crate) fn grow(&mut self, times: u64, part: Size) {
        self.variables += times * part.variables;
        self.clauses += times * part.clauses;
        self.literals += times * part.literals;
    }
}

/// As a sink, a `Size` counts the clauses and the literals. It does not count variables.
impl ClauseSink for Size {
    type Error = Infallible;

    fn add(&mut self, clause: &[Lit]) -> Result<(), Infallible> {
        self.clauses += 1;
        self.literals += clause.len() as u64;
        Ok(())
    }
}

/// Clauses in memory. They share one vector, which takes far less space than a vector for each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClauseList {
    literals: Vec<i32>,
    /// Clause `i` is `literals[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
}

impl Default for ClauseList {
    fn default() -> Self {
        Self::with_capacity(Size::default())
    }
}

impl ClauseList {
    pub fn with_capacity(size: Size) -> Self {
        ClauseList {
            literals: Vec::with_capacity(size.literals as usize),
            bounds: vec![0],
        }
    }

    pub fn push(&mut self, clause: impl IntoIterator<Item = i32>) {
        self.literals.extend(clause);
        self.bounds.push(self.literals.len() as u32);
    }

    /// The number of literals in all clauses.
    pub fn literals(&self) -> usize {
        self.literals.len()
    }

    /// Replaces each literal with its `image`.
    pub fn rename(&mut self, mut image: impl FnMut(i32) -> i32) {
        for lit in &mut self.literals {
            *lit = image(*lit);
        }
    }

    pub fn get(&self, index: usize) -> &[i32] {
        let start = self.bounds[index] as usize;
        let end = self.bounds[index + 1] as usize;
        &self.literals[start..end]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[i32]> {
        (0..self.bounds.len() - 1).map(|index| self.get(index))
    }
}

impl ClauseSink for ClauseList {
    type Error = Infallible;

    fn add(&mut self, clause: &[Lit]) -> Result<(), Infallible> {
        self.push(clause.iter().map(|lit| lit.0));
        Ok(())
    }
}

/// A sink that fills a [`ClauseList`]. It calls `poll` after each clause, and fails if `poll` does.
pub struct Collector<P> {
    pub clauses: ClauseList,
    pub poll: P,
}

impl<E, P: FnMut() -> Result<(), E>> ClauseSink for Collector<P> {
    type Error = E;

    fn add(&mut self, clause: &[Lit]) -> Result<(), E> {
        let Ok(()) = self.clauses.add(clause);
        self.poll()
    }

    fn poll(&mut self) -> Result<(), E> {
        (self.poll)()
    }
}
