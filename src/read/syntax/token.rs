//! Cutting a sentence into numbers, words and signs.
//!
//! This is for text that is written for people, such as `Found 14,200 solutions in 0.25 s`. Here a
//! comma may be part of a number, which it never is in a board.

use std::ops::Range;

use super::words::is_separator;
use crate::read::thresholds::SHORTEST_VECTOR;

/// One number, word or sign of a sentence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    /// A natural number: `14200`, `14,200` or `14_200`.
    Number(u128),
    /// Any numeral with a minus sign.
    Negative,
    /// A numeral that cannot be a count: a fraction, a version, a date, a time of day, or a number
    /// that is too large for [`Token::Number`].
    Measure,
    /// A run of ASCII letters. `solutionCount` is two words.
    Word(&'a str),
    /// Letters outside ASCII, which are not part of any word that the readers know.
    OtherLetters,
    /// Any other character but white space.
    Sign(u8),
}

/// The tokens of `text`.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    placed_tokens(text).map(|(token, _)| token)
}

/// Each token of `line`, with the range of bytes that it covers.
pub fn placed_tokens(line: &str) -> impl Iterator<Item = (Token<'_>, Range<usize>)> {
    let mut rest = line;
    let mut follows_word_or_number = false;

    std::iter::from_fn(move || {
        let text = rest.trim_ascii_start();
        let follows_space = text.len() < rest.len();

        // The `-` in `run-2` or in `4-8` is a hyphen, and not a minus sign.
        let is_hyphen = follows_word_or_number && !follows_space && text.starts_with('-');
        let (token, length) = if is_hyphen {
            (Token::Sign(b'-'), 1)
        } else {
            first_token(text)?
        };

        follows_word_or_number =
            matches!(token, Token::Word(_) | Token::Number(_) | Token::Measure);
        rest = &text[length..];

        let start = line.len() - text.len();
        Some((token, start..start + length))
    })
}

/// The token that `text` begins with, and its length in bytes. Returns `None` for the empty text.
#[inline]
fn first_token(text: &str) -> Option<(Token<'_>, usize)> {
    let bytes = text.as_bytes();
    match *bytes {
        [] => None,
        [b'-', b'0'..=b'9', ..] => Some((Token::Negative, 1 + numeral_length(&bytes[1..]))),
        [b'0'..=b'9', ..] => {
            let length = numeral_length(bytes);
            Some((numeral_token(&text[..length]), length))
        }
        [letter, ..] if letter.is_ascii_alphabetic() => {
            let length = word_length(bytes);
            Some((Token::Word(&text[..length]), length))
        }
        [sign, ..] if sign.is_ascii() => Some((Token::Sign(sign), 1)),
        _ => {
            let length = text.bytes().take_while(|byte| !byte.is_ascii()).count();
            Some((Token::OtherLetters, length))
        }
    }
}

/// The length of the word that `text` begins with. A capital after a small letter begins a new word,
/// as in `solutionCount`.
fn word_length(text: &[u8]) -> usize {
    for (index, pair) in text.windows(2).enumerate() {
        let begins_new_word = pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
        if begins_new_word || !pair[1].is_ascii_alphabetic() {
            return index + 1;
        }
    }
    text.len()
}

/// The token for a complete `numeral` without a minus sign.
fn numeral_token(numeral: &str) -> Token<'static> {
    match numeral.replace([',', '_'], "").parse() {
        Ok(number) => Token::Number(number),
        Err(_) => Token::Measure,
    }
}

/// The length of the numeral that `text` begins with.
fn numeral_length(text: &[u8]) -> usize {
    let mut length = leading_digits(text);
    let may_be_year = length == 4;

    while let [sign, after_sign @ ..] = &text[length..] {
        let digits = leading_digits(after_sign);
        let part_length = match sign {
            // A group of thousands, as in `14,200`.
            b',' | b'_' if digits == 3 => Some(digits),
            // A part of a fraction or of a version, as in `0.25` and `3.11.2`.
            b'.' if digits > 0 => Some(digits),
            // The month or the day of `2026-12-25`.
            b'-' if may_be_year && digits == 2 => Some(digits),
            b':' if digits == 2 => clock_length(after_sign),
            b'e' | b'E' => exponent_length(after_sign),
            _ => None,
        };
        match part_length {
            Some(part_length) => length += 1 + part_length,
            None => break,
        }
    }
    length
}

/// The length of the rest of a time, after its first colon: `11:21` in `20:11:21`, or `02.50` in
/// `0:02.50`. `text` begins with two digits. Returns `None` if no `:` or `.` follows them.
fn clock_length(text: &[u8]) -> Option<usize> {
    let [_, _, b':' | b'.', last_part @ ..] = text else {
        return None;
    };
    Some(3 + leading_digits(last_part).min(2))
}

/// The length of the signed exponent that `text` begins with, such as `-05`. Python prints a short
/// time as `3.2e-05`.
fn exponent_length(text: &[u8]) -> Option<usize> {
    let [b'-' | b'+', after_sign @ ..] = text else {
        return None;
    };
    match leading_digits(after_sign) {
        0 => None,
        digits => Some(1 + digits),
    }
}

/// The number of digits that `text` begins with.
fn leading_digits(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// Whether `text` has enough numbers for a vector, with nothing but separators between them.
pub fn has_run_of_numbers(text: &str) -> bool {
    let mut run = 0;
    for token in tokens(text) {
        match token {
            Token::Number(_) | Token::Negative => run += 1,
            Token::Sign(sign) if is_separator(sign) => {}
            _ => run = 0,
        }
        if run == SHORTEST_VECTOR {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::Token::*;
    use super::*;

    #[test]
    fn a_numeral_is_one_token_however_it_is_written() {
        let read: Vec<_> = tokens("14,200 8-queens -1 0.25 2026-12-25 20:11:21").collect();
        let expected = [
            Number(14_200),
            Number(8),
            Sign(b'-'),
            Word("queens"),
            Negative,
            Measure,
            Measure,
            Measure,
        ];
        assert_eq!(read, expected);
    }

    #[test]
    fn a_run_is_three_numbers() {
        assert!(has_run_of_numbers("cols -1, -1, -1"));
        assert!(has_run_of_numbers("10 20 30"));
        assert!(!has_run_of_numbers("14,772,512 solutions"));
        assert!(!has_run_of_numbers("1 2 and 3"));
    }
}
