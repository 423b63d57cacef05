//! `queensat merge`

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use itertools::Itertools;
use queensat::journal::{self, Conflict, Merged, Sum};

use crate::args::ReportOptions;
use crate::conclusion::Conclusion;
use crate::io::console::Console;
use crate::io::json::object;
use crate::io::json::{Array, Object};
use crate::run::{Run, none_if_stopped};
use queensat::internal::counted;

/// Conflicts named on standard error; the JSON has them all.
const CONFLICTS_SHOWN: usize = 20;

const AFTER_HELP: &str = "\
Prints the total only if every unit of work is there; otherwise it lists the shards to run again and \
exits with 3. Two different counts of one unit, or a total that is not the published one, exit with 1.

Examples:
  queensat count 13 --shard 1/2 --journal 13-1.journal
  queensat count 13 --shard 2/2 --journal 13-2.journal
  queensat merge 13-1.journal 13-2.journal";

/// Add up the journals of a sharded count
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub struct Merge {
    /// Journals, or folders whose *.journal files are meant
    #[arg(required = true, value_name = "JOURNAL")]
    journals: Vec<PathBuf>,

    #[command(flatten)]
    report: ReportOptions,
}

impl Merge {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        let paths = self.paths()?;
        paths.iter().for_each(|path| run.protect(path));
        let mut output = self.report.open(run)?;
        let merged = none_if_stopped(journal::merge(&paths, &run.control()))?.flatten();
        let total = match &merged {
            Some(merged) => total(merged, &run.console),
            None if run.stop().is_stopped() => Err("the sum is partial".into()),
            None => Err("no total: no journal here has begun its count, so run every shard".into()),
        };
        if self.report.json {
            output.write_json(&to_json(merged.as_ref()))?;
        } else if let Ok(total) = total {
            writeln!(output, "{total}")?;
        }
        let is_wrong = merged
            .is_some_and(|merged| matches!(merged.sum, Sum::Conflicts(_) | Sum::Unpublished(_)));
        Ok(match total {
            Ok(_) => Conclusion::complete(output),
            Err(why) => {
                Conclusion::partial(self.report.json.then_some(output), why).no_if(is_wrong)
            }
        })
    }

    fn paths(&self) -> Result<Vec<PathBuf>> {
        let mut paths = Vec::new();
        for path in &self.journals {
            if path.is_dir() {
                let entries = fs::read_dir(path).and_then(|entries| {
                    entries
                        .map_ok(|entry| entry.path())
                        .collect::<Result<Vec<_>, _>>()
                });
                let entries = entries.with_context(|| format!("cannot read {}", path.display()))?;
                paths.extend(
                    entries
                        .into_iter()
                        .filter(|path| path.extension().is_some_and(|end| end == "journal"))
                        .sorted(),
                );
            } else {
                paths.push(path.clone());
            }
        }
        Ok(paths)
    }
}

/// Says what the journals come to, and returns the total or why there is none.
fn total(merged: &Merged, console: &Console) -> Result<u128, String> {
    let Merged {
        units,
        units_found,
        units_recounted,
        ..
    } = merged;
    let source = if merged.unique {
        "OEIS A002562"
    } else {
        "OEIS A000170"
    };
    let published = merged.problem.published_count(merged.unique);
    Err(match &merged.sum {
        &Sum::Total(total) => {
            if *units_recounted > 0 {
                console.note(format_args!("{units_recounted} of {units} units were counted more than once, and the counts agree"));
            }
            published.inspect(|_| console.note(format_args!("the total agrees with {source}")));
            return Ok(total);
        }
        Sum::Unpublished(total) => format!(
            "the journals add up to {total}, but {source} has {}",
            published.unwrap_or(0)
        ),
        Sum::Conflicts(conflicts) => {
            for Conflict { unit, claims, .. } in conflicts.iter().take(CONFLICTS_SHOWN) {
                let [a, b] = claims
                    .each_ref()
                    .map(|(path, value)| format!("{value} in {}", path.display()));
                console.say(format_args!("unit {unit} is {a} but {b}"));
            }
            let conflicts = counted(conflicts.len() as u64, "conflict");
            format!("no total: {conflicts}; count those shards again in new journals")
        }
        Sum::Missing { shards, parts } => {
            console.say(format_args!(
                "no total: {} of {units} units are missing",
                units - units_found
            ));
            match parts {
                1 => "run the count again with the same journal".into(),
                _ => format!("run these shards of {parts} again: {}", ranges(shards)),
            }
        }
        _ => "no total".into(),
    })
}

/// `1-3,7`, as Slurm's `--array` takes it.
fn ranges(ascending: &[u64]) -> String {
    let range = |run: &[u64]| run[..1].iter().chain(run[1..].last()).join("-");
    ascending.chunk_by(|a, b| a + 1 == *b).map(range).join(",")
}

fn to_json(merged: Option<&Merged>) -> Object {
    let sum = merged.map(|merged| &merged.sum);
    let count = if let Some(Sum::Total(count) | Sum::Unpublished(count)) = sum {
        Some(count)
    } else {
        None
    };
    let n = merged.map(|merged| merged.problem.n());
    let verdict = object! { n: n, count: count, complete: count.is_some(), ok: matches!(sum, Some(Sum::Total(_))) };
    let Some(merged) = merged else { return verdict };
    let json = verdict.and(object! {
    unique: merged.unique,
    published: merged.problem.published_count(merged.unique),
    units: object! { all: merged.units, found: merged.units_found, recounted: merged.units_recounted },
});
    let claim = |(path, value): &(PathBuf, u128)| object! { journal: path.display().to_string(), value: value };
    let conflict = |conflict: &Conflict| object! { unit: conflict.unit, claims: conflict.claims.each_ref().map(claim) };
    match &merged.sum {
        Sum::Missing { shards, parts } => json.with(
            "missing_shards",
            Array(shards.iter().map(|shard| format!("{shard}/{parts}"))),
        ),
        Sum::Conflicts(conflicts) => json.with("conflicts", Array(conflicts.iter().map(conflict))),
        _ => json,
    }
}
