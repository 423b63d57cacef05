//! A board as it was written, which has not been validated yet.
//!
//! Every notation ends in [`Queens`]. A board with the wrong shape, or with a queen outside it, is
//! kept together with its fault, so that it is reported and not skipped.

use itertools::Itertools;

use crate::board::{Fault, Solution, Square, Validator};

/// Stands for the column of a row that has no queen.
const NO_QUEEN: u32 = u32::MAX;

/// Room for so many rows is reserved at most. A short text must not reserve room for a huge board.
const MOST_RESERVED_ROWS: usize = 64;

/// A board that a [`BoardReader`](crate::read::BoardReader) has read, and that may or may not be a
/// solution.
///
/// To find out whether it is a solution, pass its [`squares`](Candidate::squares) to
/// [`Problem::check`](crate::Problem::check).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The number of the line on which the board begins. Lines count from 1.
    pub line: u64,
    pub(in crate::read) queens: Queens,
}

impl Candidate {
    /// A board with a queen on each of `squares`, which begins on `line`.
    pub(crate) fn of_squares(line: u64, squares: Vec<Square>) -> Self {
        Candidate {
            line,
            queens: Queens::Squares(squares),
        }
    }

    /// The board as a solution, or the reason why it is not one.
    pub(crate) fn validate(&self, validator: &mut Validator) -> Result<Solution, Fault> {
        self.queens.clone().validate(validator)
    }

    /// The column of each row's queen, if the board was written as a vector or as a grid with one
    /// queen in each row.
    pub(crate) fn columns(&self) -> Option<&[u32]> {
        match &self.queens {
            Queens::Columns(columns) => Some(columns),
            _ => None,
        }
    }

    /// Returns the squares on which the board has queens.
    ///
    /// The list is empty if the board is not of size n×n, or if a queen is outside the board.
    pub fn squares(&self) -> Vec<Square> {
        match &self.queens {
            Queens::Columns(columns) => columns
                .iter()
                .enumerate()
                .map(|(row, &column)| Square::new(row, column as usize))
                .collect(),
            Queens::Squares(squares) => squares.clone(),
            Queens::Faulty(_) | Queens::Misshapen { .. } => Vec::new(),
        }
    }
}

/// Where the queens of one board are, or why they do not fit an n×n board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Queens {
    /// The column of the one queen in each row, counted from 0.
    Columns(Vec<u32>),
    /// Any number of queens, all on the board.
    Squares(Vec<Square>),
    /// The board has the right shape, but a queen is outside it.
    Faulty(Fault),
    /// The board has another shape, which may be that of a board of another `size`.
    Misshapen { fault: Fault, size: Option<usize> },
}

impl Queens {
    /// The board whose rows have their queens in `columns`, which count from `base`.
    pub fn of_vector(columns: Vec<i32>, base: i32, n: usize) -> Queens {
        let found = columns.len();
        if found != n {
            return Queens::Misshapen {
                fault: Fault::Height { found, n },
                size: Some(found),
            };
        }

        for (row, column) in columns.iter().enumerate() {
            let column = column.saturating_sub(base);
            if !is_row_or_column(column, n) {
                return Queens::Faulty(Fault::OffBoard {
                    row: row as i64,
                    column: column.into(),
                });
            }
        }

        // `collect` reuses the memory of `columns`, which a loop with `push` would not.
        let from_zero = columns
            .into_iter()
            .map(|column| column.saturating_sub(base) as u32);
        Queens::Columns(from_zero.collect())
    }

    /// The board with a queen on each of `pairs`. A pair is a row and a column, counted from 0.
    pub fn of_pairs(pairs: impl Iterator<Item = [i32; 2]>, n: usize) -> Queens {
        let mut squares = Vec::new();
        for [row, column] in pairs {
            if !is_on_board([row, column], n) {
                return Queens::Faulty(Fault::OffBoard {
                    row: row.into(),
                    column: column.into(),
                });
            }
            squares.push(Square::new(row as usize, column as usize));
        }
        Queens::Squares(squares)
    }

    /// The board that `rows` draw, which should be n×n.
    ///
    /// Only four bytes are kept for each row, since a damaged text may have very many rows.
    pub fn of_rows(rows: impl Iterator<Item = Row>, n: usize) -> Queens {
        let mut first_columns = Vec::with_capacity(n.min(MOST_RESERVED_ROWS));
        let mut second_queens = Vec::new();
        let mut fault = None;
        let mut narrowest = u32::MAX;
        let mut widest = 0;

        for (index, row) in rows.enumerate() {
            narrowest = narrowest.min(row.width);
            widest = widest.max(row.width);
            if row.width as usize != n && fault.is_none() {
                fault = Some(Fault::Width {
                    row: index,
                    found: row.width as usize,
                    n,
                });
            }

            let [first, second] = row.queens;
            first_columns.push(first.unwrap_or(NO_QUEEN));
            if let Some(column) = second
                && index < n
            {
                second_queens.push(Square::new(index, column as usize));
            }
        }

        let height = first_columns.len();
        if height != n && fault.is_none() {
            fault = Some(Fault::Height { found: height, n });
        }
        if let Some(fault) = fault {
            let size = (narrowest == widest).then_some(widest as usize);
            return Queens::Misshapen { fault, size };
        }

        let has_one_queen_in_each_row =
            second_queens.is_empty() && !first_columns.contains(&NO_QUEEN);
        if has_one_queen_in_each_row {
            return Queens::Columns(first_columns);
        }
        Queens::Squares(all_squares(&first_columns, second_queens))
    }

    /// The board that `rows` draw, or `None` if any of the rows is `None`.
    pub(super) fn of_rows_if_readable(
        rows: impl Iterator<Item = Option<Row>>,
        n: usize,
    ) -> Option<Queens> {
        // `process_results` stops at the first unreadable row, and needs no list of all the rows.
        rows.map(|row| row.ok_or(()))
            .process_results(|rows| Queens::of_rows(rows, n))
            .ok()
    }

    /// Whether the board has the right shape, and all its queens are on it.
    pub fn is_on_board(&self) -> bool {
        matches!(self, Queens::Columns(_) | Queens::Squares(_))
    }

    /// The board as a solution, or the reason why it is not one.
    pub fn validate(self, validator: &mut Validator) -> Result<Solution, Fault> {
        match self {
            Queens::Columns(columns) => validator.solution(columns),
            Queens::Squares(squares) => validator.solution_from_squares(squares),
            Queens::Faulty(fault) | Queens::Misshapen { fault, .. } => Err(fault),
        }
    }
}

/// Whether `index`, counted from 0, is a row or a column of an n×n board.
pub(super) fn is_row_or_column(index: i32, n: usize) -> bool {
    // The cast makes a negative index larger than any size.
    (index as usize) < n
}

/// Whether `number` is between 0 and n. It is then a row or a column of an n×n board, if it is counted
/// either from 0 or from 1.
pub fn could_be_row_or_column(number: i32, n: usize) -> bool {
    // The cast makes a negative number larger than any size.
    number as usize <= n
}

/// Whether a row and a column, counted from 0, name a square of an n×n board.
pub fn is_on_board(pair: [i32; 2], n: usize) -> bool {
    pair.iter().all(|&index| is_row_or_column(index, n))
}

/// One row of a drawn board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Row {
    /// The number of squares.
    pub width: u32,
    /// The columns of the first two queens. Two are enough to show that a row has too many.
    pub queens: [Option<u32>; 2],
}

impl Row {
    /// Adds a square with a queen at the right end of the row.
    pub fn push_queen(&mut self) {
        let [first, second] = &mut self.queens;
        if first.is_none() {
            *first = Some(self.width);
        } else if second.is_none() {
            *second = Some(self.width);
        }
        self.width = self.width.saturating_add(1);
    }

    pub fn has_queen(&self) -> bool {
        self.queens[0].is_some()
    }
}

/// The squares of the first queen of each row that has one, followed by the `second_queens`.
fn all_squares(first_columns: &[u32], second_queens: Vec<Square>) -> Vec<Square> {
    let mut squares = Vec::new();
    for (row, &column) in first_columns.iter().enumerate() {
        if column != NO_QUEEN {
            squares.push(Square::new(row, column as usize));
        }
    }
    squares.extend(second_queens);
    squares
}
