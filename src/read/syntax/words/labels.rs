//! The text that may come before a board or a row on its line: a label, or a prompt.

use super::letters::{is_any_of, letter_runs};
use super::numbers::split_final_digits;
use super::separators::trim;

/// What a label may call one board.
const BOARD_NOUNS: &[&str] = &[
    "solution",
    "board",
    "answer",
    "result",
    "output",
    "placement",
    "arrangement",
];

/// Words that may stand beside such a noun, as in `Found a solution` and `Board no. 3`.
const FILLER_WORDS: &[&str] = &["no", "nr", "number", "found", "a", "the"];

/// Words with which a program asks for its input.
const PROMPT_WORDS: &[&str] = &["enter", "input", "please", "type", "give", "choose"];

/// Splits `text` at its last `:` or `=` into a label and the rest. The label is empty if there is
/// no such sign.
///
/// `Solution 3: 2 4 1 3` has the label `Solution 3`.
pub fn split_label(text: &str) -> (&str, &str) {
    match memchr::memrchr2(b':', b'=', text.as_bytes()) {
        Some(end) => (&text[..end], &text[end + 1..]),
        None => ("", text),
    }
}

/// What follows the prompt that `text` may begin with, or all of `text` if it has no prompt.
///
/// When the input of a program is piped in, no line end is printed after its prompt. The first row
/// then shares that line, as in `Enter n: . Q . .`.
pub fn after_prompt(text: &str) -> &str {
    match text.rsplit_once([':', '?', '>']) {
        Some((_prompt, rest)) => rest,
        None => text,
    }
}

/// Whether `text` begins like a prompt, as `Enter the size` does.
pub fn is_prompt(text: &str) -> bool {
    letter_runs(text)
        .next()
        .is_some_and(|word| is_any_of(word, PROMPT_WORDS))
}

/// Whether `label` announces one board. `Solution 3` does, and `solutions found` does not.
pub fn announces_a_board(label: &str) -> bool {
    let mut runs = letter_runs(label).filter(|run| !is_any_of(run, FILLER_WORDS));
    let Some(noun) = runs.next() else {
        return false;
    };
    is_any_of(noun, BOARD_NOUNS) && runs.next().is_none()
}

/// The number of a row whose label is `3` or `Row 3`. The number in `Solution 3` is that of a board,
/// so the result for it is `None`.
pub fn label_number(label: &str) -> Option<i32> {
    let (_, digits) = split_final_digits(trim(label));
    let number = digits.parse().ok()?;
    if announces_a_board(label) {
        return None;
    }
    Some(number)
}
