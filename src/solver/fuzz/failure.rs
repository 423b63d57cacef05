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

        // Only the full time limit shows a hang. A trial has had much less.
        if attempt.result == RunResult::TimedOut && sample.cnf != self.drawn.sample.cnf {
            let confirmation = runner.run(Input::Formula(&sample), runner.limit, control);
            attempt = match confirmation {
                Ok(confirmed) if confirmed.result == RunResult::TimedOut => confirmed,
                _ => {
                    sample = self.drawn.sample.clone();
                    self.attempt.clone()
                }
            };
        }
        if attempt.result == RunResult::TimedOut {
            attempt.describe_as_hang(runner.limit);
        }

        // Shrinking may have shown that the feature has nothing to do with the bug.
        let mut feature = self.feature;
        if feature.is_some_and(Feature::is_layout) {
            let cnf = sample.cnf.clone().with_layout(runner.usual_layout());
            let usual = Sample {
                cnf,
                ..sample.clone()
            };
            if let Ok(other) = runner.run(Input::Formula(&usual), runner.limit, control)
                && other.status.is_fault()
                && other.result != RunResult::Unreadable
            {
                (sample, attempt, feature) = (usual, other, None);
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
        let shrinker = FormulaShrinker::new(shrinker, sample, self.feature, runner.task, control);
        shrinker.run(self.drawn.recipe.as_ref())
    }
}
