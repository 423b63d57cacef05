//! The table in which [`merge`](super::merge()) collects the records of all journals, and from
//! which it works out their total.

use std::collections::BTreeSet;
use std::path::PathBuf;

use itertools::Itertools;

use super::header::Header;
use super::line::Record;
use super::merged::{Conflict, Merged, Sum};
use crate::Error;
use crate::board::Symmetries;
use crate::search::{Shard, count};

/// All that the journals have said so far about each unit of one count.
pub struct Ledger<'a> {
    /// What is counted. Its shard is [`Shard::WHOLE`].
    header: Header,
    /// The paths of the journals. An entry refers to a journal by its index here.
    paths: &'a [PathBuf],
    /// One entry for each unit.
    entries: Vec<Entry>,
    conflicts: Vec<Conflict>,
    /// The largest number of shards that a journal divides the count into.
    parts: u64,
}

/// What is known about one unit. It is packed, because there may be a hundred million units.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
struct Entry {
    /// The value in the first record of the unit.
    value: u128,
    /// The index of the journal that has that record.
    journal: u32,
    /// How many records of the unit have been read.
    records: u32,
}

impl<'a> Ledger<'a> {
    /// An empty ledger for the count that `header` describes. The caller must have checked the
    /// number of units in `header`, because memory is allocated for each unit.
    pub fn new(header: &Header, paths: &'a [PathBuf]) -> Self {
        Ledger {
            header: header.without_shard(),
            paths,
            entries: vec![Entry::default(); header.units as usize],
            conflicts: Vec::new(),
            parts: 1,
        }
    }

    /// What is counted, without a shard.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// Takes note of a journal's `shard`. Missing units are reported as shards of the finest
    /// division, so that as little work as possible is done again.
    pub fn note_shard(&mut self, shard: Shard) {
        self.parts = self.parts.max(shard.parts());
    }

    /// Enters a `record`. `journal` is the index in `paths` of the file that it comes from.
    pub fn add(&mut self, record: Record, journal: u32) {
        let entry = &mut self.entries[record.unit as usize];
        // A field of a packed struct must be copied before it can be compared.
        let first_value = entry.value;

        if entry.records == 0 {
            entry.value = record.value;
            entry.journal = journal;
        } else if first_value != record.value {
            let first_path = self.paths[entry.journal as usize].clone();
            let path = self.paths[journal as usize].clone();
            self.conflicts.push(Conflict {
                unit: record.unit,
                claims: [(first_path, first_value), (path, record.value)],
            });
        }
        entry.records = entry.records.saturating_add(1);
    }

    /// The result, once the records of all journals have been entered.
    pub fn finish(self) -> Result<Merged, Error> {
        let units_found = self.units_with_records(1);
        let units_recounted = self.units_with_records(2);

        let sum = if !self.conflicts.is_empty() {
            Sum::Conflicts(self.conflicts)
        } else if units_found < self.header.units {
            Sum::Missing {
                shards: self.missing_shards(),
                parts: self.parts,
            }
        } else {
            self.total()?
        };

        Ok(Merged {
            problem: self.header.problem,
            unique: self.header.unique,
            units: self.header.units,
            units_found,
            units_recounted,
            sum,
        })
    }

    /// The number of units that have at least `least` records.
    fn units_with_records(&self, least: u32) -> u64 {
        let units = self.entries.iter().filter(|entry| entry.records >= least);
        units.count() as u64
    }

    /// The shards that have a unit without a record, in ascending order and numbered from 1.
    fn missing_shards(&self) -> Vec<u64> {
        // The set would remove duplicates too, but only after `collect` has stored a number for
        // every missing unit. Calling `unique()` first saves that memory.
        let shards: BTreeSet<u64> = (0..)
            .zip(&self.entries)
            .filter(|(_, entry)| entry.records == 0)
            .map(|(unit, _)| unit % self.parts + 1)
            .unique()
            .collect();
        shards.into_iter().collect()
    }

    /// Adds up all units, and compares the total with the published count if there is one.
    fn total(&self) -> Result<Sum, Error> {
        let problem = &self.header.problem;
        let unique = self.header.unique;

        // By Burnside's lemma, the number of classes is the sum divided by the number of symmetries.
        let symmetries = if unique {
            Symmetries::of(problem).len()
        } else {
            1
        };
        let sum = self.entries.iter().map(|entry| entry.value).sum();
        let total = count::total(sum, symmetries.into())?;

        match problem.published_count(unique) {
            Some(published) if published != total => Ok(Sum::Unpublished(total)),
            _ => Ok(Sum::Total(total)),
        }
    }
}
