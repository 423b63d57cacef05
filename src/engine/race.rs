//! One solution, from whichever of the engines `mrv` and `sat` answers first, on one thread.
//!
//! A race has up to three steps, and the first step that has an answer ends it:
//!
//! 1. `mrv` gets a head start. Most boards need no more, and never pay for a formula.
//! 2. A [`Sieve`] may get a turn.
//! 3. `mrv` and `sat` take turns until one of them answers. varisat cannot pause, so `mrv` takes
//!    its turns from inside varisat's heartbeat, a function that varisat calls as it searches.
//!
//! Turns are measured in work and not in time, so the winner is the same on every machine.

use std::ops::ControlFlow::{self, Break, Continue};

use super::mrv::{self, Resumable, Turn, take_turn};
use super::sat::Sat;
use super::{Columns, Enumeration, Kernel, Sieve, SolverConfig, Statistics, Stop, Stopped};
use crate::board::Position;
use crate::cnf::Encoding;
use crate::thresholds::{HEAD_START, NODES_PER_SEEDED_TURN, NODES_PER_TURN, SIEVE_NODES};

/// A race on one position that the head start has not decided.
///
/// The search of `mrv` must not go on after it has answered, and the types make sure of that:
/// [`Race::head_start`] returns no race then, and [`Race::finish`] consumes the race.
pub struct Race<'a> {
    position: &'a Position,
    encoding: Encoding,
    is_seeded: bool,
    stop: &'a Stop,
    /// The search of `mrv`, which is paused between its turns.
    mrv: Box<dyn Resumable + 'a>,
    /// The work of `mrv` is added to these when the race is dropped, however it ends.
    statistics: &'a mut Statistics,
}

impl<'a> Race<'a> {
    /// Runs `mrv` alone for a short while. Returns `Break` with the answer if `mrv` finds it, and
    /// otherwise `Continue` with a race that is ready for its next step.
    pub fn head_start(
        position: &'a Position,
        config: SolverConfig,
        stop: &'a Stop,
        statistics: &'a mut Statistics,
    ) -> Result<ControlFlow<Option<Columns>, Self>, Stopped> {
        statistics.cubes += 1;
        let mut race = Race {
            position,
            encoding: config.encoding,
            is_seeded: config.heuristics.seed.is_some(),
            stop,
            mrv: mrv::begin(position, config.heuristics),
            statistics,
        };

        match take_turn(race.mrv.as_mut(), HEAD_START, stop)? {
            Break(answer) => Ok(Break(answer)),
            Continue(()) => Ok(Continue(race)),
        }
    }

    /// Gives one turn to a [`Sieve`] that counts with `kernel`.
    pub fn sift(&mut self, kernel: Kernel) -> Result<Turn, Stopped> {
        let mut sieve = Sieve::new(kernel, self.stop);
        let result = sieve.sift(self.position, SIEVE_NODES);
        self.statistics.nodes += sieve.nodes();
        let turn = result?;

        // The sieve ignores the seed, so its board is not the one that the seed stands for. With a
        // seed, only its answer that there is no solution can be used.
        let has_found_board = matches!(turn, Break(Some(_)));
        if has_found_board && self.is_seeded {
            return Ok(Continue(()));
        }
        Ok(turn)
    }

    /// Runs `mrv` and `sat` in turns until one of them answers.
    pub fn finish(mut self) -> Result<Option<Columns>, Stopped> {
        let nodes_per_turn = if self.is_seeded {
            NODES_PER_SEEDED_TURN
        } else {
            NODES_PER_TURN
        };

        // varisat passes on no value from inside its search. So when `mrv` wins, the heartbeat
        // leaves the answer here, and fails in order to end varisat's search.
        let mut answer_of_mrv = None;
        let answer_of_sat = first_by_sat(
            self.position,
            self.encoding,
            self.stop,
            self.statistics,
            || match take_turn(self.mrv.as_mut(), nodes_per_turn, self.stop)? {
                Continue(()) => Ok(()),
                Break(answer) => {
                    answer_of_mrv = Some(answer);
                    Err(Stopped)
                }
            },
        );

        match answer_of_mrv {
            Some(answer) => Ok(answer),
            None => answer_of_sat,
        }
    }
}

impl Drop for Race<'_> {
    fn drop(&mut self) {
        self.statistics.nodes += self.mrv.nodes();
    }
}

/// The first solution of `position` by the SAT engine, which gives up as soon as `heartbeat` fails.
/// Its work is added to `statistics` even then.
fn first_by_sat(
    position: &Position,
    encoding: Encoding,
    stop: &Stop,
    statistics: &mut Statistics,
    heartbeat: impl FnMut() -> Result<(), Stopped>,
) -> Result<Option<Columns>, Stopped> {
    let mut sat = Sat::with_heartbeat(position, encoding, stop, heartbeat)?;
    let first = sat.next_owned();
    *statistics += sat.statistics();
    first
}
