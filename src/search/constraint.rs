//! A problem as a list of constraints, so that explaining and shrinking it can drop them one by one.

use crate::Error;
use crate::board::{Problem, Solution, Square};

/// A pre-placed queen or a blocked square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Constraint {
    Queen(Square),
    Block(Square),
}

impl Constraint {
    /// The constraints of `problem`: first the blocked squares, and then the queens.
    pub fn all(problem: &Problem) -> Vec<Constraint> {
        let blocks = problem.blocks().map(Constraint::Block);
        let queens = problem.queens().map(Constraint::Queen);
        blocks.chain(queens).collect()
    }

    /// Whether the constraint's square is on a board with `n` rows.
    pub fn fits_on(self, n: usize) -> bool {
        let (Constraint::Queen(square) | Constraint::Block(square)) = self;
        square.row < n && square.column < n
    }

    pub fn is_broken_by(self, solution: &Solution) -> bool {
        match self {
            Constraint::Queen(square) => !solution.has_queen_on(square),
            Constraint::Block(square) => solution.has_queen_on(square),
        }
    }
}

/// The problem on an n×n board that has exactly `constraints`.
pub fn problem_of(n: usize, constraints: &[Constraint]) -> Result<Problem, Error> {
    let queens = constraints
        .iter()
        .filter_map(|constraint| match constraint {
            Constraint::Queen(square) => Some(*square),
            Constraint::Block(_) => None,
        });
    let blocks = constraints
        .iter()
        .filter_map(|constraint| match constraint {
            Constraint::Block(square) => Some(*square),
            Constraint::Queen(_) => None,
        });
    Problem::new(n)?.with_queens(queens)?.with_blocks(blocks)
}
