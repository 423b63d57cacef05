//! The number of solutions that a text states: `92`, or `Found 92 solutions in 0.1 s`.

use std::collections::BTreeMap;
use std::io::Read;

use itertools::Itertools;

use super::thresholds::longest_phrase;
use super::words::{is_any_of, is_prose_word};
use crate::text::{Lines, ReadError};

const COUNTED: &[&str] = &[
    "solutions",
    "ways",
    "models",
    "boards",
    "placements",
    "arrangements",
    "configurations",
    "classes",
];
/// These announce the count, unless a further word says what of.
const TOTALS: &[&str] = &["count", "total", "answer", "output", "result", "found"];
/// These stand between a number and what it counts, or between a label and its number.
const FILLERS: &[&str] = &[
    "the",
    "is",
    "are",
    "was",
    "were",
    "of",
    "for",
    "on",
    "a",
    "an",
    "there",
    "has",
    "have",
    "number",
    "no",
    "all",
    "distinct",
    "unique",
    "valid",
    "different",
    "possible",
    "fundamental",
    "board",
    "problem",
    "puzzle",
];
const SIZE_BEFORE: &[&str] = &["n", "size", "x"];
const SIZE_AFTER: &[&str] = &["queens", "queen", "x", "by"];

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Number(u128),
    /// A fraction or a negative number, which counts nothing.
    OtherNumber,
    Word(&'a str),
    /// `:` or `=`.
    Colon,
    /// The end of a clause.
    Stop,
}

/// How a text presents a number, from the weakest claim to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// On a line without words.
    Bare,
    Stated,
}

/// The count that `input` states for a board of size n. It is never picked from several by its value.
pub fn read_count(input: impl Read, n: usize) -> Result<u128, ReadError> {
    let mut lines = Lines::new(input, longest_phrase(0));
    let mut line = String::new();
    // For each kind of claim, the first few values and their lines.
    let mut claims: BTreeMap<Claim, Vec<(u128, u64)>> = BTreeMap::new();
    while lines.read(&mut line)?.is_some() {
        let tokens = without_sizes(tokens(&line), n);
        for (index, token) in tokens.iter().enumerate() {
            if let (&Token::Number(value), Some(claim)) = (token, claim(&tokens, index)) {
                let values = claims.entry(claim).or_default();
                if values.len() < 3 && values.iter().all(|&(earlier, _)| earlier != value) {
                    values.push((value, lines.number()));
                }
            }
        }
    }
    const WAY_OUT: &str = "print it alone, or as in `92 solutions`";
    match claims.pop_last().map(|(_, values)| values).as_deref() {
        Some(&[(count, _)]) => Ok(count),
        Some(values @ &[_, (_, line), ..]) => {
            let values = values.iter().map(|(value, _)| value).join(" or ");
            Err(ReadError::at(
                line,
                format!("the count may be {values}, and the text does not say which; {WAY_OUT}"),
            ))
        }
        _ => Err(ReadError::Whole(format!(
            "this text states no number of solutions; {WAY_OUT}"
        ))),
    }
}

fn tokens(mut rest: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut previous = ' ';
    while let Some(first) = rest.chars().next() {
        let is_negative = first == '-'
            && !previous.is_ascii_alphanumeric()
            && rest[1..].starts_with(|c: char| c.is_ascii_digit());
        let length = match first {
            _ if first.is_ascii_digit() || is_negative => numeral_length(rest),
            _ if first.is_ascii_alphabetic() => rest
                .find(|c: char| !c.is_ascii_alphabetic())
                .unwrap_or(rest.len()),
            _ => 1,
        };
        let (text, after) = rest.split_at(length);
        tokens.extend(match first {
            _ if first.is_ascii_digit() || is_negative => Some(
                text.replace([',', '_'], "")
                    .parse()
                    .map_or(Token::OtherNumber, Token::Number),
            ),
            _ if first.is_ascii_alphabetic() => Some(Token::Word(text)),
            ':' | '=' => Some(Token::Colon),
            ',' | ';' | '.' => Some(Token::Stop),
            _ => None,
        });
        previous = first;
        rest = after;
    }
    tokens
}

/// The length of the `14200`, `14,200` or `0.25` that `text` begins with.
fn numeral_length(text: &str) -> usize {
    let digits_at = |at: usize| {
        text.get(at..).map_or(0, |rest| {
            rest.bytes().take_while(u8::is_ascii_digit).count()
        })
    };
    let mut length = 1 + digits_at(1);
    loop {
        match (text.as_bytes().get(length), digits_at(length + 1)) {
            (Some(b',' | b'_'), digits @ 3) | (Some(b'.'), digits @ 1..) => length += 1 + digits,
            _ => return length,
        }
    }
}

fn is_word_in(token: Option<&Token>, names: &[&str]) -> bool {
    matches!(token, Some(Token::Word(word)) if is_any_of(word, names))
}

/// Drops `n = 8`, `8 queens` and `8x8`. Another size stays, and so makes the text ambiguous.
fn without_sizes(tokens: Vec<Token>, n: usize) -> Vec<Token> {
    let mut kept = Vec::new();
    for (index, &token) in tokens.iter().enumerate() {
        let before = tokens[..index]
            .iter()
            .rev()
            .take(2)
            .find(|&&token| token != Token::Colon);
        let is_size = token == Token::Number(n as u128)
            && (is_word_in(before, SIZE_BEFORE) || is_word_in(tokens.get(index + 1), SIZE_AFTER));
        if !is_size
            && !is_word_in(Some(&token), SIZE_BEFORE)
            && !is_word_in(Some(&token), SIZE_AFTER)
        {
            kept.push(token);
        }
    }
    kept
}

fn claim(tokens: &[Token], index: usize) -> Option<Claim> {
    const NEAR: usize = 12;
    let near = &tokens[index.saturating_sub(NEAR)..tokens.len().min(index + NEAR)];
    let is_filler = |token: &&Token| is_word_in(Some(token), FILLERS);
    let is_total = |token: &&Token| is_word_in(Some(token), TOTALS);
    let mut after = tokens[index + 1..]
        .iter()
        .take(NEAR)
        .filter(|token| !is_filler(token) && !is_total(token));
    let mut before = tokens[..index]
        .iter()
        .rev()
        .take(NEAR)
        .filter(|token| **token != Token::Colon && !is_filler(token))
        .peekable();
    let has_total = before.peeking_take_while(is_total).count() > 0;
    let label = before.next();
    let unit = after.next();
    let is_labelled = |token: Option<&Token>| {
        matches!(token, Some(Token::Word(_))) && tokens.get(index + 2) != Some(&Token::Colon)
    };

    let counts_solutions = is_word_in(unit, COUNTED) && is_labelled(unit)
        || tokens[index] == Token::Number(1) && is_word_in(unit, &["solution"]);
    let is_announced = is_word_in(label, COUNTED)
        || has_total
            && (is_word_in(label, &["solution"]) || !matches!(label, Some(Token::Word(_))));
    let has_other_unit = is_labelled(unit) && !is_word_in(unit, &["in", "after", "with"]);
    if counts_solutions || is_announced && !has_other_unit {
        return Some(Claim::Stated);
    }
    let has_words = near.iter().any(|token| matches!(token, Token::Word(word) if is_prose_word(word) && !is_any_of(word, FILLERS)));
    (!has_words && !matches!(unit, Some(Token::Word(_)))).then_some(Claim::Bare)
}
