//! The permutation engine: try every way to give the open rows different columns.
//!
//! A solution has one queen in each row and one in each column, so its columns are a permutation.
//! This engine generates all permutations of the open columns, and keeps those in which every queen
//! is on an open square and no two queens attack each other. For k open rows that takes k! steps.
//! The engine is a reference: it is slow, but it is easy to see that it is correct.

use itertools::{Itertools, Permutations};

use super::{Columns, Enumeration, Statistics, Stop, Stopped};
use crate::board::{Line, Position, Square};

/// Lists the solutions of one position in lexicographic order.
pub struct Permutation<'a> {
    position: &'a Position,
    stop: &'a Stop,
    /// The rows that have no queen in `position`.
    rows: Vec<usize>,
    /// The permutations that have not been tried yet. Each has a column for each of `rows`.
    permutations: Permutations<std::vec::IntoIter<usize>>,
    /// The queens of the position, and in its open rows those of the last solution.
    board: Columns,
    nodes: u64,
}

impl<'a> Permutation<'a> {
    pub fn new(position: &'a Position, stop: &'a Stop) -> Self {
        let rows = without_queen(position, Line::Row);
        let columns = without_queen(position, Line::Column);
        let permutations = columns.into_iter().permutations(rows.len());

        Permutation {
            position,
            stop,
            rows,
            permutations,
            board: position.columns().to_vec(),
            nodes: 0,
        }
    }
}

impl Enumeration for Permutation<'_> {
    fn next(&mut self) -> Result<Option<&[u32]>, Stopped> {
        for columns in &mut self.permutations {
            self.stop.check()?;
            self.nodes += 1;

            if is_solution(self.position, &self.rows, &columns) {
                for queen in queens(&self.rows, &columns) {
                    self.board[queen.row] = queen.column as u32;
                }
                return Ok(Some(&self.board));
            }
        }
        Ok(None)
    }

    fn statistics(&self) -> Statistics {
        Statistics {
            nodes: self.nodes,
            ..Statistics::default()
        }
    }
}

/// The numbers of the rows, or of the columns, that have no queen. `line` is [`Line::Row`] or
/// [`Line::Column`].
fn without_queen(position: &Position, line: fn(usize) -> Line) -> Vec<usize> {
    (0..position.n())
        .filter(|&index| position.queen(line(index)).is_none())
        .collect()
}

/// Whether queens in these rows and columns complete `position`.
fn is_solution(position: &Position, rows: &[usize], columns: &[usize]) -> bool {
    for (index, queen) in queens(rows, columns).enumerate() {
        if !position.is_open(queen) {
            return false;
        }

        let mut earlier_queens = queens(rows, columns).take(index);
        if earlier_queens.any(|other| other.attacks(queen)) {
            return false;
        }
    }
    true
}

/// Pairs each of `rows` with the column at the same index.
fn queens(rows: &[usize], columns: &[usize]) -> impl Iterator<Item = Square> {
    rows.iter()
        .zip(columns)
        .map(|(&row, &column)| Square::new(row, column))
}
