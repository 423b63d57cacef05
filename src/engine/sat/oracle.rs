//! A SAT solver for formulas of any origin, such as a student's encoding or a case of the fuzzer.
//!
//! The clauses are loaded once. The caller can then ask many questions of the form "is there a
//! model in which these literals are true?". Literals are nonzero integers, as in DIMACS.

use std::cell::Cell;
use std::rc::Rc;

use hashbrown::HashMap;

use super::session::Session;
use crate::cnf::{ClauseSink, Lit};
use crate::engine::{Stop, Stopped};

/// Answers questions about one formula. After a [`Stopped`] it must not be used again.
pub struct Oracle<'a> {
    session: Session<'a>,
    numbering: Numbering,
    /// The number of heartbeats that the solver may still take. There is one for every few hundred
    /// conflicts. The heartbeat shares this cell, and counts it down.
    budget: Rc<Cell<u64>>,
    model: Vec<i32>,
}

impl<'a> Oracle<'a> {
    /// Loads `clauses` into a new solver, which has no limit on its work.
    pub fn new(
        clauses: impl IntoIterator<Item: IntoIterator<Item = i32>>,
        stop: &'a Stop,
    ) -> Result<Self, Stopped> {
        let budget = Rc::new(Cell::new(u64::MAX));
        let shared_budget = Rc::clone(&budget);
        let session = Session::with_heartbeat(stop, move || {
            spend_heartbeat(&shared_budget)?;
            stop.check()
        });

        let mut oracle = Oracle {
            session,
            numbering: Numbering::default(),
            budget,
            model: Vec::new(),
        };
        for clause in clauses {
            oracle.add(clause)?;
        }
        Ok(oracle)
    }

    /// Adds a clause to the formula.
    pub fn add(&mut self, clause: impl IntoIterator<Item = i32>) -> Result<(), Stopped> {
        let renumbered: Vec<Lit> = clause
            .into_iter()
            .map(|lit| self.numbering.get_or_insert(lit))
            .collect();
        self.session.add(&renumbered)
    }

    /// Makes the oracle give up with [`Stopped`] after this many more heartbeats.
    pub fn set_budget(&mut self, heartbeats: u64) {
        self.budget.set(heartbeats);
    }

    /// Whether there is a model in which all of `assumptions` are true. They must not contradict
    /// each other.
    pub fn is_satisfiable(
        &mut self,
        assumptions: impl IntoIterator<Item = i32>,
    ) -> Result<bool, Stopped> {
        self.model.clear();

        let mut solver_assumptions = Vec::new();
        for lit in assumptions {
            match self.numbering.get(lit) {
                Some(renumbered) => solver_assumptions.push(renumbered),
                // The variable is in no clause, so it can simply have the assumed value.
                None => self.model.push(lit),
            }
        }
        self.session.assume(&solver_assumptions);

        let Some(model) = self.session.solve()? else {
            return Ok(false);
        };
        self.model
            .extend(model.map(|lit| self.numbering.original(lit)));
        Ok(true)
    }

    /// The model that [`Oracle::is_satisfiable`] has just found. Variables that it leaves out may
    /// have any value.
    pub fn model(&self) -> &[i32] {
        &self.model
    }
}

/// Takes one heartbeat from `budget`, and fails if there is none left.
fn spend_heartbeat(budget: &Cell<u64>) -> Result<(), Stopped> {
    if budget.get() == 0 {
        return Err(Stopped);
    }
    budget.set(budget.get() - 1);
    Ok(())
}

/// Numbers the caller's variables 1, 2, 3 and so on, in the order in which they first appear.
///
/// varisat takes memory for every variable below the largest one, even if most of them are unused.
#[derive(Default)]
struct Numbering {
    /// The solver's number for each of the caller's variables.
    numbers: HashMap<i32, i32>,
    /// The caller's variables, in the order of the solver's numbers.
    originals: Vec<i32>,
}

impl Numbering {
    /// The solver's literal for the caller's `lit`, or `None` if its variable has no number.
    fn get(&self, lit: i32) -> Option<Lit> {
        let number = self.numbers.get(&lit.abs())?;
        Some(Lit(number * lit.signum()))
    }

    /// The solver's literal for the caller's `lit`. A new variable gets the next number.
    fn get_or_insert(&mut self, lit: i32) -> Lit {
        let variable = lit.abs();
        let number = self.numbers.entry(variable).or_insert_with(|| {
            self.originals.push(variable);
            self.originals.len() as i32
        });
        Lit(*number * lit.signum())
    }

    /// The caller's literal for the solver's `lit`.
    fn original(&self, lit: Lit) -> i32 {
        self.originals[lit.index()] * lit.0.signum()
    }
}
