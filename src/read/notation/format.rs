//! The names by which a user can say which notation a file is in.

/// A format in which a list of boards can be written.
///
/// The format is normally detected from the text. To choose it yourself, pass one of these values
/// to [`BoardReader::new`](crate::read::BoardReader::new) or
/// [`Checker::input_format`](crate::check::Checker::input_format).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputFormat {
    /// Each board is a grid with one symbol for each square, so a row looks like `.Q..`. The rows
    /// may be lines of text, or items of a JSON list.
    Grid,
    /// Each board is a vector, which gives the column of each row's queen. The reader detects
    /// whether columns count from 0 or from 1.
    Vector,
    /// Each board is a vector whose columns count from 0, such as `1 3 0 2`.
    Vector0,
    /// Each board is a vector whose columns count from 1, such as `2 4 1 3`.
    Vector1,
    /// Each queen is a (row, column) pair. The reader detects whether rows and columns count from 0
    /// or from 1.
    Pairs,
    /// Each queen is a (row, column) pair that counts from 0, so the top left square is `(0, 0)`.
    Pairs0,
    /// Each queen is a (row, column) pair that counts from 1, so the top left square is `(1, 1)`.
    Pairs1,
    /// Each queen is the name of a chess square, such as `b4`.
    Chess,
    /// Each board is in Forsyth–Edwards Notation (FEN), such as `1Q2/3Q/Q3/2Q1`. A `/` separates
    /// the rows, and a number stands for that many empty squares.
    Fen,
}

named!(InputFormat {
    Grid = "grid" | "json" | "jsonl" | "matrix",
    Vector = "vector",
    Vector0 = "vector0",
    Vector1 = "vector1",
    Pairs = "pairs",
    Pairs0 = "pairs0",
    Pairs1 = "pairs1",
    Chess = "chess",
    Fen = "fen"
});
