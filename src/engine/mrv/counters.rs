//! A board of any size: a count for each line, and nothing for each square.
//!
//! Attack masks grow with the square of the open squares. Here a square is open if it was at the
//! start and none of its four lines has a queen.

use super::domains::{Domains, SquareId};
use crate::board::{Line, Position, Square};

/// Added to the count of a line that has a queen.
const TAKEN: u32 = 1 << 30;

pub struct Counters<'a> {
    start: &'a Position,
    n: usize,
    /// Open squares in each row, column, diagonal and antidiagonal, in that order.
    counts: Vec<u32>,
    /// The lines that the search may choose among.
    eligible: usize,
}

impl<'a> Counters<'a> {
    pub fn new(start: &'a Position, rows_only: bool) -> Self {
        let n = start.n();
        let mut board = Counters {
            start,
            n,
            counts: vec![0; 6 * n],
            eligible: if rows_only { n } else { 2 * n },
        };
        for square in start.all_open_squares() {
            board
                .lines_through(square)
                .iter()
                .for_each(|&line| board.counts[line] += 1);
        }
        for line in Line::all(n).filter(|&line| start.queen(line).is_some()) {
            board.counts[line.index(n)] = TAKEN;
        }
        board
    }

    fn lines_through(&self, square: Square) -> [usize; 4] {
        square.lines(self.n)
    }

    fn is_free(&self, square: Square) -> bool {
        self.lines_through(square)
            .iter()
            .fold(0, |any, &line| any | self.counts[line])
            < TAKEN
    }

    /// Adds `change` to the counts of the open squares on the four lines of `queen`, none of which
    /// is marked as taken. The queen's own square is left in the counts.
    fn recount(&mut self, queen: Square, change: i32) {
        let start = self.start;
        let n = self.n;
        let mut recount = |square: Square| {
            if square != queen && self.is_free(square) {
                for line in self.lines_through(square) {
                    self.counts[line] = self.counts[line].wrapping_add_signed(change);
                }
            }
        };
        start
            .open_squares(Line::Row(queen.row))
            .for_each(&mut recount);
        start
            .open_squares(Line::Column(queen.column))
            .for_each(&mut recount);
        let diagonals = Square::on_diagonal(queen.diagonal(n), n)
            .chain(Square::on_antidiagonal(queen.antidiagonal(), n));
        diagonals
            .filter(|&square| start.is_open(square))
            .for_each(recount);
    }
}

impl Domains for Counters<'_> {
    fn lines(&self) -> usize {
        2 * self.n
    }

    fn tightest(&self) -> Option<(usize, u32)> {
        let counts = &self.counts[..self.eligible];
        let least = counts
            .iter()
            .copied()
            .min()
            .filter(|&least| least < TAKEN)?;
        Some((counts.iter().position(|&count| count == least)?, least))
    }

    fn counts(&self) -> impl Iterator<Item = u32> {
        self.counts[..self.lines()].iter().copied()
    }

    fn for_each_open(&self, line: usize, visit: impl FnMut(SquareId)) {
        let line = self.line(line);
        let open = self
            .start
            .open_squares(line)
            .filter(|&square| self.is_free(square));
        open.map(|square| (square.row << 16 | square.column) as SquareId)
            .for_each(visit);
    }

    fn cost(&self, square: SquareId) -> u32 {
        self.lines_through(self.square(square))
            .iter()
            .map(|&line| self.counts[line])
            .sum()
    }

    fn place(&mut self, square: SquareId) {
        let queen = self.square(square);
        self.recount(queen, -1);
        self.lines_through(queen)
            .iter()
            .for_each(|&line| self.counts[line] += TAKEN);
    }

    fn take_back(&mut self, square: SquareId) {
        let queen = self.square(square);
        self.lines_through(queen)
            .iter()
            .for_each(|&line| self.counts[line] -= TAKEN);
        self.recount(queen, 1);
    }

    fn line(&self, line: usize) -> Line {
        line.checked_sub(self.n)
            .map_or(Line::Row(line), Line::Column)
    }

    fn square(&self, square: SquareId) -> Square {
        Square::new(square as usize >> 16, square as usize & 0xffff)
    }
}
