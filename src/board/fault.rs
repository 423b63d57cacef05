//! The reasons why a board can fail to be a solution. The validator finds them.

use super::square::Square;

/// Why a board does not solve its problem.
///
/// Rows and columns count from 0 in the fields, and from 1 when the fault is displayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The number of rows is not n.
    #[error("its number of rows is {found}, not {n}")]
    #[allow(missing_docs)]
    Height { found: usize, n: usize },
    /// The number of squares in a row is not n.
    #[error("the length of row {} is {found}, not {n}", .row + 1)]
    #[allow(missing_docs)]
    Width { row: usize, found: usize, n: usize },
    /// A queen's square is not on the board. Its row or its column may be negative.
    #[error("the queen on {},{} is off the board", .row.saturating_add(1), .column.saturating_add(1))]
    #[allow(missing_docs)]
    OffBoard { row: i64, column: i64 },
    /// A row has no queen.
    #[error("row {} has no queen", .0 + 1)]
    EmptyRow(usize),
    /// Two queens attack each other.
    #[error("the queens on {} and {} share a {}", .0, .1, what_is_shared(*.0, *.1))]
    Attack(Square, Square),
    /// A queen stands on a blocked square.
    #[error("the queen on {0} stands on a blocked square")]
    OnBlock(Square),
    /// The board lacks one of the problem's pre-placed queens.
    #[error("the given queen on {0} is missing")]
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
