//! Whether an outside solver's output is right. "Right" always rests on a check of our own.

use std::fmt;
use std::io::Read;

use itertools::Itertools;

use super::Case;
use super::claims::{Claims, Ending, NO_ANSWER};
use super::models::BoardTruth;
use super::output::{Model, OutputReader};
use crate::{Control, Encoding, Error, Problem, Solution, Task};

/// The result of checking a solver's output with [`judge`].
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
    /// such as a random formula from [`Tester::fuzz`](super::Tester::fuzz).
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
            Witness::Model(literals) if literals.len() <= 40 => write!(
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

/// Checks whether the output of a SAT solver is correct.
///
/// `problem` and `encoding` must be the ones from which the solver's formula was made. `task` says
/// whether the solver was asked for one model, for all models or for their number. `output` is what
/// the solver printed.
///
/// Every model in the output is checked against every clause of the formula. Every other claim,
/// such as a count or that the formula is unsatisfiable, is checked by a complete search.
///
/// In this example, the solver was asked for all models. It lists one model, but the 4×4 board has
/// two solutions.
///
/// ```
/// use queensat::solver::{Verdict, Witness, judge};
/// use queensat::{Control, Encoding, Problem, Task};
///
/// let output = "s SATISFIABLE\nv 2 8 9 15 0\ns SOLUTIONS 1\n".as_bytes();
/// let verdict = judge(&Problem::new(4)?, Encoding::new(), Task::All, output, &Control::new())?;
/// let Verdict::Wrong(Witness::Missing(board)) = verdict else { panic!() };
/// assert_eq!(board, "3 1 4 2".parse()?);
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// # Errors
///
/// Returns an error if the formula is too large, if reading from `output` fails, or if the call is
/// stopped. Output that is not understood is not an error. It gives [`Verdict::NoAnswer`].
pub fn judge(
    problem: &Problem,
    encoding: Encoding,
    task: Task,
    output: impl Read,
    control: &Control,
) -> Result<Verdict, Error> {
    let (case, control) = (Case::new(problem.clone(), encoding), control.start()?);
    Ok(judge_by(BoardTruth::new(&case, &control)?, task, output, &control)?.0)
}

/// What a solver's claims about one formula are held against.
pub(super) trait Truth {
    fn variables(&self) -> usize;

    /// Whether a model without its closing 0 is whole if it has so many variables.
    fn is_whole(&self, variables: usize) -> bool;

    /// Takes the model with this `number`, and says if it falsifies a clause or repeats another.
    fn add(&mut self, model: &Model, number: u64) -> Result<Option<Witness>, Error>;

    /// What shows that there is a model, if there is one.
    fn example(&self) -> Result<Option<Witness>, Error>;

    fn count(&self) -> Result<u128, Error>;

    /// What shows that the models so far are not all, if they are not.
    fn missing(&self) -> Result<Option<Witness>, Error>;
}

/// The verdict, and the claims that it is about.
pub(super) fn judge_by(
    mut truth: impl Truth,
    task: Task,
    output: impl Read,
    control: &Control,
) -> Result<(Verdict, Claims), Error> {
    let mut output = OutputReader::new(output, truth.variables());
    loop {
        let model = output.next_model();
        control.stop.check()?;
        let model = match model {
            Ok(Some(model)) if model.closed || truth.is_whole(model.values.len()) => model,
            Ok(Some(_)) => break output.claims.note_cut_off(),
            Ok(None) => break,
            Err(Error::Unreadable(cause)) => return Ok((no_answer(cause), output.claims)),
            Err(error) => return Err(error),
        };
        match truth.add(&model, output.claims.models)? {
            Some(Witness::Repeated { .. }) if task == Task::One => {}
            Some(witness) => return Ok((Verdict::Wrong(witness), output.claims)),
            None => {}
        }
    }
    let claims = output.claims;
    let verdict = match (task, claims.unfinished) {
        (_, Some(sign)) => Verdict::NoAnswer {
            why: sign.into(),
            gave_up: claims.gave_up(),
        },
        (Task::All | Task::Count, _) if claims.left_more => {
            no_answer("the solver did not look for all models")
        }
        (Task::Count, _) if claims.is_estimate() => {
            no_answer("the solver gives an estimate, not an exact count")
        }
        (Task::Count, _) => judge_count(&truth, &claims)?,
        _ if claims.models == 0 || claims.denies => judge_status(&truth, &claims)?,
        (Task::One, _) if !claims.says_no_more => {
            shortfall(&claims).unwrap_or(Verdict::Right(all_satisfy(&claims)))
        }
        (Task::One | Task::All, _) => judge_list(&truth, &claims)?,
    };
    Ok((verdict, claims))
}

fn judge_status(truth: &impl Truth, claims: &Claims) -> Result<Verdict, Error> {
    if !claims.affirms() && !claims.negates() {
        return Ok(shortfall(claims).unwrap_or(no_answer(NO_ANSWER)));
    }
    Ok(match truth.example()? {
        Some(witness) if claims.negates() => Verdict::Wrong(witness),
        // The one model of no variables has no literals to print.
        Some(_) if truth.variables() == 0 => {
            Verdict::Right("the formula has no variables and is satisfiable".into())
        }
        Some(_) => {
            no_answer("the solver says that the formula is satisfiable, but prints no model")
        }
        None if claims.affirms() => Verdict::Wrong(Witness::Unsatisfiable),
        None => {
            Verdict::Right("the formula is unsatisfiable, as a complete search confirms".into())
        }
    })
}

fn judge_list(truth: &impl Truth, claims: &Claims) -> Result<Verdict, Error> {
    if let Some(verdict) = shortfall(claims).filter(|_| claims.counts().next().is_none()) {
        return Ok(verdict);
    }
    let count = claims.models.into();
    Ok(
        match (
            truth.missing()?,
            claims.counts().find(|&stated| stated != count),
        ) {
            (Some(witness), _) if claims.lacks_end_of_list() => no_answer(format!(
                "{witness}. The solver does not say that its list has ended, so the output may be \
                 cut off"
            )),
            (Some(witness), _) => Verdict::Wrong(witness),
            (None, Some(stated)) => Verdict::Wrong(Witness::Count { stated, count }),
            (None, None) => {
                Verdict::Right(all_satisfy(claims) + ", and no model is missing or repeated")
            }
        },
    )
}

fn judge_count(truth: &impl Truth, claims: &Claims) -> Result<Verdict, Error> {
    let mut stated = Vec::from_iter(claims.counts().chain(claims.bare_number()));
    stated.extend(claims.denies.then_some(0));
    // A list with one status after it, as `clasp 0 -V0` prints, counts by its length.
    if stated.is_empty() && claims.models > 0 && !claims.lacks_end_of_list() {
        stated.extend(
            shortfall(claims)
                .is_none()
                .then_some(u128::from(claims.models)),
        );
    }
    if stated.is_empty() {
        return Ok(no_answer("the output contains no count"));
    }
    let count = truth.count()?;
    Ok(match stated.into_iter().find(|&stated| stated != count) {
        Some(stated) => Verdict::Wrong(Witness::Count { stated, count }),
        None if count == 0 && claims.affirms() => Verdict::Wrong(Witness::Unsatisfiable),
        None => Verdict::Right(format!("the count is {count}")),
    })
}

/// Why the output holds no whole answer, if it says too little or too much.
fn shortfall(claims: &Claims) -> Option<Verdict> {
    match claims.ending() {
        Err(error) => Some(no_answer(error)),
        Ok(Ending::Unfinished(sign)) => Some(no_answer(sign)),
        Ok(_) => None,
    }
}

fn no_answer(why: impl ToString) -> Verdict {
    Verdict::NoAnswer {
        why: why.to_string(),
        gave_up: false,
    }
}

fn all_satisfy(claims: &Claims) -> String {
    match claims.models {
        1 => "the model satisfies every clause".into(),
        2 => "both models satisfy every clause".into(),
        models => format!("all {models} models satisfy every clause"),
    }
}
