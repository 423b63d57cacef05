//! The titles above a problem, such as `My puzzle`.
//!
//! A title is passed over, so it must not hold any part of the problem.

use crate::error::DetailedError;
use crate::read::notation::candidate::is_on_board;
use crate::read::notation::squares::chess_square;
use crate::read::syntax::token::{Token, tokens};
use crate::read::syntax::words::{has_prose, is_digits, letter_runs};
use crate::text::excerpt;

/// Whether `line` may be a title: it has words, and is neither a list nor a setting.
pub fn is_title(line: &str) -> bool {
    has_prose(line) && !has_list(line) && !is_setting(line)
}

/// Whether `line` has a list, or a part of one. Parentheses that match may hold a remark.
fn has_list(line: &str) -> bool {
    let has_unmatched_parenthesis = line.matches('(').count() != line.matches(')').count();
    line.contains(['[', '{']) || has_unmatched_parenthesis
}

/// Whether `line` gives a number to one name, as `queens = 3` does.
fn is_setting(line: &str) -> bool {
    let Some((key, value)) = line.split_once('=') else {
        return false;
    };
    letter_runs(key).count() == 1 && is_digits(value.trim())
}

/// Refuses a `title` that may name a square of an n×n board, such as `Start with a queen on b4`.
/// `line` is the number of the title's line.
pub fn check(line: u64, title: &str, n: usize) -> Result<(), DetailedError> {
    // The two numbers of `8x8` are not a row and a column.
    let without_size = title
        .replace(&format!("{n}x{n}"), " ")
        .replace(&format!("{n} x {n}"), " ");

    if has_row_and_column(&without_size, n) || has_chess_square(&without_size, n) {
        let cause = format!(
            "{} looks like a title, but it may name a square. Mark that square in the problem \
             itself, or start the line with # to make it a comment",
            excerpt(title)
        );
        return Err(DetailedError::at(line, cause));
    }
    Ok(())
}

/// Whether `text` has two numbers that are small enough for a row and a column.
fn has_row_and_column(text: &str, n: usize) -> bool {
    let small_numbers =
        tokens(text).filter(|token| matches!(token, Token::Number(number) if *number <= n as u128));
    small_numbers.count() >= 2
}

/// Whether a word of `text` is a chess square of an n×n board.
fn has_chess_square(text: &str, n: usize) -> bool {
    text.split(|character: char| !character.is_ascii_alphanumeric())
        .filter_map(|word| chess_square(word, n))
        .any(|square| is_on_board(square, n))
}
