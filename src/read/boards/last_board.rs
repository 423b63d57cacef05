//! The start of the last board, which shows what a board that is cut short would look like.
//!
//! [`cut_boards`](super::cut_boards) compares the text around the boards with it. Where a function
//! here takes `text_lines`, that is the number of lines of other text in the list so far.

use super::outline::could_begin_like;
use crate::read::notation::{Kind, Notation};
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{after_prompt, has_gaps, has_prose, is_digits, trim};
use crate::read::thresholds::huge_segment_bytes;

/// The board that has begun most recently.
#[derive(Default)]
pub struct LastBoard {
    /// The text of its first segment. Of a huge segment, only the start is kept.
    start: String,
    is_in_brackets: bool,
    /// The number of lines of other text between the previous board and this one.
    text_lines_between: u64,
    /// The number of all lines of other text above this board.
    text_lines_above: u64,
}

impl LastBoard {
    /// Remembers the board that begins with `segment`, in place of the previous board.
    pub fn replace(&mut self, segment: &Segment, text_lines: u64) {
        let length = segment.text.len().min(huge_segment_bytes());
        self.start.clear();
        self.start.push_str(&segment.text[..length]);

        self.is_in_brackets = segment.is_enclosed() || segment.is_listed;
        self.text_lines_between = text_lines - self.text_lines_above;
        self.text_lines_above = text_lines;
    }

    /// Whether there has been no other text since this board.
    pub fn is_right_above(&self, text_lines: u64) -> bool {
        text_lines == self.text_lines_above
    }

    /// Whether the next board may begin here: there has been no more other text since this board than
    /// there was between it and the previous board.
    ///
    /// If one heading stood above this board, the next board is expected after at most one line of
    /// other text. More lines than that are taken for the closing text of the list.
    pub fn may_next_begin(&self, text_lines: u64) -> bool {
        let text_lines_since = text_lines - self.text_lines_above;
        text_lines_since <= self.text_lines_between
    }

    /// Whether a board like this one could begin with `text`.
    pub fn could_begin_with(&self, text: &str, kind: Kind, n: usize) -> bool {
        // The first board may share its line with a prompt, which the next board does not have.
        could_begin_like(text, &self.start, kind, n)
            || could_begin_like(text, after_prompt(&self.start), kind, n)
    }

    /// Whether `segment`, which is a whole line, could be all that is left of a board like this one.
    pub fn could_be_cut_to(&self, segment: &Segment, notation: Notation, n: usize) -> bool {
        let text = trim(&segment.text);
        if text.is_empty() || segment.is_comment || segment.is_other_text || has_prose(text) {
            return false;
        }
        // A board in brackets that is cut short leaves a bracket open, and the lexer refuses that.
        if self.is_in_brackets || segment.is_enclosed() || segment.opens_bracket {
            return false;
        }

        let is_written_differently = match notation.kind {
            // A row such as `. Q . .` cannot begin with `...`.
            Kind::Grid(_) => {
                text.len() > 1 && !has_gaps(text) && has_gaps(after_prompt(&self.start))
            }
            // A vector such as `2413` cannot begin with `20`, because 0 is not one of its columns.
            Kind::UnspacedVector => is_digits(text) && !notation.has_only_columns(text, n),
            _ => false,
        };
        !is_written_differently && self.could_begin_with(text, notation.kind, n)
    }
}
