//! The first split of a symmetric problem, which is by its queens on the central cross.
//!
//! The cross consists of two rows and two columns next to the centre. For n = 12 these are the rows
//! and columns 5 and 6, counted from 0. For n = 13 they are 5 and 7.
//!
//! Every symmetry maps the cross onto itself. So the ways to place queens on it fall into classes,
//! and it is enough to search one placement of each class. Nearly every class of a plain board has
//! eight placements, which leaves about an eighth of the work.
//!
//! The cubes of this split are called roots. Their order is part of the journal format.

use super::cube::Cube;
use crate::board::{Line, Position, Square, Symmetries, Symmetry};

/// The most rows that the queens on the cross can take: one for each of its four lines.
pub const CROSS_ROWS: usize = 4;

/// A larger board has too many placements to list, and so does not use the cross.
const LARGEST_BOARD: usize = 32;

/// The queen on each line of the cross, in the order of [`cross_lines`]. A queen that stands on both
/// a row and a column of the cross appears twice.
type Placement = [Square; 4];

/// The cubes from which all further splitting starts.
pub struct Roots {
    start: Position,
    symmetries: Symmetries,
    /// One placement of each class, or `None` if the whole board is the only root.
    placements: Option<Vec<Placement>>,
}

impl Roots {
    /// The roots of a problem with `symmetries`. The cross is used only if that leaves every root at
    /// least `fewest_rows` open rows.
    pub fn new(start: Position, symmetries: Symmetries, fewest_rows: usize) -> Self {
        let uses_cross = symmetries != Symmetries::IDENTITY
            && start.n() <= LARGEST_BOARD
            && start.open_rows() >= fewest_rows + CROSS_ROWS;
        let placements = if uses_cross {
            Some(scattered(first_of_each_class(&start, symmetries)))
        } else {
            None
        };

        Roots {
            start,
            symmetries,
            placements,
        }
    }

    /// The fewest open rows that a root can have. A root has more if one of its queens stands on two
    /// lines of the cross, or is a pre-placed queen of the problem.
    pub fn fewest_open_rows(&self) -> usize {
        match self.placements {
            Some(_) => self.start.open_rows() - CROSS_ROWS,
            None => self.start.open_rows(),
        }
    }

    /// The number of roots.
    pub fn len(&self) -> usize {
        self.placements.as_ref().map_or(1, Vec::len)
    }

    /// Makes the roots one by one.
    pub fn iter(&self) -> impl Iterator<Item = Cube> + '_ {
        (0..self.len()).map(|index| match &self.placements {
            Some(placements) => self.root_with(&placements[index]),
            None => Cube::whole(self.start.clone(), self.symmetries),
        })
    }

    /// The root that has the queens of `placement`.
    fn root_with(&self, placement: &Placement) -> Cube {
        let n = self.start.n();
        let mut position = self.start.clone();
        for &queen in placement {
            let is_placed = position.try_place(queen);
            debug_assert!(is_placed);
        }

        let stabilizer = self
            .symmetries
            .filter(|symmetry| image(placement, symmetry, n) == *placement);
        Cube {
            position,
            images: one_for_each_image(self.symmetries, placement, n),
            stabilizer,
            share: 1.0 / self.len() as f64,
        }
    }
}

/// The upper row, the lower row, the left column and the right column of the cross.
fn cross_lines(n: usize) -> [Line; 4] {
    let near = n / 2 - 1;
    let far = n - n / 2;
    [
        Line::Row(near),
        Line::Row(far),
        Line::Column(near),
        Line::Column(far),
    ]
}

/// The placement that `symmetry` turns `placement` into.
fn image(placement: &Placement, symmetry: Symmetry, n: usize) -> Placement {
    let moved_queens = placement.map(|queen| symmetry.apply(queen, n));

    // A queen may have moved to another line of the cross, and so to another slot.
    let mut image = *placement;
    for queen in moved_queens {
        for (slot, line) in image.iter_mut().zip(cross_lines(n)) {
            if line == Line::Row(queen.row) || line == Line::Column(queen.column) {
                *slot = queen;
            }
        }
    }
    image
}

/// For each different image of `placement`, the first of `symmetries` that gives it.
fn one_for_each_image(symmetries: Symmetries, placement: &Placement, n: usize) -> Symmetries {
    let mut seen = Vec::new();
    symmetries.filter(|symmetry| {
        let image = image(placement, symmetry, n);
        let is_new = !seen.contains(&image);
        seen.push(image);
        is_new
    })
}

/// The least placement of each class, in ascending order.
fn first_of_each_class(start: &Position, symmetries: Symmetries) -> Vec<Placement> {
    let n = start.n();
    let [upper_row, lower_row, left_column, right_column] = cross_lines(n);
    let on_rows = peaceful_pairs(start, upper_row, lower_row);
    let on_columns = peaceful_pairs(start, left_column, right_column);

    let mut placements = Vec::new();
    for &[upper, lower] in &on_rows {
        for &[left, right] in &on_columns {
            let has_attack = upper.attacks(left)
                || upper.attacks(right)
                || lower.attacks(left)
                || lower.attacks(right);
            let placement = [upper, lower, left, right];
            if !has_attack && is_first_of_its_class(&placement, symmetries, n) {
                placements.push(placement);
            }
        }
    }
    placements
}

/// Every way to have a queen on each of two lines so that they do not attack each other, in
/// ascending order.
fn peaceful_pairs(start: &Position, first_line: Line, second_line: Line) -> Vec<[Square; 2]> {
    let second_squares = possible_queens(start, second_line);

    let mut pairs = Vec::new();
    for first in possible_queens(start, first_line) {
        for &second in &second_squares {
            if !first.attacks(second) {
                pairs.push([first, second]);
            }
        }
    }
    pairs
}

/// The squares where the queen of `line` can stand.
fn possible_queens(start: &Position, line: Line) -> Vec<Square> {
    match start.queen(line) {
        Some(queen) => vec![queen],
        None => start.open_squares(line).collect(),
    }
}

fn is_first_of_its_class(placement: &Placement, symmetries: Symmetries, n: usize) -> bool {
    symmetries
        .without_identity()
        .all(|symmetry| *placement <= image(placement, symmetry, n))
}

/// Sorts the placements by their index with its bits reversed. Eight placements, for example, come
/// in the order 0, 4, 2, 6, 1, 5, 3, 7.
///
/// Neighbouring placements take about the same time. In ascending order, the speed so far would
/// therefore say little about the time that is left.
fn scattered(placements: Vec<Placement>) -> Vec<Placement> {
    let mut numbered: Vec<(u32, Placement)> = (0..).zip(placements).collect();
    numbered.sort_by_key(|(index, _)| index.reverse_bits());
    numbered
        .into_iter()
        .map(|(_, placement)| placement)
        .collect()
}
