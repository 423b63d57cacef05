//! The list of all notations, and the call of the right reader for each.

use std::fmt;

use super::format::InputFormat;
use super::grid::{self, Marks};
use super::item::Item;
use super::vector::{self, BoardNumbers};
use super::{clingo, fen, squares};
use crate::read::syntax::lexer::Segment;

/// One way to read a file: a kind of notation, and what its numbers count from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation {
    pub(in crate::read) kind: Kind,
    /// The number of the first row and the first column: 0 or 1.
    base: i32,
}

/// A notation, apart from what its numbers count from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A mark for each square, as in `. Q . .`.
    Grid(Marks),
    /// `1Q2/3Q/Q3/2Q1`.
    Fen,
    /// The column of each row's queen: `2 4 1 3`.
    Vector,
    /// A vector after the number of its board. The first board is `1 2 4 1 3`.
    NumberedVector,
    /// A vector with nothing between its digits: `2413`.
    UnspacedVector,
    /// A variable for each row: `x1 = 2; x2 = 4;`.
    Assignments,
    /// The row and the column of each queen: `(0, 1)`.
    Pairs,
    /// The answers that the solver clingo prints.
    Clingo,
    /// The chess square of each queen: `b4`.
    Chess,
}

/// The kinds that any text may be in, in the order of preference. Clingo's is not among them, because
/// its output is recognised by its `Answer:` lines.
const FREE_KINDS: [Kind; 11] = [
    Kind::Grid(Marks::Letters),
    Kind::Grid(Marks::Digits),
    Kind::Grid(Marks::Crosses),
    Kind::Grid(Marks::Rings),
    Kind::Fen,
    Kind::Vector,
    Kind::NumberedVector,
    Kind::UnspacedVector,
    Kind::Assignments,
    Kind::Pairs,
    Kind::Chess,
];

impl Notation {
    /// The notations that any text may be in, which are all but clingo's. If two of them read a file
    /// equally well, the earlier one is preferred.
    pub(in crate::read) fn of_any_text() -> impl Iterator<Item = Notation> + Clone {
        FREE_KINDS.into_iter().flat_map(Self::of)
    }

    /// The notations of one `kind`: the one that counts from 1, and then the one that counts from 0.
    /// A kind that does not have that choice has only one notation.
    pub(in crate::read) fn of(kind: Kind) -> impl Iterator<Item = Notation> + Clone {
        let bases: &[i32] = match kind {
            Kind::Grid(_) | Kind::Fen | Kind::Chess => &[1],
            _ => &[1, 0],
        };
        bases.iter().map(move |&base| Notation { kind, base })
    }

    /// Whether this notation belongs to the family that `format` names.
    pub(in crate::read) fn is_in(self, format: InputFormat) -> bool {
        let is_pairs = matches!(self.kind, Kind::Pairs | Kind::Clingo);
        let is_vector = matches!(
            self.kind,
            Kind::Vector | Kind::NumberedVector | Kind::UnspacedVector | Kind::Assignments
        );

        match format {
            InputFormat::Grid => matches!(self.kind, Kind::Grid(_)),
            InputFormat::Vector => is_vector,
            InputFormat::Vector0 => is_vector && self.base == 0,
            InputFormat::Vector1 => is_vector && self.base == 1,
            InputFormat::Pairs => is_pairs,
            InputFormat::Pairs0 => is_pairs && self.base == 0,
            InputFormat::Pairs1 => is_pairs && self.base == 1,
            InputFormat::Chess => self.kind == Kind::Chess,
            InputFormat::Fen => self.kind == Kind::Fen,
        }
    }

    /// Whether each of `digits` is a column of an n×n board in this notation.
    pub(in crate::read) fn has_only_columns(self, digits: &str, n: usize) -> bool {
        let first = self.base as usize;
        let columns = first..first + n;
        digits
            .bytes()
            .all(|digit| columns.contains(&usize::from(digit - b'0')))
    }

    /// What `segment` is in this notation on an n×n board, or `None` if the notation cannot read it.
    pub(in crate::read) fn read(self, segment: &Segment, n: usize) -> Option<Item> {
        if segment.is_comment || segment.is_other_text {
            return None;
        }

        let base = self.base;
        match self.kind {
            Kind::Grid(marks) => grid::read(segment, marks, n),
            Kind::Fen => fen::read(segment, n),
            Kind::Vector => vector::read_spaced(segment, BoardNumbers::OnlyIfSetOff, base, n),
            Kind::NumberedVector => vector::read_spaced(segment, BoardNumbers::Always, base, n),
            Kind::UnspacedVector => vector::read_unspaced(segment, base, n),
            Kind::Assignments => vector::assignments(&segment.text, base).map(Item::Assignments),
            Kind::Pairs => squares::read_pairs(segment, base, n),
            Kind::Clingo => clingo::read(segment, base, n),
            Kind::Chess => squares::read_chess(segment, n),
        }
    }
}

/// The name of the notation in a message, such as "chess squares".
impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let base = self.base;
        match self.kind {
            Kind::Grid(marks) => write!(f, "grids with {} for a queen", marks.queen()),
            Kind::Fen => f.write_str("FEN"),
            Kind::Vector | Kind::UnspacedVector => {
                write!(f, "vectors with columns counted from {base}")
            }
            Kind::NumberedVector => write!(f, "numbered vectors with columns counted from {base}"),
            Kind::Assignments => write!(
                f,
                "assignments to variables, with columns counted from {base}"
            ),
            Kind::Pairs => write!(f, "(row, column) pairs counted from {base}"),
            Kind::Clingo => write!(f, "clingo answers counted from {base}"),
            Kind::Chess => f.write_str("chess squares"),
        }
    }
}
