//! The rules of `queensat merge`: what a [`Merged`] means. The binary reaches them through
//! `internal`.

use super::merged::{Merged, Sum};
use crate::board::published;

/// The facts about a [`Merged`] that a report on it needs.
#[derive(Clone, Copy, Debug)]
pub struct MergeSummary {
    /// The total, if every unit is there and no records disagree. It may still differ from the
    /// published count.
    pub total: Option<u128>,
    /// Whether some count must be wrong: two records disagree, or the total differs from the
    /// published count. Missing units make a sum incomplete, but not wrong.
    pub is_wrong: bool,
    /// The number of units that are in no journal.
    pub units_missing: u64,
    /// The published count, if the problem has one.
    pub published: Option<u128>,
    /// Where counts of this kind are published, such as `OEIS A000170`.
    pub publication: &'static str,
}

impl MergeSummary {
    /// The summary of `merged`.
    pub fn of(merged: &Merged) -> Self {
        let total = match merged.sum {
            Sum::Total(total) | Sum::Unpublished(total) => Some(total),
            Sum::Missing { .. } | Sum::Conflicts(_) => None,
        };
        MergeSummary {
            total,
            is_wrong: matches!(merged.sum, Sum::Conflicts(_) | Sum::Unpublished(_)),
            units_missing: merged.units - merged.units_found,
            published: merged.problem.published_count(merged.unique),
            publication: published::source(merged.unique),
        }
    }
}
