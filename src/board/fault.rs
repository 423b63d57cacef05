//! The reasons why a board can fail to be a solution. The validator finds them.

use std::fmt;

use super::index_base::IndexBase;
use super::square::Square;
use crate::Error;

/// The reason why a board is not a solution of its problem.
///
/// [`Problem::validate`](crate::Problem::validate) returns a `Fault` when a board breaks a rule:
///
/// ```
/// use queensat::{Fault, Problem};
///
/// // This board has only three queens. Row 2 is empty.
/// let result = Problem::new(4)?.validate([(0, 1), (1, 3), (3, 2)]);
/// assert_eq!(result, Err(Fault::EmptyRow(2)));
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// In the fields, rows and columns are counted from 0. When a `Fault` is displayed as a message,
/// they are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// The board has the wrong number of rows. It has `found` rows, and should have `n`.
    #[allow(missing_docs)]
    Height { found: usize, n: usize },
    /// A row has the wrong length. Row number `row` has `found` squares, and should have `n`.
    #[allow(missing_docs)]
    Width { row: usize, found: usize, n: usize },
    /// A queen is outside the board. `row` and `column` give its position, and may be negative.
    #[allow(missing_docs)]
    OffBoard { row: i64, column: i64 },
    /// The row with this number has no queen.
    EmptyRow(usize),
    /// The queens on these two squares attack each other.
    Attack(Square, Square),
    /// A queen stands on this square, but the square is blocked.
    OnBlock(Square),
    /// The problem has a pre-placed queen on this square, but the board has no queen there.
    MissingGiven(Square),
}

impl Fault {
    /// The fault of a queen on `square`, which is off the board.
    pub(super) fn off_board(square: Square) -> Fault {
        Fault::OffBoard {
            row: i64::try_from(square.row).unwrap_or(i64::MAX),
            column: i64::try_from(square.column).unwrap_or(i64::MAX),
        }
    }

    /// The error for a board that should be a solution, but has this fault.
    pub(crate) fn into_error(self) -> Error {
        Error::NotASolution(self.to_string())
    }

    /// The squares that a picture of an n×n board should mark to show this fault.
    pub(crate) fn squares(self, n: usize) -> Vec<Square> {
        match self {
            Fault::Attack(first, second) => vec![first, second],
            Fault::OnBlock(square) | Fault::MissingGiven(square) => vec![square],
            Fault::EmptyRow(row) => (0..n).map(|column| Square::new(row, column)).collect(),
            Fault::Height { .. } | Fault::Width { .. } | Fault::OffBoard { .. } => Vec::new(),
        }
    }
}

impl IndexBase {
    /// Says which rule a board with this `fault` breaks.
    pub fn fault(self, fault: Fault) -> String {
        match fault {
            Fault::Height { found, n } => format!("the number of rows is {found} instead of {n}"),
            Fault::Width { row, found, n } => {
                let row = self.number(row);
                format!("the length of row {row} is {found} instead of {n}")
            }
            Fault::OffBoard { row, column } => {
                let position = self.position(row.into(), column.into());
                format!("the queen on {position} is off the board")
            }
            Fault::EmptyRow(row) => format!("row {} has no queen", self.number(row)),
            Fault::Attack(first, second) => format!(
                "the queens on {} and {} share a {}",
                self.square(first),
                self.square(second),
                what_is_shared(first, second)
            ),
            Fault::OnBlock(square) => {
                let square = self.square(square);
                format!("there is a queen on the blocked square {square}")
            }
            Fault::MissingGiven(square) => {
                format!("the pre-placed queen on {} is missing", self.square(square))
            }
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&IndexBase::One.fault(*self))
    }
}

impl std::error::Error for Fault {}

/// The word for what two queens have in common, given that they attack each other.
fn what_is_shared(first: Square, second: Square) -> &'static str {
    if first == second {
        "square"
    } else if first.row == second.row {
        "row"
    } else if first.column == second.column {
        "column"
    } else {
        "diagonal"
    }
}
