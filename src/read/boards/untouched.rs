//! A program that finds no solution often says so, and then prints its board all the same.
//!
//! Such a board has no queen. It is not a wrong answer, but a way to print an empty list.

use super::classify::{Class, classify, says_unsatisfiable};
use crate::error::DetailedError;
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{after_prompt, has_gaps, is_any_of, letter_runs, words};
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

/// If `text`, which is a whole file, has only untouched boards and says that there is no solution,
/// marks those boards as other text and returns true.
pub fn mark_untouched_boards(text: &mut [Segment], n: usize) -> Result<bool, DetailedError> {
    let mut has_untouched_board = false;
    let mut says_no_solution = false;
    let mut negative_line = None;

    for segment in text.iter().filter(|segment| !segment.is_comment) {
        if is_denial(segment) {
            says_no_solution = true;
        } else if is_untouched(segment) {
            has_untouched_board = true;
        } else if !matches!(classify(segment, None, n), Class::Prose | Class::Rule) {
            return Ok(false);
        } else if letter_runs(&segment.text).any(|word| is_any_of(word, NEGATIVE_WORDS)) {
            negative_line = Some(segment);
        }
    }
    if !has_untouched_board {
        return Ok(false);
    }

    // At size 1, an untouched board is also the solution, counted from 0.
    if let Some(segment) = negative_line
        && !says_no_solution
        && n > 1
    {
        let cause = format!(
            "{} may say that there is no solution, but the text also has a board without queens; \
             print only \"no solution\"",
            excerpt(&segment.text)
        );
        return Err(DetailedError::at(segment.line, cause));
    }
    if says_no_solution {
        for segment in text.iter_mut().filter(|segment| is_untouched(segment)) {
            segment.is_text = true;
        }
    }
    Ok(says_no_solution)
}

/// `False` or `No solution`, perhaps after a prompt.
fn is_denial(segment: &Segment) -> bool {
    let answer = after_prompt(&segment.text);
    let is_false = answer.trim().eq_ignore_ascii_case("false");
    !segment.is_enclosed() && (is_false || says_unsatisfiable(answer))
}

/// Whether `segment` is a board or a row that has only the values that programs start with.
fn is_untouched(segment: &Segment) -> bool {
    let is_empty_cells = |word: &str| {
        word.bytes().all(|mark| b"0._-".contains(&mark))
            || is_any_of(word, &["-1", "false", "none"])
    };
    let (label, body) = segment.labelled();
    // `Total: 0` is no row.
    let is_row = label.is_empty() || has_gaps(body);
    let mut cells = words(body).peekable();
    is_row && cells.peek().is_some() && cells.all(is_empty_cells)
}
