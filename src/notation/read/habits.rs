//! How a file sets its boards off: their labels, their brackets and their keys in JSON.
//!
//! Text that is set off in the same way is never prose, and the lists under other keys are.

use std::collections::HashSet;

use itertools::Itertools;

use super::phrase::Phrase;
use super::words::{split_label, trim};

#[derive(Default)]
pub struct Habits {
    labels: HashSet<Vec<u8>>,
    keys: HashSet<u32>,
    opener: Option<u8>,
    /// The label before a bracket, and its line.
    pending_label: (Vec<u8>, u64),
}

/// The label of `phrase`, with each number as one `0`.
fn label_pattern(phrase: &Phrase) -> Vec<u8> {
    let is_digit = u8::is_ascii_digit;
    let bytes = trim(split_label(&phrase.text).0).bytes();
    bytes
        .dedup_by(|a, b| is_digit(a) && is_digit(b))
        .map(|byte| if is_digit(&byte) { b'0' } else { byte })
        .collect()
}

impl Habits {
    /// Takes each phrase in turn, and whether it fits into a board of this size.
    pub fn learn(&mut self, phrase: &Phrase, fits: bool) {
        if fits {
            self.opener = phrase.opener.or(self.opener);
            self.keys.extend(phrase.key);
            let label = self.label(phrase);
            self.labels.extend((!label.is_empty()).then_some(label));
        } else if phrase.opens_bracket {
            self.pending_label = (label_pattern(phrase), phrase.line);
        }
    }

    /// Whether `phrase` stands where a board would.
    pub fn stands_for_a_board(&self, phrase: &Phrase) -> bool {
        let has_brackets = phrase.is_alone && phrase.opener == self.opener;
        has_brackets || !phrase.opens_bracket && self.labels.contains(&self.label(phrase))
    }

    /// Whether `phrase` is under a key of JSON, while one other key holds the boards.
    pub fn is_under_another_key(&self, phrase: &Phrase) -> bool {
        let is_other = |key| self.keys.len() == 1 && !self.keys.contains(&key);
        phrase.key.is_some_and(is_other)
    }

    fn label(&self, phrase: &Phrase) -> Vec<u8> {
        match &self.pending_label {
            (label, line) if phrase.opener.is_some() && *line == phrase.line => label.clone(),
            _ => label_pattern(phrase),
        }
    }
}
