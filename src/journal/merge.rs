//! The total of a count that was done in shards.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use super::format::{Header, Reader};
use super::{Cause, JournalError};
use crate::board::{Position, Problem, Symmetries};
use crate::engine::{Stop, Stopped};
use crate::search::units::Units;
use crate::search::{Shard, count};

/// What a set of journals comes to.
#[derive(Debug)]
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
pub enum Sum {
    /// Every unit is there, and all recounts agree.
    Total(u128),
    /// Units are missing from these `shards`, numbered from 1, of `parts`.
    #[allow(missing_docs)]
    Missing { shards: Vec<u64>, parts: u64 },
    /// Recounts disagree.
    Conflicts(Vec<Conflict>),
}

/// Two different counts of one unit.
#[derive(Debug, PartialEq, Eq)]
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

/// Adds up the journals at `paths`. Returns `None` if it is stopped, or if no journal has got as
/// far as saying what it counts.
pub fn merge(paths: &[PathBuf], stop: &Stop) -> Result<Option<Merged>, JournalError> {
    let mut first: Option<Header> = None;
    let mut entries = Vec::new();
    let mut conflicts = Vec::new();
    let mut parts = 1;
    for (source, path) in (0..).zip(paths) {
        let in_file = |cause: Cause| cause.in_file(path);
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
                return Err(in_file(Cause::Foreign {
                    found: whole.describe(),
                    expected: first.describe(),
                }));
            }
            None => {
                let Some(units) = checked_units(&whole, path, stop)? else {
                    return Ok(None);
                };
                (entries, first) = (vec![Entry::default(); units], Some(whole));
            }
        }
        parts = parts.max(header.shard.parts());
        while let Some((unit, value)) = reader.record(&header).map_err(in_file)? {
            if stop.is_stopped() {
                return Ok(None);
            }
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
    let missing = missing.fold(BTreeSet::new(), |mut shards, shard| {
        shards.insert(shard);
        shards
    });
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
        Sum::Total(count::total(
            entries.iter().map(|entry| entry.value).sum(),
            symmetries.into(),
        )?)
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
fn checked_units(header: &Header, path: &Path, stop: &Stop) -> Result<Option<usize>, JournalError> {
    header
        .problem
        .admit_open_rows(crate::limits::SEARCHED_ROWS)?;
    let divide =
        |start| Units::new(start, Symmetries::of(&header.problem), stop).map(|units| units.len());
    match Position::of(&header.problem).map_or(Ok(0), divide) {
        Ok(units) if units == header.units => Ok(Some(units as usize)),
        Ok(_) => Err(Cause::Damaged {
            line: 2,
            what: "its number of units is not the problem's",
        }
        .in_file(path)),
        Err(Stopped) => Ok(None),
    }
}
