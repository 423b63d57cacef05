//! The output of `crosscheck`: either a table that grows row by row, or one JSON object at the end.

use std::io::{self, Write};

use queensat::internal::{CaseResult, CaseTally};

use super::bug::FoundBug;
use super::json::case_json;
use super::table::Table;
use crate::cli::io::json::{Object, object};
use crate::cli::io::output::Output;

/// The report of a cross-check that is under way.
pub enum Report {
    Table {
        table: Table,
        /// Whether the heading has been written. It waits for the first row.
        has_heading: bool,
    },
    Json {
        /// The names of the engines and of the reference.
        sides: Vec<String>,
        /// One object for each case so far.
        results: Vec<Object>,
    },
}

impl Report {
    pub fn table(table: Table) -> Self {
        Report::Table {
            table,
            has_heading: false,
        }
    }

    pub fn json(sides: Vec<String>) -> Self {
        Report::Json {
            sides,
            results: Vec::new(),
        }
    }

    /// Adds the result of one case. `formula_options` are the options that give its formula.
    pub fn add(
        &mut self,
        result: &CaseResult,
        formula_options: &str,
        output: &mut Output,
    ) -> io::Result<()> {
        match self {
            Report::Table { table, has_heading } => {
                if !*has_heading {
                    writeln!(output, "{}", table.heading())?;
                    *has_heading = true;
                }
                writeln!(output, "{}", table.row(result, formula_options))?;
                output.flush()?;
            }
            Report::Json { sides, results } => {
                results.push(case_json(result, sides, formula_options));
            }
        }
        Ok(())
    }

    /// Writes the end of the report, with the solver's first `bug` if it has one.
    pub fn finish(
        self,
        tally: &CaseTally,
        bug: Option<&FoundBug>,
        output: &mut Output,
    ) -> io::Result<()> {
        match self {
            Report::Table { .. } => {
                if let Some(bug) = bug {
                    writeln!(output)?;
                    bug.write(output)?;
                }
            }
            Report::Json { results, .. } => {
                let json = object! {
                    ok: tally.has_passed(),
                    complete: tally.is_complete(),
                    results: results,
                };
                output.write_json(&json.with_some("fault", bug.map(FoundBug::to_json)))?;
            }
        }
        Ok(())
    }
}
