//! The totals that a list prints above its first board or below its last.
//!
//! They are found by the rule for a count. Text between two boards holds no total, but it shows
//! whether the list numbers its boards in the same words.

use std::mem::take;

use crate::read::count::{Role, Scanner, Statement};
use crate::read::syntax::lexer::Segment;

/// Lines wait to be scanned, since most come before another board and are then of no interest.
const MOST_WAITING_LINES: usize = 1000;
/// This bounds the memory for a text that prints numbers without end.
const MOST_TOTALS: usize = 1000;

/// Parts of the words that speak of symmetry classes.
const CLASS_WORDS: &[&str] = &["unique", "fundamental", "class", "symmetr"];

/// A number that a list gives as its total.
#[derive(Clone, Copy)]
pub struct Total {
    pub statement: Statement,
    /// Whether its line speaks of symmetry classes, as `12 unique solutions` does.
    pub may_count_classes: bool,
    /// Whether a word calls it a count, so that it is not just a number on its line.
    has_word: bool,
}

/// Collects the totals from the other text of a list.
pub struct Totals {
    n: usize,
    scanner: Scanner,
    /// The lines of other text since the last board that are not scanned yet, with their numbers.
    waiting: Vec<(u64, String)>,
    /// The totals since the last board.
    recent: Vec<Total>,
    /// The totals above the first board, once that has come.
    opening: Option<Vec<Total>>,
    /// What reads as a total in the first text between two boards, once that has come.
    between: Option<Vec<Total>>,
}

impl Totals {
    pub fn new(n: usize) -> Self {
        Totals {
            n,
            scanner: Scanner::new(n, false),
            waiting: Vec::new(),
            recent: Vec::new(),
            opening: None,
            between: None,
        }
    }

    /// Takes a segment that is no board. Brackets have cut its line into segments, so this joins them.
    pub fn note_text(&mut self, segment: &Segment) {
        if self
            .waiting
            .last()
            .is_none_or(|(line, _)| *line != segment.line)
        {
            if self.waiting.len() == MOST_WAITING_LINES {
                self.scan();
            }
            self.waiting.push((segment.line, String::new()));
        }

        let (_, text) = self.waiting.last_mut().expect("there is a line by now");
        if segment.is_enclosed() {
            text.extend([&segment.name, "(", &segment.text, ")"]);
        } else {
            text.push_str(&segment.text);
        }
    }

    /// Takes note of a board, or of a part of one.
    pub fn note_board(&mut self) {
        if self.opening.is_none() {
            self.scan();
            self.opening = Some(take(&mut self.recent));
        } else if self.between.is_none() && !self.waiting.is_empty() {
            self.scan();
            self.between = Some(take(&mut self.recent));
        }
        self.waiting.clear();
        self.recent.clear();
    }

    /// The totals of the list, once it has ended.
    pub fn finish(&mut self) -> Vec<Total> {
        self.scan();
        let mut opening = self.opening.take().unwrap_or_default();
        let mut closing = take(&mut self.recent);

        if let Some(between) = self.between.as_ref().and_then(|totals| totals.last()) {
            // With `Count: 2` above the second board, the `Count: 1` above the first is its heading.
            opening
                .pop_if(|total| total.statement.count <= 1 && total.has_word == between.has_word);
            // `Found 1 solution` may follow every board.
            if between.has_word && between.statement.count == 1 {
                closing.retain(|total| total.statement.count != 1);
            }
        }
        [opening, closing].concat()
    }

    fn scan(&mut self) {
        for (line, text) in take(&mut self.waiting) {
            // Above a list, `>` is a prompt and not a bound.
            let text = text.trim_start_matches('>');
            for (mention, role) in self.scanner.scan(text, line) {
                let is_echo = self.opening.is_none() && mention.value == self.n as u128;
                let is_total = match role {
                    Role::Stated => true,
                    Role::Alone | Role::AfterPrompt => !is_echo,
                    _ => false,
                };
                if is_total && mention.is_exact && self.recent.len() < MOST_TOTALS {
                    let lower_case = text.to_ascii_lowercase();
                    self.recent.push(Total {
                        statement: mention.to_statement(),
                        has_word: role == Role::Stated,
                        may_count_classes: CLASS_WORDS.iter().any(|word| lower_case.contains(word)),
                    });
                }
            }
        }
    }
}
