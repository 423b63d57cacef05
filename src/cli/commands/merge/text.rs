//! What `merge` says on standard error about the journals.

use itertools::Itertools;
use queensat::internal::{MergeSummary, counted};
use queensat::journal::{Conflict, Merged, Sum};

use crate::cli::io::console::Console;

/// The most conflicts that are named on standard error. The JSON has all of them.
const MOST_CONFLICTS_SHOWN: usize = 20;

/// Prints what confirms the total, or what is wrong with the journals or missing from them.
pub fn print_details(merged: &Merged, summary: &MergeSummary, console: &Console) {
    let units = counted(merged.units, "work unit");

    match &merged.sum {
        Sum::Total(_) => {
            let recounted = merged.units_recounted;
            if recounted > 0 {
                console.note(format_args!(
                    "the journals count {recounted} of {units} more than once, and those counts \
                     agree"
                ));
            }
            if summary.published.is_some() {
                let publication = summary.publication;
                console.note(format_args!("the total agrees with {publication}"));
            }
        }
        Sum::Conflicts(conflicts) => {
            for conflict in conflicts.iter().take(MOST_CONFLICTS_SHOWN) {
                console.say(describe_conflict(conflict));
            }
        }
        Sum::Missing { .. } => {
            let missing = summary.units_missing;
            console.say(format_args!(
                "no total: the journals are missing {missing} of {units}"
            ));
        }
        _ => {}
    }
}

/// The last message for a `sum` that is not a total. Where it can, it says what to do next.
pub fn why_no_total(sum: &Sum, summary: &MergeSummary) -> String {
    match sum {
        Sum::Unpublished(total) => format!(
            "no total: the journals add up to {total}, but the count published in {} is {}. Count \
             again in new journals, and merge the old and new ones to find the work units that \
             differ",
            summary.publication,
            summary.published.unwrap_or(0)
        ),
        Sum::Conflicts(conflicts) => {
            let units = counted(conflicts.len() as u64, "work unit");
            format!(
                "no total: the journals disagree about {units}. Count the affected shards again, \
                 in new journals"
            )
        }
        Sum::Missing { parts: 1, .. } => "run the count again with the same journal".into(),
        Sum::Missing { shards, parts } => {
            let noun = if shards.len() == 1 { "shard" } else { "shards" };
            format!(
                "run {noun} {} (out of {parts}), and then merge again",
                as_ranges(shards)
            )
        }
        _ => "no total".into(),
    }
}

fn describe_conflict(conflict: &Conflict) -> String {
    let [(first_path, first_value), (second_path, second_value)] = &conflict.claims;
    format!(
        "work unit {} has the count {first_value} in {}, but {second_value} in {}",
        conflict.unit,
        first_path.display(),
        second_path.display()
    )
}

/// Writes `[1, 2, 3, 7]` as `1-3,7`, which is the form that Slurm's `--array` takes.
fn as_ranges(ascending: &[u64]) -> String {
    ascending
        .chunk_by(|number, next| number + 1 == *next)
        .map(|consecutive| match consecutive {
            [first, .., last] => format!("{first}-{last}"),
            _ => consecutive[0].to_string(),
        })
        .join(",")
}
