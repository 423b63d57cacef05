//! Counts classes of solutions without listing them, by Burnside's lemma.
//!
//! Count each solution once for every symmetry that leaves it unchanged. The sum is the number of
//! classes times the number of symmetries. For example, the 4×4 board has two solutions, and each is
//! unchanged by the four rotations. The sum is 8, and with 8 symmetries that makes one class.
//!
//! The identity leaves every solution unchanged, so its part of the sum is the ordinary count. This
//! module finds the rest. Symmetric solutions are rare and have few free queens, so that takes very
//! little time compared with the ordinary count.

use super::cube::Cube;
use crate::board::{Line, Position, Square, Symmetry};
use crate::engine::{Stop, Stopped};

/// Counts each solution of `cube` once for every symmetry, other than the identity, that leaves it
/// unchanged.
pub fn symmetric_solutions(cube: &Cube, stop: &Stop) -> Result<u128, Stopped> {
    let mut count = 0;
    for symmetry in cube.stabilizer.without_identity() {
        if let Some(position) = made_symmetric(&cube.position, symmetry) {
            count += count_unchanged(&position, symmetry, stop)?;
        }
    }
    Ok(count)
}

/// Adds the queens that `position` needs for `symmetry` to leave it unchanged. Returns `None` if one
/// of them cannot be placed.
fn made_symmetric(position: &Position, symmetry: Symmetry) -> Option<Position> {
    let mut symmetric = position.clone();
    for row in 0..position.n() {
        if let Some(queen) = position.queen(Line::Row(row))
            && !try_place_orbit(&mut symmetric, queen, symmetry)
        {
            return None;
        }
    }
    Some(symmetric)
}

/// Counts the solutions of `position` that `symmetry` leaves unchanged. `symmetry` must leave
/// `position` itself unchanged.
fn count_unchanged(position: &Position, symmetry: Symmetry, stop: &Stop) -> Result<u128, Stopped> {
    stop.check()?;
    let Some(line) = position.tightest_line() else {
        // Every line has a queen, so this is a solution.
        return Ok(1);
    };

    let mut count = 0;
    for square in position.open_squares(line) {
        let mut next = position.clone();
        if try_place_orbit(&mut next, square, symmetry) {
            count += count_unchanged(&next, symmetry, stop)?;
        }
    }
    Ok(count)
}

/// Puts queens on `square` and on every square that repeating `symmetry` carries it to. Returns false
/// if one of those squares is attacked or blocked.
fn try_place_orbit(position: &mut Position, square: Square, symmetry: Symmetry) -> bool {
    let mut queen = square;
    loop {
        if !position.try_place(queen) {
            return false;
        }
        queen = symmetry.apply(queen, position.n());
        if queen == square {
            return true;
        }
    }
}
