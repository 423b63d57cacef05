//! One solution, from whichever of `mrv` and `sat` answers first, on one thread.
//!
//! The two take turns that are measured in work and not in time, so the winner is the same on
//! every machine. varisat cannot pause, so `mrv` takes its turns from inside varisat's heartbeat.

use std::cell::{Cell, RefCell};

use super::mrv::{Resumable, Step, begin};
use super::{Halt, Heuristics, Sat, Solver, Statistics, Stop};
use crate::board::Position;
use crate::cnf::Encoding;
use crate::thresholds::{HEAD_START, TURN};

/// The columns of a solution, or `None` if there is none.
pub type Verdict = Option<Vec<u32>>;

/// A race on one position.
pub struct Race<'a> {
    position: &'a Position,
    mrv: RefCell<Box<dyn Resumable + 'a>>,
    sat: Sat,
}

impl<'a> Race<'a> {
    pub fn new(position: &'a Position, heuristics: Heuristics, encoding: Encoding) -> Self {
        Race { position, mrv: RefCell::new(begin(position, heuristics)), sat: Sat::new(encoding) }
    }

    /// Runs `mrv` alone for a short while.
    pub fn head_start(&mut self, stop: &Stop) -> Result<Option<Verdict>, Halt> {
        take_turn(&self.mrv, HEAD_START, stop)
    }

    /// Runs both until one of them answers.
    pub fn finish(&mut self, stop: &Stop) -> Result<Verdict, Halt> {
        let mrv_verdict = Cell::new(None);
        let heartbeat = || match take_turn(&self.mrv, TURN, stop)? {
            None => Ok(()),
            verdict => {
                mrv_verdict.set(verdict);
                Err(Halt)
            }
        };
        let sat_verdict = self.sat.first_with_heartbeat(self.position, &heartbeat, stop);
        mrv_verdict.take().map_or(sat_verdict, Ok)
    }

    pub fn statistics(&self) -> Statistics {
        Statistics { cubes: 1, nodes: self.mrv.borrow().nodes(), ..self.sat.statistics() }
    }
}

fn take_turn(mrv: &RefCell<Box<dyn Resumable + '_>>, nodes: u64, stop: &Stop) -> Result<Option<Verdict>, Halt> {
    let mut mrv = mrv.borrow_mut();
    Ok(match mrv.advance(nodes, stop)? {
        Step::Found => Some(Some(mrv.columns().to_vec())),
        Step::Exhausted => Some(None),
        Step::Paused => None,
    })
}
