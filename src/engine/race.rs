//! One solution, from whichever of `mrv` and `sat` answers first, on one thread.
//!
//! The two take turns that are measured in work and not in time, so the winner is the same on
//! every machine. varisat cannot pause, so `mrv` takes its turns from inside varisat's heartbeat.

use std::ops::ControlFlow;

use super::mrv::{self, Resumable, Turn, take_turn};
use super::{Columns, Kernel, Sieve, SolverConfig, Statistics, Stop, Stopped, sat};
use crate::board::Position;
use crate::cnf::Encoding;
use crate::thresholds::{HEAD_START, SEEDED_TURN, SIEVE_NODES, TURN};

/// A race on one position. Each step consumes it, so one that is decided cannot be run on.
pub struct Race<'a> {
    position: &'a Position,
    encoding: Encoding,
    is_seeded: bool,
    stop: &'a Stop,
    mrv: Box<dyn Resumable + 'a>,
    statistics: &'a mut Statistics,
}

impl<'a> Race<'a> {
    /// Runs `mrv` alone for a short while, and breaks if that decides the race.
    pub fn head_start(
        position: &'a Position,
        config: SolverConfig,
        stop: &'a Stop,
        statistics: &'a mut Statistics,
    ) -> Result<ControlFlow<Option<Columns>, Self>, Stopped> {
        statistics.cubes += 1;
        let mrv = mrv::begin(position, config.heuristics);
        let mut race = Race {
            position,
            is_seeded: config.heuristics.seed.is_some(),
            encoding: config.encoding,
            stop,
            mrv,
            statistics,
        };
        Ok(take_turn(&mut *race.mrv, HEAD_START, stop)?.map_continue(|()| race))
    }

    /// Gives a counting kernel a turn of its own.
    pub fn sift(&mut self, kernel: Kernel) -> Result<Turn, Stopped> {
        let mut sieve = Sieve::new(kernel, self.stop);
        let answer = sieve.sift(self.position, SIEVE_NODES);
        self.statistics.nodes += sieve.nodes();
        Ok(match answer? {
            // The board for a seed is the one that the race finds.
            ControlFlow::Break(Some(_)) if self.is_seeded => ControlFlow::Continue(()),
            turn => turn,
        })
    }

    /// Runs both until one of them answers.
    pub fn finish(mut self) -> Result<Option<Columns>, Stopped> {
        let nodes = if self.is_seeded { SEEDED_TURN } else { TURN };
        let turn = || take_turn(&mut *self.mrv, nodes, self.stop);
        let (ControlFlow::Break(answer) | ControlFlow::Continue(answer)) =
            sat::first_with_heartbeat(
                self.position,
                self.encoding,
                self.stop,
                self.statistics,
                turn,
            )?;
        Ok(answer)
    }
}

impl Drop for Race<'_> {
    fn drop(&mut self) {
        self.statistics.nodes += self.mrv.nodes();
    }
}
