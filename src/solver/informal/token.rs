//! Cutting a solver's output into lines of words, numbers and truth values.

use std::io::Read;

use crate::text::Lines;

/// A longer output is not searched for an informal answer, because it would take too much memory.
const MOST_BYTES: usize = 32 << 20;

/// What may stand before the number of a variable, as in `x1` or `var_1`.
const VARIABLE_PREFIXES: [&str; 7] = ["", "x", "v", "var", "p", "a", "b"];

/// All that a solver has printed in one run.
#[derive(Default)]
pub struct Transcript {
    pub(super) lines: Vec<Line>,
}

pub struct Line {
    /// The line in lower case, without spaces at its ends.
    pub text: String,
    pub tokens: Vec<Token>,
}

/// A piece of a line. Punctuation only separates tokens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// `3`, `-3`, `x3`, `~x3` or `not x3`.
    Number {
        digits: String,
        is_negative: bool,
    },
    /// `True` or `F`, in any letter case. `None` counts as false.
    Truth(bool),
    Word(String),
    /// Any other mix of letters and digits, such as `0.02s` or `3-SAT`.
    Other,
}

impl Transcript {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Reads `output`. Returns `None` if it is not text, or is too long.
    pub fn read(output: impl Read) -> Option<Transcript> {
        let mut reader = Lines::new(output, MOST_BYTES).keeping_letters();
        let mut transcript = Transcript::default();
        let mut bytes = 0;

        let mut line = String::new();
        while reader.read(&mut line).ok()?.is_some() {
            bytes += line.len();
            if bytes > MOST_BYTES {
                return None;
            }

            let text = line.trim().to_lowercase();
            if !text.is_empty() {
                let tokens = tokens(&text);
                transcript.lines.push(Line { text, tokens });
            }
        }
        Some(transcript)
    }
}

impl Line {
    pub fn words(&self) -> Vec<String> {
        let words = self.tokens.iter().filter_map(Token::word);
        words.map(String::from).collect()
    }

    pub fn is_comment(&self) -> bool {
        self.text == "c" || self.text.starts_with("c ")
    }
}

impl Token {
    /// Whether it can be a part of a model.
    pub fn is_item(&self) -> bool {
        matches!(self, Token::Number { .. } | Token::Truth(_))
    }

    pub fn word(&self) -> Option<&str> {
        match self {
            Token::Word(word) => Some(word),
            _ => None,
        }
    }

    /// The value of a number with its sign, if it is small enough to be a literal.
    pub fn number(&self) -> Option<i32> {
        let Token::Number {
            digits,
            is_negative,
        } = self
        else {
            return None;
        };
        let magnitude: i32 = digits.parse().ok()?;
        Some(if *is_negative { -magnitude } else { magnitude })
    }
}

fn tokens(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(char::is_alphanumeric) {
        // A sign outside ASCII, such as `¬`, has been turned into `?`.
        let is_negative = rest[..start].ends_with(['-', '~', '!', '?']);
        let (piece, after) = rest[start..].split_at(piece_length(&rest[start..]));

        let mut token = token(piece, is_negative);

        // `not x3` is one literal.
        if let Token::Number { is_negative, .. } = &mut token
            && tokens.last().and_then(Token::word) == Some("not")
        {
            tokens.pop();
            *is_negative = true;
        }
        tokens.push(token);
        rest = after;
    }
    tokens
}

/// The length of the token at the start of `text`. A mark between two letters or digits belongs to
/// it, so that `3-SAT`, `0.5` and `data/sat` are not taken apart.
fn piece_length(text: &str) -> usize {
    for (index, character) in text.char_indices() {
        let is_joining_mark = matches!(character, '-' | '.' | '_' | '/' | '\'')
            && text[index + 1..].starts_with(char::is_alphanumeric);
        if !character.is_alphanumeric() && !is_joining_mark {
            return index;
        }
    }
    text.len()
}

fn token(piece: &str, is_negative: bool) -> Token {
    let Some(first_digit) = piece.find(|character: char| character.is_ascii_digit()) else {
        return match piece {
            "true" | "t" => Token::Truth(true),
            "false" | "f" | "none" | "unassigned" => Token::Truth(false),
            _ => Token::Word(piece.into()),
        };
    };

    let (prefix, digits) = piece.split_at(first_digit);
    let is_number = digits.bytes().all(|byte| byte.is_ascii_digit());
    if is_number && VARIABLE_PREFIXES.contains(&prefix.trim_end_matches('_')) {
        Token::Number {
            digits: digits.into(),
            is_negative,
        }
    } else {
        Token::Other
    }
}
