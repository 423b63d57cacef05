//! How a list sets its boards apart: by their labels, their brackets, and their keys in JSON.
//!
//! The [`classifier`](super::classifier) uses these habits in two ways. Text that is set apart like a
//! board is not skipped as other text. And in JSON, a list under another key is skipped unless it fits
//! the board.

use std::collections::HashSet;

use itertools::Itertools;

use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{after_prompt, has_prose, trim};

/// A label with each number replaced by `0`, so that `Solution 7` and `Solution 12` are the same.
type LabelPattern = Vec<u8>;

/// What the boards of a list have had around them so far.
#[derive(Default)]
pub struct Habits {
    /// The labels of the boards.
    labels: HashSet<LabelPattern>,
    /// The hashes of the keys in JSON that boards were under.
    keys: HashSet<u32>,
    /// The opening bracket of the latest board that was in brackets.
    opener: Option<u8>,
    label_before_bracket: LabelBeforeBracket,
}

/// The label of the latest text that had an opening bracket right after it.
///
/// In `Solution 1: [2, 4, 1, 3]`, the label and the board are two segments.
#[derive(Default)]
struct LabelBeforeBracket {
    pattern: LabelPattern,
    line: u64,
}

impl Habits {
    /// Takes the next segment of the list, and whether it places queens that fit the board.
    pub fn learn(&mut self, segment: &Segment, fits_the_board: bool) {
        if fits_the_board {
            self.learn_from_board(segment);
        } else if segment.opens_bracket {
            self.label_before_bracket = LabelBeforeBracket {
                pattern: label_pattern(segment),
                line: segment.line,
            };
        }
    }

    fn learn_from_board(&mut self, segment: &Segment) {
        self.opener = segment.opener.or(self.opener);
        if let Some(key) = segment.key {
            self.keys.insert(key);
        }

        let may_have_label = segment.is_enclosed() || !segment.label().is_empty();
        if !may_have_label {
            return;
        }
        let label = self.label_of(segment);
        // A prompt for the size may share the line of the first board, but is not its label.
        let is_prompt = label.to_ascii_lowercase().ends_with(b"size");
        if !label.is_empty() && !is_prompt {
            self.labels.insert(label);
        }
    }

    /// Whether `segment` has the brackets or the label that the boards of this list have.
    pub fn stands_for_a_board(&self, segment: &Segment) -> bool {
        if segment.is_alone && segment.opener == self.opener {
            // `[Finished in 0.1s]` is a remark, and not a list.
            let is_remark = has_prose(&segment.text) && !segment.text.contains(',');
            if !is_remark {
                return true;
            }
        }

        // If a bracket follows, the label belongs to what is in that bracket.
        !segment.opens_bracket && self.labels.contains(&self.label_of(segment))
    }

    /// Whether `segment` is under a key in JSON, while all boards are under one other key.
    pub fn is_under_another_key(&self, segment: &Segment) -> bool {
        let Some(key) = segment.key else {
            return false;
        };
        self.keys.len() == 1 && !self.keys.contains(&key)
    }

    /// The label of `segment`. If the segment is in brackets, its label may stand before them.
    fn label_of(&self, segment: &Segment) -> LabelPattern {
        if segment.is_enclosed() && self.label_before_bracket.line == segment.line {
            self.label_before_bracket.pattern.clone()
        } else {
            label_pattern(segment)
        }
    }
}

/// The pattern of the label within the text of `segment`.
fn label_pattern(segment: &Segment) -> LabelPattern {
    trim(label_without_prompt(segment))
        .bytes()
        .dedup_by(|left, right| left.is_ascii_digit() && right.is_ascii_digit())
        .map(|byte| if byte.is_ascii_digit() { b'0' } else { byte })
        .collect()
}

/// The label of `segment`, without a prompt before it.
///
/// The first board may share its line with a prompt, as in `Enter n: Solution 1: 2 4 1 3`.
fn label_without_prompt(segment: &Segment) -> &str {
    let (label, body) = segment.label_and_body();
    let label_after_prompt = after_prompt(label);

    // The space after the colon tells `Enter n: 1: 2 4 1 3` from `Time: 1:05`.
    let is_number_of_first_board =
        matches!(trim(label_after_prompt), "0" | "1") && body.starts_with(' ');
    if has_prose(label_after_prompt) || is_number_of_first_board {
        label_after_prompt
    } else {
        label
    }
}
