//! Which character stands for a queen, for an empty square or for a blocked square.
//!
//! The same character can mean different things. `X` is a queen in `. X . .`, a blocked square in
//! `. Q X .`, and an empty square in `X O X X`. So a grid is read in one style of [`Marks`] at a time.

use itertools::Itertools;

use crate::read::notation::candidate::Row;
use crate::read::syntax::words::{integer, words};
use crate::text::SHADE;

/// The mark of a field of a table that has nothing in it.
pub const BLANK: u8 = b' ';

/// The marks of an empty square, unless a style uses one of them for its queens.
const EMPTY_MARKS: &[u8] = &[b'.', b'_', b'-', b'0', b'o', b'O', SHADE];

/// A style of drawing, named for what stands for a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// A queen is `Q` or `q`. `X`, `x`, `*` and `#` are blocked squares.
    Letters,
    /// A queen is `1`, `1.0` or `true`.
    Digits,
    /// A queen is `X`, `x`, `*` or `■`.
    Crosses,
    /// A queen is `O` or `o`. `X`, `x`, `*` and `#` are empty squares.
    Rings,
}

/// What is drawn on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Queen,
    Blocked,
    /// An empty square, and the mark that it is drawn with.
    Empty(u8),
}

impl Cell {
    /// The mark of the cell, if it is an empty square.
    pub fn empty_mark(self) -> Option<u8> {
        match self {
            Cell::Empty(mark) => Some(mark),
            Cell::Queen | Cell::Blocked => None,
        }
    }
}

impl Marks {
    /// The usual mark of a queen in this style.
    pub fn queen(self) -> char {
        match self {
            Marks::Letters => 'Q',
            Marks::Digits => '1',
            Marks::Crosses => 'X',
            Marks::Rings => 'O',
        }
    }

    /// The cell that the character `mark` stands for, if this style knows that character.
    pub fn cell(self, mark: u8) -> Option<Cell> {
        match (self, mark) {
            (Marks::Letters, b'Q' | b'q') => Some(Cell::Queen),
            (Marks::Letters, b'X' | b'x' | b'*' | b'#') => Some(Cell::Blocked),
            (Marks::Digits, b'1') => Some(Cell::Queen),
            (Marks::Crosses, b'X' | b'x' | b'*' | SHADE) => Some(Cell::Queen),
            (Marks::Rings, b'O' | b'o') => Some(Cell::Queen),
            (Marks::Rings, b'X' | b'x' | b'*' | b'#') => Some(Cell::Empty(mark)),
            _ => EMPTY_MARKS.contains(&mark).then_some(Cell::Empty(mark)),
        }
    }

    /// The one cell that a whole word or field stands for, such as `Q`, `true` or `0.0`. An empty
    /// field is an empty square.
    pub(super) fn spelled_cell(self, word: &str) -> Option<Cell> {
        match word.as_bytes() {
            [] => Some(Cell::Empty(BLANK)),
            [mark] => self.cell(*mark),
            _ => match self {
                Marks::Digits => self.cell(spelled_digit(word)?),
                Marks::Letters | Marks::Crosses | Marks::Rings => None,
            },
        }
    }

    /// The cells of a row that is written without spaces, such as `.Q..` or `0100`.
    pub fn unspaced_cells(self, word: &str) -> Option<Vec<Cell>> {
        let cells: Vec<Cell> = word
            .bytes()
            .map(|mark| self.cell(mark))
            .collect::<Option<_>>()?;

        // A row of digits has one mark for all its empty squares. `0.001` has two: it is a time.
        if self == Marks::Digits {
            let mut empty_cells = cells.iter().filter(|&&cell| cell != Cell::Queen);
            if !empty_cells.all_equal() {
                return None;
            }
        }
        Some(cells)
    }

    /// The cells of `text`, if it is one word of marks such as `.Q..`, or has a word for each cell
    /// such as `. Q . .`.
    pub fn cells(self, text: &str) -> Option<Vec<Cell>> {
        let only_word = match words(text).exactly_one() {
            Ok(word) => word,
            Err(all_words) => return all_words.map(|word| self.spelled_cell(word)).collect(),
        };

        if let Some(cells) = self.unspaced_cells(only_word) {
            return Some(cells);
        }
        // A row of one cell, such as `true`.
        Some(vec![self.spelled_cell(only_word)?])
    }
}

/// The digit `0` or `1` that a longer `word` stands for: `true`, `false`, or a float such as `1.0` or
/// `0e+00`.
fn spelled_digit(word: &str) -> Option<u8> {
    if word.eq_ignore_ascii_case("true") {
        return Some(b'1');
    }
    if word.eq_ignore_ascii_case("false") {
        return Some(b'0');
    }

    let [digit @ (b'0' | b'1'), b'.' | b'e' | b'E', ..] = *word.as_bytes() else {
        return None;
    };
    let has_value_of_digit = integer(word) == Some(i32::from(digit - b'0'));
    has_value_of_digit.then_some(digit)
}

/// The width and the queens of the row that `cells` draw.
pub fn row_of_cells(cells: &[Cell]) -> Row {
    let mut row = Row::default();
    for &cell in cells {
        if cell == Cell::Queen {
            row.push_queen();
        } else {
            row.width += 1;
        }
    }
    row
}
