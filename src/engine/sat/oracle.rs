//! A solver that answers many questions about clauses that are not ours, under assumptions.

use std::cell::Cell;
use std::rc::Rc;

use hashbrown::HashMap;

use super::session::Session;
use crate::cnf::{ClauseSink, Lit};
use crate::engine::{Stop, Stopped};

/// After a [`Stopped`] it must not be used again.
pub struct Oracle<'a> {
    session: Session<'a>,
    /// varisat takes memory for every variable below the largest, so they are numbered afresh.
    numbers: HashMap<i32, i32>,
    variables: Vec<i32>,
    /// The heartbeats that are left: one for every few hundred conflicts.
    budget: Rc<Cell<u64>>,
    model: Vec<i32>,
}

impl<'a> Oracle<'a> {
    pub fn new(
        clauses: impl IntoIterator<Item: IntoIterator<Item = i32>>,
        stop: &'a Stop,
    ) -> Result<Self, Stopped> {
        let budget = Rc::new(Cell::new(u64::MAX));
        let left = Rc::clone(&budget);
        let heartbeat = move || {
            left.set(left.get().checked_sub(1).ok_or(Stopped)?);
            stop.check()
        };
        let mut oracle = Oracle {
            session: Session::with_heartbeat(stop, heartbeat),
            numbers: HashMap::new(),
            variables: Vec::new(),
            budget,
            model: Vec::new(),
        };
        clauses
            .into_iter()
            .try_for_each(|clause| oracle.add(clause))?;
        Ok(oracle)
    }

    pub fn add(&mut self, clause: impl IntoIterator<Item = i32>) -> Result<(), Stopped> {
        let renamed = Vec::from_iter(clause.into_iter().map(|lit| {
            let number = self.numbers.entry(lit.abs()).or_insert_with(|| {
                self.variables.push(lit.abs());
                self.variables.len() as i32
            });
            Lit(*number * lit.signum())
        }));
        self.session.add(&renamed)
    }

    /// Makes the oracle stop itself after so many more heartbeats.
    pub fn set_budget(&mut self, heartbeats: u64) {
        self.budget.set(heartbeats);
    }

    /// Whether there is a model with all of `assumptions`, which do not contradict each other.
    pub fn is_satisfiable(
        &mut self,
        assumptions: impl IntoIterator<Item = i32>,
    ) -> Result<bool, Stopped> {
        self.model.clear();
        let mut known = Vec::new();
        for lit in assumptions {
            match self.numbers.get(&lit.abs()) {
                Some(number) => {
                    known.push(varisat::Lit::from_dimacs((number * lit.signum()) as isize))
                }
                None => self.model.push(lit),
            }
        }
        self.session.solver.assume(&known);
        let Some(model) = self.session.solve()? else {
            return Ok(false);
        };
        self.model
            .extend(model.map(|lit| self.variables[lit.index()] * lit.0.signum()));
        Ok(true)
    }

    /// The last model. Variables that it leaves out may have any value.
    pub fn model(&self) -> &[i32] {
        &self.model
    }
}
