//! The clauses that the formula's units leave, split into parts that share no auxiliary.
//!
//! Once a board is fixed, the parts are independent, so the board is a model if each part allows it.

use hashbrown::HashMap;
use itertools::Itertools;

use super::Renamed;
use super::propagation::Propagator;
use crate::Square;
use crate::engine::{Oracle, Stop, Stopped};

/// Patterns that are tried, over all parts that span lines. The rest of those need the list.
const SPANNING_PATTERNS: usize = 100_000;

pub struct Part {
    clauses: Vec<u32>,
    /// The free squares that it speaks of, row by row.
    pub squares: Vec<Square>,
}

#[derive(Default)]
pub struct Parts {
    /// The clauses without an auxiliary. Each is a part of its own.
    pub plain: Vec<u32>,
    /// Those on which a solution can look only so many ways: most lie on one line.
    pub small: Vec<Part>,
    pub entangled: Vec<Part>,
}

impl Parts {
    pub fn new(formula: &Renamed, root: &Propagator) -> Self {
        let mut parts = Parts::default();
        if root.is_refuted {
            return parts;
        }
        let open = || {
            (0..formula.clauses.len() as u32)
                .filter(|&index| !formula.clause(index).any(|lit| root.is_true(lit)))
        };
        let auxiliaries = |index| {
            formula
                .clause(index)
                .filter(|&lit| root.is_free(lit) && formula.square(lit).is_none())
        };
        let mut sets = DisjointSets((0..=formula.names.len() as u32).collect());
        open()
            .flat_map(|index| auxiliaries(index).tuple_windows())
            .for_each(|(a, b)| sets.join(a, b));

        let mut groups = HashMap::<u32, Vec<u32>>::new();
        for index in open() {
            match auxiliaries(index).next() {
                Some(auxiliary) => groups
                    .entry(sets.leader(auxiliary))
                    .or_default()
                    .push(index),
                None => parts.plain.push(index),
            }
        }
        let mut patterns_left = SPANNING_PATTERNS;
        for clauses in groups.into_values().sorted() {
            let free = clauses
                .iter()
                .flat_map(|&index| formula.clause(index))
                .filter(|&lit| root.is_free(lit));
            let squares = free
                .filter_map(|lit| formula.square(lit))
                .unique()
                .sorted()
                .collect();
            let part = Part { clauses, squares };
            let mut count_down = |_: &[Square]| {
                patterns_left
                    .checked_sub(1)
                    .map(|left| patterns_left = left)
                    .ok_or(())
            };
            let is_small = part.is_on_one_line(formula.n())
                || part.squares.len() <= 4 * formula.n()
                    && part.for_each_pattern(&mut count_down).is_ok();
            if is_small {
                &mut parts.small
            } else {
                &mut parts.entangled
            }
            .push(part);
        }
        parts
    }
}

impl Part {
    fn is_on_one_line(&self, n: usize) -> bool {
        (0..4).any(|kind| {
            self.squares
                .iter()
                .map(|square| square.lines(n)[kind])
                .all_equal()
        })
    }

    /// Visits each set of its squares on which no two queens attack: on one line, its length + 1.
    pub fn for_each_pattern<E>(
        &self,
        visit: &mut dyn FnMut(&[Square]) -> Result<(), E>,
    ) -> Result<(), E> {
        fn extend<E>(
            queens: &mut Vec<Square>,
            rest: &[Square],
            visit: &mut dyn FnMut(&[Square]) -> Result<(), E>,
        ) -> Result<(), E> {
            visit(queens)?;
            for (index, &square) in rest.iter().enumerate() {
                if queens.iter().all(|queen| !queen.attacks(square)) {
                    queens.push(square);
                    extend(queens, &rest[index + 1..], visit)?;
                    queens.pop();
                }
            }
            Ok(())
        }
        extend(&mut Vec::new(), &self.squares, visit)
    }
}

/// A solver for `parts` alone.
pub fn oracle<'a>(
    parts: &[Part],
    formula: &Renamed,
    root: &Propagator,
    stop: &'a Stop,
) -> Result<Oracle<'a>, Stopped> {
    let clauses = parts.iter().flat_map(|part| &part.clauses);
    Oracle::new(
        clauses.map(|&index| formula.clause(index).filter(|&lit| root.is_free(lit))),
        stop,
    )
}

/// Union-find over variables.
struct DisjointSets(Vec<u32>);

impl DisjointSets {
    fn leader(&mut self, lit: i32) -> u32 {
        let mut member = lit.unsigned_abs() as usize;
        while self.0[member] as usize != member {
            self.0[member] = self.0[self.0[member] as usize];
            member = self.0[member] as usize;
        }
        member as u32
    }

    fn join(&mut self, a: i32, b: i32) {
        let (a, b) = (self.leader(a), self.leader(b));
        self.0[a.max(b) as usize] = a.min(b);
    }
}
