//! A partly filled board, as a search sees it.
//!
//! A square is *open* if a queen may still be put there: it is not blocked, and no queen attacks it
//! or stands on it. A row or a column is open if it has no queen yet. The module `search` splits a
//! position into smaller ones by adding queens, and an engine finds the solutions of one position.
//!
//! The open squares of each line are stored as a bit set. On a board of up to 64 rows that is a
//! single word, and several methods have a faster path for such boards.
//!
//! A larger board with pre-placed queens saves memory by storing only its [`Frame`]: the rows and
//! columns that these queens leave open. The *rank* of a row is its index among the stored rows,
//! and the rank of a column is its index among the stored columns. Without a frame, the rank of
//! each line is its own number.

use std::sync::Arc;

use super::bits::{WORD_BITS, count_bits, set_bits};
use super::frame::Frame;
use super::line::Line;
use super::problem::Problem;
use super::square::Square;
use crate::thresholds::{EASY_ROWS, TIGHT_SQUARES};

/// The entry in the table of queens for a line that has no queen.
const NO_QUEEN: u32 = u32::MAX;

/// Queens that do not attack each other, and the squares that are still open.
#[derive(Clone, Debug)]
pub struct Position {
    n: usize,
    /// The lines that `open` stores, or `None` if it stores all of them. Only a board of over 64
    /// rows with pre-placed queens has a frame.
    frame: Option<Arc<Frame>>,
    /// The number of rows that `open` stores, which is also its number of columns.
    side: usize,
    words_per_line: usize,
    /// A bit set of open squares for each stored row, and then one for each stored column. So every
    /// square appears twice. Both the lines and their bits are indexed by rank.
    open: Vec<u64>,
    /// The column of each row's queen, and then the row of each column's queen. It has an entry for
    /// every line of the board, at [`Line::index`], even if there is a frame.
    queens: Vec<u32>,
    open_rows: usize,
}

impl Position {
    /// The n×n board with no queens and no blocked squares.
    pub fn empty(n: usize) -> Self {
        Self::all_open(n, n)
    }

    /// The position from which a search for the solutions of `problem` starts.
    ///
    /// It is `None` if two pre-placed queens attack each other, or one stands on a blocked square.
    pub fn of(problem: &Problem) -> Option<Self> {
        if problem.n() > WORD_BITS && problem.queens().len() > 0 {
            return Self::with_frame(problem);
        }

        let mut position = Position::empty(problem.n());
        for block in problem.blocks() {
            position.close(block);
        }
        for queen in problem.queens() {
            if !position.try_place(queen) {
                return None;
            }
        }
        Some(position)
    }

    /// Does the work of [`Position::of`] for a large board, and stores only the squares of its
    /// frame.
    fn with_frame(problem: &Problem) -> Option<Self> {
        let frame = Arc::new(Frame::of(problem)?);
        if problem.queens().any(|queen| problem.is_blocked(queen)) {
            return None;
        }

        let mut position = Self::all_open(problem.n(), frame.rows.len());
        position.frame = Some(Arc::clone(&frame));

        for &row in &frame.rows {
            for &column in &frame.columns {
                let square = Square::new(row as usize, column as usize);
                if frame.is_attacked(square) {
                    position.close(square);
                }
            }
        }
        for block in problem.blocks() {
            position.close(block);
        }
        for queen in problem.queens() {
            position.record_queen(queen);
        }
        Some(position)
    }

    /// A position of size `n` that has no queens, and stores `side` rows of `side` open squares.
    fn all_open(n: usize, side: usize) -> Self {
        let words_per_line = side.div_ceil(WORD_BITS);
        let mut full_line = vec![u64::MAX; words_per_line];
        if let Some(last_word) = full_line.last_mut() {
            let unused_bits = WORD_BITS * words_per_line - side;
            *last_word >>= unused_bits;
        }

        Position {
            n,
            frame: None,
            side,
            words_per_line,
            open: full_line.repeat(2 * side),
            queens: vec![NO_QUEEN; 2 * n],
            open_rows: side,
        }
    }

    /// The size of the board.
    pub fn n(&self) -> usize {
        self.n
    }

    /// The number of rows that have no queen yet.
    pub fn open_rows(&self) -> usize {
        self.open_rows
    }

    /// The number of open squares on the whole board.
    pub fn open_square_count(&self) -> usize {
        let all_rows = &self.open[..self.side * self.words_per_line];
        count_bits(all_rows)
    }

    /// The size of the smallest empty board that has at least as many open squares as this
    /// position.
    ///
    /// It is a rough measure of how much there is to search. For 50 open squares it is 8.
    pub fn effective_size(&self) -> usize {
        match self.open_square_count() {
            0 => 0,
            squares => (squares - 1).isqrt() + 1,
        }
    }

    /// Whether the board has many open rows, with few open squares in each.
    ///
    /// A tight board has few solutions, and they are hard to find. Any other board is small, or has
    /// a great many solutions. Whatever its size, a board stops having solutions when it is down to
    /// about eight open squares in each row.
    pub fn is_tight(&self) -> bool {
        self.open_rows > EASY_ROWS && self.open_square_count() < TIGHT_SQUARES * self.open_rows
    }

    /// Whether a queen may still be put on `square`.
    pub fn is_open(&self, square: Square) -> bool {
        let Some(Square { row, column }) = self.stored_square(square) else {
            return false;
        };
        let word = self.open[row * self.words_per_line + column / WORD_BITS];
        (word >> (column % WORD_BITS)) & 1 == 1
    }

    /// The queen on `line`, if it has one.
    pub fn queen(&self, line: Line) -> Option<Square> {
        match self.queens[line.index(self.n)] {
            NO_QUEEN => None,
            offset => Some(line.square(offset as usize)),
        }
    }

    /// The column of each row's queen. The entry of an open row is a number that is off the board.
    ///
    /// An engine copies these columns, and fills in the open rows when it finds a solution.
    pub fn columns(&self) -> &[u32] {
        &self.queens[..self.n]
    }

    /// The rows that have no queen yet, and then the columns that have none.
    pub fn open_lines(&self) -> impl Iterator<Item = Line> + '_ {
        Line::all(self.n).filter(|&line| self.queen(line).is_none())
    }

    /// The open squares of `line` as a bit set. The board must have at most 64 rows.
    pub fn open_word(&self, line: Line) -> u64 {
        debug_assert!(self.n <= WORD_BITS);
        self.open[line.index(self.n)]
    }

    /// The number of open squares on `line`.
    pub fn open_count(&self, line: Line) -> usize {
        count_bits(self.open_words(line))
    }

    /// The open squares of `line`, from the left or from the top.
    pub fn open_squares(&self, line: Line) -> impl Iterator<Item = Square> + '_ {
        let words = self.open_words(line).iter().enumerate();
        let ranks =
            words.flat_map(|(index, &word)| set_bits(word).map(move |bit| WORD_BITS * index + bit));

        let lines_across = self.frame.as_ref().map(|frame| frame.lines_across(line));
        ranks.map(move |rank| match lines_across {
            Some(lines) => line.square(lines[rank] as usize),
            None => line.square(rank),
        })
    }

    /// Every open square, row by row.
    pub fn all_open_squares(&self) -> impl Iterator<Item = Square> + '_ {
        (0..self.n).flat_map(|row| self.open_squares(Line::Row(row)))
    }

    /// The open line with the fewest open squares. In a tie, it is the first in [`Line::all`].
    pub fn tightest_line(&self) -> Option<Line> {
        self.open_lines().min_by_key(|&line| self.open_count(line))
    }

    /// Whether some line has neither a queen nor an open square. The position then has no solution.
    pub fn has_empty_line(&self) -> bool {
        if self.n > WORD_BITS {
            return self
                .open_lines()
                .any(|line| self.open_words(line).iter().all(|&word| word == 0));
        }

        // This loop has no branch and no early exit, so that the compiler can test several lines at
        // once.
        let mut has_empty_line = false;
        for (&open, &queen) in self.open.iter().zip(&self.queens) {
            has_empty_line |= (open == 0) & (queen == NO_QUEEN);
        }
        has_empty_line
    }

    /// Puts a queen on `square` if that is open. Returns whether a queen stands there afterwards,
    /// which is also true if one stood there before.
    pub fn try_place(&mut self, square: Square) -> bool {
        if self.is_open(square) {
            self.place(square);
        }
        self.queens[square.row] as usize == square.column
    }

    /// A copy of this position with one more queen on `square`, which must be open.
    pub fn with_queen(&self, square: Square) -> Position {
        let mut next = self.clone();
        next.place(square);
        next
    }

    /// The words of `open` that belong to `line`. There are none if the line is outside the frame.
    fn open_words(&self, line: Line) -> &[u64] {
        let Some(rank) = self.rank(line) else {
            return &[];
        };
        let index = match line {
            Line::Row(_) => rank,
            Line::Column(_) => self.side + rank,
        };
        &self.open[index * self.words_per_line..][..self.words_per_line]
    }

    /// The index of `line` among the stored rows, or among the stored columns. It is `None` if the
    /// line is outside the frame.
    fn rank(&self, line: Line) -> Option<usize> {
        if let Some(frame) = &self.frame {
            return frame.rank(line);
        }
        match line {
            Line::Row(number) | Line::Column(number) => Some(number),
        }
    }

    /// `square` with its row and column replaced by their ranks, or `None` if it is outside the
    /// frame.
    fn stored_square(&self, square: Square) -> Option<Square> {
        let row = self.rank(Line::Row(square.row))?;
        let column = self.rank(Line::Column(square.column))?;
        Some(Square { row, column })
    }

    /// Puts a queen on an open square, and closes that square and all that the queen attacks.
    fn place(&mut self, queen: Square) {
        debug_assert!(self.is_open(queen));
        self.record_queen(queen);
        self.open_rows -= 1;

        if self.n <= WORD_BITS {
            let (rows, columns) = self.open.split_at_mut(self.n);
            close_attacked_bits(rows, queen.row, queen.column);
            close_attacked_bits(columns, queen.column, queen.row);
        } else {
            self.close_attacked_squares(queen);
        }
    }

    /// Enters `queen` in the table of queens, without closing any square.
    fn record_queen(&mut self, queen: Square) {
        self.queens[queen.row] = queen.column as u32;
        self.queens[self.n + queen.column] = queen.row as u32;
    }

    /// Closes the four lines through `queen`, one square at a time. This works at any size.
    fn close_attacked_squares(&mut self, queen: Square) {
        let n = self.n;
        for offset in 0..n {
            self.close(Square::new(queen.row, offset));
            self.close(Square::new(offset, queen.column));
        }
        for square in Square::on_diagonal(queen.diagonal(n), n) {
            self.close(square);
        }
        for square in Square::on_antidiagonal(queen.antidiagonal(), n) {
            self.close(square);
        }
    }

    /// Removes `square` from the open squares of its row and from those of its column.
    fn close(&mut self, square: Square) {
        let Some(Square { row, column }) = self.stored_square(square) else {
            return;
        };

        let row_start = row * self.words_per_line;
        self.open[row_start + column / WORD_BITS] &= !(1 << (column % WORD_BITS));

        let column_start = (self.side + column) * self.words_per_line;
        self.open[column_start + row / WORD_BITS] &= !(1 << (row % WORD_BITS));
    }
}

/// Closes the squares that a queen attacks, on a board with one word for each line.
///
/// `lines` are all the rows, or all the columns. The queen stands on `lines[queen_line]`, at the
/// bit `queen_offset`. Splitting a search spends most of its time here.
fn close_attacked_bits(lines: &mut [u64], queen_line: usize, queen_offset: usize) {
    let queen = 1_u64 << queen_offset;
    for (line, open) in lines.iter_mut().enumerate() {
        // The edges need no test: a bit that leaves the board is shifted out, or was never open.
        let distance = line.abs_diff(queen_line);
        let attacked = queen | (queen << distance) | (queen >> distance);
        *open &= !attacked;
    }
    lines[queen_line] = 0;
}
