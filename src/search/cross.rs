//! The first split of a symmetric problem: by its queens on the central cross.
//!
//! The cross is two rows and two columns next to the centre, which every symmetry maps onto
//! themselves. So one placement of each class is enough, and nearly every class has eight.
//! The order of the roots is part of the journal format.

use itertools::Itertools;

use super::cube::Cube;
use crate::board::{Line, Position, Square, Symmetries, Symmetry};

/// The rows of the cross, and the further rows that the queens on its columns take.
pub const CROSS_ROWS: usize = 4;

/// Above this size, the placements are too many to list.
const LARGEST_BOARD: usize = 32;

/// The queen of each line of the cross. One that stands on two lines appears twice.
type Placement = [Square; 4];

/// The cubes from which all splitting starts.
pub struct Roots {
    start: Position,
    symmetries: Symmetries,
    /// One placement of each class; `None` if the whole board is the only root.
    placements: Option<Vec<Placement>>,
}

impl Roots {
    /// The roots of a problem with `symmetries`. None is left with fewer than `cube_rows` open rows.
    pub fn new(start: Position, symmetries: Symmetries, cube_rows: usize) -> Self {
        let by_cross = symmetries != Symmetries::IDENTITY
            && start.n() <= LARGEST_BOARD
            && start.open_rows() >= cube_rows + 4;
        let placements = by_cross.then(|| scattered(first_of_each_class(&start, symmetries)));
        Roots {
            start,
            symmetries,
            placements,
        }
    }

    /// The open rows of a root that has all of its queens on different lines of the cross.
    pub fn open_rows(&self) -> usize {
        self.start.open_rows() - if self.placements.is_some() { 4 } else { 0 }
    }

    pub fn len(&self) -> usize {
        self.placements.as_ref().map_or(1, Vec::len)
    }

    pub fn iter(&self) -> impl Iterator<Item = Cube> + '_ {
        let whole = self
            .placements
            .is_none()
            .then(|| Cube::whole(self.start.clone(), self.symmetries));
        let placements = self.placements.as_deref().unwrap_or_default();
        whole.into_iter().chain(
            placements
                .iter()
                .map(|placement| self.cube(placement, placements.len())),
        )
    }

    fn cube(&self, placement: &Placement, roots: usize) -> Cube {
        let mut position = self.start.clone();
        let all_placed = placement.iter().all(|&queen| position.require(queen));
        debug_assert!(all_placed);
        let image = |symmetry| image(placement, symmetry, position.n());
        let mut seen = Vec::new();
        let images = self.symmetries.filter(|symmetry| {
            seen.push(image(symmetry));
            seen.iter()
                .filter(|&other| Some(other) == seen.last())
                .count()
                == 1
        });
        let stabilizer = self
            .symmetries
            .filter(|symmetry| image(symmetry) == *placement);
        Cube {
            position,
            images,
            stabilizer,
            share: 1.0 / roots as f64,
        }
    }
}

/// The upper row, the lower row, the left column and the right column.
fn lines(n: usize) -> [Line; 4] {
    let near = n / 2 - 1;
    let far = n - n / 2;
    [
        Line::Row(near),
        Line::Row(far),
        Line::Column(near),
        Line::Column(far),
    ]
}

fn image(placement: &Placement, symmetry: Symmetry, n: usize) -> Placement {
    let mut image = *placement;
    for queen in placement.map(|queen| symmetry.apply(queen, n)) {
        for (slot, line) in image.iter_mut().zip(lines(n)) {
            if line == Line::Row(queen.row) || line == Line::Column(queen.column) {
                *slot = queen;
            }
        }
    }
    image
}

/// The placements that come before all of their images, in ascending order.
fn first_of_each_class(start: &Position, symmetries: Symmetries) -> Vec<Placement> {
    let n = start.n();
    let [upper, lower, left, right] = lines(n).map(|line| {
        start
            .open_squares(line)
            .chain(start.queen(line))
            .collect_vec()
    });
    let pairs = |a: &[Square], b: &[Square]| {
        a.iter()
            .cartesian_product(b)
            .filter(|(a, b)| !a.attacks(**b))
            .map(|(&a, &b)| [a, b])
            .collect_vec()
    };
    let on_rows = pairs(&upper, &lower);
    let on_columns = pairs(&left, &right);
    let placements = on_rows
        .iter()
        .cartesian_product(&on_columns)
        .map(|(&[a, b], &[c, d])| [a, b, c, d]);
    placements
        .filter(|&[a, b, c, d]| !(a.attacks(c) || a.attacks(d) || b.attacks(c) || b.attacks(d)))
        .filter(|placement| {
            symmetries
                .moves()
                .all(|symmetry| *placement <= image(placement, symmetry, n))
        })
        .collect()
}

/// Reorders by bit-reversed index. Neighbouring placements cost about the same, so in ascending
/// order the pace so far would say little about the time left.
fn scattered(placements: Vec<Placement>) -> Vec<Placement> {
    (0_u32..)
        .zip(placements)
        .sorted_by_key(|(index, _)| index.reverse_bits())
        .map(|(_, placement)| placement)
        .collect()
}
