//! The two ways in which other modules run the search.
//!
//! [`Mrv`] lists all solutions. The race and the sieve want only one solution, and a limit on the
//! work. They call [`begin`] once, and then [`take_turn`] as often as they like.

use std::ops::ControlFlow;

use super::dispatch::{DomainsUser, with_domains};
use super::domains::{Branching, Domains};
use super::search::{Heuristics, Resumable, Step, TreeSearch};
use crate::board::Position;
use crate::engine::{Columns, Enumeration, Statistics, Stop, Stopped};

/// Lists the solutions of one position.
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
                // The nodes have no real limit here, so the search does not pause in practice.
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

/// The result of a limited search for one solution:
///
/// - `Break(Some(columns))`: it has found this solution.
/// - `Break(None)`: there is no solution.
/// - `Continue(())`: the answer is not known yet.
pub type Turn = ControlFlow<Option<Columns>>;

/// Lets `search` place at most `nodes` more queens on its way to a first solution.
pub fn take_turn(search: &mut dyn Resumable, nodes: u64, stop: &Stop) -> Result<Turn, Stopped> {
    let turn = match search.advance(nodes, stop)? {
        Step::Found => ControlFlow::Break(Some(search.columns().to_vec())),
        Step::Exhausted => ControlFlow::Break(None),
        Step::Paused => ControlFlow::Continue(()),
    };
    Ok(turn)
}

/// Sets up a search of `position`, which has not placed any queen yet.
pub fn begin(position: &Position, heuristics: Heuristics) -> Box<dyn Resumable + '_> {
    let new_search = NewSearch {
        position,
        heuristics,
    };
    with_domains(position, Branching::RowsAndColumns, new_search)
}

/// Makes a [`TreeSearch`] on whichever kind of board [`with_domains`] chooses.
struct NewSearch<'a> {
    position: &'a Position,
    heuristics: Heuristics,
}

impl<'a> DomainsUser<'a> for NewSearch<'a> {
    type Output = Box<dyn Resumable + 'a>;

    fn run(self, board: impl Domains + 'a) -> Self::Output {
        Box::new(TreeSearch::new(board, self.position, self.heuristics))
    }
}
