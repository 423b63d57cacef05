//! Making a fault small: by board, then by layout, clauses, literals and variable numbers.

use std::time::{Duration, Instant};

use itertools::Itertools;

use super::stream::Stream;
use super::{Cnf, Failure, is_tiny};
use crate::search::shrink::minimize;
use crate::solver::sample::{Recipe, Sample};
use crate::solver::tester::{SHRINKING, shrink_case};
use crate::solver::{Attempt, Status, Tester};
use crate::{Control, Error, Task};

/// The smallest sample so far on which the solver fails in the same way.
pub struct Shrinker<'a, 'b> {
    pub tester: &'a Tester<'b>,
    pub control: &'a Control<'a>,
    pub stream: &'a Stream,
    /// The solver's time for one trial.
    pub limit: Duration,
    pub sample: Sample,
    pub attempt: Attempt,
    pub deadline: Instant,
}

impl Shrinker<'_, '_> {
    pub fn run(mut self) -> Result<Failure, Error> {
        let first = (self.sample.clone(), self.attempt.clone());
        if let Some(recipe) = self.sample.recipe.clone() {
            self.deadline += SHRINKING / 4;
            shrink_case(&recipe.case, |case| {
                let build = || {
                    self.stream.build(
                        &Recipe {
                            case,
                            ..recipe.clone()
                        },
                        &self.control.without_progress().timeout(self.limit),
                    )
                };
                let sample = (!self.is_late())
                    .then(build)
                    .and_then(|sample| sample.ok()?);
                sample.is_some_and(|sample| self.adopt(sample))
            })?;
        }
        self.deadline = Instant::now() + SHRINKING * 3 / 4;
        loop {
            let before = self.sample.cnf.clone();
            self.shrink_layout();
            self.shrink_clauses();
            self.shrink_variables();
            self.shrink_literals();
            if self.sample.cnf == before {
                break;
            }
        }
        // A trial's short limit shows no hang: only the whole one does.
        if self.attempt.status == Status::TimedOut {
            let confirmed = self
                .tester
                .attempt_sample(&self.sample, self.tester.limit, self.control)
                .ok();
            (self.sample, self.attempt) = confirmed
                .filter(|attempt| attempt.status == Status::TimedOut)
                .map_or(first, |attempt| (self.sample, attempt));
        }
        let quirks = &self.sample.cnf.quirks;
        let plain = Sample {
            cnf: self.sample.cnf.in_plain_layout(),
            ..self.sample.clone()
        };
        let is_right = || {
            self.tester
                .attempt_sample(&plain, self.tester.limit, self.control)
                .is_ok_and(|attempt| attempt.status == Status::Right)
        };
        let layout = (!quirks.is_empty() && is_right()).then(|| quirks.iter().join(", "));
        Ok(Failure {
            formula: self.sample.cnf,
            attempt: self.attempt,
            layout,
        })
    }

    fn is_late(&self) -> bool {
        Instant::now() > self.deadline || self.control.stop.is_stopped()
    }

    /// Takes `sample` in place of the last, if the fault stays.
    fn adopt(&mut self, mut sample: Sample) -> bool {
        let is_unfair = !self.stream.is_fair(&sample.cnf)
            || self.attempt.status == Status::TimedOut && !is_tiny(&sample.cnf);
        if self.is_late() || is_unfair {
            return false;
        }
        if self.tester.task != Task::One {
            let Ok(count) = sample.count(&self.control.stop) else {
                return false;
            };
            sample.count = Some(count);
        }
        let trial = self
            .tester
            .attempt_sample(&sample, self.limit, self.control)
            .ok();
        let same = trial.filter(|trial| trial.status == self.attempt.status);
        same.map(|trial| (self.sample, self.attempt) = (sample, trial))
            .is_some()
    }

    /// Nothing is known of a changed formula, so its truth is established again.
    fn adopt_cnf(&mut self, cnf: Cnf) -> bool {
        // Each variable that goes out of use doubles the models.
        let compacted =
            (self.stream.is_tidy || self.tester.task != Task::One).then(|| cnf.clone().compacted());
        let as_it_is =
            Some(cnf).filter(|cnf| !self.stream.is_tidy && Some(cnf) != compacted.as_ref());
        compacted
            .into_iter()
            .chain(as_it_is)
            .any(|cnf| cnf != self.sample.cnf && self.adopt(Sample::of(cnf)))
    }

    fn shrink_layout(&mut self) {
        self.adopt_cnf(Cnf {
            has_comments: false,
            ..self.sample.cnf.clone()
        });
        for quirk in self.sample.cnf.quirks.clone() {
            let mut cnf = self.sample.cnf.clone();
            cnf.quirks.retain(|&other| other != quirk);
            self.adopt_cnf(cnf);
        }
    }

    /// Drops as many of `parts` as the fault allows. `clauses` says what is left with some of them.
    fn drop_parts<T: Clone>(&mut self, parts: Vec<T>, clauses: impl Fn(&[T]) -> Vec<Vec<i32>>) {
        let frame = Cnf {
            clauses: Vec::new(),
            ..self.sample.cnf.clone()
        };
        minimize(parts, |_, rest, _| {
            if self.is_late() {
                Err(())
            } else {
                Ok(self.adopt_cnf(Cnf {
                    clauses: clauses(rest),
                    ..frame.clone()
                }))
            }
        })
        .ok();
    }

    fn shrink_clauses(&mut self) {
        let clauses = self.sample.cnf.clauses.clone();
        self.drop_parts((0..clauses.len()).collect(), |kept| {
            kept.iter().map(|&index| clauses[index].clone()).collect()
        });
    }

    fn shrink_literals(&mut self) {
        let clauses = self.sample.cnf.clauses.clone();
        // To make a literal true takes it out of many clauses at once.
        let literals = clauses.iter().flatten().copied().unique().collect_vec();
        for lit in literals.into_iter().take(200) {
            let mut cnf = self.sample.cnf.clone();
            cnf.clauses.retain(|clause| !clause.contains(&lit));
            cnf.clauses
                .iter_mut()
                .for_each(|clause| clause.retain(|&other| other != -lit));
            self.adopt_cnf(cnf);
        }
        let clauses = self.sample.cnf.clauses.clone();
        let places = clauses
            .iter()
            .enumerate()
            .flat_map(|(index, clause)| clause.iter().map(move |&lit| (index, lit)))
            .collect();
        self.drop_parts(places, |kept| {
            let mut left = vec![Vec::new(); clauses.len()];
            kept.iter().for_each(|&(index, lit)| left[index].push(lit));
            left
        });
    }

    fn shrink_variables(&mut self) {
        let compacted = self.sample.cnf.clone().compacted();
        let largest = self.sample.cnf.used_variables().pop().unwrap_or(0) as usize;
        let _ = self.adopt_cnf(compacted.clone())
            || self.adopt_cnf(Cnf {
                variables: (compacted.variables + 1).min(self.sample.cnf.variables),
                ..compacted
            })
            || self.adopt_cnf(Cnf {
                variables: largest,
                ..self.sample.cnf.clone()
            });
    }
}
