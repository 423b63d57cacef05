//! The kinds of result that a run of a solver can have.

use crate::solver::judge::Witness;

/// What a run of a solver has shown. Two failures with equal results are taken to be the same bug.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunResult {
    Correct,
    Wrong(Mistake),
    Crashed(Crash),
    /// The solver gave no answer, but ended in an orderly way with an error message.
    Rejected,
    /// The solver ended normally, but we cannot find its answer in its output.
    Unreadable,
    /// The solver says that it does not know the answer.
    GaveUp,
    /// We ended the solver at its time limit.
    TimedOut,
    /// The solver has answered, but we could not find out in time whether its answer is correct.
    Undecided,
    /// The solver's answer is correct, but the proof checker has ended without a verdict.
    CheckerFailed,
    /// The solver's answer is correct, but we ended the proof checker at its time limit.
    CheckerTimedOut,
}

/// What is wrong with an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// A model makes a clause false.
    FalseModel,
    /// A model has an unknown variable, or a variable with both values.
    MalformedModel,
    SaysSatisfiable,
    SaysUnsatisfiable,
    RepeatedModel,
    MissingModel,
    Count,
    /// The exit code contradicts the output.
    ExitCode,
    /// The proof checker has rejected the proof.
    Proof,
}

/// How a solver has crashed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Crash {
    /// It was ended by a signal, or has exited with a code that stands for no answer.
    Exit(std::process::ExitStatus),
    /// An exception or a panic with this `name`, which was raised at this `place` in its source.
    Exception { name: String, place: Option<String> },
    /// A panic of a function, which does not tell its place.
    Panic,
    /// Its recursion went too deep.
    StackOverflow,
    /// We ended it because it printed too much.
    Flooded,
    /// It ended normally, but its answer is missing or is not complete.
    IncompleteAnswer,
    /// It says that there is a model, but prints none.
    NoModel,
}

impl Mistake {
    pub fn of(witness: &Witness) -> Self {
        match witness {
            Witness::Falsified { .. } => Mistake::FalseModel,
            Witness::Repeated { .. } => Mistake::RepeatedModel,
            Witness::Satisfiable(_) | Witness::Model(_) => Mistake::SaysUnsatisfiable,
            Witness::Missing(_) | Witness::Short { .. } => Mistake::MissingModel,
            Witness::Count { .. } => Mistake::Count,
            Witness::Unsatisfiable => Mistake::SaysSatisfiable,
            Witness::ExitCode(_) => Mistake::ExitCode,
        }
    }
}
