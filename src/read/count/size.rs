//! Recognising the size of a board among the numbers of a line.
//!
//! The size n of this board must not be taken for the count. Any other size shows that the text is
//! about the wrong board.

use super::surroundings::Surroundings;
use super::vocabulary::{BEFORE_SIZE, BY, EFFORTS, PROMPTS, QUEENS, SIZE, is_word};
use crate::read::syntax::token::Token::{self, Number, Sign, Word};

/// Nobody can count the solutions of a larger board, so a larger number after `n =` is the answer.
const LARGEST_COUNTED_SIZE: u128 = 32;

/// A number that is given as a size.
pub enum Size {
    /// The number is n.
    OfThisBoard,
    /// The number is clearly a size, and is not n.
    OfAnotherBoard,
    /// The number follows a prompt for the size and is not n, so it may be the program's answer
    /// instead.
    AfterPrompt,
}

/// The kind of size that the number is, or `None` if the words beside it do not give it as a size.
/// `n` is the size of this board.
pub fn as_size(around: Surroundings, n: usize) -> Option<Size> {
    let Number(value) = around.number else {
        return None;
    };
    let is_n = value == n as u128;

    if is_side_of_square(around) || counts_queens(around, is_n) || is_argument(around, is_n) {
        let size = if is_n {
            Size::OfThisBoard
        } else {
            Size::OfAnotherBoard
        };
        return Some(size);
    }

    if !has_size_label(around) {
        return None;
    }
    after_size_label(around, value, n)
}

/// The kind of size that `value` is, if any, when it follows a label such as `n =`.
///
/// The label may be a prompt. Input that is piped into a program does not appear in its output, so
/// the number after a prompt may be the first thing that the program prints in reply.
fn after_size_label(around: Surroundings, value: u128, n: usize) -> Option<Size> {
    let is_n = value == n as u128;

    // The reply may be the first board, or its heading: `Enter n: 1) 2 4 1 3`.
    let is_first_heading = value == 1 && matches!(around.after, [Sign(b')' | b'.' | b':'), ..]);
    let may_begin_list = around.is_in_board() || is_first_heading;
    if may_begin_list && !is_n {
        return None;
    }

    let has_prompt =
        PROMPTS.has_any(around.before) || matches!(around.before, [.., Sign(b':' | b'?')]);
    if around.has_counted_noun() {
        // `Enter n: 4 solutions` states a count, but `N = 4 solutions` is a title at that size.
        let is_title = is_n && n > 1 && !has_prompt;
        return is_title.then_some(Size::OfThisBoard);
    }
    if is_n {
        return Some(Size::OfThisBoard);
    }

    let is_last_number = !around.after.iter().any(|token| matches!(token, Number(_)));
    let cannot_be_size = value == 0 || value > LARGEST_COUNTED_SIZE;
    let may_be_reply = has_prompt || cannot_be_size;
    if is_last_number && may_be_reply {
        Some(Size::AfterPrompt)
    } else {
        Some(Size::OfAnotherBoard)
    }
}

/// Whether the number is either side of a size such as `8x8` or `8 by 8`.
fn is_side_of_square(around: Surroundings) -> bool {
    // `0x0` is an exit code.
    if around.number == Number(0) {
        return false;
    }

    let is_first = matches!(*around.after, [by, other, ..] if BY.has(by) && other == around.number);
    let is_second =
        matches!(*around.before, [.., other, by] if BY.has(by) && other == around.number);
    is_first || is_second
}

/// Whether the number gives the size as a number of queens, as in `8 queens` and `8-queens`.
fn counts_queens(around: Surroundings, is_n: bool) -> bool {
    let after = match around.after {
        [Sign(b'-'), after_hyphen @ ..] => after_hyphen,
        after => after,
    };
    let Some((&word, rest)) = after.split_first() else {
        return false;
    };
    if !QUEENS.has(word) {
        return false;
    }
    if is_n {
        return true;
    }

    // Another size makes the text unreadable, so other meanings are ruled out first.
    // `2056 queens placed` is a statistic.
    let is_effort = EFFORTS.has_last(around.before) || EFFORTS.has_first(rest);
    // In `Solutions: 92 Queens: 8`, the word is the label of the next number.
    let is_next_label = around.follows_colon() && matches!(rest, [Sign(b':' | b'='), ..]);
    // In `Homework 3 Queens` and `gcc -O2 queens.c`, the word is a name.
    let is_name = around.is_in_title() || matches!(rest, [Sign(b'.'), Word(_), ..]);

    is_word(word, "queens") && !is_effort && !is_next_label && !is_name
}

/// Whether the number is the size for which a result is given, or with which a command is run.
///
/// Most of these forms could also hold some other number, so they are accepted only for n itself.
fn is_argument(around: Surroundings, is_n: bool) -> bool {
    match (around.before, around.after) {
        // `count(8) = 92`
        ([.., Word(_), Sign(b'(' | b'[')], [Sign(b')' | b']'), rest @ ..])
            if gives_a_value(rest) =>
        {
            // Other numbers in brackets may number the tests: `Test (1): 92`.
            is_n || rest[0] == Sign(b'=') || has_count_label(around)
        }

        // `for 8: 92`, or `Solutions for 8:` at the end of a line
        ([.., word], rest) if is_word(*word, "for") => {
            let ends_line_with_n = is_n && matches!(rest, [] | [Sign(b':')]);
            gives_a_value(rest) || ends_line_with_n
        }

        // `count of 8 is 92`
        ([.., word], rest) if is_word(*word, "of") => is_n && gives_a_value(rest),

        // `./queens 8`
        ([command @ .., Word(_)], []) => {
            is_n && looks_like_command(command) && !has_count_label(around)
        }

        // `8: 92`
        ([], [Sign(b':' | b'=' | b','), Number(_), ..]) => is_n,

        // `8 -> 92`
        (_, [Sign(b'-' | b'='), Sign(b'>'), Number(_), ..]) => is_n,
        _ => false,
    }
}

/// Whether a word before the number could call it a count.
fn has_count_label(around: Surroundings) -> bool {
    !around.label().count_words.is_empty()
}

/// Whether `tokens` have the prompt of a shell, or the dot of a path.
fn looks_like_command(tokens: &[Token]) -> bool {
    tokens
        .iter()
        .any(|token| matches!(token, Sign(b'$' | b'>' | b'.')))
}

/// Whether `tokens` begin like `= 92`, `-> 92` or `is 92`.
fn gives_a_value(tokens: &[Token]) -> bool {
    match *tokens {
        [Sign(b'-' | b'='), Sign(b'>'), ..] | [Sign(b':' | b'='), _, ..] => true,
        [verb, ..] => is_word(verb, "is are was were"),
        [] => false,
    }
}

/// Whether the words before the number call it the size: `n = 8`, `board size 8`,
/// `Number of queens: 8`.
fn has_size_label(around: Surroundings) -> bool {
    let has_sign = matches!(around.before, [.., Sign(b':' | b'=' | b'?')]);
    let label = match around.before {
        [label @ .., last] if has_sign || is_word(*last, "is of") => label,
        label => label,
    };

    match *label {
        // `board size` is the size of the board, but `heap size` is not.
        [.., qualifier @ Word(_), word] if is_word(word, "size") => {
            BEFORE_SIZE.has(qualifier) || PROMPTS.has(qualifier)
        }
        [.., word] if SIZE.has(word) => true,
        // `How many queens? 8` gives the size, but `N-Queens: 92` and `8 queens: 92` only name the
        // puzzle.
        [.., qualifier, word] if QUEENS.has(word) => {
            let introduces_size = is_word(qualifier, "of many") || qualifier == Sign(b',');
            has_sign && introduces_size
        }
        [word] => QUEENS.has(word) && has_sign,
        _ => false,
    }
}
