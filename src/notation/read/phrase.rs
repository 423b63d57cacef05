//! Cutting text into phrases: the words between two line ends or brackets.
//!
//! Spaces, commas, semicolons, bars and quotes all merely part words, and comments vanish. So a
//! row is the same phrase in a JSON matrix, in a CSV file and in a table with borders.

use std::io::Read;
use std::mem::take;

use super::ReadError;
use super::characters::Characters;
use crate::limits;

/// What comes between two phrases, from the weakest break to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    #[default]
    None,
    Line,
    /// An empty line, or text that is no part of a board.
    Paragraph,
    /// The end of a list of lists.
    List,
}

#[derive(Clone, Debug, Default)]
pub struct Phrase {
    /// ASCII words, separated by single spaces. Empty only for `[]`.
    pub text: String,
    pub line: u64,
    pub after: Break,
    /// The number of brackets around it, if it is all that the innermost holds.
    pub enclosed_by: Option<usize>,
    /// The word before its parenthesis, as in `queen(1,2)`.
    pub name: String,
    /// Whether it introduces what follows, as in `Solution 3:` or `q =`.
    pub is_label: bool,
}

impl Phrase {
    pub fn words(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.text.split_ascii_whitespace()
    }

    /// The start of the text, quoted, for a message.
    pub fn excerpt(&self) -> String {
        let (start, rest) = self.text.split_at(self.text.len().min(40));
        format!(
            "\"{}{}\"",
            start.escape_debug(),
            if rest.is_empty() { "" } else { "..." }
        )
    }
}

struct Bracket {
    opener: u8,
    line: u64,
    /// Whether a phrase or a bracket has ended inside it.
    has_parts: bool,
}

/// The phrases of a text.
pub struct Phrases<R> {
    characters: Characters<R>,
    longest: usize,
    line: u64,
    brackets: Vec<Bracket>,
    current: Phrase,
    /// The last character, and the last that was not a space.
    previous: u8,
    previous_mark: u8,
    /// Whether the last `[` follows a word directly, as in a program's `args[]`.
    is_subscript: bool,
    /// The line of the first comment, if there was one.
    pub first_comment: Option<u64>,
}

impl<R: Read> Phrases<R> {
    /// No phrase may be more than `longest` bytes.
    pub fn new(input: R, longest: usize) -> Self {
        Phrases {
            characters: Characters::new(input),
            longest,
            line: 1,
            brackets: Vec::new(),
            current: Phrase::default(),
            previous: b'\n',
            previous_mark: b'\n',
            is_subscript: false,
            first_comment: None,
        }
    }

    pub fn next(&mut self) -> Result<Option<Phrase>, ReadError> {
        loop {
            let Some(character) = self.characters.next()? else {
                return Ok(self.cut(Break::None));
            };
            let phrase = self.step(character)?;
            self.previous = character;
            if !matches!(character, b' ' | b'\t') {
                self.previous_mark = character;
            }
            if phrase.is_some() {
                return Ok(phrase);
            }
        }
    }

    /// At the end of the text: an error if it stops inside a list.
    pub fn check_closed(&self) -> Result<(), ReadError> {
        match self.brackets.iter().find(|bracket| bracket.opener != b'(') {
            None => Ok(()),
            Some(bracket) => Err(ReadError::at(
                bracket.line,
                format!(
                    "the `{}` here is never closed, so the text seems to be cut off; save it again",
                    char::from(bracket.opener)
                ),
            )),
        }
    }

    #[inline]
    fn step(&mut self, character: u8) -> Result<Option<Phrase>, ReadError> {
        match character {
            b'\n' => return Ok(self.end_line()),
            b'[' | b'{' | b'(' => return self.open(character),
            b']' | b'}' | b')' => return Ok(self.close(character)),
            b':' | b'=' => return Ok(self.cut_label()),
            b'%' | b'$' if self.last_word().is_empty() => return self.skip_comment(),
            b'/' if self.last_word() == "/" => {
                self.current.text.pop();
                return self.skip_comment();
            }
            // `1. ` numbers an item of a list.
            b' ' if self.previous == b'.'
                && !self.is_in_array()
                && is_item_number(&self.current.text) =>
            {
                return Ok(self.cut_label());
            }
            // A blank between two bars is an empty cell.
            b'|' if self.previous_mark == b'|' && self.previous != b'|' => {
                self.push(b'.')?;
                self.end_word();
            }
            b' ' | b'\t' | b',' | b';' | b'|' | b'"' | b'\'' | b'`' | 0x0b | 0x0c | 0x1a => {
                self.end_word()
            }
            0 => {
                return Err(ReadError::at(
                    self.line,
                    "this is not text; save it as UTF-8, or as UTF-16 with a byte-order mark",
                ));
            }
            _ => self.push(character)?,
        }
        Ok(None)
    }

    #[inline]
    fn push(&mut self, character: u8) -> Result<(), ReadError> {
        if self.current.text.is_empty() {
            self.current.line = self.line;
        } else if self.current.text.len() >= self.longest {
            let cause = format!(
                "more than {} bytes without a line end or a bracket is no board of this size",
                self.longest
            );
            return Err(ReadError::at(self.current.line, cause));
        }
        self.current.text.push(char::from(character & 0x7f));
        Ok(())
    }

    fn last_word(&self) -> &str {
        // Only a word's first two characters matter, and a whole word may be very long.
        let tail = &self.current.text[self.current.text.len().saturating_sub(2)..];
        tail.rsplit(' ').next().unwrap_or_default()
    }

    #[inline]
    fn end_word(&mut self) {
        if self
            .current
            .text
            .as_bytes()
            .last()
            .is_some_and(|&last| last != b' ')
        {
            self.drop_empty_fraction();
            self.current.text.push(' ');
        }
    }

    /// Reads `2.0` as `2`, and so too NumPy's `2.000e+00` and, in an array, `2.`.
    fn drop_empty_fraction(&mut self) {
        let text = &self.current.text;
        let Some(whole) = text
            .strip_suffix("e+00")
            .unwrap_or(text)
            .trim_end_matches('0')
            .strip_suffix('.')
        else {
            return;
        };
        let is_number = whole.rsplit(' ').next().is_some_and(is_digits);
        if is_number && (!text.ends_with('.') || self.is_in_array()) {
            self.current.text.truncate(whole.len());
        }
    }

    fn is_in_array(&self) -> bool {
        self.brackets
            .last()
            .is_some_and(|bracket| bracket.opener == b'[')
    }

    fn skip_comment(&mut self) -> Result<Option<Phrase>, ReadError> {
        self.first_comment.get_or_insert(self.line);
        while self
            .characters
            .next()?
            .is_some_and(|character| character != b'\n')
        {}
        Ok(self.end_line())
    }

    fn end_line(&mut self) -> Option<Phrase> {
        self.line += 1;
        // A list goes on over lines; an open parenthesis may be just prose.
        let goes_on = |bracket: &Bracket| {
            !bracket.has_parts && (bracket.opener != b'(' || b"(,".contains(&self.previous_mark))
        };
        if self.brackets.last().is_some_and(goes_on) {
            self.end_word();
            return None;
        }
        let phrase = self.cut(if self.previous_mark == b'\n' {
            Break::Paragraph
        } else {
            Break::Line
        });
        self.brackets
            .pop_if(|bracket| bracket.opener == b'(' && !b"(,)]".contains(&self.previous_mark));
        phrase
    }

    fn open(&mut self, opener: u8) -> Result<Option<Phrase>, ReadError> {
        if self.brackets.len() == limits::NESTING {
            let cause = format!(
                "brackets nest more than {} deep, and a list of boards needs 3",
                limits::NESTING
            );
            return Err(ReadError::at(self.line, cause));
        }
        self.is_subscript = self.previous.is_ascii_alphanumeric();
        let text = &mut self.current.text;
        let name_start = text.rfind(' ').map_or(0, |space| space + 1);
        let is_name = opener == b'('
            && text[name_start..].starts_with(|first: char| first.is_ascii_alphabetic());
        let name = if is_name {
            text.split_off(name_start)
        } else {
            String::new()
        };
        let phrase = self.cut(Break::None);
        self.current.name = name;
        self.brackets.push(Bracket {
            opener,
            line: self.line,
            has_parts: false,
        });
        Ok(phrase)
    }

    fn close(&mut self, closer: u8) -> Option<Phrase> {
        let is_open = |opener| {
            self.brackets
                .iter()
                .rposition(|bracket| bracket.opener == opener)
        };
        // A lone `)`, as in `1) 2 4 1 3`, ends a label.
        let Some(index) = is_open(if closer == b')' { b'(' } else { closer - 2 }) else {
            return self.cut_label();
        };
        self.end_word();
        let has_parts = self.brackets[index..]
            .iter()
            .any(|bracket| bracket.has_parts);
        self.brackets.truncate(index);
        if has_parts {
            return self.cut(Break::List);
        }
        self.current.enclosed_by = Some(index + 1);
        if self.current.text.is_empty() && closer == b']' && !self.is_subscript {
            return Some(Phrase {
                line: self.line,
                ..take(&mut self.current)
            });
        }
        self.cut(Break::None)
    }

    fn cut_label(&mut self) -> Option<Phrase> {
        self.cut(Break::None).map(|phrase| Phrase {
            is_label: true,
            ..phrase
        })
    }

    /// Ends the current phrase, and returns it unless it is empty.
    fn cut(&mut self, gap: Break) -> Option<Phrase> {
        self.end_word();
        if let Some(bracket) = self.brackets.last_mut() {
            bracket.has_parts = true;
        }
        let mut phrase = take(&mut self.current);
        phrase
            .text
            .truncate(phrase.text.trim_end_matches(' ').len());
        if phrase.text.is_empty() {
            self.current = Phrase {
                text: phrase.text,
                after: gap.max(phrase.after),
                ..Phrase::default()
            };
            return None;
        }
        self.current = Phrase {
            text: String::with_capacity(64),
            after: gap,
            ..Phrase::default()
        };
        Some(phrase)
    }
}

fn is_item_number(text: &str) -> bool {
    text.len() < 20 && text.strip_suffix('.').is_some_and(is_digits)
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// An integer. One too large for any board comes back as the largest.
pub fn integer(word: &str) -> Option<i32> {
    word.parse()
        .ok()
        .or_else(|| is_digits(word).then_some(i32::MAX))
}

/// Whether the phrase is a single number too short to spell a board: a size, a count or a time.
pub fn is_lone_figure(phrase: &Phrase, n: usize) -> bool {
    phrase.enclosed_by.is_none() && is_digits(&phrase.text) && phrase.text.len() <= n / 2
}
