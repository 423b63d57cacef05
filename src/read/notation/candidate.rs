//! A board as it was written, not yet validated.

use crate::board::{Fault, Solution, Square, Validator};

/// A board of a list, as a [`BoardReader`](super::BoardReader) has read it. It may be no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The line on which it begins.
    pub line: u64,
    pub(in crate::read) queens: Queens,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Queens {
    Columns(Vec<u32>),
    Squares(Vec<Square>),
    /// It has the right shape, but cannot be drawn.
    Faulty(Fault),
    /// It has another shape, which may be that of a board of another `size`.
    Misshapen {
        fault: Fault,
        size: Option<usize>,
    },
}

impl Candidate {
    pub(crate) fn of_squares(line: u64, squares: Vec<Square>) -> Self {
        Candidate {
            line,
            queens: Queens::Squares(squares),
        }
    }

    /// The solution that it is, or why it is none.
    pub(crate) fn validate(&self, validator: &mut Validator) -> Result<Solution, Fault> {
        self.queens.clone().validate(validator)
    }

    /// The column of each row's queen, if it has one in each.
    pub(crate) fn columns(&self) -> Option<&[u32]> {
        if let Queens::Columns(columns) = &self.queens {
            Some(columns)
        } else {
            None
        }
    }

    /// Its queens; none if it does not fit the board.
    pub fn squares(&self) -> Vec<Square> {
        match &self.queens {
            Queens::Columns(columns) => (0..)
                .zip(columns)
                .map(|(row, &column)| Square::new(row, column as usize))
                .collect(),
            Queens::Squares(squares) => squares.clone(),
            Queens::Faulty(_) | Queens::Misshapen { .. } => Vec::new(),
        }
    }
}

impl Queens {
    /// The board with a queen in each of `columns`, which count from `base`.
    pub fn of_vector(columns: Vec<i32>, base: i32, n: usize) -> Queens {
        if columns.len() != n {
            return Queens::Misshapen {
                fault: Fault::Height {
                    found: columns.len(),
                    n,
                },
                size: Some(columns.len()),
            };
        }
        let from_zero = |column: i32| column.saturating_sub(base);
        match columns
            .iter()
            .position(|&column| from_zero(column) as usize >= n)
        {
            Some(row) => Queens::Faulty(Fault::OffBoard {
                row: row as i64,
                column: from_zero(columns[row]).into(),
            }),
            None => Queens::Columns(
                columns
                    .into_iter()
                    .map(|column| from_zero(column) as u32)
                    .collect(),
            ),
        }
    }

    /// The board with a queen on each row and column of `pairs`, which count from 0.
    pub fn of_pairs(pairs: impl Iterator<Item = [i32; 2]>, n: usize) -> Queens {
        let square = |[row, column]: [i32; 2]| {
            if is_on_board([row, column], n) {
                Ok(Square::new(row as usize, column as usize))
            } else {
                Err(Fault::OffBoard {
                    row: row.into(),
                    column: column.into(),
                })
            }
        };
        pairs
            .map(square)
            .collect::<Result<_, _>>()
            .map_or_else(Queens::Faulty, Queens::Squares)
    }

    pub fn is_on_board(&self) -> bool {
        matches!(self, Queens::Columns(_) | Queens::Squares(_))
    }

    pub fn validate(self, validator: &mut Validator) -> Result<Solution, Fault> {
        match self {
            Queens::Columns(columns) => validator.solution(columns),
            Queens::Squares(squares) => validator.solution_from_squares(squares),
            Queens::Faulty(fault) | Queens::Misshapen { fault, .. } => Err(fault),
        }
    }
}

pub fn is_on_board(pair: [i32; 2], n: usize) -> bool {
    pair.iter().all(|&index| (index as usize) < n)
}

/// One row of a drawn board. Two queens are enough to show what is wrong with more.
#[derive(Clone, Copy, Debug, Default)]
pub struct Row {
    pub width: u32,
    pub queens: [Option<u32>; 2],
}

impl Row {
    pub fn push_queen(&mut self) {
        self.queens[usize::from(self.queens[0].is_some())].get_or_insert(self.width);
        self.width = self.width.saturating_add(1);
    }
}

/// The board that `rows` draw. It takes four bytes for each.
pub fn drawn(rows: impl Iterator<Item = Row>, n: usize) -> Queens {
    let mut columns = Vec::with_capacity(n.min(64));
    let mut second_queens = Vec::new();
    let mut wrong_width = None;
    let mut widths = [u32::MAX, 0];
    for (index, row) in rows.enumerate() {
        widths = [widths[0].min(row.width), widths[1].max(row.width)];
        if row.width as usize != n {
            wrong_width.get_or_insert(Fault::Width {
                row: index,
                found: row.width as usize,
                n,
            });
        }
        columns.push(row.queens[0].unwrap_or(u32::MAX));
        second_queens.extend(
            row.queens[1]
                .filter(|_| index < n)
                .map(|column| Square::new(index, column as usize)),
        );
    }
    if let Some(fault) = wrong_width.or((columns.len() != n).then_some(Fault::Height {
        found: columns.len(),
        n,
    })) {
        return Queens::Misshapen {
            fault,
            size: (widths[0] == widths[1]).then_some(widths[0] as usize),
        };
    }
    if second_queens.is_empty() && !columns.contains(&u32::MAX) {
        return Queens::Columns(columns);
    }
    let first_queens = (0..).zip(columns).filter(|&(_, column)| column != u32::MAX);
    Queens::Squares(
        first_queens
            .map(|(row, column)| Square::new(row, column as usize))
            .chain(second_queens)
            .collect(),
    )
}
