//! A formula with what is known of its answer, as the truth that a solver is judged by.

use hashbrown::HashMap;

use super::Cnf;
use crate::Error;
use crate::engine::{Oracle, Stop};
use crate::solver::judge::Truth;
use crate::solver::output::Model;
use crate::solver::{Case, Witness};

/// The most models of a formula whose models are to be listed or counted.
pub const MOST_MODELS: u128 = 800;
/// varisat's heartbeats for one truth: a few seconds' worth.
const BUDGET: u64 = 1 << 13;

#[derive(Clone, Default)]
pub struct Sample {
    pub cnf: Cnf,
    /// The number of models, if it is known from how the formula was made.
    pub count: Option<u128>,
    /// What shows that it has a model, likewise.
    pub example: Option<Witness>,
    /// What it was made of, if that was a board.
    pub recipe: Option<Recipe>,
}

/// How to make a sample of a board, or of a smaller one in the same way.
#[derive(Clone)]
pub struct Recipe {
    pub case: Case,
    /// If solutions are blocked, how many are spared.
    pub spared: Option<usize>,
    pub padding: Option<Padding>,
    pub seed: u64,
}

/// Variables and clauses that strain a solver's integer types, and change no answer.
#[derive(Clone, Copy)]
pub enum Padding {
    /// Copies of the squares, so that a clause can have this many literals.
    LongClause(usize),
    /// So many choices before and after the board's variables, each a decision level.
    Choices(usize),
    /// A chain of so many implied variables, before the board's variables and clauses.
    Chain(usize),
}

impl Sample {
    /// One of which nothing is known: varisat is asked when a claim needs it.
    pub fn of(cnf: Cnf) -> Self {
        Sample {
            cnf,
            ..Sample::default()
        }
    }

    /// The number of models; [`Error::Stopped`] if they are too many, or too hard to find.
    pub fn count(&self, stop: &Stop) -> Result<u128, Error> {
        if let Some(count) = self.count {
            return Ok(count);
        }
        let unused = self.cnf.variables - self.cnf.used_variables().len();
        let mut oracle = self.oracle(stop)?;
        let mut count = 0;
        while oracle.is_satisfiable([])? {
            count += 1 << unused.min(64);
            if count > MOST_MODELS {
                return Err(Error::Stopped);
            }
            oracle.add(Vec::from_iter(oracle.model().iter().map(|lit| -lit)))?;
        }
        Ok(count)
    }

    pub fn truth<'a>(&'a self, stop: &'a Stop) -> impl Truth {
        SampleTruth {
            sample: self,
            stop,
            seen: HashMap::new(),
        }
    }

    fn oracle<'a>(&self, stop: &'a Stop) -> Result<Oracle<'a>, Error> {
        let mut oracle = Oracle::new(
            self.cnf.clauses().map(|clause| clause.iter().copied()),
            stop,
        )?;
        oracle.set_budget(BUDGET);
        Ok(oracle)
    }
}

struct SampleTruth<'a> {
    sample: &'a Sample,
    stop: &'a Stop,
    /// Each model so far, and its number.
    seen: HashMap<Vec<bool>, u64>,
}

impl Truth for SampleTruth<'_> {
    fn variables(&self) -> usize {
        self.sample.cnf.variables
    }

    fn is_complete_model(&self, _: usize) -> bool {
        true
    }

    /// A variable that the model leaves out is false.
    fn check_model(&mut self, model: &Model, number: u64) -> Result<Option<Witness>, Error> {
        let values = Vec::from_iter(
            (0..self.variables()).map(|index| model.values.get(index) == Some(&Some(true))),
        );
        let holds = |lit: &i32| values[lit.unsigned_abs() as usize - 1] == (*lit > 0);
        if let Some((place, clause)) = (1..)
            .zip(self.sample.cnf.clauses())
            .find(|(_, clause)| !clause.iter().any(holds))
        {
            return Ok(Some(Witness::Falsified {
                model: number,
                number: place,
                clause: clause.to_vec(),
            }));
        }
        let earlier = *self.seen.entry(values).or_insert(number);
        Ok((earlier < number).then_some(Witness::Repeated {
            model: number,
            earlier,
        }))
    }

    fn example(&self) -> Result<Option<Witness>, Error> {
        if self.sample.count == Some(0) || self.sample.example.is_some() {
            return Ok(self.sample.example.clone());
        }
        let mut oracle = self.sample.oracle(self.stop)?;
        Ok(oracle.is_satisfiable([])?.then(|| {
            let mut model = oracle.model().to_vec();
            model.sort_by_key(|lit| lit.abs());
            Witness::Model(model)
        }))
    }

    fn count(&self) -> Result<u128, Error> {
        self.sample.count(self.stop)
    }

    fn missing(&self) -> Result<Option<Witness>, Error> {
        let (listed, count) = (self.seen.len() as u128, self.count()?);
        Ok((listed != count).then_some(Witness::Short { listed, count }))
    }
}
