//! Small random formulas at the border between satisfiable and unsatisfiable.
//!
//! Clauses are added until there is no model. That formula is unsatisfiable only because of its last
//! clause, and without that clause it has very few models. So on either side a solver that loses a
//! clause or skips a branch is likely to give the wrong answer.

use oorandom::Rand32;

use crate::Error;
use crate::engine::{Oracle, Stop};
use crate::random::{below, pick};
use crate::solver::cnf::Cnf;
use crate::solver::sample::Sample;

/// The smallest number of variables that allows 3-SAT.
pub const FEWEST_VARIABLES: usize = 3;

pub const THREE_SAT: &[usize] = &[3];

/// The lengths of clauses, as lists to pick from. Unit clauses and binary clauses keep propagation
/// busy, and long clauses make a solver move its watches.
pub const LENGTH_MIXES: [&[usize]; 8] = [
    THREE_SAT,
    THREE_SAT,
    &[2, 3, 3, 3, 4],
    &[2, 2, 3],
    &[1, 2, 2, 2, 3, 3, 3, 3, 3, 4],
    &[2, 3, 3, 4, 5],
    &[1, 2, 3],
    &[1, 2, 3, 4, 5],
];

/// What a small formula is to be like.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The most variables. A formula has fewer if some of them get into no clause.
    pub variables: usize,
    pub lengths: &'static [usize],
    pub is_satisfiable: bool,
}

impl Shape {
    /// A shape with at most `most_variables`, and any lengths.
    pub fn random(most_variables: usize, is_satisfiable: bool, random: &mut Rand32) -> Self {
        Shape {
            variables: FEWEST_VARIABLES + below(most_variables - FEWEST_VARIABLES + 1, random),
            lengths: pick(&LENGTH_MIXES, random),
            is_satisfiable,
        }
    }

    /// A random formula of this shape, with no unusual feature. It is unsatisfiable with its last
    /// clause, or would be with one more.
    pub fn critical_sample(self, random: &mut Rand32, stop: &Stop) -> Result<Sample, Error> {
        let mut clauses = self.clauses_until_unsatisfiable(random, stop)?;
        if self.is_satisfiable {
            clauses.pop();
        }
        Ok(self.sample_of(clauses))
    }

    /// Works like [`Shape::critical_sample`], but sometimes goes further from the border. Some bugs
    /// need many models, and others need a conflict long before the last clause.
    pub fn sample(self, random: &mut Rand32, stop: &Stop) -> Result<Sample, Error> {
        if below(3, random) > 0 {
            return self.critical_sample(random, stop);
        }

        let mut clauses = self.clauses_until_unsatisfiable(random, stop)?;
        let distance = 1 + below(clauses.len() / 2, random);
        if self.is_satisfiable {
            clauses.truncate(clauses.len() - distance);
        } else {
            for _ in 0..distance {
                clauses.extend(self.new_clause(&clauses, random));
            }
        }
        Ok(self.sample_of(clauses))
    }

    fn sample_of(self, clauses: Vec<Vec<i32>>) -> Sample {
        let mut sample = Sample::of(Cnf::new(self.variables, clauses));
        sample.cnf.remove_unused_variables();
        if !self.is_satisfiable {
            sample.count = Some(0);
        }
        sample
    }

    fn clauses_until_unsatisfiable(
        self,
        random: &mut Rand32,
        stop: &Stop,
    ) -> Result<Vec<Vec<i32>>, Error> {
        let mut clauses: Vec<Vec<i32>> = Vec::new();
        let mut oracle = Oracle::new(Vec::<Vec<i32>>::new(), stop)?;

        loop {
            let Some(clause) = self.new_clause(&clauses, random) else {
                continue;
            };
            let keeps_last_model = clause
                .iter()
                .any(|literal| oracle.model().contains(literal));
            oracle.add(clause.iter().copied())?;
            clauses.push(clause);

            if !keeps_last_model && !oracle.is_satisfiable([])? {
                return Ok(clauses);
            }
        }
    }

    /// A random clause, or `None` if it happens to repeat or to contradict one of `clauses`.
    fn new_clause(self, clauses: &[Vec<i32>], random: &mut Rand32) -> Option<Vec<i32>> {
        let length = pick(self.lengths, random).min(self.variables);
        let clause = random_clause(self.variables, length, random);

        let is_repeated = clauses
            .iter()
            .any(|other| has_same_literals(&clause, other));
        let is_opposed_unit = length == 1 && clauses.contains(&vec![-clause[0]]);
        if is_repeated || is_opposed_unit {
            return None;
        }
        Some(clause)
    }
}

/// Whether the two clauses differ at most in their order. Neither may have a literal twice.
fn has_same_literals(clause: &[i32], other: &[i32]) -> bool {
    clause.len() == other.len() && other.iter().all(|literal| clause.contains(literal))
}

/// A clause of `length` different variables, out of the first `variables`.
pub fn random_clause(variables: usize, length: usize, random: &mut Rand32) -> Vec<i32> {
    let mut clause: Vec<i32> = Vec::new();
    while clause.len() < length {
        let variable = 1 + below(variables, random) as i32;
        if !clause.contains(&variable) && !clause.contains(&-variable) {
            clause.push(variable * pick(&[1, -1], random));
        }
    }
    clause
}
