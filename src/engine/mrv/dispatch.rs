//! Chooses the kind of board for a position.
//!
//! The kinds are different types, and the search is compiled separately for each of them, so that
//! its inner loop makes no dynamic calls. That is why [`with_domains`] cannot simply return the
//! board. It passes the board to a [`DomainsUser`] instead.

use super::counters::CounterBoard;
use super::domains::{Branching, Domains};
use super::masks::MaskBoard;
use crate::board::Position;

/// Something to do with a board of any kind. It takes the place of a closure, because a closure
/// cannot be generic.
pub trait DomainsUser<'a> {
    type Output;

    fn run(self, board: impl Domains + 'a) -> Self::Output;
}

/// Sets up `position` on the smallest kind of board that holds it, and runs `user` on that board.
pub fn with_domains<'a, U: DomainsUser<'a>>(
    position: &'a Position,
    branching: Branching,
    user: U,
) -> U::Output {
    // `MaskBoard::<WORDS, LINES>` holds up to 64 × `WORDS` open squares, and up to `LINES` open
    // rows and columns together.
    if let Some(board) = MaskBoard::<2, 32>::new(position, branching) {
        user.run(board)
    } else if let Some(board) = MaskBoard::<4, 64>::new(position, branching) {
        user.run(board)
    } else if let Some(board) = MaskBoard::<7, 128>::new(position, branching) {
        user.run(board)
    } else if let Some(board) = MaskBoard::<16, 128>::new(position, branching) {
        user.run(board)
    } else if let Some(board) = MaskBoard::<32, 256>::new(position, branching) {
        user.run(board)
    } else {
        user.run(CounterBoard::new(position, branching))
    }
}
