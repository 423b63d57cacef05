//! Whether an outside solver's output is right. "Right" always rests on a check of our own.

use std::fmt;
use std::io::Read;

use itertools::Itertools;

use super::Case;
use super::claims::{Claims, Ending};
use super::models::BoardTruth;
use super::output::{Model, OutputReader};
use crate::{Control, Encoding, Error, Problem, Solution, Task};

/// What a solver's output comes to.
#[derive(Debug)]
#[non_exhaustive]
pub enum Verdict {
    /// It is right. The text says what was confirmed.
    Right(String),
    /// It is wrong, as this shows.
    Wrong(Witness),
    /// It holds no whole answer.
    #[non_exhaustive]
    NoAnswer {
        /// How that shows.
        why: String,
        /// Whether the solver says that it gave up.
        gave_up: bool,
    },
}

/// What shows an answer to be wrong. Models are numbered from 1.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Witness {
    /// A model falsifies the `clause` that has this `number` in the file, from 1.
    #[non_exhaustive]
    Falsified {
        model: u64,
        number: usize,
        clause: Vec<i32>,
    },
    /// A model repeats an `earlier` one.
    #[non_exhaustive]
    Repeated { model: u64, earlier: u64 },
    /// The solver says that there is no model, and this is one.
    Satisfiable(Solution),
    /// The list lacks this board.
    Missing(Solution),
    /// The solver has `stated` another number than the `count`.
    #[non_exhaustive]
    Count { stated: u128, count: u128 },
    /// The solver says that there is a model, and a complete search finds none.
    Unsatisfiable,
    /// The solver says that a formula without a board has no model, and these literals are one.
    Model(Vec<i32>),
    /// The solver has `listed` fewer models of such a formula than their `count`.
    #[non_exhaustive]
    Short { listed: u128, count: u128 },
    /// The output is right, and the exit code says otherwise.
    ExitCode(i32),
}

/// The verdict and its reason on one line, such as "wrong: model 2 repeats model 1".
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Verdict::Right(confirmed) => write!(f, "right: {confirmed}"),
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
                "model {model} falsifies clause {number}: {}",
                clause.iter().chain(&[0]).format(" ")
            ),
            Witness::Repeated { model, earlier } => {
                write!(f, "model {model} repeats model {earlier}")
            }
            Witness::Satisfiable(board) => write!(
                f,
                "the solver says unsatisfiable, but {} is a solution",
                vector(board)
            ),
            Witness::Missing(board) => write!(f, "the list lacks the board {}", vector(board)),
            Witness::Count { stated, count } => write!(
                f,
                "the solver counts {stated}, but the true count is {count}"
            ),
            Witness::Model(literals) if literals.len() <= 40 => write!(
                f,
                "the solver says unsatisfiable, but this is a model: {}",
                literals.iter().chain(&[0]).format(" ")
            ),
            Witness::Model(_) => f.write_str("the solver says unsatisfiable, but there is a model"),
            Witness::Short { listed, count } => {
                write!(f, "the list has {listed} of the {count} models")
            }
            Witness::ExitCode(code) => {
                write!(f, "the solver's exit code {code} contradicts its output")
            }
            Witness::Unsatisfiable => {
                f.write_str("the solver says satisfiable, but the formula has no model")
            }
        }
    }
}

/// Judges `output`, which a solver printed when it was given `task` for the formula of `problem`.
///
/// Every model is checked against every clause, and every other claim by a complete search.
///
/// ```
/// use queensat::solver::{Verdict, judge};
/// use queensat::{Control, Encoding, Problem, Task};
///
/// let output = "s SATISFIABLE\nv 2 8 9 15 0\ns SOLUTIONS 1\n".as_bytes();
/// let verdict = judge(&Problem::new(4)?, Encoding::new(), Task::All, output, &Control::new())?;
/// let Verdict::Wrong(witness) = verdict else { panic!() };
/// assert_eq!(witness.to_string(), "the list lacks the board 3 1 4 2");
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// # Errors
///
/// If the formula is too large, reading fails, or the call is stopped.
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
        (Task::Count, _) if claims.is_estimate() => no_answer("an estimate is no exact count"),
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
        return Ok(shortfall(claims).unwrap_or(no_answer("it holds no answer")));
    }
    Ok(match truth.example()? {
        Some(witness) if claims.negates() => Verdict::Wrong(witness),
        // The one model of no variables has no literals to print.
        Some(_) if truth.variables() == 0 => Verdict::Right("there is nothing to satisfy".into()),
        Some(_) => no_answer("the solver says satisfiable, but printed no model"),
        None if claims.affirms() => Verdict::Wrong(Witness::Unsatisfiable),
        None => Verdict::Right("unsatisfiable, as a complete search confirms".into()),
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
                "the solver never says that its list has ended, and {witness}"
            )),
            (Some(witness), _) => Verdict::Wrong(witness),
            (None, Some(stated)) => Verdict::Wrong(Witness::Count { stated, count }),
            (None, None) => {
                Verdict::Right(all_satisfy(claims) + "; none is missing, and none comes twice")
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
        return Ok(no_answer("it holds no count"));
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
        models => format!("{models} models satisfy every clause"),
    }
}
