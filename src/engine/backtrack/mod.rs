//! Depth-first search row by row, on three bit masks: columns and the two kinds of diagonal.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod batch;
mod kernel;
mod lanes;
mod portable;
mod rows;

pub use kernel::Kernel;

use self::batch::Counter;
use self::rows::Row;
use super::{Found, Halt, Solver, Statistics, Stop};
use crate::board::{Position, set_bits};

/// Lists by plain recursion, and counts with a [`Kernel`] that works on many boards at once.
pub struct Backtrack {
    kernel: Kernel,
    counter: Counter,
    statistics: Statistics,
}

impl Backtrack {
    pub fn new(kernel: Kernel) -> Self {
        Backtrack { kernel, counter: Counter::default(), statistics: Statistics::default() }
    }
}

impl Solver for Backtrack {
    fn visit(&mut self, position: &Position, stop: &Stop, found: Found) -> Result<(), Halt> {
        let mut lister = Lister { board: position.columns().to_vec(), nodes: 0, stop, found };
        let ending = match &rows::from_the_top(position)[..] {
            [] => (lister.found)(&lister.board),
            [first, below @ ..] => lister.extend(first, below, first.open, [0; 3]),
        };
        self.statistics += Statistics { cubes: 1, nodes: lister.nodes, ..Statistics::default() };
        ending
    }

    fn count(&mut self, position: &Position, stop: &Stop) -> Result<u128, Halt> {
        self.statistics.cubes += 1;
        self.kernel.count(&mut self.counter, &rows::from_the_tightest_edge(position), stop)
    }

    fn statistics(&self) -> Statistics {
        Statistics { nodes: self.statistics.nodes + self.counter.nodes(), ..self.statistics }
    }
}

struct Lister<'a> {
    board: Vec<u32>,
    nodes: u64,
    stop: &'a Stop,
    found: Found<'a>,
}

impl Lister<'_> {
    /// Tries each square of `row` in `choices`, given the squares that are `attacked` from above.
    fn extend(&mut self, row: &Row, below: &[Row], choices: u32, attacked: [u32; 3]) -> Result<(), Halt> {
        if below.len() >= 8 {
            self.stop.check()?;
        }
        for column in set_bits(choices.into()) {
            self.nodes += 1;
            self.board[row.index] = column as u32;
            let [next, further @ ..] = below else { return (self.found)(&self.board) };
            let [columns, right, left] = attacked.map(|mask| mask | 1 << column);
            let (right, left) = (right << next.gap, left >> next.gap);
            let choices = next.open & !(columns | right | left);
            if choices != 0 {
                self.extend(next, further, choices, [columns, right, left])?;
            }
        }
        Ok(())
    }
}
