//! Looking for a bug in a SAT solver, with formulas whose answers are known.

mod boards;
mod shrink;
mod stream;
mod untidy;

use std::time::{Duration, Instant};

use self::shrink::Shrinker;
use self::stream::Stream;
use super::cnf::{Cnf, Quirk};
use super::sample::Sample;
use super::{Attempt, Status, Tester};
use crate::{Control, Error};

/// With no more variables than this, any method is quick, so to run out of time is to hang.
const TINY_VARIABLES: usize = 16;
/// Any other case is too hard if it takes this much longer than the tiny ones.
const PATIENCE: Duration = Duration::from_secs(1);

/// The settings for [`Tester::fuzz`]: how long to test a solver, and with which formulas.
///
/// Start with [`Fuzz::for_time`], and then change any other settings:
///
/// ```
/// use queensat::solver::Fuzz;
/// use std::time::Duration;
///
/// // Test for 10 seconds or 500 formulas, whichever comes first.
/// let settings = Fuzz::for_time(Duration::from_secs(10)).cases(500).seed(7);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Fuzz {
    seed: u64,
    time: Duration,
    cases: u64,
    is_tidy: bool,
}

impl Fuzz {
    /// Creates settings that test the solver for the given time.
    pub fn for_time(time: Duration) -> Self {
        Fuzz {
            seed: 0,
            time,
            cases: u64::MAX,
            is_tidy: false,
        }
    }

    /// Sets the largest number of formulas to try. By default, only the time is limited.
    ///
    /// The test still ends when its time runs out, even if it has tried fewer formulas.
    pub fn cases(self, cases: u64) -> Self {
        Fuzz { cases, ..self }
    }

    /// Sets the seed for the random formulas. The default is 0.
    ///
    /// Use a different seed to test with different formulas.
    pub fn seed(self, seed: u64) -> Self {
        Fuzz { seed, ..self }
    }

    /// Sets whether to use only tidy formulas. The default is `false`.
    ///
    /// By default, some formulas have unusual features that a solver should be able to handle. A
    /// *tidy* formula has none of these features:
    ///
    /// - a literal that appears twice in a clause, or a clause that appears twice
    /// - a tautology, which is a clause that contains both a variable and its negation
    /// - a variable that is not used in any clause
    /// - an empty clause
    /// - two unit clauses that contradict each other, such as `3 0` and `-3 0`
    /// - an unusual layout of the file, such as tabs or several clauses on one line
    pub fn tidy(self, is_tidy: bool) -> Self {
        Fuzz { is_tidy, ..self }
    }
}

/// The result of [`Tester::fuzz`].
///
/// Look at [`failure`](Self::failure) to see whether a bug was found.
#[derive(Clone, Debug, Default)]
#[must_use]
#[non_exhaustive]
pub struct FuzzReport {
    /// The number of satisfiable formulas that the solver answered correctly.
    pub satisfiable: u64,
    /// The number of unsatisfiable formulas that the solver answered correctly.
    pub unsatisfiable: u64,
    /// The number of formulas that were skipped because they were too hard. They do not count as
    /// bugs.
    pub dropped: u64,
    /// How long the test ran until it found a bug or ended. This does not include the time for
    /// shrinking the formula.
    pub time: Duration,
    /// The part of `time` that was spent in the solver and in its proof checker.
    pub solver_time: Duration,
    /// Descriptions of the unusual features that the solver rejected with a parse error.
    ///
    /// Such a feature is either a layout of the file, such as tabs, or an empty clause. Rejecting
    /// it does not count as a wrong answer. The test continues with formulas that do not have the
    /// feature.
    pub refused: Vec<String>,
    /// The first bug that was found, or `None` if no bug was found.
    pub failure: Option<Failure>,
}

/// A bug that [`Tester::fuzz`] has found in a solver, with a small formula that triggers it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The formula on which the solver fails, after shrinking.
    pub formula: Cnf,
    /// The result of running the solver on `formula`.
    ///
    /// The status [`Status::TimedOut`] means that the solver hangs. A timeout is reported as a bug
    /// only if the formula has 16 variables or fewer.
    pub attempt: Attempt,
    /// A description of what is unusual about the layout of the file, if the layout triggers the
    /// bug.
    ///
    /// This field is set only if the solver gives the correct answer for the same clauses in an
    /// ordinary layout.
    pub layout: Option<String>,
}

/// Whether the solver has declined a formula on purpose, in the words that MiniSat's heirs use.
fn is_refusal(attempt: &Attempt) -> bool {
    let says = |words| attempt.reason.to_lowercase().contains(words);
    attempt.status == Status::Crashed
        && (says("parse error") || says("dimacs specification"))
        && !says("panic")
        && !says("signal")
}

fn is_tiny(cnf: &Cnf) -> bool {
    cnf.variables <= TINY_VARIABLES
}

impl Tester<'_> {
    /// Looks for a bug in the solver by running it on many random formulas whose answers are known.
    ///
    /// The test ends at the first bug, or when it reaches a limit that is set in `fuzz`. If it
    /// finds a bug, it spends up to 30 seconds on *shrinking* the formula. This means that it
    /// removes as much of the formula as it can while the solver still fails.
    ///
    /// In this example, the solver is wrong for most formulas. The report has the smallest formula
    /// that shows the bug, which is the single clause `1 0`.
    ///
    /// ```
    /// use queensat::solver::{Fuzz, Tester};
    ///
    /// // This solver claims that setting every variable to false always gives a model.
    /// let tester = Tester::closure(|_formula| "s SATISFIABLE\nv 0\n".into());
    /// let report = tester.fuzz(Fuzz::for_time(std::time::Duration::from_secs(10)).tidy(true))?;
    /// assert_eq!(report.failure.unwrap().formula.to_string(), "p cnf 1 1\n1 0\n");
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// If the call is stopped during the test or during the shrinking, it returns the report so
    /// far.
    ///
    /// # Errors
    ///
    /// Returns an error if the solver or its proof checker cannot be started.
    pub fn fuzz(&self, fuzz: Fuzz) -> Result<FuzzReport, Error> {
        let control = self.control.start()?;
        let control = &control;
        let began = Instant::now();
        let mut stream = Stream::new(fuzz.seed, self.task, fuzz.is_tidy);
        let mut report = FuzzReport::default();
        // What the solver takes just to start.
        let mut quickest = self.limit;
        for _ in (0..fuzz.cases)
            .take_while(|_| began.elapsed() < fuzz.time && !control.stop.is_stopped())
        {
            control.report(Some(began.elapsed().div_duration_f64(fuzz.time)), 0);
            let tried = stream.next(control).and_then(|sample| {
                let limit = if is_tiny(&sample.cnf) {
                    self.limit
                } else {
                    self.limit
                        .min(PATIENCE.saturating_add(quickest.saturating_mul(2)))
                };
                Ok((
                    self.attempt_sample(&sample, limit, &control.without_progress())?,
                    sample,
                ))
            });
            // Beside a stop, this is a claim that is too hard for us to check.
            let Some((attempt, sample)) = tried
                .map(Some)
                .or_else(|error| error.unless_stopped(None))?
            else {
                report.dropped += u64::from(!control.stop.is_stopped());
                continue;
            };
            report.solver_time += attempt.time;
            if let refused @ [_, ..] = &self.refused_layouts(&sample, &attempt, control)[..] {
                stream.refused.extend(refused);
                report.refused.extend(refused.iter().map(Quirk::to_string));
                continue;
            }
            if is_refusal(&attempt) && sample.cnf.has_empty_clause() {
                stream.refuses_empty_clause = true;
                report.refused.push("an empty clause".into());
                continue;
            }
            let hangs = attempt.was_ended && is_tiny(&sample.cnf);
            if attempt.status.is_fault() || hangs {
                report.time = began.elapsed();
                let slack = if hangs { quickest } else { attempt.time };
                let limit = self.limit.min(PATIENCE / 10 + slack.saturating_mul(4));
                let shrinker = Shrinker {
                    tester: self,
                    control,
                    stream: &stream,
                    limit,
                    sample,
                    attempt,
                    deadline: Instant::now(),
                };
                return Ok(FuzzReport {
                    failure: Some(shrinker.run()?),
                    ..report
                });
            }
            quickest = quickest.min(attempt.time);
            *match attempt.status {
                Status::Right if attempt.is_refutation => &mut report.unsatisfiable,
                Status::Right => &mut report.satisfiable,
                _ => &mut report.dropped,
            } += 1;
            if attempt.status != Status::Right {
                stream.ease();
            }
        }
        Ok(FuzzReport {
            time: began.elapsed(),
            ..report
        })
    }

    /// The quirks of `sample` that the solver declines on purpose, as CryptoMiniSat does three of them.
    fn refused_layouts(&self, sample: &Sample, attempt: &Attempt, control: &Control) -> Vec<Quirk> {
        let with = |quirks| {
            let cnf = Cnf {
                quirks,
                ..sample.cnf.clone()
            };
            self.attempt_sample(
                &Sample {
                    cnf,
                    ..sample.clone()
                },
                self.limit,
                control,
            )
            .ok()
        };
        if !is_refusal(attempt) || with(Vec::new()).is_none_or(|plain| plain.status.is_fault()) {
            return Vec::new();
        }
        sample
            .cnf
            .quirks
            .iter()
            .copied()
            .filter(|&quirk| with(vec![quirk]).as_ref().is_some_and(is_refusal))
            .collect()
    }
}
