//! The names by which a user can say which notation a file is in.

/// A family of notations that a user can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputFormat {
    /// Rows of marks, whether drawn or in JSON.
    Grid,
    /// The column of each row's queen, counted from 0 or from 1, whichever fits.
    Vector,
    /// The column of each row's queen, counted from 0.
    Vector0,
    /// The column of each row's queen, counted from 1.
    Vector1,
    /// (row, column) pairs, counted from 0 or from 1, whichever fits.
    Pairs,
    /// (row, column) pairs, counted from 0.
    Pairs0,
    /// (row, column) pairs, counted from 1.
    Pairs1,
    /// Chess squares, such as `b4`.
    Chess,
    /// Forsyth–Edwards notation, such as `1Q2/3Q/Q3/2Q1`.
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
