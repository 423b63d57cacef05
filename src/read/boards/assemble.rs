//! Putting rows, or single queens, together into boards.
//!
//! A board is n parts. Where the text says that a board ends, parts are never joined across that.

use std::collections::VecDeque;
use std::mem::take;

use crate::board::Fault;
use crate::read::notation::candidate::{Candidate, Queens, Row, drawn, is_on_board};
use crate::read::notation::grid::BLANK;
use crate::read::notation::item::Item;
use crate::read::notation::margin::{Margins, first_unfounded};
use crate::read::syntax::lexer::{Break, Segment};
use crate::read::syntax::words::{announces_a_board, is_separator};
use crate::read::thresholds::is_most_of_a_board;

const RULE_OR_ROW: &str = "this line may be a rule or a row without a queen, so it";

#[derive(Clone, Copy)]
enum Part {
    Row(Row),
    Queen([i32; 2]),
    Assignment([i32; 2]),
}

/// Takes items, and gives boards.
pub struct Assembler {
    n: usize,
    /// The parts of the board in hand, each with its line.
    parts: Vec<(u64, Part)>,
    /// The line where the text has marked the start of that board, which is then one whatever it holds.
    marked_start: Option<u64>,
    /// Whether the board in hand is in brackets of its own.
    is_bracketed: bool,
    /// The lines with parts since the last empty line.
    paragraph_lines: usize,
    /// The first line of prose since the last part.
    prose_line: Option<u64>,
    empty_mark: Option<u8>,
    /// Rules in a row that were taken for rules.
    rules: Vec<(u64, Part)>,
    rule_mark: Option<u8>,
    /// Rules as wide as a row between the rows of the board in hand.
    inner_rules: usize,
    /// What stood beside each row of the board in hand.
    margins: Vec<Margins>,
    pub boards: VecDeque<Candidate>,
    /// The first line that cannot be made part of a board, and why.
    pub doubt: Option<(u64, &'static str)>,
    /// Whether there has been a board, doubtful or not.
    pub has_had_board: bool,
}

impl Assembler {
    pub fn new(n: usize) -> Self {
        Assembler {
            n,
            parts: Vec::new(),
            marked_start: None,
            is_bracketed: false,
            paragraph_lines: 0,
            prose_line: None,
            empty_mark: None,
            rules: Vec::new(),
            rule_mark: None,
            boards: VecDeque::new(),
            inner_rules: 0,
            margins: Vec::new(),
            doubt: None,
            has_had_board: false,
        }
    }

    /// Whether the next part begins a board.
    pub fn is_between_boards(&self) -> bool {
        let parts = self.parts.len();
        parts == 0 || parts >= self.n && parts.is_multiple_of(self.n)
    }

    /// The number of boards that have begun, and have not been taken yet.
    pub fn boards_in_hand(&self) -> usize {
        self.boards.len() + self.parts.len().div_ceil(self.n)
    }

    /// Takes a segment that is `item`.
    pub fn add(&mut self, segment: &Segment, item: Item) {
        match item {
            Item::Decoration => {}
            Item::Start => {
                self.end_board();
                self.marked_start = Some(segment.line);
            }
            Item::Board(queens) | Item::Numbered(_, queens) => {
                self.end_board();
                self.has_had_board = true;
                self.boards.push_back(Candidate {
                    line: segment.line,
                    queens,
                });
            }
            Item::Boards(boards) => boards
                .into_iter()
                .for_each(|queens| self.add(segment, Item::Board(queens))),
            Item::Row(row, margins, empty_mark) => {
                self.empty_mark = empty_mark.or(self.empty_mark);
                // A rule in the mark of the empty squares, right above a board, is its first row.
                if let Some((line, _)) = self.rules.last().filter(|_| self.rule_mark == empty_mark)
                {
                    self.doubt.get_or_insert((*line, RULE_OR_ROW));
                }
                self.add_parts(segment, &[row], Part::Row);
                self.margins.push(margins);
            }
            Item::RuleOrRow(row, mark) => self.add_rule_or_row(segment, row, mark),
            Item::Queens(queens) => self.add_parts(segment, &queens, Part::Queen),
            Item::Assignments(pairs) => self.add_parts(segment, &pairs, Part::Assignment),
        }
    }

    /// Takes the break before a segment.
    pub fn pass(&mut self, gap: Break) {
        if gap >= Break::EmptyLine {
            self.rules.clear();
            // Where every line has an empty one after it, those say nothing.
            let is_spaced_out = take(&mut self.paragraph_lines) <= 1 && self.parts.len() < self.n;
            if self.marked_start.is_none() && (gap == Break::List || !is_spaced_out) {
                self.end_board();
            }
        }
    }

    /// Takes a rule of a grid. Next to a row, one in the mark of the empty squares may be a row.
    pub fn pass_rule(&mut self, segment: &Segment) {
        let marks = || segment.text.bytes().filter(|&byte| !is_separator(byte));
        let is_ellipsis = segment.text.trim() == "..." && self.is_between_boards();
        if !self.parts.is_empty()
            && !is_ellipsis
            && marks().all(|mark| Some(mark) == self.empty_mark)
            && marks().count().abs_diff(self.n) <= 1
        {
            self.doubt.get_or_insert((segment.line, RULE_OR_ROW));
        }
        self.pass(Break::EmptyLine);
    }

    /// Takes prose, which ends a board if it announces another or has a line to itself.
    pub fn pass_prose(&mut self, segment: &Segment) {
        self.prose_line.get_or_insert(segment.line);
        self.end_before(segment);
    }

    /// Ends the board in hand, if there is one.
    pub fn end_board(&mut self) {
        if self.parts.is_empty() && self.marked_start.is_none() {
            return;
        }
        let parts = std::mem::replace(&mut self.parts, Vec::with_capacity(self.n.min(64)));
        let marked_start = self.marked_start.take();
        let is_delimited = take(&mut self.is_bracketed) || marked_start.is_some();
        let line = marked_start.unwrap_or_else(|| parts[0].0);
        let queens = self.queens(&parts, is_delimited);
        let is_square =
            matches!(parts[..], [(_, Part::Row(row)), ..] if row.width as usize == parts.len());
        let margins = self.margins.drain(..parts.len().min(self.margins.len()));
        let unfounded = first_unfounded(margins.as_slice().iter().copied());
        let has_odd_rule =
            ![0, parts.len().saturating_sub(1)].contains(&take(&mut self.inner_rules));
        let is_board = is_delimited || is_square || is_most_of_a_board(parts.len(), self.n);
        self.has_had_board |= is_board;
        let doubt = match unfounded.filter(|_| queens.is_on_board()) {
            Some(row) => (
                parts[row].0,
                "this row has more or fewer cells than it seems, as its number or its border is unlike the other rows', so it",
            ),
            None if has_odd_rule && queens.is_on_board() => (
                line,
                "this board has a line within it that may be a rule or a row, so it",
            ),
            None if is_board => {
                return self.boards.push_back(Candidate { line, queens });
            }
            None => (line, "the text here is like a small part of a board, and"),
        };
        self.doubt.get_or_insert(doubt);
    }

    /// Ends the board in hand if it has all its parts, for a text that cannot be read any further.
    pub fn end_full_board(&mut self) {
        if self.parts.len() == self.n {
            self.end_board();
        }
    }

    fn end_before(&mut self, segment: &Segment) {
        if self.marked_start.is_none()
            && !self.parts.is_empty()
            && !segment.labelled().0.is_empty()
            && announces_a_board(segment.labelled().0)
        {
            self.end_board();
        }
    }

    /// Within a board that is drawn with its mark, a rule is a row. So are n rules in a row.
    fn add_rule_or_row(&mut self, segment: &Segment, row: Row, mark: u8) {
        match (self.empty_mark == Some(mark), self.is_between_boards()) {
            (true, false) => return self.add_parts(segment, &[row], Part::Row),
            (true, true) if !self.parts.is_empty() => {
                self.doubt = self.doubt.or(Some((segment.line, RULE_OR_ROW)));
            }
            (false, false) if mark != BLANK => self.inner_rules += 1,
            (false, true) if mark == BLANK => self.pass(Break::EmptyLine),
            _ => {}
        }
        self.rule_mark = Some(mark);
        self.rules.push((segment.line, Part::Row(row)));
        if self.rules.len() == self.n.max(3) {
            self.end_board();
            self.parts = take(&mut self.rules);
            self.end_board();
        }
    }

    fn add_parts<T: Copy>(&mut self, segment: &Segment, items: &[T], part: fn(T) -> Part) {
        let last_line = self.parts.last().map_or(0, |&(line, _)| line);
        let follows_prose = self
            .prose_line
            .take()
            .is_some_and(|line| last_line < line && line < segment.line);
        let stands_alone = items.len() > 1 && segment.is_enclosed();
        let is_on_new_line = segment.line != last_line;
        let is_full = self.parts.len() >= self.n
            && self
                .parts
                .iter()
                .rev()
                .take(2)
                .all(|&(line, _)| line == last_line);
        if self.marked_start.is_none()
            && (follows_prose || stands_alone || is_on_new_line && is_full)
        {
            self.end_board();
        }
        self.end_before(segment);
        self.rules.clear();
        self.paragraph_lines += usize::from(is_on_new_line);
        for &item in items {
            self.parts.push((segment.line, part(item)));
            self.is_bracketed |= segment.is_listed || stands_alone;
            // Only now is it sure that the first n were a board, and not the start of a longer one.
            if self.parts.len() == 2 * self.n && self.marked_start.is_none() && !stands_alone {
                let second_board = self.parts.split_off(self.n);
                self.end_board();
                self.parts = second_board;
            }
        }
        if stands_alone {
            self.end_board();
        }
    }

    fn queens(&self, parts: &[(u64, Part)], is_delimited: bool) -> Queens {
        let n = self.n;
        let parts = || parts.iter().map(|&(_, part)| part);
        if let Some(Part::Row(_)) = parts().next() {
            return drawn(
                parts().filter_map(|part| {
                    if let Part::Row(row) = part {
                        Some(row)
                    } else {
                        None
                    }
                }),
                n,
            );
        }
        let found = parts().count();
        if found != n
            && (!is_delimited || found > n && matches!(parts().next(), Some(Part::Assignment(_))))
        {
            return Queens::Misshapen {
                fault: Fault::Height { found, n },
                size: Some(found),
            };
        }
        let on_board = parts()
            .filter(|part| !matches!(part, Part::Queen(pair) if !is_on_board(*pair, n)))
            .count();
        let first_index = i32::from(!parts().any(|part| matches!(part, Part::Assignment([0, _]))));
        let pair = |part| match part {
            Part::Queen(pair) => Some(pair),
            Part::Assignment([index, column]) => Some([index - first_index, column]),
            Part::Row(_) => None,
        };
        match Queens::of_pairs(parts().filter_map(pair), n) {
            Queens::Faulty(fault) if !is_delimited && 2 * on_board <= n => {
                Queens::Misshapen { fault, size: None }
            }
            queens => queens,
        }
    }
}
