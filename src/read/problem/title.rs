//! What a problem file may hold beside its problem: comments, and titles above it.

use crate::error::DetailedError;
use crate::read::notation::grid::Marks;
use crate::read::notation::squares::chess_square;
use crate::read::syntax::token::{Token, tokens};
use crate::read::syntax::words::{has_prose, is_digits, letter_runs};
use crate::text::excerpt;

/// `line` without its comment. A `#` may also be a blocked square, so it needs more than marks after it.
pub fn without_comment(line: &str) -> &str {
    let has_number = line.contains(|character: char| character.is_ascii_digit());
    let is_text = || has_prose(line) || has_number && Marks::Letters.row(line, 0).is_none();
    if line.trim_start().starts_with('#') && is_text() {
        return "";
    }
    let is_start = |&at: &usize| {
        !line[..at].ends_with(|last: char| last.is_ascii_alphabetic() || "./".contains(last))
            && (!line[at..].starts_with('/') || line[at..].starts_with("//"))
    };
    let mut starts = line.match_indices(['$', '%', '/']).map(|(at, _)| at);
    &line[..starts.find(is_start).unwrap_or(line.len())]
}

/// Whether `line` has words, and is no list and no setting.
pub fn is_title(line: &str) -> bool {
    let has_list =
        line.contains(['[', '{']) || line.matches('(').count() != line.matches(')').count();
    let is_setting = line
        .split_once('=')
        .is_some_and(|(key, value)| letter_runs(key).count() == 1 && is_digits(value.trim()));
    has_prose(line) && !has_list && !is_setting
}

/// Refuses a title that could name a square of an n×n board.
pub fn check(line: u64, title: &str, n: usize) -> Result<(), DetailedError> {
    let beside_size = title
        .replace(&format!("{n}x{n}"), " ")
        .replace(&format!("{n} x {n}"), " ");
    let is_index = |token: &Token| matches!(token, Token::Number(index) if *index <= n as u128);
    let is_square = |word| {
        chess_square(word, n).is_some_and(|square| square.iter().all(|&index| (index as usize) < n))
    };
    let mut words = beside_size.split(|character: char| !character.is_ascii_alphanumeric());
    if tokens(&beside_size).filter(is_index).count() < 2 && !words.any(is_square) {
        return Ok(());
    }
    let cause = format!(
        "{} may name a square: mark that in the problem itself, or make this line a comment with #",
        excerpt(title)
    );
    Err(DetailedError::at(line, cause))
}
