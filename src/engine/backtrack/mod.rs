//! Depth-first search row by row, on three bit masks: columns and the two kinds of diagonal.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod batch;
mod kernel;
mod lanes;
mod portable;
mod rows;

pub use batch::{Counter, Quota};
pub use kernel::Kernel;
pub use rows::fits;

use self::rows::OpenRow;
use super::{Columns, Enumeration, Statistics, Stop, Stopped};
use crate::board::Position;

/// A search with fewer rows to go than this ends too soon to need a look at the stop token.
const UNWATCHED_ROWS: usize = 9;

/// Lists one board at a time. Counting is for a [`Kernel`], which works on many at once.
pub struct Backtrack<'a> {
    rows: Vec<OpenRow>,
    stop: &'a Stop,
    /// For each row down to `depth`, where its search stands.
    stack: [Masks; 32],
    depth: usize,
    board: Columns,
    nodes: u64,
}

/// Sets of the squares of one row.
#[derive(Clone, Copy, Default)]
struct Masks {
    untried: u32,
    /// Attacked from above: along a column, and along the two kinds of diagonal.
    columns: u32,
    rising: u32,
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
        let mut stack = [Masks::default(); 32];
        // A full board has one thing to try: itself.
        stack[0].untried = rows.first().map_or(1, |row| row.open);
        Backtrack {
            rows,
            stop,
            stack,
            depth: 0,
            board: position.columns().to_vec(),
            nodes: 0,
        }
    }
}

impl Enumeration for Backtrack<'_> {
    fn next(&mut self) -> Result<Option<&[u32]>, Stopped> {
        let rows = &self.rows[..];
        if rows.is_empty() {
            return Ok((std::mem::take(&mut self.stack[0].untried) != 0).then_some(&self.board));
        }
        let mut depth = self.depth;
        let mut masks = self.stack[depth];
        let mut nodes = 0;
        let is_found = loop {
            if masks.untried == 0 {
                if depth == 0 || rows.len() - depth >= UNWATCHED_ROWS && self.stop.is_stopped() {
                    break false;
                }
                depth -= 1;
                masks = self.stack[depth];
                continue;
            }
            let queen = masks.untried & masks.untried.wrapping_neg();
            masks.untried ^= queen;
            nodes += 1;
            self.board[rows[depth].index] = queen.trailing_zeros();
            let Some(below) = rows.get(depth + 1) else {
                break true;
            };
            let next = masks.after(queen, below);
            if next.untried != 0 {
                self.stack[depth] = masks;
                depth += 1;
                masks = next;
            }
        };
        self.stack[depth] = masks;
        self.depth = depth;
        self.nodes += nodes;
        match (is_found, depth) {
            (true, _) => Ok(Some(&self.board)),
            (false, 0) => Ok(None),
            (false, _) => Err(Stopped),
        }
    }

    fn statistics(&self) -> Statistics {
        Statistics {
            nodes: self.nodes,
            ..Statistics::default()
        }
    }
}
