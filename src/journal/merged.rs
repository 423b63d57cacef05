//! The result of [`merge`](super::merge()): the total of some journals, or why there is none.

use std::path::PathBuf;

use crate::board::Problem;

/// The result of adding up journals with [`merge`](super::merge()).
#[derive(Debug)]
#[non_exhaustive]
pub struct Merged {
    /// The problem whose solutions the journals count.
    pub problem: Problem,
    /// Whether the journals count symmetry classes instead of solutions. See
    /// [`Search::unique`](crate::Search::unique).
    pub unique: bool,
    /// The number of work units in the complete count, over all shards.
    pub units: u64,
    /// The number of work units that are recorded in at least one journal.
    pub units_found: u64,
    /// The number of work units that are recorded more than once.
    pub units_recounted: u64,
    /// The total, or the reason why there is none.
    pub sum: Sum,
}

/// The total of a set of journals, or the reason why there is none.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sum {
    /// The count is complete, and this is its total.
    ///
    /// Every work unit is recorded, and all records of the same work unit agree. If the problem has
    /// a [published count](crate::published_count), the total is equal to it.
    Total(u128),
    /// Every work unit is recorded, but this total differs from the problem's [published
    /// count](crate::published_count), so you should not trust it.
    Unpublished(u128),
    /// The count is not complete, because some work units are not recorded in any journal.
    Missing {
        /// The shards that still have missing work units, in ascending order. Shards are numbered
        /// from 1.
        shards: Vec<u64>,
        /// The number of shards into which the count was divided. If the journals use different
        /// numbers of shards, this is the largest of those numbers.
        parts: u64,
    },
    /// The journals contradict each other, because some work units are recorded with different
    /// values.
    Conflicts(Vec<Conflict>),
}

/// A work unit that is recorded twice, with different values.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The number of the work unit. Work units are numbered from 0.
    pub unit: u64,
    /// The two records, each as the path of its journal and the value that it gives for the work
    /// unit.
    pub claims: [(PathBuf, u128); 2],
}
