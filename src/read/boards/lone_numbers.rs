//! Numbers that stand alone among the boards of a list.
//!
//! Such a number may be the heading of the next board, or the number of boards so far. If it is
//! neither, and a board could begin like it, it may be all that is left of a board.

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

fn last_number(text: &str) -> Option<u64> {
    let mut runs = text.rsplit(|character: char| !character.is_ascii_digit());
    runs.find(|digits| !digits.is_empty())?.parse().ok()
}

/// The error for text that may be the start of a board.
pub fn cut_short(segment: &Segment) -> DetailedError {
    let cause = format!(
        "{} may be a board that is cut short; if it is not, remove it or add a word that says what it is",
        excerpt(&segment.text)
    );
    DetailedError::at(segment.line, cause)
}

/// Follows the lone numbers of a list. A number that a board could begin with is kept as an error,
/// which is dropped when later text explains the number.
#[derive(Default)]
pub struct LoneNumbers {
    /// The last heading or running total.
    last: Option<u64>,
    has_board_since_last: bool,
    follows_heading: bool,
    /// A heading, which is accepted if a board follows.
    heading: Option<DetailedError>,
    /// The number of boards so far, which is accepted if no board follows.
    total: Option<DetailedError>,
    /// A number that is accepted only if the next lone number counts on from it.
    unconfirmed: Option<DetailedError>,
    /// The line on which a board confirms that number, too.
    awaited_line: Option<u64>,
    /// A number above the first board, which is accepted if it is the number of boards.
    announced_total: Option<(u64, DetailedError)>,
    /// A 0 or 1 right above the first board. It is accepted if the next lone number counts on from
    /// it, or if no other board follows.
    unconfirmed_first_heading: Option<DetailedError>,
    text_above: TextAbove,
}

impl LoneNumbers {
    /// Takes text that comes before the first board. Returns whether it may be that board's heading.
    pub fn note_text_above(&mut self, segment: &Segment) -> bool {
        if segment.text.contains(char::is_alphanumeric) {
            self.text_above.note(segment);
        }

        // The heading may share its line with a prompt.
        let first = match words(after_prompt(&segment.text)).next_back() {
            Some("0") => 0,
            Some("1") => 1,
            _ => return false,
        };
        self.last = Some(first);
        true
    }

    /// Demands that a board follows on the line of `segment`, or that the next lone number counts on.
    pub fn await_next(&mut self, segment: &Segment) {
        self.unconfirmed = Some(cut_short(segment));
        self.awaited_line = Some(segment.line);
    }

    /// Takes a number above the first board of size n, if a board could begin like it.
    pub fn doubt_number_above(&mut self, number: u64, segment: &Segment, n: usize) {
        let is_right_above = segment.line == self.text_above.last_line;

        // It stands between `Board 1` and `Board 2`, where a board should be.
        if self.text_above.ends_with_second_heading && !is_right_above {
            self.unconfirmed = Some(cut_short(segment));
            return;
        }

        // A 0 or 1 may head the first board. Above other text, it is an answer to a menu or the like.
        if number <= 1 {
            if is_right_above {
                self.unconfirmed_first_heading = Some(cut_short(segment));
            }
            return;
        }

        // Many programs print the published count, and then only some of the boards.
        // Any other number must be the number of boards in the list.
        if published_count(n) != Some(number.into()) {
            self.announced_total = Some((number, cut_short(segment)));
        }
    }

    /// Takes `number`, which comes after so many `boards`, and returns whether that explains it.
    /// `is_board_like` says that a board could begin like it.
    pub fn note_number(
        &mut self,
        number: u64,
        segment: &Segment,
        boards: u64,
        is_board_like: bool,
    ) -> bool {
        // Right under a heading, a number stands where the board should be.
        if self.follows_heading {
            return false;
        }

        let counts_on =
            self.has_board_since_last && self.last.is_some_and(|last| last + 1 == number);
        let counts_boards = number == boards && !segment.is_enclosed();
        let error = is_board_like.then(|| cut_short(segment));

        if counts_on {
            self.unconfirmed = None;
            self.unconfirmed_first_heading = None;
        }
        match (counts_on, counts_boards) {
            (true, true) => {}
            (true, false) => self.heading = error,
            // A 1 after the first board is too often the start of the second to pass for a total.
            (false, true) if number == 1 && self.last.is_none() => self.unconfirmed = error,
            (false, true) => self.total = error,
            (false, false) => return false,
        }
        self.last = Some(number);
        self.has_board_since_last = false;
        self.follows_heading = number > boards;
        true
    }

    /// Takes text that is more than a number, and comes after so many `boards`.
    pub fn note_text(&mut self, segment: &Segment, boards: u64) {
        self.follows_heading = match last_number(&segment.text) {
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
        if self.awaited_line.take() == Some(line) {
            self.unconfirmed = None;
        }
        self.has_board_since_last = true;
        self.follows_heading = false;
        if self.heading.is_some() || self.total.is_some() {
            self.heading = None;
            self.unconfirmed = self.unconfirmed.take().or(self.total.take());
        }
    }

    /// At the end of a list with so many `boards`: every number must have been explained.
    pub fn finish(&mut self, boards: u64) -> Result<(), DetailedError> {
        if let Some((number, error)) = self.announced_total.take()
            && number != boards
        {
            return Err(error);
        }
        if let Some(error) = self.unconfirmed_first_heading.take()
            && boards > 1
        {
            return Err(error);
        }
        match self.unconfirmed.take().or(self.heading.take()) {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }
}

/// Notices when two headings stand above the first board, so that a board between them is missing.
#[derive(Default)]
struct TextAbove {
    /// The last line that has a letter or a digit.
    last_line: u64,
    /// The last text that is more than a number, without its digits: `Solution :`.
    last_wording: String,
    has_lone_one: bool,
    ends_with_second_heading: bool,
}

impl TextAbove {
    fn note(&mut self, segment: &Segment) {
        self.last_line = segment.line;

        if let Some(number) = lone_number(segment) {
            self.ends_with_second_heading = self.has_lone_one && number == 2;
            self.has_lone_one |= number == 1;
            return;
        }

        // The first heading may follow a prompt, so it need only end like the second.
        let wording = trim(&segment.text).replace(|character: char| character.is_ascii_digit(), "");
        self.ends_with_second_heading = self.last_wording.ends_with(&wording);
        self.last_wording = wording;
    }
}
