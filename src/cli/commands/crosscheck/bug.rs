//! What a solver's author gets when `crosscheck` finds a bug: the problem and its formula in files,
//! a description of what has gone wrong, and a command that shows it again.

use std::io::{self, Write};

use anyhow::Result;
use queensat::internal::SolverBug;
use queensat::solver::Case;

use crate::cli::io::bug_folder::{BugFolder, warn_unless_saved};
use crate::cli::io::console::printable;
use crate::cli::io::json::{Object, object};
use crate::cli::io::output::Output;
use crate::cli::run::Run;

/// A bug in the solver, ready to be reported.
pub struct FoundBug {
    n: usize,
    /// The number of pre-placed queens and blocks together.
    constraints: usize,
    /// What is wrong with the solver's answer.
    reason: String,
    /// It is `None` if the files could not be written.
    saved: Option<Saved>,
}

struct Saved {
    folder: String,
    /// A line for a shell that repeats the cross-check on the saved problem.
    command: String,
}

impl Saved {
    fn new(bug: &SolverBug, options: &str, run: &Run) -> Result<Self> {
        let Case {
            problem, encoding, ..
        } = &bug.case;

        let folder = BugFolder::new()?;
        folder.save_text("problem.param", &format!("{problem}\n"), run)?;

        let mut formula_file = run.output(Some(&folder.formula_path()))?;
        encoding.write_dimacs(problem, &mut formula_file)?;
        formula_file.finish()?;
        folder.save_evidence(&bug.evidence, run)?;

        let folder = folder.path().display().to_string();
        let command = format!("queensat crosscheck {folder}/problem.param {options}");
        Ok(Saved { folder, command })
    }
}

impl FoundBug {
    /// Saves the case of `bug` in a new folder. `options` are the options of `crosscheck` that give
    /// the same formula and the same solver.
    pub fn save(bug: SolverBug, options: &str, run: &Run) -> Self {
        let problem = &bug.case.problem;
        FoundBug {
            n: problem.n(),
            constraints: problem.queens().len() + problem.blocks().len(),
            saved: warn_unless_saved(Saved::new(&bug, options, run), run),
            reason: bug.attempt.reason,
        }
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

        if let Some(Saved { folder, command }) = &self.saved {
            writeln!(output, "Its formula is saved in {folder}/formula.cnf.")?;
            writeln!(output)?;
            writeln!(output, "To see the bug again, run:")?;
            writeln!(output, "{command}")?;
        }
        Ok(())
    }

    pub fn to_json(&self) -> Object {
        object! {
            folder: self.saved.as_ref().map(|saved| &saved.folder),
            n: self.n,
            constraints: self.constraints,
            reason: &self.reason,
            command: self.saved.as_ref().map(|saved| &saved.command),
        }
    }
}
