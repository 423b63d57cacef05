//! The truth about an exported formula: its clauses for each model, and a search for all else.

use std::cell::Cell;
use std::convert::Infallible;

use itertools::Itertools;

use super::judge::Truth;
use super::output::Model;
use super::{Case, Witness};
use crate::check::{Flaw, Tally};
use crate::cnf::{ClauseList, Dimacs, Lit, Shuffle};
use crate::{Control, Error, Search, Square, limits};

pub struct BoardTruth<'a> {
    search: Search<'a>,
    tally: Tally<'a>,
    clauses: ClauseList,
    shuffle: Shuffle,
    /// The value of each unshuffled variable in the model at hand.
    values: Vec<Option<bool>>,
    /// The clauses by the variable of their first negative literal, which is true where one is false;
    /// and first, those without one. It is made once there is a second model.
    by_variable: Vec<Vec<u32>>,
}

impl<'a> BoardTruth<'a> {
    pub fn new(
        Case {
            problem, encoding, ..
        }: &'a Case,
        control: &Control<'a>,
    ) -> Result<Self, Error> {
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
            by_variable: Vec::new(),
        })
    }

    /// The first clause that the model at hand falsifies.
    fn first_falsified(&mut self, number: u64) -> Option<usize> {
        if number == 2 {
            self.by_variable = vec![Vec::new(); self.values.len() + 1];
            for (index, clause) in (0..).zip(self.clauses.iter()) {
                self.by_variable[clause
                    .iter()
                    .find(|&&lit| lit < 0)
                    .map_or(0, |lit| lit.unsigned_abs() as usize)]
                .push(index);
            }
        }
        let holds = |&index: &u32| {
            self.clauses
                .get(index as usize)
                .iter()
                .fold(false, |any, &lit| {
                    any | (self.values[Lit(lit).index()] == Some(lit > 0))
                })
        };
        let values = [Some(true)].into_iter().chain(self.values.iter().copied());
        if number > 1
            && values
                .zip(&self.by_variable)
                .all(|(value, clauses)| value == Some(false) || clauses.iter().all(holds))
        {
            return None;
        }
        self.clauses
            .iter()
            .position(|clause| !propagate(clause, &mut self.values))
    }

    /// The clause at `index`, as the file has it.
    fn falsified(&self, model: u64, index: usize) -> Witness {
        let clauses = self.clauses.iter().len();
        let Ok(order) = self.shuffle.clause_order::<Infallible>(clauses, || Ok(()));
        let image = |&lit| self.shuffle.image(Lit(lit)).0;
        Witness::Falsified {
            model,
            number: 1 + order
                .iter()
                .take_while(|&&other| other as usize != index)
                .count(),
            clause: self.clauses.get(index).iter().map(image).collect(),
        }
    }
}

impl Truth for BoardTruth<'_> {
    fn variables(&self) -> usize {
        self.values.len()
    }

    fn is_whole(&self, variables: usize) -> bool {
        [self.search.problem().n().pow(2), self.values.len()].contains(&variables)
    }

    fn add(&mut self, model: &Model, number: u64) -> Result<Option<Witness>, Error> {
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
    if clause
        .iter()
        .any(|&lit| values[Lit(lit).index()] == Some(lit > 0))
    {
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
