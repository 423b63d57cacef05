//! The totals that a list prints above its first board or below its last, such as `92 solutions`.
//!
//! They are found by the scanner that also reads a count. Text between two boards holds no total, but
//! it shows whether the list numbers its boards in the same words. The [`summary`](super::summary)
//! collects the totals, and the checker compares them with the number of boards.

use std::mem::take;

use crate::read::count::{Role, Scanner, Statement};
use crate::read::syntax::lexer::Segment;

/// Up to this many lines wait before they are scanned. Most lines turn out to stand between two boards,
/// and then need no scan at all.
const MOST_WAITING_LINES: usize = 1000;

/// This bounds the memory for a text that prints numbers without end.
const MOST_TOTALS: usize = 1000;

/// A line that contains one of these speaks of symmetry classes.
const CLASS_WORDS: &[&str] = &["unique", "fundamental", "class", "symmetr"];

/// A number that a list gives as its total.
#[derive(Clone, Copy)]
pub struct Total {
    pub statement: Statement,
    /// Whether its line speaks of symmetry classes, as `12 unique solutions` does.
    pub may_count_classes: bool,
    /// Whether it is written in digits, and is not the "no" of "no solutions".
    pub is_in_digits: bool,
    /// Whether a word calls it a count, so that it is not just a number on its line.
    has_word: bool,
}

/// A line of other text, put together again from its segments.
struct Line {
    number: u64,
    text: String,
}

/// Collects the totals from the other text of a list.
pub struct Totals {
    n: usize,
    scanner: Scanner,
    /// The lines of other text since the last board that have not been scanned yet.
    waiting: Vec<Line>,
    /// The totals that have been found since the last board.
    recent: Vec<Total>,
    /// The totals above the first board, or `None` if that board has not come yet.
    opening: Option<Vec<Total>>,
    /// The numbers that look like totals in the first text between two boards, or `None` if there has
    /// been no such text.
    between: Option<Vec<Total>>,
}

impl Totals {
    pub fn new(n: usize) -> Self {
        let counts_classes = false;
        Totals {
            n,
            scanner: Scanner::new(n, counts_classes),
            waiting: Vec::new(),
            recent: Vec::new(),
            opening: None,
            between: None,
        }
    }

    /// Takes a segment that is not a board.
    pub fn note_text(&mut self, segment: &Segment) {
        let last_line = self.waiting.last();
        if last_line.is_none_or(|line| line.number != segment.line) {
            self.begin_line(segment.line);
        }

        // The lexer has cut the line at its brackets, but the scanner needs the whole line.
        let line = self.waiting.last_mut().expect("there is a line by now");
        if segment.is_enclosed() {
            line.text.extend([&segment.name, "(", &segment.text, ")"]);
        } else {
            line.text.push_str(&segment.text);
        }
    }

    fn begin_line(&mut self, number: u64) {
        if self.waiting.len() == MOST_WAITING_LINES {
            self.scan_waiting_lines();
        }
        self.waiting.push(Line {
            number,
            text: String::new(),
        });
    }

    /// Takes note of a board, or of a part of one.
    pub fn note_board(&mut self) {
        if self.opening.is_none() {
            self.opening = Some(self.take_recent());
        } else if self.between.is_none() && !self.waiting.is_empty() {
            self.between = Some(self.take_recent());
        }

        self.waiting.clear();
        self.recent.clear();
    }

    /// The totals of the list, once it has ended.
    pub fn finish(&mut self) -> Vec<Total> {
        self.scan_waiting_lines();
        let mut closing = self.recent.clone();
        let mut opening = self.opening.clone().unwrap_or_default();

        if let Some(totals_between) = &self.between
            && let Some(between) = totals_between.last()
        {
            // With `Count: 2` above the second board, the `Count: 1` above the first is its heading.
            if let Some(last) = opening.last()
                && last.statement.count <= 1
                && last.has_word == between.has_word
            {
                opening.pop();
            }

            // `Found 1 solution` may follow every board, and so also the last one.
            if between.has_word && between.statement.count == 1 {
                closing.retain(|total| total.statement.count != 1);
            }
        }
        [opening, closing].concat()
    }

    /// Removes and returns all totals since the last board.
    fn take_recent(&mut self) -> Vec<Total> {
        self.scan_waiting_lines();
        take(&mut self.recent)
    }

    fn scan_waiting_lines(&mut self) {
        for line in take(&mut self.waiting) {
            self.scan_line(&line);
        }
    }

    /// Adds the totals of `line` to the recent ones.
    fn scan_line(&mut self, line: &Line) {
        // In a list, a `>` at the start of a line is a prompt, and does not mean "more than".
        let text = line.text.trim_start_matches('>');

        for (mention, role) in self.scanner.scan(text, line.number) {
            // Above the first board, a plain n repeats the size that was typed in.
            let repeats_the_size = self.opening.is_none() && mention.value == self.n as u128;
            let is_total = match role {
                Role::Stated => true,
                Role::Alone | Role::AfterPrompt => !repeats_the_size,
                _ => false,
            };

            if is_total && mention.is_exact && self.recent.len() < MOST_TOTALS {
                self.recent.push(Total {
                    statement: mention.to_statement(),
                    may_count_classes: speaks_of_classes(text),
                    is_in_digits: mention.is_in_digits(),
                    has_word: role == Role::Stated,
                });
            }
        }
    }
}

fn speaks_of_classes(text: &str) -> bool {
    let lower_case = text.to_ascii_lowercase();
    CLASS_WORDS.iter().any(|word| lower_case.contains(word))
}
