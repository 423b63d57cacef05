//! The public reader of a list, which connects the parts that do the work.
//!
//! The [overview](super) says what each part does.

use std::fmt;
use std::io::Read;
use std::mem::take;
use std::ops::Range;

use super::assembler::Assembler;
use super::class::Class;
use super::classifier::{Classifier, refuse_formula};
use super::cut_boards::{CutBoards, ListSoFar};
use super::detect::detect;
use super::layout::{Layout, Origin};
use super::segments::Segments;
use super::summary::{Summary, TextLines};
use super::totals::Total;
use crate::Error;
use crate::error::DetailedError;
use crate::read::notation::candidate::Candidate;
use crate::read::notation::item::Item;
use crate::read::notation::{InputFormat, Notation};
use crate::read::syntax::lexer::{Break, Segment};
use crate::read::thresholds::huge_segment_bytes;
use crate::text::excerpt;

/// Reads the boards in a text, one after another.
///
/// This example reads one board, and confirms that it is a solution:
///
/// ```
/// use queensat::Problem;
/// use queensat::read::BoardReader;
///
/// let mut reader = BoardReader::new("Solution 1: [1, 3, 0, 2]".as_bytes(), 4, None)?;
///
/// let board = reader.next_board()?.unwrap();
/// assert!(Problem::new(4)?.check(board.squares()).is_ok());
/// assert!(reader.next_board()?.is_none());
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// # Formats
///
/// The reader detects the format from the start of the text. All boards must be in the same format.
/// Here is one 4×4 board in each of the formats:
///
/// | format | example |
/// | --- | --- |
/// | a grid | the four lines `.Q..`, `...Q`, `Q...` and `..Q.` |
/// | nested lists | `[[0,1,0,0], [0,0,0,1], [1,0,0,0], [0,0,1,0]]` |
/// | a vector, which gives the column of each row's queen | `2 4 1 3` |
/// | a value for each variable | `x1 = 2, x2 = 4, x3 = 1, x4 = 3` |
/// | (row, column) pairs | `(0, 1), (1, 3), (2, 0), (3, 2)` |
/// | chess squares | `a2 b4 c1 d3` |
/// | Forsyth–Edwards Notation (FEN) | `1Q2/3Q/Q3/2Q1` |
///
/// The reader skips other text between the boards, such as a heading. If a piece of text could be a
/// board with a typing mistake, the reader does not skip it and returns an error.
///
/// # Using the reader as an iterator
///
/// The reader is also an [`Iterator`] over the boards. If it meets an error, the error is its last
/// item. So you have read the complete list only if no item was an error.
///
/// ```
/// use queensat::read::BoardReader;
///
/// let mut lines = Vec::new();
/// for board in BoardReader::new("2 4 1 3\n3 1 4 2\n".as_bytes(), 4, None)? {
///     lines.push(board?.line);
/// }
/// assert_eq!(lines, [1, 2]);
///
/// // The second board has a typo, so the third is not read.
/// let mut reader = BoardReader::new("2 4 1 3\n3 1 ? 2\n3 1 4 2\n".as_bytes(), 4, None)?;
/// assert!(matches!(reader.next(), Some(Ok(_))));
/// assert!(matches!(reader.next(), Some(Err(_))));
/// assert!(reader.next().is_none());
/// # Ok::<(), queensat::Error>(())
/// ```
pub struct BoardReader<R> {
    layout: Layout,
    segments: Segments<R>,
    classifier: Classifier,
    cut_boards: CutBoards,
    assembler: Assembler,
    summary: Summary,
    /// The last segment. It is kept so that the next one can use its memory.
    spare_segment: Segment,
    /// The error that has stopped the reading. It waits until the boards before it have been returned.
    failure: Option<DetailedError>,
    /// Whether [`BoardReader::next_board`] has returned an error or the end, which ends the iterator.
    has_ended: bool,
}

impl<R: Read> BoardReader<R> {
    /// Creates a reader for boards of size n×n.
    ///
    /// This reads the start of `input` to detect the format of the boards. If you pass a `format`,
    /// the reader considers only that format.
    ///
    /// # Errors
    ///
    /// Returns an error if `n` is 0, or if the format cannot be decided. For example, the boards
    /// may make equally good sense with columns that count from 0 and with columns that count from
    /// 1. Other errors in the text may be reported here, or later by [`BoardReader::next_board`].
    pub fn new(input: R, n: usize, format: Option<InputFormat>) -> Result<Self, Error> {
        Ok(Self::new_detailed(input, n, format, Origin::Saved)?)
    }

    /// Does the work of [`BoardReader::new`], and keeps the details of an error.
    pub(crate) fn new_detailed(
        input: R,
        n: usize,
        format: Option<InputFormat>,
        origin: Origin,
    ) -> Result<Self, DetailedError> {
        let (segments, findings) = Segments::new(input, n, format, origin)?;
        let layout = Layout {
            n,
            notation: detect(segments.sample(), n, format)?,
            is_format_named: format.is_some(),
            has_csv_header: findings.csv_header.is_some(),
        };

        Ok(BoardReader {
            layout,
            classifier: Classifier::new(layout, segments.sample()),
            cut_boards: CutBoards::new(layout),
            assembler: Assembler::new(n),
            summary: Summary::new(layout, origin, &findings),
            segments,
            spare_segment: Segment::default(),
            failure: None,
            has_ended: false,
        })
    }

    /// The notation that the text is read in, or `None` for an empty list.
    pub(crate) fn notation(&self) -> Option<Notation> {
        self.layout.notation
    }

    /// The lines from the first board to the last one so far.
    pub(crate) fn board_lines(&self) -> Range<u64> {
        self.summary.board_lines()
    }

    /// The lines that have been skipped as other text.
    pub(crate) fn text_lines(&self) -> TextLines {
        self.summary.text_lines()
    }

    /// The totals that the text prints. They are known once the text has been read to its end.
    pub(crate) fn totals(&mut self) -> Vec<Total> {
        self.summary.totals()
    }

    /// The sizes that the boards so far seem to have. If there are many, only the first few are kept.
    pub(crate) fn sizes(&self) -> impl Iterator<Item = usize> {
        self.summary.sizes()
    }

    /// Whether some board so far has had the shape n×n, which confirms the detected notation.
    pub(crate) fn has_well_shaped_board(&self) -> bool {
        self.summary.has_well_shaped_board()
    }

    /// Reads the next board.
    ///
    /// Returns `None` if the text has ended and all of it was understood.
    ///
    /// # Errors
    ///
    /// Returns an error if reading fails, or if a part of the text is not understood. You get all
    /// the boards before that part first.
    pub fn next_board(&mut self) -> Result<Option<Candidate>, Error> {
        let next = self.next_board_detailed();
        if !matches!(next, Ok(Some(_))) {
            self.has_ended = true;
        }
        Ok(next?)
    }

    /// Does the work of [`BoardReader::next_board`], and keeps the details of an error.
    pub(crate) fn next_board_detailed(&mut self) -> Result<Option<Candidate>, DetailedError> {
        if self.failure.is_none()
            && let Err(error) = self.read_until_board()
        {
            self.assembler.end_board_if_complete();
            self.failure = Some(error);
        }

        if let Some(board) = self.assembler.take_board() {
            self.summary.count_board(&board);
            return Ok(Some(board));
        }
        if let Some(error) = self.failure.take() {
            return Err(error);
        }

        // There is neither a board nor an error, so the text has ended.
        self.summary.confirm_list()?;
        self.cut_boards.finish(self.summary.boards())?;
        Ok(None)
    }

    /// Reads segments until the assembler has a board ready, or until the text ends.
    fn read_until_board(&mut self) -> Result<(), DetailedError> {
        let mut segment = take(&mut self.spare_segment);
        while self.assembler.needs_more_text() {
            if !self.segments.read(&mut segment)? {
                self.assembler.end_board();
                break;
            }
            self.handle_segment(&segment)?;
        }

        // A huge segment is freed, so that it does not take up memory while its board is checked.
        if segment.text.len() < huge_segment_bytes() {
            self.spare_segment = segment;
        }

        match self.assembler.doubt() {
            Some(doubt) => Err(self.layout.unreadable(doubt.line, doubt.reason.message())),
            None => Ok(()),
        }
    }

    /// Finds out what `segment` is, and gives it to the parts that need it.
    fn handle_segment(&mut self, segment: &Segment) -> Result<(), DetailedError> {
        self.assembler.pass_break(segment.break_before);

        match self.checked_class(segment)? {
            Class::Board(item) => self.add_item(segment, item)?,
            Class::Doubtful => {
                let what = format!(
                    "{} looks like part of a board, but cannot be read",
                    excerpt(&segment.text)
                );
                return Err(self.layout.unreadable(segment.line, &what));
            }
            Class::Foreign { queens } => {
                self.classifier.count_foreign_queens(segment, queens)?;
                self.skip_other_text(segment);
            }
            Class::OtherText => {
                refuse_formula(segment)?;
                self.skip_other_text(segment);
            }
            Class::EmptyList => self.summary.note_empty_list(segment),
            Class::NoSolution => self.summary.note_no_solution(segment),
            Class::Rule => self.skip_rule(segment),
        }
        Ok(())
    }

    /// The class of `segment`, after the checks that it is not a piece of a damaged board.
    fn checked_class(&mut self, segment: &Segment) -> Result<Class, DetailedError> {
        let mut class = self.classifier.classify(segment);

        // Text that was not understood may be the start of a board that is cut short.
        if !class.is_answer() {
            let progress = self.progress();
            let is_heading_or_total = self.cut_boards.check_text(segment, &class, progress)?;
            if is_heading_or_total {
                class = Class::OtherText;
            }
        }

        if self.classifier.completes_split_board(segment, &class) {
            class = Class::Doubtful;
        }

        if class.may_be_skipped() {
            let text_lines = self.summary.text_lines().count;
            self.cut_boards.check_end_of_text(segment, text_lines)?;
        }
        Ok(class)
    }

    fn progress(&self) -> ListSoFar {
        ListSoFar {
            boards: self.summary.boards() + self.assembler.pending_boards() as u64,
            is_between_boards: self.assembler.is_between_boards(),
            text_lines: self.summary.text_lines(),
        }
    }

    /// Takes `item`, which is what the notation of the list has made of `segment`.
    fn add_item(&mut self, segment: &Segment, item: Item) -> Result<(), DetailedError> {
        let surely_belongs_to_board = !matches!(item, Item::Decoration | Item::RuleOrRow { .. });
        if surely_belongs_to_board {
            self.summary.note_part_of_board(segment.line);
            if self.assembler.is_between_boards() {
                let text_lines = self.summary.text_lines().count;
                self.cut_boards.note_start_of_board(segment, text_lines);
            }
            self.cut_boards.note_part_of_board(segment.line)?;
        }

        self.classifier.forget_foreign_queens();
        self.assembler.add(segment, item);
        Ok(())
    }

    fn skip_other_text(&mut self, segment: &Segment) {
        self.summary.note_other_text(segment);
        // A comment may stand in the middle of a board, so it must not end one.
        if !segment.is_comment {
            self.assembler.pass_other_text(segment);
        }
    }

    /// Skips a drawn line such as `-----`.
    fn skip_rule(&mut self, segment: &Segment) {
        if self.layout.is_grid() {
            // In a grid, rules may run between the rows of one board.
            self.assembler.pass_rule(segment);
        } else {
            // In other notations a rule ends a board, as it does in MiniZinc's output.
            self.summary.note_rule();
            self.assembler.pass_break(Break::List);
        }
    }
}

impl<R: Read> Iterator for BoardReader<R> {
    type Item = Result<Candidate, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        // `next_board` repeats some errors at every call, so a loop over it might never end.
        if self.has_ended {
            return None;
        }
        self.next_board().transpose()
    }
}

impl<R> fmt::Debug for BoardReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoardReader")
            .field("n", &self.layout.n)
            .field("notation", &self.layout.notation)
            .field("boards", &self.summary.boards())
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_iterator_ends_after_an_error_that_next_board_repeats() {
        let mut reader = BoardReader::new("only words\n".as_bytes(), 4, None).unwrap();

        assert!(matches!(reader.next(), Some(Err(_))));
        assert!(reader.next().is_none());
        assert!(reader.next_board().is_err());
        assert!(reader.next().is_none());
    }
}
