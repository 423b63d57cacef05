//! What is dropped at the two ends of a row. Only all rows together can bear that out.

use itertools::Itertools;

/// What lies beyond the outermost mark of a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edge {
    #[default]
    Bare,
    /// A delimiter that was dropped.
    Border,
    /// A delimiter that was taken to set off an empty square.
    BlankCell,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Margins {
    /// The number before a colon, the number at the left, and the number at the right.
    pub labels: [Option<i32>; 3],
    pub edges: [Edge; 2],
}

/// The first of `rows` that has dropped or added something that the others do not bear out.
pub fn first_unfounded(rows: impl Iterator<Item = Margins> + Clone) -> Option<usize> {
    rows.clone().find(|row| *row != Margins::default())?;
    let by_labels = (0..3).filter_map(|place| {
        let labels = rows.clone().map(|row| row.labels[place]);
        let labelled = labels.clone().position(|label| label.is_some())?;
        let steps = labels
            .tuple_windows()
            .map(|(above, below)| Some(below?.abs_diff(above?) == 1).zip(Some(above < below)));
        let first = steps.clone().next()?;
        let is_steady = matches!(first, Some((true, _))) && steps.clone().all_equal();
        (!is_steady).then_some(labelled)
    });
    let by_edges = (0..2).filter_map(|side| {
        let first = |edge| rows.clone().position(|row| row.edges[side] == edge);
        first(Edge::Border).and(first(Edge::BlankCell))
    });
    by_labels.chain(by_edges).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_labels(labels: &[Option<i32>]) -> Option<usize> {
        first_unfounded(labels.iter().map(|&label| Margins {
            labels: [None, label, None],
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
