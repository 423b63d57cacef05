//! Sharing the time and the number of formulas of a run among its parts.

use std::time::{Duration, Instant};

use super::schedule::Pace;
use super::settings::Fuzz;

/// A formula that is not tiny is too hard if it takes this much longer than the solver's start.
const PATIENCE: Duration = Duration::from_secs(1);

/// A run should finish this part of the formulas that the solver could start in its time.
const SHARE_OF_STARTS: f64 = 0.55;

/// A solver that finishes this many formulas each second may spend the rest of its time on hard ones.
const AMPLE_RATE: f64 = 60.0;

/// The part of the time that a slower solver may spend on hard formulas.
const SHARE_OF_HARD_FORMULAS: f64 = 0.25;

/// The part of the whole time by which a run may be late on these two rules.
const SLACK: f64 = 0.05;

/// The least and the most of a run that is kept for unusual formulas.
const LEAST_UNUSUAL_SHARE: f64 = 0.1;
const MOST_UNUSUAL_SHARE: f64 = 0.25;

/// The number of unusual formulas that a run should have time for. This is three of each kind.
const WANTED_UNUSUAL_FORMULAS: f64 = 48.0;

pub struct Clock {
    settings: Fuzz,
    began: Instant,
    /// Time that does not count, because it was spent on bugs.
    pause: Duration,
    /// The number of formulas that the solver has been given.
    formulas: u64,
    hard_time: Duration,
    /// The solver's time for its quickest formula, which is about what it takes just to start.
    start_up: Option<Duration>,
}

impl Clock {
    pub fn start(settings: Fuzz) -> Self {
        Clock {
            settings,
            began: Instant::now(),
            pause: Duration::ZERO,
            formulas: 0,
            hard_time: Duration::ZERO,
            start_up: None,
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed().saturating_sub(self.pause)
    }

    /// The part of the run that is over.
    pub fn progress(&self) -> f64 {
        let of_time = self.elapsed().div_duration_f64(self.settings.time);
        let of_cases = self.formulas as f64 / self.settings.cases as f64;
        of_time.max(of_cases).min(1.0)
    }

    pub fn is_over(&self) -> bool {
        self.elapsed() >= self.settings.time || self.formulas >= self.settings.cases
    }

    pub fn is_ordinary_phase_over(&self) -> bool {
        if self.settings.is_tidy {
            return self.is_over();
        }

        let whole_time = self.settings.time.as_secs_f64();
        let wanted_time = WANTED_UNUSUAL_FORMULAS * self.start_up().as_secs_f64();
        let unusual_time = wanted_time.clamp(
            LEAST_UNUSUAL_SHARE * whole_time,
            MOST_UNUSUAL_SHARE * whole_time,
        );
        let unusual_cases = (MOST_UNUSUAL_SHARE * self.settings.cases as f64) as u64;

        self.elapsed().as_secs_f64() >= whole_time - unusual_time
            || self.formulas >= self.settings.cases - unusual_cases
    }

    pub fn pace(&self) -> Pace {
        let elapsed = self.elapsed().as_secs_f64();
        let slack = SLACK * self.settings.time.as_secs_f64();
        let formulas = self.formulas as f64;

        let wanted_rate = AMPLE_RATE.min(SHARE_OF_STARTS / self.start_up().as_secs_f64());
        if formulas < wanted_rate * (elapsed - slack) {
            return Pace::Behind;
        }

        let is_ample = formulas >= AMPLE_RATE * elapsed;
        let hard_allowance = SHARE_OF_HARD_FORMULAS * elapsed + slack;
        if !is_ample && self.hard_time.as_secs_f64() > hard_allowance {
            return Pace::NoHardFormula;
        }
        Pace::Free
    }

    /// The solver's time for a formula that is not tiny.
    pub fn patience(&self) -> Duration {
        PATIENCE.saturating_add(self.start_up().saturating_mul(2))
    }

    pub fn start_up(&self) -> Duration {
        self.start_up.unwrap_or_default()
    }

    pub fn count_formula(&mut self) {
        self.formulas += 1;
    }

    /// Notes that the solver has answered a formula in this `time`.
    pub fn note_answer(&mut self, time: Duration) {
        self.start_up = Some(self.start_up.map_or(time, |quickest| quickest.min(time)));
    }

    pub fn add_hard_time(&mut self, time: Duration) {
        self.hard_time += time;
    }

    /// Takes `time` off the clock.
    pub fn add_pause(&mut self, time: Duration) {
        self.pause += time;
    }
}
