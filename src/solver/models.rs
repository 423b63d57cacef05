//! An outside solver's models, each checked against every clause of the formula that it was given.

use std::io::Read;

use super::claims::Claims;
use super::output::OutputReader;
use crate::board::{Problem, Square};
use crate::cnf::ClauseList;
use crate::cnf::Shuffle;
use crate::cnf::{Dimacs, Encoding, Lit};
use crate::{Error, limits};

/// A clause as the file has it, and its number there from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberedClause {
    /// Its place among the clauses.
    pub number: usize,
    /// Its literals.
    pub literals: Vec<i32>,
}

/// The queens of a model, or a clause that it falsifies.
pub type Checked = Result<Vec<Square>, NumberedClause>;

pub struct Models<R> {
    output: OutputReader<R>,
    clauses: ClauseList,
    shuffle: Shuffle,
    queens: usize,
    /// The value of each unshuffled variable in the model at hand.
    values: Vec<Option<bool>>,
}

impl<R: Read> Models<R> {
    pub fn new(problem: &Problem, encoding: Encoding, input: R) -> Result<Self, Error> {
        let dimacs = Dimacs::new(problem, encoding)?;
        limits::HELD_CLAUSES.check(dimacs.size().clauses)?;
        let variables = dimacs.size().variables as usize;
        Ok(Models {
            output: OutputReader::new(input, variables),
            clauses: dimacs.unshuffled(),
            shuffle: dimacs.shuffle(),
            queens: problem.n().pow(2),
            values: vec![None; variables],
        })
    }

    pub fn claims(&self) -> &Claims {
        &self.output.claims
    }

    pub fn next_model(&mut self) -> Result<Option<Checked>, Error> {
        let Some(model) = self.output.next_model()? else {
            return Ok(None);
        };
        if !model.closed && ![self.queens, self.values.len()].contains(&model.values.len()) {
            self.output.claims.note_cut_off();
            return Ok(None);
        }
        for (variable, value) in (1..).zip(&mut self.values) {
            *value = self.shuffle.value(Lit(variable), &model.values);
        }
        let falsified = self
            .clauses
            .iter()
            .position(|clause| !propagate(clause, &mut self.values));
        Ok(Some(match falsified {
            None => Ok(self.shuffle.queens(&model.values)),
            Some(index) => Err(self.as_in_file(index)),
        }))
    }

    fn as_in_file(&self, index: usize) -> NumberedClause {
        let order = self.shuffle.clause_order(self.clauses.iter().len());
        NumberedClause {
            number: order
                .iter()
                .take_while(|&&other| other as usize != index)
                .count()
                + 1,
            literals: self
                .clauses
                .get(index)
                .iter()
                .map(|&lit| self.shuffle.image(Lit(lit)).0)
                .collect(),
        }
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
