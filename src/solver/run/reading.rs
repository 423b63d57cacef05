//! Putting an informal output into the standard format, so that there is only one judge.

use super::answer::SolverAnswer;
use super::habits::Habits;
use super::outcome::Outcome;
use crate::Error;
use crate::solver::informal::{PrintedModel, Said, Transcript, VerdictTexts};

/// How an output is understood.
pub enum Reading {
    /// It is to be judged as it is.
    Standard,
    /// It is not in the standard format, and this is what it says.
    Informal(SolverAnswer),
    NotUnderstood,
}

/// Reads the output for a formula with this many `variables`. `habits` is only called if the output
/// cannot be understood without them.
pub fn read_informally<'h>(
    outcome: &Outcome,
    variables: usize,
    texts: &VerdictTexts,
    habits: impl FnOnce() -> Result<&'h Habits, Error>,
) -> Result<Reading, Error> {
    let Some(transcript) = Transcript::read(outcome.read_output()?) else {
        return Ok(Reading::NotUnderstood);
    };

    let answer = match plain_answer(&transcript, texts) {
        Some(answer) => Some(answer),
        None => habitual_answer(&transcript, variables, texts, habits()?),
    };
    Ok(answer.map_or(Reading::NotUnderstood, Reading::Informal))
}

/// The answer in `transcript` if it needs no knowledge of the solver's habits. That is so if it
/// plainly says that there is no model, or that the solver gives up.
fn plain_answer(transcript: &Transcript, texts: &VerdictTexts) -> Option<SolverAnswer> {
    if !texts.has_plain_verdict(transcript) {
        return None;
    }
    match texts.find(transcript, &[])? {
        Said::Satisfiable => None,
        Said::Unsatisfiable => Some(SolverAnswer::Unsatisfiable),
        Said::Unknown => Some(SolverAnswer::Unknown),
    }
}

/// The answer in `transcript` for a formula with this many `variables`, or `None` if it is not
/// understood.
fn habitual_answer(
    transcript: &Transcript,
    variables: usize,
    texts: &VerdictTexts,
    habits: &Habits,
) -> Option<SolverAnswer> {
    let model = match &habits.model_style {
        Some(style) => style.read(transcript, variables),
        None => PrintedModel::Missing,
    };

    match (texts.find(transcript, &habits.banners), model) {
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
