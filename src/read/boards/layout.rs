//! The facts about a list that are settled before its first board is read.
//!
//! They never change afterwards, so each part of the reader that needs them has its own copy.

use crate::error::{DetailedError, Hint};
use crate::read::notation::{Kind, Notation};

/// Where a text comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// A file or a pipe. It may be what is left of a crash, or a copy of a terminal.
    Saved,
    /// All that a program has printed in a run without a crash. Its input was not echoed.
    FinishedProgram,
}

/// How the boards of a list are written.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The size of the boards.
    pub n: usize,
    /// The detected notation, or `None` if no notation finds a board in the sample.
    pub notation: Option<Notation>,
    /// Whether the user has named an input format, and so has ruled out all others.
    pub is_format_named: bool,
    /// Whether the list is a table with a line that names its columns.
    pub has_csv_header: bool,
}

impl Layout {
    pub fn kind(self) -> Option<Kind> {
        self.notation.map(|notation| notation.kind)
    }

    pub fn is_grid(self) -> bool {
        matches!(self.kind(), Some(Kind::Grid(_)))
    }

    /// The error for text on `line` that does not fit this layout.
    ///
    /// `what` is the first sentence of the message, which says what is wrong with the text.
    pub fn unreadable(self, line: u64, what: &str) -> DetailedError {
        let expected = match self.notation {
            Some(notation) => notation.to_string(),
            None => format!("boards of size {}", self.n),
        };
        let cause =
            format!("{what}. The text is being read as {expected}. Fix the line or remove it");
        DetailedError::at_with_hint(line, cause, Hint::NameInputFormat)
    }
}
