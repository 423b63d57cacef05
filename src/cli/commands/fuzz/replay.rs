//! `queensat fuzz --replay`: runs the solver on files, and prints one line for each.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;
use queensat::internal::{NO_MODEL_NOTE, ReplayVerdict, SavedFormula, counted};
use queensat::solver::Tester;

use crate::cli::conclusion::Conclusion;
use crate::cli::io::console::printable;
use crate::cli::io::hints::cause_with_option;
use crate::cli::io::json::{Object, object};
use crate::cli::io::output::Output;
use crate::cli::run::{Run, none_if_stopped};

/// The result for one file.
struct Row<'a> {
    path: &'a Path,
    verdict: ReplayVerdict,
    /// The solver's time, or `None` if the file could not be read.
    seconds: Option<f64>,
    reason: String,
    lacks_model: bool,
    is_rewritten: bool,
}

pub fn replay(
    files: &[PathBuf],
    tester: &Tester,
    is_json: bool,
    mut output: Output,
    run: &Run,
) -> Result<Conclusion> {
    let mut rows = Vec::new();
    for path in files {
        let Some(row) = Row::of_run(path, tester)? else {
            break;
        };
        if !is_json {
            row.write(&mut output)?;
        }
        rows.push(row);
    }

    let without_verdict =
        count(&rows, ReplayVerdict::TimedOut) + count(&rows, ReplayVerdict::Undecided);
    let has_unreadable = count(&rows, ReplayVerdict::Unreadable) > 0;
    let has_bug = rows.iter().any(|row| row.verdict.is_bug());
    let was_stopped = rows.len() < files.len();

    if is_json {
        output.write_json(&object! {
            ok: count(&rows, ReplayVerdict::Correct) == files.len(),
            complete: !was_stopped && !has_unreadable && without_verdict == 0,
            files: rows.iter().map(Row::to_json).collect_vec(),
        })?;
    } else {
        write_totals(&rows, &mut output)?;
    }

    let conclusion = if was_stopped || run.is_stopped() {
        let files = counted(files.len() as u64, "file");
        Conclusion::partial(output, format!("only {} of {files} were run", rows.len()))
    } else if without_verdict > 0 {
        let files = counted(without_verdict as u64, "file");
        let message = format!(
            "there is no verdict for {files}. If time ran out, use a longer --solver-timeout"
        );
        Conclusion::partial(output, message)
    } else {
        Conclusion::complete(output)
    };

    // The later call wins, so a bug decides the exit code even if some file is unreadable.
    Ok(conclusion.failed_if(has_unreadable).no_if(has_bug))
}

impl<'a> Row<'a> {
    /// Runs the solver on the file at `path`. Returns `None` if the run is stopped.
    fn of_run(path: &'a Path, tester: &Tester) -> Result<Option<Self>> {
        let formula = match SavedFormula::read(path) {
            Ok(formula) => formula,
            Err(error) => {
                return Ok(Some(Row {
                    path,
                    verdict: ReplayVerdict::Unreadable,
                    seconds: None,
                    reason: cause_with_option(&error),
                    lacks_model: false,
                    is_rewritten: false,
                }));
            }
        };

        let is_rewritten = formula.is_rewritten;
        let Some(replayed) = none_if_stopped(formula.replay(tester))? else {
            return Ok(None);
        };
        let reason = match &replayed.error {
            Some(error) => cause_with_option(error),
            None => replayed.reason,
        };
        Ok(Some(Row {
            path,
            verdict: replayed.verdict,
            seconds: Some(replayed.time.as_secs_f64()),
            reason,
            lacks_model: replayed.lacks_model,
            is_rewritten,
        }))
    }

    fn write(&self, output: &mut Output) -> io::Result<()> {
        let time = self.seconds.map(|seconds| format!("{seconds:.2} s"));
        let time = time.unwrap_or_default();
        let path = printable(self.path.display());

        write!(output, "{:<10} {time:>8}  {path}", self.verdict)?;
        if self.verdict != ReplayVerdict::Correct {
            write!(output, ": {}", printable(&self.reason))?;
        }
        writeln!(output)?;
        output.flush()
    }

    fn to_json(&self) -> Object {
        object! {
            file: self.path.display().to_string(),
            verdict: self.verdict.to_string(),
            seconds: self.seconds,
            reason: &self.reason,
            without_model: self.lacks_model,
            clean_copy: self.is_rewritten,
        }
    }
}

fn count(rows: &[Row], verdict: ReplayVerdict) -> usize {
    rows.iter().filter(|row| row.verdict == verdict).count()
}

fn write_totals(rows: &[Row], output: &mut Output) -> io::Result<()> {
    let mut totals = Vec::new();
    for &verdict in ReplayVerdict::ALL {
        let count = count(rows, verdict);
        if count > 0 {
            totals.push(format!("{count} {verdict}"));
        }
    }
    if !totals.is_empty() {
        writeln!(output, "Total: {}.", totals.join(", "))?;
    }

    if rows.iter().any(|row| row.lacks_model) {
        writeln!(output, "{NO_MODEL_NOTE}")?;
    }
    let rewritten = rows.iter().filter(|row| row.is_rewritten).count();
    if rewritten > 0 {
        let files = counted(rewritten as u64, "file");
        writeln!(
            output,
            "Note: the solver was given a clean copy of {files} whose text is not standard DIMACS."
        )?;
    }
    Ok(())
}
