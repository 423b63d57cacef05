//! Making a problem smaller while something stays true of it, by delta debugging.

use crate::Error;
use crate::board::{Problem, Square};

/// A given queen or a blocked square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Demand {
    Queen(Square),
    Block(Square),
}

impl Demand {
    pub fn all(problem: &Problem) -> impl Iterator<Item = Demand> {
        problem
            .blocks()
            .map(Demand::Block)
            .chain(problem.queens().map(Demand::Queen))
    }

    pub fn square(self) -> Square {
        let (Demand::Queen(square) | Demand::Block(square)) = self;
        square
    }
}

pub(super) fn problem_of(n: usize, demands: &[Demand]) -> Result<Problem, Error> {
    let squares = |queens| {
        demands
            .iter()
            .filter(move |demand| matches!(demand, Demand::Queen(_)) == queens)
            .map(|demand| demand.square())
    };
    Problem::new(n)?
        .with_queens(squares(true))?
        .with_blocks(squares(false))
}

/// Drops runs of `demands` for as long as `can_drop` allows it, given the run and the rest, and the
/// part of the work that is done. The last round tries each demand alone.
pub fn minimize<T: Clone, E>(
    mut demands: Vec<T>,
    mut can_drop: impl FnMut(&[T], &[T], f64) -> Result<bool, E>,
) -> Result<Vec<T>, E> {
    // Long runs first, so that a small cause among many demands takes few trials.
    let mut run = demands.len().next_power_of_two();
    while run > 0 {
        let mut kept = 0;
        while kept < demands.len() {
            let end = demands.len().min(kept + run);
            let rest = [&demands[..kept], &demands[end..]].concat();
            // Each round takes about twice the trials of the one before.
            let done = (1.0 + kept as f64 / demands.len() as f64) / (2 * run) as f64;
            if can_drop(&demands[kept..end], &rest, done)? {
                demands = rest;
            } else {
                kept = end;
            }
        }
        run /= 2;
    }
    Ok(demands)
}

/// A smaller problem that `still_fails`: on a smaller board if one does, and with fewer constraints.
pub fn shrink(
    problem: &Problem,
    mut still_fails: impl FnMut(&Problem) -> bool,
) -> Result<Problem, Error> {
    let mut n = problem.n();
    let mut demands = Vec::from_iter(Demand::all(problem));
    'sizes: for size in 1..problem.n() {
        let fits = |demand: &Demand| demand.square().row.max(demand.square().column) < size;
        for cropped in [demands.iter().copied().filter(fits).collect(), Vec::new()] {
            if still_fails(&problem_of(size, &cropped)?) {
                n = size;
                demands = cropped;
                break 'sizes;
            }
        }
    }
    problem_of(
        n,
        &minimize(demands, |_, rest, _| {
            problem_of(n, rest).map(|smaller| still_fails(&smaller))
        })?,
    )
}
