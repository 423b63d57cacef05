//! Lines that belong to a drawn board and are not rows: the labels of the columns, and rules.
//!
//! A rule is a line that is drawn between rows or boards, such as `+---+---+`.

use crate::read::syntax::words::is_separator;

/// The characters that a rule can be drawn with, in any mixture.
const RULE_MARKS: &[u8] = b"-=+*#_~:";

/// Fewer labels than this could be the cells of a row, such as `0 1`.
const FEWEST_COLUMN_LABELS: usize = 3;

const LETTERS_IN_ALPHABET: usize = 26;

/// The number of columns that `text` labels, if it is `a b c …`, `A B C …`, `1 2 3 …` or `0 1 2 …`.
/// The labels need no spaces between them.
pub fn column_labels(text: &str) -> Option<usize> {
    let mut marks = marks_of(text).peekable();
    let first = *marks.peek()?;

    let mut count = 0;
    while marks.peek().is_some() {
        for expected in column_label(first, count)?.bytes() {
            if marks.next() != Some(expected) {
                return None;
            }
        }
        count += 1;
    }

    (count >= FEWEST_COLUMN_LABELS).then_some(count)
}

/// The label of `column`, counted from 0, if the labels begin with the character `first`.
fn column_label(first: u8, column: usize) -> Option<String> {
    match first {
        b'0' => Some(column.to_string()),
        b'1' => Some((column + 1).to_string()),
        b'a' | b'A' if column < LETTERS_IN_ALPHABET => {
            Some(char::from(first + column as u8).to_string())
        }
        _ => None,
    }
}

/// Whether `text` is a rule: it only draws a line, as `+---+---+`, `=====` and `.....` do.
pub fn is_rule(text: &str) -> bool {
    if marks_of(text).count() < 2 {
        return false;
    }
    marks_of(text).all(|mark| RULE_MARKS.contains(&mark)) || marks_of(text).all(|mark| mark == b'.')
}

/// The marks of a drawn line, which are all bytes of `text` but the separators.
pub fn marks_of(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(|&byte| !is_separator(byte))
}
