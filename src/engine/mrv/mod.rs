//! Forward checking with minimum remaining values: always continue with the row or column that
//! has the fewest open squares.

mod counters;
mod domains;
mod masks;
mod search;

pub use search::{Resumable, Step};

use self::counters::Counters;
use self::masks::Masks;
use self::search::TreeSearch;
use super::{Found, Halt, Solver, Statistics, Stop};
use crate::board::Position;

/// How the search chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heuristics {
    /// Try the least constraining square first: it pays when one solution is enough.
    pub least_constraining_value: bool,
    /// Break ties between squares at random.
    pub seed: Option<u64>,
    /// The textbook method, for comparison: rows only, no weights and no restarts.
    pub textbook: bool,
}

/// The `mrv` engine.
pub struct Mrv {
    heuristics: Heuristics,
    statistics: Statistics,
}

impl Mrv {
    /// An engine that chooses by `heuristics`.
    pub fn new(heuristics: Heuristics) -> Self {
        Mrv { heuristics, statistics: Statistics::default() }
    }
}

impl Solver for Mrv {
    fn visit(&mut self, position: &Position, stop: &Stop, found: Found) -> Result<(), Halt> {
        let mut run = begin(position, self.heuristics);
        let mut visit_all = || {
            while run.advance(u64::MAX, stop)? == Step::Found {
                found(run.columns())?;
            }
            Ok(())
        };
        let ending = visit_all();
        self.statistics += Statistics { cubes: 1, nodes: run.nodes(), ..Statistics::default() };
        ending
    }

    fn statistics(&self) -> Statistics {
        self.statistics
    }
}

/// A search of `position`, on the smallest kind of board that holds it.
pub fn begin(position: &Position, heuristics: Heuristics) -> Box<dyn Resumable + '_> {
    fn on_masks<const WORDS: usize, const LINES: usize>(
        position: &Position,
        heuristics: Heuristics,
    ) -> Option<Box<dyn Resumable>> {
        let board = Masks::<WORDS, LINES>::new(position, heuristics.textbook)?;
        Some(Box::new(TreeSearch::new(board, position, heuristics)))
    }
    let sizes = [on_masks::<2, 32>, on_masks::<4, 64>, on_masks::<7, 128>, on_masks::<16, 128>, on_masks::<32, 256>];
    let on_masks = sizes.iter().find_map(|on_masks| on_masks(position, heuristics));
    on_masks.unwrap_or_else(|| Box::new(TreeSearch::new(Counters::new(position), position, heuristics)))
}
