//! The rows and columns of a large board that have no pre-placed queen.
//!
//! A board of size 10,000 with 9,900 pre-placed queens leaves 100 open rows and 100 open columns.
//! Together they are its *frame*. A [`Position`](super::Position) stores only the squares of the
//! frame, so here it needs room for 100×100 squares. The *rank* of an open row is its index among
//! the open rows, and the rank of an open column is its index among the open columns.

use super::line::Line;
use super::problem::Problem;
use super::square::Square;

/// The entry in [`Frame::ranks`] for a line that has a pre-placed queen.
const NO_RANK: u32 = u32::MAX;

/// The open rows and columns of a problem. There are as many rows as columns.
#[derive(Debug)]
pub struct Frame {
    n: usize,
    /// The open rows, from the top.
    pub rows: Vec<u32>,
    /// The open columns, from the left.
    pub columns: Vec<u32>,
    /// The rank of each line, in the order of [`Line::all`].
    ranks: Vec<u32>,
    /// Whether a pre-placed queen stands on each line, by the numbers of [`Square::lines`].
    has_queen: Vec<bool>,
}

impl Frame {
    /// The frame of `problem`, or `None` if two of its pre-placed queens attack each other.
    pub fn of(problem: &Problem) -> Option<Self> {
        let n = problem.n();

        let mut has_queen = vec![false; 6 * n];
        for queen in problem.queens() {
            for line in queen.lines(n) {
                if has_queen[line] {
                    return None;
                }
                has_queen[line] = true;
            }
        }

        let mut rows = Vec::new();
        let mut columns = Vec::new();
        let mut ranks = vec![NO_RANK; 2 * n];
        for line in Line::all(n) {
            if has_queen[line.index(n)] {
                continue;
            }
            let (open_lines, number) = match line {
                Line::Row(row) => (&mut rows, row),
                Line::Column(column) => (&mut columns, column),
            };
            ranks[line.index(n)] = open_lines.len() as u32;
            open_lines.push(number as u32);
        }

        Some(Frame {
            n,
            rows,
            columns,
            ranks,
            has_queen,
        })
    }

    /// The rank of `line`, or `None` if it has a pre-placed queen.
    pub fn rank(&self, line: Line) -> Option<usize> {
        match self.ranks[line.index(self.n)] {
            NO_RANK => None,
            rank => Some(rank as usize),
        }
    }

    /// The open lines that cross `line`: the open columns for a row, and the open rows for a
    /// column.
    pub fn lines_across(&self, line: Line) -> &[u32] {
        match line {
            Line::Row(_) => &self.columns,
            Line::Column(_) => &self.rows,
        }
    }

    /// Whether a pre-placed queen attacks `square`. Within the frame, only a diagonal attack is
    /// possible.
    pub fn is_attacked(&self, square: Square) -> bool {
        let lines = square.lines(self.n);
        lines.iter().any(|&line| self.has_queen[line])
    }
}
