//! Work units: a numbered division of a problem that depends on nothing but the problem.
//!
//! Journals record units and shards divide them, so the division is part of the journal format
//! (`docs/journal.md`) and must never change. What happens inside a unit is free.

use std::iter::once;

use itertools::Either;

use super::Shard;
use super::cross::Roots;
use super::cube::{Cube, Cut, at_most, split};
use crate::board::{Position, Square, Symmetries};
use crate::engine::{Stop, Stopped};
use crate::thresholds::CUBE_ROWS;

pub struct Units {
    roots: Roots,
    /// No unit has more open rows than this.
    rows: usize,
    len: u64,
}

impl Units {
    /// The units of the journal format.
    pub fn new(start: Position, symmetries: Symmetries, stop: &Stop) -> Result<Self, Stopped> {
        // The work grows about eightfold with each size, and symmetry divides it.
        let size = start.effective_size().clamp(20, 25);
        let wanted = match start.n() {
            ..=32 => ((256 << (3 * (size - 20))) * 8 / u64::from(symmetries.len())).min(1 << 23),
            _ => 256,
        };
        Self::at_least(wanted, Roots::new(start, symmetries, CUBE_ROWS), stop)
    }

    /// The coarsest division of `roots` into at least `wanted` units, or else the finest that
    /// leaves [`CUBE_ROWS`] open rows.
    pub fn at_least(wanted: u64, roots: Roots, stop: &Stop) -> Result<Self, Stopped> {
        let mut units = Units {
            rows: roots.open_rows(),
            roots,
            len: 0,
        };
        loop {
            let len = units
                .families(stop)
                .try_fold(0, |len, family| Ok(len + family?.len() as u64))?;
            units.len = len;
            if units.len >= wanted || units.len == 0 || units.rows <= CUBE_ROWS {
                return Ok(units);
            }
            units.rows -= 1;
        }
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    /// The units of `shard` that are `wanted`, each with its number.
    pub fn of<'a>(
        &'a self,
        shard: Shard,
        wanted: impl Fn(u64) -> bool + Copy + 'a,
        stop: &'a Stop,
    ) -> impl Iterator<Item = Result<(u64, Cube), Stopped>> + 'a {
        let share = 1.0 / shard.size(self.len) as f64;
        let mut next_number = 0;
        self.families(stop).flat_map(move |family| match family {
            Err(halt) => Either::Left(once(Err(halt))),
            Ok(family) => {
                let first = next_number;
                next_number += family.len() as u64;
                let numbers = (first..next_number)
                    .filter(move |&number| shard.holds(number) && wanted(number));
                let unit = move |number| {
                    Ok((
                        number,
                        Cube {
                            share,
                            ..family.member((number - first) as usize)
                        },
                    ))
                };
                Either::Right(numbers.map(unit))
            }
        })
    }

    /// The units by the cube that they come from, so that they can be counted and skipped
    /// without being made.
    fn families<'a>(
        &'a self,
        stop: &'a Stop,
    ) -> impl Iterator<Item = Result<Siblings, Stopped>> + 'a {
        split(
            self.roots.iter().map(Ok),
            Cut::Tightest,
            at_most(self.rows + 1),
            stop,
        )
        .map(|parent| {
            let parent = parent?;
            let choices =
                (parent.position.open_rows() > self.rows).then(|| parent.choices(Cut::Tightest));
            Ok(Siblings { parent, choices })
        })
    }
}

struct Siblings {
    parent: Cube,
    /// `None` if the parent is small enough to be a unit itself.
    choices: Option<Vec<Square>>,
}

impl Siblings {
    fn len(&self) -> usize {
        self.choices.as_ref().map_or(1, Vec::len)
    }

    fn member(&self, index: usize) -> Cube {
        match &self.choices {
            Some(choices) => self.parent.piece(choices[index], choices.len()),
            None => self.parent.clone(),
        }
    }
}
