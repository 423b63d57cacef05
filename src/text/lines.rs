//! Reading a text line by line, as people really save it.
//!
//! The text may be UTF-8, or UTF-16 with a byte-order mark. Its lines may end in LF, CRLF or CR. Each
//! line is handed over without its line end, and in ASCII unless [`Lines::keeping_letters`] is used.

use std::io::{BufRead, BufReader, Read};
use std::mem::take;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::characters::{is_plain_line, is_plain_text, to_ascii};
use crate::error::DetailedError;

const BUFFER_BYTES: usize = 1 << 16;

/// A line that is longer than this is handed over in parts that end in `]`. So a list of boards that is
/// all on one line does not have to fit in memory.
const PART_BYTES: usize = 1 << 20;

/// The buffer is tested for plain text in chunks of this size.
const CHUNK_BYTES: usize = 64;

/// The first bytes of each common kind of compressed file, and the program that unpacks it.
const COMPRESSED_FILES: [(&[u8], &str); 5] = [
    (b"\x1f\x8b", "gunzip"),
    (b"\xfd7zXZ", "unxz"),
    (b"BZh91AY", "bunzip2"),
    (b"\x28\xb5\x2f\xfd", "unzstd"),
    (b"PK\x03\x04", "unzip"),
];

/// What comes after a piece of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// A line end.
    Line,
    /// More of the same line.
    Part,
    /// The end of the text, with no line end before it.
    Text,
}

/// The lines of a text.
pub struct Lines<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// The most bytes that a line may have.
    longest: usize,
    /// The number of the line that was read last, counted from 1.
    number: u64,
    last_end: End,
    /// Whether the line that was read last has ended in CR, so that an LF may still belong to it.
    after_carriage_return: bool,
    keeps_letters: bool,
    /// A copy of the start of the input's buffer, as far as it is plain ASCII. Most lines come straight
    /// from here, because testing many lines at once costs far less than testing each.
    plain: String,
    /// The bytes of `plain` that have been handed over. They are not yet consumed from `input`.
    plain_taken: usize,
}

impl<R: Read> Lines<R> {
    /// Reads the lines of `input`. A line of more than `longest` bytes is an error. That is tested only
    /// when the line goes on past the end of the buffer, so a slightly longer line may get through.
    pub fn new(input: R, longest: usize) -> Self {
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(input);

        Lines {
            input: BufReader::with_capacity(BUFFER_BYTES, decoded),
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

    /// The number of the line that was read last, counted from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Whether the line that was read last has ended in CR or CRLF.
    pub fn has_carriage_return(&self) -> bool {
        self.after_carriage_return
    }

    /// Replaces `line` with the next line, and returns how that line ends. Returns `None` at the end of
    /// the text.
    pub fn read(&mut self, line: &mut String) -> Result<Option<End>, DetailedError> {
        if self.last_end == End::Line {
            self.number += 1;
        }

        if let Some(plain) = self.next_plain_line() {
            line.clear();
            line.push_str(plain);
            self.last_end = End::Line;
            return Ok(Some(End::Line));
        }

        // The copy has no complete line left, so go on from the same place in the input.
        self.input.consume(take(&mut self.plain_taken));
        self.plain.clear();

        // The memory of the caller's string is used again.
        let mut bytes = take(line).into_bytes();
        bytes.clear();
        self.last_end = self.read_bytes(&mut bytes)?;
        if self.last_end == End::Text && bytes.is_empty() {
            return Ok(None);
        }

        *line = self.decode(bytes)?;
        self.copy_plain_text();
        Ok(Some(self.last_end))
    }

    /// Takes the next line from `plain`, if all of that line is there.
    #[inline]
    fn next_plain_line(&mut self) -> Option<&str> {
        let rest = &self.plain[self.plain_taken..];
        let length = memchr::memchr(b'\n', rest.as_bytes())?;
        self.plain_taken += length + 1;
        Some(&rest[..length])
    }

    /// Fills `plain` with as much of the buffered input as needs no change.
    fn copy_plain_text(&mut self) {
        // The buffer may begin with the LF of a CRLF, which only `read_bytes` can skip.
        if self.after_carriage_return {
            return;
        }

        let buffer = self.input.buffer();
        let plain_chunks = buffer
            .chunks(CHUNK_BYTES)
            .take_while(|chunk| is_plain_text(chunk));
        let length = plain_chunks.map(<[u8]>::len).sum();
        let text = str::from_utf8(&buffer[..length]).expect("plain text is ASCII");
        self.plain.push_str(text);
    }

    /// Adds the next line, or the next part of a long line, to `bytes`.
    fn read_bytes(&mut self, bytes: &mut Vec<u8>) -> Result<End, DetailedError> {
        if take(&mut self.after_carriage_return) && self.input.fill_buf()?.starts_with(b"\n") {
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

            if bytes.len() >= PART_BYTES
                && let Some(bracket) = memchr::memchr(b']', buffer)
            {
                bytes.extend_from_slice(&buffer[..=bracket]);
                self.input.consume(bracket + 1);
                return Ok(End::Part);
            }

            let length = buffer.len();
            bytes.extend_from_slice(buffer);
            self.input.consume(length);
        }

        let cause = format!(
            "this line is longer than {} bytes, which is too long for a board of this size. Check \
             that you named the correct file and size",
            self.longest
        );
        Err(DetailedError::at(self.number, cause))
    }

    /// Turns the bytes of a line into the text that the readers get.
    fn decode(&self, mut bytes: Vec<u8>) -> Result<String, DetailedError> {
        if !is_plain_line(&bytes) {
            if self.number == 1 {
                refuse_compressed(&bytes)?;
            }
            if bytes.contains(&0) {
                let cause = "this file is not plain text. Save it as UTF-8, or as UTF-16 with a \
                    byte-order mark";
                return Err(DetailedError::at(self.number, cause));
            }
            bytes = to_ascii(&bytes, self.keeps_letters);
        }
        Ok(String::from_utf8(bytes).expect("only ASCII and complete letters are left"))
    }
}

/// Fails if `first_line` is the start of a compressed file. Formulas are often shared in that form.
fn refuse_compressed(first_line: &[u8]) -> Result<(), DetailedError> {
    for (signature, unpacker) in COMPRESSED_FILES {
        if first_line.starts_with(signature) {
            return Err(DetailedError::unreadable(format!(
                "this file is compressed, and queensat reads only plain text. Unpack it first \
                 with `{unpacker}`"
            )));
        }
    }
    Ok(())
}
