//! The result of one case of `crosscheck`, as JSON.

use queensat::internal::CaseResult;
use queensat::solver::{Attempt, Status};
use queensat::{Comparison, EngineRun};

use crate::cli::io::json::{Object, object};

/// The object for `result`. Its field `engines` has each of `sides`, with null for a side that was
/// left out. `formula_options` are the options that give the solver's formula.
pub fn case_json(result: &CaseResult, sides: &[String], formula_options: &str) -> Object {
    let mut engines = Object::default();
    for side in sides {
        engines = engines.with(side, result.run_of(side).map(run_json));
    }

    let problem = &result.case.problem;
    let mut json = object! {
        n: problem.n(),
        published: problem.published_count(false),
        published_unique: problem.published_count(true),
        engines: engines,
        compared: result.comparison.as_ref().map(what_was_compared),
        mismatches: result.mismatches(),
    };

    if let Some(origin) = &result.case.origin {
        json = json.with("generated", origin);
    }
    if let Some(attempt) = &result.attempt {
        json = json
            .with("formula", formula_options)
            .with("solver", attempt_json(attempt));
    }
    json
}

fn run_json(run: &EngineRun) -> Object {
    object! {
        count: run.solutions,
        unique: run.classes,
        seconds: run.time.as_secs_f64(),
    }
}

fn what_was_compared(comparison: &Comparison) -> &'static str {
    if comparison.compared_boards() {
        "boards"
    } else {
        "counts"
    }
}

fn attempt_json(attempt: &Attempt) -> Object {
    let verdict = match attempt.status {
        Status::Right => "right",
        Status::Wrong => "wrong",
        Status::Crashed => "crashed",
        Status::TimedOut => "timed_out",
    };
    object! {
        verdict: verdict,
        seconds: attempt.time.as_secs_f64(),
        reason: &attempt.reason,
    }
}
