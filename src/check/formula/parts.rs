//! Splitting a formula into parts that share no auxiliary.
//!
//! Once a board is fixed, the parts are independent. So the board is a model if each part allows it,
//! and each part can be examined alone. Clauses that the formula's units already satisfy are left out.
//!
//! A *pattern* of a part is a way to put queens on its squares so that no two attack each other. Every
//! solution shows one of those patterns. A part whose k squares lie on one line has only k + 1.

use std::ops::ControlFlow;

use hashbrown::HashMap;
use itertools::Itertools;

use super::disjoint_sets::DisjointSets;
use super::line_kind::LineKind;
use super::propagation::Propagator;
use super::renamed::Renamed;
use crate::Square;
use crate::engine::{Oracle, Stop, Stopped};

/// The small parts that do not lie on one line may have this many patterns, all of them together.
const MOST_SPANNING_PATTERNS: usize = 100_000;

/// A part with more squares than this many full rows is entangled, without a count of its patterns.
const MOST_SPANNED_ROWS: usize = 4;

/// The parts of a formula, by how hard they are to examine.
#[derive(Default)]
pub struct Parts {
    /// The indexes of the *direct* clauses, which have no auxiliary that the units leave free. Each is
    /// a part of its own.
    pub direct: Vec<u32>,
    /// The parts with so few patterns that each can be tried. Most of them lie on one line.
    pub small: Vec<Part>,
    /// The parts that tie many lines together, and so have too many patterns to try.
    pub entangled: Vec<Part>,
}

/// Clauses that are connected by their auxiliaries.
pub struct Part {
    /// The indexes of the clauses.
    pub clauses: Vec<u32>,
    /// The squares that occur in the clauses and that the units leave free, row by row.
    pub squares: Vec<Square>,
}

impl Parts {
    /// Splits `formula`. `units` holds what its unit clauses imply.
    pub fn new(formula: &Renamed, units: &Propagator) -> Self {
        let mut parts = Parts::default();
        if units.is_refuted() {
            return parts;
        }

        let mut connected = connect_auxiliaries(formula, units);
        let mut groups = HashMap::<u32, Vec<u32>>::new();
        for index in unsatisfied_clauses(formula, units) {
            match free_auxiliaries(formula, units, index).next() {
                Some(auxiliary) => {
                    let leader = connected.leader(auxiliary);
                    groups.entry(leader).or_default().push(index);
                }
                None => parts.direct.push(index),
            }
        }

        // The order of a hash map varies, and the order of the parts decides which witness is found.
        let mut patterns_left = MOST_SPANNING_PATTERNS;
        for clauses in groups.into_values().sorted() {
            let part = Part::new(clauses, units);
            if part.is_small(formula.n(), &mut patterns_left) {
                parts.small.push(part);
            } else {
                parts.entangled.push(part);
            }
        }
        parts
    }
}

/// The indexes of the clauses that the units do not satisfy.
fn unsatisfied_clauses(formula: &Renamed, units: &Propagator) -> impl Iterator<Item = u32> {
    formula
        .clause_indexes()
        .filter(|&index| !formula.clause(index).any(|lit| units.is_true(lit)))
}

/// The literals of the clause at `index` that are auxiliaries, and that the units give no value.
fn free_auxiliaries(
    formula: &Renamed,
    units: &Propagator,
    index: u32,
) -> impl Iterator<Item = i32> {
    formula
        .clause(index)
        .filter(|&lit| units.is_free(lit) && formula.is_auxiliary(lit))
}

/// Puts the free auxiliaries into one set wherever they occur together in an unsatisfied clause.
fn connect_auxiliaries(formula: &Renamed, units: &Propagator) -> DisjointSets {
    let mut sets = DisjointSets::new(formula.variables());
    for index in unsatisfied_clauses(formula, units) {
        for (a, b) in free_auxiliaries(formula, units, index).tuple_windows() {
            sets.join(a, b);
        }
    }
    sets
}

impl Part {
    fn new(clauses: Vec<u32>, units: &Propagator) -> Self {
        let squares = clauses
            .iter()
            .flat_map(|&index| units.free_squares(index))
            .sorted()
            .dedup()
            .collect();
        Part { clauses, squares }
    }

    /// Whether the part has few enough patterns to try them all. Unless it lies on one line, the
    /// patterns that are counted are taken from `patterns_left`, also if they turn out to be too many.
    fn is_small(&self, n: usize, patterns_left: &mut usize) -> bool {
        let is_on_one_line = LineKind::ALL
            .iter()
            .any(|kind| kind.has_line_through(&self.squares, n));
        if is_on_one_line {
            return true;
        }
        if self.squares.len() > MOST_SPANNED_ROWS * n {
            return false;
        }

        let ending = self.for_each_pattern(&mut |_| {
            if *patterns_left == 0 {
                return ControlFlow::Break(());
            }
            *patterns_left -= 1;
            ControlFlow::Continue(())
        });
        ending.is_continue()
    }

    /// Calls `visit` with the queens of each pattern, until it breaks. The first pattern has no queen.
    pub fn for_each_pattern<B>(
        &self,
        visit: &mut impl FnMut(&[Square]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        visit_extensions(&mut Vec::new(), &self.squares, visit)
    }
}

/// Visits the pattern of `queens`, and then each pattern that adds some of the `later` squares to it.
fn visit_extensions<B>(
    queens: &mut Vec<Square>,
    later: &[Square],
    visit: &mut impl FnMut(&[Square]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    visit(queens)?;

    for (index, &square) in later.iter().enumerate() {
        if queens.iter().all(|queen| !queen.attacks(square)) {
            queens.push(square);
            visit_extensions(queens, &later[index + 1..], visit)?;
            queens.pop();
        }
    }
    ControlFlow::Continue(())
}

/// A solver that has only the clauses of `parts`, without the literals that the units make false.
pub fn oracle<'a>(
    parts: &[Part],
    formula: &Renamed,
    units: &Propagator,
    stop: &'a Stop,
) -> Result<Oracle<'a>, Stopped> {
    let clauses = parts
        .iter()
        .flat_map(|part| &part.clauses)
        .map(|&index| formula.clause(index).filter(|&lit| units.is_free(lit)));
    Oracle::new(clauses, stop)
}
