//! A quick way to read the rows that nearly every long list of grids consists of.
//!
//! A plain row has exactly one queen, and one mark for all its empty squares. It has one space
//! between all its cells or none at all: `. Q . .` or `.Q..`. [`Marks::row`] gives the same result
//! for such a row, but it builds a list of the cells first.

use super::marks::Marks;
use crate::read::notation::candidate::Row;

/// The marks that are an empty square in every style.
const PLAIN_EMPTY_MARKS: &[u8] = b"._-0";

/// Reads `text` if it is a plain row of n cells. Returns the row, and the mark of its empty squares.
#[inline]
pub fn plain_row(text: &[u8], marks: Marks, n: usize) -> Option<(Row, u8)> {
    if n <= 2 {
        return None;
    }
    let bytes_per_cell = if text.len() == n {
        1
    } else if text.len() == 2 * n - 1 && has_space_after_each_cell(text) {
        2
    } else {
        return None;
    };

    let queen = marks.queen() as u8;
    let queen_position = memchr::memchr(queen, text)?;

    let empty_mark = if text[0] == queen {
        text[bytes_per_cell]
    } else {
        text[0]
    };
    let empty_squares = text.iter().filter(|&&byte| byte == empty_mark).count();
    if empty_squares != n - 1 || !PLAIN_EMPTY_MARKS.contains(&empty_mark) {
        return None;
    }

    let column = queen_position / bytes_per_cell;
    let row = Row {
        width: n as u32,
        queens: [Some(column as u32), None],
    };
    Some((row, empty_mark))
}

/// Whether every second byte of `text` is a space.
fn has_space_after_each_cell(text: &[u8]) -> bool {
    text.iter().skip(1).step_by(2).all(|&gap| gap == b' ')
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::super::marks::{Cell, row_of_cells};
    use super::*;
    use crate::read::notation::margin::Margins;

    #[test]
    fn the_quick_way_to_read_a_row_agrees_with_the_general_one() {
        for characters in std::iter::repeat_n("Q1.0- ".chars(), 5).multi_cartesian_product() {
            let text: String = characters.into_iter().collect();
            for marks in [Marks::Letters, Marks::Digits] {
                assert_same_if_plain(&text, marks, 3);
                assert_same_if_plain(&text, marks, 5);
            }
        }
    }

    fn assert_same_if_plain(text: &str, marks: Marks, n: usize) {
        let Some((row, empty_mark)) = plain_row(text.as_bytes(), marks, n) else {
            return;
        };

        let (cells, margins) = marks.row(text, n).unwrap();
        assert_eq!(row_of_cells(&cells).queens, row.queens, "{text}");
        assert_eq!(cells.len(), n, "{text}");
        assert_eq!(margins, Margins::default(), "{text}");
        assert!(cells.contains(&Cell::Empty(empty_mark)), "{text}");
    }
}
