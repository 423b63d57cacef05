//! The notations for boards, and what each makes of a segment.

pub mod candidate;
pub mod clingo;
pub mod fen;
pub mod grid;
pub mod item;
pub mod margin;
pub mod squares;
pub mod vector;

use std::fmt;

use self::grid::Marks;
use self::item::Item;
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::trim;

/// A family of notations that a user can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputFormat {
    /// Rows of marks, whether drawn or in JSON.
    Grid,
    /// A column for each row, counted from whichever fits.
    Vector,
    /// The same, from 0.
    Vector0,
    /// The same, from 1.
    Vector1,
    /// (row, column) pairs, counted from whichever fits.
    Pairs,
    /// The same, from 0.
    Pairs0,
    /// The same, from 1.
    Pairs1,
    /// Squares such as `b4`.
    Chess,
    /// Forsyth–Edwards notation.
    Fen,
}

named!(InputFormat {
    Grid = "grid" | "json" | "jsonl" | "matrix", Vector = "vector", Vector0 = "vector0", Vector1 = "vector1",
    Pairs = "pairs", Pairs0 = "pairs0", Pairs1 = "pairs1", Chess = "chess", Fen = "fen"
});

/// One way to read a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation {
    pub(super) kind: Kind,
    /// What its numbers count from.
    base: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Grid(Marks),
    Fen,
    Vector,
    NumberedVector,
    UnspacedVector,
    Assignments,
    Pairs,
    Clingo,
    Chess,
}

impl Notation {
    /// The notations of free text. Where two read a file equally well, the earlier is taken.
    pub(super) fn free() -> impl Iterator<Item = Notation> + Clone {
        use Kind::*;
        let grids = [Marks::Letters, Marks::Digits, Marks::Crosses, Marks::Rings].map(Grid);
        grids
            .into_iter()
            .chain([
                Fen,
                Vector,
                NumberedVector,
                UnspacedVector,
                Assignments,
                Pairs,
                Chess,
            ])
            .flat_map(Self::of)
    }

    pub(super) fn of(kind: Kind) -> impl Iterator<Item = Notation> + Clone {
        let has_numbers = !matches!(kind, Kind::Grid(_) | Kind::Fen | Kind::Chess);
        [1, 0]
            .into_iter()
            .take(1 + usize::from(has_numbers))
            .map(move |base| Notation { kind, base })
    }

    pub(super) fn is_in(self, format: InputFormat) -> bool {
        use InputFormat::*;
        let base = self.base as usize;
        match self.kind {
            Kind::Grid(_) => format == Grid,
            Kind::Fen => format == Fen,
            Kind::Chess => format == Chess,
            Kind::Pairs | Kind::Clingo => format == Pairs || format == [Pairs0, Pairs1][base],
            _ => format == Vector || format == [Vector0, Vector1][base],
        }
    }

    /// Whether each of `digits` is a column of an n×n board in this notation.
    pub(super) fn has_only_columns(self, digits: &str, n: usize) -> bool {
        let columns = self.base as usize..self.base as usize + n;
        digits
            .bytes()
            .all(|digit| columns.contains(&usize::from(digit - b'0')))
    }

    /// What `segment` is in this notation on an n×n board, if anything.
    pub(super) fn read(self, segment: &Segment, n: usize) -> Option<Item> {
        let base = self.base;
        let labelled @ (_, body) = segment.labelled();
        match self.kind {
            _ if segment.is_comment || segment.is_text => None,
            Kind::Grid(marks) => grid::read(segment, labelled, marks, n),
            Kind::Fen => fen::read(body, n),
            Kind::Vector => vector::read(segment, labelled, false, base, n),
            Kind::NumberedVector => vector::read(segment, labelled, true, base, n),
            // The label of `Time (ms): 17` is in the segments before it.
            Kind::UnspacedVector if segment.text.starts_with(':') && trim(body).len() != n => None,
            Kind::UnspacedVector => vector::read_unspaced(labelled, base, n),
            Kind::Assignments => vector::assignments(&segment.text, base).map(Item::Assignments),
            Kind::Pairs => squares::read_pairs(segment, body, base, n),
            Kind::Clingo => clingo::read(segment, base, n),
            Kind::Chess => squares::read_chess(body, n),
        }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers = match self.kind {
            Kind::Grid(marks) => return write!(f, "grids with {} for a queen", marks.queen()),
            Kind::Fen => return f.write_str("FEN"),
            Kind::Chess => return f.write_str("chess squares"),
            Kind::Vector | Kind::UnspacedVector => "vectors",
            Kind::NumberedVector => "numbered vectors",
            Kind::Assignments => "variables, with columns",
            Kind::Pairs => "(row, column) pairs",
            Kind::Clingo => "clingo's answers,",
        };
        write!(f, "{numbers} counted from {}", self.base)
    }
}
