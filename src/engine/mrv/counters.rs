//! A board of any size, which keeps a count for each line and nothing for each square.
//!
//! For k open squares, the attack masks of `masks` take k² bits, so large boards use this kind.
//! Here a square is open if it was open at the start, and none of its four lines has a queen: its
//! row, its column, its diagonal and its antidiagonal.

use super::domains::{Branching, Domains, LineId, SquareId, Tightest};
use crate::board::{Line, Position, Square};

/// This bit is added to the count of a line that has a queen. It is above any real count, so such a
/// line is never the tightest.
const TAKEN: u32 = 1 << 30;

/// A [`SquareId`] has the column in this many low bits, and the row above them.
const COLUMN_BITS: usize = 16;

/// A board that counts the open squares of every row, column and diagonal.
pub struct CounterBoard<'a> {
    start: &'a Position,
    n: usize,
    /// The number of open squares in each row, column, diagonal and antidiagonal, by the numbers of
    /// [`Square::lines`]. A line with a queen also has the bit [`TAKEN`].
    counts: Vec<u32>,
    /// The search may choose among this many lines at the start of `counts`.
    eligible_lines: usize,
}

impl<'a> CounterBoard<'a> {
    pub fn new(start: &'a Position, branching: Branching) -> Self {
        let n = start.n();

        let mut counts = vec![0; 6 * n];
        for square in start.all_open_squares() {
            for line in square.lines(n) {
                counts[line] += 1;
            }
        }
        for line in Line::all(n) {
            if start.queen(line).is_some() {
                counts[line.index(n)] = TAKEN;
            }
        }

        let eligible_lines = match branching {
            Branching::RowsOnly => n,
            Branching::RowsAndColumns => 2 * n,
        };
        CounterBoard {
            start,
            n,
            counts,
            eligible_lines,
        }
    }

    /// Whether none of the four lines through `square` has a queen.
    fn is_safe(&self, square: Square) -> bool {
        // One test of all four counts together needs fewer branches than a test of each.
        let mut all_bits = 0;
        for line in square.lines(self.n) {
            all_bits |= self.counts[line];
        }
        all_bits < TAKEN
    }

    /// Adds `change` to the counts for each open square that `queen` attacks: -1 to close these
    /// squares, or 1 to open them again. The queen's own square stays in the counts.
    ///
    /// The lines of `queen` must not be marked as [`TAKEN`] during the call.
    fn recount(&mut self, queen: Square, change: i32) {
        let start = self.start;
        let n = self.n;
        let row = start.open_squares(Line::Row(queen.row));
        let column = start.open_squares(Line::Column(queen.column));
        let diagonals = Square::on_diagonal(queen.diagonal(n), n)
            .chain(Square::on_antidiagonal(queen.antidiagonal(), n))
            .filter(|&square| start.is_open(square));

        // This is the hot loop. `for_each` runs each part of the chain as a plain loop, whereas
        // `for` would ask at every square which part it is in.
        row.chain(column).chain(diagonals).for_each(|square| {
            if square != queen && self.is_safe(square) {
                for line in square.lines(self.n) {
                    self.counts[line] = self.counts[line].wrapping_add_signed(change);
                }
            }
        });
    }
}

impl Domains for CounterBoard<'_> {
    fn line_count(&self) -> usize {
        2 * self.n
    }

    fn tightest(&self) -> Option<Tightest> {
        let counts = &self.counts[..self.eligible_lines];

        // Finding the least count and its line separately lets the minimum use vector instructions.
        let least = counts.iter().copied().min()?;
        if least >= TAKEN {
            return None;
        }
        let line = counts.iter().position(|&count| count == least)?;
        Some(Tightest { line, count: least })
    }

    fn counts(&self) -> impl Iterator<Item = u32> {
        self.counts[..self.line_count()].iter().copied()
    }

    fn for_each_open(&self, line: LineId, visit: impl FnMut(SquareId)) {
        self.start
            .open_squares(self.line(line))
            .filter(|&square| self.is_safe(square))
            .map(|square| ((square.row << COLUMN_BITS) | square.column) as SquareId)
            .for_each(visit);
    }

    fn cost(&self, square: SquareId) -> u32 {
        let lines = self.square(square).lines(self.n);
        lines.iter().map(|&line| self.counts[line]).sum()
    }

    fn place(&mut self, square: SquareId) {
        let queen = self.square(square);
        self.recount(queen, -1);
        for line in queen.lines(self.n) {
            self.counts[line] += TAKEN;
        }
    }

    fn take_back(&mut self, square: SquareId) {
        let queen = self.square(square);
        for line in queen.lines(self.n) {
            self.counts[line] -= TAKEN;
        }
        self.recount(queen, 1);
    }

    fn square(&self, square: SquareId) -> Square {
        let row = square as usize >> COLUMN_BITS;
        let column = square as usize % (1 << COLUMN_BITS);
        Square::new(row, column)
    }

    fn line(&self, line: LineId) -> Line {
        if line < self.n {
            Line::Row(line)
        } else {
            Line::Column(line - self.n)
        }
    }
}
