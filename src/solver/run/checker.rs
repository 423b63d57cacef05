//! Having a solver's proof checked by an outside program.

use std::cell::Cell;
use std::io::{BufRead, BufReader};
use std::time::Duration;

use super::classify::Finding;
use super::command::Command;
use super::exception::Exception;
use super::input::Input;
use super::outcome::{is_deliberate, last_part};
use super::result::{Mistake, RunResult};
use crate::Error;
use crate::engine::Stop;
use crate::program::{Execution, Termination, describe_exit, tail};
use crate::solver::layout::Layout;
use crate::solver::sample::Sample;

pub struct ProofChecker {
    pub command: Command,
    /// Whether it has verified some proof, which shows that its command works.
    has_verified: Cell<bool>,
}

/// What a proof checker has printed about a proof.
#[derive(PartialEq, Eq)]
enum Words {
    Verified,
    NotVerified,
    Neither,
}

impl ProofChecker {
    pub fn new(command: Command) -> Self {
        ProofChecker {
            command,
            has_verified: Cell::new(false),
        }
    }

    /// Checks the proof that the solver has written for `input`. Returns the time that this took,
    /// and a finding unless the proof is verified.
    pub fn check(
        &self,
        input: Input,
        limit: Duration,
        stop: &Stop,
    ) -> Result<(Duration, Option<Finding>), Error> {
        // The checker's parser is not under test, so it gets the usual layout.
        let plain = Sample::of(input.to_cnf()?.with_layout(Layout::Plain));

        // An empty clause is its own refutation, and some checkers crash on it.
        if plain.cnf.has_empty_clause() {
            return Ok((Duration::ZERO, None));
        }

        let proof = self.command.proof_path();
        let execution = self
            .command
            .run(Input::Formula(&plain), &proof, limit, stop)?;
        Ok((execution.time, self.finding(&execution)?))
    }

    fn finding(&self, execution: &Execution) -> Result<Option<Finding>, Error> {
        // The exit code cannot tell, because some checkers exit with 0 when they reject a proof.
        let words = words_of(execution)?;
        if words == Words::Verified {
            self.has_verified.set(true);
            return Ok(None);
        }

        let (result, cause) = match execution.termination {
            Termination::TimedOut => (
                RunResult::CheckerTimedOut,
                "the proof checker did not finish within its time limit".into(),
            ),
            Termination::Flooded => (
                RunResult::CheckerFailed,
                "the proof checker was stopped because it printed too much".into(),
            ),
            Termination::Exited(status) => {
                let errors = last_part(&execution.errors)?;
                let has_crashed = !is_deliberate(status) || Exception::find(&errors).is_some();
                let is_working = status.success() || (self.has_verified.get() && !has_crashed);

                if words == Words::NotVerified || is_working {
                    let cause = "the proof checker did not print `s VERIFIED`";
                    (RunResult::Wrong(Mistake::Proof), cause.into())
                } else {
                    let exit = describe_exit(status);
                    let cause = format!("the proof checker gave no verdict, and {exit}");
                    (RunResult::CheckerFailed, cause)
                }
            }
        };
        Ok(Some(Finding::new(
            result,
            with_last_lines(cause, execution),
        )))
    }
}

fn words_of(execution: &Execution) -> Result<Words, Error> {
    let mut words = Words::Neither;
    for line in BufReader::new(&execution.output).split(b'\n') {
        match line?.trim_ascii() {
            b"s VERIFIED" | b"s VERIFIED UNSAT" => return Ok(Words::Verified),
            b"s NOT VERIFIED" | b"s INVALID" => words = Words::NotVerified,
            _ => {}
        }
    }
    Ok(words)
}

fn with_last_lines(mut cause: String, execution: &Execution) -> String {
    let last_lines = tail(&execution.output);
    if !last_lines.is_empty() {
        cause += &format!(". Its output ends with: {last_lines}");
    }
    execution.describe_failure(cause)
}
