//! One solution, from whichever of `mrv` and `sat` answers first, on one thread.
//!
//! The two take turns that are measured in work and not in time, so the winner is the same on
//! every machine. varisat cannot pause, so `mrv` takes its turns from inside varisat's heartbeat.

use std::ops::ControlFlow;

use super::mrv::{self, Resumable, Step};
use super::{Columns, SolverConfig, Statistics, Stop, Stopped, sat};
use crate::board::Position;
use crate::cnf::Encoding;
use crate::thresholds::{HEAD_START, TURN};

/// A race on one position. Each step consumes it, so one that is decided cannot be run on.
pub struct Race<'a> {
    position: &'a Position,
    encoding: Encoding,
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
            encoding: config.encoding,
            stop,
            mrv,
            statistics,
        };
        Ok(take_turn(&mut *race.mrv, HEAD_START, stop)?.map_continue(|()| race))
    }

    /// Runs both until one of them answers.
    pub fn finish(mut self) -> Result<Option<Columns>, Stopped> {
        let turn = || take_turn(&mut *self.mrv, TURN, self.stop);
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

fn take_turn(
    mrv: &mut dyn Resumable,
    nodes: u64,
    stop: &Stop,
) -> Result<ControlFlow<Option<Columns>>, Stopped> {
    Ok(match mrv.advance(nodes, stop)? {
        Step::Found => ControlFlow::Break(Some(mrv.columns().to_vec())),
        Step::Exhausted => ControlFlow::Break(None),
        Step::Paused => ControlFlow::Continue(()),
    })
}
