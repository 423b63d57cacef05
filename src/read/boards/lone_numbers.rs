//! Numbers that stand alone among the boards of a list.
//!
//! Such a number may be the heading of the next board, or the number of boards so far. If it is
//! neither, and a board could begin with it, it may be all that is left of a board.
//!
//! Often only later text shows which it is. So the error for a suspicious number is made at once and
//! kept. It is dropped when later text explains the number, and is otherwise returned at the end.
//!
//! A lone number *counts on* from the previous one if it is 1 higher, and a board is between the two.

use crate::error::DetailedError;
use crate::published_count;
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{after_prompt, announces_a_board, is_digits, trim, words};
use crate::text::excerpt;

/// The number that `segment` consists of, with or without brackets: `3` or `[3]`.
pub fn lone_number(segment: &Segment) -> Option<u64> {
    let text = trim(&segment.text);
    let is_lone = is_digits(text) && !segment.is_listed && segment.name.is_empty();
    if !is_lone || segment.is_comment {
        return None;
    }
    text.parse().ok()
}

/// The error for text that may be the start of a board.
pub fn cut_short_error(segment: &Segment) -> DetailedError {
    let cause = format!(
        "{} may be a board that is too short. If it is not a board, remove it, or add a word that \
         says what it is",
        excerpt(&segment.text)
    );
    DetailedError::at(segment.line, cause)
}

/// Follows the lone numbers of one list.
#[derive(Default)]
pub struct LoneNumbers {
    /// The value of the last heading or running total.
    last_number: Option<u64>,
    has_board_since_last_number: bool,
    /// Whether the last text was the heading of the next board.
    follows_heading: bool,
    text_above: TextAbove,

    /// The error for a heading. It is dropped if a board follows.
    heading_error: Option<DetailedError>,
    /// The error for a number that equals the number of boards so far. If no board follows, that
    /// number is the total and is accepted. Otherwise this becomes the `unconfirmed_error`.
    total_error: Option<DetailedError>,
    /// The error for a number that is accepted only if a later lone number counts on from it.
    unconfirmed_error: Option<DetailedError>,
    /// If the next board is on this line, that also drops the `unconfirmed_error`.
    confirming_line: Option<u64>,
    /// The error for a 0 or 1 right above the first board. It is dropped if a later lone number counts
    /// on from it, or if the list has only one board.
    first_heading_error: Option<DetailedError>,
    announced_total: Option<AnnouncedTotal>,
}

/// A number above the first board, which is accepted if it turns out to be the number of boards.
struct AnnouncedTotal {
    number: u64,
    error: DetailedError,
}

impl LoneNumbers {
    /// Takes text above the first board. Returns whether it may be the heading of that board.
    pub fn note_text_above(&mut self, segment: &Segment) -> bool {
        self.text_above.note(segment);

        // The heading may share its line with a prompt.
        let heading = match words(after_prompt(&segment.text)).next_back() {
            Some("0") => 0,
            Some("1") => 1,
            _ => return false,
        };
        self.last_number = Some(heading);
        true
    }

    /// Accepts the heading `segment` only if a board follows on its line, or a later heading counts on.
    pub fn demand_confirmation(&mut self, segment: &Segment) {
        self.unconfirmed_error = Some(cut_short_error(segment));
        self.confirming_line = Some(segment.line);
    }

    /// Takes a `number` above the first board, with which a board of size n could begin.
    pub fn doubt_number_above(&mut self, number: u64, segment: &Segment, n: usize) {
        let is_right_above_board = segment.line == self.text_above.last_line;

        // The number stands between `Board 1` and `Board 2`, where a board should be.
        if self.text_above.ends_with_second_heading && !is_right_above_board {
            self.unconfirmed_error = Some(cut_short_error(segment));
            return;
        }

        // A 0 or 1 may head the first board. Above other text, it is an answer to a menu or the like.
        if number <= 1 {
            if is_right_above_board {
                self.first_heading_error = Some(cut_short_error(segment));
            }
            return;
        }

        // Many programs print the published count, and then only some of the boards.
        // Any other number must be the number of boards in the list.
        if published_count(n) != Some(number.into()) {
            self.announced_total = Some(AnnouncedTotal {
                number,
                error: cut_short_error(segment),
            });
        }
    }

    /// Takes a `number` that comes after so many `boards`. Returns whether it is a heading or a total.
    ///
    /// If it `may_be_board`, later text must confirm that it is a heading or a total.
    pub fn note_number(
        &mut self,
        number: u64,
        segment: &Segment,
        boards: u64,
        may_be_board: bool,
    ) -> bool {
        // Right under a heading, a number stands where the board should be.
        if self.follows_heading {
            return false;
        }

        let is_one_more = self.last_number.is_some_and(|last| last + 1 == number);
        let counts_on = is_one_more && self.has_board_since_last_number;
        let counts_boards = number == boards && !segment.is_enclosed();
        if !counts_on && !counts_boards {
            return false;
        }

        let error = may_be_board.then(|| cut_short_error(segment));
        if counts_on {
            self.unconfirmed_error = None;
            self.first_heading_error = None;
            // A running total needs no board after it, but a heading does.
            if !counts_boards {
                self.heading_error = error;
            }
        } else if number == 1 && self.last_number.is_none() {
            // A 1 after the first board is too often the start of the second to pass for a total.
            self.unconfirmed_error = error;
        } else {
            self.total_error = error;
        }

        self.last_number = Some(number);
        self.has_board_since_last_number = false;
        self.follows_heading = number > boards;
        true
    }

    /// Takes text that is not a lone number, and comes after so many `boards`.
    pub fn note_text(&mut self, segment: &Segment, boards: u64) {
        self.follows_heading = match last_number_in(&segment.text) {
            Some(number) => number == boards + 1,
            None => announces_a_board(&segment.text),
        };
    }

    /// Whether the last text was the heading of the next board, such as `#3` after two boards.
    pub fn follows_heading(&self) -> bool {
        self.follows_heading
    }

    /// Takes note of a board, or of a part of one, on `line`.
    pub fn note_board(&mut self, line: u64) {
        if self.confirming_line.take() == Some(line) {
            self.unconfirmed_error = None;
        }
        self.has_board_since_last_number = true;
        self.follows_heading = false;

        // This runs for every row of a long list, so the errors are only touched if there are any.
        if self.heading_error.is_some() || self.total_error.is_some() {
            self.heading_error = None;

            // A board follows, so the number was not the final total. It may be a running total.
            let total_error = self.total_error.take();
            if self.unconfirmed_error.is_none() {
                self.unconfirmed_error = total_error;
            }
        }
    }

    /// Checks, at the end of a list with so many `boards`, that every number has been explained.
    pub fn finish(&mut self, boards: u64) -> Result<(), DetailedError> {
        if let Some(announced) = self.announced_total.take()
            && announced.number != boards
        {
            return Err(announced.error);
        }
        if let Some(error) = self.first_heading_error.take()
            && boards > 1
        {
            return Err(error);
        }

        let unconfirmed = self.unconfirmed_error.take();
        let heading_without_board = self.heading_error.take();
        match unconfirmed.or(heading_without_board) {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }
}

/// The last number in `text`, such as the 3 of `Board #3:`.
fn last_number_in(text: &str) -> Option<u64> {
    let digits = text
        .rsplit(|character: char| !character.is_ascii_digit())
        .find(|digits| !digits.is_empty())?;
    digits.parse().ok()
}

/// Notices when two headings stand above the first board, so that a board is missing between them.
///
/// ```text
/// Board 1
/// 2
/// Board 2
/// 3 1 4 2
/// ```
#[derive(Default)]
struct TextAbove {
    /// The last line that has a letter or a digit.
    last_line: u64,
    /// Whether the text on that line is a second heading: `2` after `1`, or `Board 2` after `Board 1`.
    ends_with_second_heading: bool,
    /// The last text that is more than a number, without its digits: `Solution :`.
    last_wording: String,
    /// Whether there has been a lone `1`.
    has_lone_one: bool,
}

impl TextAbove {
    /// Takes the next segment above the first board.
    fn note(&mut self, segment: &Segment) {
        if !segment.text.contains(char::is_alphanumeric) {
            return;
        }
        self.last_line = segment.line;

        if let Some(number) = lone_number(segment) {
            self.ends_with_second_heading = self.has_lone_one && number == 2;
            self.has_lone_one |= number == 1;
            return;
        }

        // The first heading may follow a prompt, so it only has to end like the second heading.
        let wording = trim(&segment.text).replace(|character: char| character.is_ascii_digit(), "");
        self.ends_with_second_heading = self.last_wording.ends_with(&wording);
        self.last_wording = wording;
    }
}
