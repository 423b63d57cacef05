//! The solver under test, which is a program or a function.

use std::any::Any;
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::time::{Duration, Instant};

use super::command::Command;
use super::exception::Exception;
use super::input::Input;
use super::outcome::{End, Outcome, Printed};
use crate::Error;
use crate::engine::Stop;
use crate::solver::cnf::Cnf;

pub enum Solver<'a> {
    Command(Command),
    Function(RefCell<Function<'a>>),
}

/// A solver in this process. It gets a formula and the time that it may take.
type Function<'a> = Box<dyn FnMut(&Cnf, Duration) -> Reply + 'a>;

/// What a solver that is a function has done with a formula.
#[derive(Debug)]
pub enum Reply {
    /// It has answered. This is the text that a program would print.
    Text(String),
    /// It has raised a Python exception with this traceback.
    Traceback(String),
    /// It was interrupted at its time limit.
    TimedOut,
}

impl<'a> Solver<'a> {
    pub fn function(solve: impl FnMut(&Cnf, Duration) -> Reply + 'a) -> Self {
        Solver::Function(RefCell::new(Box::new(solve)))
    }

    /// Runs the solver once. If a proof is wanted, it is to be written to `proof`.
    pub fn run(
        &self,
        input: Input,
        proof: Option<&Path>,
        limit: Duration,
        stop: &Stop,
    ) -> Result<Outcome, Error> {
        match self {
            Solver::Command(command) => {
                let proof = proof.map_or_else(|| command.proof_path(), Path::to_owned);
                let execution = command.run(input, &proof, limit, stop)?;
                Ok(Outcome::of_execution(execution)?)
            }
            Solver::Function(function) => {
                let mut cnf = input.to_cnf()?;
                cnf.proof = proof.map(Path::to_owned);
                let outcome = call(&mut function.borrow_mut(), &cnf, limit);
                stop.check()?;
                Ok(outcome)
            }
        }
    }
}

fn call(function: &mut Function, cnf: &Cnf, limit: Duration) -> Outcome {
    let began = Instant::now();
    let reply = catch_unwind(AssertUnwindSafe(|| function(cnf, limit)));
    let mut outcome = Outcome {
        end: End::Returned,
        time: began.elapsed(),
        output: Printed::Text(String::new()),
        errors: String::new(),
        exception: None,
    };

    match reply {
        Ok(Reply::Text(text)) => outcome.output = Printed::Text(text),
        Ok(Reply::TimedOut) => outcome.end = End::TimedOut,
        Ok(Reply::Traceback(traceback)) => {
            outcome.end = End::Raised;
            outcome.exception = Exception::find(&traceback);
            outcome.errors = traceback;
        }
        Err(panic) => outcome.end = End::Panicked(message_of(&*panic).into()),
    }
    outcome
}

fn message_of(panic: &(dyn Any + Send)) -> &str {
    if let Some(message) = panic.downcast_ref::<String>() {
        return message;
    }
    panic.downcast_ref::<&str>().copied().unwrap_or_default()
}
