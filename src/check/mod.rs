//! Grading what someone else's program has made: a list of boards, or a count.
//!
//! ```
//! use queensat::Problem;
//! use queensat::check::{Checker, Mark};
//!
//! let problem = Problem::new(4)?;
//! let grade = Checker::new(&problem).all(true).list("2 4 1 3\n".as_bytes())?;
//! assert_eq!(grade.mark(), Mark::Wrong);
//! assert_eq!(grade.to_string(), "failed: 1 board, 0 invalid, 0 duplicates, 1 solution missing");
//! # Ok::<(), queensat::Error>(())
//! ```

mod grade;
mod tally;

use std::cell::Cell;
use std::io::Read;

pub use self::grade::{CountGrade, Finding, ListGrade, Mark};
pub(crate) use self::tally::Tally;
pub use self::tally::{Flaw, Missing};
use crate::read::{self, BoardReader, Candidate, InputFormat};
use crate::{Control, Error, Problem, Search, Square, limits};

/// Grades one answer after another against one problem. See the [module](self) for an example.
///
/// What is found wrong before a stop stays wrong, so a stop is [`Mark::Unfinished`] and no error.
#[derive(Debug)]
#[must_use]
pub struct Checker<'a> {
    problem: &'a Problem,
    control: Control<'a>,
    all: bool,
    unique: bool,
    input_format: Option<InputFormat>,
    findings: u64,
    /// The number of solutions or classes, once it has been counted.
    total: Cell<Option<u128>>,
}

impl<'a> Checker<'a> {
    /// A checker for which any valid and different boards will do.
    pub fn new(problem: &'a Problem) -> Self {
        Checker {
            problem,
            control: Control::new(),
            all: false,
            unique: false,
            input_format: None,
            findings: 10,
            total: Cell::new(None),
        }
    }

    /// Whether a list must hold every solution.
    pub fn all(self, all: bool) -> Self {
        Checker { all, ..self }
    }

    /// Whether the answer must have one solution of each class under the problem's symmetries.
    pub fn unique(self, unique: bool) -> Self {
        Checker {
            unique,
            total: Cell::new(None),
            ..self
        }
    }

    /// Names the notation of a list, which is otherwise detected.
    pub fn input_format(self, format: InputFormat) -> Self {
        Checker {
            input_format: Some(format),
            ..self
        }
    }

    /// Keeps so many findings of each kind, and only counts the rest. The default is 10.
    pub fn findings(self, findings: u64) -> Self {
        Checker { findings, ..self }
    }

    /// Sets the threads, the stop token, the progress callback and the timeout of each answer.
    pub fn control(self, control: Control<'a>) -> Self {
        Checker { control, ..self }
    }

    /// Grades a text with [boards in any notation](crate::read::BoardReader).
    ///
    /// # Errors
    ///
    /// If the text cannot be read and nothing before that is wrong, or the board is too large to
    /// tell whether a list is complete.
    pub fn list(&self, input: impl Read) -> Result<ListGrade, Error> {
        let (mut tally, mut grade, search) = self.begin()?;
        let mut reader = BoardReader::new(input, self.problem.n(), self.input_format)?;
        let read = std::iter::from_fn(|| reader.next_board().transpose()).try_for_each(|board| {
            grade.add(&mut tally, &board?, self.findings);
            Ok(search.stop().check()?)
        });
        (grade.prose_lines, grade.first_prose_line) = reader.prose();
        grade.sizes = Vec::from_iter(reader.sizes());
        grade.notation = reader.notation().map(|notation| notation.to_string());
        match read {
            Ok(()) => self.look_for_missing(&tally, &mut grade, search)?,
            Err(_) if search.stop().is_stopped() => {}
            Err(Error::Unreadable(cause))
                if reader.has_read_a_board() && grade.mark() == Mark::Wrong =>
            {
                grade.unreadable = Some(cause)
            }
            Err(error) => return Err(error),
        }
        Ok(grade)
    }

    /// Grades boards in memory, each as the squares of its queens. Its line is its place, from 1.
    ///
    /// # Errors
    ///
    /// If the board is too large to tell whether a list is complete.
    pub fn boards(
        &self,
        boards: impl IntoIterator<Item: IntoIterator<Item: Into<Square>>>,
    ) -> Result<ListGrade, Error> {
        let (mut tally, mut grade, search) = self.begin()?;
        for (line, queens) in (1..).zip(boards) {
            if search.stop().is_stopped() {
                return Ok(grade);
            }
            let board = Candidate::of_squares(line, queens.into_iter().map(Into::into).collect());
            grade.add(&mut tally, &board, self.findings);
        }
        self.look_for_missing(&tally, &mut grade, search)?;
        Ok(grade)
    }

    /// Grades a text that [states a count](read::count).
    ///
    /// # Errors
    ///
    /// If the text states none, or the board is too large to count.
    pub fn count(&self, input: impl Read) -> Result<CountGrade, Error> {
        let stated = read::count(input, self.problem.n())?;
        if self.total.get().is_none() {
            self.total.set(self.search()?.count()?.complete());
        }
        Ok(CountGrade {
            stated,
            expected: self.total.get(),
        })
    }

    fn search(&self) -> Result<Search<'a>, Error> {
        Ok(Search::new(self.problem)
            .control(self.control.start()?)
            .unique(self.unique))
    }

    fn begin(&self) -> Result<(Tally<'a>, ListGrade, Search<'a>), Error> {
        let wants_all = self.all || self.unique;
        if wants_all {
            self.problem.admit_open_rows(limits::COMPLETE_LIST)?;
        }
        let grade = ListGrade {
            n: self.problem.n(),
            wants_all,
            unique: self.unique,
            ..ListGrade::default()
        };
        Ok((Tally::new(self.problem, self.unique), grade, self.search()?))
    }

    fn look_for_missing(
        &self,
        tally: &Tally,
        grade: &mut ListGrade,
        search: Search,
    ) -> Result<(), Error> {
        let missing = if grade.wants_all {
            tally.missing(search, &self.total).map(Some)
        } else if grade.boards == 0 {
            // An empty list says that there is no solution.
            let one = |solution| Missing {
                count: 1,
                is_exact: false,
                examples: vec![solution],
            };
            search.first().map(|solution| solution.map(one))
        } else {
            Ok(None)
        };
        grade.is_finished = missing.is_ok();
        grade.missing = missing.or_else(|error| error.unless_stopped(None))?;
        Ok(())
    }
}
