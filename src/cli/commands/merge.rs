//! `queensat merge`

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use itertools::Itertools;
use queensat::internal::journal::{self, Conflict, Merged, Sum};
use queensat::internal::published;
use serde::Serialize;

use crate::console::{Console, counted};
use crate::options::ReportOptions;
use crate::place::Identity;
use crate::run::{Ending, Run};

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
    pub fn run(&self, run: &Run) -> Result<Ending> {
        let paths = self.paths()?;
        paths.iter().for_each(|path| run.protect(path));
        let mut output = self.report.open(run)?;
        let merged = journal::merge(&paths, run.stop())?;
        let total = match &merged {
            Some(merged) => judge(merged, &run.console),
            None if run.stop().is_stopped() => {
                Err(NoTotal::Unfinished("the sum is partial".into()))
            }
            None => Err(NoTotal::Unfinished(
                "no total: no journal here has begun its count, so run every shard".into(),
            )),
        };
        if self.report.json {
            output.write_json(&to_json(merged.as_ref(), total.is_ok()))?;
        } else if let Ok(total) = total {
            writeln!(output, "{total}")?;
        }
        let output = (self.report.json || total.is_ok()).then_some(output);
        Ok(match total {
            Ok(_) => Ending::whole(output),
            Err(NoTotal::Unfinished(why)) => Ending::partial(output, why),
            Err(NoTotal::Wrong(why)) => Ending::partial(output, why).no_if(true),
        })
    }

    /// Each journal once: a second name or a link is no recount.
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
        Ok(paths
            .into_iter()
            .unique_by(|path| Identity::of(path).ok_or_else(|| path.clone()))
            .collect())
    }
}

/// Why the journals give no total, in words.
enum NoTotal {
    Unfinished(String),
    Wrong(String),
}

/// Says what the journals come to, and returns the total if it can be trusted.
fn judge(merged: &Merged, console: &Console) -> Result<u128, NoTotal> {
    let Merged {
        problem,
        unique,
        units,
        units_found,
        units_recounted,
        sum,
    } = merged;
    match sum {
        Sum::Conflicts(conflicts) => {
            for Conflict {
                unit,
                claims: [(a, in_a), (b, in_b)],
            } in conflicts.iter().take(CONFLICTS_SHOWN)
            {
                console.say(format_args!(
                    "unit {unit} is {in_a} in {} but {in_b} in {}",
                    a.display(),
                    b.display()
                ));
            }
            let conflicts = counted(conflicts.len() as u64, "conflict");
            Err(NoTotal::Wrong(format!(
                "no total: {conflicts}; count those shards again in new journals"
            )))
        }
        Sum::Missing { shards, parts } => {
            console.say(format_args!(
                "no total: {} of {units} units are missing",
                units - units_found
            ));
            Err(NoTotal::Unfinished(match parts {
                1 => "run the count again with the same journal".into(),
                _ => format!("run these shards of {parts} again: {}", ranges(shards)),
            }))
        }
        Sum::Total(total) => {
            if *units_recounted > 0 {
                console.note(format_args!(
                    "{units_recounted} of {units} units were counted more than once, and the counts agree"
                ));
            }
            match published::count(problem, *unique) {
                Some(expected) if expected != *total => {
                    let source = published::source(*unique);
                    return Err(NoTotal::Wrong(format!(
                        "the journals add up to {total}, but {source} has {expected}"
                    )));
                }
                Some(_) => console.note(format_args!(
                    "the total agrees with {}",
                    published::source(*unique)
                )),
                None => {}
            }
            Ok(*total)
        }
    }
}

/// `1-3,7`, as Slurm's `--array` takes it.
fn ranges(ascending: &[u64]) -> String {
    let range = |run: &[u64]| run[..1].iter().chain(run[1..].last()).join("-");
    ascending.chunk_by(|a, b| a + 1 == *b).map(range).join(",")
}

#[derive(Serialize)]
struct MergeJson {
    n: Option<usize>,
    count: Option<u128>,
    complete: bool,
    ok: bool,
    #[serde(flatten)]
    details: Option<DetailsJson>,
}

#[derive(Serialize)]
struct DetailsJson {
    unique: bool,
    published: Option<u128>,
    units: UnitsJson,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    missing_shards: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    conflicts: Vec<ConflictJson>,
}

#[derive(Serialize)]
struct UnitsJson {
    all: u64,
    found: u64,
    recounted: u64,
}

#[derive(Serialize)]
struct ConflictJson {
    unit: u64,
    claims: [ClaimJson; 2],
}

#[derive(Serialize)]
struct ClaimJson {
    journal: String,
    value: u128,
}

impl From<&Conflict> for ConflictJson {
    fn from(conflict: &Conflict) -> Self {
        let claim = |(path, value): &(PathBuf, u128)| ClaimJson {
            journal: path.display().to_string(),
            value: *value,
        };
        ConflictJson {
            unit: conflict.unit,
            claims: conflict.claims.each_ref().map(claim),
        }
    }
}

fn to_json(merged: Option<&Merged>, ok: bool) -> MergeJson {
    let Some(merged) = merged else {
        return MergeJson {
            n: None,
            count: None,
            complete: false,
            ok,
            details: None,
        };
    };
    let mut count = None;
    let mut details = DetailsJson {
        unique: merged.unique,
        published: published::count(&merged.problem, merged.unique),
        units: UnitsJson {
            all: merged.units,
            found: merged.units_found,
            recounted: merged.units_recounted,
        },
        missing_shards: Vec::new(),
        conflicts: Vec::new(),
    };
    match &merged.sum {
        Sum::Total(total) => count = Some(*total),
        Sum::Missing { shards, parts } => {
            details.missing_shards = shards
                .iter()
                .map(|shard| format!("{shard}/{parts}"))
                .collect();
        }
        Sum::Conflicts(conflicts) => details.conflicts = conflicts.iter().map(Into::into).collect(),
    }
    MergeJson {
        n: Some(merged.problem.n()),
        count,
        complete: count.is_some(),
        ok,
        details: Some(details),
    }
}
