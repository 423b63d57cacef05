//! Boards that a program prints although it has found no solution.
//!
//! Such a program often says that there is no solution, and then prints its board all the same:
//!
//! ```text
//! False
//! [0, 0, 0]
//! [0, 0, 0]
//! [0, 0, 0]
//! ```
//!
//! This board is *untouched*: it has only the values that the program started with. It is not a wrong
//! answer, but a way to print an empty list. So [`segments`](super::segments) marks it as other text.

use super::class::{Class, classify, says_no_solution};
use crate::error::DetailedError;
use crate::read::no_solution::states_no_solution;
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{
    after_prompt, has_gaps, is_any_of, is_only_separators, letter_runs, words,
};
use crate::text::excerpt;

/// Words with which a text may say that there is no solution.
const NEGATIVE_WORDS: &[&str] = &[
    "no",
    "not",
    "cannot",
    "false",
    "none",
    "impossible",
    "failed",
];

/// Marks the untouched boards among `segments` as other text, if they stand for an empty list.
///
/// `segments` must be the whole text. That text is an empty list if it says that there is no solution,
/// has an untouched board, and has nothing else that looks like a board. Returns whether that is so.
pub fn mark_untouched_boards(segments: &mut [Segment], n: usize) -> Result<bool, DetailedError> {
    let mut has_untouched_board = false;
    let mut has_denial = false;
    let mut possible_denial = None;

    for segment in segments.iter().filter(|segment| !segment.is_comment) {
        if is_denial(segment, n) {
            has_denial = true;
            // A lone `-1` says that there is no solution, but could be read as a board too.
            has_untouched_board |= is_untouched(segment);
        } else if is_untouched(segment) {
            has_untouched_board = true;
        } else if !matches!(classify(segment, None, n), Class::OtherText | Class::Rule) {
            return Ok(false);
        } else if letter_runs(&segment.text).any(|word| is_any_of(word, NEGATIVE_WORDS)) {
            possible_denial = Some(segment);
        }
    }
    if !has_untouched_board {
        return Ok(false);
    }

    if !has_denial {
        // At size 1 there is nothing to refuse: `[0]` is also the solution, counted from 0.
        if let Some(segment) = possible_denial
            && n > 1
        {
            return Err(unclear_denial_error(segment));
        }
        return Ok(false);
    }

    for segment in segments {
        if is_untouched(segment) {
            segment.is_other_text = true;
        }
    }
    Ok(true)
}

/// The error for text such as `I could not do it` beside an untouched board.
fn unclear_denial_error(segment: &Segment) -> DetailedError {
    let cause = format!(
        "the text has a board without queens, and it is not clear whether {} means that there is \
         no solution. If there is none, print only \"no solution\"",
        excerpt(&segment.text)
    );
    DetailedError::at(segment.line, cause)
}

/// Whether `segment` clearly says that there is no solution, perhaps after a prompt: `Size? False`.
fn is_denial(segment: &Segment, n: usize) -> bool {
    // In brackets, `False` is a cell.
    if segment.is_enclosed() {
        return false;
    }
    let answer = after_prompt(&segment.text);
    answer.trim().eq_ignore_ascii_case("false")
        || says_no_solution(answer)
        || states_no_solution(&segment.text, n)
}

/// Whether `segment` is a board or a row that has only the values that programs start with.
fn is_untouched(segment: &Segment) -> bool {
    let (label, body) = segment.label_and_body();

    // `Total: 0` is not a row.
    if !label.is_empty() && !has_gaps(body) && body.trim() != "-1" {
        return false;
    }
    !is_only_separators(body) && words(body).all(is_initial_value)
}

/// Whether `word` stands for one or more cells without a queen, as `0`, `....` and `-1` do.
fn is_initial_value(word: &str) -> bool {
    let has_only_empty_marks = word.bytes().all(|mark| b"0._-".contains(&mark));
    has_only_empty_marks || is_any_of(word, &["-1", "false", "none"])
}
