//! Whether an outside solver's output is right. "Right" always rests on a check of our own.

use std::fmt;
use std::io::Read;

use itertools::Itertools;

use super::Case;
use super::claims::{Claims, Ending};
use super::models::Models;
use super::models::NumberedClause;
use crate::Error;
use crate::board::Solution;
use crate::check::{Flaw, Tally};
use crate::search::{Search, Task};
use crate::{Control, Encoding, Problem};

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
#[derive(Debug)]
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
    /// The output is right, and the exit code says otherwise.
    ExitCode(i32),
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
            Witness::ExitCode(code) => {
                write!(f, "the solver's exit code {code} contradicts its output")
            }
            Witness::Unsatisfiable => {
                f.write_str("the solver says satisfiable, but the problem has no solution")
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
    judge_with_exit(
        &Case::new(problem.clone(), encoding),
        task,
        output,
        None,
        &control.start()?,
    )
}

pub(super) fn judge_with_exit(
    case: &Case,
    task: Task,
    output: impl Read,
    exit_code: Option<i32>,
    control: &Control,
) -> Result<Verdict, Error> {
    let (search, encoding) = (
        Search::new(&case.problem).control(control.clone()),
        case.encoding,
    );
    let mut models = Models::new(search.problem(), encoding, output)?;
    let mut trial = Trial {
        search: search.clone().unique(encoding.unique),
        list: Tally::new(search.problem(), encoding.unique),
        models: 0,
    };
    loop {
        search.stop().check()?;
        let queens = match models.next_model() {
            Ok(None) => break,
            Ok(Some(Ok(queens))) => queens,
            Ok(Some(Err(NumberedClause {
                number,
                literals: clause,
            }))) => {
                return Ok(Verdict::Wrong(Witness::Falsified {
                    model: trial.models + 1,
                    number,
                    clause,
                }));
            }
            Err(Error::Io(error)) => {
                return search
                    .stop()
                    .check()
                    .map_err(Error::from)
                    .and(Err(error.into()));
            }
            Err(error) => return Ok(no_answer(error)),
        };
        trial.models += 1;
        match trial.list.add_queens(queens) {
            Some(Flaw::Repeats(earlier)) if task != Task::One => {
                return Ok(Verdict::Wrong(Witness::Repeated {
                    model: trial.models,
                    earlier,
                }));
            }
            Some(Flaw::Invalid(fault)) => {
                return Err(Error::Internal(format!(
                    "a model of the formula is no solution: {fault}"
                )));
            }
            _ => {}
        }
    }
    let claims = models.claims();
    let verdict = match (task, claims.unfinished) {
        (_, Some(sign)) => Verdict::NoAnswer {
            why: sign.into(),
            gave_up: claims.gave_up(),
        },
        (Task::All | Task::Count, _) if claims.left_more => {
            no_answer("the solver did not look for all models")
        }
        (Task::Count, _) if claims.is_estimate() => no_answer("an estimate is no exact count"),
        (Task::Count, _) => trial.judge_count(claims)?,
        _ if claims.models == 0 || claims.denies => trial.judge_status(claims)?,
        (Task::One, _) if !claims.says_no_more => trial.judge_model(claims),
        (Task::One | Task::All, _) => trial.judge_list(claims)?,
    };
    Ok(match (verdict, exit_code) {
        (Verdict::Right(_), Some(code)) if !claims.agrees_with_exit(code) => {
            Verdict::Wrong(Witness::ExitCode(code))
        }
        (verdict, _) => verdict,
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

/// An output whose models have all passed.
struct Trial<'a> {
    search: Search<'a>,
    list: Tally<'a>,
    models: u64,
}

impl Trial<'_> {
    fn judge_status(&self, claims: &Claims) -> Result<Verdict, Error> {
        if !claims.affirms() && !claims.negates() {
            return Ok(shortfall(claims).unwrap_or(no_answer("it holds no answer")));
        }
        Ok(match self.search.first()? {
            Some(board) if claims.negates() => Verdict::Wrong(Witness::Satisfiable(board)),
            Some(_) => no_answer("the solver says satisfiable, but printed no model"),
            None if claims.affirms() => Verdict::Wrong(Witness::Unsatisfiable),
            None => Verdict::Right("unsatisfiable, as a complete search confirms".into()),
        })
    }

    fn judge_model(&self, claims: &Claims) -> Verdict {
        shortfall(claims).unwrap_or_else(|| Verdict::Right(self.all_satisfy()))
    }

    fn judge_list(&mut self, claims: &Claims) -> Result<Verdict, Error> {
        if let Some(verdict) = shortfall(claims).filter(|_| claims.counts().next().is_none()) {
            return Ok(verdict);
        }
        let count = u128::from(self.models);
        Ok(
            match self
                .list
                .missing(self.search.clone(), &Default::default())?
                .examples
                .into_iter()
                .next()
            {
                Some(board) if claims.lacks_end_of_list() => no_answer(format!(
                    "the solver never says that its list has ended, and {}",
                    Witness::Missing(board)
                )),
                Some(board) => Verdict::Wrong(Witness::Missing(board)),
                None => match claims.counts().find(|&stated| stated != count) {
                    Some(stated) => Verdict::Wrong(Witness::Count { stated, count }),
                    None => Verdict::Right(format!(
                        "{}; none is missing, and none comes twice",
                        self.all_satisfy()
                    )),
                },
            },
        )
    }

    fn judge_count(&self, claims: &Claims) -> Result<Verdict, Error> {
        let mut stated = Vec::from_iter(claims.counts().chain(claims.bare_number()));
        stated.extend(claims.denies.then_some(0));
        // A list with one status after it, as `clasp 0 -V0` prints, counts by its length.
        if stated.is_empty() && self.models > 0 && !claims.lacks_end_of_list() {
            stated.extend(
                shortfall(claims)
                    .is_none()
                    .then_some(u128::from(self.models)),
            );
        }
        if stated.is_empty() {
            return Ok(no_answer("it holds no count"));
        }
        let count = self.search.count()?.complete().ok_or(Error::Stopped)?;
        Ok(match stated.into_iter().find(|&stated| stated != count) {
            Some(stated) => Verdict::Wrong(Witness::Count { stated, count }),
            None if count == 0 && claims.affirms() => Verdict::Wrong(Witness::Unsatisfiable),
            None => Verdict::Right(format!("the count is {count}")),
        })
    }

    fn all_satisfy(&self) -> String {
        match self.models {
            1 => "the model satisfies every clause".into(),
            models => format!("{models} models satisfy every clause"),
        }
    }
}
