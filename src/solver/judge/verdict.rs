//! The verdict on a solver's output, and the evidence for it.

use std::fmt;

use itertools::Itertools;

use crate::Solution;

/// The result of checking a solver's output with [`judge`](super::judge()).
#[derive(Debug)]
#[non_exhaustive]
pub enum Verdict {
    /// The answer is correct. The string says what queensat has confirmed.
    Right(String),
    /// The answer is wrong. The [`Witness`] shows why.
    Wrong(Witness),
    /// The output does not contain a complete answer, for example because it is empty or cut off.
    #[non_exhaustive]
    NoAnswer {
        /// The reason why the answer is not complete.
        why: String,
        /// Whether the solver itself says that it gave up, for example with `s UNKNOWN`.
        gave_up: bool,
    },
}

/// The evidence that a solver's answer is wrong.
///
/// Models are numbered from 1, in the order in which the solver printed them.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Witness {
    /// A model makes a clause of the formula false.
    #[non_exhaustive]
    Falsified {
        /// The number of the model.
        model: u64,
        /// The position of the clause among the clauses of the file, counted from 1.
        number: usize,
        /// The literals of the clause.
        clause: Vec<i32>,
    },
    /// The solver printed the same model twice.
    #[non_exhaustive]
    Repeated {
        /// The number of the model that is a repeat.
        model: u64,
        /// The number of the earlier model that it repeats.
        earlier: u64,
    },
    /// The solver says that the formula is unsatisfiable, but the problem has this solution.
    Satisfiable(Solution),
    /// This solution is missing from the solver's list of models.
    Missing(Solution),
    /// The solver reports a wrong number of models.
    #[non_exhaustive]
    Count {
        /// The number of models that the solver reports.
        stated: u128,
        /// The correct number of models.
        count: u128,
    },
    /// The solver says that the formula is satisfiable, but a complete search finds no model.
    Unsatisfiable,
    /// The solver says that the formula is unsatisfiable, but these literals are a model.
    ///
    /// This variant replaces [`Witness::Satisfiable`] for a formula that does not describe a board,
    /// such as a random formula from [`Tester::fuzz`](crate::solver::Tester::fuzz).
    Model(Vec<i32>),
    /// The solver's list has fewer models than the formula has.
    ///
    /// This variant replaces [`Witness::Missing`] for a formula that does not describe a board.
    #[non_exhaustive]
    Short {
        /// The number of models in the solver's list.
        listed: u128,
        /// The correct number of models.
        count: u128,
    },
    /// The solver's output is correct, but this exit code contradicts it.
    ///
    /// By convention, 10 means satisfiable and 20 means unsatisfiable.
    ExitCode(i32),
}

/// Writes the verdict and its reason on one line.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Verdict::Right(confirmed) => write!(f, "correct: {confirmed}"),
            Verdict::Wrong(witness) => write!(f, "wrong: {witness}"),
            Verdict::NoAnswer { why, .. } => write!(f, "unknown: {why}"),
        }
    }
}

impl Witness {
    /// The most literals of a model that a message shows.
    const MOST_LITERALS_SHOWN: usize = 40;

    /// The message for a solver that takes and returns Python lists, if it differs from the usual one.
    pub(in crate::solver) fn message_for_python(&self) -> Option<String> {
        match self {
            Witness::Falsified { number, clause, .. } => Some(format!(
                "the model does not satisfy clauses[{}] = {clause:?}",
                number - 1
            )),
            Witness::Model(literals) if literals.len() <= Self::MOST_LITERALS_SHOWN => {
                Some(format!(
                    "the solver says that the formula is unsatisfiable, but {literals:?} is a model"
                ))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Witness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let vector = Solution::vector;
        match self {
            Witness::Falsified {
                model,
                number,
                clause,
            } => write!(
                f,
                "model {model} does not satisfy clause {number}: {}",
                clause.iter().chain(&[0]).format(" ")
            ),
            Witness::Repeated { model, earlier } => {
                write!(f, "model {model} is a duplicate of model {earlier}")
            }
            Witness::Satisfiable(board) => write!(
                f,
                "the solver says that the formula is unsatisfiable, but there is a solution: {}",
                vector(board)
            ),
            Witness::Missing(board) => {
                write!(f, "the solution {} is missing from the list", vector(board))
            }
            Witness::Count { stated, count } => write!(
                f,
                "the solver's count is {stated}, but the correct count is {count}"
            ),
            Witness::Model(literals) if literals.len() <= Self::MOST_LITERALS_SHOWN => write!(
                f,
                "the solver says that the formula is unsatisfiable, but this is a model: v {}",
                literals.iter().chain(&[0]).format(" ")
            ),
            Witness::Model(_) => {
                f.write_str("the solver says that the formula is unsatisfiable, but it has a model")
            }
            Witness::Short { listed, count } => {
                write!(f, "the list has only {listed} of the {count} models")
            }
            Witness::ExitCode(code) => {
                write!(f, "the solver's exit code {code} contradicts its output")
            }
            Witness::Unsatisfiable => {
                f.write_str("the solver says that the formula is satisfiable, but it has no model")
            }
        }
    }
}
