//! A problem as a search sees it: the queens that stand, and the squares that are still open.

use super::{Line, Problem, Square, set_bits};
use crate::thresholds::{EASY_ROWS, TIGHT_SQUARES};

const NO_QUEEN: u32 = u32::MAX;

/// Queens that do not attack each other, and the squares that are neither attacked nor blocked.
#[derive(Clone, Debug)]
pub struct Position {
    n: usize,
    words_per_line: usize,
    /// A bit set of open squares for each line, in the order of [`Line::all`].
    open: Vec<u64>,
    /// How far along each line its queen stands.
    queens: Vec<u32>,
    open_rows: usize,
}

impl Position {
    /// The plain n×n board.
    pub fn empty(n: usize) -> Self {
        let words_per_line = n.div_ceil(64);
        let mut line = vec![u64::MAX; words_per_line];
        line[words_per_line - 1] >>= 64 * words_per_line - n;
        Position {
            n,
            words_per_line,
            open: line.repeat(2 * n),
            queens: vec![NO_QUEEN; 2 * n],
            open_rows: n,
        }
    }

    /// The start of `problem`, or `None` if its givens contradict each other or the blocks.
    pub fn of(problem: &Problem) -> Option<Self> {
        let n = problem.n();
        let mut position = Position::empty(n);
        for Square { row, column } in problem.blocks() {
            position.close(row, column);
            position.close(n + column, row);
        }
        problem
            .queens()
            .all(|queen| position.require(queen))
            .then_some(position)
    }

    pub fn n(&self) -> usize {
        self.n
    }

    /// The number of rows that have no queen yet.
    pub fn open_rows(&self) -> usize {
        self.open_rows
    }

    /// The number of open squares on the whole board.
    pub fn open_square_count(&self) -> usize {
        (0..self.n).map(|row| self.open_count(Line::Row(row))).sum()
    }

    /// The side of the smallest plain board with as many open squares: a measure of the search.
    pub fn effective_size(&self) -> usize {
        self.open_square_count()
            .checked_sub(1)
            .map_or(0, |less| less.isqrt() + 1)
    }

    /// Whether the board has many rows with little choice in each.
    ///
    /// Such a board has few solutions that are hard to find, where any other has a great many or
    /// is small. Solutions die out at about eight open squares a row, whatever the size.
    pub fn is_tight(&self) -> bool {
        self.open_rows > EASY_ROWS && self.open_square_count() < TIGHT_SQUARES * self.open_rows
    }

    pub fn is_open(&self, square: Square) -> bool {
        self.open[square.row * self.words_per_line + square.column / 64] >> (square.column % 64) & 1
            == 1
    }

    /// The queen on `line`, if it has one.
    pub fn queen(&self, line: Line) -> Option<Square> {
        let offset = self.queens[line.index(self.n)];
        (offset != NO_QUEEN).then(|| line.square(offset as usize))
    }

    /// The column of each row's queen, for a search to fill in; an open row's entry is off the board.
    pub fn columns(&self) -> &[u32] {
        &self.queens[..self.n]
    }

    /// The rows, then the columns, that have no queen yet.
    pub fn open_lines(&self) -> impl Iterator<Item = Line> + '_ {
        Line::all(self.n).filter(|&line| self.queen(line).is_none())
    }

    /// The open squares of `line` as a bit set.
    pub fn open_bits(&self, line: Line) -> &[u64] {
        &self.open[line.index(self.n) * self.words_per_line..][..self.words_per_line]
    }

    pub fn open_count(&self, line: Line) -> usize {
        self.open_bits(line)
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    /// The open squares of `line`, from the left or from the top.
    pub fn open_squares(&self, line: Line) -> impl Iterator<Item = Square> + '_ {
        let words = self.open_bits(line).iter().enumerate();
        words.flat_map(move |(index, &word)| {
            set_bits(word).map(move |bit| line.square(64 * index + bit))
        })
    }

    /// Every open square, row by row.
    pub fn all_open_squares(&self) -> impl Iterator<Item = Square> + '_ {
        (0..self.n).flat_map(|row| self.open_squares(Line::Row(row)))
    }

    /// The first of the open lines with the fewest open squares.
    pub fn tightest_line(&self) -> Option<Line> {
        self.open_lines().min_by_key(|&line| self.open_count(line))
    }

    /// Whether some line has neither a queen nor room for one.
    pub fn has_empty_line(&self) -> bool {
        self.open_lines()
            .any(|line| self.open_bits(line).iter().all(|&word| word == 0))
    }

    /// Puts a queen on `square` unless one stands there. Returns false if the square is closed.
    pub fn require(&mut self, square: Square) -> bool {
        if self.is_open(square) {
            self.place(square);
        }
        self.queens[square.row] as usize == square.column
    }

    /// This position with one more queen, on the open square `square`.
    pub fn with_queen(&self, square: Square) -> Position {
        let mut next = self.clone();
        next.place(square);
        next
    }

    fn place(&mut self, square: Square) {
        debug_assert!(self.is_open(square));
        self.strike(0, square.row, square.column);
        self.strike(self.n, square.column, square.row);
        self.open_rows -= 1;
    }

    /// Records a queen in the n parallel lines from `first`: in the one numbered `own`, at `offset`.
    fn strike(&mut self, first: usize, own: usize, offset: usize) {
        self.queens[first + own] = offset as u32;
        if self.words_per_line == 1 {
            // Splitting spends its time here, and a line of one word needs no tests for the edge.
            let queen = 1_u64 << offset;
            for (line, open) in self.open[first..first + self.n].iter_mut().enumerate() {
                let distance = line.abs_diff(own);
                *open &= !(queen | queen << distance | queen >> distance);
            }
        } else {
            for line in 0..self.n {
                let distance = line.abs_diff(own);
                for attacked in [offset, offset + distance, offset.wrapping_sub(distance)] {
                    if attacked < self.n {
                        self.close(first + line, attacked);
                    }
                }
            }
        }
        self.open[(first + own) * self.words_per_line..][..self.words_per_line].fill(0);
    }

    fn close(&mut self, line: usize, offset: usize) {
        self.open[line * self.words_per_line + offset / 64] &= !(1 << (offset % 64));
    }
}
