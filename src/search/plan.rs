//! Choosing how a problem is cut into jobs for listing, and a job into cubes for its engine.
//!
//! Nothing here depends on the number of threads, so neither does the order of the solutions.

use std::iter::once;

use super::cross::Roots;
use super::cube::{Cube, Cut, at_most, split};
use super::units::Units;
use super::{Settings, Shard};
use crate::board::{Position, Symmetries};
use crate::engine::{Halt, Solver, Stop};
use crate::thresholds::{CUBE_ROWS, JOB_ROWS, LISTABLE_ROWS};

/// Where the jobs come from.
pub enum Plan {
    /// One job, and one engine run.
    Whole(Cube),
    /// Jobs from the top rows, whose solutions follow each other in order.
    InOrder(Cube),
    /// Jobs from the roots, which use the symmetry.
    Symmetric(Roots),
    /// Jobs from the work units: for shards, and for tight boards, which cannot be cut down to a
    /// few open rows without doing the whole search.
    Units(Units),
}

impl Plan {
    /// The plan for `settings`. It lists in order only if [`Plan::can_stream_in_order`].
    pub fn new(start: Position, symmetries: Symmetries, settings: &Settings, stop: &Stop) -> Result<Self, Halt> {
        Ok(if !settings.split {
            Plan::Whole(Cube::whole(start, symmetries))
        } else if settings.sorted {
            Plan::InOrder(Cube::whole(start, symmetries))
        } else if settings.shard != Shard::WHOLE || start.is_tight() {
            Plan::Units(Units::new(start, symmetries, stop)?)
        } else if start.open_rows() > LISTABLE_ROWS || start.open_rows() <= CUBE_ROWS {
            Plan::Whole(Cube::whole(start, symmetries))
        } else {
            Plan::Symmetric(Roots::new(start, symmetries, CUBE_ROWS))
        })
    }

    /// Whether solutions can be had in order without gathering them all first.
    pub fn can_stream_in_order(start: &Position, settings: &Settings) -> bool {
        settings.split && settings.shard == Shard::WHOLE && !start.is_tight()
    }

    /// The jobs, lazily.
    pub fn jobs<'a>(
        &'a self,
        start: &Position,
        settings: &Settings,
        stop: &'a Stop,
    ) -> Box<dyn Iterator<Item = Result<Cube, Halt>> + Send + 'a> {
        // Small boards get smaller jobs, so that there are enough for all threads.
        let rows = start.open_rows().saturating_sub(3).clamp(CUBE_ROWS, JOB_ROWS);
        match self {
            Plan::Whole(cube) => Box::new(once(Ok(cube.clone()))),
            Plan::InOrder(cube) => Box::new(split(once(Ok(cube.clone())), Cut::TopRow, at_most(rows), stop)),
            Plan::Symmetric(roots) => Box::new(split(roots.iter().map(Ok), Cut::Tightest, at_most(rows), stop)),
            Plan::Units(units) => {
                let cubes = units.of(settings.shard, |_| true, stop).map(|unit| unit.map(|(_, cube)| cube));
                Box::new(split(
                    cubes,
                    Cut::Tightest,
                    at_most(if can_be_cut_small(start) { rows } else { usize::MAX }),
                    stop,
                ))
            }
        }
    }
}

/// Whether cutting the problem down to a few open rows still leaves the engine the real search.
pub fn can_be_cut_small(start: &Position) -> bool {
    !start.is_tight() && start.open_rows() <= LISTABLE_ROWS
}

/// Runs `work` on each of the cubes that `solver` likes `job` to be cut into.
pub fn for_each_cube(
    solver: &mut dyn Solver,
    job: &Cube,
    cube_rows: Option<usize>,
    stop: &Stop,
    mut work: impl FnMut(&mut dyn Solver, &Position) -> Result<(), Halt>,
) -> Result<(), Halt> {
    match cube_rows.filter(|_| solver.likes_small_cubes()) {
        None => work(solver, &job.position),
        Some(rows) => {
            // Loading a formula costs as much as solving it, so a sparse cube keeps more rows.
            let most_squares = rows * rows * 13 / 16;
            let is_small = |cube: &Position| cube.open_rows() <= rows || cube.open_square_count() <= most_squares;
            split(once(Ok(job.clone())), Cut::Tightest, is_small, stop)
                .try_for_each(|cube| work(solver, &cube?.position))
        }
    }
}

/// The open rows to cut the jobs of a problem down to, for an engine that likes small cubes.
pub fn cube_rows(start: &Position, settings: &Settings) -> Option<usize> {
    (settings.split && can_be_cut_small(start)).then_some(CUBE_ROWS)
}
