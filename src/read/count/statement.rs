//! A number that may be the count, together with the line that it comes from.
//!
//! A [`Mention`] borrows its line, and is cheap to make for every number. The few numbers that are
//! needed after their line has been read become a [`Statement`], which has its own copy of part of
//! the line.

use arrayvec::ArrayString;

use super::surroundings::Surroundings;
use crate::read::syntax::token::Token;
use crate::read::syntax::words::is_digits;

/// A quote shows at most this many bytes on each side of the start of its number.
const QUOTED_SIDE: usize = 60;
const ELLIPSIS: &str = "...";

/// A piece of a line. Its size is fixed because a [`CountGrade`](crate::check::CountGrade) is
/// `Copy`.
type Quote = ArrayString<{ 2 * (QUOTED_SIDE + ELLIPSIS.len()) }>;

/// A number in the line that is being read.
#[derive(Clone, Copy)]
pub struct Mention<'a> {
    /// The number. It is 0 for the "no" of "no solutions", and for a negative number.
    pub value: u128,
    /// False for a bound, an estimate, a negation or a negative number.
    pub is_exact: bool,
    /// The number of the line.
    line: u64,
    /// The text of the line.
    text: &'a str,
    /// The byte of `text` at which the number begins.
    start: usize,
}

/// A number that is kept after its line has been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statement {
    pub count: u128,
    /// The number of the line.
    pub line: u64,
    /// The part of the line around the number.
    pub quote: Quote,
}

impl Statement {
    /// The count 0, for a `text` on `line` that says in words that there is no solution.
    pub fn of_no_solution(text: &str, line: u64) -> Self {
        let mention = Mention {
            value: 0,
            is_exact: true,
            line,
            text,
            start: text.trim_end().len(),
        };
        mention.to_statement()
    }
}

impl<'a> Mention<'a> {
    /// The mention of `around.number`, which begins at byte `start` of `text`. `line` says which line
    /// of the input `text` is.
    pub fn of(around: Surroundings, text: &'a str, line: u64, start: usize) -> Self {
        let value = match around.number {
            Token::Number(value) => value,
            _ => 0,
        };
        Mention {
            value,
            is_exact: around.is_exact(),
            line,
            text,
            start,
        }
    }

    /// Whether the number is written in digits, and is not the "no" of "no solutions".
    pub fn is_in_digits(self) -> bool {
        self.text[self.start..].starts_with(|first: char| first.is_ascii_digit())
    }

    /// Whether the line has nothing but the digits of this number.
    pub fn is_whole_line(self) -> bool {
        is_digits(self.text.trim())
    }

    /// This number in a form that outlives its line.
    pub fn to_statement(self) -> Statement {
        Statement {
            count: self.value,
            line: self.line,
            quote: self.quote(),
        }
    }

    /// Stores this number in `first`, unless an earlier number is there already.
    pub fn keep_if_first(self, first: &mut Option<Statement>) {
        if first.is_none() {
            *first = Some(self.to_statement());
        }
    }

    /// The part of the line around the number, with an ellipsis at each end where text is left out.
    fn quote(self) -> Quote {
        let text = self.text.trim_end();
        let indent = text.len() - text.trim_start().len();

        // Both ends move inwards to the edge of a character, so that the quote still fits.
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
        quote
    }
}
