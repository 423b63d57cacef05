//! Work units: a numbered division of a problem that depends on nothing but the problem.
//!
//! Journals record units, and shards divide them among machines. So the division is part of the
//! journal format, which `docs/journal.md` defines, and must never change. How an engine searches
//! the inside of a unit may change freely.

use itertools::Itertools;

use super::cross::Roots;
use super::cube::{Cube, Cut};
use super::shard::Shard;
use super::split::{has_open_rows_up_to, split};
use crate::board::{Position, Square, Symmetries};
use crate::engine::{Stop, Stopped};
use crate::thresholds::CUBE_ROWS;

/// The number of units to aim for on a small board with all eight symmetries, and on any board
/// larger than [`LARGEST_SCALED_BOARD`].
const BASE_TARGET: u64 = 256;

/// The most units to aim for.
const LARGEST_TARGET: u64 = 1 << 23;

/// Up to this n, the number of units grows with the work.
const LARGEST_SCALED_BOARD: usize = 32;

/// The [effective size](Position::effective_size) above which the number of units begins to grow.
const GROWTH_BEGINS: usize = 20;

/// The effective size at which the number of units stops growing.
const GROWTH_ENDS: usize = 25;

/// A division of a problem into numbered cubes. The cubes are not stored, but made when needed.
pub struct Units {
    roots: Roots,
    /// No unit has more open rows than this. `docs/journal.md` calls it the depth R.
    rows: usize,
    len: u64,
}

impl Units {
    /// The units of the journal format.
    pub fn new(start: Position, symmetries: Symmetries, stop: &Stop) -> Result<Self, Stopped> {
        let wanted = target_count(&start, symmetries);
        Self::at_least(wanted, Roots::new(start, symmetries, CUBE_ROWS), stop)
    }

    /// The coarsest division of `roots` into at least `wanted` units. If that would leave fewer than
    /// [`CUBE_ROWS`] open rows, the splitting ends there, with fewer units.
    pub fn at_least(wanted: u64, roots: Roots, stop: &Stop) -> Result<Self, Stopped> {
        let mut units = Units {
            rows: roots.fewest_open_rows(),
            roots,
            len: 0,
        };

        loop {
            units.len = units.count(stop)?;
            let can_split_further = units.len > 0 && units.rows > CUBE_ROWS;
            if units.len >= wanted || !can_split_further {
                return Ok(units);
            }
            units.rows -= 1;
        }
    }

    /// The number of units, in all shards together.
    pub fn len(&self) -> u64 {
        self.len
    }

    /// Makes the units of `shard` whose numbers are `wanted`, each with its number.
    pub fn of<'a>(
        &'a self,
        shard: Shard,
        wanted: impl Fn(u64) -> bool + Copy + 'a,
        stop: &'a Stop,
    ) -> impl Iterator<Item = Result<(u64, Cube), Stopped>> + 'a {
        let share = 1.0 / shard.size(self.len) as f64;
        let mut next_number = 0;

        self.sibling_groups(stop)
            .map_ok(move |siblings| {
                let first = next_number;
                next_number += siblings.len() as u64;

                (first..next_number)
                    .filter(move |&number| shard.holds(number) && wanted(number))
                    .map(move |number| {
                        let mut unit = siblings.member((number - first) as usize);
                        unit.share = share;
                        (number, unit)
                    })
            })
            .flatten_ok()
    }

    /// Counts the units that the present value of `rows` gives.
    fn count(&self, stop: &Stop) -> Result<u64, Stopped> {
        let mut count = 0;
        for siblings in self.sibling_groups(stop) {
            count += siblings?.len() as u64;
        }
        Ok(count)
    }

    /// The units in order, grouped by the cube that they come from.
    fn sibling_groups<'a>(
        &'a self,
        stop: &'a Stop,
    ) -> impl Iterator<Item = Result<Siblings, Stopped>> + 'a {
        let roots = self.roots.iter().map(Ok);
        let is_parent = has_open_rows_up_to(self.rows + 1);
        split(roots, Cut::Tightest, is_parent, stop)
            .map_ok(|parent| Siblings::new(parent, self.rows))
    }
}

/// The number of units to aim for. `docs/journal.md` calls it the target T.
fn target_count(start: &Position, symmetries: Symmetries) -> u64 {
    if start.n() > LARGEST_SCALED_BOARD {
        return BASE_TARGET;
    }

    // The work grows about eightfold with each size, and symmetry divides it.
    let size = start.effective_size().clamp(GROWTH_BEGINS, GROWTH_ENDS);
    let growth = 8_u64.pow((size - GROWTH_BEGINS) as u32);
    let without_symmetry = BASE_TARGET * growth * u64::from(Symmetries::ALL.len());
    let target = without_symmetry / u64::from(symmetries.len());
    target.min(LARGEST_TARGET)
}

/// The units that have the same parent, which is a cube that needs at most one more split. They can be
/// counted and skipped without being made.
struct Siblings {
    parent: Cube,
    /// The square of the new queen in each unit, or `None` if the parent is small enough to be a
    /// unit itself.
    choices: Option<Vec<Square>>,
}

impl Siblings {
    /// The units with up to `unit_rows` open rows that come from `parent`, which has at most one more.
    fn new(parent: Cube, unit_rows: usize) -> Self {
        let choices = if parent.position.open_rows() > unit_rows {
            Some(parent.choices(Cut::Tightest))
        } else {
            None
        };
        Siblings { parent, choices }
    }

    fn len(&self) -> usize {
        self.choices.as_ref().map_or(1, Vec::len)
    }

    /// Makes the unit at `index`, counted from 0 among the siblings.
    fn member(&self, index: usize) -> Cube {
        match &self.choices {
            Some(choices) => self.parent.piece(choices[index], choices.len()),
            None => self.parent.clone(),
        }
    }
}
