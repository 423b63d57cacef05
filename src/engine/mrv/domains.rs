//! What a search needs of a board. Both the `mrv` engine and the tree of a proof search on it.

use crate::board::{Line, Square};

/// A board's own number for a square. [`Domains::square`] says which square it is.
pub type SquareId = u32;

/// A board's own number for a row or a column. [`Domains::line`] says which line it is.
pub type LineId = usize;

/// The lines that a search may choose for its next queen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Branching {
    RowsOnly,
    RowsAndColumns,
}

/// A line without a queen that has the fewest open squares.
#[derive(Clone, Copy)]
pub struct Tightest {
    pub line: LineId,
    /// The number of its open squares. If it is 0, the board is a dead end.
    pub count: u32,
}

/// A board that keeps track of the open squares in each row and column, as queens come and go.
pub trait Domains {
    /// The number of lines. They are numbered from 0, and the first half of them are the rows.
    fn line_count(&self) -> usize;

    /// The first of the tightest lines that the board's [`Branching`] allows, or `None` if the
    /// board is solved.
    fn tightest(&self) -> Option<Tightest>;

    /// The number of open squares in each line. It is very large for a line that has its queen.
    fn counts(&self) -> impl Iterator<Item = u32>;

    /// Passes each open square of `line` to `visit`.
    fn for_each_open(&self, line: LineId, visit: impl FnMut(SquareId));

    /// The number of open squares that a queen on `square` would close, plus a constant that is the
    /// same for every square.
    fn cost(&self, square: SquareId) -> u32;

    /// Puts a queen on the open `square`, and closes the squares that it attacks.
    fn place(&mut self, square: SquareId);

    /// Takes back the last queen placed, which stands on `square`.
    fn take_back(&mut self, square: SquareId);

    /// The square that has this number.
    fn square(&self, square: SquareId) -> Square;

    /// The row or column that has this number.
    fn line(&self, line: LineId) -> Line;
}
