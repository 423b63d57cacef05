//! A bracket that has been opened and is not closed yet. The lexer keeps a stack of them.

use crate::error::DetailedError;
use crate::read::syntax::words::letter_runs;

/// An open `[`, `{` or `(`.
pub struct Bracket {
    pub opener: u8,
    /// The line on which the bracket was opened.
    pub line: u64,
    /// Whether only separators come before the bracket on its line.
    pub begins_line: bool,
    /// A hash of the JSON key that the bracket is under.
    pub key: Option<u32>,
    /// Whether the content has been cut into parts, by an inner bracket or by a line end. Until
    /// then, the content may still be a single segment.
    pub has_parts: bool,
    /// Whether this is a parenthesis that opens a board and not a remark, so that it must be closed.
    pub is_tuple: bool,
}

impl Bracket {
    /// Whether the content of this bracket goes on in the next line. `last_visible` is the last
    /// visible character of the current line.
    ///
    /// A list always goes on. A parenthesis may belong to other text that never closes it, so it
    /// goes on only if the line is plainly unfinished.
    pub fn goes_on_after(&self, last_visible: u8) -> bool {
        self.opener != b'(' || matches!(last_visible, b'(' | b',')
    }

    /// Whether this is a parenthesis of other text, which can be forgotten at the end of a line whose
    /// last visible character is `last_visible`.
    pub fn is_abandoned_after(&self, last_visible: u8) -> bool {
        let follows_inner_list = matches!(last_visible, b')' | b']');
        !self.is_tuple && !self.goes_on_after(last_visible) && !follows_inner_list
    }

    /// Whether this may be a parenthesis of other text, which need not be closed before the text ends.
    pub fn may_stay_open(&self) -> bool {
        self.opener == b'(' && self.has_parts && !self.is_tuple
    }

    /// The key of a bracket that opens inside this one, right after `text`.
    ///
    /// In `{"boards": [[1]]}`, the first `[` gets the key `boards`, and the second inherits it.
    pub fn key_of_inner(&self, text: &str) -> Option<u32> {
        if self.opener == b'{'
            && let Some(key) = hash_of_last_key(text)
        {
            return Some(key);
        }
        self.key
    }

    /// The error for a text in which this bracket is not closed.
    pub fn never_closed(&self) -> DetailedError {
        let opener = char::from(self.opener);
        let cause = format!(
            "the `{opener}` on this line is never closed, so the text may be cut off. Close the \
             bracket, or save the text again"
        );
        DetailedError::at(self.line, cause)
    }
}

/// A hash of the letters of the key that `text` ends with, such as `run` in `"n": 4, "run1":`.
fn hash_of_last_key(text: &str) -> Option<u32> {
    let fields = text.trim_end().strip_suffix(':')?;
    let key = fields.rsplit(',').next()?;

    let letters: String = letter_runs(key).collect();
    if letters.is_empty() {
        return None;
    }
    Some(crc32fast::hash(letters.as_bytes()))
}
