//! Squares drawn one by one: as lines, as a table, or as strings or matrices. Lists of boards and
//! problem files share this.

use itertools::Itertools;

use super::candidate::{Row, drawn};
use super::item::Item;
use super::margin::{Edge, Margins};
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{
    has_even_gaps, integer, is_digits, is_separator, label_number, trim, words,
};
use crate::read::thresholds::is_most_of_a_board;
use crate::text::SHADE;

/// The mark of an empty field.
pub const BLANK: u8 = b' ';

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
    /// `O` or `o`. Crosses and `#` are then empty squares.
    Rings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Queen,
    Blocked,
    /// With its mark.
    Empty(u8),
}

impl Cell {
    pub fn empty_mark(self) -> Option<u8> {
        if let Cell::Empty(mark) = self {
            Some(mark)
        } else {
            None
        }
    }
}

impl Marks {
    pub fn queen(self) -> char {
        match self {
            Marks::Letters => 'Q',
            Marks::Digits => '1',
            Marks::Crosses => 'X',
            Marks::Rings => 'O',
        }
    }

    pub fn cell(self, mark: u8) -> Option<Cell> {
        match (self, mark) {
            (Marks::Letters, b'Q' | b'q') | (Marks::Digits, b'1') | (Marks::Crosses, SHADE) => {
                Some(Cell::Queen)
            }
            (Marks::Rings, b'O' | b'o') => Some(Cell::Queen),
            (Marks::Rings, _) if CROSSES.contains(&mark) || mark == b'#' => Some(Cell::Empty(mark)),
            _ if EMPTY.contains(&mark) => Some(Cell::Empty(mark)),
            (Marks::Crosses, _) if CROSSES.contains(&mark) => Some(Cell::Queen),
            (Marks::Letters, _) if CROSSES.contains(&mark) || mark == b'#' => Some(Cell::Blocked),
            _ => None,
        }
    }

    /// The cell that a whole word or field stands for.
    fn spelled_cell(self, word: &str) -> Option<Cell> {
        match word.as_bytes() {
            [] => Some(Cell::Empty(BLANK)),
            [mark] => self.cell(*mark),
            _ if self != Marks::Digits => None,
            _ if word.eq_ignore_ascii_case("true") => self.cell(b'1'),
            _ if word.eq_ignore_ascii_case("false") => self.cell(b'0'),
            [digit @ (b'0' | b'1'), b'.' | b'e' | b'E', ..]
                if integer(word) == Some(i32::from(digit - b'0')) =>
            {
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
    fn fields(self, text: &str, delimiter: char, n: usize) -> Option<(Vec<Cell>, [Edge; 2])> {
        let mut fields = text
            .split(delimiter)
            .collect::<std::collections::VecDeque<_>>();
        // Where cells take up room, a bar with nothing before it is a border for sure.
        let is_boxed = fields[0].is_empty()
            && fields
                .iter()
                .skip(1)
                .dropping_back(1)
                .all(|field| !field.is_empty());
        let mut edges = [Edge::Bare; 2];
        for (side, edge) in edges.iter_mut().enumerate() {
            let outermost = side * fields.len().checked_sub(1)?;
            if trim(fields[outermost]).is_empty() {
                let is_border = delimiter == '|' && (is_boxed || fields.len() > n);
                *edge = if is_border {
                    Edge::Border
                } else {
                    Edge::BlankCell
                };
                is_border.then(|| fields.remove(outermost));
            }
        }
        let cells = fields
            .into_iter()
            .map(|field| self.spelled_cell(trim(field)));
        Some((cells.collect::<Option<_>>()?, edges))
    }

    /// The cells of a row without labels: its words or, where empty fields count, its fields.
    fn unlabelled(self, text: &str, n: usize) -> Option<(Vec<Cell>, [Edge; 2])> {
        let Some(delimiter) = ['|', '\t', ';', ',']
            .into_iter()
            .find(|&delimiter| text.contains(delimiter))
        else {
            return Some((self.cells(text)?, [Edge::Bare; 2]));
        };
        let is_blank = |field| trim(field).is_empty();
        let edges = [text.split(delimiter).next(), text.rsplit(delimiter).next()].map(|field| {
            if field.is_some_and(is_blank) {
                Edge::Border
            } else {
                Edge::Bare
            }
        });
        let by_words = self
            .cells(text)
            .filter(|_| has_even_gaps(text, &[delimiter]))
            .map(|cells| (cells, edges));
        if by_words.as_ref().is_some_and(|(cells, _)| cells.len() == n)
            || text.len() > 16 * n + (1 << 12)
        {
            return by_words;
        }
        let has_marks = by_words.as_ref().is_some_and(|(cells, _)| {
            cells.iter().filter_map(|cell| cell.empty_mark()).count() > 1
        });
        self.fields(text, delimiter, n)
            .filter(|(cells, _)| cells.len() == n || !has_marks)
            .or(by_words)
    }

    /// The cells of one row, and what stood beside them. Among digits only the width can tell a
    /// label, so a reading that is n wide is preferred; [`first_unfounded`](super::margin::first_unfounded) must bear it out.
    pub fn row(self, text: &str, n: usize) -> Option<(Vec<Cell>, Margins)> {
        let mut other_width = None;
        for [left, right] in [[false, false], [true, false], [false, true], [true, true]] {
            let reading = without_labels(text, left, right).and_then(|(inner, labels)| {
                let (cells, edges) = self.unlabelled(inner, n)?;
                Some((cells, Margins { labels, edges }))
            });
            match reading {
                Some((ref cells, _)) if cells.len() == n => return reading,
                // What is left of `8 x 8` without its numbers is no row.
                Some((ref cells, _)) if !left && !right || cells.len() > 1 => {
                    other_width = other_width.or(reading)
                }
                _ => {}
            }
        }
        other_width
    }
}

/// `text` without a number at its `left` and at its `right`, and those numbers. A bar stays, as a border.
fn without_labels(mut text: &str, left: bool, right: bool) -> Option<(&str, [Option<i32>; 3])> {
    let mut labels = [None; 3];
    let number = |word: &str| is_digits(word).then(|| integer(word))?;
    if left {
        let label = words(text).next()?;
        labels[1] = Some(number(label.strip_suffix('.').unwrap_or(label))?);
        let rest = text.split_once(label)?.1.trim_start_matches(['"', ' ']);
        text = rest.strip_prefix([',', ';', '\t']).unwrap_or(rest);
    }
    if right {
        let label = words(text).next_back()?;
        labels[2] = Some(number(label)?);
        let rest = text.rsplit_once(label)?.0.trim_end_matches(['"', ' ']);
        text = rest.strip_suffix([',', ';', '\t']).unwrap_or(rest);
    }
    Some((text, labels))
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
    let marks = || text.bytes().filter(|&byte| !is_separator(byte));
    marks().count() > 1
        && (marks().all(|byte| b"-=+*#_~:".contains(&byte)) || marks().all(|byte| byte == b'.'))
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

/// What nearly every row of a long list is: one queen among marks of one kind, perhaps with a space between.
fn plain_row(text: &[u8], marks: Marks, n: usize) -> Option<(Row, u8)> {
    let step = [1, 2]
        .into_iter()
        .find(|step| n > 2 && text.len() == step * (n - 1) + 1)?;
    let (queen, first) = (marks.queen() as u8, text[0]);
    let empty = if first == queen { text[step] } else { first };
    let count = |mark| text.iter().filter(|&&byte| byte == mark).count();
    let is_spaced = step == 1 || text.iter().skip(1).step_by(2).all(|&gap| gap == b' ');
    let place = memchr::memchr(queen, text)
        .filter(|_| is_spaced && count(empty) == n - 1 && b"._-0".contains(&empty))?;
    Some((
        Row {
            width: n as u32,
            queens: [Some((place / step) as u32), None],
        },
        empty,
    ))
}

/// Reads `body`, the text of `segment` after its label.
pub fn read(
    segment: &Segment,
    (label, body): (&str, &str),
    marks: Marks,
    n: usize,
) -> Option<Item> {
    if let Some((row, empty_mark)) =
        plain_row(body.as_bytes(), marks, n).filter(|_| label.is_empty() && segment.name.is_empty())
    {
        return Some(Item::Row(row, Margins::default(), Some(empty_mark)));
    }
    let is_bare = !segment.is_enclosed();
    if is_bare && column_labels(body) == Some(n) {
        return Some(Item::Decoration);
    }
    let cells = marks.row(body, n).filter(|_| segment.name.is_empty());
    let Some((cells, mut margins)) = cells.filter(|(cells, _)| !cells.is_empty()) else {
        let is_rows =
            segment.name.is_empty() && words(body).nth(1).is_some() && !(is_bare && is_rule(body));
        return if is_rows {
            rows_as_words(body, marks, n)
        } else {
            None
        };
    };
    let row = summary(&cells);
    let empty_mark = cells.iter().find_map(|cell| cell.empty_mark());
    margins.labels[0] = label_number(label);
    let whole = Item::Row(row, margins, empty_mark);
    match trim(body).as_bytes() {
        [] if is_bare => {
            (cells.len() == n && label.is_empty()).then_some(Item::RuleOrRow(row, BLANK))
        }
        rule @ [mark @ (b'-' | b'_' | b'*' | b'#'), _, ..]
            if is_bare && rule.iter().all_equal() =>
        {
            (cells.len() == n).then_some(Item::RuleOrRow(row, *mark))
        }
        _ if cells.len() == n => Some(whole),
        _ if cells.len() == n.saturating_mul(n) && words(body).nth(1).is_some() => {
            Some(Item::Board(drawn(cells.chunks(n).map(summary), n)))
        }
        _ if is_bare
            && (is_rule(body) && cells.iter().all_equal() || body.len() < segment.text.len()) =>
        {
            None
        }
        // `-1-` numbers a board.
        _ if is_bare && marks == Marks::Digits && empty_mark == Some(b'-') => None,
        _ => {
            let has_letter = marks == Marks::Letters && row.queens[0].is_some();
            (segment.is_listed || has_letter || is_most_of_a_board(cells.len() - 1, n))
                .then_some(whole)
        }
    }
}

fn rows_as_words(body: &str, marks: Marks, n: usize) -> Option<Item> {
    let rows = words(body).map(|word| marks.word(word).map(|cells| summary(&cells)).ok_or(()));
    rows.process_results(|rows| Item::Board(drawn(rows, n)))
        .ok()
}

#[test]
fn the_quick_way_to_read_a_row_agrees_with_the_general_one() {
    for (bytes, marks) in std::iter::repeat_n(b"Q1.0- ", 5)
        .multi_cartesian_product()
        .cartesian_product([Marks::Letters, Marks::Digits])
    {
        let text = String::from_iter(bytes.into_iter().map(|&byte| char::from(byte)));
        for (n, (row, mark)) in [3, 5]
            .into_iter()
            .filter_map(|n| Some((n, plain_row(text.as_bytes(), marks, n)?)))
        {
            let (cells, margins) = marks.row(&text, n).unwrap();
            assert_eq!(
                (summary(&cells).queens, cells.len(), margins),
                (row.queens, n, Margins::default()),
                "{text}"
            );
            assert!(cells.contains(&Cell::Empty(mark)));
        }
    }
}
