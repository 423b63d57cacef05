//! Looking for a smaller input on which a solver fails in the same way.

use std::time::{Duration, Instant};

use super::attempt::Attempt;
use super::input::Input;
use super::runner::Runner;
use crate::search::shrink::shrink;
use crate::solver::cases::Case;
use crate::{Control, Error};

/// Shrinking stops with what it has after this long.
pub const SHRINKING_TIME: Duration = Duration::from_secs(30);

/// Tries inputs that its caller proposes. The caller keeps the smallest one that still fails.
pub struct Shrinker<'a, 's> {
    pub runner: &'a Runner<'s>,
    pub control: &'a Control<'a>,
    /// The solver's time for one trial.
    trial_limit: Duration,
    pub deadline: Instant,
    /// The run on the last input that has failed.
    pub attempt: Attempt,
}

impl<'a, 's> Shrinker<'a, 's> {
    /// A shrinker for the failure in `attempt`, which stops after [`SHRINKING_TIME`].
    pub fn new(
        runner: &'a Runner<'s>,
        attempt: Attempt,
        trial_limit: Duration,
        control: &'a Control<'a>,
    ) -> Self {
        Shrinker {
            runner,
            control,
            trial_limit,
            deadline: Instant::now() + SHRINKING_TIME,
            attempt,
        }
    }

    pub fn is_late(&self) -> bool {
        Instant::now() > self.deadline || self.control.stop.is_stopped()
    }

    /// Whether the solver has the same kind of result on `input` as on the inputs before.
    pub fn still_fails(&mut self, input: Input) -> bool {
        if self.is_late() {
            return false;
        }

        // A trial that cannot be run or judged says nothing, and the bug at hand must not be lost.
        match self.try_input(input) {
            Ok(trial) if trial.result == self.attempt.result => {
                self.attempt = trial;
                true
            }
            _ => false,
        }
    }

    fn try_input(&self, input: Input) -> Result<Attempt, Error> {
        let mut control = self.control.without_progress();
        if let Input::Board(_) = input {
            // With fewer constraints, a board can be far harder to judge.
            control = control.timeout(2 * self.trial_limit).start()?;
        }
        self.runner.run(input, self.trial_limit, &control)
    }
}

/// Proposes simpler cases than `case` to `still_fails`: unshuffled, on smaller boards, and with fewer
/// constraints.
pub fn shrink_case(case: &Case, mut still_fails: impl FnMut(Case) -> bool) -> Result<(), Error> {
    let mut encoding = case.encoding;
    if encoding.shuffle.is_some() {
        encoding.shuffle = None;
        if !still_fails(Case::new(case.problem.clone(), encoding)) {
            encoding = case.encoding;
        }
    }

    shrink(&case.problem, |problem| {
        still_fails(Case::new(problem.clone(), encoding))
    })?;
    Ok(())
}
