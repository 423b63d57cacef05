//! Vectors with separators between their numbers, such as `2 4 1 3` or `[1, 3, 0, 2]`.

use itertools::Itertools;

use super::assignments::assignments;
use crate::read::notation::candidate::{Queens, could_be_row_or_column};
use crate::read::notation::item::Item;
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{announces_a_board, gaps, has_even_gaps, integers, words};
use crate::read::thresholds::{SHORTEST_VECTOR, is_most_of_a_board};

/// How much wider a tab or a bar makes a gap look, in spaces.
const TAB_WIDTH: usize = 8;

/// Says on which lines the first number is the number of the board, and not a column.
#[derive(Clone, Copy)]
pub enum BoardNumbers {
    /// On every line with more than one number.
    Always,
    /// Only if the line has one number too many, and the first is set off, as in `12. 2 4 1 3`.
    OnlyIfSetOff,
}

/// Reads `segment` as a vector whose columns count from `base`.
pub fn read_spaced(segment: &Segment, numbers: BoardNumbers, base: i32, n: usize) -> Option<Item> {
    let (label, body) = segment.label_and_body();

    // In `0: 1, 1: 3, 2: 0, 3: 2`, all but the last number only looks like a label.
    if !label.is_empty()
        && let Some(pairs) = assignments(&segment.text, base)
        && pairs.len() > 1
    {
        return Some(Item::Assignments(pairs));
    }

    let mut columns = integers(body)?;
    if has_empty_field(body) {
        return None;
    }

    let first_is_board_number = match numbers {
        BoardNumbers::Always => true,
        BoardNumbers::OnlyIfSetOff => columns.len() == n + 1 && sets_off_first_number(body),
    };
    let mut board_number = None;
    if first_is_board_number && columns.len() > 1 {
        board_number = Some(columns.remove(0));
    }

    if !is_meant_as_board(segment, label, &columns, n) {
        return None;
    }
    let queens = Queens::of_vector(columns, base, n);
    Some(Item::board(board_number, queens))
}

/// Whether a number is missing between two commas or semicolons, as in `2,4,,3`.
fn has_empty_field(text: &str) -> bool {
    // The quick search spares most lines of a long list the slower look at their gaps.
    let has_delimiter = memchr::memchr2(b',', b';', text.as_bytes()).is_some();
    has_delimiter && !has_even_gaps(text, &[',', ';'])
}

/// Whether the numbers of `segment` are meant as a board, even if that board is a wrong one.
///
/// The more the text around the numbers suggests something else, the better they must fit.
fn is_meant_as_board(segment: &Segment, label: &str, columns: &[i32], n: usize) -> bool {
    let count = columns.len();

    // `Vector(1, 3, 0, 2)` is a board, and `cell(1, 2)` is not.
    if !segment.name.is_empty() {
        return count == n && n > SHORTEST_VECTOR;
    }

    // At n = 4, `cols: 2 4 1 3` is a board, and `times: 120 95 88 310` is not.
    if !label.is_empty() && !announces_a_board(label) {
        return count == n && is_most_of_a_board(count_in_range(columns, n), n);
    }

    if count == n || count >= SHORTEST_VECTOR {
        return true;
    }

    // One or two numbers may well be other text.
    let is_item_of_list = segment.is_listed && count > 0;
    let is_two_columns = count == 2 && count_in_range(columns, n) == 2;
    is_item_of_list || is_two_columns
}

/// How many of `columns` are between 0 and n.
fn count_in_range(columns: &[i32], n: usize) -> usize {
    columns
        .iter()
        .filter(|&&column| could_be_row_or_column(column, n))
        .count()
}

/// Whether the first number of `text` is set off from the others: by a full stop, as in
/// `12. 2 4 1 3`, or by a gap that is wider than all other gaps, as in `12 | 2 4 1 3`.
fn sets_off_first_number(text: &str) -> bool {
    // If the second number has a full stop too, the numbers are floats: `2. 4. 1. 3.`.
    if let Some((first, second)) = words(text).next_tuple()
        && first.ends_with('.')
        && !second.ends_with('.')
    {
        return true;
    }

    let mut widths = gaps(text).map(gap_width);
    let Some(first_width) = widths.next() else {
        return false;
    };
    widths
        .max()
        .is_some_and(|widest_other| widest_other < first_width)
}

/// How wide a `gap` between two numbers looks.
fn gap_width(gap: &str) -> usize {
    gap.len() + TAB_WIDTH * gap.matches(['\t', '|']).count()
}
