//! Making a problem of the statements of a `.param` file, and checking that their numbers fit the
//! board.

use itertools::Itertools;

use super::parser::{Pair, Statements};
use crate::Error;
use crate::board::{Problem, Square};
use crate::error::DetailedError;
use crate::limits;

/// The number of the first row and the first column in the list `init`.
const QUEENS_COUNT_FROM: usize = 0;

/// The number of the first row and the first column in the list `blocks`.
const BLOCKS_COUNT_FROM: usize = 1;

/// The problem that `statements` describe. It excludes the first `wanted_diagonals` of the listed
/// diagonals, or all of them for `None`.
pub fn problem_of(
    statements: &Statements,
    wanted_diagonals: Option<usize>,
) -> Result<Problem, DetailedError> {
    let Some(size) = statements.numbers.get("n") else {
        let cause = "the board size is missing. Add a line such as `letting n = 8`";
        return Err(DetailedError::unreadable(cause));
    };
    let n = size.value;

    // A problem that is too large is reported on the line of its size.
    let at_size = |error: Error| DetailedError::at(size.line.into(), error);

    let mut problem = Problem::new(n).map_err(at_size)?;
    let has_constraints = statements.lists.values().any(|list| !list.is_empty());
    if has_constraints {
        limits::CONSTRAINED_BOARD.check(n).map_err(at_size)?;
    }
    check_number_of_diagonals(statements)?;

    let queens = squares(statements.list("init"), QUEENS_COUNT_FROM, n)?;
    problem = problem.with_queens(queens).map_err(at_size)?;

    let blocks = squares(statements.list("blocks"), BLOCKS_COUNT_FROM, n)?;
    problem = problem.with_blocks(blocks).map_err(at_size)?;

    let excluded = squares_on_diagonals(statements.list("diags"), wanted_diagonals, n)?;
    problem.with_blocks(excluded).map_err(at_size)
}

/// The length of the list `diags`, or `None` if the file does not have that list.
pub fn listed_diagonals(statements: &Statements) -> Option<usize> {
    statements.lists.get("diags").map(Vec::len)
}

/// Refuses a `numdiags` that is not the length of `diags`.
fn check_number_of_diagonals(statements: &Statements) -> Result<(), DetailedError> {
    let Some(stated) = statements.numbers.get("numdiags") else {
        return Ok(());
    };

    let listed = listed_diagonals(statements);
    if listed != Some(stated.value) {
        let entries = listed.unwrap_or(0);
        let cause = format!(
            "`numdiags` does not match the length of `diags`. Set `numdiags` to {entries}, or \
             correct the list"
        );
        return Err(DetailedError::at(stated.line.into(), cause));
    }
    Ok(())
}

/// The squares of an n×n board that `pairs` name. Their rows and columns count from `first`.
fn squares(
    pairs: &[Pair],
    first: usize,
    n: usize,
) -> Result<impl Iterator<Item = Square>, DetailedError> {
    let last = first + n - 1;
    let indices = first..=last;

    for pair in pairs {
        let [row, column] = pair.numbers;
        if !indices.contains(&(row as usize)) || !indices.contains(&(column as usize)) {
            let cause = format!(
                "[{row},{column}] is off the board. In this list, rows and columns run from \
                 {first} to {last}"
            );
            return Err(DetailedError::at(pair.line.into(), cause));
        }
    }

    Ok(pairs.iter().map(move |pair| {
        let [row, column] = pair.numbers;
        Square::new(row as usize - first, column as usize - first)
    }))
}

/// The squares on the first `wanted` of the diagonals that `pairs` name, or on all of them for
/// `None`. Every pair is checked, whether it is wanted or not.
fn squares_on_diagonals(
    pairs: &[Pair],
    wanted: Option<usize>,
    n: usize,
) -> Result<impl Iterator<Item = Square>, DetailedError> {
    let last_number = 2 * n - 2;

    for pair in pairs {
        let [number, direction] = pair.numbers;
        if number as usize > last_number || direction > 1 {
            let cause = format!(
                "[{number},{direction}] is not a diagonal. The first number must be from 0 to \
                 {last_number}, and the second must be 0 or 1"
            );
            return Err(DetailedError::at(pair.line.into(), cause));
        }
    }

    let diagonals = pairs
        .iter()
        .take(wanted.unwrap_or(pairs.len()))
        .map(|pair| pair.numbers)
        .unique();
    Ok(diagonals.flat_map(move |[number, direction]| {
        Square::on_numbered_diagonal([number as usize, direction as usize], n)
    }))
}
