//! Text as people save it, as lines of the ASCII characters that it means.

use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::error::DetailedError;

/// Stands for a black square, which is empty on a chequered board and may mean anything elsewhere.
pub const SHADE: u8 = 0x7f;

/// A longer line is handed over in parts that end in `]`, so a list on one line can stream.
const PART_BYTES: usize = 1 << 20;

/// The start of `text`, quoted, for a message.
pub fn excerpt(text: &str) -> String {
    let text = text.trim();
    let (start, rest) = text.split_at(text.len().min(40));
    format!(
        "\"{}{}\"",
        start.replace('\t', " ").replace(char::from(SHADE), "■"),
        if rest.is_empty() { "" } else { "..." }
    )
}

/// `1 board`, `2 boards`, `2 classes`.
pub fn counted(count: impl Into<u128>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count if noun.ends_with('s') => format!("{count} {noun}es"),
        count => format!("{count} {noun}s"),
    }
}

/// What comes after a piece of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Line,
    /// More of the same line.
    Part,
    /// The end of the text, with no line end before it.
    Text,
}

pub struct Lines<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    longest: usize,
    number: u64,
    last_end: End,
    after_carriage_return: bool,
    keeps_letters: bool,
    /// A copy of the start of the input's buffer that needs no change, and how much of it is read.
    plain: String,
    plain_taken: usize,
}

impl<R: Read> Lines<R> {
    /// A line of more than `longest` bytes is an error.
    pub fn new(input: R, longest: usize) -> Self {
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(input);
        let input = BufReader::with_capacity(1 << 16, decoded);
        Lines {
            input,
            longest,
            number: 0,
            last_end: End::Line,
            after_carriage_return: false,
            keeps_letters: false,
            plain: String::new(),
            plain_taken: 0,
        }
    }

    /// Keeps letters outside ASCII as they are, for a reader that quotes its lines or searches them.
    pub fn keeping_letters(self) -> Self {
        Lines {
            keeps_letters: true,
            ..self
        }
    }

    /// The number of the last line, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Whether the last line has ended in CR or CRLF.
    pub fn has_carriage_return(&self) -> bool {
        self.after_carriage_return
    }

    /// Replaces `line` with the next, which ends in LF, CRLF or CR.
    pub fn read(&mut self, line: &mut String) -> Result<Option<End>, DetailedError> {
        self.number += u64::from(self.last_end == End::Line);
        if let Some(plain) = self.plain_line() {
            line.clear();
            line.push_str(plain);
            self.last_end = End::Line;
            return Ok(Some(End::Line));
        }
        self.input.consume(std::mem::take(&mut self.plain_taken));
        self.plain.clear();
        let mut bytes = std::mem::take(line).into_bytes();
        bytes.clear();
        self.last_end = self.read_bytes(&mut bytes)?;
        if self.last_end == End::Text && bytes.is_empty() {
            return Ok(None);
        }
        if !bytes.iter().fold(true, |is_plain, byte| {
            is_plain & matches!(byte, b' '..=SHADE | b'\t')
        }) {
            if bytes.contains(&0) {
                let cause =
                    "this is not text; save it as UTF-8, or as UTF-16 with a byte-order mark";
                return Err(DetailedError::at(self.number, cause));
            }
            bytes = to_ascii(&bytes, self.keeps_letters);
        }
        *line = String::from_utf8(bytes).expect("only ASCII and whole letters are left");
        self.look_ahead();
        Ok(Some(self.last_end))
    }

    /// Checks at once how much of what is buffered needs no change, which costs far less than line by line.
    fn look_ahead(&mut self) {
        let is_plain = |chunk: &&[u8]| {
            chunk.iter().fold(true, |all, byte| {
                all & matches!(byte, b' '..=SHADE | b'\t' | b'\n')
            })
        };
        let buffer = self.input.buffer();
        let length = buffer
            .chunks(64)
            .take_while(is_plain)
            .map(<[u8]>::len)
            .sum();
        if !self.after_carriage_return {
            self.plain
                .push_str(str::from_utf8(&buffer[..length]).expect("it is ASCII"));
        }
    }

    #[inline]
    fn plain_line(&mut self) -> Option<&str> {
        let rest = &self.plain[self.plain_taken..];
        let length = memchr::memchr(b'\n', rest.as_bytes())?;
        self.plain_taken += length + 1;
        Some(&rest[..length])
    }

    fn read_bytes(&mut self, bytes: &mut Vec<u8>) -> Result<End, DetailedError> {
        if std::mem::take(&mut self.after_carriage_return)
            && self.input.fill_buf()?.starts_with(b"\n")
        {
            self.input.consume(1);
        }
        while bytes.len() <= self.longest {
            let buffer = self.input.fill_buf()?;
            if buffer.is_empty() {
                return Ok(End::Text);
            }
            if let Some(end) = memchr::memchr2(b'\n', b'\r', buffer) {
                bytes.extend_from_slice(&buffer[..end]);
                self.after_carriage_return = buffer[end] == b'\r';
                self.input.consume(end + 1);
                return Ok(End::Line);
            }
            let bracket = if bytes.len() >= PART_BYTES {
                memchr::memchr(b']', buffer)
            } else {
                None
            };
            let length = bracket.map_or(buffer.len(), |bracket| bracket + 1);
            bytes.extend_from_slice(&buffer[..length]);
            self.input.consume(length);
            if bracket.is_some() {
                return Ok(End::Part);
            }
        }
        let cause = format!(
            "a line of over {} bytes is too long for this board; check which file this is",
            self.longest
        );
        Err(DetailedError::at(self.number, cause))
    }
}

fn to_ascii(bytes: &[u8], keeps_letters: bool) -> Vec<u8> {
    let mut ascii = Vec::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        let mut characters = chunk
            .valid()
            .chars()
            .chain(chunk.invalid().iter().copied().map(windows_1252))
            .peekable();
        while let Some(character) = characters.next() {
            match character {
                // A terminal's colour code.
                '\x1b' if characters.next_if_eq(&'[').is_some() => {
                    characters.find(|&c| !c.is_ascii_digit() && c != ';');
                }
                ' '..='\x7f' | '\t' => ascii.push(character as u8),
                // Chinese and Japanese keyboards type these wide twins of ASCII.
                '！'..='～' => ascii.push((character as u32 - '！' as u32) as u8 + b'!'),
                letter if keeps_letters && letter.is_alphabetic() => {
                    ascii.extend(letter.encode_utf8(&mut [0; 4]).bytes());
                }
                _ => ascii.extend(meaning(character)),
            }
        }
    }
    ascii
}

/// Boards that a Windows editor has saved have `·`, `…` and curly quotes as single bytes.
fn windows_1252(byte: u8) -> char {
    match byte {
        0x85 => '…',
        0x91..=0x94 => '“',
        _ => byte.into(),
    }
}

fn meaning(character: char) -> &'static [u8] {
    match character {
        '♛' | '♕' | '👑' => b"Q",
        '·' | '⋅' => b".",
        // Each is an open square on its own, and may be anything among dots.
        '•' | '∙' => b"o",
        '□' | '⬜' => b"_",
        '■' | '⬛' => &[SHADE],
        '…' => b"...",
        '×' | '✕' => b"x",
        '≥' => b">",
        '≤' => b"<",
        '≈' => b"~",
        '≠' => b"!=",
        '“' | '”' | '„' | '‘' | '’' => b"\"",
        '–' | '—' | '−' | '─' | '━' | '═' => b"-",
        '│' | '┃' | '║' => b"|",
        '\u{2500}'..='\u{257f}' => b"+",
        '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\x1a' => b"",
        space if space.is_whitespace() => b" ",
        _ => b"?",
    }
}
