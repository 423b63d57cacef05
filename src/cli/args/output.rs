//! The options that say where a result is written, and in which format.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use queensat::Problem;
use queensat::write::{BoardWriter, Format};

use super::ending::{Written, warn_if_misleading};
use super::values::one_of;
use crate::cli::conclusion::Conclusion;
use crate::cli::io::output::Output;
use crate::cli::run::Run;

/// The option that sends the result to a file.
#[derive(Debug, Args)]
pub struct Destination {
    /// Write to FILE instead of standard output.
    ///
    /// An existing file is kept if the command fails or is stopped.
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub output: Option<PathBuf>,
}

impl Destination {
    /// Opens the output for a formula or a problem.
    pub fn open(&self, run: &Run) -> Result<Output> {
        self.open_for(Written::PlainText, run)
    }

    fn open_for(&self, written: Written, run: &Run) -> Result<Output> {
        let output = run.output(self.output.as_deref())?;
        if let Some(path) = &self.output {
            warn_if_misleading(path, written, &run.console);
        }
        Ok(output)
    }
}

/// The output options of a command that writes boards.
#[derive(Debug, Args)]
pub struct BoardOptions {
    /// Choose how boards are written.
    ///
    /// `grid` draws each board with Q for a queen. `json` is one array of all boards, as in
    /// LeetCode 51, and `jsonl` has one board on each line. `vector` gives the column of each row's
    /// queen, counting from 1, as in 2 4 1 3. `vector0` counts from 0. `chess` lists the squares,
    /// as in a2 b4 c1 d3. `fen` is the format that chess programs read. `svg` is a picture.
    #[arg(long, default_value = "grid", value_parser = one_of(Format::ALL), help_heading = "Output")]
    pub format: Format,

    #[command(flatten)]
    destination: Destination,
}

impl BoardOptions {
    /// Opens the output, and makes the writer that formats the boards of `problem` for it.
    pub fn open<'a>(&self, problem: &'a Problem, run: &Run) -> Result<(BoardWriter<'a>, Output)> {
        let output = self
            .destination
            .open_for(Written::Boards(self.format), run)?;
        let writer = BoardWriter::new(self.format, problem)?.colour(output.has_colour());
        Ok((writer, output))
    }
}

/// The output options of a command that writes a count or a verdict.
#[derive(Debug, Args)]
pub struct ReportOptions {
    /// Print each result as a JSON object
    #[arg(long, help_heading = "Output")]
    pub json: bool,

    #[command(flatten)]
    destination: Destination,
}

impl ReportOptions {
    /// Opens the output. A closed pipe does not end the command, so its exit code stays meaningful.
    pub fn open(&self, run: &Run) -> Result<Output> {
        self.open_for(Written::Report { is_json: self.json }, run)
    }

    /// Works like [`ReportOptions::open`], for a report in CSV.
    pub fn open_for_csv(&self, run: &Run) -> Result<Output> {
        self.open_for(Written::Csv, run)
    }

    fn open_for(&self, written: Written, run: &Run) -> Result<Output> {
        Ok(self
            .destination
            .open_for(written, run)?
            .ignoring_closed_pipe())
    }

    /// Concludes a command that has no result. With `--json`, `output` holds an object that says
    /// so, and is saved as a partial result. Otherwise `output` is empty, and is not saved.
    pub fn conclude_without_result(&self, output: Output, shortfall: impl ToString) -> Conclusion {
        if self.json {
            Conclusion::partial(output, shortfall)
        } else {
            Conclusion::partial(None, shortfall)
        }
    }
}
