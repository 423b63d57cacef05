//! The random order in which constraints are added to a problem.
//!
//! A plain shuffle would give easy problems, because some row or column would soon have very few
//! open squares. So the constraints that would cause this are moved to the end of the order.

use oorandom::Rand32;

use super::family::{Constraint, Family};
use crate::board::{Position, Solution, Square};
use crate::random::shuffled;

/// The number of open squares that each line (row or column) of a large board keeps in
/// [`Family::Blocked`]. With fewer, one line soon decides the search, and the problem is easy.
const OPEN_PER_LINE: usize = 6;

/// If every line keeps many squares open, the problem may never lose its last solution. So the
/// lines keep one square fewer each time that this many attempts have failed.
const ATTEMPTS_PER_STEP: usize = 10;

/// Constraints in the order in which they are added.
pub struct Order {
    pub constraints: Vec<Constraint>,
    /// The number of constraints before those that were moved to the end.
    balanced_length: usize,
}

impl Order {
    /// Draws the order for the attempt with the number `attempt`, which counts from 0.
    ///
    /// If a solution is `planted`, the order has only constraints which that solution satisfies.
    pub fn random(
        family: Family,
        n: usize,
        attempt: usize,
        planted: Option<&Solution>,
        random: &mut Rand32,
    ) -> Self {
        let mut constraints: Vec<Constraint> = family.all_constraints(n).collect();
        if let Some(solution) = planted {
            constraints.retain(|&constraint| family.allows(constraint, solution));
        }
        let constraints = shuffled(constraints, random);

        match family {
            Family::Completion => Self::without_attacks(constraints, n),
            Family::Diagonals => Self::keeping_lines_open(family, constraints, n, 1),
            Family::Blocked => {
                let fewest_open = open_squares_to_keep(n, attempt);
                Self::keeping_lines_open(family, constraints, n, fewest_open)
            }
        }
    }

    /// The first part of the order, which leaves enough open squares in every row and column. In
    /// [`Family::Completion`] nothing is moved to the end, so this is the whole order.
    pub fn balanced(&self) -> &[Constraint] {
        &self.constraints[..self.balanced_length]
    }

    /// Goes through `queens` in order, and keeps each one that is not attacked by those kept so
    /// far.
    fn without_attacks(queens: Vec<Constraint>, n: usize) -> Self {
        let mut position = Position::empty(n);
        let mut kept = Vec::new();
        for [row, column] in queens {
            if position.try_place(Square::new(row, column)) {
                kept.push([row, column]);
            }
        }

        Order {
            balanced_length: kept.len(),
            constraints: kept,
        }
    }

    /// Moves to the end each constraint that would leave a line with fewer than `fewest_open` open
    /// squares.
    fn keeping_lines_open(
        family: Family,
        constraints: Vec<Constraint>,
        n: usize,
        fewest_open: usize,
    ) -> Self {
        let mut board = OpenSquares::new(n);
        let mut balanced = Vec::new();
        let mut postponed = Vec::new();

        for constraint in constraints {
            let mut squares = family.squares(constraint, n);
            squares.retain(|&square| board.is_open(square));

            // A constraint blocks at most one square of each line, so its squares are tested one by
            // one.
            let leaves_enough = squares
                .iter()
                .all(|&square| board.fewest_open_in_lines_of(square) > fewest_open);
            if leaves_enough {
                for square in squares {
                    board.block(square);
                }
                balanced.push(constraint);
            } else {
                postponed.push(constraint);
            }
        }

        Order {
            balanced_length: balanced.len(),
            constraints: [balanced, postponed].concat(),
        }
    }
}

/// The number of open squares that each line keeps in [`Family::Blocked`]. It is at least 1.
fn open_squares_to_keep(n: usize, attempt: usize) -> usize {
    // A small board keeps fewer: 2 at size 12, and the full 6 from size 36.
    let at_first = (n / OPEN_PER_LINE).min(OPEN_PER_LINE);
    let given_up = attempt / ATTEMPTS_PER_STEP;
    at_first.saturating_sub(given_up).max(1)
}

/// The squares that are not blocked yet, and how many of them each row and each column has.
struct OpenSquares {
    n: usize,
    /// One entry for each square, row by row.
    is_open: Vec<bool>,
    open_in_row: Vec<usize>,
    open_in_column: Vec<usize>,
}

impl OpenSquares {
    fn new(n: usize) -> Self {
        OpenSquares {
            n,
            is_open: vec![true; n * n],
            open_in_row: vec![n; n],
            open_in_column: vec![n; n],
        }
    }

    fn is_open(&self, square: Square) -> bool {
        self.is_open[square.row * self.n + square.column]
    }

    /// The number of open squares in the row of `square` or in its column, whichever is smaller.
    fn fewest_open_in_lines_of(&self, square: Square) -> usize {
        self.open_in_row[square.row].min(self.open_in_column[square.column])
    }

    /// Blocks `square`, which must be open.
    fn block(&mut self, square: Square) {
        self.is_open[square.row * self.n + square.column] = false;
        self.open_in_row[square.row] -= 1;
        self.open_in_column[square.column] -= 1;
    }
}
