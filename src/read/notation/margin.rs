//! The numbers and borders at the two ends of the rows of a grid.
//!
//! One row alone can be ambiguous. At n = 4, the line `1 0 1 0 0` may be row number 1, or a row with
//! a cell too many. So the reader of a row drops what seems to be a number or a border, and records
//! that in [`Margins`]. Then [`first_unconfirmed`] checks that all rows of the board agree.

use itertools::Itertools;

/// What lies beyond the outermost mark, at one end of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edge {
    /// Nothing.
    #[default]
    Bare,
    /// A delimiter that was dropped as a border, like the first bar of `| . | Q | . | . |`.
    Border,
    /// A delimiter that was taken to set off an empty square, like the first comma of `,Q,,`.
    BlankCell,
}

/// The edges at the two ends of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edges {
    pub left: Edge,
    pub right: Edge,
}

/// Everything that stood beside the cells of one row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Margins {
    /// The number in the row's label, as in `Row 3: . Q . .`.
    pub label_number: Option<i32>,
    /// The number at the left of the cells, as in `3 . Q . .`.
    pub left_number: Option<i32>,
    /// The number at the right of the cells, as in `. Q . . 3`.
    pub right_number: Option<i32>,
    pub edges: Edges,
}

/// The index of the first of `rows` whose margins the other rows do not confirm. That row may have
/// more or fewer cells than it was read with.
pub fn first_unconfirmed(rows: impl Iterator<Item = Margins> + Clone) -> Option<usize> {
    // Nearly all boards of a long list have nothing beside their rows.
    if rows.clone().all(|row| row == Margins::default()) {
        return None;
    }

    let unconfirmed = [
        first_unconfirmed_number(rows.clone().map(|row| row.label_number)),
        first_unconfirmed_number(rows.clone().map(|row| row.left_number)),
        first_unconfirmed_number(rows.clone().map(|row| row.right_number)),
        first_unconfirmed_edge(rows.clone().map(|row| row.edges.left)),
        first_unconfirmed_edge(rows.map(|row| row.edges.right)),
    ];
    unconfirmed.into_iter().flatten().min()
}

/// The first row that has a number, unless all rows have one and they count up or down by 1.
fn first_unconfirmed_number(numbers: impl Iterator<Item = Option<i32>> + Clone) -> Option<usize> {
    let first_numbered = numbers.clone().position(|number| number.is_some())?;
    if counts_by(1, numbers.clone()) || counts_by(-1, numbers) {
        return None;
    }
    Some(first_numbered)
}

/// Whether each of `numbers` after the first is the previous one plus `step`.
fn counts_by(step: i32, numbers: impl Iterator<Item = Option<i32>>) -> bool {
    numbers.tuple_windows().all(|neighbours| match neighbours {
        (Some(above), Some(below)) => above.checked_add(step) == Some(below),
        _ => false,
    })
}

/// The first row with an empty square at this end, if another row has a border there. The same
/// delimiter has then been read in two ways.
fn first_unconfirmed_edge(mut edges: impl Iterator<Item = Edge> + Clone) -> Option<usize> {
    let has_border = edges.clone().any(|edge| edge == Edge::Border);
    if !has_border {
        return None;
    }
    edges.position(|edge| edge == Edge::BlankCell)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_labels(labels: &[Option<i32>]) -> Option<usize> {
        first_unconfirmed(labels.iter().map(|&label| Margins {
            left_number: label,
            ..Margins::default()
        }))
    }

    #[test]
    fn labels_count_up_or_down_by_one_in_every_row() {
        assert_eq!(with_labels(&[None; 3]), None);
        assert_eq!(with_labels(&[0, 1, 2].map(Some)), None);
        assert_eq!(with_labels(&[8, 7, 6].map(Some)), None);
        for labels in [[1, 1, 1], [1, 2, 1], [1, 2, 4], [2, 4, 6]] {
            assert_eq!(with_labels(&labels.map(Some)), Some(0));
        }
        assert_eq!(with_labels(&[None, Some(1), None]), Some(1));
    }
}
