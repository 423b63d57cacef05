//! Marks and numbers above the first board, which may be what is left of an earlier board.
//!
//! They cannot be judged at once, because there is no board yet to compare them with. They are kept
//! here until [`cut_boards`](super::cut_boards) has seen the first board.

use std::collections::VecDeque;

use super::layout::Layout;
use super::lone_numbers::lone_number;
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{after_prompt, has_gaps, has_prose, trim};

/// This is enough for a board that is cut short, and for the headings and rules below it.
const FRAGMENTS_KEPT: usize = 8;

/// The last few fragments above the first board.
pub struct Fragments {
    layout: Layout,
    kept: VecDeque<Segment>,
}

impl Fragments {
    pub fn new(layout: Layout) -> Self {
        Fragments {
            layout,
            kept: VecDeque::new(),
        }
    }

    /// Takes a segment above the first board, and keeps it if it may be a piece of a board.
    ///
    /// `last_text_line` is the number of the last line that was skipped as other text.
    pub fn note(&mut self, segment: &Segment, last_text_line: u64) {
        let Some(text) = self.possible_fragment(segment, last_text_line) else {
            return;
        };
        let mut fragment = segment.clone();
        fragment.text = text.to_owned();

        if self.kept.len() == FRAGMENTS_KEPT {
            self.kept.pop_front();
        }
        self.kept.push_back(fragment);
    }

    #[inline]
    pub fn take_oldest(&mut self) -> Option<Segment> {
        self.kept.pop_front()
    }

    /// The part of the text of `segment` that may be a piece of a board, if there is one.
    fn possible_fragment<'a>(&self, segment: &'a Segment, last_text_line: u64) -> Option<&'a str> {
        if let Some(number) = lone_number(segment) {
            let repeats_the_size = number == self.layout.n as u64;
            if repeats_the_size {
                return None;
            }
            return Some(&segment.text);
        }

        let text = trim(&segment.text);
        if has_prose(text) {
            // The first row of a grid may share its line with a prompt: `Enter n: . Q`.
            let cells = after_prompt(text);
            if self.layout.is_grid() && has_gaps(cells) && !has_prose(cells) {
                return Some(cells);
            }
            return None;
        }

        let is_rule_under_title = text.starts_with("--");
        // The brackets in `Solved (at last).` leave the full stop as a segment of its own.
        let ends_a_sentence = text.len() == 1 && segment.line == last_text_line;
        if text.is_empty() || is_rule_under_title || ends_a_sentence {
            return None;
        }
        Some(&segment.text)
    }
}
