//! Makes the jobs that a plan asks for, and cuts a job into the cubes that its engine gets.
//!
//! There can be millions of jobs, so each is made only when a thread is ready for it.

use std::iter::{empty, once};

use itertools::Itertools;

use super::cross::Roots;
use super::cube::{Cube, Cut};
use super::plan::{Plan, Source};
use super::split::{has_open_rows_up_to, split, split_viable};
use super::units::Units;
use crate::board::Position;
use crate::engine::{Stop, Stopped};
use crate::thresholds::CUBE_ROWS;

/// Items that are made on demand, by whichever thread asks. Making one can be stopped.
type Lazy<'a, T> = Box<dyn Iterator<Item = Result<T, Stopped>> + Send + 'a>;

/// The jobs of one run of a search.
pub struct Jobs<'a> {
    plan: &'a Plan<'a>,
    stop: &'a Stop,
    supply: Supply,
}

/// The cubes that the plan's [`Source`] gives. Whatever the source, they are called units here.
enum Supply {
    /// The pre-placed queens already rule out every solution.
    Nothing,
    Whole(Cube),
    Roots(Roots),
    Units(Units),
}

impl Supply {
    fn new(plan: &Plan, stop: &Stop) -> Result<Self, Stopped> {
        let Some(start) = plan.start.clone() else {
            return Ok(Supply::Nothing);
        };

        let symmetries = plan.symmetries;
        Ok(match plan.division.source {
            Source::Whole => Supply::Whole(Cube::whole(start, symmetries)),
            Source::Roots(rows) => Supply::Roots(Roots::new(start, symmetries, rows)),
            Source::Units => Supply::Units(Units::new(start, symmetries, stop)?),
            Source::Cubes(wanted) => {
                let roots = Roots::new(start, symmetries, CUBE_ROWS);
                Supply::Units(Units::at_least(wanted, roots, stop)?)
            }
        })
    }
}

impl<'a> Jobs<'a> {
    /// Divides the problem as `plan` says. That takes a while for a large problem, so `stop` can end it.
    pub fn new(plan: &'a Plan, stop: &'a Stop) -> Result<Self, Stopped> {
        let supply = Supply::new(plan, stop)?;
        Ok(Jobs { plan, stop, supply })
    }

    /// The number of units, in all shards together.
    pub fn unit_count(&self) -> u64 {
        match &self.supply {
            Supply::Nothing => 0,
            Supply::Whole(_) => 1,
            Supply::Roots(roots) => roots.len() as u64,
            Supply::Units(units) => units.len(),
        }
    }

    /// The units of the plan's shard whose numbers are `wanted`, each with its number.
    ///
    /// Only work units are ever left out. A list or a count has the whole board or the roots as its
    /// source only if no shard or journal needs to skip anything.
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

    /// All units of the plan's shard, without their numbers.
    pub fn cubes(&self) -> impl Iterator<Item = Result<Cube, Stopped>> + Send + '_ {
        self.numbered(|_| true).map_ok(|(_number, cube)| cube)
    }

    /// The jobs of a list: the units of the plan's shard, cut down to [`Plan::job_rows`].
    pub fn for_listing(&self) -> Lazy<'_, Cube> {
        let cubes = self.cubes();
        let rows = self.plan.job_rows;

        match self.plan.division.cut {
            None => Box::new(cubes),
            Some(Cut::ViableTopRow) => {
                let kernel = self.plan.solver.kernel;
                Box::new(split_viable(cubes, rows, kernel, self.stop))
            }
            Some(cut) => Box::new(split(cubes, cut, has_open_rows_up_to(rows), self.stop)),
        }
    }
}

/// Cuts `job` into cubes of the size that suits the plan's engine, and runs `work` on each.
pub fn for_each_cube<E: From<Stopped>>(
    plan: &Plan,
    job: &Cube,
    stop: &Stop,
    mut work: impl FnMut(&Position) -> Result<(), E>,
) -> Result<(), E> {
    let Some(rows) = plan.cube_rows else {
        return work(&job.position);
    };

    let cubes = split(
        once(Ok(job.clone())),
        Cut::Tightest,
        |position| is_small_enough_for_sat(position, rows),
        stop,
    );
    for cube in cubes {
        work(&cube?.position)?;
    }
    Ok(())
}

/// Whether `position` has at most `rows` open rows, or is *sparse*: it has more rows, but few open
/// squares. Loading a formula costs as much as solving it, so splitting a sparse cube does not pay.
fn is_small_enough_for_sat(position: &Position, rows: usize) -> bool {
    // A sparse cube has clearly fewer open squares than an empty board with `rows` rows.
    let most_sparse_squares = rows * rows * 13 / 16;
    position.open_rows() <= rows || position.open_square_count() <= most_sparse_squares
}
