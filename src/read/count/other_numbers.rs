//! Recognising numbers that are not the count: statistics, times, numbers in titles, and boards.
//!
//! Sizes are recognised in `size.rs`, and expected values in `doubts.rs`.

use super::label::Label;
use super::surroundings::{CountedNoun, Surroundings};
use super::vocabulary::{
    BOARDS, EFFORTS, LABELS, SOLUTIONS, STATISTICS, TIME_UNITS, TIMES, TITLES, Words, is_colon,
    is_number, is_word, leads_to_number, skip_while,
};
use crate::read::syntax::token::Token::{self, Number, OtherLetters, Sign, Word};

impl Surroundings<'_> {
    /// Whether a word says that the number counts something else: `nodes: 2057`,
    /// `2057 boards tried`.
    pub fn is_statistic(self, label: &Label) -> bool {
        if let Some(CountedNoun { noun, rest }) = self.counted_noun() {
            // The 24 of `2 out of 24 boards` is also a number of boards that were tried.
            let were_tried = label.is_qualified_by(EFFORTS)
                || EFFORTS.has_first(rest)
                || Words("of").has_last(self.before);
            return BOARDS.has(noun) && were_tried;
        }

        // `Errors found: 3` is a statistic, but `Checked solutions: 92` is not.
        let names_statistic = label.is_qualified_by(STATISTICS) || label.is_qualified_by(EFFORTS);
        let has_label_of_statistic = names_statistic && !label.has_count_word(SOLUTIONS);

        has_label_of_statistic || self.has_unit_of_statistic()
    }

    /// Whether the words after the number name a statistic, as in `2057 nodes`.
    fn has_unit_of_statistic(self) -> bool {
        // The unit may have two words, as in `2057 recursive calls`.
        let unit_length = match self.after {
            [Word(_), Word(_), ..] => 2,
            [Word(_), ..] => 1,
            _ => 0,
        };
        let (unit, rest) = self.after.split_at(unit_length);
        let names_statistic = STATISTICS.has_any(unit) || EFFORTS.has_any(unit);

        // In `92 nodes: 2057`, the word belongs to the next number.
        let labels_next_number = leads_to_number(rest) || begins_with_labelled_number(self.after);
        names_statistic && !labels_next_number
    }

    /// Whether the number is a time, because of its unit (`3 ms`) or of a word before it
    /// (`Elapsed: 3`).
    pub fn is_time(self) -> bool {
        if self.has_counted_noun() {
            return false;
        }

        let has_unit = match *self.after {
            // The other letter is the µ of microseconds.
            [OtherLetters, Word("s"), ..] => true,
            // In `92 ms: 3`, the unit is the label of the next number.
            [unit, next, ..] => TIME_UNITS.has(unit) && !is_colon(next),
            [unit] => TIME_UNITS.has(unit),
            [] => false,
        };
        has_unit || TIMES.has_any(self.clause())
    }

    /// Whether the number is part of a title or a heading: `Homework 3`, `Solution no. 3`,
    /// `Answer 3:`.
    pub fn is_in_title(self) -> bool {
        let mut before = self.before;
        while let [rest @ .., last] = before
            && is_number_sign(*last)
        {
            before = rest;
        }

        let is_title = TITLES.has_last(before);
        let is_heading = LABELS.has_last(before) && matches!(self.after, [Sign(b':'), ..]);
        (is_title || is_heading) && !self.has_counted_noun()
    }

    /// Whether the number is one of three or more in a row, as in `Solutions: 2 4 1 3`.
    pub fn is_in_board(self) -> bool {
        let numbers_before = numbers_in_a_row(self.before.iter().rev());
        let numbers_after = numbers_in_a_row(self.after.iter());
        numbers_before + numbers_after >= 2
    }
}

/// Whether `token` may stand between a title and its number, as in `Solution #3` or
/// `Solution no. 3`.
fn is_number_sign(token: Token) -> bool {
    matches!(token, Sign(b'#' | b'.' | b'-')) || is_word(token, "no nr number")
}

/// Whether `tokens` begin with a label and its number, such as `node_count=2057`.
fn begins_with_labelled_number(tokens: &[Token]) -> bool {
    let after_name = skip_while(tokens, |token| matches!(token, Word(_) | Sign(b'_')));
    matches!(*after_name, [sign, next, ..] if is_colon(sign) && is_number(next))
}

/// How many numbers `tokens` begin with, with nothing but commas between them.
fn numbers_in_a_row<'a>(tokens: impl Iterator<Item = &'a Token<'a>>) -> usize {
    tokens
        .filter(|&&token| token != Sign(b','))
        .take_while(|token| matches!(token, Number(_)))
        .count()
}
