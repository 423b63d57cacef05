//! Reading a list of boards of a known size, as a stream.

use std::collections::{BTreeSet, VecDeque};
use std::io::Read;
use std::mem::take;

use itertools::Itertools;

use super::assemble::Assembler;
use super::candidate::{Candidate, Queens, drawn};
use super::classify::{Class, classify, csv_header};
use super::detect::detect;
use super::habits::Habits;
use super::notation::{InputFormat, Kind, Notation};
use super::phrase::{Break, Phrase, Phrases};
use super::piece::Piece;
use super::resemblance::{could_be_half, could_begin_like, resembles_a_board};
use super::thresholds::{
    PREAMBLE_PHRASES, PROSE_BESIDE_EMPTY_BRACKETS, longest_phrase, sample_bytes,
};
use super::words::split_label;
use crate::text::{ReadError, excerpt};

/// Sizes that are kept to be named in a message.
const SIZES_KEPT: usize = 12;

/// The lines of a text that were taken as prose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prose {
    /// How many.
    pub lines: u64,
    /// The first of them.
    pub first: u64,
    last: u64,
}

/// What a text without boards says instead.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Said {
    Nothing,
    Something,
    EmptyBrackets,
    Unsatisfiable,
}

/// The beginning of the last board, which shows what one that is cut off would look like.
#[derive(Default)]
struct LastBoard {
    start: String,
    /// The lines of prose between the board before it and this one, and in all up to it.
    prose_before: u64,
    prose_so_far: u64,
}

/// The boards in a text.
pub struct BoardReader<R> {
    n: usize,
    phrases: Phrases<R>,
    /// The phrases from which the notation was detected, still to be read in it.
    sample: VecDeque<Phrase>,
    phrase: Phrase,
    /// `None` if the text has no board.
    notation: Option<Notation>,
    is_named: bool,
    assembler: Assembler,
    habits: Habits,
    /// Once there has been a board on one line, the number before it, if any.
    last_number: Option<Option<i32>>,
    has_header: bool,
    /// What has ended the reading. The boards before it come first.
    failure: Option<ReadError>,
    /// The same for the sample, whose phrases come first.
    sample_failure: Option<ReadError>,
    prose: Prose,
    said: Said,
    last_board: LastBoard,
    /// The last phrase, if it was taken as prose and could be the first half of a board.
    loose_end: Option<String>,
    /// Queens in other notations since the last piece in this one.
    foreign_queens: usize,
    sizes: BTreeSet<usize>,
    /// The first board, as long as none has had the right shape.
    only_misshapen: Option<Candidate>,
    boards: u64,
}

impl<R: Read> BoardReader<R> {
    /// Reads the start of `input` to settle its notation, within `format` if that is given.
    pub fn new(input: R, n: usize, format: Option<InputFormat>) -> Result<Self, ReadError> {
        let mut phrases = Phrases::new(input, longest_phrase(n));
        let mut sample = Vec::new();
        let sample_failure = take_sample(&mut phrases, &mut sample, n).err();
        let mut prose = Prose::default();
        let header = csv_header(&sample).inspect(|&header| prose.add(&sample.remove(header)));
        let notation = detect(&sample, n, format)?;
        let mut habits = Habits::default();
        for phrase in &sample {
            let piece = notation.and_then(|notation| notation.read(phrase, n));
            habits.learn(
                phrase,
                piece.is_some_and(|piece| piece.fitting_queens(n) > 0),
            );
        }
        Ok(BoardReader {
            n,
            phrases,
            notation,
            habits,
            last_number: None,
            has_header: header.is_some(),
            failure: None,
            sample_failure,
            sample: sample.into(),
            phrase: Phrase::default(),
            is_named: format.is_some(),
            assembler: Assembler::new(n),
            prose,
            said: Said::Nothing,
            last_board: LastBoard::default(),
            loose_end: None,
            foreign_queens: 0,
            sizes: BTreeSet::new(),
            only_misshapen: None,
            boards: 0,
        })
    }

    /// The notation that the text is read in; `None` for an empty list.
    pub fn notation(&self) -> Option<Notation> {
        self.notation
    }

    /// What has been taken as prose so far.
    pub fn prose(&self) -> Prose {
        self.prose
    }

    /// The sizes that the boards so far seem to have, or the first few of them.
    pub fn sizes(&self) -> &BTreeSet<usize> {
        &self.sizes
    }

    /// Whether some board so far has had the shape of this size, which bears the notation out.
    pub fn has_read_a_board(&self) -> bool {
        self.boards > 0 && self.only_misshapen.is_none()
    }

    /// The next board. `None` means that the whole text has been understood.
    pub fn next_board(&mut self) -> Result<Option<Candidate>, ReadError> {
        if self.failure.is_none()
            && let Err(error) = self.read_on()
        {
            self.assembler.end_full_board();
            self.failure = Some(error);
        }
        let board = self.assembler.boards.pop_front();
        match &board {
            Some(board) => self.note_shape(board),
            None => self
                .failure
                .take()
                .map_or_else(|| self.confirm_layout(), Err)?,
        }
        Ok(board)
    }

    /// Reads until there is a board, or no more text.
    fn read_on(&mut self) -> Result<(), ReadError> {
        let mut phrase = take(&mut self.phrase);
        while self.assembler.boards.is_empty() && self.assembler.doubt.is_none() {
            if let Some(sampled) = self.sample.pop_front() {
                phrase = sampled;
            } else if let Some(error) = self.sample_failure.take() {
                return Err(error);
            } else if !self.phrases.read(&mut phrase)? {
                self.assembler.end_board();
                break;
            }
            self.read(&phrase)?;
        }
        // A huge phrase is not kept while its board is checked.
        if phrase.text.len() < sample_bytes(0) {
            self.phrase = phrase;
        }
        self.assembler
            .doubt
            .map_or(Ok(()), |(line, what)| Err(self.unreadable(line, what)))
    }

    /// What `phrase` is, in the light of the whole file.
    fn class(&mut self, phrase: &Phrase) -> Class {
        let class = classify(phrase, self.notation, self.n);
        let fits = matches!(&class, Class::Board(piece) if piece.fitting_queens(self.n) > 0);
        self.habits.learn(phrase, fits);
        match class {
            Class::Board(Piece::Board(_)) if fits && !self.follows_numbering(None) => {
                Class::Doubtful
            }
            Class::Board(Piece::Numbered(number, _)) if !self.follows_numbering(Some(number)) => {
                Class::Doubtful
            }
            _ if fits => class,
            _ if self.habits.is_under_another_key(phrase) => Class::Prose,
            Class::EmptyList
                if phrase.is_listed
                    || self.notation.is_some()
                        && (phrase.is_alone || self.habits.stands_for_a_board(phrase)) =>
            {
                Class::Board(Piece::Board(drawn(std::iter::empty(), self.n)))
            }
            Class::Prose | Class::Unsatisfiable | Class::Foreign(_)
                if self.habits.stands_for_a_board(phrase)
                    && !(self.is_named && split_label(&phrase.text).1.trim().is_empty()) =>
            {
                Class::Doubtful
            }
            class => class,
        }
    }

    /// Every board has a number or none has. If nothing else sets them off, they must count up by one.
    fn follows_numbering(&mut self, number: Option<i32>) -> bool {
        let must_count = self.kind() == Some(Kind::NumberedVector) && !self.has_header;
        match (self.last_number.replace(number), number) {
            (Some(Some(last)), Some(number)) => !must_count || last.checked_add(1) == Some(number),
            (last, _) => last.is_none_or(|last| last == number),
        }
    }

    fn read(&mut self, phrase: &Phrase) -> Result<(), ReadError> {
        self.assembler.pass(phrase.after);
        let mut class = self.class(phrase);
        let is_skipped =
            phrase.key.is_none() && matches!(class, Class::Prose) && could_be_half(&phrase.text);
        // A line end or a bracket that has slipped into a board leaves two halves.
        if let Some(first_half) = self.loose_end.take().filter(|_| is_skipped)
            && resembles_a_board(
                &format!("{first_half} {}", phrase.text),
                self.kind(),
                self.n,
            )
        {
            class = Class::Doubtful;
        }
        self.loose_end = is_skipped.then(|| phrase.text.clone());
        if matches!(class, Class::Board(Piece::Stroke(..)))
            || !matches!(class, Class::Board(_) | Class::Doubtful)
        {
            self.refuse_if_cut_off(phrase)?;
        }
        match class {
            Class::Board(piece) => self.add(phrase, piece),
            Class::Doubtful => {
                return Err(self.unreadable(
                    phrase.line,
                    &format!("{} looks like part of a board, but", excerpt(&phrase.text)),
                ));
            }
            Class::Foreign(queens) => self.pass_foreign(phrase, queens)?,
            Class::EmptyList if phrase.is_alone || phrase.opener == Some(b'[') => {
                self.said = self.said.max(Said::EmptyBrackets)
            }
            Class::EmptyList => {}
            Class::Unsatisfiable => self.said = Said::Unsatisfiable,
            Class::Prose => self.pass_prose(phrase),
            // Rules run between the rows of a grid. Elsewhere they end a board, as in MiniZinc's output.
            Class::Rule if matches!(self.kind(), Some(Kind::Grid(_))) => {
                self.assembler.pass_rule(phrase)
            }
            Class::Rule => {
                self.said = self.said.max(Said::Something);
                self.assembler.pass(Break::List);
            }
        }
        Ok(())
    }

    fn kind(&self) -> Option<Kind> {
        self.notation.map(|notation| notation.kind)
    }

    fn add(&mut self, phrase: &Phrase, piece: Piece) {
        if self.assembler.is_between_boards()
            && !matches!(piece, Piece::Decoration | Piece::Stroke(..))
        {
            let last = &mut self.last_board;
            last.start.clear();
            last.start
                .push_str(&phrase.text[..phrase.text.len().min(sample_bytes(0))]);
            last.prose_before = self.prose.lines - last.prose_so_far;
            last.prose_so_far = self.prose.lines;
        }
        self.foreign_queens = 0;
        self.assembler.add(phrase, piece);
    }

    fn pass_prose(&mut self, phrase: &Phrase) {
        self.said = self.said.max(Said::Something);
        self.prose.add(phrase);
        if !phrase.is_comment {
            self.assembler.pass_prose(phrase);
        }
    }

    /// A stray pair of numbers is prose, and so is anything in a notation that the user has ruled out.
    fn pass_foreign(&mut self, phrase: &Phrase, queens: usize) -> Result<(), ReadError> {
        self.foreign_queens += queens;
        if !self.is_named
            && (self.foreign_queens >= self.n - 1 || phrase.is_listed)
            && let Some(notation) = self.notation
        {
            let cause = format!(
                "{} belongs to a board, but most of the file is {notation}; keep to one notation, or name the one to read with --input-format",
                excerpt(&phrase.text)
            );
            return Err(ReadError::at(phrase.line, cause));
        }
        self.pass_prose(phrase);
        Ok(())
    }

    fn refuse_if_cut_off(&self, phrase: &Phrase) -> Result<(), ReadError> {
        let last = &self.last_board;
        let is_due =
            phrase.is_unterminated && self.prose.lines - last.prose_so_far <= last.prose_before;
        if is_due
            && self
                .kind()
                .is_some_and(|kind| could_begin_like(&phrase.text, &last.start, kind, self.n))
        {
            let cause = format!(
                "the text ends with {}, which may be a board that is cut off; if it is not, end the line",
                excerpt(&phrase.text)
            );
            return Err(ReadError::at(phrase.line, cause));
        }
        Ok(())
    }

    fn note_shape(&mut self, board: &Candidate) {
        self.boards += 1;
        let size = match board.queens {
            // `[[]]` has no rows at all, which no other layout would explain.
            Queens::Misshapen { size, .. } if self.notation.is_some() => {
                if self.boards == 1 {
                    self.only_misshapen = Some(board.clone());
                }
                size
            }
            _ => {
                self.only_misshapen = None;
                Some(self.n)
            }
        };
        if self.sizes.len() < SIZES_KEPT {
            self.sizes.extend(size);
        }
    }

    /// At the end: the text must have had a board of this size, or else have said that there is none.
    fn confirm_layout(&self) -> Result<(), ReadError> {
        let n = self.n;
        if let Some(Candidate {
            line,
            queens: Queens::Misshapen { fault, .. },
        }) = self.only_misshapen.as_ref().filter(|_| !self.is_named)
        {
            let others = self.sizes.iter().filter(|&&size| size != n).join(", ");
            let sizes = if others.is_empty() {
                String::new()
            } else {
                format!(" (the sizes seem to be {others})")
            };
            let cause = format!(
                "no board has the shape {n}x{n}{sizes}; here, {fault}. Check the size, or name the notation with --input-format"
            );
            return Err(ReadError::at(*line, cause));
        }
        let is_empty_list = match self.said {
            Said::Nothing | Said::Unsatisfiable => true,
            Said::EmptyBrackets => self.prose.lines <= PROSE_BESIDE_EMPTY_BRACKETS,
            Said::Something => false,
        };
        if self.boards > 0 || is_empty_list {
            return Ok(());
        }
        let notation = if self.is_named {
            "the notation named by --input-format"
        } else {
            "a notation that `queensat check --help` lists"
        };
        Err(ReadError::Whole(format!(
            "there is no board of size {n} in this text; write the boards in {notation}"
        )))
    }

    fn unreadable(&self, line: u64, what: &str) -> ReadError {
        let notation = self
            .notation
            .map_or(format!("a board of size {}", self.n), |notation| {
                notation.to_string()
            });
        ReadError::at(
            line,
            format!(
                "{what} cannot be read as {notation}; fix the line, remove it, or use --input-format"
            ),
        )
    }
}

impl Prose {
    fn add(&mut self, phrase: &Phrase) {
        if phrase.line != self.last && phrase.text.bytes().any(|byte| byte.is_ascii_alphanumeric())
        {
            self.first = if self.lines == 0 {
                phrase.line
            } else {
                self.first.min(phrase.line)
            };
            self.lines += 1;
            self.last = phrase.line;
        }
    }
}

/// The first phrases: enough for several boards, with the prose among them.
fn take_sample(
    phrases: &mut Phrases<impl Read>,
    sample: &mut Vec<Phrase>,
    n: usize,
) -> Result<(), ReadError> {
    let mut phrase = Phrase::default();
    let mut bytes = 0;
    while bytes < sample_bytes(n) && sample.len() < PREAMBLE_PHRASES && phrases.read(&mut phrase)? {
        if phrase.text.len() > sample_bytes(0)
            || !matches!(classify(&phrase, None, n), Class::Prose | Class::Rule)
        {
            bytes += phrase.text.len() + 1;
        }
        sample.push(take(&mut phrase));
    }
    Ok(())
}
