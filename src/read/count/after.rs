//! Reading a count that follows a label which the user has chosen, as with `--count-after`.
//!
//! The user has said where the count is, so the other numbers of the text do not matter.

use std::io::Read;

use super::series::Series;
use super::statement::{Mention, Statement};
use super::surroundings::Surroundings;
use super::vocabulary::is_word;
use crate::Error;
use crate::error::DetailedError;
use crate::read::syntax::token::{Token, placed_tokens};
use crate::read::thresholds::longest_segment;
use crate::text::Lines;

/// The number of tokens that are read after a label. They are enough for the signs before a number,
/// the number, and a remark after it.
const TOKENS_READ: usize = 16;

/// Reads the number that follows `label`. If the label ends its line, the number is on the next
/// line that is not blank. If the label appears several times, all of its numbers must be equal.
pub fn statement_after(input: impl Read, label: &str) -> Result<Statement, DetailedError> {
    let counts = numbers_after(input, &comparable_label(label)?)?;
    counts.check_exact()?;

    let Some(first) = counts.first else {
        return Err(DetailedError::unreadable(format!(
            "found no whole number after {label:?} in this text. Give the words that come just \
             before the count"
        )));
    };
    if let Some(other) = counts.first_different {
        let cause = format!(
            "{label:?} is followed by {} here, but by {} on line {}. Choose words that appear \
             only before the count",
            other.count, first.count, first.line
        );
        return Err(DetailedError::at(other.line, cause));
    }
    Ok(first)
}

/// All the numbers in `input` that follow `label`, which comes from [`comparable_label`].
fn numbers_after(input: impl Read, label: &str) -> Result<Series, DetailedError> {
    // A count needs no room for a board, so a line has the limit that goes with the size 0.
    let mut lines = Lines::new(input, longest_segment(0)).keeping_letters();
    let mut line = String::new();
    let mut numbers = Series::default();
    let mut number_may_be_below = false;

    while lines.read(&mut line)?.is_some() {
        if line.trim().is_empty() {
            continue;
        }

        if number_may_be_below && let Some(mention) = number_at(&line, 0, lines.number()) {
            numbers.add(mention);
        }
        number_may_be_below = false;

        for end in ends_of_label(&line, label) {
            if let Some(mention) = number_at(&line, end, lines.number()) {
                numbers.add(mention);
            } else {
                // The label ends its line if nothing but signs and spaces follows it.
                number_may_be_below = !line[end..].contains(char::is_alphanumeric);
            }
        }
    }
    Ok(numbers)
}

/// `label` in the form in which it is searched for. [`Lines`] changes some characters of the text,
/// so the label is read through it too. It is then put in lower case.
fn comparable_label(label: &str) -> Result<String, DetailedError> {
    let mut comparable = String::new();
    let mut lines = Lines::new(label.trim().as_bytes(), usize::MAX).keeping_letters();
    lines.read(&mut comparable)?;

    if comparable.is_empty() || label.trim().contains(['\n', '\r']) {
        let cause = "the words before the count cannot be blank or contain a line break. Give \
            words such as \"Total:\"";
        return Err(Error::Unsupported(cause.into()).into());
    }
    Ok(comparable.to_ascii_lowercase())
}

/// The byte after each occurrence of `label` in `line`. An occurrence within a longer word or
/// number does not count, so "total" is not found in `subtotal`.
fn ends_of_label(line: &str, label: &str) -> Vec<usize> {
    let mut ends = Vec::new();
    for (start, _) in line.to_ascii_lowercase().match_indices(label) {
        let end = start + label.len();
        if !splits_a_word(line, start) && !splits_a_word(line, end) {
            ends.push(end);
        }
    }
    ends
}

/// Whether the byte `place` of `line` lies between two letters, or between two digits.
fn splits_a_word(line: &str, place: usize) -> bool {
    let (before, after) = line.as_bytes().split_at(place);
    let (Some(left), Some(right)) = (before.last(), after.first()) else {
        return false;
    };

    let are_letters = left.is_ascii_alphabetic() && right.is_ascii_alphabetic();
    let are_digits = left.is_ascii_digit() && right.is_ascii_digit();
    are_letters || are_digits
}

/// The whole number at byte `place` of `text`, if there is one. Signs and the words "is" and "are"
/// may come before it.
fn number_at(text: &str, place: usize, line_number: u64) -> Option<Mention<'_>> {
    let (tokens, places): (Vec<_>, Vec<_>) =
        placed_tokens(&text[place..]).take(TOKENS_READ).unzip();

    let index = tokens
        .iter()
        .position(|&token| !matches!(token, Token::Sign(_)) && !is_word(token, "is are"))?;
    if !matches!(tokens[index], Token::Number(_) | Token::Negative) {
        return None;
    }

    let around = Surroundings::of(&tokens, index);
    let start = place + places[index].start;
    Some(Mention::of(around, text, line_number, start))
}
