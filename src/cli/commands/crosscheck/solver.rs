//! Running an outside solver on one formula, and judging what it prints.

use std::fs::File;
use std::time::Duration;

use anyhow::Result;
use queensat::internal::judge::{Verdict, Witness, judge};
use queensat::internal::{Program, Task, Termination};
use queensat::{Encoding, Error, Problem, Search, Stop};
use serde::Serialize;

use crate::interrupt::Stoppable;
use crate::run::unless_stopped;

/// Unknown, satisfiable, unsatisfiable, and clasp's whole list.
const HONEST_EXIT_CODES: [i32; 4] = [0, 10, 20, 30];

pub struct OutsideSolver {
    program: Program,
    task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Right,
    Wrong,
    /// It ended without a whole answer, by a signal, or with an exit code that no answer has.
    Crashed,
    TimedOut,
}

/// How one run of the solver went.
#[derive(Clone, Serialize)]
pub struct Attempt {
    pub verdict: Status,
    pub seconds: f64,
    pub reason: String,
}

impl Status {
    pub fn words(self) -> &'static str {
        match self {
            Status::Right => "right",
            Status::Wrong => "wrong",
            Status::Crashed => "crashed",
            Status::TimedOut => "timed out",
        }
    }

    pub fn is_fault(self) -> bool {
        matches!(self, Status::Wrong | Status::Crashed)
    }
}

impl OutsideSolver {
    pub fn new(command: &str, task: Task) -> Result<Self> {
        Ok(OutsideSolver {
            program: Program::new(command)?,
            task,
        })
    }

    /// Gives the solver `limit` for `problem`, and has `search`, a search of it, check the answer.
    /// `None` if it is stopped.
    pub fn attempt(
        &self,
        problem: &Problem,
        encoding: Encoding,
        search: &Search,
        limit: Duration,
        stop: &Stop,
    ) -> Result<Option<Attempt>> {
        let formula = self.program.path("formula.cnf");
        let input = (!self.program.mentions("{}")).then_some(&*formula);
        let execution = encoding
            .write_dimacs(problem, Stoppable(File::create(&formula)?, stop))
            .and_then(|()| {
                self.program
                    .run(&[("{}", &formula.to_string_lossy())], input, limit, stop)
            });
        let execution = match execution {
            Err(Error::Stopped | Error::Io(_)) if stop.is_stopped() => return Ok(None),
            execution => execution?,
        };
        let exit_code = match execution.termination {
            Termination::Exited(status) => status
                .code()
                .filter(|code| HONEST_EXIT_CODES.contains(code)),
            _ => None,
        };
        let Some(verdict) = unless_stopped(judge(
            search,
            encoding,
            self.task,
            &execution.output,
            exit_code,
        ))?
        else {
            return Ok(None);
        };
        let (verdict, reason) = match (verdict, execution.termination) {
            // Whatever else is wrong with a list that was cut short may be our doing.
            (
                Verdict::Wrong(witness @ (Witness::Falsified { .. } | Witness::Repeated { .. })),
                _,
            ) => (Status::Wrong, witness.to_string()),
            (_, Termination::TimedOut) => (Status::TimedOut, "the solver was ended".into()),
            (_, Termination::Flooded) => (Status::Crashed, "it prints without end".into()),
            (Verdict::NoAnswer { why, gave_up: true }, _) => (Status::TimedOut, why),
            (Verdict::NoAnswer { why, .. }, Termination::Exited(status)) => {
                (Status::Crashed, format!("{why} ({status})"))
            }
            (Verdict::Wrong(witness), _) => (Status::Wrong, witness.to_string()),
            (Verdict::Right(confirmed), _) if exit_code.is_some() => (Status::Right, confirmed),
            (Verdict::Right(_), Termination::Exited(status)) => {
                (Status::Crashed, format!("after its answer ({status})"))
            }
        };
        Ok(Some(Attempt {
            verdict,
            seconds: execution.time.as_secs_f64(),
            reason: if verdict.is_fault() {
                execution.with_errors(reason)
            } else {
                reason
            },
        }))
    }
}
