//! One run of the fuzzer: first the ordinary formulas, and then the unusual ones.

use std::time::Instant;

use oorandom::Rand32;

use super::clock::Clock;
use super::failure::Suspect;
use super::feature::Feature;
use super::hard::Drawn;
use super::report::{Failure, FuzzReport};
use super::schedule::Schedule;
use super::settings::Fuzz;
use super::small::Shape;
use crate::error::DetailedError;
use crate::solver::layout::Layout;
use crate::solver::run::{Attempt, Crash, Input, RunResult, Runner, Solver, check_checker_works};
use crate::solver::sample::Sample;
use crate::{Control, Error};

/// A recursive solver may need a call for each variable. With more variables than this, it is not a
/// bug if that is more calls than its language allows.
const MOST_VARIABLES_FOR_RECURSION: usize = 200;

/// The most variables of a formula that is given an unusual feature.
const UNUSUAL_VARIABLES: usize = 5;

/// A formula was quick if one that takes this many times as long would stay within the time limit.
const QUICKNESS: u32 = 20;

/// A failure within this many correct answers may come from a parser that misreads every file.
const FIRST_ANSWERS: u64 = 10;

/// Tests the solver of `runner`. If `control` is stopped, it returns the report so far.
pub fn fuzz(
    runner: &Runner,
    settings: Fuzz,
    control: &Control,
) -> Result<FuzzReport, DetailedError> {
    let mut session = Session {
        runner,
        settings,
        control,
        clock: Clock::start(settings),
        report: FuzzReport::default(),
    };
    match session.test() {
        Ok(()) | Err(DetailedError::Other(Error::Stopped)) => {}
        Err(error) => return Err(error),
    }

    let mut report = session.report;
    report.time = session.clock.elapsed();
    report.notes.was_stopped = control.stop.is_stopped();
    if report.failure.is_none() {
        report.failure = report.unusual_failures.first().cloned();
    }
    Ok(report)
}

struct Session<'a, 's> {
    runner: &'a Runner<'s>,
    settings: Fuzz,
    control: &'a Control<'a>,
    clock: Clock,
    report: FuzzReport,
}

/// What a run means for the test.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Passed,
    TooHard,
    Failed,
}

impl Session<'_, '_> {
    fn test(&mut self) -> Result<(), DetailedError> {
        let mut schedule = Schedule::new(self.settings.seed, self.runner.task);
        self.test_ordinary_formulas(&mut schedule, Clock::is_ordinary_phase_over)?;

        let is_working = self.report.failure.is_none() && self.report.notes.ordinary > 0;
        if is_working && !self.settings.is_tidy {
            self.test_unusual_formulas()?;
        }

        // A run without any limit can only end by reporting a bug.
        if self.settings.is_endless() && !self.report.unusual_failures.is_empty() {
            return Ok(());
        }
        self.test_ordinary_formulas(&mut schedule, Clock::is_over)
    }

    fn test_ordinary_formulas(
        &mut self,
        schedule: &mut Schedule,
        is_over: fn(&Clock) -> bool,
    ) -> Result<(), DetailedError> {
        while self.report.failure.is_none() && !is_over(&self.clock) {
            let began = Instant::now();
            let mut drawn = schedule.next(self.clock.pace(), self.control)?;
            let attempt = self.run_ordinary(&mut drawn.sample)?;
            if schedule.was_last_hard() {
                self.clock.add_hard_time(began.elapsed());
            }

            match self.record(&drawn.sample, &attempt)? {
                Meaning::Passed => {
                    let notes = &mut self.report.notes;
                    notes.ordinary += 1;
                    notes.ordinary_unsatisfiable += u64::from(attempt.is_refutation);

                    let work = attempt.time - self.clock.start_up();
                    schedule.note_finished(work <= self.runner.limit / QUICKNESS);
                }
                Meaning::TooHard => schedule.note_too_hard(),
                Meaning::Failed => self.report_ordinary_failure(drawn, attempt)?,
            }
        }
        Ok(())
    }

    /// Runs the solver on `sample`, which is given the layout that the solver needs.
    fn run_ordinary(&mut self, sample: &mut Sample) -> Result<Attempt, Error> {
        sample.cnf.layout = self.runner.usual_layout();
        let attempt = self.run_case(sample)?;

        // The first start of a program may take long, for example because it is compiled first.
        if attempt.is_hang(&sample.cnf) && !self.runner.has_answered() {
            return self.run(sample);
        }

        if attempt.status.is_fault() && self.lacks_needed_comment(sample)? {
            sample.cnf.layout = Layout::Commented;
            return self.run(sample);
        }
        Ok(attempt)
    }

    /// Whether the solver needs a comment line at the top of a file, and `sample` has none.
    fn lacks_needed_comment(&self, sample: &Sample) -> Result<bool, Error> {
        let is_program = matches!(self.runner.solver, Solver::Command(_));
        let is_early = self.report.notes.ordinary < FIRST_ANSWERS;

        let needs_comment = if is_program && is_early {
            self.runner
                .habits(&self.control.stop)?
                .needs_leading_comment
        } else {
            self.runner.usual_layout() == Layout::Commented
        };
        Ok(needs_comment && sample.cnf.layout == Layout::Plain)
    }

    fn report_ordinary_failure(
        &mut self,
        drawn: Drawn,
        attempt: Attempt,
    ) -> Result<(), DetailedError> {
        let is_understood = attempt.result != RunResult::Unreadable;
        if !is_understood && !self.runner.has_answered() {
            return Err(self.runner.not_understood(&attempt, None));
        }

        let failure = self.shrink(drawn, attempt, None)?;
        if !is_understood {
            return Err(self
                .runner
                .not_understood(&failure.attempt, Some(&failure.formula)));
        }
        self.report.failure = Some(failure);
        Ok(())
    }

    /// The features take turns. One on which the solver fails is not tried again.
    fn test_unusual_formulas(&mut self) -> Result<(), DetailedError> {
        let mut features = Feature::all(self.runner.usual_layout() == Layout::Commented);
        if !self.runner.reads_text {
            features.retain(|feature| !feature.is_layout());
        }
        self.report.notes.untested = features.clone();

        let mut random = Rand32::new(!self.settings.seed);
        let mut round = 0;
        while !features.is_empty() {
            for feature in features.clone() {
                if self.report.failure.is_some() || self.clock.is_unusual_phase_over() {
                    return Ok(());
                }

                let (ordinary, unusual) = self.draw_unusual(feature, round, &mut random)?;
                let attempt = self.run_case(&unusual)?;
                if self.record(&unusual, &attempt)? == Meaning::Failed {
                    features.retain(|&other| other != feature);
                    self.report_unusual_failure(feature, ordinary, unusual, attempt)?;
                }
                self.report.notes.untested.retain(|&other| other != feature);
            }
            round += 1;
        }
        Ok(())
    }

    /// Reports the `attempt` that has failed on `unusual`, which is `ordinary` with `feature` added.
    fn report_unusual_failure(
        &mut self,
        feature: Feature,
        mut ordinary: Sample,
        unusual: Sample,
        attempt: Attempt,
    ) -> Result<(), DetailedError> {
        if attempt.result == RunResult::TimedOut {
            // One hang must not use up the time of all the other features.
            self.clock.add_pause(attempt.time);
            self.report.solver_time -= attempt.time;
        }

        // The feature is to blame only if the solver does not fail without it.
        if let Some(other) = self.failure_on(&mut ordinary)? {
            return self.report_ordinary_failure(Drawn::of(ordinary), other);
        }

        if attempt.result == RunResult::Unreadable {
            self.report.notes.not_understood.push(feature);
        } else if attempt.result == RunResult::Rejected && feature.may_be_refused() {
            self.report.refused.push(feature.to_string());
        } else {
            let failure = self.shrink(Drawn::of(unusual), attempt, Some(feature))?;
            match failure.feature {
                Some(_) => self.report.unusual_failures.push(failure),
                None => self.report.failure = Some(failure),
            }
        }
        Ok(())
    }

    /// The solver's run on `sample`, if that fails.
    fn failure_on(&self, sample: &mut Sample) -> Result<Option<Attempt>, Error> {
        sample.prepare_for(self.runner.task, &self.control.stop);
        match self.run(sample) {
            Ok(attempt) if attempt.status.is_fault() || attempt.is_hang(&sample.cnf) => {
                Ok(Some(attempt))
            }
            Ok(_) => Ok(None),
            // A stop must not lose the bug that the caller has just found.
            Err(error) => error.unless_stopped(None),
        }
    }

    /// An ordinary formula, and the same one with `feature`.
    fn draw_unusual(
        &self,
        feature: Feature,
        round: u64,
        random: &mut Rand32,
    ) -> Result<(Sample, Sample), Error> {
        let stop = &self.control.stop;
        let is_satisfiable = feature.wants_satisfiable_formula(round);
        loop {
            let shape = Shape::random(UNUSUAL_VARIABLES, is_satisfiable, random);
            let mut ordinary = shape.critical_sample(random, stop)?;
            ordinary.cnf.layout = self.runner.usual_layout();

            let mut unusual = feature.added_to(&ordinary.cnf, random);
            if unusual.prepare_for(self.runner.task, stop) {
                return Ok((ordinary, unusual));
            }
            stop.check()?;
        }
    }

    /// Runs the solver on `sample`, as one of the formulas of the test.
    fn run_case(&mut self, sample: &Sample) -> Result<Attempt, Error> {
        self.control.stop.check()?;
        self.control.report(Some(self.clock.progress()), 0);
        self.clock.count_formula();

        let attempt = self.run(sample)?;
        self.report.solver_time += attempt.time;
        Ok(attempt)
    }

    fn run(&self, sample: &Sample) -> Result<Attempt, Error> {
        let mut limit = self.runner.limit;
        if !sample.cnf.is_tiny() {
            limit = limit.min(self.clock.patience());
        }
        let control = self.control.without_progress();
        self.runner.run(Input::Formula(sample), limit, &control)
    }

    /// Counts `attempt` in the report, and says what it means.
    fn record(&mut self, sample: &Sample, attempt: &Attempt) -> Result<Meaning, DetailedError> {
        self.runner
            .check_solver_starts(attempt, &self.control.stop)?;
        check_checker_works(attempt, &sample.cnf)?;
        let report = &mut self.report;

        match attempt.result {
            RunResult::Correct => {
                if attempt.is_refutation {
                    report.unsatisfiable += 1;
                } else {
                    report.satisfiable += 1;
                }
                report.without_model += u64::from(attempt.is_model_unchecked);
                self.clock.note_answer(attempt.time);
                return Ok(Meaning::Passed);
            }

            // Only a timeout gets here, since a checker that fails has caused an error above.
            RunResult::CheckerTimedOut | RunResult::CheckerFailed => {
                report.notes.unchecked_proofs += 1;
            }
            RunResult::Crashed(Crash::StackOverflow)
                if sample.cnf.variables > MOST_VARIABLES_FOR_RECURSION =>
            {
                report.notes.too_deep += 1;
            }
            RunResult::TimedOut if !attempt.is_hang(&sample.cnf) => {}
            RunResult::GaveUp | RunResult::Undecided => {}

            RunResult::TimedOut
            | RunResult::Wrong(_)
            | RunResult::Crashed(_)
            | RunResult::Rejected
            | RunResult::Unreadable => return Ok(Meaning::Failed),
        }

        report.dropped += 1;
        Ok(Meaning::TooHard)
    }

    /// The time for this does not count towards the time of the test.
    fn shrink(
        &mut self,
        drawn: Drawn,
        attempt: Attempt,
        feature: Option<Feature>,
    ) -> Result<Failure, Error> {
        let began = Instant::now();
        let suspect = Suspect {
            drawn,
            attempt,
            feature,
        };
        let control = self.control.without_progress();
        let failure = suspect.into_failure(self.runner, self.clock.start_up(), &control);

        self.clock.add_pause(began.elapsed());
        failure
    }
}
