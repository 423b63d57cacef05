//! Boards drawn square by square: as lines, as a table, or as JSON strings or matrices.

use super::notation::Piece;
use super::phrase::{Phrase, is_digits, is_lone_figure};

const EMPTY: &[u8] = b"._-0oO";
const CROSSES: &[u8] = b"xX*";

/// What stands for a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// `Q` or `q`. Crosses and `#` are then blocked squares.
    Letters,
    /// `1`.
    Digits,
    /// `X`, `x` or `*`.
    Crosses,
}

/// How a file's grids are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub marks: Marks,
    /// Whether a line such as `----` is a rule even if it is exactly as long as a row.
    is_ruled: bool,
}

/// One row of a board.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub width: usize,
    pub queens: Vec<usize>,
    pub blocks: Vec<usize>,
}

enum Cell {
    Queen,
    Empty,
    Blocked,
}

impl Marks {
    pub fn queen(self) -> char {
        match self {
            Marks::Letters => 'Q',
            Marks::Digits => '1',
            Marks::Crosses => 'X',
        }
    }

    fn cell(self, mark: u8) -> Option<Cell> {
        match (self, mark) {
            (Marks::Letters, b'Q' | b'q') | (Marks::Digits, b'1') => Some(Cell::Queen),
            _ if EMPTY.contains(&mark) => Some(Cell::Empty),
            (Marks::Crosses, _) if CROSSES.contains(&mark) => Some(Cell::Queen),
            (Marks::Letters, _) if CROSSES.contains(&mark) || mark == b'#' => Some(Cell::Blocked),
            _ => None,
        }
    }

    fn row(self, marks: impl Iterator<Item = u8>) -> Option<Row> {
        let mut row = Row::default();
        let mut empty_mark = None;
        for mark in marks {
            match self.cell(mark)? {
                Cell::Queen => row.queens.push(row.width),
                Cell::Blocked => row.blocks.push(row.width),
                // `0.001` is a time, and no row.
                Cell::Empty if self == Marks::Digits && *empty_mark.get_or_insert(mark) != mark => {
                    return None;
                }
                Cell::Empty => {}
            }
            row.width += 1;
        }
        Some(row)
    }
}

impl Style {
    /// The styles that use `marks`.
    pub fn with(marks: Marks) -> [Style; 2] {
        [false, true].map(|is_ruled| Style { marks, is_ruled })
    }
}

/// Whether any style uses `mark` for a square.
pub fn is_mark(mark: u8) -> bool {
    Marks::Letters.cell(mark).is_some()
}

pub fn read(phrase: &Phrase, style: Style, n: usize) -> Option<Piece> {
    if is_lone_figure(phrase, n) || !phrase.name.is_empty() {
        return None;
    }
    let is_rule = |word: &str| {
        let is_line = word.len() > 1
            && b"-_*#"
                .iter()
                .any(|&stroke| word.bytes().all(|byte| byte == stroke));
        let is_border = word.contains('+') && word.bytes().all(|byte| b"+-".contains(&byte));
        is_border || is_line && (style.is_ruled || word.len() != n)
    };
    if phrase.enclosed_by.is_none()
        && (phrase.words().all(is_rule) || is_column_labels(&phrase.text, n))
    {
        return Some(Piece::Decoration);
    }

    // A number at either end may be the row's label. Among digits, only the width can tell.
    let text = phrase.text.as_str();
    let unlabelled = without_first_number(text);
    let readings = [
        Some(text),
        unlabelled,
        without_last_number(text),
        unlabelled.and_then(without_last_number),
    ];
    let mut misfit = None;
    for (index, text) in readings.into_iter().enumerate() {
        let Some(rows) = text.and_then(|text| rows(text, style.marks, n)) else {
            continue;
        };
        if rows.iter().all(|row| row.width == n) {
            return Some(Piece::Rows(rows));
        }
        // What is left of `8 x 8` without its numbers is no row.
        if index == 0 || rows[0].width > 1 {
            misfit.get_or_insert(rows);
        }
    }
    misfit.map(Piece::Rows)
}

/// Single marks make one row, or a whole board if there are n² of them. Longer words are a row each.
fn rows(text: &str, marks: Marks, n: usize) -> Option<Vec<Row>> {
    let words = text.split(' ');
    if words.clone().any(|word| word.len() > 1) {
        return words.map(|word| marks.row(word.bytes())).collect();
    }
    let width = if text.len().div_ceil(2) == n.saturating_mul(n) {
        2 * n
    } else {
        text.len().max(1)
    };
    text.as_bytes()
        .chunks(width)
        .map(|row| marks.row(row.iter().copied().step_by(2)))
        .collect()
}

fn without_first_number(text: &str) -> Option<&str> {
    text.split_once(' ')
        .filter(|(label, _)| is_digits(label))
        .map(|(_, rest)| rest)
}

fn without_last_number(text: &str) -> Option<&str> {
    text.rsplit_once(' ')
        .filter(|(_, label)| is_digits(label))
        .map(|(rest, _)| rest)
}

/// Whether `text` is `a b c …`, `1 2 3 …` or `0 1 2 …`, with or without spaces, for n columns.
fn is_column_labels(text: &str, n: usize) -> bool {
    // A table has a blank cell in its corner.
    let marks = || {
        text.strip_prefix(". ")
            .unwrap_or(text)
            .bytes()
            .filter(|&byte| byte != b' ')
    };
    let counts_from = |first: usize| {
        marks().eq((first..first + n).flat_map(|label| label.to_string().into_bytes()))
    };
    n > 2
        && match marks().next() {
            Some(first @ (b'0' | b'1')) => counts_from(usize::from(first - b'0')),
            Some(first @ (b'a' | b'A')) => n <= 26 && marks().eq(first..first + n as u8),
            _ => false,
        }
}
