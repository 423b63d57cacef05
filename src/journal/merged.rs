//! The result of [`merge`](super::merge()): the total of some journals, or why there is none.

use std::path::PathBuf;

use crate::board::Problem;

/// The result of adding up a set of journals.
#[derive(Debug)]
#[non_exhaustive]
pub struct Merged {
    /// The problem that the journals count.
    pub problem: Problem,
    /// Whether the journals count classes of solutions.
    pub unique: bool,
    /// The number of units of the whole problem.
    pub units: u64,
    /// The number of units that are in at least one journal.
    pub units_found: u64,
    /// The number of units that are recorded more than once.
    pub units_recounted: u64,
    /// The total, or why there is none.
    pub sum: Sum,
}

/// The total of a set of journals, or why there is none.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sum {
    /// Every unit is there, and all records of the same unit agree. If the problem has a published
    /// count, the total equals it.
    Total(u128),
    /// Every unit is there, but this total differs from the published count.
    Unpublished(u128),
    /// Some units are in no journal.
    Missing {
        /// The shards that the missing units belong to, in ascending order and numbered from 1.
        shards: Vec<u64>,
        /// The number of shards. If the journals differ in this, it is the largest.
        parts: u64,
    },
    /// Some units are recorded with different values.
    Conflicts(Vec<Conflict>),
}

/// Two different counts of one unit.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The unit's number.
    pub unit: u64,
    /// The two journals, each with the value that it has for the unit.
    pub claims: [(PathBuf, u128); 2],
}
