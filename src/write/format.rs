//! The formats in which a list of boards can be written, and the largest board that each one takes.

use crate::{Error, limits};

/// A format in which a [`BoardWriter`](super::BoardWriter) can write a list of boards.
///
/// The examples below all show the same solution of the 4×4 board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A grid with one line for each row, in which `Q` is a queen and `.` is an empty square.
    ///
    /// ```text
    /// .Q..
    /// ...Q
    /// Q...
    /// ..Q.
    /// ```
    ///
    /// An empty line separates the boards. This format works up to n = 10,000.
    Grid,
    /// One JSON array that holds all boards, such as `[[".Q..","...Q","Q...","..Q."]]`.
    ///
    /// Each board is an array of rows. This format works up to n = 10,000.
    Json,
    /// One line for each board, with a JSON array of its rows, such as
    /// `[".Q..","...Q","Q...","..Q."]`.
    ///
    /// This format works up to n = 10,000.
    Jsonl,
    /// The column of each row's queen, counted from 1, such as `2 4 1 3`.
    Vector,
    /// The column of each row's queen, counted from 0, such as `1 3 0 2`.
    Vector0,
    /// The squares of the queens as chess players name them, such as `a2 b4 c1 d3`.
    ///
    /// The letter is the column, and the number is the row, counted from the bottom. This format
    /// works up to n = 26.
    Chess,
    /// The board in Forsyth–Edwards Notation (FEN), which chess programs use, such as
    /// `1Q2/3Q/Q3/2Q1`.
    ///
    /// A `/` separates the rows, and a number stands for that many empty squares. Only the first
    /// field of FEN is written, which gives the placement of the pieces.
    Fen,
    /// One SVG image that shows all boards.
    ///
    /// This format works up to n = 200, and for up to 1,000 boards.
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
