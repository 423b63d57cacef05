//! Forward checking with minimum remaining values: always continue with the row or column that
//! has the fewest open squares.

mod counters;
mod domains;
mod masks;
mod search;
mod weights;

pub use domains::{Domains, SquareId};
pub use search::{Resumable, Step};
pub use weights::Weights;

use self::counters::Counters;
use self::masks::Masks;
use self::search::TreeSearch;
use std::ops::ControlFlow;

use super::{Columns, Enumeration, Statistics, Stop, Stopped};
use crate::board::Position;

/// How the search chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heuristics {
    /// Try the least constraining square first: it pays when one solution is enough.
    pub least_constraining_value: bool,
    /// Break ties between squares at random.
    pub seed: Option<u64>,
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

/// Breaks with a solution, or with `None` if there is none. Continues if that is not known yet.
pub type Turn = ControlFlow<Option<Columns>>;

/// Lets `search` place so many queens on its way to a first solution.
pub fn take_turn(search: &mut dyn Resumable, nodes: u64, stop: &Stop) -> Result<Turn, Stopped> {
    Ok(match search.advance(nodes, stop)? {
        Step::Found => ControlFlow::Break(Some(search.columns().to_vec())),
        Step::Exhausted => ControlFlow::Break(None),
        Step::Paused => ControlFlow::Continue(()),
    })
}

/// A search of `position`.
pub fn begin(position: &Position, heuristics: Heuristics) -> Box<dyn Resumable + '_> {
    with_domains(position, false, Begin(position, heuristics))
}

struct Begin<'a>(&'a Position, Heuristics);

impl<'a> DomainsUser<'a> for Begin<'a> {
    type Output = Box<dyn Resumable + 'a>;

    fn run(self, board: impl Domains + 'a) -> Self::Output {
        Box::new(TreeSearch::new(board, self.0, self.1))
    }
}

/// Something to do on any kind of [`Domains`], compiled for each.
pub trait DomainsUser<'a> {
    type Output;

    fn run(self, board: impl Domains + 'a) -> Self::Output;
}

/// Runs `user` on the smallest kind of domains that holds `position`.
pub fn with_domains<'a, U: DomainsUser<'a>>(
    position: &'a Position,
    rows_only: bool,
    user: U,
) -> U::Output {
    if let Some(board) = Masks::<2, 32>::new(position, rows_only) {
        user.run(board)
    } else if let Some(board) = Masks::<4, 64>::new(position, rows_only) {
        user.run(board)
    } else if let Some(board) = Masks::<7, 128>::new(position, rows_only) {
        user.run(board)
    } else if let Some(board) = Masks::<16, 128>::new(position, rows_only) {
        user.run(board)
    } else if let Some(board) = Masks::<32, 256>::new(position, rows_only) {
        user.run(board)
    } else {
        user.run(Counters::new(position, rows_only))
    }
}
