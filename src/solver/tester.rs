//! Running a solver on a formula, judging what it prints, and shrinking its faults.

use std::cell::RefCell;
use std::fmt;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::judge::{BoardTruth, Truth, judge_output};
use super::run::{Attempt, Status};
use super::sample::Sample;
use super::{Case, Cnf, Verdict, Witness};
use crate::program::{Execution, Program, Termination, describe_exit, tail};
use crate::search::shrink::shrink;
use crate::{Control, Error, Task};

/// Unknown, satisfiable, unsatisfiable, and clasp's whole list.
const HONEST_EXIT_CODES: [i32; 4] = [0, 10, 20, 30];
/// Shrinking stops with what it has after this long.
pub(super) const SHRINKING: Duration = Duration::from_secs(30);
/// Dropping constraints can make a problem far harder, so a trial gets this, or a few times the
/// time that the fault took.
const SHORTEST_TRIAL: Duration = Duration::from_secs(2);

enum Subject<'a> {
    Command(Program),
    Closure(RefCell<Closure<'a>>),
}

type Closure<'a> = Box<dyn FnMut(&Cnf) -> String + 'a>;

/// Runs a SAT solver on test formulas, and checks its answers.
///
/// The solver can be a program ([`Tester::command`]) or a Rust closure ([`Tester::closure`]). Use
/// [`Tester::attempt`] to test it on one problem, or [`Tester::fuzz`] to test it on many random
/// formulas.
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
    subject: Subject<'a>,
    checker: Option<Program>,
    pub(super) task: Task,
    pub(super) limit: Duration,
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
        Ok(Tester::of(Subject::Command(Program::new(command)?)))
    }

    /// Creates a tester for a solver that is a Rust closure.
    ///
    /// The closure receives the formula as a [`Cnf`]. It returns the text that a solver would
    /// print, such as `"s SATISFIABLE\nv 1 -2 0\n"`. A panic in the closure counts as a crash.
    ///
    /// queensat cannot interrupt a closure, so the [time limit](Tester::time_limit) does not apply
    /// to it. If a formula would take too long, your closure should return `s UNKNOWN`.
    pub fn closure(solve: impl FnMut(&Cnf) -> String + 'a) -> Self {
        Tester::of(Subject::Closure(RefCell::new(Box::new(solve))))
    }

    fn of(subject: Subject<'a>) -> Self {
        Tester {
            subject,
            checker: None,
            task: Task::One,
            limit: Duration::from_secs(60),
            control: Control::new(),
        }
    }

    /// Sets a proof checker, which [`Tester::fuzz`] runs when the solver says that a formula is
    /// unsatisfiable.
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
    pub fn checker(self, command: &str) -> Result<Self, Error> {
        let checker = Program::new(command)?;
        if !checker.mentions(PROOF)
            || matches!(&self.subject, Subject::Command(solver) if !solver.mentions(PROOF))
        {
            return Err(Error::Unsupported(
                "to check proofs, the solver's command and the checker's command must both \
                 contain {proof}, which is replaced by the path of the proof"
                    .into(),
            ));
        }
        Ok(Tester {
            checker: Some(checker),
            ..self
        })
    }

    /// Returns a shell command with which you can run the solver on a saved formula yourself.
    ///
    /// `formula` and `proof` are the paths to use for `{}` and `{proof}`. If there is a [proof
    /// checker](Tester::checker), the command runs it after the solver.
    ///
    /// Returns `None` if the solver is a closure.
    pub fn command_line(&self, formula: &Path, proof: &Path) -> Option<String> {
        let Subject::Command(solver) = &self.subject else {
            return None;
        };
        let files = Files {
            formula: formula.into(),
            proof: proof.into(),
        };
        let lines = [solver]
            .into_iter()
            .chain(&self.checker)
            .map(|program| files.pass(program, Program::command_line));
        Some(Vec::from_iter(lines).join(if cfg!(windows) { " & " } else { "; " }))
    }

    /// Sets which answer is expected from the solver: one model, all models or their number. The
    /// default is [`Task::One`].
    ///
    /// The task is not passed to the solver. Put any option that the solver needs in its command,
    /// as in `picosat --all {}`.
    pub fn task(self, task: Task) -> Self {
        Tester { task, ..self }
    }

    /// Sets how long the solver may run on one formula. The default is one minute.
    pub fn time_limit(self, limit: Duration) -> Self {
        Tester { limit, ..self }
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
        self.attempt_within(case, self.limit, &self.control.start()?)
    }

    /// Looks for a smaller problem on which the solver fails in the same way, so that the bug is
    /// easier to find.
    ///
    /// Pass the `case` on which the solver failed, and the `attempt` that you got for it. This
    /// method first tries smaller boards, and then removes pre-placed queens and blocked squares.
    /// It keeps a change only if the solver still gets the same [`Status`].
    ///
    /// Returns the smallest problem that was found, and the solver's result on it. After 30
    /// seconds, or if the call is stopped, it returns the smallest problem so far.
    ///
    /// # Errors
    ///
    /// Returns an error if a thread cannot be started.
    pub fn shrink(&self, case: Case, attempt: Attempt) -> Result<(Case, Attempt), Error> {
        let limit = SHORTEST_TRIAL.max(4 * attempt.time);
        let control = self.control.start()?;
        let began = Instant::now();
        let mut smallest = (case.clone(), attempt);
        shrink_case(&case, |case| {
            let trial = (began.elapsed() < SHRINKING).then(|| {
                self.attempt_within(
                    &case,
                    limit,
                    &control.without_progress().timeout(2 * limit).start()?,
                )
            });
            let same = trial
                .and_then(Result::ok)
                .filter(|trial| trial.status == smallest.1.status);
            same.map(|trial| smallest = (case, trial)).is_some()
        })?;
        Ok(smallest)
    }

    fn attempt_within(
        &self,
        case: &Case,
        limit: Duration,
        control: &Control,
    ) -> Result<Attempt, Error> {
        let truth = BoardTruth::new(case, control)?;
        match &self.subject {
            Subject::Command(solver) => {
                let files = Files::of(solver);
                let written = case.encoding.write_dimacs(
                    &case.problem,
                    control.stop.guard(File::create(&files.formula)?),
                );
                control.stop.check().map_err(Error::from).and(written)?;
                self.judge_execution(&files.run(solver, limit, control)?, truth, control)
            }
            Subject::Closure(solve) => {
                let formula = case.encoding.formula(&case.problem)?;
                let cnf = Cnf::new(
                    formula.variables(),
                    formula.clauses().map(<[i32]>::to_vec).collect(),
                );
                self.call(&mut solve.borrow_mut(), &cnf, truth, control)
            }
        }
    }

    pub(super) fn attempt_sample(
        &self,
        sample: &Sample,
        limit: Duration,
        control: &Control,
    ) -> Result<Attempt, Error> {
        let truth = sample.truth(&control.stop);
        let proof = self
            .checker
            .as_ref()
            .map(|checker| Files::of(checker).proof);
        // An old proof must not pass for the new one.
        proof.iter().try_for_each(|proof| fs::write(proof, ""))?;
        let attempt = match &self.subject {
            Subject::Command(solver) => {
                let mut files = Files::of(solver);
                files.proof = proof.unwrap_or(files.proof);
                fs::write(&files.formula, sample.cnf.to_string())?;
                self.judge_execution(&files.run(solver, limit, control)?, truth, control)?
            }
            Subject::Closure(solve) => self.call(
                &mut solve.borrow_mut(),
                &Cnf {
                    proof,
                    ..sample.cnf.clone()
                },
                truth,
                control,
            )?,
        };
        match &self.checker {
            // An empty clause is its own refutation, and some checkers crash on it.
            Some(checker)
                if attempt.status == Status::Right
                    && attempt.is_refutation
                    && !sample.cnf.has_empty_clause() =>
            {
                let files = Files::of(checker);
                // The checker's parser is not under test.
                fs::write(&files.formula, sample.cnf.in_plain_layout().to_string())?;
                with_proof_checked(attempt, &files.run(checker, self.limit, control)?)
            }
            _ => Ok(attempt),
        }
    }

    fn call(
        &self,
        solve: &mut Closure,
        cnf: &Cnf,
        mut truth: impl Truth,
        control: &Control,
    ) -> Result<Attempt, Error> {
        let began = Instant::now();
        let output = catch_unwind(AssertUnwindSafe(|| solve(cnf)));
        let time = began.elapsed();
        let (verdict, claims) = judge_output(
            &mut truth,
            self.task,
            output.as_deref().unwrap_or_default().as_bytes(),
            &control.stop,
        )?;
        let (status, reason) = match (output, verdict) {
            (Err(panic), _) => {
                let message = panic
                    .downcast_ref::<String>()
                    .map(String::as_str)
                    .or(panic.downcast_ref().copied());
                (
                    Status::Crashed,
                    format!("the solver panicked: {}", message.unwrap_or_default()),
                )
            }
            (Ok(_), verdict) => status_of(verdict),
        };
        Ok(Attempt {
            status,
            time,
            reason,
            was_ended: false,
            is_refutation: !claims.means_satisfiable(),
        })
    }

    fn judge_execution(
        &self,
        execution: &Execution,
        mut truth: impl Truth,
        control: &Control,
    ) -> Result<Attempt, Error> {
        let (verdict, claims) =
            judge_output(&mut truth, self.task, &execution.output, &control.stop)?;
        let (status, reason) = match (verdict, execution.termination) {
            // Whatever else is wrong with a list that was cut short may be our doing.
            (verdict @ Verdict::Wrong(Witness::Falsified { .. } | Witness::Repeated { .. }), _) => {
                status_of(verdict)
            }
            (_, Termination::TimedOut) => (
                Status::TimedOut,
                "the solver did not finish within its time limit".into(),
            ),
            (_, Termination::Flooded) => (
                Status::Crashed,
                "the solver was stopped because it printed too much".into(),
            ),
            (
                Verdict::NoAnswer {
                    why,
                    gave_up: false,
                },
                Termination::Exited(exit),
            ) => (
                Status::Crashed,
                format!("{why}. The solver {}", describe_exit(exit)),
            ),
            (verdict @ Verdict::Right(_), Termination::Exited(exit)) => {
                match exit.code().filter(|code| HONEST_EXIT_CODES.contains(code)) {
                    Some(code) if claims.agrees_with_exit(code) => status_of(verdict),
                    Some(code) => status_of(Verdict::Wrong(Witness::ExitCode(code))),
                    None => (
                        Status::Crashed,
                        format!(
                            "the solver printed a correct answer, but then it {}",
                            describe_exit(exit)
                        ),
                    ),
                }
            }
            (verdict, _) => status_of(verdict),
        };
        Ok(Attempt {
            status,
            time: execution.time,
            reason: if status.is_fault() {
                execution.describe_failure(reason)
            } else {
                reason
            },
            was_ended: execution.termination == Termination::TimedOut,
            is_refutation: !claims.means_satisfiable(),
        })
    }
}

impl fmt::Debug for Tester<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tester")
            .field("task", &self.task)
            .field("limit", &self.limit)
            .finish_non_exhaustive()
    }
}

fn status_of(verdict: Verdict) -> (Status, String) {
    match verdict {
        Verdict::Right(confirmed) => (Status::Right, confirmed),
        Verdict::Wrong(witness) => (Status::Wrong, witness.to_string()),
        Verdict::NoAnswer { why, gave_up: true } => (Status::TimedOut, why),
        Verdict::NoAnswer { why, .. } => (Status::Crashed, why),
    }
}

/// Only its words count: some checkers exit with 0 when they reject.
fn with_proof_checked(attempt: Attempt, checker: &Execution) -> Result<Attempt, Error> {
    let mut is_verified = false;
    for line in BufReader::new(&checker.output).split(b'\n') {
        is_verified |= matches!(line?.trim_ascii(), b"s VERIFIED" | b"s VERIFIED UNSAT");
    }
    let (status, reason) = match checker.termination {
        _ if is_verified => (Status::Right, attempt.reason),
        Termination::TimedOut => (
            Status::TimedOut,
            "the proof checker did not finish within its time limit".into(),
        ),
        _ => (Status::Wrong, describe_rejection(checker)),
    };
    Ok(Attempt {
        status,
        reason,
        time: attempt.time + checker.time,
        ..attempt
    })
}

/// The message for a run of the proof `checker` that has not verified the proof.
fn describe_rejection(checker: &Execution) -> String {
    let mut reason = "the proof checker did not print `s VERIFIED`".to_owned();
    let last_lines = tail(&checker.output);
    if !last_lines.is_empty() {
        reason += &format!(". Its output ends with: {last_lines}");
    }
    checker.describe_failure(reason)
}

/// Offers `still_fails` simpler cases: unshuffled, on smaller boards, and with fewer constraints.
pub(super) fn shrink_case(
    case: &Case,
    mut still_fails: impl FnMut(Case) -> bool,
) -> Result<(), Error> {
    let mut encoding = case.encoding;
    if encoding.shuffle.take().is_none() || !still_fails(Case::new(case.problem.clone(), encoding))
    {
        encoding = case.encoding;
    }
    shrink(&case.problem, |problem| {
        still_fails(Case::new(problem.clone(), encoding))
    })
    .map(drop)
}

const FORMULA: &str = "{}";
const PROOF: &str = "{proof}";

/// What the placeholders of a command stand for.
struct Files {
    formula: PathBuf,
    proof: PathBuf,
}

impl Files {
    fn of(program: &Program) -> Self {
        Files {
            formula: program.path("formula.cnf"),
            proof: program.path("proof"),
        }
    }

    /// Gives `user` the values of the placeholders, and the standard input.
    fn pass<T>(
        &self,
        program: &Program,
        user: impl FnOnce(&Program, &[(&str, &str)], Option<&Path>) -> T,
    ) -> T {
        let [formula, proof] = [&self.formula, &self.proof].map(|file| file.to_string_lossy());
        user(
            program,
            &[(FORMULA, &formula), (PROOF, &proof)],
            (!program.mentions(FORMULA)).then_some(&self.formula),
        )
    }

    fn run(
        &self,
        program: &Program,
        limit: Duration,
        control: &Control,
    ) -> Result<Execution, Error> {
        self.pass(program, |program, values, input| {
            program.run(values, input, limit, &control.stop)
        })
    }
}
