//! Unit propagation, which settles nearly all of the many small questions about a formula.
//!
//! If all literals of a clause but one are false, that one must be true. Applying this rule again and
//! again finds values that follow from some assumptions, or a *conflict*: a clause that is false. A
//! conflict proves that no model has those assumptions. The absence of a conflict proves nothing.

use std::ops::Range;

use super::renamed::Renamed;
use crate::Square;
use crate::cnf::Lit;

/// How far a propagation goes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// Every value that is found is followed further.
    Everything,
    /// Only the assumptions and the auxiliaries are followed further. A value that is found for a
    /// square has no further effect, so the propagation never reasons about the rest of the board.
    Auxiliaries,
}

/// Propagates assumptions through one formula. Between questions, it holds what the formula's own
/// unit clauses imply.
pub struct Propagator<'a> {
    formula: &'a Renamed<'a>,
    occurrences: Occurrences,
    /// For the [`slot`] of each literal, whether that literal is true.
    is_true: Vec<bool>,
    /// The literals that are true, in the order in which they were found.
    trail: Vec<i32>,
    is_refuted: bool,
}

impl<'a> Propagator<'a> {
    /// Propagates the unit clauses of `formula`.
    pub fn new(formula: &'a Renamed) -> Self {
        let mut propagator = Propagator {
            formula,
            occurrences: Occurrences::new(formula),
            is_true: vec![false; 2 * formula.variables()],
            trail: Vec::new(),
            is_refuted: false,
        };
        propagator.is_refuted = !propagator.propagate_units();
        propagator
    }

    /// Whether the unit clauses alone lead to a conflict, so that the formula has no model.
    pub fn is_refuted(&self) -> bool {
        self.is_refuted
    }

    pub fn is_true(&self, lit: i32) -> bool {
        self.is_true[slot(lit)]
    }

    /// Whether `lit` has no value yet.
    pub fn is_free(&self, lit: i32) -> bool {
        !self.is_true(lit) && !self.is_true(-lit)
    }

    /// Whether some clause has the variable of `lit`, with either sign.
    pub fn occurs(&self, lit: i32) -> bool {
        !self.occurrences.places_of(lit).is_empty() || !self.occurrences.places_of(-lit).is_empty()
    }

    /// The squares in the clause at `index` that have no value yet.
    pub fn free_squares(&self, index: u32) -> impl Iterator<Item = Square> {
        self.formula
            .clause(index)
            .filter(|&lit| self.is_free(lit))
            .filter_map(|lit| self.formula.square(lit))
    }

    /// The literals that are true, in the order in which they were found.
    pub fn trail(&self) -> &[i32] {
        &self.trail
    }

    /// Whether `assumptions` can be propagated through the auxiliaries without a conflict.
    pub fn allows(&mut self, assumptions: impl IntoIterator<Item = i32>) -> bool {
        self.assuming(assumptions, |_| ()).is_some()
    }

    /// Propagates `assumptions` through the auxiliaries, runs `inside`, and takes the assumptions back.
    /// After a conflict, `inside` is not run and the result is `None`.
    pub fn assuming<T>(
        &mut self,
        assumptions: impl IntoIterator<Item = i32>,
        inside: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        self.within(assumptions, Reach::Auxiliaries, inside)
    }

    /// Propagates `decision` through the whole formula, runs `inside`, and takes the decision back.
    /// After a conflict, `inside` is not run and the result is `None`.
    pub fn deciding<T>(&mut self, decision: i32, inside: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.within([decision], Reach::Everything, inside)
    }

    fn within<T>(
        &mut self,
        assumptions: impl IntoIterator<Item = i32>,
        reach: Reach,
        inside: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        let start = self.trail.len();

        let mut result = None;
        if self.assign_all(assumptions) && self.propagate(start, reach) {
            result = Some(inside(self));
        }

        for lit in self.trail.drain(start..) {
            self.is_true[slot(lit)] = false;
        }
        result
    }

    /// Assigns the unit clauses and all that they imply. Returns false after a conflict.
    fn propagate_units(&mut self) -> bool {
        for index in self.formula.clause_indexes() {
            if !self.propagate_clause(index) {
                return false;
            }
        }
        self.propagate(0, Reach::Everything)
    }

    /// Makes all of `literals` true. Returns false if one of them is already false.
    fn assign_all(&mut self, literals: impl IntoIterator<Item = i32>) -> bool {
        for lit in literals {
            if !self.assign(lit) {
                return false;
            }
        }
        true
    }

    /// Makes `lit` true. Returns false if it is already false.
    fn assign(&mut self, lit: i32) -> bool {
        if self.is_free(lit) {
            self.is_true[slot(lit)] = true;
            self.trail.push(lit);
        }
        self.is_true(lit)
    }

    /// Finds what follows from the assumptions, which are the trail from `start` on. Returns false
    /// after a conflict.
    fn propagate(&mut self, start: usize, reach: Reach) -> bool {
        let end_of_assumptions = self.trail.len();

        // The trail grows while it is read.
        let mut next = start;
        while let Some(&lit) = self.trail.get(next) {
            let is_followed = reach == Reach::Everything
                || next < end_of_assumptions
                || self.formula.is_auxiliary(lit);
            if is_followed && !self.propagate_literal(lit) {
                return false;
            }
            next += 1;
        }
        true
    }

    /// Looks at each clause that has lost a literal because `lit` is true. Returns false after a conflict.
    fn propagate_literal(&mut self, lit: i32) -> bool {
        for place in self.occurrences.places_of(-lit) {
            if !self.propagate_clause(self.occurrences.clauses[place]) {
                return false;
            }
        }
        true
    }

    /// If only one literal of the clause at `index` is not false, makes it true. Returns false if all
    /// of its literals are false.
    fn propagate_clause(&mut self, index: u32) -> bool {
        let mut candidate = None;
        for lit in self.formula.clause(index) {
            if self.is_true(-lit) {
                continue;
            }
            match candidate {
                None => candidate = Some(lit),
                // A clause may have the same literal twice.
                Some(earlier) if earlier == lit => {}
                Some(_) => return true,
            }
        }

        match candidate {
            Some(unit) => self.assign(unit),
            None => false,
        }
    }
}

/// The place of `lit` in a table of all literals, which are in the order 1, -1, 2, -2 and so on.
pub fn slot(lit: i32) -> usize {
    2 * Lit(lit).index() + usize::from(lit < 0)
}

/// For each literal, the indexes of the clauses that have it.
struct Occurrences {
    /// The lists of all literals, end to end. This takes far less memory than a vector for each.
    clauses: Vec<u32>,
    /// For the [`slot`] of each literal, where its list begins. One more entry ends the last list.
    starts: Vec<u32>,
}

impl Occurrences {
    fn new(formula: &Renamed) -> Self {
        let slots = 2 * formula.variables();

        // Count each literal, and add the counts up. Each entry is then the end of its literal's list.
        let mut starts = vec![0; slots + 1];
        for clause in formula.all_clauses() {
            for lit in clause {
                starts[slot(lit)] += 1;
            }
        }
        for slot in 1..starts.len() {
            starts[slot] += starts[slot - 1];
        }

        // Fill each list from its end, which moves its entry to its start.
        let mut clauses = vec![0; starts[slots] as usize];
        for index in formula.clause_indexes() {
            for lit in formula.clause(index) {
                let start = &mut starts[slot(lit)];
                *start -= 1;
                clauses[*start as usize] = index;
            }
        }
        Occurrences { clauses, starts }
    }

    /// Where the list of `lit` is in `clauses`.
    fn places_of(&self, lit: i32) -> Range<usize> {
        self.starts[slot(lit)] as usize..self.starts[slot(lit) + 1] as usize
    }
}
