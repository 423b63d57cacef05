//! The formats in which a list of boards can be written, and the largest board that each one takes.

use crate::{Error, limits};

/// A way to write a list of boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Lines of `Q` and `.`, with an empty line between boards.
    Grid,
    /// One JSON array of boards. Each board is an array of rows.
    Json,
    /// One board on each line, as a JSON array of rows.
    Jsonl,
    /// The column of each row's queen, counted from 1.
    Vector,
    /// The column of each row's queen, counted from 0.
    Vector0,
    /// The chess squares of the queens, such as `a2`.
    Chess,
    /// The placement field of Forsyth–Edwards notation.
    Fen,
    /// One SVG image that shows all the boards.
    Svg,
}

named!(Format {
    Grid = "grid", Json = "json", Jsonl = "jsonl", Vector = "vector", Vector0 = "vector0",
    Chess = "chess", Fen = "fen", Svg = "svg"
});

impl Format {
    /// Fails if a board of size `n` is too large for this format.
    pub(super) fn check_size(self, n: usize) -> Result<(), Error> {
        match self {
            Format::Vector | Format::Vector0 | Format::Fen => Ok(()),
            Format::Chess => limits::CHESS_BOARD.check(n),
            Format::Svg => limits::SVG_BOARD.check(n),
            Format::Grid | Format::Json | Format::Jsonl => limits::DRAWN_BOARD.check(n),
        }
    }
}
