//! The number that each clause has in an exported pairwise formula.
//!
//! An LRAT proof names clauses by their numbers, counted from 1. This file works those numbers out
//! without making the formula, so it must follow the order of the clauses in `rules.rs` and `dimacs.rs`.

use std::collections::HashMap;

use crate::board::{Line, Problem, Square};

/// The clause numbers of one problem's formula.
pub struct PairwiseNumbers {
    n: usize,
    /// For each line, the number of its first "not both" clause. The lines are in the order of the
    /// formula: n rows, n columns, 2n − 1 diagonals and 2n − 1 antidiagonals.
    first_pairs: Vec<u64>,
    /// The number of the unit clause of each pre-placed queen.
    givens: HashMap<Square, u64>,
    /// The number of the unit clause of each blocked square.
    blocks: HashMap<Square, u64>,
    /// The number of the clause that excludes the first listed solution.
    first_blocking_clause: u64,
}

/// Where two squares that attack each other lie on their common line.
struct PairOnLine {
    /// The index of the line in [`PairwiseNumbers::first_pairs`].
    line: usize,
    length: usize,
    /// How far along the line the two squares are, counted from 0. `first` is less than `second`.
    first: usize,
    second: usize,
}

impl PairwiseNumbers {
    /// `implied` says whether the formula has "at least one queen" for the columns too.
    pub fn new(problem: &Problem, implied: bool) -> Self {
        let n = problem.n();
        let mut next = 1;
        let mut first_pairs = Vec::new();

        for line in Line::all(n) {
            let has_at_least_one_clause = implied || matches!(line, Line::Row(_));
            if has_at_least_one_clause {
                next += 1;
            }
            first_pairs.push(next);
            next += pairs_among(n);
        }

        // The diagonals come first, and then the antidiagonals, which have the same lengths.
        for _direction in 0..2 {
            for number in 0..2 * n - 1 {
                first_pairs.push(next);
                next += pairs_among(diagonal_length(number, n));
            }
        }

        let givens: HashMap<Square, u64> = problem.queens().zip(next..).collect();
        next += givens.len() as u64;
        let blocks: HashMap<Square, u64> = problem.blocks().zip(next..).collect();
        next += blocks.len() as u64;

        PairwiseNumbers {
            n,
            first_pairs,
            givens,
            blocks,
            first_blocking_clause: next,
        }
    }

    /// The number of the clause "at least one queen on `line`".
    pub fn at_least_one(&self, line: Line) -> u64 {
        self.first_pairs[line.index(self.n)] - 1
    }

    /// The number of the clause "not both `a` and `b`", for two squares that attack each other.
    pub fn not_both(&self, a: Square, b: Square) -> u64 {
        let pair = PairOnLine::of(a, b, self.n);

        // The clauses of a line pair square 0 with each later square, then square 1, and so on.
        let with_earlier_squares = pair.first * (2 * pair.length - pair.first - 1) / 2;
        let with_this_square = pair.second - pair.first - 1;
        self.first_pairs[pair.line] + (with_earlier_squares + with_this_square) as u64
    }

    /// The number of the unit clause of a pre-placed `queen`.
    pub fn given(&self, queen: Square) -> u64 {
        self.givens[&queen]
    }

    /// The number of the unit clause that blocks `square`, or `None` if it is not blocked.
    pub fn block(&self, square: Square) -> Option<u64> {
        self.blocks.get(&square).copied()
    }

    /// The number of the blocking clause of a listed `solution`. The solutions are counted from 0.
    pub fn blocking_clause(&self, solution: usize) -> u64 {
        self.first_blocking_clause + solution as u64
    }
}

impl PairOnLine {
    fn of(a: Square, b: Square, n: usize) -> Self {
        let (first, second) = if a < b { (a, b) } else { (b, a) };

        if first.row == second.row {
            return PairOnLine {
                line: first.row,
                length: n,
                first: first.column,
                second: second.column,
            };
        }
        if first.column == second.column {
            return PairOnLine {
                line: n + first.column,
                length: n,
                first: first.row,
                second: second.row,
            };
        }

        // The squares share a diagonal if it goes down to the right, and otherwise an antidiagonal.
        let (lines_before, number) = if first.column < second.column {
            (2 * n, first.diagonal(n))
        } else {
            (4 * n - 1, first.antidiagonal())
        };
        let top_row = number.saturating_sub(n - 1);
        PairOnLine {
            line: lines_before + number,
            length: diagonal_length(number, n),
            first: first.row - top_row,
            second: second.row - top_row,
        }
    }
}

fn pairs_among(squares: usize) -> u64 {
    (squares * (squares - 1) / 2) as u64
}

/// The squares on the diagonal or antidiagonal with this `number`. The longest has the number n − 1.
fn diagonal_length(number: usize, n: usize) -> usize {
    n - number.abs_diff(n - 1)
}
