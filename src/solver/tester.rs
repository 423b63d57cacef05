//! The public face of testing a solver. The work is done in `run` and `fuzz`.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use super::cases::Case;
use super::cnf::Cnf;
use super::fuzz::{self, Fuzz, FuzzReport};
use super::informal::VerdictStyle;
use super::run::{
    Attempt, Command, Input, ProofChecker, Reply, Runner, Shrinker, Solver, SolverAnswer,
    shrink_case,
};
use crate::error::DetailedError;
use crate::{Control, Error, Task};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(60);

/// Dropping constraints can make a problem far harder. So while shrinking, the solver gets this time
/// for a problem, or a few times what it took to fail.
const SHORTEST_TRIAL: Duration = Duration::from_secs(2);

/// Runs a SAT solver on test formulas, and checks its answers.
///
/// The solver can be a program ([`Tester::command`]) or a Rust closure ([`Tester::function`] or
/// [`Tester::closure`]). Use [`Tester::attempt`] to test it on one problem, or [`Tester::fuzz`] to
/// test it on many random formulas.
///
/// In this example, `echo` plays the part of a solver that calls every formula unsatisfiable. That
/// answer is wrong for the 8×8 board. [`Tester::shrink`] then finds that the same bug already
/// appears on the 1×1 board.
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
#[must_use]
pub struct Tester<'a> {
    pub(super) runner: Runner<'a>,
    pub(super) control: Control<'a>,
}

impl<'a> Tester<'a> {
    /// Creates a tester for a solver that is a program, with a command such as `cadical {}`.
    ///
    /// `{}` is replaced by the path of the formula. If the command has no `{}`, the formula is sent
    /// to standard input. The solver must print its answer to standard output.
    ///
    /// The command is run without a shell, so you cannot use pipes or redirections.
    ///
    /// # Errors
    ///
    /// Returns an error if `command` is empty or has an unclosed quote, or if a temporary folder
    /// for the solver's files cannot be created.
    pub fn command(command: &str) -> Result<Self, Error> {
        Ok(Tester::of(Solver::Command(Command::new(command)?)))
    }

    /// Creates a tester for a solver that is a Rust closure, and returns its answer as a value.
    ///
    /// The closure receives the formula as a [`Cnf`]. A panic in the closure counts as a crash.
    ///
    /// queensat cannot interrupt a closure, so the [time limit](Tester::time_limit) does not apply
    /// to it. If a formula would take too long, your closure should return
    /// [`SolverAnswer::Unknown`].
    ///
    /// The solver in this example tries every assignment.
    ///
    /// ```
    /// use queensat::solver::{Cnf, Fuzz, SolverAnswer, Tester};
    /// use std::time::Duration;
    ///
    /// fn solve(formula: &Cnf) -> SolverAnswer {
    ///     if formula.variables() > 10 {
    ///         return SolverAnswer::Unknown;
    ///     }
    ///     for bits in 0..1 << formula.variables() {
    ///         let is_true = |literal: &i32| (bits >> (literal.abs() - 1) & 1 == 1) == (*literal > 0);
    ///         if formula.clauses().all(|clause| clause.iter().any(is_true)) {
    ///             let variables = 1..=formula.variables() as i32;
    ///             return SolverAnswer::Model(variables.filter(is_true).collect());
    ///         }
    ///     }
    ///     SolverAnswer::Unsatisfiable
    /// }
    ///
    /// let report = Tester::function(solve).fuzz(Fuzz::for_time(Duration::MAX).cases(100))?;
    /// assert!(report.failure.is_none(), "{report}");
    /// # Ok::<(), queensat::Error>(())
    /// ```
    pub fn function(mut solve: impl FnMut(&Cnf) -> SolverAnswer + 'a) -> Self {
        Tester::closure(move |cnf| solve(cnf).to_string())
    }

    /// Creates a tester for a solver that is a Rust closure, and returns its answer as text.
    ///
    /// This works like [`Tester::function`], but the closure returns the text that a solver would
    /// print, such as `"s SATISFIABLE\nv 1 -2 0\n"`, or `"s UNKNOWN\n"` to give up. Use it for a
    /// solver that lists or counts models.
    pub fn closure(mut solve: impl FnMut(&Cnf) -> String + 'a) -> Self {
        Tester::of(Solver::function(move |cnf, _| Reply::Text(solve(cnf))))
    }

    /// A tester for a function that sees only the clauses, and keeps to its time limit by itself.
    pub(crate) fn of_clauses(solve: impl FnMut(&Cnf, Duration) -> Reply + 'a) -> Self {
        let mut tester = Tester::of(Solver::function(solve));
        tester.runner.reads_text = false;
        tester
    }

    fn of(solver: Solver<'a>) -> Self {
        Tester {
            runner: Runner::new(solver, DEFAULT_TIME_LIMIT),
            control: Control::new(),
        }
    }

    /// Sets a proof checker, which is run when the solver says that a formula is unsatisfiable.
    ///
    /// The solver's answer then passes only if the proof checker prints `s VERIFIED`.
    ///
    /// For example, use `cadical {} {proof}` as the solver and `drat-trim {} {proof}` as the proof
    /// checker. In both commands, `{}` is replaced by the path of the formula, and `{proof}` by the
    /// path of the proof. The solver must write its proof to that path. A solver that is a closure
    /// gets the path from [`Cnf::proof_path`].
    ///
    /// # Errors
    ///
    /// Returns an error if `command` or the solver's command does not contain `{proof}`. It also
    /// returns the errors of [`Tester::command`].
    pub fn checker(mut self, command: &str) -> Result<Self, Error> {
        let command = Command::new(command)?;
        let solver_gets_path = match &self.runner.solver {
            Solver::Command(solver) => solver.mentions_proof(),
            Solver::Function(_) => true,
        };
        if !command.mentions_proof() || !solver_gets_path {
            let message = "to check proofs, the solver's command and the checker's command must \
                both contain {proof}, which is replaced by the path of the proof";
            return Err(Error::Unsupported(message.into()));
        }

        self.runner.checker = Some(ProofChecker::new(command));
        Ok(self)
    }

    /// Returns a shell command with which you can run the solver on a saved formula yourself.
    ///
    /// `formula` and `proof` are the paths to use for `{}` and `{proof}`. If there is a [proof
    /// checker](Tester::checker), the command runs it after the solver.
    ///
    /// Returns `None` if the solver is a closure.
    pub fn command_line(&self, formula: &Path, proof: &Path) -> Option<String> {
        let Solver::Command(solver) = &self.runner.solver else {
            return None;
        };

        let mut line = solver.line(formula, proof);
        if let Some(checker) = &self.runner.checker {
            line += if cfg!(windows) { " & " } else { "; " };
            line += &checker.command.line(formula, proof);
        }
        Some(line)
    }

    /// Sets which answer is expected from the solver: one model, all models or their number. The
    /// default is [`Task::One`].
    ///
    /// The task is not passed to the solver. Put any option that the solver needs in its command,
    /// as in `picosat --all {}`.
    pub fn task(mut self, task: Task) -> Self {
        self.runner.task = task;
        self
    }

    /// Sets how long the solver may run on one formula. The default is one minute.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.runner.limit = limit;
        self
    }

    /// Sets the number of threads, the stop token, the progress callback and the timeout.
    ///
    /// The threads are used for checking the solver's answers. The timeout starts again for each
    /// call of [`Tester::attempt`], [`Tester::shrink`] or [`Tester::fuzz`].
    pub fn control(self, control: Control<'a>) -> Self {
        Tester { control, ..self }
    }

    /// Runs the solver on the formula of `case`, and checks its answer.
    ///
    /// # Errors
    ///
    /// Returns an error if the solver cannot be started, if the formula is too large, or if the
    /// call is stopped. A wrong answer or a crash is not an error. It is reported in the
    /// [`Attempt`].
    pub fn attempt(&self, case: &Case) -> Result<Attempt, Error> {
        let control = self.control.start()?;
        self.runner
            .run(Input::Board(case), self.runner.limit, &control)
    }

    /// Looks for a smaller problem on which the solver fails in the same way, so that the bug is
    /// easier to find.
    ///
    /// Pass the `case` on which the solver failed, and the `attempt` that you got for it. This
    /// method first tries smaller boards, and then removes pre-placed queens and blocked squares.
    /// It keeps a change only if the solver still fails in the same way, for example with the same
    /// signal.
    ///
    /// Returns the smallest problem that was found, and the solver's result on it. After 30
    /// seconds, or if the call is stopped, it returns the smallest problem so far.
    ///
    /// # Errors
    ///
    /// Returns an error if a thread cannot be started.
    pub fn shrink(&self, case: Case, attempt: Attempt) -> Result<(Case, Attempt), Error> {
        let trial_limit = SHORTEST_TRIAL.max(4 * attempt.time);
        let control = self.control.start()?;
        let mut shrinker = Shrinker::new(&self.runner, attempt, trial_limit, &control);

        let mut smallest = case.clone();
        shrink_case(&case, |smaller| {
            let still_fails = shrinker.still_fails(Input::Board(&smaller));
            if still_fails {
                smallest = smaller;
            }
            still_fails
        })?;
        Ok((smallest, shrinker.attempt))
    }

    /// Looks for a bug in the solver by running it on many random formulas whose answers are known.
    ///
    /// The test begins with ordinary formulas. They start small, and get as hard as the solver
    /// allows. It ends at the first bug with one of them, or when it reaches a limit that is set in
    /// `fuzz`. Unless the formulas are to be [tidy](Fuzz::tidy), its last part tries unusual ones,
    /// and reports a bug for each unusual feature on which the solver fails.
    ///
    /// If it finds a bug, it spends up to 30 seconds on *shrinking* the formula. This means that it
    /// removes as much of the formula as it can while the solver still fails in the same way.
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
    /// Returns an error if the solver cannot be started, if its output is not understood, or if the
    /// proof checker does not work.
    pub fn fuzz(&self, fuzz: Fuzz) -> Result<FuzzReport, Error> {
        Ok(self.fuzz_detailed(fuzz)?)
    }

    pub(crate) fn fuzz_detailed(&self, settings: Fuzz) -> Result<FuzzReport, DetailedError> {
        fuzz::fuzz(&self.runner, settings, &self.control.start()?)
    }

    /// Sets the solver's own texts for "satisfiable" and for "unsatisfiable".
    pub(crate) fn verdict_texts(
        mut self,
        satisfiable: Option<&str>,
        unsatisfiable: Option<&str>,
    ) -> Result<Self, Error> {
        self.runner.verdict_style = VerdictStyle::with_texts(satisfiable, unsatisfiable)?;
        Ok(self)
    }
}

impl fmt::Debug for Tester<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tester")
            .field("task", &self.runner.task)
            .field("limit", &self.runner.limit)
            .finish_non_exhaustive()
    }
}
