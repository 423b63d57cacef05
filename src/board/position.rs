//! A problem as a search sees it: the queens that stand, and the squares that are still open.

use std::sync::Arc;

use super::frame::Frame;
use super::{Line, Problem, Square, set_bits};
use crate::thresholds::{EASY_ROWS, TIGHT_SQUARES};

const NO_QUEEN: u32 = u32::MAX;

/// Queens that do not attack each other, and the squares that are neither attacked nor blocked.
#[derive(Clone, Debug)]
pub struct Position {
    n: usize,
    /// On a board wider than a word, the lines of the givens are left out of `open`.
    frame: Option<Arc<Frame>>,
    /// The rows that `open` has, and so also its columns.
    side: usize,
    words_per_line: usize,
    /// A bit set of open squares for each row, and then for each column.
    open: Vec<u64>,
    /// How far along each line its queen stands, in the order of [`Line::all`].
    queens: Vec<u32>,
    open_rows: usize,
}

impl Position {
    /// The plain n×n board.
    pub fn empty(n: usize) -> Self {
        Self::open_square(n, n)
    }

    /// The start of `problem`, or `None` if its givens contradict each other or the blocks.
    pub fn of(problem: &Problem) -> Option<Self> {
        if problem.n() > 64 && problem.queens().len() > 0 {
            return Self::framed(problem);
        }
        let mut position = Position::empty(problem.n());
        problem.blocks().for_each(|block| position.close(block));
        problem
            .queens()
            .all(|queen| position.require(queen))
            .then_some(position)
    }

    fn framed(problem: &Problem) -> Option<Self> {
        let n = problem.n();
        let frame = Arc::new(
            Frame::of(problem)
                .filter(|_| !problem.queens().any(|queen| problem.is_blocked(queen)))?,
        );
        let mut position = Position {
            frame: Some(frame.clone()),
            ..Self::open_square(n, frame.open[0].len())
        };
        frame
            .attacked()
            .chain(problem.blocks())
            .for_each(|square| position.close(square));
        problem.queens().for_each(|queen| position.record(queen));
        Some(position)
    }

    fn open_square(n: usize, side: usize) -> Self {
        let words_per_line = side.div_ceil(64);
        let mut line = vec![u64::MAX; words_per_line];
        line.last_mut()
            .into_iter()
            .for_each(|last| *last >>= 64 * words_per_line - side);
        let open = line.repeat(2 * side);
        Position {
            n,
            frame: None,
            side,
            words_per_line,
            open,
            queens: vec![NO_QUEEN; 2 * n],
            open_rows: side,
        }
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
        self.open[..self.side * self.words_per_line]
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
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
        self.ranks(square).is_some_and(|[row, column]| {
            self.open[row * self.words_per_line + column / 64] >> (column % 64) & 1 == 1
        })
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

    /// The open squares of `line` as a bit set, on a board of up to 64 rows.
    pub fn open_word(&self, line: Line) -> u64 {
        debug_assert!(self.n <= 64);
        self.open[line.index(self.n)]
    }

    pub fn open_count(&self, line: Line) -> usize {
        self.open_bits(line)
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    /// The open squares of `line`, from the left or from the top.
    pub fn open_squares(&self, line: Line) -> impl Iterator<Item = Square> + '_ {
        let offsets = self
            .frame
            .as_ref()
            .map(|frame| &frame.open[usize::from(matches!(line, Line::Row(_)))]);
        let square =
            move |rank: usize| line.square(offsets.map_or(rank, |offsets| offsets[rank] as usize));
        let words = self.open_bits(line).iter().enumerate();
        words
            .flat_map(move |(index, &word)| set_bits(word).map(move |bit| square(64 * index + bit)))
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
        if self.n <= 64 {
            return self
                .open
                .iter()
                .zip(&self.queens)
                .fold(false, |any, (&open, &queen)| {
                    any | (open == 0) & (queen == NO_QUEEN)
                });
        }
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

    fn open_bits(&self, line: Line) -> &[u64] {
        let first = if matches!(line, Line::Row(_)) {
            0
        } else {
            self.side
        };
        self.rank(line).map_or(&[], |rank| {
            &self.open[(first + rank) * self.words_per_line..][..self.words_per_line]
        })
    }

    /// The place of `line` among the rows of `open`, or among its columns.
    fn rank(&self, line: Line) -> Option<usize> {
        let (Line::Row(index) | Line::Column(index)) = line;
        self.frame
            .as_ref()
            .map_or(Some(index), |frame| frame.rank(line))
    }

    fn ranks(&self, square: Square) -> Option<[usize; 2]> {
        Some([
            self.rank(Line::Row(square.row))?,
            self.rank(Line::Column(square.column))?,
        ])
    }

    fn place(&mut self, queen: Square) {
        debug_assert!(self.is_open(queen));
        self.record(queen);
        self.open_rows -= 1;
        let n = self.n;
        if n <= 64 {
            let (rows, columns) = self.open.split_at_mut(n);
            strike(rows, queen.row, queen.column);
            strike(columns, queen.column, queen.row);
            return;
        }
        let row_and_column = (0..n).flat_map(|offset| {
            [
                Square::new(queen.row, offset),
                Square::new(offset, queen.column),
            ]
        });
        let diagonals = Square::on_diagonal(queen.diagonal(n), n)
            .chain(Square::on_antidiagonal(queen.antidiagonal(), n));
        row_and_column
            .chain(diagonals)
            .for_each(|square| self.close(square));
    }

    fn record(&mut self, queen: Square) {
        self.queens[queen.row] = queen.column as u32;
        self.queens[self.n + queen.column] = queen.row as u32;
    }

    fn close(&mut self, square: Square) {
        if let Some([row, column]) = self.ranks(square) {
            self.open[row * self.words_per_line + column / 64] &= !(1 << (column % 64));
            self.open[(self.side + column) * self.words_per_line + row / 64] &= !(1 << (row % 64));
        }
    }
}

/// Closes what a queen attacks in parallel `lines` of one word each: it stands in `own`, at `offset`.
/// Splitting spends its time here, and a word needs no tests for the edge.
fn strike(lines: &mut [u64], own: usize, offset: usize) {
    let queen = 1_u64 << offset;
    for (line, open) in lines.iter_mut().enumerate() {
        let distance = line.abs_diff(own);
        *open &= !(queen | queen << distance | queen >> distance);
    }
    lines[own] = 0;
}
