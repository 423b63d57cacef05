//! The families of problems, and the seeded order in which each adds its constraints.

use itertools::iproduct;
use oorandom::Rand32;

use crate::Error;
use crate::board::{Position, Problem, Solution, Square};
use crate::random::shuffled;

/// Open squares that each line of a large blocked board keeps. With fewer, some line soon decides
/// the search, and the board is easy.
const OPEN_PER_LINE: usize = 6;

/// An order that keeps so many squares open may never lose its last solution. After this many draws,
/// it keeps one fewer.
const DRAWS_PER_FLOOR: usize = 10;

/// A kind of constraint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// Blocked squares.
    Blocked,
    /// Excluded diagonals.
    Diagonals,
    /// Given queens.
    Completion,
}

named!(Family { Blocked = "blocked", Diagonals = "diagonals", Completion = "completion" });

/// A row and a column, or a diagonal as CSPLib numbers it.
pub type Constraint = [usize; 2];

pub struct Sequence {
    pub constraints: Vec<Constraint>,
    /// How many come before those that would starve a line.
    pub fair: usize,
}

impl Family {
    pub(super) fn most_constraints(self, n: usize) -> usize {
        match self {
            Family::Blocked => n * n,
            Family::Diagonals => 4 * n - 2,
            Family::Completion => n,
        }
    }

    pub(super) fn problem(self, n: usize, constraints: &[Constraint]) -> Result<Problem, Error> {
        let squares = constraints
            .iter()
            .flat_map(|&constraint| self.squares(constraint, n));
        match self {
            Family::Completion => Problem::new(n)?.with_queens(squares),
            Family::Blocked | Family::Diagonals => Problem::new(n)?.with_blocks(squares),
        }
    }

    pub(super) fn allows(self, constraint: Constraint, solution: &Solution) -> bool {
        let has_queen = self
            .squares(constraint, solution.n())
            .into_iter()
            .any(|square| solution.has_queen_on(square));
        has_queen == (self == Family::Completion)
    }

    /// The order for the `draw`th attempt. All of it allows a `planted` solution.
    pub(super) fn order(
        self,
        n: usize,
        draw: usize,
        planted: Option<&Solution>,
        random: &mut Rand32,
    ) -> Sequence {
        let [numbers, kinds] = if self == Family::Diagonals {
            [2 * n - 1, 2]
        } else {
            [n, n]
        };
        let all = iproduct!(0..numbers, 0..kinds).map(|(number, kind)| [number, kind]);
        let constraints = shuffled(
            all.filter(|&next| planted.is_none_or(|solution| self.allows(next, solution))),
            random,
        );
        match self {
            Family::Completion => peaceful(constraints, n),
            Family::Diagonals => self.keeping_open(1, constraints, n),
            Family::Blocked => {
                let floor = (n / OPEN_PER_LINE)
                    .min(OPEN_PER_LINE)
                    .saturating_sub(draw / DRAWS_PER_FLOOR);
                self.keeping_open(floor.max(1), constraints, n)
            }
        }
    }

    fn squares(self, constraint @ [row, column]: Constraint, n: usize) -> Vec<Square> {
        match self {
            Family::Diagonals => Square::on_numbered_diagonal(constraint, n),
            Family::Blocked | Family::Completion => vec![Square::new(row, column)],
        }
    }

    /// Moves to the end each constraint that would leave a line fewer than `floor` open squares.
    fn keeping_open(self, floor: usize, constraints: Vec<Constraint>, n: usize) -> Sequence {
        let mut is_open = vec![true; n * n];
        let mut open_in_line = vec![n; 2 * n];
        let mut fair = Vec::new();
        let mut starving = Vec::new();
        for constraint in constraints {
            let mut squares = self.squares(constraint, n);
            squares.retain(|square| is_open[square.row * n + square.column]);
            let lines = || {
                squares
                    .iter()
                    .flat_map(|square| [square.row, n + square.column])
            };
            if lines().any(|line| open_in_line[line] <= floor) {
                starving.push(constraint);
                continue;
            }
            lines().for_each(|line| open_in_line[line] -= 1);
            squares
                .iter()
                .for_each(|square| is_open[square.row * n + square.column] = false);
            fair.push(constraint);
        }
        Sequence {
            fair: fair.len(),
            constraints: [fair, starving].concat(),
        }
    }
}

/// The queens that no earlier one attacks.
fn peaceful(mut queens: Vec<Constraint>, n: usize) -> Sequence {
    let mut position = Position::empty(n);
    queens.retain(|&[row, column]| position.require(Square::new(row, column)));
    Sequence {
        fair: queens.len(),
        constraints: queens,
    }
}
