//! The steps of checking one list, from its first board to its grade.

use std::cell::Cell;
use std::io::Read;

use super::grade::{Finding, ListGrade};
use super::missing::Missing;
use super::tally::{Flaw, Tally};
use crate::check::mark::Mark;
use crate::check::report::{INVALID_BOARDS_DRAWN, LARGEST_DRAWN};
use crate::error::DetailedError;
use crate::read::{BoardReader, Candidate, InputFormat, Origin, Statement, Total};
use crate::text::counted;
use crate::{Error, Search, Square};

/// A batch of boards is full when it has this many queens. Looking up a batch in the tally is quicker
/// than looking up its boards one by one.
const BATCH_QUEENS: usize = 100;

/// What a list must hold, and how much its grade keeps.
pub struct ListSettings {
    /// Whether the list must be complete.
    pub wants_all: bool,
    /// Whether the list must have one solution of each class.
    pub unique: bool,
    /// Whether the total that the text prints is graded too.
    pub wants_total: bool,
    /// How many findings of each kind are kept.
    pub findings_kept: u64,
}

/// The check of one list, while it is under way.
pub struct ListCheck<'a> {
    /// The search for the true solutions. It also has the stop token of this check.
    search: Search<'a>,
    /// The number of solutions or classes, if an earlier check has counted them.
    known_total: &'a Cell<Option<u128>>,
    wants_total: bool,
    findings_kept: u64,
    tally: Tally<'a>,
    /// The grade of the boards so far.
    grade: ListGrade,
}

/// Why reading a batch has ended.
#[derive(PartialEq, Eq)]
enum BatchEnd {
    Full,
    EndOfText,
}

impl<'a> ListCheck<'a> {
    /// Starts to check a list against the problem of `search`.
    pub fn new(
        search: Search<'a>,
        settings: ListSettings,
        known_total: &'a Cell<Option<u128>>,
    ) -> Self {
        let problem = search.problem();
        ListCheck {
            search,
            known_total,
            wants_total: settings.wants_total,
            findings_kept: settings.findings_kept,
            tally: Tally::new(problem, settings.unique),
            grade: ListGrade {
                n: problem.n(),
                wants_all: settings.wants_all,
                unique: settings.unique,
                ..ListGrade::default()
            },
        }
    }

    /// Grades boards in memory, each given as the squares of its queens.
    pub fn grade_boards(
        mut self,
        boards: impl IntoIterator<Item: IntoIterator<Item: Into<Square>>>,
    ) -> Result<ListGrade, Error> {
        for (place, queens) in (1..).zip(boards) {
            if self.search.stop().is_stopped() {
                return Ok(self.grade);
            }
            let squares = queens.into_iter().map(Into::into).collect();
            self.add(&Candidate::of_squares(place, squares));
        }

        self.finish()?;
        Ok(self.grade)
    }

    /// Grades the boards of a text. Their notation is detected, unless `format` names it.
    pub fn grade_text(
        mut self,
        input: impl Read,
        format: Option<InputFormat>,
        origin: Origin,
    ) -> Result<ListGrade, DetailedError> {
        let mut reader = BoardReader::new_detailed(input, self.grade.n, format, origin)?;
        let reading = self.add_all(&mut reader);
        self.record_how_it_was_read(&reader);
        if let Err(error) = reading {
            return self.end_early(error, &reader);
        }

        self.finish()?;

        let totals = reader.totals();
        let checked = if self.wants_total {
            self.grade_total(&totals)
        } else {
            self.refuse_wrong_totals(&totals)
        };
        match checked {
            Ok(()) => {}
            Err(DetailedError::Other(Error::Stopped)) => self.grade.is_finished = false,
            Err(error) => return Err(error),
        }
        Ok(self.grade)
    }

    /// Adds every board of `reader`, up to the end of the text, an error or a stop.
    fn add_all(&mut self, reader: &mut BoardReader<impl Read>) -> Result<(), DetailedError> {
        let mut batch = Vec::new();
        loop {
            let end = self.read_batch(reader, &mut batch);

            // The boards before an error are graded too, so the error has to wait.
            self.tally.prefetch(&batch);
            for board in batch.drain(..) {
                self.add(&board);
            }

            if end? == BatchEnd::EndOfText {
                return Ok(());
            }
        }
    }

    /// Reads boards into `batch` until it is full or the text ends.
    fn read_batch(
        &self,
        reader: &mut BoardReader<impl Read>,
        batch: &mut Vec<Candidate>,
    ) -> Result<BatchEnd, DetailedError> {
        while batch.len() * self.grade.n < BATCH_QUEENS {
            if self.search.stop().is_stopped() {
                return Err(Error::Stopped.into());
            }
            match reader.next_board_detailed()? {
                Some(board) => batch.push(board),
                None => return Ok(BatchEnd::EndOfText),
            }
        }
        Ok(BatchEnd::Full)
    }

    /// Checks the next board of the list.
    fn add(&mut self, board: &Candidate) {
        self.grade.boards += 1;
        if let Some(flaw) = self.tally.add(board) {
            self.record_flaw(board, flaw);
        }
    }

    /// Counts the `flaw` of the latest board, and keeps a finding if it is among the first of its kind.
    fn record_flaw(&mut self, board: &Candidate, flaw: Flaw) {
        let grade = &mut self.grade;
        let may_be_drawn = grade.n <= LARGEST_DRAWN && grade.invalid < INVALID_BOARDS_DRAWN;

        let flaws_of_this_kind = match flaw {
            Flaw::Invalid(_) => &mut grade.invalid,
            Flaw::Repeats(_) => &mut grade.duplicates,
        };
        *flaws_of_this_kind += 1;
        if *flaws_of_this_kind > self.findings_kept {
            return;
        }

        let queens = if may_be_drawn {
            board.squares()
        } else {
            Vec::new()
        };
        grade.findings.push(Finding {
            board: grade.boards,
            line: board.line,
            flaw,
            compares_classes: grade.unique,
            queens,
        });
    }

    fn record_how_it_was_read(&mut self, reader: &BoardReader<impl Read>) {
        let skipped = reader.text_lines();
        self.grade.prose_lines = skipped.count;
        self.grade.first_prose_line = skipped.first;
        self.grade.board_lines = reader.board_lines();
        self.grade.sizes = reader.sizes().collect();
        self.grade.notation = reader.notation().map(|notation| notation.to_string());
    }

    /// Returns the grade so far if it still means something after `error`, and otherwise the error.
    fn end_early(
        mut self,
        error: DetailedError,
        reader: &BoardReader<impl Read>,
    ) -> Result<ListGrade, DetailedError> {
        if self.search.stop().is_stopped() {
            return Ok(self.grade);
        }

        // A wrong board stays wrong, whatever follows it. But if no board has had the shape of this
        // size, the text may have been read in the wrong notation, and the findings mean nothing.
        let is_unreadable = matches!(error, DetailedError::Unreadable { .. });
        let is_surely_wrong = reader.has_well_shaped_board() && self.grade.mark() == Mark::Wrong;
        if is_unreadable && is_surely_wrong {
            self.grade.unreadable = Some(error.to_string());
            return Ok(self.grade);
        }
        Err(error)
    }

    /// Looks for missing solutions after the last board. A stop leaves the grade unfinished.
    fn finish(&mut self) -> Result<(), Error> {
        match self.find_missing() {
            Ok(missing) => {
                self.grade.missing = missing;
                self.grade.is_finished = true;
                Ok(())
            }
            Err(Error::Stopped) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// The solutions that the list should have and lacks. `None` if it need not have any more.
    fn find_missing(&self) -> Result<Option<Missing>, Error> {
        if self.grade.wants_all {
            let missing = self.tally.missing(self.search.clone(), self.known_total)?;
            return Ok(Some(missing));
        }

        // An empty list says that there is no solution, so a single solution shows it to be wrong.
        if self.grade.boards == 0
            && let Some(solution) = self.search.first()?
        {
            return Ok(Some(Missing {
                count: 1,
                is_exact: false,
                examples: vec![solution],
            }));
        }
        Ok(None)
    }

    /// Grades the first of `totals` that is wrong, or else the first that counts the boards of the list.
    fn grade_total(&mut self, totals: &[Total]) -> Result<(), DetailedError> {
        let Some(expected) = self.grade.expected_total() else {
            return Ok(());
        };

        let correct = totals
            .iter()
            .find(|total| total.statement.count == expected);
        if let Some(total) = self.first_wrong_total(totals, expected)?.or(correct) {
            self.grade.set_total(Some(total.statement));
        }
        Ok(())
    }

    /// Fails if the list is correct and complete, but the text prints a total that disagrees with it.
    fn refuse_wrong_totals(&self, totals: &[Total]) -> Result<(), DetailedError> {
        if !self.grade.wants_all || self.grade.mark() != Mark::Right {
            return Ok(());
        }

        if let Some(total) = self.first_wrong_total(totals, self.grade.boards.into())? {
            let Statement { count, line, quote } = total.statement;
            let boards = counted(self.grade.boards, "board");
            let cause = format!(
                "the list is correct and has {boards}, but \"{quote}\" gives the total as \
                 {count}. Correct that line, or remove it"
            );
            return Err(DetailedError::at(line, cause));
        }
        Ok(())
    }

    /// The first of `totals` that is wrong for a list that should have `expected` boards.
    fn first_wrong_total<'t>(
        &self,
        totals: &'t [Total],
        expected: u128,
    ) -> Result<Option<&'t Total>, Error> {
        for total in totals {
            if !self.is_correct_total(total, expected)? {
                return Ok(Some(total));
            }
        }
        Ok(None)
    }

    fn is_correct_total(&self, total: &Total, expected: u128) -> Result<bool, Error> {
        let stated = total.statement.count;
        if stated == expected {
            return Ok(true);
        }

        // A list of classes may also print the number of solutions. A list of solutions may also
        // print the number of classes, if that line speaks of classes.
        let lists_classes = self.grade.unique;
        if !lists_classes && !total.may_count_classes {
            return Ok(false);
        }
        let other_count = self.search.clone().unique(!lists_classes).count()?;
        let other_count = other_count.complete().ok_or(Error::Stopped)?;
        Ok(stated == other_count)
    }
}
