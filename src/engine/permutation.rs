//! The reference engine: try every way to give the open rows different columns.

use itertools::Itertools;

use super::{Found, Halt, Solver, Statistics, Stop};
use crate::board::{Line, Position, Square};

/// Steps through the permutations in lexicographic order.
#[derive(Default)]
pub struct Permutation {
    statistics: Statistics,
}

impl Solver for Permutation {
    fn visit(&mut self, position: &Position, stop: &Stop, found: Found) -> Result<(), Halt> {
        self.statistics.cubes += 1;
        let without_queen =
            |line: fn(usize) -> Line| (0..position.n()).filter(move |&i| position.queen(line(i)).is_none());
        let rows = without_queen(Line::Row).collect_vec();
        let mut board = position.columns().to_vec();
        for columns in without_queen(Line::Column).permutations(rows.len()) {
            stop.check()?;
            self.statistics.nodes += 1;
            let queens = || rows.iter().zip(&columns).map(|(&row, &column)| Square::new(row, column));
            let is_safe = |(earlier, queen): (usize, Square)| {
                position.is_open(queen) && !queens().take(earlier).any(|other| other.attacks(queen))
            };
            if queens().enumerate().all(is_safe) {
                queens().for_each(|queen| board[queen.row] = queen.column as u32);
                found(&board)?;
            }
        }
        Ok(())
    }

    fn statistics(&self) -> Statistics {
        self.statistics
    }
}
