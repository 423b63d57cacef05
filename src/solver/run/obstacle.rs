//! Failures that are not bugs of the solver, but that keep it from being tested.

use super::attempt::Attempt;
use super::outcome::is_deliberate;
use super::result::{Crash, RunResult};
use super::runner::Runner;
use super::solver::Solver;
use crate::Task;
use crate::engine::Stop;
use crate::error::{DetailedError, Hint};
use crate::program::{last_lines, with_error_output, with_output};
use crate::solver::cnf::Cnf;

/// A formula is quoted in a message only if it has at most this many literals.
const MOST_LITERALS_QUOTED: usize = 40;

impl Runner<'_> {
    /// Fails if `attempt` shows that the solver's command does not work.
    pub fn check_solver_starts(&self, attempt: &Attempt, stop: &Stop) -> Result<(), DetailedError> {
        if let Solver::Command(command) = &self.solver
            && !self.has_answered()
            && may_be_failure_to_start(attempt)
            && !self.habits(stop)?.has_started()
        {
            let mut message = format!(
                "the solver gives no answer even for the smallest formulas, so it cannot be \
                 tested: {}. ",
                with_output(attempt.reason.clone(), &attempt.details.output)
            );
            let errors = self.verdict_style.read(attempt.details.errors.as_bytes());
            if errors.is_some_and(|errors| self.verdict_style.find_plain(&errors).is_some()) {
                message += "Print the answer to standard output, and not to standard error";
            } else if command.reads_standard_input() {
                message += "If the solver expects the name of a file, write {} in its place";
            } else {
                message += "Make sure that it works when you run it on a formula yourself";
            }
            return Err(DetailedError::unreadable(message));
        }
        Ok(())
    }

    /// The error for an `attempt` whose output is not understood. `formula` is what the solver was
    /// given, if that helps to find the cause.
    pub fn not_understood(&self, attempt: &Attempt, formula: Option<&Cnf>) -> DetailedError {
        let mut message = String::from("cannot find the solver's answer in its output");
        if let Some(clauses) = formula.and_then(quote) {
            message += &format!(" for the clauses `{clauses}`");
        }

        let output = last_lines(&attempt.details.output);
        if output.is_empty() {
            message += ", which is empty";
        } else {
            message += &format!(", which ends with \"{output}\"");
        }
        message = with_error_output(message, &attempt.details.errors);

        match self.task {
            Task::One => {
                message += ". A form that works is `SAT` followed by a model such as `1 -2 3`, or \
                    else `UNSAT`";
                return DetailedError::unreadable_with_hint(message, Hint::GiveVerdictTexts);
            }
            Task::All => {
                message += ". A form that works is `s SATISFIABLE` and a line such as `v 1 -2 3 0` \
                    for each model, and then a line such as `s SOLUTIONS 4`";
            }
            Task::Count => message += ". A form that works is a line such as `s mc 4`",
        }
        DetailedError::unreadable(message)
    }
}

/// Fails if `attempt` on `formula` shows that the proof checker does not work. On a formula that is
/// not tiny, a checker that works may still run out of time.
pub fn check_checker_works(attempt: &Attempt, formula: &Cnf) -> Result<(), DetailedError> {
    let hangs = attempt.result == RunResult::CheckerTimedOut && formula.is_tiny();
    if attempt.result == RunResult::CheckerFailed || hangs {
        return Err(DetailedError::unreadable(format!(
            "{}. So the solver's proofs cannot be checked. Make sure that the checker's command works",
            attempt.reason
        )));
    }
    Ok(())
}

/// Whether `attempt` looks like a mistyped script name or a missing library. A signal or a panic
/// shows that the solver itself has run.
fn may_be_failure_to_start(attempt: &Attempt) -> bool {
    match &attempt.result {
        RunResult::Rejected => true,
        RunResult::Crashed(Crash::Exception { name, .. }) => name != "panic",
        RunResult::Crashed(Crash::Exit(status)) => is_deliberate(*status),
        _ => false,
    }
}

/// The clauses of `formula` on one line, if they are few.
fn quote(formula: &Cnf) -> Option<String> {
    if formula.clauses().flatten().count() > MOST_LITERALS_QUOTED {
        return None;
    }
    let numbers = formula
        .clauses()
        .flat_map(|clause| clause.iter().chain(&[0]));
    Some(itertools::join(numbers, " "))
}
