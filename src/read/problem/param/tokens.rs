//! Cutting the text of a `.param` file into tokens, for the parser.
//!
//! A token is a word, a number, or any other single character. White space only separates tokens.

use crate::error::DetailedError;
use crate::text::excerpt;

/// The tokens of a text that have not been read yet. The text holds only ASCII.
#[derive(Clone)]
pub struct Tokens<'a> {
    /// The unread text, which begins with the next token.
    rest: &'a str,
    /// The line of the next token, counted from 1.
    line: u32,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut tokens = Tokens {
            rest: text,
            line: 1,
        };
        tokens.skip_white_space();
        tokens
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    /// The line of the next token.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// The next token, which stays unread. It is empty at the end of the text.
    pub fn peek(&self) -> &'a str {
        match self.rest.find(|character| !is_part_of_word(character)) {
            // The token is a sign.
            Some(0) => &self.rest[..1],
            Some(word_length) => &self.rest[..word_length],
            None => self.rest,
        }
    }

    /// Reads the next token if it is `token`, and returns whether it was.
    pub fn accept(&mut self, token: &str) -> bool {
        if self.peek() != token {
            return false;
        }
        self.advance(token.len());
        true
    }

    /// Reads the next token if it is a number that fits in 32 bits.
    pub fn accept_number(&mut self) -> Option<u32> {
        let token = self.peek();
        let number = token.parse().ok()?;
        self.advance(token.len());
        Some(number)
    }

    /// An error about the next token. The message quotes the rest of the line, and goes on with
    /// `complaint`.
    pub fn unexpected(&self, complaint: &str) -> DetailedError {
        if let Some(rest_of_line) = self.rest.lines().next() {
            let cause = format!("{} {complaint}", excerpt(rest_of_line));
            return DetailedError::at(self.line.into(), cause);
        }

        // The text ends with a line end, which has been counted already.
        let last_line = self.line.saturating_sub(1).max(1);
        DetailedError::at(last_line.into(), format!("the end of the file {complaint}"))
    }

    /// Goes past a token of so many `bytes`, to the start of the next one.
    fn advance(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
        self.skip_white_space();
    }

    fn skip_white_space(&mut self) {
        let rest = self.rest.trim_start();
        let skipped = &self.rest[..self.rest.len() - rest.len()];
        self.line += skipped.matches('\n').count() as u32;
        self.rest = rest;
    }
}

/// Whether `character` can be part of a word or of a number.
fn is_part_of_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}
