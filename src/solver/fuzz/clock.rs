//! Sharing the time and the number of formulas of a run among its parts.

use std::time::{Duration, Instant};

use super::feature::Feature;
use super::schedule::Pace;
use super::settings::Fuzz;

/// A formula that is not tiny is too hard if it takes this much longer than the solver's start.
const PATIENCE: Duration = Duration::from_secs(1);

/// A run should finish this part of the formulas that it could finish if each took no longer than
/// the solver's start.
const SHARE_OF_STARTS: f64 = 0.55;

/// A solver that finishes this many formulas each second may spend the rest of its time on hard ones.
const AMPLE_RATE: f64 = 60.0;

/// The part of the time that a slower solver may spend on hard formulas.
const SHARE_OF_HARD_FORMULAS: f64 = 0.25;

/// The part of the whole time that a run may use before [`Clock::pace`] holds it back.
const SLACK: f64 = 0.05;

/// The part of a run that is kept for unusual formulas. A quick solver needs only the least, and a
/// short run takes up to the most, so that it can try each feature once.
const LEAST_UNUSUAL_SHARE: f64 = 0.1;
const NORMAL_UNUSUAL_SHARE: f64 = 0.25;
const MOST_UNUSUAL_SHARE: f64 = 0.4;

/// The number of times that a run should be able to try each unusual feature.
const WANTED_ROUNDS: f64 = 3.0;

/// The two phases together take at most this long, because a long run may well be stopped before its
/// end. The rest of its time goes to more ordinary formulas.
const LONGEST_FIRST_PASS: Duration = Duration::from_secs(60);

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

        let features = Feature::all(true).len() as f64;
        let time_of_a_round = features * self.start_up().as_secs_f64();
        let time = self.time_of_first_pass().as_secs_f64();
        let cases = self.settings.cases as f64;

        let unusual_time = (WANTED_ROUNDS * time_of_a_round)
            .clamp(LEAST_UNUSUAL_SHARE * time, NORMAL_UNUSUAL_SHARE * time)
            .max(time_of_a_round.min(MOST_UNUSUAL_SHARE * time));
        let unusual_cases =
            (NORMAL_UNUSUAL_SHARE * cases).max(features.min(MOST_UNUSUAL_SHARE * cases));

        self.elapsed().as_secs_f64() >= time - unusual_time
            || self.formulas as f64 >= cases - unusual_cases.floor()
    }

    pub fn is_unusual_phase_over(&self) -> bool {
        self.is_over() || self.elapsed() >= self.time_of_first_pass()
    }

    /// The time for the ordinary phase and the unusual phase together.
    fn time_of_first_pass(&self) -> Duration {
        if self.settings.has_limit_on_cases() {
            return self.settings.time;
        }
        self.settings.time.min(LONGEST_FIRST_PASS)
    }

    /// How much time there is for the next formula.
    ///
    /// For example, a solver that starts in 0.05 s could be started 20 times each second. It gets only
    /// quick formulas while it has finished fewer than 11 each second.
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
