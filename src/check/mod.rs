//! Grading what someone else's program has made: a list of boards, a count, or a formula.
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

mod answer;
mod formula;
mod grade;
mod tally;

use std::cell::Cell;
use std::io::Read;

pub use self::answer::{Content, Grade};
pub use self::formula::{Admitted, FormulaGrade, Lost};
pub use self::grade::{CountGrade, Finding, ListGrade, Mark};
pub(crate) use self::tally::Tally;
pub use self::tally::{Flaw, Missing};
use crate::error::DetailedError;
use crate::read::{self, BoardReader, Candidate, CnfFile, InputFormat, Statement, Total};
use crate::text::counted;
use crate::{Control, Error, Problem, Search, Square};

/// Boards are looked up in batches of so many queens.
const BATCH_QUEENS: usize = 100;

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
    count_after: Option<String>,
    variables: Option<Vec<Option<i32>>>,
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
            count_after: None,
            variables: None,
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

    /// Says where a text has its count: it is the number that follows `label`, in any letter case.
    ///
    /// ```
    /// let problem = queensat::Problem::new(8)?;
    /// let checker = queensat::check::Checker::new(&problem).count_after("kept");
    /// assert_eq!(checker.count("tried 2057, kept 92".as_bytes())?.stated, 92);
    /// # Ok::<(), queensat::Error>(())
    /// ```
    pub fn count_after(self, label: &str) -> Self {
        Checker {
            count_after: Some(label.to_owned()),
            ..self
        }
    }

    /// Gives the variable of each square of a formula, row by row; it is otherwise detected. A square
    /// without one has a queen only if that is given.
    pub fn variables(self, table: impl IntoIterator<Item = Option<i32>>) -> Self {
        Checker {
            variables: Some(Vec::from_iter(table)),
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
    /// If the text cannot be read and nothing before that is wrong, if a list that must be complete
    /// prints a total that contradicts it, or if the board is too large to tell whether it is complete.
    pub fn list(&self, input: impl Read) -> Result<ListGrade, Error> {
        Ok(self.list_detailed(input)?)
    }

    fn list_detailed(&self, input: impl Read) -> Result<ListGrade, DetailedError> {
        let (mut tally, mut grade, search) = self.begin()?;
        let mut reader = BoardReader::new_detailed(input, self.problem.n(), self.input_format)?;
        let mut batch = Vec::new();
        let read = loop {
            let next = search
                .stop()
                .check()
                .map_err(|stopped| Error::from(stopped).into())
                .and_then(|()| reader.next_board_detailed());
            let has_more = next.map(|board| board.map(|board| batch.push(board)).is_some());
            if batch.len() * self.problem.n() >= BATCH_QUEENS || !matches!(has_more, Ok(true)) {
                tally.prepare_for(&batch);
                batch
                    .drain(..)
                    .for_each(|board| grade.add(&mut tally, &board, self.findings));
            }
            if !matches!(has_more, Ok(true)) {
                break has_more.map(drop);
            }
        };
        (grade.prose_lines, grade.first_prose_line) = reader.prose();
        grade.sizes = Vec::from_iter(reader.sizes());
        grade.notation = reader.notation().map(|notation| notation.to_string());
        match read {
            Ok(()) => {
                self.look_for_missing(&tally, &mut grade, search.clone())?;
                if grade.wants_all && grade.mark() == Mark::Right {
                    match self.refuse_wrong_totals(&reader.totals(), grade.boards, search) {
                        Ok(()) => {}
                        Err(DetailedError::Other(Error::Stopped)) => grade.is_finished = false,
                        Err(error) => return Err(error),
                    }
                }
            }
            Err(_) if search.stop().is_stopped() => {}
            Err(error @ DetailedError::Unreadable { .. })
                if reader.has_read_a_board() && grade.mark() == Mark::Wrong =>
            {
                grade.unreadable = Some(error.to_string())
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
        Ok(self.count_detailed(input)?)
    }

    fn count_detailed(&self, input: impl Read) -> Result<CountGrade, DetailedError> {
        let source = match &self.count_after {
            Some(label) => read::statement_after(input, label)?,
            None => read::statement(input, self.problem.n(), self.unique)?,
        };

        if self.total.get().is_none() {
            self.total.set(self.search()?.count()?.complete());
        }
        Ok(CountGrade {
            stated: source.count,
            expected: self.total.get(),
            source,
        })
    }

    /// Decides whether the models of a DIMACS formula, on the squares, are exactly the solutions. It may
    /// have any auxiliary variables, and need not be tidy.
    ///
    /// # Errors
    ///
    /// If the text is no DIMACS, has too few variables for the board, or is past a limit.
    pub fn formula(&self, input: impl Read) -> Result<FormulaGrade, Error> {
        Ok(self.formula_detailed(input)?)
    }

    fn formula_detailed(&self, input: impl Read) -> Result<FormulaGrade, DetailedError> {
        let search = self.search()?;
        formula::grade(CnfFile::read(input)?, self.variables.as_deref(), &search)
    }

    /// Like [`Checker::formula`], for clauses in memory. The line of each is its place, from 1.
    ///
    /// ```
    /// use queensat::check::{Checker, Mark};
    /// use queensat::{Encoding, Problem};
    ///
    /// let problem = Problem::new(8)?;
    /// let formula = Encoding::new().formula(&problem)?;
    /// assert_eq!(Checker::new(&problem).clauses(formula.clauses())?.mark(), Mark::Right);
    ///
    /// let grade = Checker::new(&problem).clauses(formula.clauses().chain([&[-1][..]]))?;
    /// assert_eq!(grade.lost.unwrap().clauses, [(745, vec![-1])]);
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a literal is 0, there are too few variables for the board, or the formula is past a limit.
    pub fn clauses(
        &self,
        clauses: impl IntoIterator<Item: AsRef<[i32]>>,
    ) -> Result<FormulaGrade, Error> {
        let search = self.search()?;
        let mut file = CnfFile::default();
        for (place, clause) in (1..).zip(clauses) {
            if clause.as_ref().contains(&0) {
                return Err(Error::Unreadable(format!(
                    "clause {place} has a 0: number the variables from 1, and leave out the closing 0"
                )));
            }
            file.add(clause.as_ref(), place)?;
        }
        Ok(formula::grade(file, self.variables.as_deref(), &search)?)
    }

    fn search(&self) -> Result<Search<'a>, Error> {
        Ok(Search::new(self.problem)
            .control(self.control.start()?)
            .unique(self.unique))
    }

    fn begin(&self) -> Result<(Tally<'a>, ListGrade, Search<'a>), Error> {
        self.admit(Some(Content::List))?;
        let grade = ListGrade {
            n: self.problem.n(),
            wants_all: self.all || self.unique,
            unique: self.unique,
            ..ListGrade::default()
        };
        Ok((Tally::new(self.problem, self.unique), grade, self.search()?))
    }

    /// A complete list of so many `boards` must not print another total.
    fn refuse_wrong_totals(
        &self,
        totals: &[Total],
        boards: u64,
        search: Search,
    ) -> Result<(), DetailedError> {
        for total in totals {
            let Statement { count, line, quote } = total.statement;
            if count == u128::from(boards) {
                continue;
            }

            // A list of classes may also print the number of solutions, and the other way round.
            if self.unique || total.may_count_classes {
                let other_count = search.clone().unique(!self.unique).count()?;
                if other_count.complete().ok_or(Error::Stopped)? == count {
                    continue;
                }
            }

            let cause = format!(
                "the list is correct and has {}, but \"{quote}\" says {count}; correct or remove that line",
                counted(boards, "board")
            );
            return Err(DetailedError::at(line, cause));
        }
        Ok(())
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
