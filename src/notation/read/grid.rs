//! Squares drawn one by one: as lines, as a table, or as strings or matrices. Lists of boards and
//! problem files share this.

use itertools::Itertools;

use super::candidate::{Row, drawn};
use super::phrase::Phrase;
use super::piece::Piece;
use super::thresholds::is_most_of_a_board;
use super::words::{integer, is_digits, is_separator, trim, words};
use crate::text::SHADE;

const EMPTY: &[u8] = &[b'.', b'_', b'-', b'0', b'o', b'O', SHADE];
const CROSSES: &[u8] = b"xX*";

/// What stands for a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// `Q` or `q`. Crosses and `#` are then blocked squares.
    Letters,
    /// `1`, `1.0` or `true`.
    Digits,
    /// `X`, `x`, `*` or `■`.
    Crosses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Queen,
    Blocked,
    /// With its mark.
    Empty(u8),
}

impl Marks {
    pub fn queen(self) -> char {
        match self {
            Marks::Letters => 'Q',
            Marks::Digits => '1',
            Marks::Crosses => 'X',
        }
    }

    pub fn cell(self, mark: u8) -> Option<Cell> {
        match (self, mark) {
            (Marks::Letters, b'Q' | b'q') | (Marks::Digits, b'1') | (Marks::Crosses, SHADE) => {
                Some(Cell::Queen)
            }
            _ if EMPTY.contains(&mark) => Some(Cell::Empty(mark)),
            (Marks::Crosses, _) if CROSSES.contains(&mark) => Some(Cell::Queen),
            (Marks::Letters, _) if CROSSES.contains(&mark) || mark == b'#' => Some(Cell::Blocked),
            _ => None,
        }
    }

    /// The cell that a whole word or field stands for.
    fn spelled_cell(self, word: &str) -> Option<Cell> {
        match word.as_bytes() {
            [] => self.cell(b'.'),
            [mark] => self.cell(*mark),
            _ if self != Marks::Digits => None,
            _ if word.eq_ignore_ascii_case("true") => self.cell(b'1'),
            _ if word.eq_ignore_ascii_case("false") => self.cell(b'0'),
            [digit @ (b'0' | b'1'), b'.', ..] if integer(word) == Some(i32::from(digit - b'0')) => {
                self.cell(*digit)
            }
            _ => None,
        }
    }

    /// The cells of a row that is written without spaces.
    pub fn word(self, word: &str) -> Option<Vec<Cell>> {
        let cells: Vec<_> = word
            .bytes()
            .map(|mark| self.cell(mark))
            .collect::<Option<_>>()?;
        // `0.001` is a time, and no row.
        let is_number = self == Marks::Digits
            && !cells
                .iter()
                .filter(|&&cell| cell != Cell::Queen)
                .all_equal();
        (!is_number).then_some(cells)
    }

    /// The cells of `text`, if it is one word of marks or has a word for each cell.
    pub fn cells(self, text: &str) -> Option<Vec<Cell>> {
        match words(text).exactly_one() {
            Ok(word) => self
                .word(word)
                .or_else(|| Some(vec![self.spelled_cell(word)?])),
            Err(words) => words.map(|word| self.spelled_cell(word)).collect(),
        }
    }

    /// The cells of a line of a table, where an empty field is an empty square.
    pub fn fields(self, text: &str, n: usize) -> Option<Vec<Cell>> {
        let delimiter = ['|', '\t', ';', ',']
            .into_iter()
            .find(|&delimiter| text.contains(delimiter))?;
        let mut fields = text
            .split(delimiter)
            .map(trim)
            .collect::<std::collections::VecDeque<_>>();
        let is_border_or_label =
            |field: &&str| delimiter == '|' && field.is_empty() || is_digits(field);
        if fields.len() > n && fields.front().is_some_and(is_border_or_label) {
            fields.pop_front();
        }
        if fields.len() > n && fields.back().is_some_and(is_border_or_label) {
            fields.pop_back();
        }
        fields
            .into_iter()
            .map(|field| self.spelled_cell(field))
            .collect()
    }

    /// The cells of one row, without the number that may label it at either end. Among digits only
    /// the width can tell a label, so a reading that is n wide is preferred.
    pub fn row(self, text: &str, n: usize) -> Option<Vec<Cell>> {
        let unlabelled = without_first_number(text);
        let texts = [
            Some(text),
            unlabelled,
            without_last_number(text),
            unlabelled.and_then(without_last_number),
        ];
        let mut misfit = None;
        for (index, cells) in texts.into_iter().map(|text| self.cells(text?)).enumerate() {
            match cells {
                Some(cells) if cells.len() == n => return Some(cells),
                // What is left of `8 x 8` without its numbers is no row.
                Some(cells) if index == 0 || cells.len() > 1 => drop(misfit.get_or_insert(cells)),
                _ => {}
            }
        }
        let fields = if text.len() <= 16 * n {
            self.fields(text, n)
        } else {
            None
        };
        fields.filter(|cells| cells.len() == n).or(misfit)
    }
}

fn without_first_number(text: &str) -> Option<&str> {
    let (label, rest) = trim(text).split_once(|character| is_separator(character as u8))?;
    is_digits(label.strip_suffix('.').unwrap_or(label)).then_some(rest)
}

fn without_last_number(text: &str) -> Option<&str> {
    let (rest, label) = trim(text).rsplit_once(|character| is_separator(character as u8))?;
    is_digits(label).then_some(rest)
}

/// The number of columns, if `text` is `a b c …`, `1 2 3 …` or `0 1 2 …`, with or without spaces.
pub fn column_labels(text: &str) -> Option<usize> {
    let mut marks = text.bytes().filter(|&byte| !is_separator(byte)).peekable();
    let first = *marks.peek().filter(|first| b"01aA".contains(first))?;
    let mut count = 0;
    while marks.peek().is_some() {
        let label = match first {
            b'0' | b'1' => (usize::from(first - b'0') + count).to_string(),
            _ => char::from(first + u8::try_from(count).ok().filter(|&count| count < 26)?)
                .to_string(),
        };
        label
            .bytes()
            .all(|byte| marks.next() == Some(byte))
            .then_some(())?;
        count += 1;
    }
    (count > 2).then_some(count)
}

/// Whether `text` only draws a line.
pub fn is_rule(text: &str) -> bool {
    let strokes = || text.bytes().filter(|&byte| !is_separator(byte));
    strokes().count() > 1
        && (strokes().all(|byte| b"-=+*#_~:".contains(&byte)) || strokes().all(|byte| byte == b'.'))
}

fn summary(cells: &[Cell]) -> Row {
    let mut row = Row::default();
    for &cell in cells {
        if cell == Cell::Queen {
            row.push_queen()
        } else {
            row.width += 1
        }
    }
    row
}

/// Reads `body`, the text of `phrase` after its label.
pub fn read(phrase: &Phrase, body: &str, marks: Marks, n: usize) -> Option<Piece> {
    let is_bare = !phrase.is_enclosed;
    if is_bare && column_labels(body) == Some(n) {
        return Some(Piece::Decoration);
    }
    let cells = marks.row(body, n).filter(|_| phrase.name.is_empty());
    let Some(cells) = cells.filter(|cells| !cells.is_empty()) else {
        let is_rows =
            phrase.name.is_empty() && words(body).nth(1).is_some() && !(is_bare && is_rule(body));
        return if is_rows {
            rows_as_words(body, marks, n)
        } else {
            None
        };
    };
    let row = summary(&cells);
    let empty_mark = cells.iter().find_map(|cell| {
        if let Cell::Empty(mark) = cell {
            Some(*mark)
        } else {
            None
        }
    });
    match trim(body).as_bytes() {
        stroke @ [mark @ (b'-' | b'_' | b'*' | b'#'), _, ..]
            if is_bare && stroke.iter().all_equal() =>
        {
            (cells.len() == n).then_some(Piece::Stroke(row, *mark))
        }
        _ if cells.len() == n => Some(Piece::Row(row, empty_mark)),
        _ if cells.len() == n.saturating_mul(n) && words(body).nth(1).is_some() => {
            Some(Piece::Board(drawn(cells.chunks(n).map(summary), n)))
        }
        _ if is_bare
            && (is_rule(body) && cells.iter().all_equal() || body.len() < phrase.text.len()) =>
        {
            None
        }
        // `-1-` numbers a board.
        _ if is_bare && marks == Marks::Digits && empty_mark == Some(b'-') => None,
        _ => {
            let has_letter = marks == Marks::Letters && row.queens[0].is_some();
            (phrase.is_listed || has_letter || is_most_of_a_board(cells.len() - 1, n))
                .then_some(Piece::Row(row, empty_mark))
        }
    }
}

fn rows_as_words(body: &str, marks: Marks, n: usize) -> Option<Piece> {
    let rows = words(body).map(|word| marks.word(word).map(|cells| summary(&cells)).ok_or(()));
    rows.process_results(|rows| Piece::Board(drawn(rows, n)))
        .ok()
}
