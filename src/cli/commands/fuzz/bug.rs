//! What a solver's author gets when `fuzz` finds a bug: the formula in a file, a description of
//! what has gone wrong, and a command that shows it again.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use queensat::internal::{counted, is_hang};
use queensat::solver::{Failure, Tester};

use crate::io::console::printable;
use crate::io::folder::new_bug_folder;
use crate::io::json::{Object, object};
use crate::io::output::Output;
use crate::run::Run;

/// The saved formula is also printed if it has at most this many lines, and at most
/// [`MOST_BYTES_SHOWN`] bytes.
const MOST_LINES_SHOWN: usize = 20;

/// The size of [`MOST_LINES_SHOWN`] lines that fill an ordinary terminal.
const MOST_BYTES_SHOWN: usize = 80 * MOST_LINES_SHOWN;

/// A bug whose formula has been saved.
pub struct SavedBug<'a> {
    failure: &'a Failure,
    /// The solver's time for one formula.
    time_limit: Duration,
    folder: PathBuf,
    formula_path: PathBuf,
    /// The text of the saved formula.
    dimacs: String,
    /// A line for a shell that runs the solver on the saved formula.
    command: String,
}

impl<'a> SavedBug<'a> {
    /// Saves the formula of `failure` in a new folder.
    pub fn save(
        failure: &'a Failure,
        tester: &Tester,
        time_limit: Duration,
        run: &Run,
    ) -> Result<Self> {
        let folder = new_bug_folder()?;
        let formula_path = folder.join("formula.cnf");
        let dimacs = failure.formula.to_string();
        let mut file = run.output(Some(&formula_path))?;
        file.write_all(dimacs.as_bytes())?;
        file.finish()?;

        let command = tester.command_line(&formula_path, &folder.join("proof"));
        Ok(SavedBug {
            failure,
            time_limit,
            folder,
            formula_path,
            dimacs,
            command: command.unwrap_or_default(),
        })
    }

    pub fn write(&self, output: &mut Output) -> io::Result<()> {
        writeln!(output, "{}: {}", self.verdict(), printable(self.reason()))?;
        if let Some(layout) = &self.failure.layout {
            writeln!(
                output,
                "The solver answers correctly if the same clauses are laid out in the usual way. \
                 It fails because the file has: {layout}. Use --tidy to test only the usual \
                 layout."
            )?;
        }

        let formula = &self.failure.formula;
        let path = self.formula_path.display();
        let variables = counted(formula.variables() as u64, "variable");
        let clauses = counted(formula.clauses().len() as u64, "clause");
        writeln!(output)?;
        writeln!(output, "A formula that shows the bug is saved in {path}.")?;
        if self.is_short() {
            writeln!(output, "It has {variables} and {clauses}:")?;
            writeln!(output, "{}", self.dimacs.trim_end())?;
        } else {
            writeln!(output, "It has {variables} and {clauses}.")?;
        }

        writeln!(output)?;
        writeln!(output, "To see the bug again, run:")?;
        writeln!(output, "{}", printable(&self.command))
    }

    pub fn to_json(&self) -> Object {
        let formula = &self.failure.formula;
        object! {
            verdict: self.verdict(),
            reason: self.reason(),
            layout: &self.failure.layout,
            folder: self.folder.display().to_string(),
            variables: formula.variables(),
            clauses: formula.clauses().len(),
            command: &self.command,
        }
    }

    /// The kind of bug, in one word.
    fn verdict(&self) -> String {
        if is_hang(self.failure) {
            "hangs".into()
        } else {
            self.failure.attempt.status.to_string()
        }
    }

    fn reason(&self) -> String {
        if is_hang(self.failure) {
            let time = humantime::format_duration(self.time_limit);
            format!("the solver gave no answer within {time}, although the formula is very small")
        } else {
            self.failure.attempt.reason.clone()
        }
    }

    fn is_short(&self) -> bool {
        self.dimacs.lines().count() <= MOST_LINES_SHOWN && self.dimacs.len() <= MOST_BYTES_SHOWN
    }
}
