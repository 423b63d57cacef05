//! Telling the words of a sentence from letters that belong to a board.
//!
//! The readers say "prose" for text that is written for people, such as a title or a prompt.

use crate::read::thresholds::WORD_LETTERS;

/// What programs print for one cell of a board, whether it is filled or not.
const CELL_WORDS: &[&str] = &["true", "false", "none", "null", "nil", "nan", "undefined"];

/// The letters that are marks in a drawn row, such as `XQXX`.
const MARK_LETTERS: &[u8] = b"QqXxOo";

/// The runs of ASCII letters in `text`. Those of `run_2b` are `run` and `b`.
pub fn letter_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_ascii_alphabetic())
        .filter(|run| !run.is_empty())
}

/// Whether `word` is one of `names`, in upper or lower case.
pub fn is_any_of(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| word.eq_ignore_ascii_case(name))
}

/// Whether a run of letters stands for one cell, as `True` and `null` do.
pub fn is_cell_word(run: &str) -> bool {
    is_any_of(run, CELL_WORDS)
}

/// Whether a run of letters is a word of a sentence, and not a variable, a cell or a drawn row.
pub fn is_prose_word(run: &str) -> bool {
    run.len() >= WORD_LETTERS && !is_cell_word(run) && !is_only_marks(run)
}

fn is_only_marks(run: &str) -> bool {
    run.bytes().all(|letter| MARK_LETTERS.contains(&letter))
}

/// Whether `text` has at least one word of a sentence.
pub fn has_prose(text: &str) -> bool {
    letter_runs(text).any(is_prose_word)
}
