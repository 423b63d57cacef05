//! The checks that refuse a board that is cut short.
//!
//! If only the first few characters of a board are left, they no longer resemble a board, and would be
//! skipped as other text. In this list, the `3` may be all that is left of `3 1 4 2`:
//!
//! ```text
//! 2 4 1 3
//! 3
//! ```
//!
//! So text that stands where a board is expected is compared with the start of the
//! [last board](super::last_board). Text above the first board is kept as [fragments](super::fragments)
//! until that board comes. A number is accepted if it turns out to be a heading or a total, which
//! [`lone_numbers`](super::lone_numbers) decides.

use super::class::Class;
use super::fragments::Fragments;
use super::last_board::LastBoard;
use super::layout::Layout;
use super::lone_numbers::{LoneNumbers, cut_short_error, lone_number};
use super::summary::TextLines;
use crate::error::DetailedError;
use crate::read::notation::Notation;
use crate::read::syntax::lexer::Segment;
use crate::text::excerpt;

/// How far the reading of a list has come.
#[derive(Clone, Copy)]
pub struct ListSoFar {
    /// The number of boards that have begun.
    pub boards: u64,
    /// Whether the next row or queen would begin a new board.
    pub is_between_boards: bool,
    pub text_lines: TextLines,
}

/// Watches the text around the boards of one list. It checks nothing in a list without a notation.
pub struct CutBoards {
    layout: Layout,
    last_board: LastBoard,
    lone_numbers: LoneNumbers,
    fragments: Fragments,
}

impl CutBoards {
    pub fn new(layout: Layout) -> Self {
        CutBoards {
            layout,
            last_board: LastBoard::default(),
            lone_numbers: LoneNumbers::default(),
            fragments: Fragments::new(layout),
        }
    }

    /// Takes a segment that was not read as a board, and refuses it if it may be the start of one.
    ///
    /// Returns whether `segment` is a number that heads a board or counts the boards. Such a number is
    /// other text, whatever its `class` is.
    pub fn check_text(
        &mut self,
        segment: &Segment,
        class: &Class,
        progress: ListSoFar,
    ) -> Result<bool, DetailedError> {
        let Some(notation) = self.layout.notation else {
            return Ok(false);
        };
        if segment.is_other_text {
            return Ok(false);
        }

        if progress.boards == 0 {
            Ok(self.note_text_above_boards(segment, class, progress))
        } else {
            self.check_text_below_a_board(segment, class, progress, notation)
        }
    }

    /// Takes text above the first board. Returns whether it is a number that may head that board.
    fn note_text_above_boards(
        &mut self,
        segment: &Segment,
        class: &Class,
        progress: ListSoFar,
    ) -> bool {
        let may_be_heading = self.lone_numbers.note_text_above(segment);
        let is_lone_heading = may_be_heading && lone_number(segment).is_some();

        // `queens: [1]` has the label of the boards, so it needs more proof that it is a heading.
        if is_lone_heading && matches!(class, Class::Doubtful) && !segment.is_alone {
            self.lone_numbers.demand_confirmation(segment);
        }

        self.fragments.note(segment, progress.text_lines.last);
        is_lone_heading
    }

    /// Does the work of [`CutBoards::check_text`] once the first board has begun.
    fn check_text_below_a_board(
        &mut self,
        segment: &Segment,
        class: &Class,
        progress: ListSoFar,
        notation: Notation,
    ) -> Result<bool, DetailedError> {
        let text_lines = progress.text_lines.count;
        let is_board_expected =
            self.last_board.is_right_above(text_lines) || self.lone_numbers.follows_heading();
        // Text within a board needs no check: if it was a row, the board lacks that row and is invalid.
        let may_be_cut_board = is_board_expected
            && progress.is_between_boards
            && self
                .last_board
                .could_be_cut_to(segment, notation, self.layout.n);
        let is_doubtful = matches!(class, Class::Doubtful);

        if let Some(number) = lone_number(segment) {
            let may_be_board = may_be_cut_board || is_doubtful;
            let is_heading_or_total =
                self.lone_numbers
                    .note_number(number, segment, progress.boards, may_be_board);
            if is_heading_or_total {
                return Ok(true);
            }
        } else {
            self.lone_numbers.note_text(segment, progress.boards);
        }

        // The reader refuses doubtful text anyway, with a message of its own.
        if may_be_cut_board && !is_doubtful {
            // If the text ends here, the message that says so is more useful.
            self.check_end_of_text(segment, text_lines)?;
            return Err(cut_short_error(segment));
        }
        Ok(false)
    }

    /// Refuses `segment` if the text ends with it in the middle of a line, and a board could begin so.
    ///
    /// `text_lines` is the number of lines of other text so far.
    pub fn check_end_of_text(
        &self,
        segment: &Segment,
        text_lines: u64,
    ) -> Result<(), DetailedError> {
        if !segment.is_unterminated || !self.last_board.may_next_begin(text_lines) {
            return Ok(());
        }
        let Some(kind) = self.layout.kind() else {
            return Ok(());
        };

        let text = &segment.text;
        if self.last_board.could_begin_with(text, kind, self.layout.n) {
            let cause = format!(
                "the text ends with {}, which may be a board that was cut off. If it is not a \
                 board, add a line break after it",
                excerpt(text)
            );
            return Err(DetailedError::at(segment.line, cause));
        }
        Ok(())
    }

    /// Takes the first segment of a board. `text_lines` is the number of lines of other text so far.
    pub fn note_start_of_board(&mut self, segment: &Segment, text_lines: u64) {
        self.last_board.replace(segment, text_lines);
    }

    /// Takes note of a board, or of a part of one, on `line`.
    ///
    /// If this is the first board, the fragments above it are now compared with it.
    #[inline]
    pub fn note_part_of_board(&mut self, line: u64) -> Result<(), DetailedError> {
        self.lone_numbers.note_board(line);
        while let Some(fragment) = self.fragments.take_oldest() {
            self.check_fragment(&fragment)?;
        }
        Ok(())
    }

    /// Refuses a `fragment` above the first board if it may be the start of a board like that one.
    fn check_fragment(&mut self, fragment: &Segment) -> Result<(), DetailedError> {
        let n = self.layout.n;
        let Some(notation) = self.layout.notation else {
            return Ok(());
        };
        if !self.last_board.could_be_cut_to(fragment, notation, n) {
            return Ok(());
        }

        // Only a number can still be explained, as a heading or as a total.
        let Some(number) = lone_number(fragment) else {
            return Err(cut_short_error(fragment));
        };
        self.lone_numbers.doubt_number_above(number, fragment, n);
        Ok(())
    }

    /// Checks, at the end of a list with so many `boards`, that every lone number has been explained.
    pub fn finish(&mut self, boards: u64) -> Result<(), DetailedError> {
        self.lone_numbers.finish(boards)
    }
}
