//! What a solver's author gets for a fault: the smallest case that shows it, saved, and a command.

use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use queensat::solver::{Attempt, Case};

use crate::io::console::printable;
use crate::io::json::Object;
use crate::io::json::object;
use crate::run::Run;

/// Saves `case` in a new folder, and returns the report as text and as JSON. `options` name its
/// formula and its solver again.
pub fn save(
    Case {
        problem, encoding, ..
    }: &Case,
    attempt: &Attempt,
    options: &str,
    run: &Run,
) -> Result<(String, Object)> {
    let folder = new_folder()?;
    let mut file = run.output(Some(&folder.join("problem.param")))?;
    writeln!(file, "{problem}")?;
    file.finish()?;
    let mut file = run.output(Some(&folder.join("formula.cnf")))?;
    encoding.write_dimacs(problem, &mut file)?;
    file.finish()?;

    let (n, folder) = (problem.n(), folder.display().to_string());
    let constraints = problem.queens().len() + problem.blocks().len();
    let command = format!("queensat crosscheck {folder}/problem.param {options}");
    let text = format!(
        "The first fault stays at n={n} (givens and blocks: {constraints}): {}\nIts formula is {folder}/formula.cnf. To repeat it:\n{command}",
        printable(&attempt.reason)
    );
    Ok((
        text,
        object! { folder: folder, n: n, constraints: constraints, reason: &attempt.reason, command: command },
    ))
}

/// The first of `queensat-fault-1`, `queensat-fault-2`, … that is not taken.
pub fn new_folder() -> Result<PathBuf> {
    let mut number = 1;
    loop {
        let folder = PathBuf::from(format!("queensat-fault-{number}"));
        match std::fs::create_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            made => {
                return made
                    .with_context(|| format!("cannot make the folder {}", folder.display()))
                    .map(|()| folder);
            }
        }
    }
}
