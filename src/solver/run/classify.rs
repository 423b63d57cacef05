//! The rules that turn the end of a run and the verdict on its output into a [`RunResult`].

use std::io;
use std::process::ExitStatus;

use super::exception::{Exception, is_stack_overflow};
use super::judgement::Judgement;
use super::outcome::{End, Outcome};
use super::result::{Crash, Mistake, RunResult};
use crate::Task;
use crate::program::{describe_exit, last_lines};
use crate::solver::judge::{Verdict, Witness};
use crate::solver::output::{Claims, NO_ANSWER, Unfinished};

/// The usual code, and the codes for "satisfiable", "unsatisfiable", and clasp's complete list.
const STANDARD_EXIT_CODES: [i32; 4] = [0, 10, 20, 30];

/// What a solver prints when it has caught its own exception.
const ERROR_WORDS: [&str; 4] = ["error", "exception", "failed", "invalid"];

/// A result, and the words that explain it.
pub struct Finding {
    pub result: RunResult,
    pub cause: String,
}

impl Finding {
    pub fn new(result: RunResult, cause: impl ToString) -> Self {
        let cause = cause.to_string();
        Finding { result, cause }
    }

    fn wrong(witness: &Witness) -> Self {
        Finding::new(RunResult::Wrong(Mistake::of(witness)), witness)
    }

    fn crashed(crash: Crash, cause: impl ToString) -> Self {
        Finding::new(RunResult::Crashed(crash), cause)
    }
}

/// What a run has shown. `is_exit_code_a_verdict` says that the solver has given its verdict with an
/// exit code of its own choice.
pub fn classify(outcome: &Outcome, judgement: &Judgement, is_exit_code_a_verdict: bool) -> Finding {
    let Judgement {
        verdict, claims, ..
    } = judgement;

    if judgement.is_undecided && outcome.has_ended_deliberately() {
        let cause = "varisat could not check the solver's answer in time";
        return Finding::new(RunResult::Undecided, cause);
    }

    match (verdict, &outcome.end) {
        // A bad model is wrong however the run has ended. Whatever else is wrong with an output
        // that we have cut short may be our doing.
        (Verdict::Wrong(witness @ (Witness::Falsified { .. } | Witness::Repeated { .. })), _) => {
            Finding::wrong(witness)
        }
        (_, End::TimedOut) => Finding::new(
            RunResult::TimedOut,
            "the solver did not finish within its time limit",
        ),
        (_, End::Flooded) => Finding::crashed(
            Crash::Flooded,
            "the solver was stopped because it printed too much",
        ),
        (_, End::Panicked(message)) => {
            Finding::crashed(Crash::Panic, format!("the solver panicked: {message}"))
        }
        (_, End::Raised) => raised(outcome),

        (Verdict::Wrong(witness), _) => Finding::wrong(witness),
        (Verdict::NoAnswer { why, gave_up: true }, _) => Finding::new(RunResult::GaveUp, why),
        (Verdict::NoAnswer { why, .. }, _) => without_answer(why, outcome, judgement),

        (Verdict::Right(confirmed), End::Exited(status)) if !is_exit_code_a_verdict => {
            after_correct_answer(confirmed, *status, outcome, claims)
        }
        (Verdict::Right(confirmed), _) => Finding::new(RunResult::Correct, confirmed),
    }
}

/// The failure that an output without an answer shows, if the solver is known to have words for both
/// verdicts. It is `None` for an output that may be an answer in other words.
pub fn failure_in_place_of_answer(outcome: &Outcome) -> io::Result<Option<Finding>> {
    let output = last_lines(&outcome.output_text()?);
    if output.is_empty() {
        let cause = "the solver ended normally, but printed no answer";
        return Ok(Some(Finding::crashed(Crash::IncompleteAnswer, cause)));
    }

    let lower_case = output.to_lowercase();
    if ERROR_WORDS.iter().any(|word| lower_case.contains(word)) {
        let cause = format!("the solver printed an error in place of an answer: {output}");
        return Ok(Some(Finding::new(RunResult::Rejected, cause)));
    }
    Ok(None)
}

fn is_standard_exit_code(code: i32) -> bool {
    STANDARD_EXIT_CODES.contains(&code)
}

/// The finding for a Python function that has raised an exception.
fn raised(outcome: &Outcome) -> Finding {
    let Some(exception) = &outcome.exception else {
        return Finding::crashed(Crash::Panic, "the solver raised an exception");
    };
    let cause = format!("the solver raised {}", exception.short_name());
    Finding::crashed(crash_with(exception, outcome), cause)
}

fn after_correct_answer(
    confirmed: &str,
    status: ExitStatus,
    outcome: &Outcome,
    claims: &Claims,
) -> Finding {
    match status.code().filter(|&code| is_standard_exit_code(code)) {
        Some(code) if claims.agrees_with_exit(code) => Finding::new(RunResult::Correct, confirmed),
        Some(code) => Finding::wrong(&Witness::ExitCode(code)),
        None => {
            let exit = describe_exit(status);
            let cause = format!("the solver printed a correct answer, but then it {exit}");
            Finding::crashed(crash_of_program(status, outcome), cause)
        }
    }
}

/// The finding for a solver that has ended by itself with no complete answer, for the reason `why`.
fn without_answer(why: &str, outcome: &Outcome, judgement: &Judgement) -> Finding {
    let claims = &judgement.claims;
    if let Some(defect) = claims.defect {
        return Finding::new(RunResult::Wrong(Mistake::MalformedModel), defect);
    }
    let End::Exited(status) = outcome.end else {
        return Finding::new(after_normal_end(judgement), why);
    };

    let exit = describe_exit(status);
    if let Some(exception) = &outcome.exception
        && !exception.is_parse_error()
    {
        let cause = format!(
            "the solver stopped with {}, and {exit}",
            exception.short_name()
        );
        return Finding::crashed(crash_with(exception, outcome), cause);
    }

    let result = if outcome.exception.is_some() || is_rejection(outcome, claims) {
        RunResult::Rejected
    } else if status.code().is_some_and(is_standard_exit_code) {
        after_normal_end(judgement)
    } else {
        RunResult::Crashed(crash_of_program(status, outcome))
    };

    // If no answer has been begun, it does not matter what else the output looks like.
    let has_begun_answer = claims.has_verdict() || claims.has_garbled_model;
    let why = if has_begun_answer { why } else { NO_ANSWER };
    Finding::new(result, format!("{why}. The solver {exit}"))
}

/// Whether a program has deliberately ended with an error message in place of an answer.
fn is_rejection(outcome: &Outcome, claims: &Claims) -> bool {
    if !outcome.has_ended_deliberately() || claims.has_verdict() {
        return false;
    }

    let has_error_output = !outcome.errors.trim().is_empty();
    let has_output = outcome
        .output_text()
        .is_ok_and(|text| !text.trim().is_empty());
    if outcome.exit_code().is_some_and(is_standard_exit_code) {
        has_error_output && !has_output
    } else {
        has_error_output || has_output
    }
}

/// An answer that begins in the standard form and then goes wrong is a bug. Anything else may be an
/// answer in a form that we do not know.
fn after_normal_end(judgement: &Judgement) -> RunResult {
    let claims = &judgement.claims;
    let has_stopped_early = matches!(
        claims.unfinished,
        Some(Unfinished::CutOffInModel | Unfinished::StoppedInList)
    );
    let is_unfinished = claims.has_verdict() && (has_stopped_early || judgement.task == Task::All);

    if is_unfinished || claims.has_garbled_model {
        RunResult::Crashed(Crash::IncompleteAnswer)
    } else {
        RunResult::Unreadable
    }
}

fn crash_of_program(status: ExitStatus, outcome: &Outcome) -> Crash {
    match &outcome.exception {
        Some(exception) => crash_with(exception, outcome),
        None if is_stack_overflow(&outcome.errors) => Crash::StackOverflow,
        None => Crash::Exit(status),
    }
}

fn crash_with(exception: &Exception, outcome: &Outcome) -> Crash {
    if is_stack_overflow(&outcome.errors) {
        return Crash::StackOverflow;
    }
    Crash::Exception {
        name: exception.name.clone(),
        place: exception.place.clone(),
    }
}
