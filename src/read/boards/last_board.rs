//! The beginning of the last board, which shows what a board that is cut short would look like.

use super::resemblance::could_begin_like;
use crate::read::notation::{Kind, Notation};
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{after_prompt, has_gaps, has_prose, is_digits, trim};
use crate::read::thresholds::sample_bytes;

#[derive(Default)]
pub struct LastBoard {
    /// Its first segment.
    start: String,
    is_in_brackets: bool,
    /// The lines of prose between the board before it and this one.
    prose_before: u64,
    /// The lines of prose in all up to this board.
    prose_so_far: u64,
}

impl LastBoard {
    /// Takes the first segment of a board, which comes after so many `prose_lines` in all.
    pub fn replace(&mut self, segment: &Segment, prose_lines: u64) {
        self.start.clear();
        self.start
            .push_str(&segment.text[..segment.text.len().min(sample_bytes(0))]);
        self.is_in_brackets = segment.is_enclosed() || segment.is_listed;
        self.prose_before = prose_lines - self.prose_so_far;
        self.prose_so_far = prose_lines;
    }

    /// Whether there has been no prose since this board, after so many `prose_lines` in all.
    pub fn is_right_above(&self, prose_lines: u64) -> bool {
        prose_lines == self.prose_so_far
    }

    /// Whether there has been no more prose since this board than there was before it.
    pub fn is_next_due(&self, prose_lines: u64) -> bool {
        prose_lines - self.prose_so_far <= self.prose_before
    }

    /// Whether a board like this one could begin with `text`.
    pub fn could_begin_with(&self, text: &str, kind: Kind, n: usize) -> bool {
        // The first board may share its line with a prompt, which the next one does not have.
        let models = [&self.start, after_prompt(&self.start)];
        models
            .iter()
            .any(|model| could_begin_like(text, model, kind, n))
    }

    /// Whether `segment`, which is a whole line, could be all that is left of a board like this one.
    pub fn could_be_cut_to(&self, segment: &Segment, notation: Notation, n: usize) -> bool {
        let text = trim(&segment.text);
        if text.is_empty() || segment.is_comment || segment.is_text || has_prose(text) {
            return false;
        }
        // A board in brackets that is cut short leaves a bracket open, and the lexer refuses that.
        if self.is_in_brackets || segment.is_enclosed() || segment.opens_bracket {
            return false;
        }

        let is_spaced_otherwise =
            text.len() > 1 && !has_gaps(text) && has_gaps(after_prompt(&self.start));
        let cannot_begin = match notation.kind {
            Kind::Grid(_) => is_spaced_otherwise,
            Kind::UnspacedVector => is_digits(text) && !notation.has_only_columns(text, n),
            _ => false,
        };
        !cannot_begin && self.could_begin_with(text, notation.kind, n)
    }
}
