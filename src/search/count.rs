//! Carries out a plan for counting solutions.
//!
//! The workers count one unit at a time, and the calling thread adds up their values. A journal
//! uses [`count_units`] to record each value, and to skip the units that it holds already.

use std::collections::HashMap;
use std::convert::Infallible;
use std::ops::ControlFlow::Continue;

use super::burnside;
use super::control::Control;
use super::cube::Cube;
use super::jobs::{Jobs, for_each_cube};
use super::list::{Delivery, list};
use super::outcome::{Count, Outcome};
use super::plan::Plan;
use super::pool::{Flow, Schedule};
use crate::Error;
use crate::engine::{Solver, Statistics, Stop, Stopped};

/// The value of each finished unit, by the unit's number.
///
/// A value is the number of solutions that the unit stands for. If classes are counted, it is the
/// unit's part of the sum in Burnside's lemma.
pub type Values = HashMap<u64, u128>;

/// A function that is given the number and the value of each unit when it is finished.
pub type RecordUnit<'a> = &'a mut dyn FnMut(u64, u128) -> Result<(), Error>;

/// Counts the solutions, or their classes if the plan asks for that.
pub fn count(plan: &Plan, control: &Control, statistics: &mut Statistics) -> Result<Count, Error> {
    if plan.unique && plan.division.is_whole() {
        return count_classes_by_listing(plan, control, statistics);
    }

    let Ok(jobs) = Jobs::new(plan, &control.stop) else {
        return Ok(Count::Stopped { at_least: 0 });
    };
    let known = Values::new();
    count_units(plan, &jobs, &known, &mut |_, _| Ok(()), control, statistics)
}

/// Counts the units of the plan's shard that are not `known`, and passes each to `record`. The result
/// includes the known units.
pub fn count_units(
    plan: &Plan,
    jobs: &Jobs,
    known: &Values,
    record: RecordUnit,
    control: &Control,
    statistics: &mut Statistics,
) -> Result<Count, Error> {
    let mut running_count = RunningCount {
        all_units: jobs.unit_count(),
        shard_units: plan.shard.size(jobs.unit_count()),
        finished_units: known.len() as u64,
        sum: known.values().sum(),
        divisor: plan.class_symmetries().len().into(),
        record,
        control,
    };
    running_count.report_progress();

    let stop = &control.stop;
    let flow = plan.pool(Schedule::AsReady, stop).run(
        jobs.numbered(|number| !known.contains_key(&number)),
        |solver, (number, unit), post| {
            let value = value_of(plan, solver, &unit, stop)?;
            Ok(post(FinishedUnit { number, value })?)
        },
        |unit| running_count.add(unit),
        statistics,
    );

    // Whether the pool was stopped does not matter. Only the count can show that every unit is there.
    match flow {
        Ok(_) | Err(Error::Stopped) => running_count.result(),
        Err(failure) => Err(failure),
    }
}

/// Turns the `sum` of the values of all units into the count. `symmetries` is the number of the
/// problem's symmetries if classes are counted, and otherwise 1.
pub fn total(sum: u128, symmetries: u128) -> Result<u128, Error> {
    if !sum.is_multiple_of(symmetries) {
        return Err(Error::Internal(format!(
            "the work units add up to {sum}, which is not a multiple of the {symmetries} \
             symmetries"
        )));
    }
    Ok(sum / symmetries)
}

/// Searches `unit`, and returns its value as [`Values`] describes it.
fn value_of(plan: &Plan, solver: &mut Solver, unit: &Cube, stop: &Stop) -> Result<u128, Stopped> {
    let mut count = 0;
    if plan.unique {
        count += burnside::symmetric_solutions(unit, stop)?;
    }

    for_each_cube(plan, unit, stop, |cube| -> Result<(), Stopped> {
        count += solver.count(cube)?;
        Ok(())
    })?;
    Ok(count * u128::from(unit.images.len()))
}

/// What a worker sends to the calling thread for each unit.
struct FinishedUnit {
    number: u64,
    value: u128,
}

/// The sum of the units that are finished so far.
struct RunningCount<'a, 'r> {
    /// The number of units in all shards together.
    all_units: u64,
    /// The number of units in the shard that is counted.
    shard_units: u64,
    finished_units: u64,
    sum: u128,
    /// The number of the problem's symmetries if classes are counted, and otherwise 1.
    divisor: u128,
    record: RecordUnit<'r>,
    control: &'a Control<'a>,
}

impl RunningCount<'_, '_> {
    fn add(&mut self, unit: FinishedUnit) -> Flow<Infallible> {
        (self.record)(unit.number, unit.value)?;
        self.finished_units += 1;
        self.sum += unit.value;

        self.report_progress();
        Ok(Continue(()))
    }

    fn report_progress(&self) {
        // How far a single unit has come is not known.
        let done = if self.shard_units > 1 {
            Some(self.finished_units as f64 / self.shard_units as f64)
        } else {
            None
        };
        self.control.report(done, self.sum / self.divisor);
    }

    /// The count, which is complete only if every unit of the shard is finished.
    fn result(&self) -> Result<Count, Error> {
        if self.finished_units == self.all_units {
            return Ok(Count::Complete(total(self.sum, self.divisor)?));
        }

        // Only the sum of all units is sure to be a multiple of the divisor.
        let rounded_down = self.sum / self.divisor;
        if self.finished_units == self.shard_units {
            Ok(Count::Complete(rounded_down))
        } else {
            Ok(Count::Stopped {
                at_least: rounded_down,
            })
        }
    }
}

/// Counts classes by listing one member of each. An unsplit count does this so that it does not rely
/// on Burnside's lemma, and can serve to check a count that does.
fn count_classes_by_listing(
    plan: &Plan,
    control: &Control,
    statistics: &mut Statistics,
) -> Result<Count, Error> {
    let mut classes = 0;
    let outcome = list(
        plan,
        control,
        &mut |delivery| {
            if let Delivery::Solution(_) = delivery {
                classes += 1;
            }
            Ok(Continue(()))
        },
        statistics,
    )?;

    Ok(match outcome {
        Outcome::Complete => Count::Complete(classes),
        Outcome::LimitReached | Outcome::Stopped => Count::Stopped { at_least: classes },
    })
}
