//! Recognising the size of the board among the numbers of a line.

use super::surroundings::Surroundings;
use super::vocabulary::{BEFORE_SIZE, BY, EFFORTS, PROMPTS, QUEENS, SIZE, is_word};
use crate::read::syntax::token::Token::{self, Number, Sign, Word};

/// Nobody can count the solutions of a larger board, so a larger number after `n =` is the answer.
const LARGEST_COUNTED_SIZE: u128 = 32;

/// A number that is given as a size.
pub enum Size {
    OfThisBoard,
    OfAnotherBoard,
    /// It follows a prompt for the size and is not n, so it may be the program's answer instead.
    AfterPrompt,
}

/// What size the number is, if the words beside it give it as one. `n` is the size of this board.
pub fn as_size(around: Surroundings, n: usize) -> Option<Size> {
    let Number(value) = around.number else {
        return None;
    };
    let is_n = value == n as u128;

    if is_side_of_square(around) || counts_queens(around, is_n) || is_argument(around, is_n) {
        return Some(if is_n {
            Size::OfThisBoard
        } else {
            Size::OfAnotherBoard
        });
    }
    // After a prompt, the first board or its number may follow: `Enter n: 1) 2 4 1 3`.
    let is_first_heading = value == 1 && matches!(around.after, [Sign(b')' | b'.' | b':'), ..]);
    let begins_the_list = !is_n && (around.is_in_board() || is_first_heading);
    if !has_size_label(around) || begins_the_list {
        return None;
    }

    // A program does not repeat input that is piped into it, so its answer may follow its prompt.
    let sign = around.before.last();
    let has_prompt = PROMPTS.has_any(around.before) || matches!(sign, Some(Sign(b':' | b'?')));
    if around.counted_noun().is_some() {
        // `Enter n: 4 solutions` states a count, but `N = 4 solutions` is a title at that size.
        let is_title = is_n && n > 1 && !has_prompt;
        return is_title.then_some(Size::OfThisBoard);
    }
    if is_n {
        return Some(Size::OfThisBoard);
    }

    let is_last_number = !around.after.iter().any(|token| matches!(token, Number(_)));
    let cannot_be_size = value == 0 || value > LARGEST_COUNTED_SIZE;
    if is_last_number && (has_prompt || cannot_be_size) {
        Some(Size::AfterPrompt)
    } else {
        Some(Size::OfAnotherBoard)
    }
}

/// Either number of `8x8`.
fn is_side_of_square(around: Surroundings) -> bool {
    let is_first =
        matches!(around.after, [by, other, ..] if BY.has(*by) && *other == around.number);
    let is_second =
        matches!(around.before, [.., other, by] if BY.has(*by) && *other == around.number);
    // `0x0` is an exit code.
    (is_first || is_second) && around.number != Number(0)
}

/// `8 queens` and `8-queens`, but not `2056 queens placed` or `Solutions: 92 Queens: 8`.
fn counts_queens(around: Surroundings, is_n: bool) -> bool {
    let (&[Sign(b'-'), word, ref rest @ ..] | &[word, ref rest @ ..]) = around.after else {
        return false;
    };
    if !QUEENS.has(word) {
        return false;
    }
    let is_effort = EFFORTS.has_last(around.before) || EFFORTS.has_first(rest);
    let is_next_label = around.follows_colon() && matches!(rest, [Sign(b':' | b'='), ..]);
    // `Homework 3 Queens` and `gcc -O2 queens.c`
    let is_name = around.is_in_title() || matches!(rest, [Sign(b'.'), Word(_), ..]);
    let is_other_size = is_word(word, "queens") && !is_effort && !is_next_label && !is_name;
    is_n || is_other_size
}

/// The 8 of `count(8) = 92`, `for 8: 92`, `./queens 8`, `8: 92` and `8 -> 92`.
fn is_argument(around: Surroundings, is_n: bool) -> bool {
    match (around.before, around.after) {
        ([.., Word(_), Sign(b'(' | b'[')], [Sign(b')' | b']'), rest @ ..])
            if gives_a_value(rest) =>
        {
            // Other numbers in brackets may number the tests: `Test (1): 92`.
            is_n || rest[0] == Sign(b'=') || !around.label().count_words.is_empty()
        }
        ([.., word], rest) if is_word(*word, "for") => {
            gives_a_value(rest) || is_n && matches!(rest, [] | [Sign(b':')])
        }
        ([.., word], rest) if is_word(*word, "of") => is_n && gives_a_value(rest),
        ([command @ .., Word(_)], []) => {
            let is_command = command
                .iter()
                .any(|token| matches!(token, Sign(b'$' | b'>' | b'.')));
            is_n && is_command && around.label().count_words.is_empty()
        }
        ([], [Sign(b':' | b'=' | b','), Number(_), ..]) => is_n,
        (_, [Sign(b'-' | b'='), Sign(b'>'), Number(_), ..]) => is_n,
        _ => false,
    }
}

/// Whether `tokens` begin like `= 92`, `-> 92` or `is 92`.
fn gives_a_value(tokens: &[Token]) -> bool {
    match tokens {
        [Sign(b'-' | b'='), Sign(b'>'), ..] | [Sign(b':' | b'='), _, ..] => true,
        [verb, ..] => is_word(*verb, "is are was were"),
        [] => false,
    }
}

/// `n = 8`, `board size 8` and `Number of queens: 8`.
fn has_size_label(around: Surroundings) -> bool {
    let (label, has_sign) = match around.before {
        [label @ .., Sign(b':' | b'=' | b'?')] => (label, true),
        [label @ .., word] if is_word(*word, "is of") => (label, false),
        label => (label, false),
    };

    match label {
        [.., qualifier @ Word(_), word] if is_word(*word, "size") => {
            BEFORE_SIZE.has(*qualifier) || PROMPTS.has(*qualifier)
        }
        [.., word] if SIZE.has(*word) => true,
        // `N-Queens: 92` and `8 queens: 92` have the name of the puzzle, and no label.
        [.., qualifier, word] if QUEENS.has(*word) => {
            has_sign && (is_word(*qualifier, "of many") || *qualifier == Sign(b','))
        }
        [word] => QUEENS.has(*word) && has_sign,
        _ => false,
    }
}
