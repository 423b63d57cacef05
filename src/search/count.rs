//! Counting solutions, one work unit at a time.

use std::collections::HashMap;
use std::convert::Infallible;
use std::ops::ControlFlow::Continue;

use super::Control;
use super::cube::Cube;
use super::jobs::{Jobs, for_each_cube};
use super::plan::Plan;
use super::pool::{Flow, Schedule};
use super::{Count, Delivery, Outcome, burnside, list};
use crate::Error;
use crate::engine::{Solver, Statistics, Stop, Stopped};

/// The value of each finished unit: the number of solutions that it stands for or, if classes are
/// counted, its term of Burnside's sum.
pub type Values = HashMap<u64, u128>;

/// Keeps a finished unit and its value.
pub type Record<'a> = &'a mut dyn FnMut(u64, u128) -> Result<(), Error>;

/// The number of solutions, or of their classes.
pub fn count(plan: &Plan, control: &Control, statistics: &mut Statistics) -> Result<Count, Error> {
    if plan.unique && plan.is_whole {
        return count_canonical(plan, control, statistics);
    }
    match Jobs::new(plan, &control.stop) {
        Ok(jobs) => count_units(
            plan,
            &jobs,
            &Values::new(),
            &mut |_, _| Ok(()),
            control,
            statistics,
        ),
        Err(Stopped) => Ok(Count::Stopped { at_least: 0 }),
    }
}

/// Counts the units of the plan's shard that are not `known`, and adds all of them up.
pub fn count_units(
    plan: &Plan,
    jobs: &Jobs,
    known: &Values,
    record: Record,
    control: &Control,
    statistics: &mut Statistics,
) -> Result<Count, Error> {
    let mut tally = UnitSum {
        units: plan.shard.size(jobs.units()),
        finished: known.len() as u64,
        sum: known.values().sum(),
        divisor: plan.class_symmetries().len().into(),
        record,
        control,
    };
    tally.report();
    let stop = &control.stop;
    let flow = plan.pool(Schedule::AsReady, stop).run(
        jobs.numbered(|unit| !known.contains_key(&unit)),
        |solver, (number, unit), post| Ok(post((number, value_of(plan, solver, &unit, stop)?))?),
        |(number, value)| tally.add(number, value),
        statistics,
    );
    flow.map(drop).or_else(|error| error.unless_stopped(()))?;
    // Only the tally can show that every unit is there.
    Ok(if tally.finished == jobs.units() {
        Count::Complete(total(tally.sum, tally.divisor)?)
    } else if tally.finished == tally.units {
        Count::Complete(tally.sum / tally.divisor)
    } else {
        Count::Stopped {
            at_least: tally.sum / tally.divisor,
        }
    })
}

fn value_of(plan: &Plan, solver: &mut Solver, unit: &Cube, stop: &Stop) -> Result<u128, Stopped> {
    let mut count = if plan.unique {
        burnside::symmetric_solutions(unit, stop)?
    } else {
        0
    };
    for_each_cube(plan, unit, stop, |cube| {
        solver.count(cube).map(|more| count += more)
    })?;
    Ok(count * u128::from(unit.images.len()))
}

struct UnitSum<'a, 'r> {
    /// The units of the shard.
    units: u64,
    finished: u64,
    sum: u128,
    divisor: u128,
    record: Record<'r>,
    control: &'a Control<'a>,
}

impl UnitSum<'_, '_> {
    fn add(&mut self, unit: u64, value: u128) -> Flow<Infallible> {
        (self.record)(unit, value)?;
        self.finished += 1;
        self.sum += value;
        self.report();
        Ok(Continue(()))
    }

    fn report(&self) {
        let done = (self.units > 1).then(|| self.finished as f64 / self.units as f64);
        self.control.report(done, self.sum / self.divisor);
    }
}

/// Counts classes by their canonical members, so that an unsplit count owes nothing to Burnside's lemma.
fn count_canonical(
    plan: &Plan,
    control: &Control,
    statistics: &mut Statistics,
) -> Result<Count, Error> {
    let mut classes = 0;
    let mut receive = |delivery: Delivery| {
        classes += u128::from(matches!(delivery, Delivery::Solution(_)));
        Ok(Continue(()))
    };
    Ok(match list::list(plan, control, &mut receive, statistics)? {
        Outcome::Complete => Count::Complete(classes),
        _ => Count::Stopped { at_least: classes },
    })
}

/// The count that the values of all units come to.
pub fn total(sum: u128, symmetries: u128) -> Result<u128, Error> {
    if sum.is_multiple_of(symmetries) {
        Ok(sum / symmetries)
    } else {
        Err(Error::Internal(format!(
            "the units add up to {sum}, which is not a multiple of the {symmetries} symmetries"
        )))
    }
}
