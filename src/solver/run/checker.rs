//! Having a solver's proof checked by an outside program.

use std::cell::Cell;
use std::io::{BufRead, BufReader};
use std::time::Duration;

use super::classify::Finding;
use super::command::Command;
use super::input::Input;
use super::outcome::{End, Outcome};
use super::result::{Mistake, RunResult};
use crate::Error;
use crate::engine::Stop;
use crate::program::{describe_exit, with_error_output, with_output};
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
        let outcome = Outcome::of_execution(execution)?;
        Ok((outcome.time, self.finding(&outcome)?))
    }

    fn finding(&self, outcome: &Outcome) -> Result<Option<Finding>, Error> {
        // The exit code cannot tell, because some checkers exit with 0 when they reject a proof.
        let words = words_of(outcome)?;
        if words == Words::Verified {
            self.has_verified.set(true);
            return Ok(None);
        }

        let (result, cause) = match outcome.end {
            End::Exited(status) => {
                let is_working = status.success()
                    || (self.has_verified.get() && outcome.has_ended_deliberately());
                if words == Words::NotVerified || is_working {
                    let cause = "the proof checker did not print `s VERIFIED`";
                    (RunResult::Wrong(Mistake::Proof), cause.into())
                } else {
                    let exit = describe_exit(status);
                    let cause = format!("the proof checker gave no verdict, and {exit}");
                    (RunResult::CheckerFailed, cause)
                }
            }
            End::TimedOut => (
                RunResult::CheckerTimedOut,
                "the proof checker did not finish within its time limit".into(),
            ),
            // A program can end in only one other way.
            _ => (
                RunResult::CheckerFailed,
                "the proof checker was stopped because it printed too much".into(),
            ),
        };

        let cause = with_output(cause, &outcome.output_text()?);
        let cause = with_error_output(cause, &outcome.errors);
        Ok(Some(Finding::new(result, cause)))
    }
}

fn words_of(outcome: &Outcome) -> Result<Words, Error> {
    let mut words = Words::Neither;
    for line in BufReader::new(outcome.read_output()?).split(b'\n') {
        match line?.trim_ascii() {
            b"s VERIFIED" | b"s VERIFIED UNSAT" => return Ok(Words::Verified),
            b"s NOT VERIFIED" | b"s INVALID" => words = Words::NotVerified,
            _ => {}
        }
    }
    Ok(words)
}
