//! The third part of the reader, which joins rows, or single queens, into boards.
//!
//! A board has n parts. But the assembler does not simply cut after every n parts, because then a grid
//! with one row too many would pass. It collects parts until the text shows that the board ends: by an
//! empty line, a bracket, a heading, or a line of other text. Parts are never joined across such an
//! end. Only when 2n parts have come with no end among them are the first n taken as a board.
//!
//! The parts that are being collected are the *current board*. When it ends, it becomes a
//! [`Draft`], which gives either a board or a [`Doubt`].

use std::collections::VecDeque;
use std::iter::once;
use std::mem::{replace, take};

use super::doubt::{Doubt, Reason};
use super::draft::{Content, Draft, Part};
use crate::read::notation::candidate::{Candidate, Queens, Row};
use crate::read::notation::grid::{BLANK, marks_of};
use crate::read::notation::item::Item;
use crate::read::notation::margin::{Margins, first_unconfirmed};
use crate::read::syntax::lexer::{Break, Segment};
use crate::read::syntax::words::announces_a_board;

/// Room for at most this many parts is reserved before a board has shown that it needs more.
const RESERVED_PARTS: usize = 64;

/// Fewer rules than this, one below the other, are never taken for a board without queens.
const FEWEST_RULES_OF_A_BOARD: usize = 3;

/// Takes the items of a list and the text between them, and gives boards.
pub struct Assembler {
    n: usize,

    /// The parts of the current board.
    parts: Vec<Part>,
    /// What stood to the left and to the right of the rows of the current board. A row that was first
    /// taken for a possible rule, such as `----`, has no entry.
    margins: Vec<Margins>,
    /// The number of the current board's start line, such as clingo's `Answer: 1`, if it has one. The
    /// board then lasts until the next start line, and it is a board whatever it holds.
    start_line: Option<u64>,
    /// Whether the current board is in brackets of its own.
    is_bracketed: bool,
    /// The number of rules between the rows of the current board that are as wide as a row.
    inner_rules: usize,

    /// The number of lines with parts since the last empty line.
    paragraph_lines: usize,
    /// The first line of other text since the last part.
    other_text_line: Option<u64>,
    /// The mark of the empty squares in the latest row that had one.
    empty_mark: Option<u8>,
    /// The lines such as `----` since the last part or empty line, which were taken for rules. They are
    /// kept as rows, because they may turn out to be a board without queens.
    rules: Vec<Part>,
    /// The mark that the latest of the `rules` is drawn with.
    rule_mark: Option<u8>,

    /// The boards that have ended, and have not been taken yet.
    finished: VecDeque<Candidate>,
    /// The first doubt about the text.
    doubt: Option<Doubt>,
    has_seen_board: bool,
}

impl Assembler {
    pub fn new(n: usize) -> Self {
        Assembler {
            n,
            parts: Vec::new(),
            margins: Vec::new(),
            start_line: None,
            is_bracketed: false,
            inner_rules: 0,
            paragraph_lines: 0,
            other_text_line: None,
            empty_mark: None,
            rules: Vec::new(),
            rule_mark: None,
            finished: VecDeque::new(),
            doubt: None,
            has_seen_board: false,
        }
    }

    /// Removes and returns the oldest board that has ended.
    #[inline]
    pub fn take_board(&mut self) -> Option<Candidate> {
        self.finished.pop_front()
    }

    /// The first line that could not be made part of a board, if there has been one.
    pub fn doubt(&self) -> Option<Doubt> {
        self.doubt
    }

    /// Whether there is neither a board to take nor a doubt to report.
    pub fn needs_more_text(&self) -> bool {
        self.finished.is_empty() && self.doubt.is_none()
    }

    /// Whether anything so far was clearly meant as a board, even if there is a doubt about it.
    pub fn has_seen_board(&self) -> bool {
        self.has_seen_board
    }

    /// Whether the next part would be the first of a board.
    pub fn is_between_boards(&self) -> bool {
        let parts = self.parts.len();
        if parts == 0 {
            return true;
        }
        // The comparison saves a division for most rows of a long list.
        parts >= self.n && parts.is_multiple_of(self.n)
    }

    /// The number of boards that have begun, and have not been taken yet.
    pub fn pending_boards(&self) -> usize {
        self.finished.len() + self.parts.len().div_ceil(self.n)
    }

    /// Takes `item`, which is what a notation has made of `segment`.
    pub fn add(&mut self, segment: &Segment, item: Item) {
        match item {
            Item::Decoration => {}
            Item::Start => {
                self.end_board();
                self.start_line = Some(segment.line);
            }
            Item::Board(queens) | Item::Numbered(_, queens) => {
                self.add_complete_board(segment.line, queens);
            }
            Item::Boards(boards) => {
                for queens in boards {
                    self.add_complete_board(segment.line, queens);
                }
            }
            Item::Row {
                row,
                margins,
                empty_mark,
            } => self.add_row(segment, row, margins, empty_mark),
            Item::RuleOrRow { row, mark } => self.add_rule_or_row(segment, row, mark),
            Item::Squares(squares) => {
                self.add_parts(segment, squares.into_iter().map(Content::Queen));
            }
            Item::Assignments(pairs) => {
                self.add_parts(segment, pairs.into_iter().map(Content::Assignment));
            }
        }
    }

    /// Takes the break before a segment. An empty line or the end of a list may end the current board.
    #[inline]
    pub fn pass_break(&mut self, break_before: Break) {
        if break_before < Break::EmptyLine {
            return;
        }
        self.rules.clear();

        // Some texts have an empty line after every line. There, an empty line does not end a board
        // that still lacks parts.
        let paragraph_lines = take(&mut self.paragraph_lines);
        let is_double_spaced = paragraph_lines <= 1 && self.parts.len() < self.n;
        if break_before == Break::List || !is_double_spaced {
            self.end_board_unless_it_has_start_line();
        }
    }

    /// Takes a drawn line in a list of grids, which has the effect of an empty line.
    pub fn pass_rule(&mut self, segment: &Segment) {
        if self.may_be_row_without_queen(&segment.text) {
            self.note_rule_or_row(segment.line);
        }
        self.pass_break(Break::EmptyLine);
    }

    /// Takes other text. It ends the current board if it is a heading, or if it has a line to itself.
    pub fn pass_other_text(&mut self, segment: &Segment) {
        // Whether it has the line to itself is only known when the next part comes.
        self.other_text_line.get_or_insert(segment.line);
        self.end_board_before_heading(segment);
    }

    /// Ends the current board, if there is one.
    pub fn end_board(&mut self) {
        let Some(draft) = self.take_draft() else {
            return;
        };
        if draft.is_meant_as_board(self.n) {
            self.has_seen_board = true;
        }

        match draft.to_board(self.n) {
            Ok(board) => self.finished.push_back(board),
            Err(doubt) => self.note_doubt(doubt),
        }
    }

    /// Ends the current board if it has exactly n parts. This is for a text that cannot be read further.
    pub fn end_board_if_complete(&mut self) {
        if self.parts.len() == self.n {
            self.end_board();
        }
    }

    /// Ends the current board, unless it has a start line and so lasts until the next start line.
    fn end_board_unless_it_has_start_line(&mut self) {
        if self.start_line.is_none() {
            self.end_board();
        }
    }

    /// Ends the current board if `segment` has a label such as `Solution 2:`.
    fn end_board_before_heading(&mut self, segment: &Segment) {
        if self.start_line.is_some() || self.parts.is_empty() {
            return;
        }
        let label = segment.label();
        if !label.is_empty() && announces_a_board(label) {
            self.end_board();
        }
    }

    /// Removes all that is known about the current board. Returns `None` if no board has begun.
    #[inline]
    fn take_draft(&mut self) -> Option<Draft> {
        let start_line = self.start_line.take();
        let line = match start_line {
            Some(line) => line,
            None => self.parts.first()?.line,
        };

        let next_parts = Vec::with_capacity(self.n.min(RESERVED_PARTS));
        let parts = replace(&mut self.parts, next_parts);
        let is_bracketed = take(&mut self.is_bracketed);

        // If 2n rows are being split into two boards, the margins of the second board must stay.
        let own_margins = parts.len().min(self.margins.len());
        let uneven_row = first_unconfirmed(self.margins[..own_margins].iter().copied());
        self.margins.drain(..own_margins);

        Some(Draft {
            line,
            parts,
            is_delimited: is_bracketed || start_line.is_some(),
            uneven_row,
            inner_rules: take(&mut self.inner_rules),
        })
    }

    /// Takes a board that was written in one segment, such as a vector.
    #[inline]
    fn add_complete_board(&mut self, line: u64, queens: Queens) {
        self.end_board();
        self.has_seen_board = true;
        self.finished.push_back(Candidate { line, queens });
    }

    /// Takes a row of a grid, whose empty squares are drawn with `empty_mark`.
    fn add_row(&mut self, segment: &Segment, row: Row, margins: Margins, empty_mark: Option<u8>) {
        self.empty_mark = empty_mark.or(self.empty_mark);

        // Right above `-Q--`, the rule `----` may be the first row of the board.
        if let Some(rule) = self.rules.last()
            && self.rule_mark == empty_mark
        {
            self.note_rule_or_row(rule.line);
        }

        self.add_parts(segment, once(Content::Row(row)));
        self.margins.push(margins);
    }

    /// Takes a line that repeats `mark` n times, such as `----`: a rule, or a `row` without a queen.
    fn add_rule_or_row(&mut self, segment: &Segment, row: Row, mark: u8) {
        let is_mark_of_empty_squares = self.empty_mark == Some(mark);
        let is_within_board = !self.is_between_boards();

        if is_mark_of_empty_squares {
            if is_within_board {
                self.add_parts(segment, once(Content::Row(row)));
                return;
            }
            // Right below a complete board, it may be one row too many.
            if !self.parts.is_empty() {
                self.note_rule_or_row(segment.line);
            }
        } else if is_within_board && mark != BLANK {
            self.inner_rules += 1;
        } else if !is_within_board && mark == BLANK {
            // A spreadsheet saves an empty line as a row of empty fields: `,,,`.
            self.pass_break(Break::EmptyLine);
        }

        self.keep_rule(segment.line, row, mark);
    }

    /// Remembers a line that was taken for a rule. After n such lines, they are a board without queens.
    fn keep_rule(&mut self, line: u64, row: Row, mark: u8) {
        self.rule_mark = Some(mark);
        self.rules.push(Part {
            line,
            content: Content::Row(row),
        });

        if self.rules.len() == self.n.max(FEWEST_RULES_OF_A_BOARD) {
            self.end_board();
            self.parts = take(&mut self.rules);
            self.end_board();
        }
    }

    /// Whether the drawn line `text` may be a row of the current board that has no queen.
    ///
    /// It must have only the mark of the empty squares. It may have one mark too many or too few, so
    /// `...` below `.Q..` may be `...Q` with a typo.
    fn may_be_row_without_queen(&self, text: &str) -> bool {
        let is_ellipsis = text.trim() == "..." && self.is_between_boards();
        if self.parts.is_empty() || is_ellipsis {
            return false;
        }

        let has_only_empty_squares = marks_of(text).all(|mark| Some(mark) == self.empty_mark);
        has_only_empty_squares && marks_of(text).count().abs_diff(self.n) <= 1
    }

    /// Takes the rows, queens or variables that `segment` holds.
    fn add_parts(&mut self, segment: &Segment, contents: impl ExactSizeIterator<Item = Content>) {
        let line = segment.line;
        let is_on_new_line = line != self.last_line();
        // Several parts in one pair of brackets, such as `{0: 1, 1: 3}`, are a board by themselves.
        let is_own_board = contents.len() > 1 && segment.is_enclosed();

        let follows_line_of_text = self.has_line_of_text_before(line);
        let follows_board_on_one_line = is_on_new_line && self.is_complete_on_last_line();
        if follows_line_of_text || is_own_board || follows_board_on_one_line {
            self.end_board_unless_it_has_start_line();
        }
        self.end_board_before_heading(segment);

        self.other_text_line = None;
        self.rules.clear();
        if is_on_new_line {
            self.paragraph_lines += 1;
        }

        for content in contents {
            self.parts.push(Part { line, content });
            self.is_bracketed |= segment.is_listed || is_own_board;

            // Only now is it clear that the first n parts were a board, and not the start of a
            // longer one.
            if self.parts.len() == 2 * self.n && self.start_line.is_none() && !is_own_board {
                self.end_first_of_two_boards();
            }
        }

        if is_own_board {
            self.end_board();
        }
    }

    /// Makes a board of the first n parts. The other parts become the current board.
    fn end_first_of_two_boards(&mut self) {
        let second_board = self.parts.split_off(self.n);
        self.end_board();
        self.parts = second_board;
    }

    /// The line of the last part of the current board, or 0 if there is no part.
    fn last_line(&self) -> u64 {
        self.parts.last().map_or(0, |part| part.line)
    }

    /// Whether the other text since the last part began on a line between that part and `line`.
    fn has_line_of_text_before(&self, line: u64) -> bool {
        self.other_text_line
            .is_some_and(|text_line| self.last_line() < text_line && text_line < line)
    }

    /// Whether the current board has enough parts, and its last two parts share a line.
    ///
    /// After `(1,2) (2,4) (3,1) (4,3)`, the next line begins a new board. If each part has its own line,
    /// the next line may be one part too many instead. At size 1, a single part is enough.
    fn is_complete_on_last_line(&self) -> bool {
        if self.parts.len() < self.n {
            return false;
        }
        match self.parts.as_slice() {
            [.., second_last, last] => second_last.line == last.line,
            _ => true,
        }
    }

    /// Records the doubt whether `line` is a rule or a row without a queen.
    fn note_rule_or_row(&mut self, line: u64) {
        self.note_doubt(Doubt {
            line,
            reason: Reason::RuleOrRow,
        });
    }

    /// Records `doubt`, unless there is an earlier one.
    fn note_doubt(&mut self, doubt: Doubt) {
        self.doubt.get_or_insert(doubt);
    }
}
