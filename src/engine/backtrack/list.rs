//! Lists solutions by backtracking, one board at a time.
//!
//! The search keeps its own stack in place of recursion, so that it can return a solution and go on
//! from there at the next call.

use super::rows::{self, OpenRow};
use crate::board::Position;
use crate::engine::{Columns, Enumeration, Statistics, Stop, Stopped};

/// A mask has one bit for each column, so a board has at most this many rows.
const MAX_ROWS: usize = u32::BITS as usize;

/// A search with fewer rows to go than this ends too soon to need a check of the stop token.
const MIN_ROWS_FOR_STOP_CHECK: usize = 9;

/// Lists the solutions of one position in lexicographic order.
pub struct Backtrack<'a> {
    rows: Vec<OpenRow>,
    stop: &'a Stop,
    /// The state of the search in each of `rows`, down to `depth`.
    stack: [Masks; MAX_ROWS],
    /// The index in `rows` of the row in which the search goes on.
    depth: usize,
    /// The queens of the position, and those that the search has placed.
    board: Columns,
    nodes: u64,
}

/// The state of the search in one row, as sets of that row's squares.
#[derive(Clone, Copy, Default)]
struct Masks {
    /// The safe squares that have not had a queen yet.
    untried: u32,
    /// The squares that are attacked along a column.
    columns: u32,
    /// The squares that are attacked along a diagonal that runs towards higher bits.
    rising: u32,
    /// The squares that are attacked along a diagonal that runs towards lower bits.
    falling: u32,
}

impl Masks {
    /// The masks of the row `below`, once this row has a queen on the bit `queen`.
    fn after(self, queen: u32, below: &OpenRow) -> Masks {
        let columns = self.columns | queen;
        let rising = (self.rising | queen) << below.gap;
        let falling = (self.falling | queen) >> below.gap;
        Masks {
            untried: below.open & !(columns | rising | falling),
            columns,
            rising,
            falling,
        }
    }
}

impl<'a> Backtrack<'a> {
    pub fn new(position: &Position, stop: &'a Stop) -> Self {
        let rows = rows::from_the_top(position);

        let mut stack = [Masks::default(); MAX_ROWS];
        stack[0].untried = match rows.first() {
            Some(row) => row.open,
            // A full board has one thing to try: itself.
            None => 1,
        };

        Backtrack {
            rows,
            stop,
            stack,
            depth: 0,
            board: position.columns().to_vec(),
            nodes: 0,
        }
    }

    /// Searches on until `board` is the next solution. Returns false if there is none. The position
    /// must have an open row.
    fn advance(&mut self) -> Result<bool, Stopped> {
        // The loop works on local copies, which can stay in registers.
        let rows = &self.rows[..];
        let mut depth = self.depth;
        let mut masks = self.stack[depth];
        let mut nodes = 0;

        let result = loop {
            // Go back one row if this one has nothing left to try.
            if masks.untried == 0 {
                if depth == 0 {
                    break Ok(false);
                }
                if rows.len() - depth >= MIN_ROWS_FOR_STOP_CHECK && self.stop.is_stopped() {
                    break Err(Stopped);
                }
                depth -= 1;
                masks = self.stack[depth];
                continue;
            }

            // Put a queen on the lowest untried square: `x & -x` is the lowest bit of `x`.
            let queen = masks.untried & masks.untried.wrapping_neg();
            masks.untried ^= queen;
            nodes += 1;
            self.board[rows[depth].index] = queen.trailing_zeros();

            // Go down one row, unless the board is full or the next row has no safe square.
            let Some(below) = rows.get(depth + 1) else {
                break Ok(true);
            };
            let masks_below = masks.after(queen, below);
            if masks_below.untried != 0 {
                self.stack[depth] = masks;
                depth += 1;
                masks = masks_below;
            }
        };

        self.stack[depth] = masks;
        self.depth = depth;
        self.nodes += nodes;
        result
    }
}

impl Enumeration for Backtrack<'_> {
    fn next(&mut self) -> Result<Option<&[u32]>, Stopped> {
        let is_found = if self.rows.is_empty() {
            // A full board is its own solution, at the first call only.
            std::mem::take(&mut self.stack[0].untried) != 0
        } else {
            self.advance()?
        };
        Ok(is_found.then_some(&self.board))
    }

    fn statistics(&self) -> Statistics {
        Statistics {
            nodes: self.nodes,
            ..Statistics::default()
        }
    }
}
