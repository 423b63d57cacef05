//! The three families of generated problems, and what one constraint means in each.

use itertools::iproduct;

use crate::Error;
use crate::board::{Problem, Solution, Square};

/// The kind of problem to generate, which decides what its constraints are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// Each constraint blocks one square, so that no queen may stand on it.
    Blocked,
    /// Each constraint excludes one diagonal, which blocks all the squares on it.
    Diagonals,
    /// Each constraint is a pre-placed queen, which every solution must contain.
    Completion,
}

named!(Family { Blocked = "blocked", Diagonals = "diagonals", Completion = "completion" });

/// One constraint. In [`Family::Diagonals`] it is `[number, direction]`, as CSPLib writes a
/// diagonal. In the other families it is `[row, column]`.
pub type Constraint = [usize; 2];

impl Family {
    /// The number of different constraints that one problem of size `n` can have.
    pub(super) fn most_constraints(self, n: usize) -> usize {
        match self {
            Family::Blocked => n * n,
            Family::Diagonals => 2 * (2 * n - 1),
            Family::Completion => n,
        }
    }

    /// Every constraint that this family has at size `n`, in ascending order.
    pub(super) fn all_constraints(self, n: usize) -> impl Iterator<Item = Constraint> {
        let pairs = match self {
            Family::Diagonals => iproduct!(0..2 * n - 1, 0..2),
            Family::Blocked | Family::Completion => iproduct!(0..n, 0..n),
        };
        pairs.map(Constraint::from)
    }

    /// The squares that `constraint` blocks, or the square on which it puts a queen.
    pub(super) fn squares(self, constraint: Constraint, n: usize) -> Vec<Square> {
        match self {
            Family::Diagonals => Square::on_numbered_diagonal(constraint, n),
            Family::Blocked | Family::Completion => {
                let [row, column] = constraint;
                vec![Square::new(row, column)]
            }
        }
    }

    /// The problem of size `n` that has these `constraints`.
    pub(super) fn problem(self, n: usize, constraints: &[Constraint]) -> Result<Problem, Error> {
        let plain = Problem::new(n)?;
        let squares = constraints
            .iter()
            .flat_map(|&constraint| self.squares(constraint, n));

        match self {
            Family::Completion => plain.with_queens(squares),
            Family::Blocked | Family::Diagonals => plain.with_blocks(squares),
        }
    }

    /// Whether `solution` satisfies `constraint`.
    pub(super) fn allows(self, constraint: Constraint, solution: &Solution) -> bool {
        let squares = self.squares(constraint, solution.n());
        let has_queen = squares.iter().any(|&square| solution.has_queen_on(square));

        match self {
            Family::Completion => has_queen,
            Family::Blocked | Family::Diagonals => !has_queen,
        }
    }
}
