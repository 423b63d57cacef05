//! Running an outside solver on one formula, and judging what it prints.

use std::fs::File;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use queensat::internal::Task;
use queensat::internal::judge::{Verdict, judge};
use queensat::{Encoding, Problem, Search, Stop};
use serde::Serialize;
use tempfile::TempDir;

use crate::interrupt::Stoppable;
use crate::run::unless_stopped;

/// How often a running solver is looked at, and so how exact its time is.
const POLL: Duration = Duration::from_millis(1);

pub struct OutsideSolver {
    words: Vec<String>,
    task: Task,
    folder: TempDir,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Right,
    Wrong,
    /// It ended without a whole answer, or by a signal.
    Crashed,
    TimedOut,
}

/// How one run of the solver went.
#[derive(Clone, Serialize)]
pub struct Attempt {
    pub verdict: Status,
    pub seconds: f64,
    pub reason: String,
}

impl Status {
    pub fn words(self) -> &'static str {
        match self {
            Status::Right => "right",
            Status::Wrong => "wrong",
            Status::Crashed => "crashed",
            Status::TimedOut => "timed out",
        }
    }

    pub fn is_fault(self) -> bool {
        matches!(self, Status::Wrong | Status::Crashed)
    }
}

impl OutsideSolver {
    pub fn new(command: &str, task: Task) -> Result<Self> {
        let words = shell_words::split(command).context("--solver cannot be split into words")?;
        ensure!(
            !words.is_empty(),
            "--solver needs a command, such as 'cadical {{}}'"
        );
        Ok(OutsideSolver {
            words,
            task,
            folder: tempfile::tempdir().context("cannot make a folder for the formulas")?,
        })
    }

    /// Gives the solver `limit` for `problem`, and has `search`, a search of it, check the answer.
    pub fn attempt(
        &self,
        problem: &Problem,
        encoding: Encoding,
        search: &Search,
        limit: Duration,
        stop: &Stop,
    ) -> Result<Attempt> {
        let formula = self.folder.path().join("formula.cnf");
        encoding.write_dimacs(problem, Stoppable(File::create(&formula)?, stop))?;
        let mut child = self.spawn(&formula)?;
        let output = child.stdout.take().expect("it is a pipe");
        let settled = Stop::new();
        let (verdict, exit) = thread::scope(|scope| {
            let keeper = scope.spawn(|| keep(child, limit, stop, &settled));
            let verdict = judge(search, encoding, self.task, output);
            if !matches!(verdict, Ok(Verdict::Right(_))) {
                settled.stop();
            }
            (verdict, keeper.join().expect("it does not panic"))
        });
        let Exit {
            status,
            time,
            ran_out,
        } = exit?;
        let (verdict, reason) = match unless_stopped(verdict)? {
            _ if ran_out => (Status::TimedOut, "the solver was ended".into()),
            None => (
                Status::TimedOut,
                "its answer has not been judged to the end".into(),
            ),
            Some(Verdict::Wrong(witness)) => (Status::Wrong, witness.to_string()),
            Some(Verdict::NoAnswer { why, gave_up: true }) => (Status::TimedOut, why),
            Some(Verdict::NoAnswer { why, .. }) => (Status::Crashed, format!("{why} ({status})")),
            Some(Verdict::Right(_)) if status.code().is_none() => {
                (Status::Crashed, format!("after its answer ({status})"))
            }
            Some(Verdict::Right(confirmed)) => (Status::Right, confirmed),
        };
        Ok(Attempt {
            verdict,
            seconds: time.as_secs_f64(),
            reason,
        })
    }

    fn spawn(&self, formula: &Path) -> Result<Child> {
        let mut command = Command::new(&self.words[0]);
        command.args(
            self.words[1..]
                .iter()
                .map(|word| word.replace("{}", &formula.to_string_lossy())),
        );
        let names_the_file = self.words[1..].iter().any(|word| word.contains("{}"));
        command.stdin(if names_the_file {
            Stdio::null()
        } else {
            File::open(formula)?.into()
        });
        command.stdout(Stdio::piped()).stderr(Stdio::null());
        // In a group of its own, its children can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.spawn().with_context(|| {
            format!(
                "cannot run the solver `{}`; install it, or give its path",
                self.words[0]
            )
        })
    }
}

struct Exit {
    status: ExitStatus,
    time: Duration,
    /// Whether it was ended before its verdict was settled.
    ran_out: bool,
}

/// Waits until the solver ends, its time is up or it is no longer wanted, and leaves none of it running.
fn keep(mut child: Child, limit: Duration, stop: &Stop, settled: &Stop) -> Result<Exit> {
    let began = Instant::now();
    let mut ran_out = false;
    while matches!(child.try_wait(), Ok(None)) && !settled.is_stopped() && !ran_out {
        thread::sleep(POLL);
        ran_out = began.elapsed() >= limit || stop.is_stopped();
    }
    let time = began.elapsed();
    // These fail if nothing is left to end.
    #[cfg(unix)]
    rustix::process::kill_process_group(
        rustix::process::Pid::from_child(&child),
        rustix::process::Signal::KILL,
    )
    .ok();
    child.kill().ok();
    Ok(Exit {
        status: child.wait()?,
        time,
        ran_out,
    })
}
