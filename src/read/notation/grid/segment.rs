//! Deciding what one segment of a list of grids is.
//!
//! At n = 4, with `Q` for a queen:
//!
//! | segment | what it is |
//! | --- | --- |
//! | `. Q . .` | a row |
//! | `. Q .` | a row that is too short, which makes its board invalid |
//! | `a b c d` | the labels of the columns |
//! | `----` | a rule, or a row without a queen |
//! | `----------` | not a part of any board |
//! | `".Q..", "...Q", "Q...", "..Q."` | a board with a word for each row |
//! | 16 words such as `.` and `Q` | a board with a word for each square |

use itertools::Itertools;

use super::decoration::{column_labels, is_rule};
use super::marks::{BLANK, Cell, Marks, row_of_cells};
use super::plain_row::plain_row;
use crate::read::notation::candidate::Queens;
use crate::read::notation::item::Item;
use crate::read::notation::margin::Margins;
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{has_gaps, label_number, trim, words};
use crate::read::thresholds::is_most_of_a_board;

/// What `segment` is in a list of n×n grids that are drawn with `marks`, if it is a part of one.
pub fn read(segment: &Segment, marks: Marks, n: usize) -> Option<Item> {
    let (label, body) = segment.label_and_body();

    if label.is_empty()
        && segment.name.is_empty()
        && let Some((row, empty_mark)) = plain_row(body.as_bytes(), marks, n)
    {
        return Some(Item::Row {
            row,
            margins: Margins::default(),
            empty_mark: Some(empty_mark),
        });
    }

    let grid_segment = GridSegment {
        segment,
        label,
        body,
        marks,
        n,
    };
    grid_segment.read()
}

/// A segment that is not a plain row, and all that is needed to read it.
struct GridSegment<'a> {
    segment: &'a Segment,
    label: &'a str,
    /// The text after the label.
    body: &'a str,
    marks: Marks,
    n: usize,
}

impl GridSegment<'_> {
    fn read(&self) -> Option<Item> {
        if self.is_bare() && column_labels(self.body) == Some(self.n) {
            return Some(Item::Decoration);
        }

        // `cell(0, 1, 0, 0)` is not a row.
        if !self.segment.name.is_empty() {
            return None;
        }

        match self.marks.row(self.body, self.n) {
            Some((cells, margins)) if !cells.is_empty() => self.item_of_cells(&cells, margins),
            _ => self.read_word_for_each_row(),
        }
    }

    /// Whether the segment has no brackets of its own. Only then can it be a rule or a heading.
    fn is_bare(&self) -> bool {
        !self.segment.is_enclosed()
    }

    /// Decides what the segment is, given that it consists of `cells`.
    fn item_of_cells(&self, cells: &[Cell], margins: Margins) -> Option<Item> {
        let n = self.n;

        if let Some(mark) = self.repeated_mark() {
            return self.read_rule_or_row(cells, mark);
        }
        if cells.len() == n {
            return Some(self.row_item(cells, margins));
        }

        let has_word_for_each_square = cells.len() == n.saturating_mul(n) && has_gaps(self.body);
        if has_word_for_each_square {
            let rows = cells.chunks(n).map(row_of_cells);
            return Some(Item::Board(Queens::of_rows(rows, n)));
        }

        if self.is_row_of_wrong_width(cells) {
            return Some(self.row_item(cells, margins));
        }
        None
    }

    /// The mark that the segment repeats, if it is drawn like a rule: `-` for `----`, and [`BLANK`]
    /// for a line of empty fields such as `,,,`.
    fn repeated_mark(&self) -> Option<u8> {
        if !self.is_bare() {
            return None;
        }

        let text = trim(self.body).as_bytes();
        match *text {
            [] => Some(BLANK),
            [mark @ (b'-' | b'_' | b'*' | b'#'), _, ..] if text.iter().all_equal() => Some(mark),
            _ => None,
        }
    }

    /// Reads a segment that repeats `mark`. If it is as wide as the board, it may be a row, and only
    /// the lines around it can tell.
    fn read_rule_or_row(&self, cells: &[Cell], mark: u8) -> Option<Item> {
        // In a spreadsheet, a heading has empty fields after it: `Solution 1:,,,`.
        let is_heading = mark == BLANK && !self.label.is_empty();
        if cells.len() != self.n || is_heading {
            return None;
        }
        Some(Item::RuleOrRow {
            row: row_of_cells(cells),
            mark,
        })
    }

    /// Whether `cells`, of which there are not n, are meant as a row and are not other text.
    fn is_row_of_wrong_width(&self, cells: &[Cell]) -> bool {
        if self.is_bare() && self.looks_like_other_text(cells) {
            return false;
        }

        // Other text often has a `1` or a `*`, but hardly a `Q` among marks.
        let has_letter_queen = self.marks == Marks::Letters && cells.contains(&Cell::Queen);
        self.segment.is_listed || has_letter_queen || is_most_of_a_board(cells.len() - 1, self.n)
    }

    /// Whether a bare segment with the wrong number of `cells` has a better explanation than a row.
    fn looks_like_other_text(&self, cells: &[Cell]) -> bool {
        // `- - - - - -`
        let is_rule = is_rule(self.body) && cells.iter().all_equal();
        // `Total: 10`
        let has_label = self.body.len() < self.segment.text.len();
        // `-1-`
        let is_number_of_board =
            self.marks == Marks::Digits && first_empty_mark(cells) == Some(b'-');

        is_rule || has_label || is_number_of_board
    }

    fn row_item(&self, cells: &[Cell], mut margins: Margins) -> Item {
        margins.label_number = label_number(self.label);
        Item::Row {
            row: row_of_cells(cells),
            margins,
            empty_mark: first_empty_mark(cells),
        }
    }

    /// Reads the segment as a complete board in which each word is a row.
    fn read_word_for_each_row(&self) -> Option<Item> {
        if !has_gaps(self.body) {
            return None;
        }
        // `---- ----`
        if self.is_bare() && is_rule(self.body) {
            return None;
        }

        let rows = words(self.body).map(|word| {
            let cells = self.marks.unspaced_cells(word)?;
            Some(row_of_cells(&cells))
        });
        let queens = Queens::of_rows_if_readable(rows, self.n)?;
        Some(Item::Board(queens))
    }
}

/// The mark of the first empty square among `cells`.
fn first_empty_mark(cells: &[Cell]) -> Option<u8> {
    cells.iter().find_map(|cell| cell.empty_mark())
}
