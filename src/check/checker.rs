//! The [`Checker`]: its settings, and one method for each kind of answer.
//!
//! The methods choose how a text is read, and pass the settings on. The checks themselves are in
//! `list` and `formula`.

use std::cell::Cell;
use std::io::{self, Read, Seek};
use std::ops::Range;

use super::content::{Content, is_solver_output};
use super::count::CountGrade;
use super::formula::{self, FormulaGrade};
use super::grade::Grade;
use super::list::{ListCheck, ListGrade, ListSettings};
use super::mark::Mark;
use super::report;
use super::wording::Wording;
use crate::error::{DetailedError, Hint};
use crate::read::{self, CnfFile, InputFormat, Origin, Statement};
use crate::{Control, Error, Problem, Search, Square, Task, limits};

/// Checks lists of boards, counts and formulas against one problem.
///
/// See the [module documentation](super) for an example.
///
/// You can use one checker for many answers, also of different kinds. If a setting does not apply
/// to some kind of answer, it is ignored for that answer and causes no error.
///
/// # Stopping a check
///
/// You can stop a check early with a timeout or a stop token (see [`Checker::control`]). A stopped
/// check still returns a grade, because the mistakes that it has found so far are real. If it has
/// found no mistake, the mark is [`Mark::Unfinished`].
///
/// There is one exception. If you stop [`Checker::run`] while the program is still running, there
/// is no answer to grade yet, so you get [`Error::Stopped`].
#[derive(Debug)]
#[must_use]
pub struct Checker<'a> {
    pub(super) problem: &'a Problem,
    pub(super) control: Control<'a>,
    all: bool,
    unique: bool,
    /// Whether a complete list must also state how many boards it has.
    pub(crate) wants_total: bool,
    /// The wording of the grade of a formula, and of the errors in a table of variables.
    pub(crate) wording: Wording,
    input_format: Option<InputFormat>,
    count_after: Option<String>,
    variables: Option<Vec<Option<i32>>>,
    findings: u64,
    /// The number of solutions or classes, once it has been counted. Later answers use it again.
    known_total: Cell<Option<u128>>,
}

impl<'a> Checker<'a> {
    /// Creates a checker for `problem`, with the default settings.
    ///
    /// By default, a list passes if its boards are valid and no board appears twice. An empty list
    /// passes only if the problem has no solution. Use [`Checker::all`] to require every solution.
    pub fn new(problem: &'a Problem) -> Self {
        Checker {
            problem,
            control: Control::new(),
            all: false,
            unique: false,
            wants_total: false,
            wording: Wording::USUAL,
            input_format: None,
            count_after: None,
            variables: None,
            findings: 10,
            known_total: Cell::new(None),
        }
    }

    /// Sets whether a list must contain every solution. The default is `false`.
    ///
    /// This setting has no effect on counts and formulas, because they must always cover every
    /// solution. It also has no effect if [`unique`](Checker::unique) is set, because a list must
    /// then always cover every symmetry class.
    pub fn all(self, all: bool) -> Self {
        Checker { all, ..self }
    }

    /// Sets whether an answer must have exactly one solution from each symmetry class. The default
    /// is `false`.
    ///
    /// A *symmetry class* is a solution together with its rotations and reflections. Only the
    /// rotations and reflections that leave the problem unchanged are used. For example, the 92
    /// solutions of the 8×8 board form 12 symmetry classes.
    ///
    /// This setting applies to every kind of answer:
    ///
    /// - A list must contain exactly one solution from each symmetry class.
    /// - A count must be the number of symmetry classes.
    /// - A formula must allow exactly one solution from each symmetry class.
    pub fn unique(self, unique: bool) -> Self {
        Checker {
            unique,
            // The number of classes is not the number of solutions, so it must be counted again.
            known_total: Cell::new(None),
            ..self
        }
    }

    /// Sets the format in which the boards of a list are written. By default, the format is
    /// detected from the text.
    ///
    /// This setting has no effect on counts, formulas and [boards in memory](Checker::boards).
    pub fn input_format(self, format: InputFormat) -> Self {
        Checker {
            input_format: Some(format),
            ..self
        }
    }

    /// Tells the checker to read the count from the number that follows `label`.
    ///
    /// Use this if a text has several numbers, and the checker cannot tell which of them is the
    /// count:
    ///
    /// ```
    /// let problem = queensat::Problem::new(8)?;
    /// let checker = queensat::check::Checker::new(&problem).count_after("kept");
    /// assert_eq!(checker.count("tried 2057, kept 92".as_bytes())?.stated, 92);
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// Upper and lower case in `label` make no difference.
    ///
    /// This setting has no effect on formulas or lists, even if a list includes its total. It also
    /// does not make [`Checker::text`] treat a text as a count. To do that, pass
    /// [`Content::Count`].
    pub fn count_after(self, label: &str) -> Self {
        Checker {
            count_after: Some(label.to_owned()),
            ..self
        }
    }

    /// Tells the checker which variable of a formula belongs to which square. By default, the
    /// checker tries to work this out from the formula.
    ///
    /// `table` has one entry for each of the n² squares, row by row. You can read it from a file
    /// with [`read::variables()`]. Use `None` for a square that has no variable. Such a square
    /// counts as empty, unless the problem has a pre-placed queen on it.
    ///
    /// This setting has no effect on lists and counts. It also does not make [`Checker::text`]
    /// treat a text as a formula. To do that, pass [`Content::Formula`].
    pub fn variables(self, table: impl IntoIterator<Item = Option<i32>>) -> Self {
        Checker {
            variables: Some(table.into_iter().collect()),
            ..self
        }
    }

    /// Sets how many mistakes of each kind are described in [`ListGrade::findings`].
    ///
    /// The default is 10, so a grade describes the first 10 invalid boards and the first 10
    /// duplicates. Further mistakes are only counted.
    ///
    /// This setting has no effect on counts and formulas.
    pub fn findings(self, findings: u64) -> Self {
        Checker { findings, ..self }
    }

    /// Sets the number of threads, the stop token, the progress callback and the timeout.
    ///
    /// This setting applies to every kind of answer, and the timeout starts again for each answer.
    /// [`Checker::run`] uses the timeout twice: once for running the program, and once more for
    /// checking its output.
    pub fn control(self, control: Control<'a>) -> Self {
        Checker { control, ..self }
    }

    /// Checks a text that contains a list of boards.
    ///
    /// The boards may be in any format that [`BoardReader`](crate::read::BoardReader) reads. See
    /// the [module documentation](super) for an example.
    ///
    /// # Errors
    ///
    /// A wrong board is not an error. It is reported in the grade. You get an error in these cases:
    ///
    /// - The text cannot be read. However, if a wrong board comes before the unreadable part, you
    ///   get a grade, and [`ListGrade::unreadable`] says why the reading ended.
    /// - The list must be complete and is correct, but the text includes a total that disagrees
    ///   with the list.
    /// - The list must be complete, but the board is too large to check that.
    pub fn list(&self, input: impl Read) -> Result<ListGrade, Error> {
        Ok(self.list_detailed(input, Origin::Saved)?)
    }

    /// Does the work of [`Checker::list`], and keeps the details of an error.
    fn list_detailed(&self, input: impl Read, origin: Origin) -> Result<ListGrade, DetailedError> {
        self.start_list()?
            .grade_text(input, self.input_format, origin)
    }

    /// Checks a list of boards, and also the total that it prints.
    fn list_with_total(
        &self,
        mut input: impl Read,
        origin: Origin,
    ) -> Result<ListGrade, DetailedError> {
        // The text may have to be read a second time, and the input may be a pipe.
        let mut text = tempfile::tempfile()?;
        io::copy(&mut input, &mut text)?;
        text.rewind()?;
        let mut grade = self.list_detailed(&text, origin)?;

        // The reader of lists finds a total with a usual label. Any other is found like a count.
        let lacks_total = grade.total.is_none() && needs_total(&grade);
        if lacks_total || self.count_after.is_some() {
            text.rewind()?;
            self.find_total_as_count(&text, &mut grade)?;
        }
        Ok(grade)
    }

    /// Replaces the total in `grade` by the count that `text` states. It is an error if there is no such
    /// count, and the verdict depends on it.
    fn find_total_as_count(
        &self,
        text: impl Read,
        grade: &mut ListGrade,
    ) -> Result<(), DetailedError> {
        grade.set_total(None);

        // The line above the first board may be its heading, whose number is not a total.
        let boards = grade.board_lines.start.saturating_sub(1)..grade.board_lines.end;
        match self.read_count(text, boards) {
            Ok(statement) => grade.set_total(Some(statement)),
            Err(error) if needs_total(grade) => {
                let introduction = "the list is correct, but its total is missing or unclear";
                return Err(error.introduced_by(introduction));
            }
            Err(_) => {}
        }
        Ok(())
    }

    /// Checks a list of boards that you have in memory.
    ///
    /// Give each board as the squares of its queens. Rows and columns count from 0.
    ///
    /// ```
    /// use queensat::Problem;
    /// use queensat::check::{Checker, Flaw};
    ///
    /// let board = [(0, 1), (1, 3), (2, 0), (3, 2)];
    /// let grade = Checker::new(&Problem::new(4)?).boards([board, board])?;
    ///
    /// // The second board is a duplicate of the first.
    /// assert_eq!(grade.findings[0].board, 2);
    /// assert_eq!(grade.findings[0].flaw, Flaw::Repeats(1));
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// Where the grade would give a line number, it gives the board's position in the list, counted
    /// from 1.
    ///
    /// # Errors
    ///
    /// Returns an error if the list must be complete, but the board is too large to check that.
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
            wants_total: self.wants_total,
            findings_kept: self.findings,
        };
        let search = self.start_search()?;
        Ok(ListCheck::new(search, settings, &self.known_total))
    }

    fn wants_complete_list(&self) -> bool {
        self.all || self.unique
    }

    /// Checks a text that states the number of solutions, such as `Found 92 solutions`.
    ///
    /// [`read::count()`] explains how the number is found. If that does not work for your text, use
    /// [`Checker::count_after`].
    ///
    /// # Errors
    ///
    /// Returns an error if the text has no clear count, or if the board is too large to count its
    /// solutions.
    pub fn count(&self, input: impl Read) -> Result<CountGrade, Error> {
        Ok(self.count_detailed(input)?)
    }

    /// Does the work of [`Checker::count`], and keeps the details of an error.
    fn count_detailed(&self, input: impl Read) -> Result<CountGrade, DetailedError> {
        let statement = self.read_count(input, 0..0)?;

        if self.known_total.get().is_none() {
            let total = self.start_search()?.count()?.complete();
            self.known_total.set(total);
        }
        Ok(CountGrade::new(statement, self.known_total.get()))
    }

    /// Finds the count in a text. Unless its label is known, it is not looked for on `skipped_lines`.
    fn read_count(
        &self,
        input: impl Read,
        skipped_lines: Range<u64>,
    ) -> Result<Statement, DetailedError> {
        match &self.count_after {
            Some(label) => read::statement_after(input, label),
            None => read::statement(input, self.problem.n(), self.unique, skipped_lines),
        }
    }

    /// Checks whether a formula in the DIMACS format is a correct encoding of the problem.
    ///
    /// A formula *allows* a board if it has a model with exactly those queens. Otherwise it
    /// *excludes* the board. The formula is correct if it allows every solution and no other board.
    ///
    /// Besides the variables for the squares, the formula may have any auxiliary variables. Small
    /// flaws in the file, such as a wrong header, do not make the check fail. They are listed in
    /// [`FormulaGrade::untidy`].
    ///
    /// # Errors
    ///
    /// Returns an error in these cases:
    ///
    /// - The text is not in the DIMACS format.
    /// - The formula has too few variables for the board.
    /// - The board or the formula exceeds a size limit.
    /// - The table from [`Checker::variables`] does not have n² entries, contains 0, or uses a
    ///   variable twice.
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

    /// Checks a formula that you have in memory, in the same way as [`Checker::formula`].
    ///
    /// Give each clause as its literals, without the 0 that ends a clause in a DIMACS file. Where
    /// the grade would give a line number, it gives the clause's position in the list, counted from
    /// 1.
    ///
    /// This example first checks a correct formula with 744 clauses. It then adds the clause `-1`,
    /// which forbids a queen on the top left square. The grade shows that this clause excludes a
    /// solution.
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
    /// Returns an error in these cases:
    ///
    /// - A literal is 0.
    /// - The formula has too few variables for the board.
    /// - The board or the formula exceeds a size limit.
    /// - The table from [`Checker::variables`] does not have n² entries, contains 0, or uses a
    ///   variable twice.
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
        let table = self.variables.as_deref();
        let findings = formula::examine(file, table, search, self.wording.base)?;
        Ok(report::formula_grade(
            findings,
            &untidy,
            search,
            self.wording,
        ))
    }

    /// Checks a text that contains a list of boards, a count or a formula.
    ///
    /// `content` says which kind of answer the text contains. If you pass `None`, a text with a
    /// `p cnf` line is treated as a formula, and any other text as a list of boards. A count is
    /// never detected, so you must pass [`Content::Count`] to check one.
    ///
    /// # Errors
    ///
    /// Returns the same errors as [`Checker::list`], [`Checker::count`] or [`Checker::formula`],
    /// depending on the kind of answer.
    pub fn text(&self, input: impl Read, content: Option<Content>) -> Result<Grade, Error> {
        Ok(self.text_detailed(input, content, Origin::Saved)?)
    }

    /// Does the work of [`Checker::text`], and keeps the details of an error.
    pub(crate) fn text_detailed(
        &self,
        mut input: impl Read,
        content: Option<Content>,
        origin: Origin,
    ) -> Result<Grade, DetailedError> {
        let mut start = Vec::new();
        let mut limited = input.by_ref().take(Content::DETECTION_BYTES);
        limited.read_to_end(&mut start)?;
        let content = content.unwrap_or_else(|| Content::detect(&start));

        // The input may be a pipe, so the bytes that were read are put back in front of it.
        let input = start.as_slice().chain(input);
        let grade = match content {
            Content::List if self.wants_total => {
                self.list_with_total(input, origin).map(Grade::List)
            }
            Content::List => self.list_detailed(input, origin).map(Grade::List),
            Content::Count => self.count_detailed(input).map(Grade::Count),
            Content::Formula => self.formula_detailed(input).map(Grade::Formula),
        };

        if matches!(grade, Err(DetailedError::Unreadable { .. })) && is_solver_output(&start) {
            return Err(DetailedError::unreadable_with_hint(
                "this looks like the output of a SAT solver, which `check` does not read",
                Hint::JudgeSolverOutput,
            ));
        }
        grade
    }

    /// Tests whether the board is small enough to check the kind of answer that `content` names.
    ///
    /// This method does not read or run anything, so you can call it before you start a slow
    /// program. If `content` is `None`, the limits for a list of boards apply.
    ///
    /// # Errors
    ///
    /// Returns an error if the board exceeds a size limit for that kind of answer.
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

    /// Whether the problem has a solution.
    pub(super) fn is_solvable(&self) -> Result<bool, Error> {
        Ok(self.start_search()?.unique(false).first()?.is_some())
    }

    /// The search for the true solutions that one answer is compared with. Its timeout runs from now.
    fn start_search(&self) -> Result<Search<'a>, Error> {
        let control = self.control.start()?;
        Ok(Search::new(self.problem)
            .control(control)
            .unique(self.unique))
    }
}

/// Whether the verdict on a list depends on its total. A wrong list has failed already, and an empty
/// list need not print one.
fn needs_total(grade: &ListGrade) -> bool {
    grade.mark() == Mark::Right && grade.boards > 0
}
