//! Counting classes without listing them, by Burnside's lemma.
//!
//! Count each solution once for every symmetry that leaves it unchanged: the sum is the number of
//! classes times the number of symmetries. Symmetric solutions are so rare, and have so few free
//! queens, that finding them costs next to nothing beside the plain count.

use super::cube::Cube;
use crate::board::{Line, Position, Square, Symmetry};
use crate::engine::{Stop, Stopped};

/// What the symmetries other than the identity add to the count of `cube`.
pub fn symmetric_solutions(cube: &Cube, stop: &Stop) -> Result<u128, Stopped> {
    let unchanged_by = |symmetry| {
        let mut position = cube.position.clone();
        let mut queens = (0..position.n()).filter_map(|row| cube.position.queen(Line::Row(row)));
        if queens.all(|queen| require_orbit(&mut position, queen, symmetry)) {
            extensions(&position, symmetry, stop)
        } else {
            Ok(0)
        }
    };
    cube.stabilizer.moves().map(unchanged_by).sum()
}

/// The solutions that `symmetry` leaves unchanged, of a position that it leaves unchanged.
fn extensions(position: &Position, symmetry: Symmetry, stop: &Stop) -> Result<u128, Stopped> {
    stop.check()?;
    let Some(line) = position.tightest_line() else {
        return Ok(1);
    };
    let with_queen_on = |square| {
        let mut next = position.clone();
        if require_orbit(&mut next, square, symmetry) {
            extensions(&next, symmetry, stop)
        } else {
            Ok(0)
        }
    };
    position.open_squares(line).map(with_queen_on).sum()
}

/// Puts queens on `square` and on all the squares that `symmetry` carries it to, if that can be done.
fn require_orbit(position: &mut Position, square: Square, symmetry: Symmetry) -> bool {
    let n = position.n();
    let next = |&last: &Square| Some(symmetry.apply(last, n)).filter(|&image| image != square);
    std::iter::successors(Some(square), next).all(|queen| position.require(queen))
}
