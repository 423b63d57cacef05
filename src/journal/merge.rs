//! The total of a count that was done in shards.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::Defect;
use super::format::{Header, Reader};
use crate::board::{Position, Problem, Symmetries};
use crate::engine::Stop;
use crate::search::units::Units;
use crate::search::{Shard, count};
use crate::{Control, Error};

/// What a set of journals comes to.
#[derive(Debug)]
#[non_exhaustive]
pub struct Merged {
    /// The problem that they count.
    pub problem: Problem,
    /// Whether they count classes.
    pub unique: bool,
    /// The units of the whole problem.
    pub units: u64,
    /// The units that some journal has.
    pub units_found: u64,
    /// The units that more than one record has.
    pub units_recounted: u64,
    /// The total, or why there is none.
    pub sum: Sum,
}

/// The total, or why there is none.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sum {
    /// Every unit is there, and all recounts agree, as does any published count.
    Total(u128),
    /// Every unit is there, and they add up to this, which is not the published count.
    Unpublished(u128),
    /// Units are missing from these `shards`, numbered from 1, of `parts`.
    #[allow(missing_docs)]
    Missing { shards: Vec<u64>, parts: u64 },
    /// Recounts disagree.
    Conflicts(Vec<Conflict>),
}

/// Two different counts of one unit.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The unit's number.
    pub unit: u64,
    /// Each journal, and the value that it has.
    pub claims: [(PathBuf, u128); 2],
}

/// What is known of one unit. It is packed, because there may be a hundred million.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
struct Entry {
    value: u128,
    /// The journal that had it first.
    source: u32,
    records: u32,
}

/// Adds up the journals at `paths`, each once: a second name or a link is no recount. `None` if no
/// journal has got as far as saying what it counts. See the [module](super) for an example.
///
/// # Errors
///
/// [`Error::Journal`] if a file is damaged or for another count than the first; or if the call is stopped.
pub fn merge(paths: &[impl AsRef<Path>], control: &Control) -> Result<Option<Merged>, Error> {
    let control = control.start()?;
    let stop = &control.stop;
    let paths = paths.iter().map(|path| path.as_ref().to_owned());
    let paths = paths
        .unique_by(|path| file_id::get_file_id(path).map_err(|_| path.clone()))
        .collect_vec();
    let mut first: Option<Header> = None;
    let mut entries = Vec::new();
    let mut conflicts = Vec::new();
    let mut parts = 1;
    for (source, path) in (0..).zip(&paths) {
        let in_file = |cause: Defect| cause.in_file(path);
        let mut reader = Reader::new(BufReader::new(
            File::open(path).map_err(|error| in_file(error.into()))?,
        ));
        let Some(header) = reader.header().map_err(in_file)? else {
            continue;
        };
        let whole = Header {
            shard: Shard::WHOLE,
            ..header.clone()
        };
        match &first {
            Some(first) if *first == whole => {}
            Some(first) => {
                return Err(in_file(Defect::Foreign {
                    found: whole.describe(),
                    expected: first.describe(),
                }));
            }
            None => {
                let units = checked_units(&whole, path, stop)?;
                (entries, first) = (vec![Entry::default(); units], Some(whole));
            }
        }
        parts = parts.max(header.shard.parts());
        while let Some((unit, value)) = reader.record(&header).map_err(in_file)? {
            stop.check()?;
            let entry = &mut entries[unit as usize];
            if entry.records == 0 {
                *entry = Entry {
                    value,
                    source,
                    records: 0,
                };
            } else if { entry.value } != value {
                let claims = [
                    (paths[entry.source as usize].clone(), entry.value),
                    (path.clone(), value),
                ];
                conflicts.push(Conflict { unit, claims });
            }
            entry.records = entry.records.saturating_add(1);
        }
    }
    let Some(Header {
        problem,
        unique,
        units,
        ..
    }) = first
    else {
        return Ok(None);
    };

    let missing = (0..)
        .zip(&entries)
        .filter(|(_, entry)| entry.records == 0)
        .map(|(unit, _)| unit % parts + 1);
    let missing: BTreeSet<_> = missing.unique().collect();
    let sum = if !conflicts.is_empty() {
        Sum::Conflicts(conflicts)
    } else if !missing.is_empty() {
        Sum::Missing {
            shards: Vec::from_iter(missing),
            parts,
        }
    } else {
        let symmetries = if unique {
            Symmetries::of(&problem).len()
        } else {
            1
        };
        let total = count::total(
            entries.iter().map(|entry| entry.value).sum(),
            symmetries.into(),
        )?;
        let is_expected = problem
            .published_count(unique)
            .is_none_or(|count| count == total);
        if is_expected {
            Sum::Total(total)
        } else {
            Sum::Unpublished(total)
        }
    };
    let with_records = |least| {
        entries
            .iter()
            .filter(|entry| entry.records >= least)
            .count() as u64
    };
    Ok(Some(Merged {
        problem,
        unique,
        units,
        units_found: with_records(1),
        units_recounted: with_records(2),
        sum,
    }))
}

/// The number of units, worked out afresh: "every unit is there" must not rest on the file's word.
fn checked_units(header: &Header, path: &Path, stop: &Stop) -> Result<usize, Error> {
    header
        .problem
        .admit_open_rows(crate::limits::SEARCHED_ROWS)?;
    let divide =
        |start| Units::new(start, Symmetries::of(&header.problem), stop).map(|units| units.len());
    if Position::of(&header.problem).map_or(Ok(0), divide)? == header.units {
        return Ok(header.units as usize);
    }
    let what = "its number of units is not the problem's";
    Err(Defect::Damaged { line: 2, what }.in_file(path))
}
