//! Putting an informal output into the standard format, so that there is only one judge.

use super::answer::SolverAnswer;
use super::habits::Habits;
use super::outcome::Outcome;
use crate::Error;
use crate::solver::informal::{PrintedModel, Said, Transcript, VerdictStyle};

/// How an output is understood.
pub enum Reading {
    /// It is to be judged as it is.
    Standard,
    /// It is not in the standard format, and this is what it says.
    Informal(SolverAnswer),
    /// We cannot find an answer in it. It may still have one in a form that only the standard reader
    /// knows, such as `s SOLUTIONS 0`.
    NotUnderstood,
}

/// Reads the output for a formula with this many `variables`. `habits` is only called if the output
/// cannot be understood without them.
pub fn read_informally<'h>(
    outcome: &Outcome,
    variables: usize,
    known: &VerdictStyle,
    habits: impl FnOnce() -> Result<&'h Habits, Error>,
) -> Result<Reading, Error> {
    let Some(transcript) = known.read(outcome.read_output()?) else {
        return Ok(Reading::NotUnderstood);
    };

    let answer = match known.find_plain(&transcript) {
        Some(Said::Unsatisfiable) => Some(SolverAnswer::Unsatisfiable),
        Some(Said::Unknown) => Some(SolverAnswer::Unknown),
        Some(Said::Satisfiable) | None => habitual_answer(&transcript, variables, habits()?),
    };
    Ok(answer.map_or(Reading::NotUnderstood, Reading::Informal))
}

/// The answer in `transcript`, or `None` if it is not understood.
fn habitual_answer(
    transcript: &Transcript,
    variables: usize,
    habits: &Habits,
) -> Option<SolverAnswer> {
    let said = habits.verdict_style.as_ref()?.find(transcript);
    let model = match &habits.model_style {
        Some(style) => style.read(transcript, variables),
        None => PrintedModel::Missing,
    };

    match (said, model) {
        (Some(Said::Unsatisfiable), _) => Some(SolverAnswer::Unsatisfiable),
        (Some(Said::Unknown), _) => Some(SolverAnswer::Unknown),
        (Some(Said::Satisfiable), PrintedModel::Missing) => Some(SolverAnswer::Satisfiable),
        (Some(Said::Satisfiable), PrintedModel::Literals(model)) => {
            Some(SolverAnswer::Model(model))
        }

        // Some solvers print only the model if there is one. A part of a model could be anything.
        (None, PrintedModel::Literals(model))
            if model.len() == variables && !habits.has_said(Said::Satisfiable) =>
        {
            Some(SolverAnswer::Model(model))
        }
        _ => None,
    }
}
