//! The notations for boards, and what each makes of a phrase.

use std::fmt;

use super::grid::{self, Marks, Row};
use super::phrase::Phrase;
use super::{fen, squares, vector};

/// A family of notations that a user can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputFormat {
    /// Rows of marks, whether drawn or in JSON.
    Grid,
    /// A column for each row, counted from the given number or from whichever fits.
    Vector(Option<i32>),
    /// (row, column) pairs, counted from the given number or from whichever fits.
    Pairs(Option<i32>),
    /// Squares such as `b4`.
    Chess,
    /// Forsyth–Edwards notation.
    Fen,
}

/// One way to read a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Grid(grid::Style),
    Fen,
    Chess,
    Pairs { base: i32 },
    Vector { base: i32 },
}

/// A part of a board. Rows and columns count from 0, and may be off the board.
#[derive(Debug)]
pub enum Piece {
    Rows(Vec<Row>),
    Queens(Vec<[i32; 2]>),
    /// A whole board, as the column of each row's queen.
    Columns(Vec<i32>),
    /// A border or a line of labels.
    Decoration,
}

impl Notation {
    /// Every notation. Where two read a file equally well, the earlier is taken.
    pub(super) fn all() -> impl Iterator<Item = Notation> + Clone {
        let grids = [Marks::Crosses, Marks::Digits, Marks::Letters]
            .into_iter()
            .flat_map(grid::Style::with);
        let numbers = [
            Kind::Pairs { base: 1 },
            Kind::Pairs { base: 0 },
            Kind::Vector { base: 1 },
            Kind::Vector { base: 0 },
        ];
        grids
            .map(Kind::Grid)
            .chain([Kind::Fen, Kind::Chess])
            .chain(numbers)
            .map(Notation)
    }

    pub(super) fn is_in(self, format: InputFormat) -> bool {
        match (self.0, format) {
            (Kind::Grid(_), InputFormat::Grid)
            | (Kind::Fen, InputFormat::Fen)
            | (Kind::Chess, InputFormat::Chess) => true,
            (Kind::Vector { base }, InputFormat::Vector(wanted))
            | (Kind::Pairs { base }, InputFormat::Pairs(wanted)) => {
                wanted.is_none_or(|wanted| wanted == base)
            }
            _ => false,
        }
    }

    /// Whether its queen mark also has other uses, so that a few rows must show it before it is believed.
    pub(super) fn needs_evidence(self) -> bool {
        matches!(self.0, Kind::Grid(style) if style.marks != Marks::Letters)
    }

    /// What `phrase` is in this notation on an n×n board, if anything.
    pub(super) fn read(self, phrase: &Phrase, n: usize) -> Option<Piece> {
        match self.0 {
            Kind::Grid(style) => grid::read(phrase, style, n),
            Kind::Fen => fen::read(phrase, n),
            Kind::Chess => squares::read_chess(phrase, n),
            Kind::Pairs { base } => squares::read_pairs(phrase, base, n),
            Kind::Vector { base } => vector::read(phrase, base, n),
        }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Kind::Grid(style) => write!(f, "grids with {} for a queen", style.marks.queen()),
            Kind::Fen => f.write_str("FEN"),
            Kind::Chess => f.write_str("chess squares"),
            Kind::Pairs { base } => write!(f, "(row, column) pairs counted from {base}"),
            Kind::Vector { base } => write!(f, "vectors counted from {base}"),
        }
    }
}

/// Whether a phrase that no notation reads is nonetheless too much like a board to be skipped.
pub fn is_garbled_board(phrase: &Phrase, n: usize) -> bool {
    let enough = n.saturating_sub(1).max(3);
    let is_cell = |word: &str| match word.as_bytes() {
        [mark] if grid::is_mark(*mark) => true,
        [b'0'..=b'9', rest @ ..] => rest
            .iter()
            .all(|&byte| byte.is_ascii_digit() || byte == b'.'),
        _ => squares::chess(word, n).is_some(),
    };
    let is_row = |word: &str| {
        let count = |marks: &[u8]| word.bytes().filter(|byte| marks.contains(byte)).count();
        word.len() >= enough
            && count(b"._") > 0
            && count(b"._Qq") + 1 >= word.len()
            && (count(b"Qq") > 0 || word.len() == n)
    };
    let is_fen = |word: &str| {
        word.matches('/').count() >= enough
            && word
                .split('/')
                .all(|rank| !rank.is_empty() && rank.len() <= n)
    };

    let mut words = 0;
    let mut cells = 0;
    let mut run = 0;
    for word in phrase.words() {
        run = if is_cell(word) { run + 1 } else { 0 };
        (words, cells) = (words + 1, cells + usize::from(run > 0));
        if run > enough || is_row(word) || is_fen(word) {
            return true;
        }
    }
    cells >= enough && 2 * cells > words
}
