//! Unit propagation, which settles nearly all of the many small questions about a formula.

use itertools::Itertools;

use super::Renamed;
use crate::cnf::Lit;

/// How far a propagation goes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    Everything,
    /// What it finds about a square has no further effect, so it never reasons about the rest of
    /// the board.
    Auxiliaries,
}

/// Between questions, it holds what the formula's own units imply.
pub struct Propagator<'a> {
    formula: &'a Renamed<'a>,
    /// The clauses with each literal, end to end, and where each literal's begin.
    occurrences: Vec<u32>,
    starts: Vec<u32>,
    is_true: Vec<bool>,
    trail: Vec<i32>,
    /// Whether the units alone lead to a conflict.
    pub is_refuted: bool,
}

fn code(lit: i32) -> usize {
    2 * Lit(lit).index() + usize::from(lit < 0)
}

impl<'a> Propagator<'a> {
    pub fn new(formula: &'a Renamed) -> Self {
        let codes = 2 * formula.names.len();
        let mut starts = vec![0; codes + 1];
        formula
            .all_clauses()
            .flatten()
            .for_each(|lit| starts[code(lit)] += 1);
        (1..=codes).for_each(|code| starts[code] += starts[code - 1]);
        let mut occurrences = vec![0; starts[codes] as usize];
        for (index, clause) in (0..).zip(formula.all_clauses()) {
            for lit in clause {
                starts[code(lit)] -= 1;
                occurrences[starts[code(lit)] as usize] = index;
            }
        }
        let mut propagator = Propagator {
            formula,
            occurrences,
            starts,
            is_true: vec![false; codes],
            trail: Vec::new(),
            is_refuted: false,
        };
        let has_units = (0..formula.clauses.len() as u32).all(|index| propagator.visit(index));
        propagator.is_refuted = !(has_units && propagator.propagate(0, 0, Reach::Everything));
        propagator
    }

    pub fn is_true(&self, lit: i32) -> bool {
        self.is_true[code(lit)]
    }

    pub fn is_free(&self, lit: i32) -> bool {
        !self.is_true(lit) && !self.is_true(-lit)
    }

    /// The literals that are true, in the order in which they were found.
    pub fn trail(&self) -> &[i32] {
        &self.trail
    }

    /// Runs `inside` with `assumptions` propagated through the auxiliaries. `None` for a conflict.
    pub fn assuming<T>(
        &mut self,
        assumptions: impl IntoIterator<Item = i32>,
        inside: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        self.within(assumptions, Reach::Auxiliaries, inside)
    }

    /// Runs `inside` with `decision` propagated through the whole formula. `None` for a conflict.
    pub fn deciding<T>(&mut self, decision: i32, inside: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.within([decision], Reach::Everything, inside)
    }

    fn within<T>(
        &mut self,
        assumptions: impl IntoIterator<Item = i32>,
        reach: Reach,
        inside: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        let mark = self.trail.len();
        let is_consistent = assumptions.into_iter().all(|lit| self.assign(lit))
            && self.propagate(mark, self.trail.len(), reach);
        let result = is_consistent.then(|| inside(self));
        self.trail
            .drain(mark..)
            .for_each(|lit| self.is_true[code(lit)] = false);
        result
    }

    fn assign(&mut self, lit: i32) -> bool {
        if self.is_free(lit) {
            self.is_true[code(lit)] = true;
            self.trail.push(lit);
        }
        self.is_true(lit)
    }

    /// Follows the trail from `next` on, which holds assumptions up to `assumed`. False for a conflict.
    fn propagate(&mut self, mut next: usize, assumed: usize, reach: Reach) -> bool {
        while let Some(&lit) = self.trail.get(next) {
            let is_followed =
                reach == Reach::Everything || next < assumed || self.formula.square(lit).is_none();
            let mut places = self.starts[code(-lit)]..self.starts[code(-lit) + 1];
            if is_followed && !places.all(|place| self.visit(self.occurrences[place as usize])) {
                return false;
            }
            next += 1;
        }
        true
    }

    /// Assigns the last literal that a clause has left. False if it has none.
    fn visit(&mut self, index: u32) -> bool {
        let unit = self
            .formula
            .clause(index)
            .filter(|&lit| !self.is_true(-lit))
            .dedup()
            .at_most_one()
            .ok();
        unit.is_none_or(|unit| unit.is_some_and(|lit| self.assign(lit)))
    }
}
