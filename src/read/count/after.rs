//! Reading a count where the user has said that it is: after a label of their choice.

use std::io::Read;

use super::statement::{Mention, Series, Statement};
use super::surroundings::Surroundings;
use super::vocabulary::is_word;
use crate::Error;
use crate::error::DetailedError;
use crate::read::syntax::token::{Token, placed_tokens};
use crate::read::thresholds::longest_segment;
use crate::text::Lines;

/// Enough tokens for the signs before a number and a remark after it.
const TOKENS_READ: usize = 16;

/// Reads the number that follows `label`. If the label ends its line, the number is on the next.
pub fn statement_after(input: impl Read, label: &str) -> Result<Statement, DetailedError> {
    let wanted = comparable_label(label)?;
    let mut lines = Lines::new(input, longest_segment(0)).keeping_letters();
    let mut line = String::new();
    let mut counts = Series::default();
    let mut previous_line_ends_in_label = false;

    while lines.read(&mut line)?.is_some() {
        if line.trim().is_empty() {
            continue;
        }

        if previous_line_ends_in_label && let Some(mention) = number_at(&line, 0, lines.number()) {
            counts.add(mention);
        }

        previous_line_ends_in_label = false;
        for place in ends_of_label(&line, &wanted) {
            match number_at(&line, place, lines.number()) {
                Some(mention) => counts.add(mention),
                None => {
                    previous_line_ends_in_label = !line[place..].contains(char::is_alphanumeric)
                }
            }
        }
    }

    if let Some(inexact) = counts.first_inexact {
        return Err(super::not_exact(inexact));
    }
    match (counts.first, counts.first_different) {
        (Some(count), None) => Ok(count),
        (Some(first), Some(other)) => {
            let cause = format!(
                "{label:?} is followed by {} here, and by {} in line {}; choose words that \
                 appear only before the count",
                other.count, first.count, first.line
            );
            Err(DetailedError::at(other.line, cause))
        }
        (None, _) => Err(DetailedError::unreadable(format!(
            "no whole number follows {label:?} in this text; give the words that come just before \
             the count"
        ))),
    }
}

/// `label` as it would look in a line that has been read, in lower case.
fn comparable_label(label: &str) -> Result<String, DetailedError> {
    let mut comparable = String::new();
    let mut lines = Lines::new(label.trim().as_bytes(), usize::MAX).keeping_letters();
    lines.read(&mut comparable)?;

    if comparable.is_empty() || label.trim().contains(['\n', '\r']) {
        let cause =
            "the text before the count must be one line that is not blank, such as \"Total:\"";
        return Err(Error::Unsupported(cause.into()).into());
    }
    Ok(comparable.to_ascii_lowercase())
}

/// The place after each occurrence of `label` in `line`, other than within a longer word or number.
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

fn splits_a_word(line: &str, place: usize) -> bool {
    let [left, right] = match line.as_bytes().get(place.wrapping_sub(1)..=place) {
        Some(&[left, right]) => [left, right],
        _ => return false,
    };
    let are_letters = left.is_ascii_alphabetic() && right.is_ascii_alphabetic();
    let are_digits = left.is_ascii_digit() && right.is_ascii_digit();
    are_letters || are_digits
}

/// The number at byte `place` of `text`. Signs and the words "is" and "are" may come before it.
fn number_at(text: &str, place: usize, line: u64) -> Option<Mention<'_>> {
    let (tokens, places): (Vec<_>, Vec<_>) =
        placed_tokens(&text[place..]).take(TOKENS_READ).unzip();
    let index = tokens
        .iter()
        .position(|&token| !matches!(token, Token::Sign(_)) && !is_word(token, "is are"))?;

    if !matches!(tokens[index], Token::Number(_) | Token::Negative) {
        return None;
    }
    let around = Surroundings::of(&tokens, index);
    Some(Mention::of(around, text, line, place + places[index].start))
}
