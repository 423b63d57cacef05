//! What a problem file may hold beside its problem: comments, and a title above it.

use super::grid::Marks;
use super::squares::chess;
use super::words::{has_prose, is_digits, letter_runs};

/// `line` without its comment. A `#` may also be a blocked square, so it needs more than marks after it.
pub fn without_comment(line: &str) -> &str {
    let is_text = || {
        has_prose(line)
            || line.contains(|character: char| character.is_ascii_digit())
                && Marks::Letters.row(line, 0).is_none()
    };
    if line.trim_start().starts_with('#') && is_text() {
        return "";
    }
    let begins_word = |at: usize| {
        !line[..at].ends_with(|last: char| last.is_ascii_alphabetic() || "./".contains(last))
    };
    let starts = line.match_indices(['$', '%', '/']).map(|(at, _)| at);
    let mut starts = starts.filter(|&at| {
        begins_word(at) && (!line[at..].starts_with('/') || line[at..].starts_with("//"))
    });
    &line[..starts.next().unwrap_or(line.len())]
}

/// Whether `line` has words, and nothing that may be meant to constrain the board.
pub fn is_title(line: &str) -> bool {
    const CONSTRAINTS: &[&str] = &[
        "queen", "block", "given", "hole", "forbid", "exclu", "init", "diag", "letting",
    ];
    let speaks_of_constraints = letter_runs(line).any(|run| {
        CONSTRAINTS
            .iter()
            .any(|word| run.to_ascii_lowercase().starts_with(word))
    });
    let mut words = line
        .split(|character: char| !character.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    let has_chess_square = words.any(|word| word.len() <= 3 && chess(word, 0).is_some());
    let has_pair = line
        .replace(' ', "")
        .as_bytes()
        .windows(3)
        .any(|three| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']));
    let has_list =
        line.contains(['[', '{']) || line.matches('(').count() != line.matches(')').count();
    let is_setting = line
        .split_once('=')
        .is_some_and(|(key, value)| letter_runs(key).count() == 1 && is_digits(value.trim()));
    let places_something = (speaks_of_constraints || line.contains('(')) && has_pair
        || speaks_of_constraints && has_chess_square;
    has_prose(line) && !has_list && !is_setting && !places_something
}
