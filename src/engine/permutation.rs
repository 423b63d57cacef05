//! The reference engine: try every way to give the open rows different columns.

use itertools::{Itertools, Permutations};

use super::{Columns, Enumeration, Statistics, Stop, Stopped};
use crate::board::{Line, Position, Square};

/// Steps through the permutations in lexicographic order.
pub struct Permutation<'a> {
    position: &'a Position,
    stop: &'a Stop,
    rows: Vec<usize>,
    permutations: Permutations<std::vec::IntoIter<usize>>,
    board: Columns,
    nodes: u64,
}

impl<'a> Permutation<'a> {
    pub fn new(position: &'a Position, stop: &'a Stop) -> Self {
        let rows = without_queen(position, Line::Row);
        let permutations = without_queen(position, Line::Column)
            .into_iter()
            .permutations(rows.len());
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

fn without_queen(position: &Position, line: fn(usize) -> Line) -> Vec<usize> {
    (0..position.n())
        .filter(|&index| position.queen(line(index)).is_none())
        .collect()
}

impl Enumeration for Permutation<'_> {
    fn next(&mut self) -> Result<Option<&[u32]>, Stopped> {
        for columns in &mut self.permutations {
            self.stop.check()?;
            self.nodes += 1;
            let queens = || {
                self.rows
                    .iter()
                    .zip(&columns)
                    .map(|(&row, &column)| Square::new(row, column))
            };
            let is_safe = |(earlier, queen): (usize, Square)| {
                self.position.is_open(queen)
                    && !queens().take(earlier).any(|other| other.attacks(queen))
            };
            if queens().enumerate().all(is_safe) {
                queens().for_each(|queen| self.board[queen.row] = queen.column as u32);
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
