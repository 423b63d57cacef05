//! How a file sets its boards off: their labels, their brackets and their keys in JSON.
//!
//! Text that is set off in the same way is never prose, and the lists under other keys are.

use std::collections::HashSet;

use itertools::Itertools;

use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{after_prompt, has_prose, trim};

#[derive(Default)]
pub struct Habits {
    labels: HashSet<Vec<u8>>,
    keys: HashSet<u32>,
    opener: Option<u8>,
    /// The label before a bracket, and its line.
    pending_label: (Vec<u8>, u64),
}

/// The label of `segment`, with each number as one `0`.
fn label_pattern(segment: &Segment) -> Vec<u8> {
    let is_digit = u8::is_ascii_digit;
    trim(own_label(segment))
        .bytes()
        .dedup_by(|a, b| is_digit(a) && is_digit(b))
        .map(|byte| if is_digit(&byte) { b'0' } else { byte })
        .collect()
}

/// The label of `segment` without a prompt. The first board may share its line with one, as in
/// `Enter n: Solution 1: 2 4 1 3`.
fn own_label(segment: &Segment) -> &str {
    let (label, body) = segment.labelled();
    let label_after_prompt = after_prompt(label);

    // The space tells `Enter n: 1: 2 4 1 3` from `Time: 1:05`.
    let is_number_of_first_board =
        ["0", "1"].contains(&trim(label_after_prompt)) && body.starts_with(' ');
    if has_prose(label_after_prompt) || is_number_of_first_board {
        label_after_prompt
    } else {
        label
    }
}

impl Habits {
    /// Takes each segment in turn, and whether it fits into a board of this size.
    pub fn learn(&mut self, segment: &Segment, fits: bool) {
        if fits {
            self.opener = segment.opener.or(self.opener);
            if let Some(key) = segment.key {
                self.keys.insert(key);
            }
            if segment.is_enclosed() || !segment.labelled().0.is_empty() {
                let label = self.label(segment);
                // A prompt for the size may share the line of the first board, but is not its label.
                let is_prompt = label.to_ascii_lowercase().ends_with(b"size");
                if !label.is_empty() && !is_prompt {
                    self.labels.insert(label);
                }
            }
        } else if segment.opens_bracket {
            self.pending_label = (label_pattern(segment), segment.line);
        }
    }

    /// Whether `segment` stands where a board would.
    pub fn stands_for_a_board(&self, segment: &Segment) -> bool {
        // `[Finished in 0.1s]` is a remark, and no list.
        let is_remark = has_prose(&segment.text) && !segment.text.contains(',');
        let has_brackets = segment.is_alone && segment.opener == self.opener && !is_remark;
        has_brackets || !segment.opens_bracket && self.labels.contains(&self.label(segment))
    }

    /// Whether `segment` is under a key of JSON, while one other key holds the boards.
    pub fn is_under_another_key(&self, segment: &Segment) -> bool {
        let is_other = |key| self.keys.len() == 1 && !self.keys.contains(&key);
        segment.key.is_some_and(is_other)
    }

    fn label(&self, segment: &Segment) -> Vec<u8> {
        match &self.pending_label {
            (label, line) if segment.opener.is_some() && *line == segment.line => label.clone(),
            _ => label_pattern(segment),
        }
    }
}
