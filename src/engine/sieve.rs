//! One solution of a board that has few or none, by sifting its cubes with a counting kernel.
//!
//! A [`Kernel`] is the counting search of `backtrack`. It places queens about fifty times as fast
//! as `mrv`. But it chooses its lines far worse, and it returns only a count and no board. The
//! sieve combines the two:
//!
//! 1. The first queens go on the lines with the fewest open squares, as in `mrv`. This splits the
//!    board into cubes.
//! 2. The kernel discards each cube that has no solution.
//! 3. `mrv` solves the first cube that is left.

use std::ops::ControlFlow::{Break, Continue};

use super::backtrack::{Counter, Quota, fits_kernel};
use super::mrv::{self, Turn, take_turn};
use super::{Columns, Heuristics, Kernel, Stop, Stopped};
use crate::board::{Line, Position};
use crate::thresholds::{NODES_BEFORE_SIFTING, SIFTED_ROWS};

/// Finds one solution of each position that it is given.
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

    /// The number of queens that the kernel has placed so far, for all positions together.
    pub fn nodes(&self) -> u64 {
        self.counter.nodes()
    }

    /// A solution of `position`, or `None` if it has none.
    pub fn first(&mut self, position: &Position) -> Result<Option<Columns>, Stopped> {
        // `mrv` gets a short look first, because it is quicker where there are many solutions.
        if let Break(answer) = self.run_mrv(position, NODES_BEFORE_SIFTING)? {
            return Ok(answer);
        }
        if let Break(answer) = self.sift(position, u64::MAX)? {
            return Ok(answer);
        }

        // The board does not fit a kernel, so it is left to `mrv`. Its nodes have no real limit, so
        // the first round of this loop returns.
        loop {
            if let Break(answer) = self.run_mrv(position, u64::MAX)? {
                return Ok(answer);
            }
        }
    }

    /// Looks for a solution of `position` by the three steps of the sieve.
    ///
    /// It returns `Continue`, with no answer, if the board does not [fit a kernel](fits_kernel), or
    /// if [`Sieve::nodes`] reaches `budget` first.
    pub fn sift(&mut self, position: &Position, budget: u64) -> Result<Turn, Stopped> {
        self.stop.check()?;
        if position.has_empty_line() {
            return Ok(Break(None));
        }
        if !fits_kernel(position) {
            return Ok(Continue(()));
        }

        if position.open_rows() > SIFTED_ROWS
            && let Some(line) = position.tightest_line()
        {
            self.split_and_sift(position, line, budget)
        } else {
            self.sift_cube(position, budget)
        }
    }

    /// Sifts `position` with a queen on each open square of `line` in turn. It goes on to the next
    /// square only if this one is known to lead to no solution.
    fn split_and_sift(
        &mut self,
        position: &Position,
        line: Line,
        budget: u64,
    ) -> Result<Turn, Stopped> {
        for square in position.open_squares(line) {
            let turn = self.sift(&position.with_queen(square), budget)?;
            let has_no_solution = matches!(turn, Break(None));
            if !has_no_solution {
                return Ok(turn);
            }
        }
        Ok(Break(None))
    }

    /// Asks the kernel whether `cube` has a solution, and if it has, lets `mrv` find one.
    fn sift_cube(&mut self, cube: &Position, budget: u64) -> Result<Turn, Stopped> {
        let quota = Quota {
            solutions: 1,
            nodes: budget,
        };
        let solutions = self
            .kernel
            .count_position(&mut self.counter, cube, quota, self.stop)?;

        if solutions > 0 {
            self.run_mrv(cube, u64::MAX)
        } else if self.nodes() < budget {
            Ok(Break(None))
        } else {
            // The count may have been cut short, so its 0 proves nothing.
            Ok(Continue(()))
        }
    }

    /// Starts `mrv` on `position`, and lets it place at most `nodes` queens.
    fn run_mrv(&self, position: &Position, nodes: u64) -> Result<Turn, Stopped> {
        let heuristics = Heuristics {
            least_constraining_value: true,
            ..Heuristics::default()
        };
        let mut search = mrv::begin(position, heuristics);
        take_turn(search.as_mut(), nodes, self.stop)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::generators::{Options, find};
    use crate::{Problem, oracle};

    /// A random solution of the 40×40 board, without its queens in the lower right part. For an odd
    /// seed, the square of one of the removed queens is blocked.
    fn wide_problem(seed: u64) -> Problem {
        let options = Options {
            seed: Some(seed),
            ..Options::default()
        };
        let board = find(&Problem::new(40).unwrap(), &options).unwrap();

        let (removed, kept): (Vec<_>, Vec<_>) = board
            .into_iter()
            .enumerate()
            .partition(|&(row, column)| row > 24 && column > 7);
        let blocks = removed.into_iter().take(seed as usize % 2);
        oracle::problem(40, kept, blocks)
    }

    /// These boards fit a kernel only once the taken rows and columns at their edges are shifted
    /// out.
    #[test]
    fn a_board_wider_than_a_kernel_gets_the_oracles_answer() {
        let mut answers = Vec::new();
        for seed in 0..40 {
            let problem = wide_problem(seed);
            let expected = oracle::solutions(&problem);

            let stop = Stop::new();
            let position = Position::of(&problem).unwrap();
            let turn = Sieve::new(Kernel::fastest(), &stop).sift(&position, u64::MAX);
            let found = turn.unwrap().break_value().unwrap();

            answers.push(found.is_some());
            if let Some(columns) = found {
                let board = columns.iter().map(|&column| column as usize).collect();
                assert!(expected.contains(&board), "seed {seed}");
            } else {
                assert!(expected.is_empty(), "seed {seed}");
            }
        }
        assert!(!answers.iter().all_equal());
    }
}
