//! Turning a run that has failed into a [`Failure`] with a small formula.

use std::time::{Duration, Instant};

use super::feature::Feature;
use super::hard::Drawn;
use super::report::Failure;
use super::shrink::FormulaShrinker;
use crate::engine::Stop;
use crate::solver::evidence::Evidence;
use crate::solver::run::{Attempt, Input, RunResult, Runner, Shrinker};
use crate::solver::sample::Sample;
use crate::{Control, Error};

/// A trial gets this time, and a few times what the solver has needed before.
const TRIAL_TIME: Duration = Duration::from_millis(100);

/// The time for shrinking an unusual formula. It is short, because there may be many of them.
const UNUSUAL_SHRINKING_TIME: Duration = Duration::from_secs(1);

/// A run that has failed, before shrinking.
pub struct Suspect {
    pub drawn: Drawn,
    pub attempt: Attempt,
    /// The unusual feature that the formula was given.
    pub feature: Option<Feature>,
}

impl Suspect {
    /// Shrinks the formula. `start_up` is the time that the solver takes just to start.
    pub fn into_failure(
        self,
        runner: &Runner,
        start_up: Duration,
        control: &Control,
    ) -> Result<Failure, Error> {
        let (mut sample, mut attempt) = self.shrink(runner, start_up, control)?;
        if attempt.result == RunResult::TimedOut {
            (sample, attempt) = self.confirm_hang(sample, runner, control);
            attempt.describe_as_hang(runner.limit);
        }

        // Shrinking may have shown that the feature has nothing to do with the bug.
        let mut feature = self.feature;
        if feature.is_some_and(Feature::is_layout) {
            if let Some(failure) = failure_in_usual_layout(&sample, runner, control) {
                (sample, attempt) = failure;
                feature = None;
            }
        } else if Feature::in_clauses_of(&sample.cnf).is_empty() {
            feature = None;
        }

        // The bug is saved even after a stop, and the search for its answer is brief.
        let evidence = Evidence::new(Some(&sample), &attempt, &Stop::new());
        let layout = feature.filter(|feature| feature.is_layout());
        Ok(Failure {
            formula: sample.cnf,
            attempt,
            feature: feature.map(|feature| feature.to_string()),
            layout: layout.map(|layout| layout.to_string()),
            evidence,
        })
    }

    /// The shrunk formula `small` if the solver hangs on it, and otherwise the original one. Only the
    /// full time limit shows a hang, and a trial has had much less.
    fn confirm_hang(&self, small: Sample, runner: &Runner, control: &Control) -> (Sample, Attempt) {
        if small.cnf != self.drawn.sample.cnf
            && let Ok(attempt) = runner.run(Input::Formula(&small), runner.limit, control)
            && attempt.result == RunResult::TimedOut
        {
            return (small, attempt);
        }
        (self.drawn.sample.clone(), self.attempt.clone())
    }

    fn shrink(
        &self,
        runner: &Runner,
        start_up: Duration,
        control: &Control,
    ) -> Result<(Sample, Attempt), Error> {
        let usual_time = match self.attempt.result {
            RunResult::TimedOut => start_up,
            _ => self.attempt.time,
        };
        let trial_limit = runner.limit.min(TRIAL_TIME + usual_time.saturating_mul(4));

        let mut shrinker = Shrinker::new(runner, self.attempt.clone(), trial_limit, control);
        if self.feature.is_some() {
            shrinker.deadline = Instant::now() + UNUSUAL_SHRINKING_TIME;
        }

        let sample = self.drawn.sample.clone();
        let shrinker = FormulaShrinker::new(shrinker, sample, self.feature);
        shrinker.run(self.drawn.recipe.as_ref())
    }
}

/// The clauses of `sample` in the usual layout, and the solver's run on them, if that shows a bug.
fn failure_in_usual_layout(
    sample: &Sample,
    runner: &Runner,
    control: &Control,
) -> Option<(Sample, Attempt)> {
    let mut usual = sample.clone();
    usual.cnf.layout = runner.usual_layout();

    let attempt = runner
        .run(Input::Formula(&usual), runner.limit, control)
        .ok()?;
    let is_bug = attempt.status.is_fault() && attempt.result != RunResult::Unreadable;
    is_bug.then_some((usual, attempt))
}
