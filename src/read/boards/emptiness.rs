//! Whether a text in which no board was found is an empty list.
//!
//! A saved text must say that there is no solution, because it may also be an error message. The output
//! of a program that has ended normally need not say so, and may be in any language.

use super::layout::Origin;
use super::totals::Total;
use crate::read::no_solution::{is_error_message, states_no_solution};
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{announces_a_board, has_prose};
use crate::read::thresholds::TEXT_LINES_BESIDE_EMPTY_BRACKETS;

/// The smallest size above 1 that has a solution.
const SMALLEST_SOLVABLE: usize = 4;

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
    has_error_message: bool,
    /// How many pieces of other text could each stand for a queen, in a notation that is not known.
    possible_queens: usize,
}

impl Emptiness {
    pub fn new(n: usize, origin: Origin) -> Self {
        Emptiness {
            n,
            origin,
            sign: Sign::Nothing,
            has_error_message: false,
            possible_queens: 0,
        }
    }

    pub fn note(&mut self, sign: Sign) {
        self.sign = self.sign.max(sign);
    }

    /// Reads the words of a `segment` of other text.
    pub fn read(&mut self, segment: &Segment) {
        self.has_error_message |= is_error_message(&segment.text);
        if states_no_solution(&segment.text, self.n) {
            self.note(Sign::NoSolution);
        }
        if self.may_place_a_queen(segment) {
            self.possible_queens += 1;
        }
    }

    fn may_place_a_queen(&self, segment: &Segment) -> bool {
        let text = &segment.text;
        match self.n {
            // This is a digit that was set aside, as in `Size: 1`, or the heading `Solution 1:`.
            1 => segment.is_other_text || (announces_a_board(text) && text.contains('1')),
            // This may be a sentence such as `Queen 1 is in column 2`, or a row of unknown marks.
            SMALLEST_SOLVABLE.. => text.contains(|c: char| c.is_ascii_digit()) || !has_prose(text),
            _ => false,
        }
    }

    /// Whether the text is a saved error message.
    pub fn is_error_message(&self) -> bool {
        self.has_error_message && self.origin == Origin::Saved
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

        // A program must not fail just because its boards are written in a way that we cannot read.
        let may_hide_a_board = self.possible_queens >= self.n;
        self.origin == Origin::FinishedProgram && !may_hide_a_board
    }
}
