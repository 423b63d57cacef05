//! The numbers and words of a line of prose.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    /// `14200` or `14,200`.
    Number(u128),
    Negative,
    /// A fraction, a version, a date or a time of day.
    Measure,
    Word(&'a str),
    /// Letters outside ASCII, which are part of no word that the readers know.
    OtherLetters,
    /// Any other character but a space.
    Sign(u8),
}

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    placed_tokens(text).map(|(token, _)| token)
}

/// Each token of `line`, with the range of bytes that it covers.
pub fn placed_tokens(line: &str) -> impl Iterator<Item = (Token<'_>, Range<usize>)> {
    let mut rest = line;
    let mut follows_name = false;
    std::iter::from_fn(move || {
        let text = rest.trim_ascii_start();
        // That of `8-queens` or of `run-2` is a hyphen.
        let has_minus = !follows_name || text.len() < rest.len();
        let (token, length) = match *text.as_bytes() {
            [] => return None,
            [b'-', b'0'..=b'9', ..] if has_minus => (Token::Negative, 1 + numeral(&text[1..]).1),
            [b'0'..=b'9', ..] => numeral(text),
            [letter, ..] if letter.is_ascii_alphabetic() => {
                let length = word_length(text.as_bytes());
                (Token::Word(&text[..length]), length)
            }
            [sign, ..] if sign.is_ascii() => (Token::Sign(sign), 1),
            _ => {
                let length = text.bytes().take_while(|byte| !byte.is_ascii()).count();
                (Token::OtherLetters, length)
            }
        };
        follows_name = matches!(token, Token::Word(_) | Token::Number(_) | Token::Measure);

        let start = line.len() - text.len();
        rest = &text[length..];
        Some((token, start..start + length))
    })
}

/// The length of the word that `text` begins with. `solutionCount` is two words.
fn word_length(text: &[u8]) -> usize {
    let ends_word = |pair: &[u8]| {
        let is_hump = pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
        is_hump || !pair[1].is_ascii_alphabetic()
    };
    text.windows(2)
        .position(ends_word)
        .map_or(text.len(), |last| last + 1)
}

/// The numeral that `text` begins with, and its length.
fn numeral(text: &str) -> (Token<'_>, usize) {
    let digits_at = |at| text.bytes().skip(at).take_while(u8::is_ascii_digit).count();
    let mut length = digits_at(0);
    let is_year = length == 4;
    loop {
        match (text.as_bytes().get(length), digits_at(length + 1)) {
            (Some(b',' | b'_'), digits @ 3) | (Some(b'.'), digits @ 1..) => length += 1 + digits,
            // The exponent of `3.2e-05`, which is how Python prints a short time.
            (Some(b'e' | b'E'), 0)
                if text[length + 1..].starts_with(['-', '+']) && digits_at(length + 2) > 0 =>
            {
                length += 2 + digits_at(length + 2)
            }
            (Some(b'-'), 2) if is_year => length += 3,
            (Some(b':'), 2) if text[length + 3..].starts_with([':', '.']) => {
                length += 6.min(4 + digits_at(length + 4))
            }
            _ => break,
        }
    }
    let number = text[..length].replace([',', '_'], "").parse();
    (number.map_or(Token::Measure, Token::Number), length)
}

/// Whether three numbers follow each other with nothing but separators between them.
pub fn has_run_of_numbers(text: &str) -> bool {
    let mut run = 0;
    tokens(text).any(|token| {
        match token {
            Token::Number(_) | Token::Negative => run += 1,
            Token::Sign(sign) if super::words::is_separator(sign) => {}
            _ => run = 0,
        }
        run == crate::read::thresholds::SHORTEST_VECTOR
    })
}

#[cfg(test)]
mod tests {
    use super::Token::*;
    use super::*;

    #[test]
    fn a_numeral_is_one_token_however_it_is_written() {
        let read = Vec::from_iter(tokens("14,200 8-queens -1 0.25 2026-12-25 20:11:21"));
        let queens = [Number(8), Sign(b'-'), Word("queens")];
        assert_eq!(
            read,
            [
                &[Number(14_200)][..],
                &queens,
                &[Negative, Measure, Measure, Measure]
            ]
            .concat()
        );
    }

    #[test]
    fn a_run_is_three_numbers() {
        assert!(has_run_of_numbers("cols -1, -1, -1") && has_run_of_numbers("10 20 30"));
        assert!(!has_run_of_numbers("14,772,512 solutions") && !has_run_of_numbers("1 2 and 3"));
    }
}
