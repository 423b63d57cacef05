//! What `merge --json` prints.

use queensat::internal::MergeSummary;
use queensat::journal::{Conflict, Merged, Sum};

use crate::cli::io::json::{Array, Object, object};

/// The result if merging was stopped, or no journal says what it counts.
pub fn of_nothing() -> Object {
    object! {
        n: None::<usize>,
        count: None::<u128>,
        complete: false,
        ok: false,
    }
}

/// The result for journals that have been added up, whether or not they give a total.
pub fn of_sum(merged: &Merged, summary: &MergeSummary) -> Object {
    let units = object! {
        all: merged.units,
        found: merged.units_found,
        recounted: merged.units_recounted,
    };
    let json = object! {
        n: merged.problem.n(),
        count: summary.total,
        complete: summary.total.is_some(),
        ok: matches!(merged.sum, Sum::Total(_)),
        unique: merged.unique,
        published: summary.published,
        units: units,
    };

    match &merged.sum {
        Sum::Missing { shards, parts } => {
            let shards = shards.iter().map(|shard| format!("{shard}/{parts}"));
            json.with("missing_shards", Array(shards))
        }
        Sum::Conflicts(conflicts) => {
            json.with("conflicts", Array(conflicts.iter().map(of_conflict)))
        }
        _ => json,
    }
}

fn of_conflict(conflict: &Conflict) -> Object {
    let claims = conflict.claims.each_ref().map(|(path, value)| {
        object! { journal: path.display().to_string(), value: value }
    });
    object! { unit: conflict.unit, claims: claims }
}
