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
use super::{Enumeration, Statistics, Stop, Stopped};
use crate::board::{Position, Problem};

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

/// The solutions of one position, by the `mrv` engine.
pub struct Mrv<'a> {
    search: Box<dyn Resumable + 'a>,
    stop: &'a Stop,
}

impl<'a> Mrv<'a> {
    pub fn new(position: &'a Position, heuristics: Heuristics, stop: &'a Stop) -> Self {
        Mrv {
            search: begin(position, heuristics),
            stop,
        }
    }
}

impl Enumeration for Mrv<'_> {
    fn next(&mut self) -> Result<Option<&[u32]>, Stopped> {
        loop {
            match self.search.advance(u64::MAX, self.stop)? {
                Step::Found => return Ok(Some(self.search.columns())),
                Step::Exhausted => return Ok(None),
                Step::Paused => {}
            }
        }
    }

    fn statistics(&self) -> Statistics {
        Statistics {
            nodes: self.search.nodes(),
            ..Statistics::default()
        }
    }
}

/// For the benchmark that compares it with plain search: the nodes that the textbook method takes
/// to find `wanted` solutions of `problem`, or all of them.
pub fn textbook_mrv_nodes(problem: &Problem, wanted: u64) -> u64 {
    let Some(position) = Position::of(problem) else {
        return 0;
    };
    let stop = Stop::new();
    let mut mrv = Mrv::new(
        &position,
        Heuristics {
            textbook: true,
            ..Heuristics::default()
        },
        &stop,
    );
    (0..wanted)
        .take_while(|_| matches!(mrv.next(), Ok(Some(_))))
        .for_each(drop);
    mrv.statistics().nodes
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
    let sizes = [
        on_masks::<2, 32>,
        on_masks::<4, 64>,
        on_masks::<7, 128>,
        on_masks::<16, 128>,
        on_masks::<32, 256>,
    ];
    let on_masks = sizes
        .iter()
        .find_map(|on_masks| on_masks(position, heuristics));
    on_masks.unwrap_or_else(|| {
        Box::new(TreeSearch::new(
            Counters::new(position),
            position,
            heuristics,
        ))
    })
}
