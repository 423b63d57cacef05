//! The number, from 1, that each clause has in an exported pairwise formula. LRAT names clauses by it.

use std::collections::HashMap;

use crate::board::{Line, Problem, Square};

pub struct PairwiseNumbers {
    n: usize,
    /// For each row, column, diagonal and antidiagonal, the number of its first pair.
    first_pairs: Vec<u64>,
    givens: HashMap<Square, u64>,
    blocks: HashMap<Square, u64>,
    first_blocking_clause: u64,
}

impl PairwiseNumbers {
    pub fn new(problem: &Problem, implied: bool) -> Self {
        let n = problem.n();
        let rows_and_columns =
            Line::all(n).map(|line| (n, implied || matches!(line, Line::Row(_))));
        let diagonals = (0..2 * n - 1).map(|number| (diagonal_length(number, n), false));
        let mut next = 1;
        let mut first_pairs = Vec::new();
        for (length, demands_a_queen) in rows_and_columns.chain(diagonals.clone()).chain(diagonals)
        {
            next += u64::from(demands_a_queen);
            first_pairs.push(next);
            next += (length * (length - 1) / 2) as u64;
        }
        let givens: HashMap<_, _> = problem.queens().zip(next..).collect();
        let blocks: HashMap<_, _> = problem.blocks().zip(next + givens.len() as u64..).collect();
        let first_blocking_clause = next + (givens.len() + blocks.len()) as u64;
        PairwiseNumbers {
            n,
            first_pairs,
            givens,
            blocks,
            first_blocking_clause,
        }
    }

    /// "At least one queen on `line`."
    pub fn at_least_one(&self, line: Line) -> u64 {
        self.first_pairs[line.index(self.n)] - 1
    }

    /// "Not both", of two squares that attack each other.
    pub fn not_both(&self, a: Square, b: Square) -> u64 {
        let n = self.n;
        let [first, second] = if a < b { [a, b] } else { [b, a] };
        let (line, length, offsets) = if first.row == second.row {
            (first.row, n, [first.column, second.column])
        } else if first.column == second.column {
            (n + first.column, n, [first.row, second.row])
        } else {
            let (lines_before, number) = if first.column < second.column {
                (2 * n, first.diagonal(n))
            } else {
                (4 * n - 1, first.antidiagonal())
            };
            let top_row = number.saturating_sub(n - 1);
            (
                lines_before + number,
                diagonal_length(number, n),
                [first.row - top_row, second.row - top_row],
            )
        };
        let [i, j] = offsets;
        self.first_pairs[line] + (i * (2 * length - i - 1) / 2 + j - i - 1) as u64
    }

    pub fn given(&self, queen: Square) -> u64 {
        self.givens[&queen]
    }

    pub fn block(&self, square: Square) -> Option<u64> {
        self.blocks.get(&square).copied()
    }

    /// The clause that blocks the listed solution numbered `solution`, from 0.
    pub fn blocking_clause(&self, solution: usize) -> u64 {
        self.first_blocking_clause + solution as u64
    }
}

fn diagonal_length(number: usize, n: usize) -> usize {
    n - number.abs_diff(n - 1)
}
