//! The fourth part of the reader, which keeps what is known about a list as a whole.
//!
//! That is the number of boards, the sizes that they seem to have, the lines of other text, and the
//! totals in that text. At the end, the summary decides whether the text was a list at all.

use std::collections::BTreeSet;
use std::ops::Range;

use itertools::Itertools;

use super::emptiness::{Emptiness, Sign};
use super::layout::{Layout, Origin};
use super::segments::SampleFindings;
use super::totals::{Total, Totals};
use crate::board::Fault;
use crate::error::{DetailedError, Hint};
use crate::read::notation::candidate::{Candidate, Queens};
use crate::read::syntax::lexer::Segment;

/// At most this many different sizes are kept, to be named in a message.
const SIZES_KEPT: usize = 12;

/// What has been seen of a list so far.
pub struct Summary {
    layout: Layout,
    /// The number of boards that the reader has returned.
    boards: u64,
    /// The sizes that those boards seem to have.
    sizes: BTreeSet<usize>,
    /// The first board, as long as no board has had the shape n×n.
    first_misshapen: Option<MisshapenBoard>,
    /// The lines from the first board to the last.
    board_lines: Range<u64>,
    text_lines: TextLines,
    totals: Totals,
    emptiness: Emptiness,
}

/// A board that does not have the shape n×n.
struct MisshapenBoard {
    line: u64,
    fault: Fault,
}

/// The lines that have been skipped as other text. A line counts only if it has a letter or a digit.
#[derive(Clone, Copy, Default)]
pub struct TextLines {
    pub count: u64,
    /// The lowest line number among them.
    pub first: Option<u64>,
    /// The number of the line that was counted last, or 0 if there is none.
    pub last: u64,
}

impl TextLines {
    fn add(&mut self, segment: &Segment) {
        // Brackets cut a line into several segments, but the line counts only once.
        if segment.line == self.last {
            return;
        }
        let mut bytes = segment.text.bytes();
        if !bytes.any(|byte| byte.is_ascii_alphanumeric()) {
            return;
        }

        self.count += 1;
        self.last = segment.line;
        // The header of a table is counted before the lines above it.
        if self.first.is_none_or(|first| segment.line < first) {
            self.first = Some(segment.line);
        }
    }
}

impl Summary {
    /// Starts with the `findings` from the sample, before any segment has been classified.
    pub fn new(layout: Layout, origin: Origin, findings: &SampleFindings) -> Self {
        let mut text_lines = TextLines::default();
        if let Some(header) = &findings.csv_header {
            text_lines.add(header);
        }

        let mut emptiness = Emptiness::new(layout.n, origin);
        if findings.says_no_solution {
            emptiness.note(Sign::NoSolution);
        }

        Summary {
            layout,
            boards: 0,
            sizes: BTreeSet::new(),
            first_misshapen: None,
            board_lines: 0..0,
            text_lines,
            totals: Totals::new(layout.n),
            emptiness,
        }
    }

    /// The number of boards that the reader has returned.
    pub fn boards(&self) -> u64 {
        self.boards
    }

    /// Whether one of the boards so far has had the shape n×n.
    pub fn has_well_shaped_board(&self) -> bool {
        self.boards > 0 && self.first_misshapen.is_none()
    }

    /// The sizes that the boards so far seem to have, from the smallest to the largest.
    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        self.sizes.iter().copied()
    }

    pub fn board_lines(&self) -> Range<u64> {
        self.board_lines.clone()
    }

    pub fn text_lines(&self) -> TextLines {
        self.text_lines
    }

    /// The totals that the list prints. Call this only after the list has ended.
    pub fn totals(&mut self) -> Vec<Total> {
        self.totals.finish()
    }

    /// Takes note that a segment on `line` was a board or a part of one.
    pub fn note_part_of_board(&mut self, line: u64) {
        if self.board_lines.is_empty() {
            self.board_lines.start = line;
        }
        self.board_lines.end = line + 1;
        self.totals.note_board();
    }

    /// Takes a segment that is skipped as other text.
    pub fn note_other_text(&mut self, segment: &Segment) {
        self.emptiness.note(Sign::OtherText);
        self.text_lines.add(segment);
        if !segment.is_comment {
            self.totals.note_text(segment);
        }

        // What the words mean matters only if there are no boards.
        if self.layout.notation.is_none() && !segment.is_comment {
            self.emptiness.read(segment);
        }
    }

    /// Takes note of a drawn line that is not part of a grid.
    pub fn note_rule(&mut self) {
        self.emptiness.note(Sign::OtherText);
    }

    /// Takes a pair of empty brackets.
    pub fn note_empty_list(&mut self, segment: &Segment) {
        // The parentheses of `calling solve ()` are not a list.
        if segment.is_alone || segment.opener == Some(b'[') {
            self.emptiness.note(Sign::EmptyBrackets);
        }
    }

    /// Takes a segment that says that there is no solution. It is also read as a total.
    pub fn note_no_solution(&mut self, segment: &Segment) {
        self.emptiness.note(Sign::NoSolution);
        self.totals.note_text(segment);
    }

    /// Takes a finished `board`, which the reader is about to return.
    #[inline]
    pub fn count_board(&mut self, board: &Candidate) {
        self.boards += 1;

        // A list without a notation can only have boards without rows, as `[[]]` has. No other size
        // or notation would explain such a board, so it is treated as a wrong board of size n.
        if let Queens::Misshapen { fault, size } = &board.queens
            && self.layout.notation.is_some()
        {
            if self.boards == 1 {
                self.first_misshapen = Some(MisshapenBoard {
                    line: board.line,
                    fault: *fault,
                });
            }
            if let Some(size) = *size {
                self.note_size(size);
            }
        } else {
            self.first_misshapen = None;
            self.note_size(self.layout.n);
        }
    }

    fn note_size(&mut self, size: usize) {
        if self.sizes.len() < SIZES_KEPT {
            self.sizes.insert(size);
        }
    }

    /// Checks, at the end of the text, that it had a board of size n or else was an empty list.
    pub fn confirm_list(&mut self) -> Result<(), DetailedError> {
        // If no board has the right shape, the size or the detected notation is probably wrong.
        if let Some(board) = &self.first_misshapen
            && !self.layout.is_format_named
        {
            return Err(self.wrong_shape_error(board));
        }

        if self.boards == 0 && !self.means_empty_list() {
            return Err(self.no_board_error());
        }
        Ok(())
    }

    /// Whether the text, if it has no board, is a way to say that there is no solution.
    fn means_empty_list(&mut self) -> bool {
        let totals = self.totals();
        self.emptiness.is_empty_list(&totals, self.text_lines.count)
    }

    /// The error for a list in which no board has the shape n×n.
    fn wrong_shape_error(&self, first_board: &MisshapenBoard) -> DetailedError {
        let n = self.layout.n;
        let other_sizes = self.sizes().filter(|&size| size != n).collect_vec();
        let remark = match other_sizes.as_slice() {
            [] => String::new(),
            [size] => format!(" (the size seems to be {size})"),
            sizes => format!(" (the sizes seem to be {})", sizes.iter().format(", ")),
        };

        let fault = &first_board.fault;
        let cause = format!(
            "found no {n}x{n} board{remark}. In the board on this line, {fault}. Check the board \
             size"
        );
        DetailedError::at_with_hint(first_board.line, cause, Hint::NameInputFormat)
    }

    /// The error for a text that has no board, and is not an empty list either.
    fn no_board_error(&mut self) -> DetailedError {
        let cause = format!("found no board of size {} in this text", self.layout.n);
        if self.emptiness.is_error_message() {
            return DetailedError::unreadable(format!(
                "{cause}, which seems to be an error message. Fix the program, and run it again"
            ));
        }
        if self.layout.is_format_named {
            return DetailedError::unreadable_with_hint(cause, Hint::KeepToInputFormat);
        }
        if !self.totals().is_empty() {
            return DetailedError::unreadable_with_hint(cause, Hint::CheckAsCount);
        }
        DetailedError::unreadable(format!(
            "{cause}. Write the boards in a common format, such as 2 4 1 3. If there are none, \
             write \"no solution\""
        ))
    }
}
