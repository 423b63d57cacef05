//! One solution of a board that has few or none, by sifting its cubes with a counting kernel.
//!
//! A kernel places queens some fifty times as fast as `mrv`, but chooses its lines far worse and
//! returns no board. So the first queens go on the tightest lines, the kernel discards each cube
//! without a solution, and `mrv` solves the first that is left.

use std::ops::ControlFlow::{Break, Continue};

use super::backtrack::{Counter, Quota, fits};
use super::mrv::{self, Turn, take_turn};
use super::{Columns, Heuristics, Kernel, Stop, Stopped};
use crate::board::Position;
use crate::thresholds::{GLANCE, SIFTED_ROWS};

pub struct Sieve<'a> {
    kernel: Kernel,
    stop: &'a Stop,
    counter: Counter,
}

impl<'a> Sieve<'a> {
    pub fn new(kernel: Kernel, stop: &'a Stop) -> Self {
        Sieve {
            kernel,
            stop,
            counter: Counter::default(),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.counter.nodes()
    }

    /// A solution of `position`. `mrv` looks first, since it is the quicker where there are many.
    pub fn first(&mut self, position: &Position) -> Result<Option<Columns>, Stopped> {
        let mut answer = self.by_mrv(position, GLANCE)?;
        if answer.is_continue() {
            answer = self.sift(position, u64::MAX)?;
        }
        // A board that is too wide for a kernel is left to `mrv`.
        while answer.is_continue() {
            answer = self.by_mrv(position, u64::MAX)?;
        }
        Ok(answer.break_value().flatten())
    }

    /// Breaks with the answer, unless the board is too wide or [`Sieve::nodes`] reaches `budget`.
    pub fn sift(&mut self, position: &Position, budget: u64) -> Result<Turn, Stopped> {
        self.stop.check()?;
        if position.has_empty_line() {
            return Ok(Break(None));
        }
        if !fits(position) {
            return Ok(Continue(()));
        }
        if let Some(line) = position
            .tightest_line()
            .filter(|_| position.open_rows() > SIFTED_ROWS)
        {
            for square in position.open_squares(line) {
                match self.sift(&position.with_queen(square), budget)? {
                    Break(None) => {}
                    found_or_unfinished => return Ok(found_or_unfinished),
                }
            }
            return Ok(Break(None));
        }
        match self.kernel.count_position(
            &mut self.counter,
            position,
            Quota {
                solutions: 1,
                nodes: budget,
            },
            self.stop,
        )? {
            0 if self.nodes() < budget => Ok(Break(None)),
            0 => Ok(Continue(())),
            _ => self.by_mrv(position, u64::MAX),
        }
    }

    fn by_mrv(&self, position: &Position, nodes: u64) -> Result<Turn, Stopped> {
        let heuristics = Heuristics {
            least_constraining_value: true,
            ..Heuristics::default()
        };
        take_turn(&mut *mrv::begin(position, heuristics), nodes, self.stop)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::generators::{Options, find};
    use crate::{Problem, oracle};

    /// These boards fit a kernel only once the taken rows and columns at their edges are shifted out.
    #[test]
    fn a_board_wider_than_a_kernel_gets_the_oracles_answer() {
        let mut answers = Vec::new();
        for seed in 0..40 {
            let board = find(
                &Problem::new(40).unwrap(),
                &Options {
                    seed: Some(seed),
                    ..Options::default()
                },
            )
            .unwrap();
            let is_open = |&(row, column): &(usize, usize)| row > 24 && column > 7;
            let (open, givens): (Vec<_>, Vec<_>) = board.into_iter().enumerate().partition(is_open);
            let problem = oracle::problem(40, givens, open.into_iter().take(seed as usize % 2));
            let expected = oracle::solutions(&problem);
            let stop = Stop::new();
            let found = Sieve::new(Kernel::fastest(), &stop)
                .sift(&Position::of(&problem).unwrap(), u64::MAX);
            let found = found
                .unwrap()
                .break_value()
                .unwrap()
                .map(|board| board.iter().map(|&column| column as usize).collect());
            answers.push(found.is_some());
            assert!(
                found.map_or(expected.is_empty(), |board| expected.contains(&board)),
                "seed {seed}"
            );
        }
        assert!(!answers.iter().all_equal());
    }
}
