//! Small random formulas at the border between satisfiable and unsatisfiable.
//!
//! Clauses are added until there is no model. That formula is unsatisfiable only because of its last
//! clause, and without that clause it has very few models. So on either side a solver that loses a
//! clause or skips a branch is likely to give the wrong answer.

use hashbrown::HashSet;
use itertools::Itertools;
use oorandom::Rand32;

use crate::Error;
use crate::engine::{Oracle, Stop};
use crate::random::{below, pick};
use crate::solver::cnf::{Cnf, sorted};
use crate::solver::sample::Sample;

/// The smallest number of variables that allows 3-SAT.
pub const FEWEST_VARIABLES: usize = 3;

pub const THREE_SAT: &[usize] = &[3];

/// The lengths of clauses, as lists to pick from. Unit clauses and binary clauses keep propagation
/// busy, and long clauses make a solver move its watches.
pub const LENGTH_MIXES: [&[usize]; 6] = [
    THREE_SAT,
    THREE_SAT,
    &[2, 3, 3, 3, 4],
    &[2, 2, 3],
    &[1, 2, 2, 2, 3, 3, 3, 3, 3, 4],
    &[2, 3, 3, 4, 5],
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

    /// A random formula of this shape, with no unusual feature.
    pub fn sample(self, random: &mut Rand32, stop: &Stop) -> Result<Sample, Error> {
        let mut clauses = self.clauses_until_unsatisfiable(random, stop)?;

        if self.is_satisfiable {
            clauses.pop();
            // Some bugs need many models, such as those with pure literals.
            if below(3, random) == 0 {
                let spare_clauses = below(clauses.len() / 2 + 1, random);
                clauses.truncate(clauses.len() - spare_clauses);
            }
        }

        let mut sample = Sample::of(Cnf::new(self.variables, clauses));
        sample.cnf.remove_unused_variables();
        if !self.is_satisfiable {
            sample.count = Some(0);
        }
        Ok(sample)
    }

    fn clauses_until_unsatisfiable(
        self,
        random: &mut Rand32,
        stop: &Stop,
    ) -> Result<Vec<Vec<i32>>, Error> {
        let mut clauses: Vec<Vec<i32>> = Vec::new();
        let mut oracle = Oracle::new(clauses.clone(), stop)?;
        let mut seen = HashSet::new();

        loop {
            let length = pick(self.lengths, random).min(self.variables);
            let clause = random_clause(self.variables, length, random);
            let is_opposed_unit = length == 1 && seen.contains(&vec![-clause[0]]);
            if is_opposed_unit || !seen.insert(sorted(&clause)) {
                continue;
            }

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
}

/// A clause of `length` different variables, out of the first `variables`.
pub fn random_clause(variables: usize, length: usize, random: &mut Rand32) -> Vec<i32> {
    let mut clause: Vec<i32> = Vec::new();
    while clause.len() < length {
        let variable = 1 + below(variables, random) as i32;
        if !clause
            .iter()
            .map(|literal| literal.abs())
            .contains(&variable)
        {
            clause.push(variable * pick(&[1, -1], random));
        }
    }
    clause
}
