//! A piece of a text, and what the lexer knows about its place in that text.

use std::mem::take;

use crate::read::syntax::words::split_label;

/// What comes between two segments, from the weakest break to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    #[default]
    None,
    Line,
    EmptyLine,
    /// The start or the end of a list of lists.
    List,
}

/// The text between two brackets or line ends, or a comment.
///
/// A segment can stand in brackets in three ways. Here the segment is always `1, 3`:
///
/// | line | [enclosed](Segment::is_enclosed) | [alone](Segment::is_alone) | [listed](Segment::is_listed) |
/// | --- | --- | --- | --- |
/// | `1, 3` | no | no | no |
/// | `[1, 3]` | yes | yes | no |
/// | `Board: [1, 3]` | yes | no | no |
/// | `[[1, 3], [0, 2]]` | yes | no | yes |
#[derive(Clone, Debug, Default)]
pub struct Segment {
    /// The text, without its brackets. It has at least one word, unless the segment is `[]`, a
    /// comment, or a line of separators.
    pub text: String,
    /// The line on which the segment begins, counted from 1.
    pub line: u64,
    /// The break between the previous segment and this one.
    pub break_before: Break,
    /// The opening bracket, if the segment is all that a pair of brackets holds.
    pub opener: Option<u8>,
    /// Whether the segment is in brackets, and nothing else is on their line.
    pub is_alone: bool,
    /// Whether a bracket opens right after the segment.
    pub opens_bracket: bool,
    /// A hash of the JSON key that the segment is under. Only the letters of a key count, so `run1`
    /// and `run2` are the same key.
    pub key: Option<u32>,
    /// Whether the segment, together with its own brackets if it has any, is one item of a list in
    /// square brackets.
    pub is_listed: bool,
    /// The word before the segment's parenthesis, such as `queen` in `queen(1,2)`. It may be empty.
    pub name: String,
    /// Whether the segment is a comment, which begins with `%`, `$` or `//`.
    pub is_comment: bool,
    /// Whether the text around the segment shows that it is not a board, though it looks like one.
    pub is_other_text: bool,
    /// Whether the lexer has already seen that there is no label, which saves a search for one.
    pub(super) is_unlabelled: bool,
    /// Whether the whole text ends with this segment, in the middle of a line.
    pub is_unterminated: bool,
}

impl Segment {
    /// The label, which may be empty, and the body, which is the text after the label.
    ///
    /// `Solution 3: 2 4 1 3` has the label `Solution 3` and the body ` 2 4 1 3`. See [`split_label`].
    pub fn label_and_body(&self) -> (&str, &str) {
        if self.is_unlabelled {
            ("", &self.text)
        } else {
            split_label(&self.text)
        }
    }

    /// The text before the last `:` or `=`. It is empty if there is no such sign.
    pub fn label(&self) -> &str {
        let (label, _) = self.label_and_body();
        label
    }

    /// The text after the last `:` or `=`, or all of the text if there is no such sign.
    pub fn body(&self) -> &str {
        let (_, body) = self.label_and_body();
        body
    }

    /// Whether the segment is all that a pair of brackets holds.
    pub fn is_enclosed(&self) -> bool {
        self.opener.is_some()
    }

    /// Whether the lexer has put some text or a name into the segment.
    pub(super) fn has_begun(&self) -> bool {
        !self.text.is_empty() || !self.name.is_empty()
    }

    /// Makes the segment empty, but keeps the memory of its text.
    #[inline]
    pub(super) fn reset(&mut self) {
        *self = Segment {
            text: take(&mut self.text),
            ..Segment::default()
        };
        self.text.clear();
    }
}
