//! What a solver's author gets when `crosscheck` finds a bug: the problem and its formula in files,
//! a description of what has gone wrong, and a command that shows it again.

use std::io::{self, Write};

use anyhow::Result;
use queensat::internal::SolverBug;

use crate::io::console::printable;
use crate::io::folder::new_bug_folder;
use crate::io::json::{Object, object};
use crate::io::output::Output;
use crate::run::Run;

/// A bug whose problem and formula have been saved.
pub struct SavedBug {
    folder: String,
    n: usize,
    /// The number of pre-placed queens and blocks together.
    constraints: usize,
    /// What is wrong with the solver's answer.
    reason: String,
    /// A line for a shell that repeats the cross-check on the saved problem.
    command: String,
}

impl SavedBug {
    /// Saves the case of `bug` in a new folder. `options` are the options of `crosscheck` that give
    /// the same formula and the same solver.
    pub fn save(bug: SolverBug, options: &str, run: &Run) -> Result<Self> {
        let problem = &bug.case.problem;
        let folder = new_bug_folder()?;

        let mut problem_file = run.output(Some(&folder.join("problem.param")))?;
        writeln!(problem_file, "{problem}")?;
        problem_file.finish()?;

        let mut formula_file = run.output(Some(&folder.join("formula.cnf")))?;
        bug.case.encoding.write_dimacs(problem, &mut formula_file)?;
        formula_file.finish()?;

        let folder = folder.display().to_string();
        let command = format!("queensat crosscheck {folder}/problem.param {options}");
        Ok(SavedBug {
            folder,
            n: problem.n(),
            constraints: problem.queens().len() + problem.blocks().len(),
            reason: bug.attempt.reason,
            command,
        })
    }

    pub fn write(&self, output: &mut Output) -> io::Result<()> {
        writeln!(output, "Found a bug: {}", printable(&self.reason))?;
        write!(output, "A problem that shows the bug has n={}", self.n)?;
        match self.constraints {
            0 => writeln!(output, ".")?,
            1 => writeln!(output, ", and 1 pre-placed queen or blocked square.")?,
            several => writeln!(
                output,
                ", and {several} pre-placed queens or blocked squares."
            )?,
        }
        writeln!(
            output,
            "Its formula is saved in {}/formula.cnf.",
            self.folder
        )?;

        writeln!(output)?;
        writeln!(output, "To see the bug again, run:")?;
        writeln!(output, "{}", self.command)
    }

    pub fn to_json(&self) -> Object {
        object! {
            folder: &self.folder,
            n: self.n,
            constraints: self.constraints,
            reason: &self.reason,
            command: &self.command,
        }
    }
}
