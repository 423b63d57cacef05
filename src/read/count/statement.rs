//! Numbers that may be the count, together with the lines that they come from.

use arrayvec::ArrayString;

use super::surroundings::Surroundings;
use crate::read::syntax::token::Token;
use crate::read::syntax::words::is_digits;

/// A quote shows at most this many bytes on each side of the start of its number.
const QUOTED_SIDE: usize = 60;
const ELLIPSIS: &str = "...";

/// A piece of a line. Its size is fixed because a [`CountGrade`](crate::check::CountGrade) is `Copy`.
type Quote = ArrayString<{ 2 * (QUOTED_SIDE + ELLIPSIS.len()) }>;

/// A number in the line that is being read.
#[derive(Clone, Copy)]
pub struct Mention<'a> {
    pub value: u128,
    /// False for a bound, an estimate, a negation or a negative number.
    pub is_exact: bool,
    line: u64,
    text: &'a str,
    /// The byte of `text` at which the number begins.
    start: usize,
}

/// A number that is kept after its line has been read, with a quote of that line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statement {
    pub count: u128,
    pub line: u64,
    pub quote: Quote,
}

impl<'a> Mention<'a> {
    /// The number that begins at byte `start` of `text`. The "no" of "no solutions" has the value 0.
    pub fn of(around: Surroundings, text: &'a str, line: u64, start: usize) -> Self {
        Mention {
            value: match around.number {
                Token::Number(value) => value,
                _ => 0,
            },
            is_exact: around.is_exact(),
            line,
            text,
            start,
        }
    }

    /// Whether the line has nothing but this number.
    pub fn is_whole_line(self) -> bool {
        is_digits(self.text.trim())
    }

    pub fn to_statement(self) -> Statement {
        let text = self.text.trim_end();
        let indent = text.len() - text.trim_start().len();

        let mut from = self.start.saturating_sub(QUOTED_SIDE).max(indent);
        while !text.is_char_boundary(from) {
            from += 1;
        }
        let mut to = text.len().min(self.start + QUOTED_SIDE);
        while !text.is_char_boundary(to) {
            to -= 1;
        }

        let mut quote = Quote::new();
        if from > indent {
            quote.push_str(ELLIPSIS);
        }
        quote.push_str(&text[from..to].replace(char::is_control, " "));
        if to < text.len() {
            quote.push_str(ELLIPSIS);
        }
        Statement {
            count: self.value,
            line: self.line,
            quote,
        }
    }
}

/// A summary of several numbers that should all be the same. Its size does not grow with the text.
#[derive(Clone, Copy, Default)]
pub struct Series {
    pub first: Option<Statement>,
    pub first_different: Option<Statement>,
    pub first_inexact: Option<Statement>,
    length: u128,
    /// Whether some number was not one more than the number before it.
    has_skipped: bool,
}

impl Series {
    pub fn add(&mut self, mention: Mention) {
        if !mention.is_exact {
            self.first_inexact
                .get_or_insert_with(|| mention.to_statement());
        }

        let first = self.first.get_or_insert_with(|| mention.to_statement());
        if mention.value != first.count {
            self.first_different
                .get_or_insert_with(|| mention.to_statement());
        }

        self.has_skipped |= first.count.checked_add(self.length) != Some(mention.value);
        self.length += 1;
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// Whether the numbers count up from 0 or 1, as the numbers of boards do.
    pub fn is_numbering(&self) -> bool {
        let starts_low = self.first.is_some_and(|first| first.count <= 1);
        starts_low && self.length > 1 && !self.has_skipped
    }

    /// The numbers of this series and then those of `other`, as one series.
    pub fn joined(self, other: Series) -> Series {
        let Some(first) = self.first else {
            return other;
        };
        let differing_first = other.first.filter(|other| other.count != first.count);
        Series {
            first: Some(first),
            first_different: self
                .first_different
                .or(differing_first)
                .or(other.first_different),
            first_inexact: self.first_inexact.or(other.first_inexact),
            length: self.length + other.length,
            has_skipped: true,
        }
    }
}
