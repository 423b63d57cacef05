//! The [`Checker`]: its settings, and one method for each kind of answer.
//!
//! The methods only pass the settings on. The checks themselves are in `list` and `formula`.

use std::cell::Cell;
use std::io::Read;

use super::content::Content;
use super::count::CountGrade;
use super::formula::{self, FormulaGrade};
use super::grade::Grade;
use super::list::{ListCheck, ListGrade, ListSettings};
use super::report;
use crate::error::DetailedError;
use crate::read::{self, CnfFile, InputFormat};
use crate::{Control, Error, Problem, Search, Square, Task, limits};

/// Grades one answer after another against one problem. See the [module](super) for an example.
///
/// One checker can grade lists, counts and formulas. A setting that does not apply to some kind of
/// answer is ignored there, and is not an error.
///
/// A check that is stopped returns a grade and not an error, because what it has found wrong so far
/// is still wrong. If it has found nothing, the mark is [`Mark::Unfinished`](super::Mark::Unfinished).
/// The exception is a stop while [`Checker::run`] waits for its program, when there is no answer yet.
#[derive(Debug)]
#[must_use]
pub struct Checker<'a> {
    pub(super) problem: &'a Problem,
    pub(super) control: Control<'a>,
    all: bool,
    unique: bool,
    input_format: Option<InputFormat>,
    count_after: Option<String>,
    variables: Option<Vec<Option<i32>>>,
    findings: u64,
    /// The number of solutions or classes, once it has been counted. Later answers use it again.
    known_total: Cell<Option<u128>>,
}

impl<'a> Checker<'a> {
    /// A checker that accepts any list of boards that are valid and different.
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
            known_total: Cell::new(None),
        }
    }

    /// Sets whether a list must hold every solution.
    ///
    /// Counts and formulas ignore this, since they must always cover every solution. With
    /// [`unique`](Checker::unique), lists ignore it too, and must have every class.
    pub fn all(self, all: bool) -> Self {
        Checker { all, ..self }
    }

    /// Sets whether the answer must have one solution of each class under the problem's symmetries.
    ///
    /// This applies to every kind of answer. A count must then be the number of classes.
    pub fn unique(self, unique: bool) -> Self {
        Checker {
            unique,
            // The number of classes is not the number of solutions, so it must be counted again.
            known_total: Cell::new(None),
            ..self
        }
    }

    /// Names the notation of a list, which is otherwise detected.
    ///
    /// Counts, formulas and [boards in memory](Checker::boards) ignore this.
    pub fn input_format(self, format: InputFormat) -> Self {
        Checker {
            input_format: Some(format),
            ..self
        }
    }

    /// Says where a text has its count: it is the number that follows `label`, in any letter case.
    ///
    /// Lists and formulas ignore this, also where a list prints its total. It does not make
    /// [`Checker::text`] read a text as a count: pass [`Content::Count`] for that.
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

    /// Gives the variable of each square of a formula, row by row. The variables are otherwise detected.
    ///
    /// A square without a variable has a queen only if the problem has a pre-placed queen there.
    ///
    /// Lists and counts ignore this. It does not make [`Checker::text`] read a text as a formula: pass
    /// [`Content::Formula`] for that.
    pub fn variables(self, table: impl IntoIterator<Item = Option<i32>>) -> Self {
        Checker {
            variables: Some(table.into_iter().collect()),
            ..self
        }
    }

    /// Sets how many invalid boards, and how many duplicates, are kept as
    /// [findings](ListGrade::findings). The rest are only counted. The default is 10.
    ///
    /// Counts and formulas ignore this.
    pub fn findings(self, findings: u64) -> Self {
        Checker { findings, ..self }
    }

    /// Sets the threads, the stop token, the progress callback and the timeout of each answer.
    ///
    /// This applies to every kind of answer. In [`Checker::run`], the timeout applies once to the
    /// program and once more to grading its output.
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

    /// Does the work of [`Checker::list`], and keeps the details of an error.
    fn list_detailed(&self, input: impl Read) -> Result<ListGrade, DetailedError> {
        self.start_list()?.grade_text(input, self.input_format)
    }

    /// Grades boards in memory, each given as the squares of its queens. The line of a board is its
    /// place in the list, counted from 1.
    ///
    /// # Errors
    ///
    /// If the board is too large to tell whether a list is complete.
    pub fn boards(
        &self,
        boards: impl IntoIterator<Item: IntoIterator<Item: Into<Square>>>,
    ) -> Result<ListGrade, Error> {
        self.start_list()?.grade_boards(boards)
    }

    fn start_list(&self) -> Result<ListCheck<'_>, Error> {
        self.admit(Some(Content::List))?;

        let settings = ListSettings {
            wants_all: self.wants_complete_list(),
            unique: self.unique,
            findings_kept: self.findings,
        };
        let search = self.start_search()?;
        Ok(ListCheck::new(search, settings, &self.known_total))
    }

    fn wants_complete_list(&self) -> bool {
        self.all || self.unique
    }

    /// Grades a text that [states a count](read::count).
    ///
    /// # Errors
    ///
    /// If the text states no count, or the board is too large to count.
    pub fn count(&self, input: impl Read) -> Result<CountGrade, Error> {
        Ok(self.count_detailed(input)?)
    }

    /// Does the work of [`Checker::count`], and keeps the details of an error.
    fn count_detailed(&self, input: impl Read) -> Result<CountGrade, DetailedError> {
        let statement = match &self.count_after {
            Some(label) => read::statement_after(input, label)?,
            None => read::statement(input, self.problem.n(), self.unique)?,
        };

        if self.known_total.get().is_none() {
            let total = self.start_search()?.count()?.complete();
            self.known_total.set(total);
        }
        Ok(CountGrade::new(statement, self.known_total.get()))
    }

    /// Decides whether the models of a DIMACS formula, on the squares, are exactly the solutions. The
    /// formula may have any auxiliary variables, and need not be tidy.
    ///
    /// # Errors
    ///
    /// If the text is not DIMACS, has too few variables for the board, or is past a limit.
    pub fn formula(&self, input: impl Read) -> Result<FormulaGrade, Error> {
        Ok(self.formula_detailed(input)?)
    }

    /// Does the work of [`Checker::formula`], and keeps the details of an error.
    fn formula_detailed(&self, input: impl Read) -> Result<FormulaGrade, DetailedError> {
        // The search is started first, so that reading counts towards the timeout.
        let search = self.start_search()?;
        let file = CnfFile::read(input)?;
        self.grade_formula(file, &search)
    }

    /// Works like [`Checker::formula`], for clauses in memory. The line of a clause is its place in
    /// the list, counted from 1.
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
        let search = self.start_search()?;
        let file = CnfFile::of_clauses(clauses)?;
        Ok(self.grade_formula(file, &search)?)
    }

    fn grade_formula(&self, file: CnfFile, search: &Search) -> Result<FormulaGrade, DetailedError> {
        let untidy = file.untidy.in_order();
        let findings = formula::examine(file, self.variables.as_deref(), search)?;
        Ok(report::formula_grade(findings, &untidy, search))
    }

    /// Grades a text that holds `content`. Without a `content`, the text is taken to be a formula if
    /// it has a `p cnf` line, and otherwise a list of boards.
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
        let content = match content {
            Some(content) => content,
            None => {
                let mut limited = input.by_ref().take(Content::DETECTION_BYTES);
                limited.read_to_end(&mut start)?;
                Content::detect(&start)
            }
        };

        // The input may be a pipe, so the bytes that were read are put back in front of it.
        let input = start.chain(input);
        let grade = match content {
            Content::List => Grade::List(self.list_detailed(input)?),
            Content::Count => Grade::Count(self.count_detailed(input)?),
            Content::Formula => Grade::Formula(self.formula_detailed(input)?),
        };
        Ok(grade)
    }

    /// Refuses a board that is too large for a text with this `content`, without reading or running anything.
    ///
    /// # Errors
    ///
    /// If the board is past a limit for that kind of text. With no `content`, the limits are those of a list.
    pub fn admit(&self, content: Option<Content>) -> Result<(), Error> {
        match content.unwrap_or(Content::List) {
            Content::Count => self.start_search()?.admit(Task::Count),
            Content::Formula => limits::ENCODED_BOARD.check(self.problem.n()),
            Content::List if self.wants_complete_list() => {
                self.problem.check_open_rows(limits::COMPLETE_LIST)
            }
            Content::List => Ok(()),
        }
    }

    /// The search for the true solutions that one answer is compared with. Its timeout runs from now.
    fn start_search(&self) -> Result<Search<'a>, Error> {
        let control = self.control.start()?;
        Ok(Search::new(self.problem)
            .control(control)
            .unique(self.unique))
    }
}
