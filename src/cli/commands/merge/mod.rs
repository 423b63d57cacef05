//! `queensat merge`: adds up the journals of a count that was done in shards.

mod json;
mod text;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use queensat::internal::MergeSummary;
use queensat::journal::{self, Merged, Sum};

use crate::cli::args::ReportOptions;
use crate::cli::conclusion::Conclusion;
use crate::cli::io::input::cannot_read;
use crate::cli::io::output::Output;
use crate::cli::run::{Run, none_if_stopped};

const EXAMPLES: &str = "\
Examples:
  queensat count 13 --shard 1/2 --journal 13-1.journal
  queensat count 13 --shard 2/2 --journal 13-2.journal
  queensat merge 13-1.journal 13-2.journal";

/// Add up the parts of a count that was run with `count --shard`.
///
/// Each part is called a shard, and saves its work in a file called a journal. `merge` prints the
/// total only if the journals contain all of the work. If some work is missing, it lists the shards
/// that you still have to run, and exits with code 3.
///
/// It exits with code 1 if two journals disagree, or if the total differs from the published count.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Merge {
    /// The journals of the shards, or folders that contain *.journal files
    #[arg(required = true, value_name = "JOURNAL")]
    journals: Vec<PathBuf>,

    #[command(flatten)]
    report_options: ReportOptions,
}

impl Merge {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        let paths = self.journal_paths()?;
        for path in &paths {
            run.protect(path);
        }
        let output = self.report_options.open(run)?;

        match none_if_stopped(journal::merge(&paths, &run.control()))?.flatten() {
            Some(merged) => self.report_sum(&merged, output, run),
            // Merging was stopped, or no journal has a complete header.
            None => self.report_nothing(output, run),
        }
    }

    /// The JOURNAL arguments, with each folder replaced by the journals in it.
    fn journal_paths(&self) -> Result<Vec<PathBuf>> {
        let mut paths = Vec::new();
        for path in &self.journals {
            if path.is_dir() {
                let journals = journals_in(path).with_context(|| cannot_read(path))?;
                paths.extend(journals);
            } else {
                paths.push(path.clone());
            }
        }
        Ok(paths)
    }

    /// Writes the total, or says why there is none.
    fn report_sum(&self, merged: &Merged, mut output: Output, run: &Run) -> Result<Conclusion> {
        let summary = MergeSummary::of(merged);
        text::print_details(merged, &summary, &run.console);
        if self.report_options.json {
            output.write_json(&json::of_sum(merged, &summary))?;
        }

        let Sum::Total(total) = merged.sum else {
            let shortfall = text::why_no_total(&merged.sum, &summary);
            let conclusion = self
                .report_options
                .conclude_without_result(output, shortfall);
            return Ok(conclusion.no_if(summary.is_wrong));
        };
        if !self.report_options.json {
            writeln!(output, "{total}")?;
        }
        Ok(Conclusion::complete(output))
    }

    /// Says that merging was stopped, or that no journal says what it counts.
    fn report_nothing(&self, mut output: Output, run: &Run) -> Result<Conclusion> {
        let shortfall = if run.is_stopped() {
            "no total: the journals were not all read"
        } else {
            "no total: found no journal with a count in it. Run every shard first"
        };
        if self.report_options.json {
            output.write_json(&json::of_nothing())?;
        }
        Ok(self
            .report_options
            .conclude_without_result(output, shortfall))
    }
}

/// The `*.journal` files in `folder`, sorted by name.
fn journals_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut journals = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|ending| ending == "journal") {
            journals.push(path);
        }
    }
    journals.sort();
    Ok(journals)
}
