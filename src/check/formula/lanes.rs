//! Testing the clauses of one line on every pattern of that line, 64 patterns at a time.
//!
//! The value of a literal is a word of 64 bits. Each bit is a *lane*, and belongs to one pattern. So one
//! pass over the clauses does a step of unit propagation for 64 patterns.
//!
//! The test is one-sided. What it shows is certain, but it may fail to show something that is true.

use std::ops::Range;

use super::propagation::slot;
use crate::cnf::ClauseList;

const LANES: usize = u64::BITS as usize;

/// A propagation gives up after this many passes over the clauses in each direction. Encoders write a
/// chain of implications in order, so one pass follows the whole chain, and a few passes are enough.
const MOST_ROUNDS: usize = 16;

/// The clauses of one line, with variables of their own: first the squares, and then the auxiliaries.
#[derive(PartialEq, Eq)]
pub struct LineFormula {
    pub clauses: ClauseList,
    pub squares: usize,
    /// The number of squares and auxiliaries together.
    pub variables: usize,
    /// Whether a solution may leave this line without a queen, as it may leave a diagonal.
    pub may_be_empty: bool,
}

/// What has been shown about the clauses of one line. `false` means only that it has not been shown.
#[derive(Clone, Copy, Default)]
pub struct LineProof {
    /// The clauses allow no two queens on the line.
    pub forbids_pairs: bool,
    /// The clauses allow every pattern that a solution can have on the line.
    pub allows_patterns: bool,
}

impl LineFormula {
    /// Tests every pattern. Pattern `i` has its queen on square `i`, counted from 0. If the line may be
    /// empty, one more pattern follows, which has no queen.
    pub fn test(&self) -> LineProof {
        let patterns = self.squares + usize::from(self.may_be_empty);
        let mut proof = LineProof {
            forbids_pairs: true,
            allows_patterns: true,
        };

        for first in (0..patterns).step_by(LANES) {
            let mut batch = Batch::new(self, first..patterns.min(first + LANES));

            batch.place_queens();
            proof.forbids_pairs &= batch.are_later_squares_empty();

            batch.complete_patterns();
            proof.allows_patterns &= batch.conflicts == 0;
        }
        proof
    }
}

/// The values of the variables under up to 64 patterns.
struct Batch<'a> {
    formula: &'a LineFormula,
    /// The first of these patterns has the lowest bit.
    patterns: Range<usize>,
    /// For the [`slot`] of each literal, the lanes in which that literal is true.
    true_lanes: Vec<u64>,
    /// The lanes in which some clause is false.
    conflicts: u64,
}

impl<'a> Batch<'a> {
    fn new(formula: &'a LineFormula, patterns: Range<usize>) -> Self {
        Batch {
            formula,
            patterns,
            true_lanes: vec![0; 2 * formula.variables],
            conflicts: 0,
        }
    }

    /// Places the queen of each pattern, and propagates it. The other squares are not made empty yet.
    fn place_queens(&mut self) {
        for square in 0..self.formula.squares {
            self.assign(variable(square), self.lane_of(square));
        }
        self.propagate();
    }

    /// Whether each queen is impossible, or has emptied all the squares after it.
    fn are_later_squares_empty(&self) -> bool {
        (0..self.formula.squares).all(|square| {
            let ruled_out = self.true_lanes[slot(-variable(square))] | self.conflicts;
            self.lanes_before(square) & !ruled_out == 0
        })
    }

    /// Gives every variable a value. A lane that still has no conflict then holds a model of its pattern.
    fn complete_patterns(&mut self) {
        let all_lanes = self.all_lanes();

        for square in 0..self.formula.squares {
            let without_queen = all_lanes & !self.lane_of(square);
            self.conflicts |= without_queen & self.true_lanes[slot(variable(square))];
            self.assign(-variable(square), without_queen);
        }
        self.propagate();

        // In the usual encodings, an auxiliary that nothing forces to be true can be false.
        for auxiliary in self.formula.squares..self.formula.variables {
            self.assign(-variable(auxiliary), all_lanes);
        }

        // No variable is free now, so this only finds the clauses that are false.
        self.propagate();
    }

    /// Passes over the clauses, forwards and backwards in turn, until a pass finds no new value.
    fn propagate(&mut self) {
        let indexes = 0..self.formula.clauses.iter().len();
        for _ in 0..MOST_ROUNDS {
            if !self.pass_over(indexes.clone()) || !self.pass_over(indexes.clone().rev()) {
                return;
            }
        }
    }

    /// Propagates the clauses at `indexes`. Returns whether that has found a new value.
    fn pass_over(&mut self, indexes: impl Iterator<Item = usize>) -> bool {
        let all_lanes = self.all_lanes();
        let mut changed_lanes = 0;

        for index in indexes {
            let clause = self.formula.clauses.get(index);

            // Find the lanes in which some literal is not false, and those in which several are not.
            let mut some = 0;
            let mut several = 0;
            for &lit in clause {
                let not_false = all_lanes & !self.true_lanes[slot(-lit)];
                several |= some & not_false;
                some |= not_false;
            }
            self.conflicts |= all_lanes & !some;

            let exactly_one = some & !several;
            if exactly_one != 0 {
                for &lit in clause {
                    changed_lanes |= self.assign(lit, exactly_one);
                }
            }
        }
        changed_lanes != 0
    }

    /// Makes `lit` true in those of `lanes` in which it has no value yet, and returns those lanes.
    fn assign(&mut self, lit: i32, lanes: u64) -> u64 {
        let free = lanes & !self.true_lanes[slot(lit)] & !self.true_lanes[slot(-lit)];
        self.true_lanes[slot(lit)] |= free;
        free
    }

    /// The lane of `pattern`, or 0 if that pattern is not in this batch.
    fn lane_of(&self, pattern: usize) -> u64 {
        self.lanes_before(pattern + 1) & !self.lanes_before(pattern)
    }

    /// The lanes of this batch whose patterns come before `pattern`.
    fn lanes_before(&self, pattern: usize) -> u64 {
        let lanes = pattern.clamp(self.patterns.start, self.patterns.end) - self.patterns.start;
        u64::MAX.unbounded_shr((LANES - lanes) as u32)
    }

    fn all_lanes(&self) -> u64 {
        self.lanes_before(self.patterns.end)
    }
}

/// The variable with this `index`, which counts from 0.
fn variable(index: usize) -> i32 {
    index as i32 + 1
}
