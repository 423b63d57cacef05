//! Telling the parentheses of a board from those of other text.
//!
//! Other text often has a parenthesis without its partner, as in `1)` or `:)`. The lexer asks these
//! functions, and gives them the text of the line `before` and `after` the parenthesis.

use crate::read::syntax::words::{
    has_prose, is_any_of, is_digits, is_only_separators, is_separator, letter_runs, words,
};

/// Whether a `(` opens a tuple of numbers that goes on in the next line. Such a tuple must be closed.
pub fn opens_a_tuple(before: &str, after: &str) -> bool {
    if after.trim().is_empty() {
        // Python ends a warning with an indented line of code, such as `warnings.warn(`.
        let is_code = before.starts_with("  ") && before.ends_with(char::is_alphabetic);
        let is_remark = before.ends_with(' ') && before.trim_end().ends_with(char::is_alphabetic);
        return !is_code && !is_remark;
    }

    // The line ends within the tuple, as in `(2, 4,`.
    after
        .bytes()
        .all(|byte| byte.is_ascii_digit() || is_separator(byte))
}

/// Whether a `)` may end the number of a board, as in `3) 2 4 1 3` or `Solution 3)`.
pub fn may_end_a_label(before: &str, after: &str) -> bool {
    let mut last_words = words(before).rev();
    let follows_single_number =
        last_words.next().is_some_and(is_digits) && !last_words.next().is_some_and(is_digits);

    // A long tuple is printed with each of its numbers on an indented line.
    let is_last_item = before.starts_with([' ', '\t']) && is_only_separators(after);
    follows_single_number && !is_last_item
}

/// Whether a `)` ends a remark or a smiley.
pub fn ends_other_text(before: &str) -> bool {
    let ends_remark = words(before).next_back().is_some_and(has_prose);
    let ends_smiley = before.ends_with([':', '-', '=']);
    ends_remark || ends_smiley
}

/// Whether a closing bracket ends the range in a prompt such as `Enter the size (1-15):`.
/// The text `inside` the brackets would otherwise be a row and a column.
pub fn ends_range_of_a_prompt(before: &str, inside: &str, after: &str) -> bool {
    let Some((low, high)) = inside.split_once('-') else {
        return false;
    };
    if !is_digits(low) || !is_digits(high) {
        return false;
    }

    match after.trim_start().bytes().next() {
        // The prompt ends here.
        Some(b':' | b'?' | b'>') => true,
        // Another queen follows, as in `(1-2) (2-4)`.
        Some(b'(' | b',') => false,
        _ => is_within_a_prompt(before),
    }
}

/// Whether a line that begins with `text` asks for the size, and is still in its first bracket.
/// A later bracket, or one after the end of the prompt, may belong to the first board.
fn is_within_a_prompt(text: &str) -> bool {
    let (prompt, rest) = text.split_once(['(', '[']).unwrap_or((text, ""));
    let asks_for_size = letter_runs(prompt).any(|word| is_any_of(word, &["enter", "size"]));
    let has_ended = prompt.contains([':', '?', '>']);
    let has_second_bracket = rest.contains(['(', '[']);
    asks_for_size && !has_ended && !has_second_bracket
}
