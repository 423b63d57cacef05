//! The line that the lexer is reading, and the search for its delimiters.
//!
//! A delimiter is a bracket or the start of a comment. Lines hold only ASCII, so every byte is a
//! character.

use std::io::Read;

use super::remarks::RemarkRemover;
use crate::error::DetailedError;
use crate::read::syntax::words::is_separator;
use crate::text::{End, Lines};

/// The class of a byte that may be a delimiter. The classes are bits, so they can be combined.
const DELIMITER: u8 = 1;
/// The class of a byte that ends a label.
const LABEL_END: u8 = 2;
/// The class of every byte but a space.
const VISIBLE: u8 = 4;

/// The classes of each byte.
static CLASSES: [u8; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < table.len() {
        table[byte] = match byte as u8 {
            b' ' => 0,
            b'[' | b']' | b'(' | b')' | b'{' | b'}' | b'%' | b'$' | b'/' => VISIBLE | DELIMITER,
            b':' | b'=' => VISIBLE | LABEL_END,
            _ => VISIBLE,
        };
        byte += 1;
    }
    table
};

/// A JSON string hides a delimiter only within so many bytes of the previous delimiter. The limit
/// keeps the search for quotes short.
const LONGEST_STRING_SEARCH: usize = 1 << 12;

/// One line of the text, or one part of a very long line.
pub struct Line {
    pub text: String,
    /// The number of the line, counted from 1.
    pub number: u64,
    /// What comes after `text`.
    pub end: End,
    /// The first byte that has not been dealt with, or `None` once the end of the line has been dealt
    /// with too.
    pub position: Option<usize>,
    /// The classes of all bytes of the line together.
    classes: u8,
}

impl Line {
    /// The state before the first line: there is nothing left to deal with.
    pub fn new() -> Self {
        Line {
            text: String::new(),
            number: 0,
            end: End::Line,
            position: None,
            classes: 0,
        }
    }

    /// Replaces this line with the next one of `lines`. Returns false at the end of the text.
    #[inline]
    pub fn read_next(
        &mut self,
        lines: &mut Lines<impl Read>,
        remark_remover: &mut Option<RemarkRemover>,
    ) -> Result<bool, DetailedError> {
        let Some(end) = lines.read(&mut self.text)? else {
            return Ok(false);
        };
        self.number = lines.number();
        if let Some(remover) = remark_remover {
            remover.remove_from(&mut self.text, self.number)?;
        }

        self.end = end;
        self.position = Some(0);
        self.classes = classes_of(&self.text);

        if self.classes & DELIMITER != 0
            && let Some(row) = without_cell_brackets(&self.text)
        {
            self.classes = classes_of(&row);
            self.text = row;
        }
        Ok(true)
    }

    /// Whether the line holds nothing but spaces.
    pub fn is_blank(&self) -> bool {
        self.classes & VISIBLE == 0
    }

    /// Whether the line is not blank, and has no byte that may be a delimiter.
    pub fn is_plain(&self) -> bool {
        self.classes & (DELIMITER | VISIBLE) == VISIBLE
    }

    /// Whether the line has a `:` or a `=`.
    pub fn has_label_end(&self) -> bool {
        self.classes & LABEL_END != 0
    }

    /// The text before the byte `at`.
    pub fn before(&self, at: usize) -> &str {
        &self.text[..at]
    }

    /// The text after the byte `at`.
    pub fn after(&self, at: usize) -> &str {
        &self.text[at + 1..]
    }

    /// The position of the first delimiter at or after the byte `from`.
    ///
    /// `inside` is the innermost open bracket. Directly inside a `{`, the text may be JSON, and a
    /// bracket in a string is then not a delimiter.
    pub fn next_delimiter(&self, from: usize, inside: Option<u8>) -> Option<usize> {
        let bytes = self.text.as_bytes();
        for (at, &byte) in bytes.iter().enumerate().skip(from) {
            if !may_be_delimiter(byte) {
                continue;
            }
            if inside == Some(b'{') && self.is_in_string(from, at) {
                continue;
            }

            let is_delimiter = match byte {
                b'%' | b'$' => self.sign_begins_comment(at),
                b'/' => bytes[at..].starts_with(b"//") && self.begins_word(at),
                _ => true,
            };
            if is_delimiter {
                return Some(at);
            }
        }
        None
    }

    /// Whether the `%` or `$` at the byte `at` begins a comment.
    ///
    /// It does in `2 4 1 3 % first`. It does not in `50%`, nor in `2 4 % 1 3`, where it may be a typo.
    fn sign_begins_comment(&self, at: usize) -> bool {
        if at == 0 {
            return true;
        }
        if !self.begins_word(at) {
            return false;
        }
        match self.after(at).trim_ascii_start().bytes().next() {
            Some(next) => next.is_ascii_alphabetic() || next == b'%',
            None => true,
        }
    }

    /// Whether the byte `at` is the first of a word.
    fn begins_word(&self, at: usize) -> bool {
        match self.before(at).bytes().next_back() {
            Some(previous) => is_separator(previous) || may_be_delimiter(previous),
            None => true,
        }
    }

    /// Whether the byte `at` is inside a short JSON string, if the quotes are counted from the byte
    /// `from`.
    ///
    /// A list in quotes, such as `"[2, 4, 1, 3]"`, does not count as a string. It may be a board.
    fn is_in_string(&self, from: usize, at: usize) -> bool {
        // The quote that ends a list in quotes does not open a string.
        let ends_quoted_list =
            self.before(from).ends_with(']') && self.text[from..].starts_with('"');
        let start = if ends_quoted_list { from + 1 } else { from };
        let before = &self.text[start..at];
        let rest = &self.text[at..];
        if before.len() >= LONGEST_STRING_SEARCH {
            return false;
        }

        let escaped_quotes = before.matches("\\\"").count();
        let quotes = before.matches('"').count() - escaped_quotes;
        let has_open_quote = quotes % 2 == 1;
        let begins_quoted_list = before.ends_with('"') && rest.starts_with('[');
        has_open_quote && !begins_quoted_list && rest.contains('"')
    }
}

/// The classes of all bytes of `text` together.
///
/// Every line goes through this loop, so it has no branch. Most lines have only [`VISIBLE`] bytes,
/// and need no further search.
#[inline]
fn classes_of(text: &str) -> u8 {
    let mut classes = 0;
    for byte in text.bytes() {
        classes |= CLASSES[usize::from(byte)];
    }
    classes
}

fn may_be_delimiter(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & DELIMITER != 0
}

/// Rewrites a row that has brackets around each cell: `[ ][Q][ ][ ]` becomes ` . Q . .`. A label
/// before the row stays. Returns `None` for any other line.
fn without_cell_brackets(line: &str) -> Option<String> {
    let (label, cells) = line.trim_end().strip_suffix(']')?.split_once('[')?;

    let mut row = String::from(label);
    let mut cell_count = 0;
    for mut cell in cells.split(']') {
        // The first cell has lost its `[` above.
        if cell_count > 0 {
            cell = cell.trim_start().strip_prefix('[')?;
        }
        let mark = cell.trim();
        if cell.is_empty() || mark.len() > 1 || cell.contains(['[', '(', ')']) {
            return None;
        }

        row.push(' ');
        row.push_str(if mark.is_empty() { "." } else { mark });
        cell_count += 1;
    }

    // `[1]` is a list.
    if cell_count > 1 { Some(row) } else { None }
}
