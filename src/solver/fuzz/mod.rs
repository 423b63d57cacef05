//! Looking for a bug in a SAT solver, with formulas whose answers are known.

mod boards;
mod cnf;
mod sample;
mod shrink;
mod stream;
mod untidy;

use std::time::{Duration, Instant};

pub use self::cnf::Cnf;
use self::cnf::Quirk;
pub(super) use self::sample::Sample;
use self::shrink::Shrinker;
use self::stream::Stream;
use super::{Attempt, Status, Tester};
use crate::{Control, Error};

/// With no more variables than this, any method is quick, so to run out of time is to hang.
const TINY_VARIABLES: usize = 16;
/// Any other case is too hard if it takes this much longer than the tiny ones.
const PATIENCE: Duration = Duration::from_secs(1);

/// What [`Tester::fuzz`] is to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Fuzz {
    seed: u64,
    time: Duration,
    cases: u64,
    is_tidy: bool,
}

impl Fuzz {
    /// Tries for this long.
    pub fn for_time(time: Duration) -> Self {
        Fuzz {
            seed: 0,
            time,
            cases: u64::MAX,
            is_tidy: false,
        }
    }

    /// Ends after so many cases, if the time has not run out.
    pub fn cases(self, cases: u64) -> Self {
        Fuzz { cases, ..self }
    }

    /// Another seed gives other cases.
    pub fn seed(self, seed: u64) -> Self {
        Fuzz { seed, ..self }
    }

    /// Whether to leave out repeated literals and clauses, tautologies, unused variables, empty
    /// clauses, opposed units and odd layouts.
    pub fn tidy(self, is_tidy: bool) -> Self {
        Fuzz { is_tidy, ..self }
    }
}

/// What [`Tester::fuzz`] has come to.
#[derive(Clone, Debug, Default)]
#[must_use]
#[non_exhaustive]
pub struct FuzzReport {
    /// The cases with a model that were answered rightly.
    pub satisfiable: u64,
    /// Those without one.
    pub unsatisfiable: u64,
    /// Those that were too hard.
    pub dropped: u64,
    /// The time up to the first fault, or the end.
    pub time: Duration,
    /// The part of it that the solver and its checker took.
    pub solver_time: Duration,
    /// The layouts, or the empty clause, that the solver has declined with a parse error. That is no
    /// wrong answer, so later cases were without them.
    pub refused: Vec<String>,
    /// The first fault, shrunk.
    pub failure: Option<Failure>,
}

/// A small formula on which a solver fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The formula.
    pub formula: Cnf,
    /// How it fails. To time out is to hang, since the formula is then tiny.
    pub attempt: Attempt,
    /// If the same clauses are answered rightly in a plain layout, what is odd about this one.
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
    /// Gives the solver one formula after another, until it fails or the time is up. The first fault is
    /// shrunk, for up to 30 seconds. A stop ends either, with the report so far.
    ///
    /// ```
    /// use queensat::solver::{Fuzz, Tester};
    ///
    /// // It takes every formula for satisfiable, by all variables being false.
    /// let tester = Tester::closure(|_formula| "s SATISFIABLE\nv 0\n".into());
    /// let report = tester.fuzz(Fuzz::for_time(std::time::Duration::from_secs(10)).tidy(true))?;
    /// assert_eq!(report.failure.unwrap().formula.to_string(), "p cnf 1 1\n1 0\n");
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the solver or its checker cannot be run.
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
