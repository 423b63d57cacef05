//! What the search needs of a board.

use crate::board::{Line, Square};

/// A board's own number for a square.
pub type SquareId = u32;

/// A board that keeps count of the open squares in each row and column.
///
/// Lines are numbered by the board, below [`Domains::lines`].
pub trait Domains {
    /// The rows come first, and are half of them.
    fn lines(&self) -> usize;

    /// A line without a queen that has the fewest open squares, and their number. `None` if the
    /// board is solved.
    fn tightest(&self) -> Option<(usize, u32)>;

    /// The number of open squares in each line; very large for a line that has its queen.
    fn counts(&self) -> impl Iterator<Item = u32>;

    fn for_each_open(&self, line: usize, visit: impl FnMut(SquareId));

    /// The number of open squares that a queen on `square` would close, give or take a constant.
    fn cost(&self, square: SquareId) -> u32;

    fn place(&mut self, square: SquareId);

    /// Takes back the last queen placed, which stands on `square`.
    fn take_back(&mut self, square: SquareId);

    fn square(&self, square: SquareId) -> Square;

    fn line(&self, line: usize) -> Line;
}
