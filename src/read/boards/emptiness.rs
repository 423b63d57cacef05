//! Whether a text in which no board was found is an empty list.
//!
//! A saved text must say that there is no solution, because it may also be an error message. The output
//! of a program that has ended normally need not say so, and may be in any language.

use super::layout::Origin;
use super::totals::Total;
use crate::read::no_solution::{LINES_SEARCHED, is_error_message, states_no_solution};
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{has_prose, words};
use crate::read::thresholds::TEXT_LINES_BESIDE_EMPTY_BRACKETS;

/// What a text holds besides boards. If it holds several of these, the one listed last counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    Nothing,
    /// Other text, or a drawn line.
    OtherText,
    /// `[]`.
    EmptyBrackets,
    /// A statement that there is no solution.
    NoSolution,
}

/// What the text so far suggests about being an empty list.
pub struct Emptiness {
    n: usize,
    origin: Origin,
    sign: Sign,
    /// Only a saved text is searched for one. For a program, the exit code tells.
    has_error_message: bool,
    /// How many numbers and marks in the other text could each stand for a queen.
    possible_queens: usize,
    /// The number of lines in the latest run of lines that are each like a row of a board.
    rows_in_run: usize,
    /// The number of lines in the longest such run.
    most_rows: usize,
}

impl Emptiness {
    pub fn new(n: usize, origin: Origin) -> Self {
        Emptiness {
            n,
            origin,
            sign: Sign::Nothing,
            has_error_message: false,
            possible_queens: 0,
            rows_in_run: 0,
            most_rows: 0,
        }
    }

    pub fn note(&mut self, sign: Sign) {
        self.sign = self.sign.max(sign);
    }

    /// Reads the words of a `segment` of other text.
    pub fn read(&mut self, segment: &Segment) {
        let text = &segment.text;
        if self.origin == Origin::Saved && is_error_message(text) {
            self.has_error_message = true;
        }
        if segment.line <= LINES_SEARCHED && states_no_solution(text, self.n) {
            self.note(Sign::NoSolution);
        }

        self.possible_queens += possible_queens_in(text, self.n);

        self.rows_in_run = if is_like_row(text, self.n) {
            self.rows_in_run + 1
        } else {
            0
        };
        self.most_rows = self.most_rows.max(self.rows_in_run);
    }

    /// Whether the other text may have a board in it, in a notation that is not known.
    fn may_hide_a_board(&self) -> bool {
        match self.n {
            // Any prompt may have two or three numbers, so at these sizes only the shape of a board counts.
            2 | 3 => self.most_rows >= self.n,
            _ => self.possible_queens >= self.n,
        }
    }

    /// Whether the text is a saved error message.
    pub fn is_error_message(&self) -> bool {
        self.has_error_message
    }

    /// Whether the whole text is an empty list. It has these `totals`, and so many lines of other text.
    pub fn is_empty_list(&self, totals: &[Total], text_lines: u64) -> bool {
        if self.is_error_message() {
            return false;
        }
        match self.sign {
            Sign::Nothing | Sign::NoSolution => return true,
            Sign::EmptyBrackets if text_lines <= TEXT_LINES_BESIDE_EMPTY_BRACKETS => return true,
            Sign::EmptyBrackets | Sign::OtherText => {}
        }

        // With another total than 0, the text is a count that was checked as a list by mistake.
        if totals.iter().any(|total| total.statement.count > 0) {
            return false;
        }
        if totals.iter().any(|total| total.is_in_digits) {
            return true;
        }

        self.origin == Origin::FinishedProgram && !self.may_hide_a_board()
    }
}

/// How many queens `text` could stand for. A text without words may be a mark for one queen.
fn possible_queens_in(text: &str, n: usize) -> usize {
    match coordinates_in(text, n) {
        0 if !has_prose(text) => 1,
        coordinates => coordinates,
    }
}

/// How many numbers in `text` could be a row or a column of the n×n board.
fn coordinates_in(text: &str, n: usize) -> usize {
    text.split(|character: char| !character.is_ascii_digit())
        .filter(|digits| digits.parse().is_ok_and(|number: usize| number <= n))
        .count()
}

/// Whether `text` is a row of n unknown marks, such as `K ~ ~`, or is like `Queen 1 is in column 2`.
fn is_like_row(text: &str, n: usize) -> bool {
    let marks: usize = words(text).map(str::len).sum();
    marks == n || (has_prose(text) && coordinates_in(text, n) >= 2)
}
