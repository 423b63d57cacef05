//! Running a solver on a formula, judging what it prints, and shrinking its faults.

use std::fs::File;
use std::time::{Duration, Instant};

use super::judge::judge_with_exit;
use super::{Case, Verdict, Witness};
use crate::program::{Program, Termination};
use crate::search::shrink::shrink;
use crate::{Control, Error, Task};

/// Unknown, satisfiable, unsatisfiable, and clasp's whole list.
const HONEST_EXIT_CODES: [i32; 4] = [0, 10, 20, 30];
/// Shrinking stops with what it has after this long.
const SHRINKING: Duration = Duration::from_secs(30);
/// Dropping constraints can make a problem far harder, so a trial gets this, or a few times the
/// time that the fault took.
const SHORTEST_TRIAL: Duration = Duration::from_secs(2);

/// What one run of a solver comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// Its answer is right.
    Right,
    /// Its answer is wrong.
    Wrong,
    /// It ended without a whole answer, by a signal, or with an exit code that no answer has.
    Crashed,
    /// It gave up, or was ended at its time limit.
    TimedOut,
}

named!(Status { Right = "right", Wrong = "wrong", Crashed = "crashed", TimedOut = "timed out" });

impl Status {
    /// Whether it is wrong or has crashed.
    pub fn is_fault(self) -> bool {
        matches!(self, Status::Wrong | Status::Crashed)
    }
}

/// One run of a solver.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Attempt {
    /// What it comes to.
    pub status: Status,
    /// The solver's own time.
    pub time: Duration,
    /// What was confirmed or is wrong, in words.
    pub reason: String,
}

/// A solver under test.
///
/// ```
/// use queensat::solver::{Case, Status, Tester};
/// use queensat::{Encoding, Problem};
/// # if cfg!(windows) { return Ok(()); }
///
/// let tester = Tester::command("echo s UNSATISFIABLE")?;
/// let case = Case::new(Problem::new(8)?, Encoding::new());
/// let attempt = tester.attempt(&case)?;
/// assert_eq!(attempt.status, Status::Wrong);
/// assert_eq!(tester.shrink(case, attempt)?.0.problem.n(), 1);
/// # Ok::<(), queensat::Error>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Tester<'a> {
    program: Program,
    task: Task,
    limit: Duration,
    control: Control<'a>,
}

impl<'a> Tester<'a> {
    /// A program, which is run without a shell. `{}` in `command` is the formula's file; without
    /// it, the formula is standard input. The answer is read from standard output.
    ///
    /// # Errors
    ///
    /// If `command` has no words, or no folder can be made for its files.
    pub fn command(command: &str) -> Result<Self, Error> {
        Ok(Tester {
            program: Program::new(command)?,
            task: Task::One,
            limit: Duration::from_secs(60),
            control: Control::new(),
        })
    }

    /// Says what the solver is asked for. The default is one model.
    pub fn task(self, task: Task) -> Self {
        Tester { task, ..self }
    }

    /// Sets the solver's time for one formula. The default is a minute.
    pub fn time_limit(self, limit: Duration) -> Self {
        Tester { limit, ..self }
    }

    /// Sets the threads for judging, the stop token, the progress callback and the timeout of each call.
    pub fn control(self, control: Control<'a>) -> Self {
        Tester { control, ..self }
    }

    /// Runs the solver on `case`, and judges its answer.
    ///
    /// # Errors
    ///
    /// If it cannot be run, the case is too large, or the call is stopped.
    pub fn attempt(&self, case: &Case) -> Result<Attempt, Error> {
        self.attempt_within(case, self.limit, &self.control.start()?)
    }

    /// A smaller case on which the solver fails as it has in `attempt`: on a smaller board if there
    /// is one, and with fewer constraints. After 30 seconds or a stop, it is the smallest so far.
    ///
    /// # Errors
    ///
    /// If no thread can be started.
    pub fn shrink(&self, case: Case, attempt: Attempt) -> Result<(Case, Attempt), Error> {
        let limit = SHORTEST_TRIAL.max(4 * attempt.time);
        let control = self.control.start()?;
        let began = Instant::now();
        let mut smallest = (case.clone(), attempt);
        let mut still_fails = |case: Case| {
            let trial = (began.elapsed() < SHRINKING).then(|| {
                self.attempt_within(&case, limit, &control.silent().timeout(2 * limit).start()?)
            });
            let same = trial
                .and_then(Result::ok)
                .filter(|trial| trial.status == smallest.1.status);
            same.map(|trial| smallest = (case, trial)).is_some()
        };
        let mut encoding = case.encoding;
        if encoding.shuffle.take().is_none()
            || !still_fails(Case::new(case.problem.clone(), encoding))
        {
            encoding = case.encoding;
        }
        shrink(&case.problem, |problem| {
            still_fails(Case::new(problem.clone(), encoding))
        })?;
        Ok(smallest)
    }

    fn attempt_within(
        &self,
        case: &Case,
        limit: Duration,
        control: &Control,
    ) -> Result<Attempt, Error> {
        let formula = self.program.path("formula.cnf");
        let written = case
            .encoding
            .write_dimacs(&case.problem, control.stop.guard(File::create(&formula)?));
        control.stop.check().map_err(Error::from).and(written)?;
        let input = (!self.program.mentions("{}")).then_some(&*formula);
        let execution = self.program.run(
            &[("{}", &formula.to_string_lossy())],
            input,
            limit,
            &control.stop,
        )?;
        let exit_code = match execution.termination {
            Termination::Exited(status) => status
                .code()
                .filter(|code| HONEST_EXIT_CODES.contains(code)),
            _ => None,
        };
        let verdict = judge_with_exit(case, self.task, &execution.output, exit_code, control)?;
        let (status, reason) = match (verdict, execution.termination) {
            // Whatever else is wrong with a list that was cut short may be our doing.
            (
                Verdict::Wrong(witness @ (Witness::Falsified { .. } | Witness::Repeated { .. })),
                _,
            ) => (Status::Wrong, witness.to_string()),
            (_, Termination::TimedOut) => (Status::TimedOut, "the solver was ended".into()),
            (_, Termination::Flooded) => (Status::Crashed, "it prints without end".into()),
            (Verdict::NoAnswer { why, gave_up: true }, _) => (Status::TimedOut, why),
            (Verdict::NoAnswer { why, .. }, Termination::Exited(status)) => {
                (Status::Crashed, format!("{why} ({status})"))
            }
            (Verdict::Wrong(witness), _) => (Status::Wrong, witness.to_string()),
            (Verdict::Right(confirmed), _) if exit_code.is_some() => (Status::Right, confirmed),
            (Verdict::Right(_), Termination::Exited(status)) => {
                (Status::Crashed, format!("after its answer ({status})"))
            }
        };
        let reason = if status.is_fault() {
            execution.with_errors(reason)
        } else {
            reason
        };
        Ok(Attempt {
            status,
            time: execution.time,
            reason,
        })
    }
}
