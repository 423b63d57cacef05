//! Grading a text of any kind, or what a program prints.

use std::io::Read;
use std::time::Duration;
use std::{fmt, fs};

use super::{Checker, CountGrade, FormulaGrade, ListGrade, Mark};
use crate::error::DetailedError;
use crate::program::{Program, Termination};
use crate::{Error, Task, limits, read};

/// So much of a text is searched for the header of a formula.
const START_BYTES: u64 = 1 << 18;

/// What a text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Content {
    /// Boards.
    List,
    /// Their number.
    Count,
    /// DIMACS CNF.
    Formula,
}

/// The grade of [`Checker::text`] or of [`Checker::run`]. It is displayed as its verdict.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Grade {
    /// That of boards.
    List(ListGrade),
    /// That of a count.
    Count(CountGrade),
    /// That of a formula.
    Formula(FormulaGrade),
    /// The program has failed. The text says how.
    Crashed(String),
    /// The program was ended at its time limit.
    TimedOut,
}

impl Checker<'_> {
    /// Grades a text that holds `content`; by default a formula if it has a `p cnf` line, and else boards.
    ///
    /// # Errors
    ///
    /// As for [`Checker::list`], [`Checker::count`] and [`Checker::formula`].
    pub fn text(&self, input: impl Read, content: Option<Content>) -> Result<Grade, Error> {
        Ok(self.text_detailed(input, content)?)
    }

    /// Does the work of [`Checker::text`], and keeps the details of an error.
    pub(crate) fn text_detailed(
        &self,
        mut input: impl Read,
        content: Option<Content>,
    ) -> Result<Grade, DetailedError> {
        let mut start = Vec::new();
        if content.is_none() {
            input.by_ref().take(START_BYTES).read_to_end(&mut start)?;
        }
        let input = start.chain(input);
        Ok(
            match content.or(read::has_header(&start).then_some(Content::Formula)) {
                None | Some(Content::List) => Grade::List(self.list_detailed(input)?),
                Some(Content::Count) => Grade::Count(self.count_detailed(input)?),
                Some(Content::Formula) => Grade::Formula(self.formula_detailed(input)?),
            },
        )
    }

    /// Refuses a board that is too large for a text with this `content`, without reading or running anything.
    ///
    /// # Errors
    ///
    /// If the board is past a limit for that kind of text. With no `content`, the limits are those of a list.
    pub fn admit(&self, content: Option<Content>) -> Result<(), Error> {
        match content {
            Some(Content::Count) => self.search()?.admit(Task::Count),
            Some(Content::Formula) => limits::ENCODED_BOARD.check(self.problem.n()),
            None | Some(Content::List) if self.all || self.unique => {
                self.problem.admit_open_rows(limits::COMPLETE_LIST)
            }
            None | Some(Content::List) => Ok(()),
        }
    }

    /// Runs `command` without a shell for at most `limit`, and grades what it prints as a
    /// [text](Checker::text). `{n}` is the board's size; without it, that is standard input.
    ///
    /// ```
    /// use queensat::check::{Checker, Content, Mark};
    /// # if cfg!(windows) { return Ok(()); }
    ///
    /// let (problem, minute) = (queensat::Problem::new(1)?, std::time::Duration::from_secs(60));
    /// let grade = Checker::new(&problem).run("echo {n} solution", Some(Content::Count), minute)?;
    /// assert_eq!(grade.mark(), Mark::Right);
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for a text; and if the program cannot be run, or the call is stopped while it runs.
    pub fn run(
        &self,
        command: &str,
        content: Option<Content>,
        limit: Duration,
    ) -> Result<Grade, Error> {
        Ok(self.run_detailed(command, content, limit)?)
    }

    /// Does the work of [`Checker::run`], and keeps the details of an error.
    pub(crate) fn run_detailed(
        &self,
        command: &str,
        content: Option<Content>,
        limit: Duration,
    ) -> Result<Grade, DetailedError> {
        self.admit(content)?;

        let (program, n) = (Program::new(command)?, self.problem.n().to_string());
        let input = (!program.mentions("{n}")).then(|| program.path("size"));
        if let Some(input) = &input {
            fs::write(input, format!("{n}\n"))?;
        }

        let execution = program.run(
            &[("{n}", &n)],
            input.as_deref(),
            limit,
            &self.control.start()?.stop,
        )?;
        match execution.termination {
            Termination::Exited(status) if status.success() => {
                self.text_detailed(&execution.output, content)
            }
            Termination::Exited(status) => Ok(Grade::Crashed(execution.with_errors(status))),
            Termination::Flooded => Ok(Grade::Crashed(
                execution.with_errors("it prints without end"),
            )),
            Termination::TimedOut => Ok(Grade::TimedOut),
        }
    }
}

impl Grade {
    /// What it comes to.
    pub fn mark(&self) -> Mark {
        match self {
            Grade::List(list) => list.mark(),
            Grade::Count(count) => count.mark(),
            Grade::Formula(formula) => formula.mark(),
            Grade::Crashed(_) => Mark::Wrong,
            Grade::TimedOut => Mark::Unfinished,
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Grade::List(list) => list.fmt(f),
            Grade::Count(count) => count.fmt(f),
            Grade::Formula(formula) => formula.fmt(f),
            Grade::Crashed(how) => write!(f, "crashed: {how}"),
            Grade::TimedOut => f.write_str("timed out"),
        }
    }
}
