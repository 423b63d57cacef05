//! What a solver's author gets for a fault: the smallest case that shows it, saved, and a command.

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use queensat::Problem;
use queensat::internal::shrink::shrink;
use serde::Serialize;

use super::cases::Case;
use super::solver::{Attempt, OutsideSolver};
use crate::run::Run;

/// Shrinking stops with what it has after this long.
const SHRINKING: Duration = Duration::from_secs(30);

/// Dropping constraints can make a problem far harder, so a trial gets this, or a few times the
/// time that the fault took.
const SHORTEST_TRIAL: Duration = Duration::from_secs(2);

#[derive(Serialize)]
pub struct SavedFault {
    pub folder: String,
    pub n: usize,
    pub constraints: usize,
    /// What is wrong in the saved case.
    pub reason: String,
    pub command: String,
}

/// Looks for smaller cases on which the solver fails as it has in `attempt`.
struct Shrinker<'a> {
    solver: &'a OutsideSolver,
    attempt: Attempt,
    case: Case,
    limit: Duration,
    began: Instant,
    run: &'a Run,
}

impl Shrinker<'_> {
    /// Takes `case` in place of the last, if the fault stays.
    fn adopt(&mut self, case: Case) -> bool {
        if self.began.elapsed() > SHRINKING || self.run.stop().is_stopped() {
            return false;
        }
        let search = self.run.search(&case.problem).timeout(self.limit);
        let attempt = self.solver.attempt(
            &case.problem,
            case.formula.encoding(),
            &search,
            self.limit,
            self.run.stop(),
        );
        let Some(attempt) = attempt
            .ok()
            .flatten()
            .filter(|attempt| attempt.verdict == self.attempt.verdict)
        else {
            return false;
        };
        drop(search);
        self.attempt = attempt;
        self.case = case;
        true
    }

    fn adopt_problem(&mut self, problem: &Problem) -> bool {
        self.adopt(Case {
            problem: problem.clone(),
            ..self.case.clone()
        })
    }
}

/// `solver_words` are the arguments that name the solver and its task again.
pub fn shrink_and_save(
    case: &Case,
    attempt: &Attempt,
    solver: &OutsideSolver,
    solver_words: &str,
    run: &Run,
) -> Result<SavedFault> {
    let mut shrinker = Shrinker {
        solver,
        attempt: attempt.clone(),
        case: case.clone(),
        limit: SHORTEST_TRIAL.max(Duration::from_secs_f64(4.0 * attempt.seconds)),
        began: Instant::now(),
        run,
    };
    let mut unshuffled = case.clone();
    if unshuffled.formula.shuffle.take().is_some() {
        shrinker.adopt(unshuffled);
    }
    shrink(&case.problem, |problem| shrinker.adopt_problem(problem))?;
    let Shrinker {
        case: Case {
            problem, formula, ..
        },
        attempt,
        ..
    } = shrinker;

    let folder = new_folder()?;
    let problem_file = folder.join("problem.param");
    let mut file = run.output(Some(&problem_file))?;
    writeln!(file, "{problem}")?;
    file.finish()?;
    let mut file = run.output(Some(&folder.join("formula.cnf")))?;
    formula.encoding().write_dimacs(&problem, &mut file)?;
    file.finish()?;
    let options: String = formula
        .as_words()
        .map(|option| format!(" {option}"))
        .collect();
    Ok(SavedFault {
        folder: folder.display().to_string(),
        n: problem.n(),
        constraints: problem.queens().len() + problem.blocks().len(),
        reason: attempt.reason,
        command: format!(
            "queensat crosscheck {}{options} {solver_words}",
            problem_file.display()
        ),
    })
}

/// The first of `queensat-fault-1`, `queensat-fault-2`, … that is not taken.
fn new_folder() -> Result<PathBuf> {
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
