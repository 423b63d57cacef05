//! Reading a list of boards of a known size, as a stream.

use std::collections::VecDeque;
use std::io::Read;

use super::assemble::{Assembler, Board};
use super::notation::{InputFormat, Notation, Piece, is_garbled_board};
use super::phrase::{Break, Phrase, Phrases};
use super::{ReadError, survey};
use crate::limits;

/// Text that may come before the first board.
const PREAMBLE_BYTES: usize = 64 << 20;

/// The lines of a text that were passed over because they are no part of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skipped {
    /// How many.
    pub lines: u64,
    /// The first of them.
    pub first: u64,
    last: u64,
    bytes: usize,
}

impl Skipped {
    fn add(&mut self, phrase: &Phrase) {
        self.bytes += phrase.text.len();
        if phrase.line != self.last && phrase.text.bytes().any(|byte| byte.is_ascii_alphanumeric())
        {
            self.first = if self.lines == 0 {
                phrase.line
            } else {
                self.first.min(phrase.line)
            };
            (self.lines, self.last) = (self.lines + 1, phrase.line);
        }
    }
}

/// The boards in a text.
pub struct BoardReader<R> {
    n: usize,
    phrases: Phrases<R>,
    /// The phrases by which the notation was chosen, still to be read in it.
    sample: VecDeque<Phrase>,
    /// `None` for an empty list.
    notation: Option<Notation>,
    is_named: bool,
    assembler: Assembler,
    skipped: Skipped,
    /// Queens in some other notation since the last piece in this one.
    foreign_queens: usize,
}

impl<R: Read> BoardReader<R> {
    /// Reads the start of `input` to settle its notation, within `format` if that is given.
    pub fn new(input: R, n: usize, format: Option<InputFormat>) -> Result<Self, ReadError> {
        // Room for a whole board in one phrase: a vector, or a grid with generous spacing.
        let drawn = if limits::DRAWN_BOARD.admits(n) { n } else { 0 };
        let mut reader = BoardReader {
            n,
            phrases: Phrases::new(input, (1 << 20) + 20 * n + 4 * drawn * drawn),
            sample: VecDeque::new(),
            notation: None,
            is_named: format.is_some(),
            assembler: Assembler::new(n),
            skipped: Skipped::default(),
            foreign_queens: 0,
        };
        reader.take_sample()?;
        reader.notation = survey::choose(
            reader.sample.make_contiguous(),
            reader.skipped.bytes,
            n,
            format,
        )?;
        if reader.notation.is_none() {
            reader.confirm_empty()?;
        }
        Ok(reader)
    }

    /// The notation that the text is read in; `None` for an empty list.
    pub fn notation(&self) -> Option<Notation> {
        self.notation
    }

    /// What has been passed over so far.
    pub fn skipped(&self) -> Skipped {
        self.skipped
    }

    /// The next board.
    pub fn next_board(&mut self) -> Result<Option<Board>, ReadError> {
        while self.assembler.boards.is_empty() {
            let phrase = match self.sample.pop_front() {
                Some(phrase) => Some(phrase),
                None => self.phrases.next()?,
            };
            let Some(phrase) = phrase else {
                self.phrases.check_closed()?;
                self.assembler.finish();
                break;
            };
            self.read(&phrase)?;
        }
        Ok(self.assembler.boards.pop_front())
    }

    /// Gathers the first phrases that could be parts of boards: enough for several.
    fn take_sample(&mut self) -> Result<(), ReadError> {
        let mut room = (1 << 16) + 24 * self.n.min(100_000);
        let mut gap = Break::None;
        while room > 0
            && self.skipped.bytes < PREAMBLE_BYTES
            && let Some(phrase) = self.phrases.next()?
        {
            let is_read = || {
                !phrase.is_label
                    && Notation::all().any(|notation| notation.read(&phrase, self.n).is_some())
            };
            if phrase.text.is_empty() || is_garbled_board(&phrase, self.n) || is_read() {
                room = room.saturating_sub(phrase.text.len() + 1);
                self.sample.push_back(Phrase {
                    after: phrase.after.max(std::mem::take(&mut gap)),
                    ..phrase
                });
            } else {
                gap = gap.max(phrase.after).max(Break::Paragraph);
                self.skipped.add(&phrase);
            }
        }
        Ok(())
    }

    /// Without a board, the text must be blank, or `[]` under a title at most.
    fn confirm_empty(&mut self) -> Result<(), ReadError> {
        if let Some(garbled) = self
            .sample
            .iter()
            .find(|phrase| is_garbled_board(phrase, self.n))
        {
            return Err(self.garbled(garbled));
        }
        let is_empty_list =
            !self.sample.is_empty() && self.sample.iter().all(|phrase| phrase.text.is_empty());
        let is_blank = self.sample.is_empty()
            && self.skipped.bytes == 0
            && self.phrases.first_comment.is_none();
        if is_blank || is_empty_list && self.skipped.lines <= 2 {
            return Ok(());
        }
        let notation = if self.is_named {
            "the notation named by --input-format"
        } else {
            "a notation that `queensat check --help` lists"
        };
        Err(ReadError::Whole(format!(
            "there is no board of size {} in this text; write the boards in {notation}",
            self.n
        )))
    }

    fn read(&mut self, phrase: &Phrase) -> Result<(), ReadError> {
        let piece = match phrase.enclosed_by {
            Some(1) if phrase.text.is_empty() => Some(Piece::Decoration),
            // An empty list within a list is a board with no rows.
            _ if phrase.text.is_empty() => Some(Piece::Rows(Vec::new())),
            _ => self
                .notation
                .filter(|_| !phrase.is_label)
                .and_then(|notation| notation.read(phrase, self.n)),
        };
        match piece {
            Some(piece) => {
                self.foreign_queens = 0;
                self.assembler.add(phrase, piece);
            }
            None => {
                self.refuse_if_board(phrase)?;
                self.assembler.pass(phrase.after.max(Break::Paragraph));
                self.skipped.add(phrase);
            }
        }
        Ok(())
    }

    /// Lets a phrase be skipped only if it is not like a board, or the user chose another notation.
    fn refuse_if_board(&mut self, phrase: &Phrase) -> Result<(), ReadError> {
        let queens = |piece| match piece {
            Piece::Rows(rows) => rows
                .iter()
                .filter(|row| row.width == self.n && !row.queens.is_empty())
                .count(),
            Piece::Queens(queens) => queens.len(),
            Piece::Columns(columns) => usize::from(columns.len() == self.n) * self.n,
            Piece::Decoration => 0,
        };
        let foreign = Notation::all()
            .filter_map(|notation| Some(queens(notation.read(phrase, self.n)?)))
            .max();
        match foreign.filter(|&queens| queens > 0) {
            None if is_garbled_board(phrase, self.n) => return Err(self.garbled(phrase)),
            Some(queens) if !self.is_named && self.n > 1 => self.foreign_queens += queens,
            _ => {}
        }
        match self.notation {
            Some(notation) if self.foreign_queens >= self.n => Err(ReadError::at(
                phrase.line,
                format!(
                    "{} belongs to a board, but most of the file is {notation}; \
                     keep to one notation, or name the one to read with --input-format",
                    phrase.excerpt()
                ),
            )),
            _ => Ok(()),
        }
    }

    fn garbled(&self, phrase: &Phrase) -> ReadError {
        let notation = self
            .notation
            .map_or("any notation".into(), |notation| notation.to_string());
        let cause = format!(
            "{} looks like part of a board, but cannot be read as {notation}; fix the line or remove it",
            phrase.excerpt()
        );
        ReadError::at(phrase.line, cause)
    }
}
