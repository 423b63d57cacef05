//! Counting solutions, one work unit at a time.

use std::ops::ControlFlow;
use std::sync::Mutex;

use super::pool::{Pool, lock};
use super::units::Units;
use super::{Count, Outcome, Progress, Report, Settings, Watch, burnside, plan, solve};
use crate::board::{Position, Problem, Symmetries};
use crate::engine::{Engine, Halt, Heuristics, Solver, Statistics};
use crate::{Error, limits};

/// The number of solutions of `problem`, or of their classes.
pub fn count(problem: &Problem, settings: &Settings, watch: Watch) -> Result<Report<Count>, Error> {
    let engine = engine_for(problem, settings);
    let (result, statistics) = match settings.start(problem, engine)? {
        None => (Count::Complete(0), Statistics::default()),
        Some(_) if !settings.split && settings.unique => return count_by_listing(problem, engine, settings, watch),
        Some(start) if !settings.split => {
            let mut solver = settings.solver(engine, Heuristics::default());
            (
                solver.count(&start, watch.stop).map_or(Count::Stopped { at_least: 0 }, Count::Complete),
                solver.statistics(),
            )
        }
        Some(start) => match Units::new(start.clone(), Symmetries::of(problem), watch.stop) {
            Err(Halt) => (Count::Stopped { at_least: 0 }, Statistics::default()),
            Ok(units) => {
                let counting = Counting { problem, settings, start: &start, units: &units, watch };
                counting.run(Tally::default(), |_| true, |_, _| Ok(()))?
            }
        },
    };
    Ok(Report { result, engine: Some(engine), statistics })
}

/// The engine named in `settings`, or else the fastest.
pub(super) fn engine_for(problem: &Problem, settings: &Settings) -> Engine {
    settings.engine.unwrap_or_else(|| fastest_engine(problem))
}

/// The engine that counts or lists `problem` fastest.
pub fn fastest_engine(problem: &Problem) -> Engine {
    // The backtracking engine does not look at columns, and is lost on the tightest boards.
    let is_tight = || Position::of(problem).is_some_and(|start| start.is_tight() && start.open_rows() > 22);
    if limits::BACKTRACK.admits(problem.n()) && !is_tight() { Engine::Backtrack } else { Engine::Mrv }
}

/// Counts classes by their first members, with none of the symmetry of the driver.
fn count_by_listing(
    problem: &Problem,
    engine: Engine,
    settings: &Settings,
    watch: Watch,
) -> Result<Report<Count>, Error> {
    let mut classes = 0;
    let settings = Settings { engine: Some(engine), sorted: false, limit: None, ..*settings };
    let Report { result, engine, statistics } = solve(problem, &settings, watch, &mut |_| {
        classes += 1;
        ControlFlow::Continue(())
    })?;
    let result =
        if result == Outcome::Complete { Count::Complete(classes) } else { Count::Stopped { at_least: classes } };
    Ok(Report { result, engine, statistics })
}

/// Finished units, and the sum of their values.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub units: u64,
    pub sum: u128,
}

/// A count of the units of one shard.
pub struct Counting<'a> {
    pub problem: &'a Problem,
    pub settings: &'a Settings,
    pub start: &'a Position,
    pub units: &'a Units,
    pub watch: Watch<'a>,
}

impl Counting<'_> {
    /// Adds the units that are `wanted` to `tally`, and passes each one's value to `record`.
    ///
    /// A unit's value is the number of solutions that it stands for. If classes are counted, it is
    /// the unit's term of Burnside's sum instead.
    pub fn run(
        &self,
        tally: Tally,
        wanted: impl Fn(u64) -> bool + Copy + Send,
        record: impl FnMut(u64, u128) -> Result<(), Halt> + Send,
    ) -> Result<(Count, Statistics), Error> {
        let Counting { problem, settings, start, units, watch } = *self;
        let stop = watch.stop.child();
        let all_units = settings.shard.size(units.len());
        let divisor = u128::from(settings.classes(problem).len());
        let report = |tally: Tally| {
            let done = (all_units > 1).then(|| tally.units as f64 / all_units as f64);
            (watch.progress)(Progress { done, solutions: tally.sum / divisor });
        };
        report(tally);

        let books = Mutex::new((tally, record));
        let (engine, cube_rows) = (engine_for(problem, settings), plan::cube_rows(start, settings));
        let solver = || settings.solver(engine, Heuristics::default());
        let threads = if all_units > 1 { settings.threads() } else { 1 };
        let pool = Pool { threads, solver: &solver, stop: &stop };
        let (ending, statistics) =
            pool.run(units.of(settings.shard, wanted, &stop), |solver: &mut dyn Solver, (number, unit)| {
                let mut count = if settings.unique { burnside::symmetric_solutions(&unit, &stop)? } else { 0 };
                plan::for_each_cube(solver, &unit, cube_rows, &stop, |solver, position| {
                    count += solver.count(position, &stop)?;
                    Ok(())
                })?;
                let value = count * u128::from(unit.images.len());
                let (tally, record) = &mut *lock(&books);
                record(number, value)?;
                *tally = Tally { units: tally.units + 1, sum: tally.sum + value };
                report(*tally);
                Ok(())
            });

        let Tally { units: finished, sum } = lock(&books).0;
        let count = match ending {
            _ if finished == units.len() => Count::Complete(total(sum, divisor)?),
            Ok(()) if finished == all_units => Count::Complete(sum / divisor),
            _ => Count::Stopped { at_least: sum / divisor },
        };
        Ok((count, statistics))
    }
}

/// The count that the values of all units come to.
pub(super) fn total(sum: u128, symmetries: u128) -> Result<u128, Error> {
    if sum.is_multiple_of(symmetries) {
        Ok(sum / symmetries)
    } else {
        Err(Error::Internal(format!(
            "the units add up to {sum}, which is not a multiple of the {symmetries} symmetries"
        )))
    }
}
