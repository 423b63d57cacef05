//! The number of solutions that a text states: `92`, or `Found 92 solutions in 0.1 s`.

use std::io::Read;

use itertools::Itertools;

use super::thresholds::longest_segment;
use super::token::{Token, has_run_of_numbers, tokens};
use super::words::{announces_a_board, has_prose, is_any_of, split_label};
use crate::Error;
use crate::text::Lines;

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

const WAY_OUT: &str = "print it alone, or as in `92 solutions`";
/// So many tokens on either side can say what a number is.
const NEAR: usize = 12;

/// What a number is to the count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
enum Role {
    /// The text calls it the count, or it stands without words.
    Count,
    /// The same after a label that may take it back: `expected: 92 solutions`.
    LabelledCount,
    /// A statistic, unless the count has such a label too: `got: 0`.
    Labelled,
    /// Nothing says what it is.
    Rival,
    /// This board's size, a time, or a statistic with its unit.
    Other,
}

/// The count that `input` states for a board of size n. It is never picked from several by its value.
///
/// # Errors
///
/// If the text states none, or has a number beside it that nothing explains.
pub fn count(input: impl Read, n: usize) -> Result<u128, Error> {
    let mut lines = Lines::new(input, longest_segment(0));
    let mut line = String::new();
    // Each different number that may be the count, with its role and its line.
    let mut numbers: Vec<(Token, Role, u64)> = Vec::new();
    while lines.read(&mut line)?.is_some() {
        let refuse = |cause| Err(Error::at(lines.number(), cause));
        let tokens = tokens(without_board(&line, n)).collect_vec();
        for (index, &token) in tokens.iter().enumerate() {
            let (before, after) = (
                &tokens[index.saturating_sub(NEAR)..index],
                &tokens[index + 1..tokens.len().min(index + NEAR)],
            );
            let (number, role) = match token {
                Token::Number(size) if is_size(before, after) && size != n as u128 => {
                    return refuse(format!(
                        "this speaks of the size {size}, not of {n}; check it with that size"
                    ));
                }
                Token::Number(_) if is_size(before, after) => continue,
                Token::Number(value) => (Token::Number(value), role(before, value, after)),
                Token::Negative
                    if ![Role::Labelled, Role::Other].contains(&role(before, 0, after)) =>
                {
                    (Token::Negative, Role::Rival)
                }
                _ => continue,
            };
            if role <= Role::LabelledCount && is_bound(before, after) {
                return refuse(format!(
                    "this is a bound or an estimate, and no count; {WAY_OUT}"
                ));
            }
            let is_own_size = number == Token::Number(n as u128)
                && matches!(after, [Token::Sign(b':' | b')' | b'='), _, ..]);
            let mut of_its_role = numbers.iter().filter(|earlier| earlier.1 == role);
            if role != Role::Other
                && !is_own_size
                && of_its_role.clone().count() < 3
                && of_its_role.all(|earlier| earlier.0 != number)
            {
                numbers.push((number, role, lines.number()));
            }
        }
    }
    if numbers
        .iter()
        .all(|&(_, role, _)| role != Role::LabelledCount)
    {
        numbers.retain(|&(_, role, _)| role != Role::Labelled);
    }
    // A program may echo the size that it has read.
    if numbers.len() > 1 && numbers[0].0 == Token::Number(n as u128) && numbers[0].2 < numbers[1].2
    {
        numbers.remove(0);
    }
    let Some(&(Token::Number(count), ..)) = numbers
        .iter()
        .find(|(_, role, _)| *role <= Role::LabelledCount)
    else {
        return Err(Error::Unreadable(format!(
            "this text states no number of solutions; {WAY_OUT}"
        )));
    };
    let (line, rival) = match numbers
        .iter()
        .find(|(number, ..)| *number != Token::Number(count))
    {
        None => return Ok(count),
        Some(&(Token::Number(rival), _, line)) => (line, rival.to_string()),
        Some(&(.., line)) => (line, "a negative number".into()),
    };
    Err(Error::at(
        line,
        format!("the count may be {count} or {rival}, and the text does not say which; {WAY_OUT}"),
    ))
}

/// `line`, unless it is a board of size n, a part of one, or its heading.
fn without_board(line: &str, n: usize) -> &str {
    let (label, body) = split_label(line);
    let is_heading = |text: &str| {
        announces_a_board(text)
            && text
                .trim_end_matches(|last: char| !last.is_ascii_alphanumeric())
                .ends_with(|last: char| last.is_ascii_digit())
    };
    let numbers = tokens(body)
        .filter_map(|token| {
            if let Token::Number(number) = token {
                Some(number)
            } else {
                None
            }
        })
        .collect_vec();
    let is_small = numbers.iter().all(|&number| number <= n as u128);
    let is_unspaced = n > 3
        && body.trim().len() == n
        && body
            .trim()
            .bytes()
            .all(|digit| digit.is_ascii_digit() && usize::from(digit - b'0') <= n);
    let is_board = has_run_of_numbers(body)
        || is_unspaced
        || is_small && (numbers.len() > 1 || body.contains('Q'));
    let is_numbering =
        is_heading(line) && label.is_empty() && line.to_ascii_lowercase().contains("solution")
            || is_heading(label) && numbers.is_empty();
    match (is_board && !has_prose(body), is_heading(label)) {
        _ if is_numbering => "",
        (true, true) => "",
        (true, false) if has_prose(label) => label,
        (true, false) => "",
        (false, _) => line,
    }
}

fn is_word_in(token: Option<&Token>, names: &[&str]) -> bool {
    matches!(token, Some(Token::Word(word)) if is_any_of(word, names))
}

/// Whether a token tells what a number is: a word, a number, or the end of a clause.
fn is_telling(token: &&Token) -> bool {
    !matches!(token, Token::Sign(sign) if !b",;.".contains(sign))
}

/// `n = 8`, `8 queens` and `8x8`.
fn is_size(before: &[Token], after: &[Token]) -> bool {
    is_word_in(before.iter().rfind(is_telling), SIZE_BEFORE)
        || is_word_in(after.iter().find(is_telling), SIZE_AFTER)
}

/// `92+`, `>= 92` and `~92`.
fn is_bound(before: &[Token], after: &[Token]) -> bool {
    use Token::Sign;
    matches!(
        before,
        [.., Sign(b'~' | b'<' | b'?') | Token::Word("least" | "most")]
            | [.., Sign(b'<' | b'>'), Sign(b'=')]
    ) || after.first() == Some(&Sign(b'+'))
}

fn role(before: &[Token], value: u128, after: &[Token]) -> Role {
    let is_any =
        |token: &Token, lists: &[&[&str]]| lists.iter().any(|list| is_word_in(Some(token), list));
    let is_word = |token: Option<&Token>| matches!(token, Some(Token::Word(_)));
    // The size may stand between a label and its number: `solutions for n = 8: 92`.
    let labels = before.iter().enumerate().rev().filter(|&(index, token)| {
        let is_size =
            matches!(token, Token::Number(_)) && is_size(&before[..index], &before[index + 1..]);
        is_telling(&token) && !is_size && !is_any(token, &[FILLERS, SIZE_BEFORE, SIZE_AFTER])
    });
    let mut labels = labels.map(|(_, token)| token).peekable();
    let has_total = labels
        .peeking_take_while(|token| is_any(token, &[TOTALS]))
        .count()
        > 0;
    let label = labels.next();
    // A word before a colon is the label of the next number.
    let unit = after
        .iter()
        .filter(is_telling)
        .find(|token| !is_any(token, &[FILLERS, TOTALS]));
    let unit = unit.filter(|_| !matches!(after, [Token::Word(_), Token::Sign(b':' | b'='), ..]));

    let has_other_unit = is_word(unit) && !is_word_in(unit, &["in", "after", "with"]);
    let is_announced = is_word_in(label, COUNTED)
        || has_total && (is_word_in(label, &["solution"]) || !is_word(label));
    let has_colon = matches!(before.last(), Some(Token::Sign(b':' | b'=')));
    if is_word_in(unit, COUNTED)
        || value == 1 && is_word_in(unit, &["solution"])
        || is_announced && !has_other_unit
    {
        if has_colon && is_word(label) && !is_announced {
            Role::LabelledCount
        } else {
            Role::Count
        }
    } else if has_other_unit {
        Role::Other
    } else if has_colon && is_word(label) {
        Role::Labelled
    } else if is_word(label) || is_word(unit) {
        Role::Rival
    } else {
        Role::Count
    }
}
