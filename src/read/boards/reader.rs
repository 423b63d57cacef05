//! Reading a list of boards of a known size, as a stream.

use std::collections::{BTreeSet, VecDeque};
use std::io::Read;
use std::mem::take;

use itertools::Itertools;

use super::assemble::Assembler;
use super::classify::{Class, classify, csv_header};
use super::detect::detect;
use super::habits::Habits;
use super::last_board::LastBoard;
use super::lone_numbers::{LoneNumbers, cut_short, lone_number};
use super::one_square::OneSquare;
use super::resemblance::{could_be_half, resembles_a_board};
use super::totals::{Total, Totals};
use super::untouched::mark_untouched_boards;
use crate::Error;
use crate::error::{DetailedError, Hint};
use crate::read::dimacs::is_header;
use crate::read::notation::candidate::{Candidate, Queens, drawn};
use crate::read::notation::clingo;
use crate::read::notation::item::Item;
use crate::read::notation::{InputFormat, Kind, Notation};
use crate::read::syntax::lexer::{Break, Lexer, Segment};
use crate::read::syntax::words::{after_prompt, has_gaps, has_prose, trim};
use crate::read::thresholds::{
    PREAMBLE_SEGMENTS, PROSE_BESIDE_EMPTY_BRACKETS, longest_segment, sample_bytes,
};
use crate::text::excerpt;

/// Sizes that are kept to be named in a message.
const SIZES_KEPT: usize = 12;

/// Enough for a board that is cut short, and the headings and rules below it.
const FRAGMENTS_KEPT: usize = 8;

/// The lines of a text that were taken as prose: how many, the first and the last.
#[derive(Default)]
struct Prose {
    lines: u64,
    first: Option<u64>,
    last: u64,
}

/// What a text without boards says instead.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum WithoutBoards {
    Nothing,
    Something,
    EmptyBrackets,
    Unsatisfiable,
}

/// The boards in a text, as a stream: grids, nested lists, vectors, variables, pairs, chess squares or
/// FEN. Text between them is passed over only if it cannot be a damaged board.
///
/// ```
/// let mut reader = queensat::read::BoardReader::new("Solution 1: [1, 3, 0, 2]".as_bytes(), 4, None)?;
/// let board = reader.next_board()?.unwrap();
/// assert!(queensat::Problem::new(4)?.check(board.squares()).is_ok() && reader.next_board()?.is_none());
/// # Ok::<(), queensat::Error>(())
/// ```
pub struct BoardReader<R> {
    n: usize,
    lexer: Lexer<R>,
    /// The segments from which the notation was detected, still to be read in it.
    sample: VecDeque<Segment>,
    segment: Segment,
    /// `None` if the text has no board.
    notation: Option<Notation>,
    is_named: bool,
    assembler: Assembler,
    habits: Habits,
    /// Only at size 1, where boards need more to tell them from other text.
    one_square: Option<OneSquare>,
    lone_numbers: LoneNumbers,
    totals: Totals,
    /// Once there has been a board on one line, the number before it, if any.
    last_number: Option<Option<i32>>,
    has_header: bool,
    /// What has ended the reading. The boards before it come first.
    failure: Option<DetailedError>,
    /// The same for the sample, whose segments come first.
    sample_failure: Option<DetailedError>,
    prose: Prose,
    without_boards: WithoutBoards,
    last_board: LastBoard,
    /// The last marks and numbers above the first board, to be compared with that board when it comes.
    fragments: VecDeque<Segment>,
    /// The last segment, if it was taken as prose and could be the first half of a board.
    first_half: Option<String>,
    /// Queens in other notations since the last item in this one.
    foreign_queens: usize,
    sizes: BTreeSet<usize>,
    /// The first board, as long as none has had the right shape.
    only_misshapen: Option<Candidate>,
    boards: u64,
}

impl<R: Read> BoardReader<R> {
    /// Reads the start of `input` to settle its notation, within `format` if that is given.
    pub fn new(input: R, n: usize, format: Option<InputFormat>) -> Result<Self, Error> {
        Ok(Self::new_detailed(input, n, format)?)
    }

    /// Does the work of [`BoardReader::new`], and keeps the details of an error.
    pub(crate) fn new_detailed(
        input: R,
        n: usize,
        format: Option<InputFormat>,
    ) -> Result<Self, DetailedError> {
        let mut lexer = Lexer::new(input, longest_segment(n));
        let mut sample = Vec::new();
        let is_whole_text = take_sample(&mut lexer, &mut sample, n);

        let mut without_boards = WithoutBoards::Nothing;
        let mut one_square = None;
        if matches!(is_whole_text, Ok(true)) && mark_untouched_boards(&mut sample, n)? {
            without_boards = WithoutBoards::Unsatisfiable;
        } else if n == 1 && !clingo::has_signature(&sample) {
            let marker = one_square.insert(OneSquare::new(&sample, format)?);
            for segment in &mut sample {
                marker.mark(segment);
            }
        }

        let mut prose = Prose::default();
        let header = csv_header(&sample).inspect(|&header| prose.add(&sample.remove(header)));
        let notation = detect(&sample, n, format)?;
        let mut habits = Habits::default();
        for segment in &sample {
            let item = notation.and_then(|notation| notation.read(segment, n));
            habits.learn(segment, item.is_some_and(|item| item.fitting_queens(n) > 0));
        }
        Ok(BoardReader {
            n,
            lexer,
            notation,
            habits,
            one_square,
            lone_numbers: LoneNumbers::default(),
            totals: Totals::new(n),
            last_number: None,
            has_header: header.is_some(),
            failure: None,
            sample_failure: is_whole_text.err(),
            sample: sample.into(),
            segment: Segment::default(),
            is_named: format.is_some(),
            assembler: Assembler::new(n),
            prose,
            without_boards,
            last_board: LastBoard::default(),
            fragments: VecDeque::new(),
            first_half: None,
            foreign_queens: 0,
            sizes: BTreeSet::new(),
            only_misshapen: None,
            boards: 0,
        })
    }

    /// The notation that the text is read in; `None` for an empty list.
    pub(crate) fn notation(&self) -> Option<Notation> {
        self.notation
    }

    /// How many lines have been taken as prose, and the first.
    pub(crate) fn prose(&self) -> (u64, Option<u64>) {
        (self.prose.lines, self.prose.first)
    }

    /// The totals that the text prints. They are known once it has been read to its end.
    pub(crate) fn totals(&mut self) -> Vec<Total> {
        self.totals.finish()
    }

    /// The sizes that the boards so far seem to have, or the first few of them.
    pub(crate) fn sizes(&self) -> impl Iterator<Item = usize> {
        self.sizes.iter().copied()
    }

    /// Whether some board so far has had the shape of this size, which bears the notation out.
    pub(crate) fn has_read_a_board(&self) -> bool {
        self.boards > 0 && self.only_misshapen.is_none()
    }

    /// The next board. `None` means that the whole text has been understood.
    pub fn next_board(&mut self) -> Result<Option<Candidate>, Error> {
        Ok(self.next_board_detailed()?)
    }

    /// Does the work of [`BoardReader::next_board`], and keeps the details of an error.
    pub(crate) fn next_board_detailed(&mut self) -> Result<Option<Candidate>, DetailedError> {
        if self.failure.is_none()
            && let Err(error) = self.read_on()
        {
            self.assembler.end_full_board();
            self.failure = Some(error);
        }
        let board = self.assembler.boards.pop_front();
        match &board {
            Some(board) => self.note_shape(board),
            None => {
                if let Some(error) = self.failure.take() {
                    return Err(error);
                }
                self.confirm_layout()?;
                self.lone_numbers.finish(self.boards)?;
            }
        }
        Ok(board)
    }

    /// Reads until there is a board, or no more text.
    fn read_on(&mut self) -> Result<(), DetailedError> {
        let mut segment = take(&mut self.segment);
        while self.assembler.boards.is_empty() && self.assembler.doubt.is_none() {
            if let Some(sampled) = self.sample.pop_front() {
                segment = sampled;
            } else if let Some(error) = self.sample_failure.take() {
                return Err(error);
            } else if !self.lexer.read(&mut segment)? {
                self.assembler.end_board();
                break;
            } else if let Some(one_square) = &mut self.one_square {
                one_square.mark(&mut segment);
            }
            self.read(&segment)?;
        }
        // A huge segment is not kept while its board is checked.
        if segment.text.len() < sample_bytes(0) {
            self.segment = segment;
        }
        self.assembler
            .doubt
            .map_or(Ok(()), |(line, what)| Err(self.unreadable(line, what)))
    }

    /// What `segment` is, in the light of the whole file.
    fn class(&mut self, segment: &Segment) -> Class {
        let class = classify(segment, self.notation, self.n);
        let fits = matches!(&class, Class::Board(item) if item.fitting_queens(self.n) > 0);
        self.habits.learn(segment, fits);
        match class {
            Class::Board(Item::Board(_)) if fits && !self.follows_numbering(None) => {
                Class::Doubtful
            }
            Class::Board(Item::Numbered(number, _)) if !self.follows_numbering(Some(number)) => {
                Class::Doubtful
            }
            _ if fits || segment.is_text => class,
            _ if self.habits.is_under_another_key(segment) => Class::Prose,
            Class::EmptyList
                if segment.is_listed
                    || self.notation.is_some()
                        && (segment.is_alone || self.habits.stands_for_a_board(segment)) =>
            {
                Class::Board(Item::Board(drawn(std::iter::empty(), self.n)))
            }
            Class::Prose | Class::Unsatisfiable | Class::Foreign(_)
                if self.habits.stands_for_a_board(segment)
                    && !(self.is_named && segment.labelled().1.trim().is_empty()) =>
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

    fn read(&mut self, segment: &Segment) -> Result<(), DetailedError> {
        self.assembler.pass(segment.after);
        let mut class = self.class(segment);
        let is_understood = matches!(
            class,
            Class::Board(_) | Class::EmptyList | Class::Unsatisfiable
        );
        if !is_understood {
            let is_heading_or_total = self.follow_numbers(segment, &class)?;
            if is_heading_or_total {
                class = Class::Prose;
            }
        }

        let is_skipped = segment.key.is_none()
            && matches!(class, Class::Prose)
            && !segment.is_text
            && could_be_half(&segment.text);
        // A line end or a bracket that has strayed into a board leaves two halves.
        if let Some(first_half) = self.first_half.take().filter(|_| is_skipped)
            && resembles_a_board(
                &format!("{first_half} {}", segment.text),
                self.kind(),
                self.n,
            )
        {
            class = Class::Doubtful;
        }
        self.first_half = is_skipped.then(|| segment.text.clone());
        if matches!(class, Class::Board(Item::RuleOrRow(..)))
            || !matches!(class, Class::Board(_) | Class::Doubtful)
        {
            self.refuse_if_cut_off(segment)?;
        }

        match class {
            Class::Board(item) => self.add(segment, item)?,
            Class::Doubtful => {
                return Err(self.unreadable(
                    segment.line,
                    &format!("{} looks like part of a board, but", excerpt(&segment.text)),
                ));
            }
            Class::Foreign(queens) => self.pass_foreign(segment, queens)?,
            Class::EmptyList if segment.is_alone || segment.opener == Some(b'[') => {
                self.without_boards = self.without_boards.max(WithoutBoards::EmptyBrackets)
            }
            Class::EmptyList => {}
            Class::Unsatisfiable => {
                self.without_boards = WithoutBoards::Unsatisfiable;
                self.totals.note_text(segment);
            }
            Class::Prose if is_header(&segment.text) => {
                return Err(DetailedError::at_with_hint(
                    segment.line,
                    "this is a formula, and no list of boards:",
                    Hint::CheckAsFormula,
                ));
            }
            Class::Prose => self.pass_prose(segment),
            // Rules run between the rows of a grid. Elsewhere they end a board, as in MiniZinc's output.
            Class::Rule if matches!(self.kind(), Some(Kind::Grid(_))) => {
                self.assembler.pass_rule(segment)
            }
            Class::Rule => {
                self.without_boards = self.without_boards.max(WithoutBoards::Something);
                self.assembler.pass(Break::List);
            }
        }
        Ok(())
    }

    fn kind(&self) -> Option<Kind> {
        self.notation.map(|notation| notation.kind)
    }

    fn add(&mut self, segment: &Segment, item: Item) -> Result<(), DetailedError> {
        if !matches!(item, Item::Decoration | Item::RuleOrRow(..)) {
            if self.assembler.is_between_boards() {
                self.last_board.replace(segment, self.prose.lines);
            }
            self.lone_numbers.note_board(segment.line);
            self.totals.note_board();
            while let Some(fragment) = self.fragments.pop_front() {
                self.check_fragment(&fragment)?;
            }
        }
        self.foreign_queens = 0;
        self.assembler.add(segment, item);
        Ok(())
    }

    fn pass_prose(&mut self, segment: &Segment) {
        self.without_boards = self.without_boards.max(WithoutBoards::Something);
        self.prose.add(segment);
        if !segment.is_comment {
            self.assembler.pass_prose(segment);
            self.totals.note_text(segment);
        }
    }

    /// A stray pair of numbers is prose, and so is anything in a notation that the user has ruled out.
    fn pass_foreign(&mut self, segment: &Segment, queens: usize) -> Result<(), DetailedError> {
        self.foreign_queens += queens;
        if !self.is_named
            && (self.foreign_queens >= self.n - 1 || segment.is_listed)
            && let Some(notation) = self.notation
        {
            let cause = format!(
                "{} belongs to a board, but most of the file is {notation}; keep to one notation, or",
                excerpt(&segment.text)
            );
            return Err(DetailedError::at_with_hint(
                segment.line,
                cause,
                Hint::NameInputFormat,
            ));
        }
        self.pass_prose(segment);
        Ok(())
    }

    /// Follows the numbers and headings between the boards, and refuses what may be a board that is
    /// cut short. Returns whether `segment` is a number that heads a board or counts the boards.
    fn follow_numbers(&mut self, segment: &Segment, class: &Class) -> Result<bool, DetailedError> {
        let Some(notation) = self.notation else {
            return Ok(false);
        };
        if segment.is_text {
            return Ok(false);
        }
        let boards = self.boards + self.assembler.boards_in_hand() as u64;
        if boards == 0 {
            return Ok(self.follow_numbers_above_boards(segment, class));
        }

        let is_due =
            self.last_board.is_right_above(self.prose.lines) || self.lone_numbers.follows_heading();
        // Within a board, a missing row makes that board invalid anyway.
        let may_be_cut = is_due
            && self.assembler.is_between_boards()
            && self.last_board.could_be_cut_to(segment, notation, self.n);
        let is_doubtful = matches!(class, Class::Doubtful);

        match lone_number(segment) {
            Some(number) => {
                if self
                    .lone_numbers
                    .note_number(number, segment, boards, may_be_cut || is_doubtful)
                {
                    return Ok(true);
                }
            }
            None => self.lone_numbers.note_text(segment, boards),
        }
        if may_be_cut && !is_doubtful {
            self.refuse_if_cut_off(segment)?;
            return Err(cut_short(segment));
        }
        Ok(false)
    }

    /// Takes text above the first board. Returns whether it is a number that may head that board.
    fn follow_numbers_above_boards(&mut self, segment: &Segment, class: &Class) -> bool {
        let may_be_heading = self.lone_numbers.note_text_above(segment);
        let is_lone_heading = may_be_heading && lone_number(segment).is_some();

        // `queens: [1]` has the label of the boards, so only a second heading shows that it is one.
        if is_lone_heading && matches!(class, Class::Doubtful) && !segment.is_alone {
            self.lone_numbers.await_next(segment);
        }

        if let Some(text) = self.possible_fragment(segment) {
            if self.fragments.len() == FRAGMENTS_KEPT {
                self.fragments.pop_front();
            }
            let mut fragment = segment.clone();
            fragment.text = text.to_owned();
            self.fragments.push_back(fragment);
        }
        is_lone_heading
    }

    /// The text of a `segment` above the first board, if it may be what is left of another board.
    fn possible_fragment<'a>(&self, segment: &'a Segment) -> Option<&'a str> {
        if let Some(number) = lone_number(segment) {
            let repeats_the_size = number == self.n as u64;
            if repeats_the_size {
                return None;
            }
            return Some(&segment.text);
        }

        let text = trim(&segment.text);
        if has_prose(text) {
            // The first row of a grid may share its line with a prompt: `Enter n: . Q`.
            let cells = after_prompt(text);
            let is_grid = matches!(self.kind(), Some(Kind::Grid(_)));
            if is_grid && has_gaps(cells) && !has_prose(cells) {
                return Some(cells);
            }
            return None;
        }

        let is_rule_under_title = text.starts_with("--");
        let ends_a_sentence = text.len() == 1 && segment.line == self.prose.last;
        if text.is_empty() || is_rule_under_title || ends_a_sentence {
            return None;
        }
        Some(&segment.text)
    }

    /// Now that the first board has come, compares a `fragment` above it with that board.
    fn check_fragment(&mut self, fragment: &Segment) -> Result<(), DetailedError> {
        let Some(notation) = self.notation else {
            return Ok(());
        };
        if !self.last_board.could_be_cut_to(fragment, notation, self.n) {
            return Ok(());
        }

        match lone_number(fragment) {
            Some(number) => self
                .lone_numbers
                .doubt_number_above(number, fragment, self.n),
            None => return Err(cut_short(fragment)),
        }
        Ok(())
    }

    fn refuse_if_cut_off(&self, segment: &Segment) -> Result<(), DetailedError> {
        if segment.is_unterminated
            && self.last_board.is_next_due(self.prose.lines)
            && let Some(kind) = self.kind()
            && self
                .last_board
                .could_begin_with(&segment.text, kind, self.n)
        {
            let cause = format!(
                "the text ends with {}, which may be a board that is cut off; if it is not, end the line",
                excerpt(&segment.text)
            );
            return Err(DetailedError::at(segment.line, cause));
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
    fn confirm_layout(&self) -> Result<(), DetailedError> {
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
            let cause =
                format!("no board has the shape {n}x{n}{sizes}; here, {fault}. Check the size, or");
            return Err(DetailedError::at_with_hint(
                *line,
                cause,
                Hint::NameInputFormat,
            ));
        }
        let is_empty_list = match self.without_boards {
            WithoutBoards::Nothing | WithoutBoards::Unsatisfiable => true,
            WithoutBoards::EmptyBrackets => self.prose.lines <= PROSE_BESIDE_EMPTY_BRACKETS,
            WithoutBoards::Something => false,
        };
        if self.boards > 0 || is_empty_list {
            return Ok(());
        }
        let cause = format!("there is no board of size {n} in this text;");
        if self.is_named {
            return Err(DetailedError::unreadable_with_hint(
                cause,
                Hint::KeepToInputFormat,
            ));
        }
        Err(DetailedError::unreadable(format!(
            "{cause} write the boards in a common notation, such as 2 4 1 3"
        )))
    }

    fn unreadable(&self, line: u64, what: &str) -> DetailedError {
        let notation = self
            .notation
            .map_or(format!("a board of size {}", self.n), |notation| {
                notation.to_string()
            });
        let cause = format!("{what} cannot be read as {notation}; fix the line, remove it, or");
        DetailedError::at_with_hint(line, cause, Hint::NameInputFormat)
    }
}

impl Prose {
    fn add(&mut self, segment: &Segment) {
        if segment.line != self.last
            && segment
                .text
                .bytes()
                .any(|byte| byte.is_ascii_alphanumeric())
        {
            self.first = self.first.into_iter().chain([segment.line]).min();
            self.lines += 1;
            self.last = segment.line;
        }
    }
}

/// Takes the first segments: enough for several boards, with the prose among them. Returns whether
/// they are the whole text.
fn take_sample(
    lexer: &mut Lexer<impl Read>,
    sample: &mut Vec<Segment>,
    n: usize,
) -> Result<bool, DetailedError> {
    let mut segment = Segment::default();
    let mut bytes = 0;
    while bytes < sample_bytes(n) && sample.len() < PREAMBLE_SEGMENTS {
        if !lexer.read(&mut segment)? {
            return Ok(true);
        }
        if segment.text.len() > sample_bytes(0)
            || !matches!(classify(&segment, None, n), Class::Prose | Class::Rule)
        {
            bytes += segment.text.len() + 1;
        }
        sample.push(take(&mut segment));
    }
    Ok(false)
}
