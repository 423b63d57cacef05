//! The truth about a formula that `encode` writes. A model is checked against the clauses, and every
//! other claim by a search on the board.

use std::cell::Cell;
use std::convert::Infallible;

use itertools::Itertools;

use super::truth::Truth;
use super::verdict::Witness;
use crate::check::{Flaw, Tally};
use crate::cnf::{ClauseList, Dimacs, Lit, Shuffle};
use crate::solver::cases::Case;
use crate::solver::output::Model;
use crate::{Control, Error, Search, Square, limits};

pub struct BoardTruth<'a> {
    search: Search<'a>,
    tally: Tally<'a>,
    clauses: ClauseList,
    shuffle: Shuffle,
    /// The value of each unshuffled variable in the model at hand.
    values: Vec<Option<bool>>,
    /// This is made only when a second model comes, because it pays off only for a list.
    index: Option<ClauseIndex>,
}

impl<'a> BoardTruth<'a> {
    pub fn new(case: &'a Case, control: &Control<'a>) -> Result<Self, Error> {
        let Case {
            problem, encoding, ..
        } = case;
        let dimacs = Dimacs::new(problem, *encoding)?;
        limits::HELD_CLAUSES.check(dimacs.size().clauses)?;

        Ok(BoardTruth {
            search: Search::new(problem)
                .control(control.clone())
                .unique(encoding.unique),
            tally: Tally::new(problem, encoding.unique),
            clauses: dimacs.unshuffled(|| control.stop.check())?,
            shuffle: dimacs.shuffle(),
            values: vec![None; dimacs.size().variables as usize],
            index: None,
        })
    }

    /// The index of the first clause that the current model makes false. The model has this `number`.
    fn first_falsified(&mut self, number: u64) -> Option<usize> {
        if number == 2 {
            self.index = Some(ClauseIndex::new(&self.clauses, self.values.len()));
        }
        if let Some(index) = &self.index
            && index.all_hold(&self.clauses, &self.values)
        {
            return None;
        }

        self.clauses
            .iter()
            .position(|clause| !propagate(clause, &mut self.values))
    }

    /// The witness that `model` makes the clause at `index` false. It shows the clause as it is in
    /// the file, which may be shuffled.
    fn falsified(&self, model: u64, index: usize) -> Witness {
        let clauses = self.clauses.iter().len();
        let Ok(order) = self.shuffle.clause_order::<Infallible>(clauses, || Ok(()));
        let clauses_before = order.iter().take_while(|&&other| other as usize != index);

        let literals = self.clauses.get(index).iter();
        Witness::Falsified {
            model,
            number: clauses_before.count() + 1,
            clause: literals
                .map(|&lit| self.shuffle.image(Lit(lit)).0)
                .collect(),
        }
    }
}

/// The indices of the clauses, grouped by the variable of their first negative literal.
///
/// If that variable is false, the whole group is satisfied. Most variables are false in a model of a
/// board, so most clauses need not be looked at.
struct ClauseIndex {
    without_negative_literal: Vec<u32>,
    by_variable: Vec<Vec<u32>>,
}

impl ClauseIndex {
    fn new(clauses: &ClauseList, variables: usize) -> Self {
        let mut without_negative_literal = Vec::new();
        let mut by_variable = vec![Vec::new(); variables];

        for (index, clause) in (0..).zip(clauses.iter()) {
            match clause.iter().find(|&&lit| lit < 0) {
                Some(&lit) => by_variable[Lit(lit).index()].push(index),
                None => without_negative_literal.push(index),
            }
        }
        ClauseIndex {
            without_negative_literal,
            by_variable,
        }
    }

    /// Whether `values` make a literal of every clause true.
    fn all_hold(&self, clauses: &ClauseList, values: &[Option<bool>]) -> bool {
        for (group, &value) in self.by_variable.iter().zip(values) {
            if value != Some(false) && !group_holds(group, clauses, values) {
                return false;
            }
        }
        group_holds(&self.without_negative_literal, clauses, values)
    }
}

fn group_holds(group: &[u32], clauses: &ClauseList, values: &[Option<bool>]) -> bool {
    group
        .iter()
        .all(|&index| has_true_literal(clauses.get(index as usize), values))
}

fn has_true_literal(clause: &[i32], values: &[Option<bool>]) -> bool {
    // Most clauses are short, so testing every literal is faster than a branch after each one.
    let mut has_one = false;
    for &lit in clause {
        has_one |= values[Lit(lit).index()] == Some(lit > 0);
    }
    has_one
}

impl Truth for BoardTruth<'_> {
    fn variables(&self) -> usize {
        self.values.len()
    }

    fn is_complete_model(&self, variables: usize) -> bool {
        [self.search.problem().n().pow(2), self.values.len()].contains(&variables)
    }

    fn check_model(&mut self, model: &Model, number: u64) -> Result<Option<Witness>, Error> {
        for (variable, value) in (1..).zip(&mut self.values) {
            *value = self.shuffle.value(Lit(variable), &model.values);
        }
        if let Some(index) = self.first_falsified(number) {
            return Ok(Some(self.falsified(number, index)));
        }

        let n = self.search.problem().n();
        let places = self.values[..n * n]
            .iter()
            .positions(|&value| value == Some(true));
        let queens = places.map(|place| Square::new(place / n, place % n));
        match self.tally.add_queens(queens.collect()) {
            None => Ok(None),
            Some(Flaw::Repeats(earlier)) => Ok(Some(Witness::Repeated {
                model: number,
                earlier,
            })),
            Some(Flaw::Invalid(fault)) => Err(Error::Internal(format!(
                "a model of queensat's own formula is not a solution: {fault}"
            ))),
        }
    }

    fn example(&self) -> Result<Option<Witness>, Error> {
        Ok(self.search.first()?.map(Witness::Satisfiable))
    }

    fn count(&self) -> Result<u128, Error> {
        self.search.count()?.complete().ok_or(Error::Stopped)
    }

    fn missing(&self) -> Result<Option<Witness>, Error> {
        let missing = self.tally.missing(self.search.clone(), &Cell::new(None))?;
        Ok(missing.examples.into_iter().next().map(Witness::Missing))
    }
}

/// Returns whether `clause` can hold. Each auxiliary variable is defined before it is used, so one
/// pass of unit propagation gives those that a model leaves out their only possible values.
fn propagate(clause: &[i32], values: &mut [Option<bool>]) -> bool {
    if has_true_literal(clause, values) {
        return true;
    }

    let mut unknown = clause
        .iter()
        .filter(|&&lit| values[Lit(lit).index()].is_none());
    match (unknown.next(), unknown.next()) {
        (None, _) => return false,
        (Some(&lit), None) => values[Lit(lit).index()] = Some(lit > 0),
        (Some(_), Some(_)) => {}
    }
    true
}
