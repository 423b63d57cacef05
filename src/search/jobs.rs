//! The jobs of a plan, made lazily, and the cubes that a job is cut into for its engine.

use std::iter::{empty, once};

use super::cross::Roots;
use super::cube::{Cube, Cut, at_most, split, split_viable};
use super::plan::{Plan, Source};
use super::units::Units;
use crate::board::Position;
use crate::engine::{Stop, Stopped};
use crate::thresholds::CUBE_ROWS;

type Lazy<'a, T> = Box<dyn Iterator<Item = Result<T, Stopped>> + Send + 'a>;

pub struct Jobs<'a> {
    plan: &'a Plan<'a>,
    stop: &'a Stop,
    supply: Supply,
}

enum Supply {
    /// The givens rule out every solution.
    Nothing,
    Whole(Cube),
    Roots(Roots),
    Units(Units),
}

impl<'a> Jobs<'a> {
    /// Dividing a large problem into units takes a while, so it can be stopped.
    pub fn new(plan: &'a Plan, stop: &'a Stop) -> Result<Self, Stopped> {
        let roots = |start, rows| Roots::new(start, plan.symmetries, rows);
        let supply = match (plan.start.clone(), plan.source) {
            (None, _) => Supply::Nothing,
            (Some(start), Source::Whole) => Supply::Whole(Cube::whole(start, plan.symmetries)),
            (Some(start), Source::Roots(rows)) => Supply::Roots(roots(start, rows)),
            (Some(start), Source::Units) => {
                Supply::Units(Units::new(start, plan.symmetries, stop)?)
            }
            (Some(start), Source::Cubes(wanted)) => {
                Supply::Units(Units::at_least(wanted, roots(start, CUBE_ROWS), stop)?)
            }
        };
        Ok(Jobs { plan, stop, supply })
    }

    /// The number of units, in all shards.
    pub fn units(&self) -> u64 {
        match &self.supply {
            Supply::Nothing => 0,
            Supply::Whole(_) => 1,
            Supply::Roots(roots) => roots.len() as u64,
            Supply::Units(units) => units.len(),
        }
    }

    /// The units of the plan's shard that are `wanted`, each with its number.
    pub fn numbered<'b>(
        &'b self,
        wanted: impl Fn(u64) -> bool + Copy + Send + 'b,
    ) -> Lazy<'b, (u64, Cube)> {
        match &self.supply {
            Supply::Nothing => Box::new(empty()),
            Supply::Whole(cube) => Box::new(once(Ok((0, cube.clone())))),
            Supply::Roots(roots) => Box::new((0..).zip(roots.iter()).map(Ok)),
            Supply::Units(units) => Box::new(units.of(self.plan.shard, wanted, self.stop)),
        }
    }

    /// The units, cut down to the size of a job of a list.
    pub fn for_listing(&self) -> Lazy<'_, Cube> {
        let Plan {
            job_rows, solver, ..
        } = *self.plan;
        let units = self
            .numbered(|_| true)
            .map(|unit| unit.map(|(_, cube)| cube));
        match self.plan.cut {
            None => Box::new(units),
            Some(Cut::ViableTopRow) => {
                Box::new(split_viable(units, job_rows, solver.kernel, self.stop))
            }
            Some(cut) => Box::new(split(units, cut, at_most(job_rows), self.stop)),
        }
    }
}

/// Runs `work` on each of the cubes that the plan's engine gets of `job`.
pub fn for_each_cube<E: From<Stopped>>(
    plan: &Plan,
    job: &Cube,
    stop: &Stop,
    mut work: impl FnMut(&Position) -> Result<(), E>,
) -> Result<(), E> {
    let Some(rows) = plan.cube_rows else {
        return work(&job.position);
    };
    // Loading a formula costs as much as solving it, so a sparse cube keeps more rows.
    let most_squares = rows * rows * 13 / 16;
    let is_small =
        |cube: &Position| cube.open_rows() <= rows || cube.open_square_count() <= most_squares;
    split(once(Ok(job.clone())), Cut::Tightest, is_small, stop)
        .try_for_each(|cube| work(&cube?.position))
}
