//! Literals, and the sink that clauses are written into.

use std::convert::Infallible;
use std::ops::Not;

use crate::board::Square;

/// A variable or its negation, numbered as in DIMACS: from 1, and negative if negated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lit(pub i32);

impl Lit {
    /// "A queen stands on `square`", in an exported formula of size n.
    pub fn queen_on(square: Square, n: usize) -> Lit {
        Lit((square.row * n + square.column + 1) as i32)
    }

    /// Its variable's number, from 0.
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

/// Where clauses go: a solver, a file or a tally.
pub trait ClauseSink {
    /// Why the sink takes no more.
    type Error;

    fn add(&mut self, clause: &[Lit]) -> Result<(), Self::Error>;

    /// Fails if the sink wants no more clauses. Long work that adds none yet asks this now and then.
    fn poll(&mut self) -> Result<(), Self::Error> {
        Ok(())
    }
}

/// How large a formula is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Size {
    /// Variables, auxiliary ones included.
    pub variables: u64,
    /// Clauses.
    pub clauses: u64,
    /// Literals, over all clauses.
    pub literals: u64,
}

impl Size {
    /// Adds `times` parts of the size `part`.
    pub(crate) fn grow(&mut self, times: u64, part: Size) {
        self.variables += times * part.variables;
        self.clauses += times * part.clauses;
        self.literals += times * part.literals;
    }
}

impl ClauseSink for Size {
    type Error = Infallible;

    fn add(&mut self, clause: &[Lit]) -> Result<(), Infallible> {
        self.clauses += 1;
        self.literals += clause.len() as u64;
        Ok(())
    }
}

/// Clauses in memory, end to end.
#[derive(Clone)]
pub struct ClauseList {
    literals: Vec<i32>,
    /// Where each clause begins, and then where the last ends.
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
        self.literals.iter_mut().for_each(|lit| *lit = image(*lit));
    }

    pub fn get(&self, index: usize) -> &[i32] {
        &self.literals[self.bounds[index] as usize..self.bounds[index + 1] as usize]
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

/// A [`ClauseList`] that is being filled, for as long as `poll` allows.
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

/// A formula being written: a sink, and the supply of auxiliary variables.
pub struct Encoder<'a, S> {
    sink: &'a mut S,
    variables: i32,
}

impl<'a, S: ClauseSink> Encoder<'a, S> {
    /// A formula whose first `variables` variables are taken.
    pub fn new(sink: &'a mut S, variables: usize) -> Self {
        Encoder {
            sink,
            variables: variables as i32,
        }
    }

    /// The number of variables so far.
    pub fn variables(&self) -> usize {
        self.variables as usize
    }

    pub fn add(&mut self, clause: &[Lit]) -> Result<(), S::Error> {
        self.sink.add(clause)
    }

    /// A new variable, which the caller must define in both directions.
    pub fn fresh(&mut self) -> Lit {
        self.variables += 1;
        Lit(self.variables)
    }

    /// A literal that is true exactly when one of `inputs` is.
    ///
    /// Textbook encodings leave out the long
    /// clause, so that one board has many models; with it, the queens determine every variable.
    pub fn define_or(&mut self, inputs: impl IntoIterator<Item = Lit>) -> Result<Lit, S::Error> {
        let mut clause = Vec::from_iter(inputs);
        if let [only] = clause[..] {
            return Ok(only);
        }
        let any = self.fresh();
        for &input in &clause {
            self.add(&[!input, any])?;
        }
        clause.push(!any);
        self.add(&clause)?;
        Ok(any)
    }
}
