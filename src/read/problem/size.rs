//! A line above a drawn problem that states the size of the board.

use crate::read::syntax::words::{is_any_of, split_label, trim};

/// A lone number with more digits than this may be a row of zeros and ones, such as `100`.
const LONGEST_LONE_SIZE: usize = 2;

/// The size that `line` states, if it is like `8`, `8 8`, `8x8`, `n = 8` or `size: 8`.
pub fn stated_size(line: &str) -> Option<usize> {
    // A line with a delimiter is a row of a spreadsheet.
    if line.contains([',', '\t', ';']) {
        return None;
    }

    let size = trim(text_of_size(line)?);
    // `01` is a row.
    if size.starts_with('0') {
        return None;
    }
    size.parse().ok()
}

/// The part of `line` that must be a number if the line states a size.
fn text_of_size(line: &str) -> Option<&str> {
    // `8 8` and `8x8` are sizes, but `1 1` is a row with two queens.
    if let Some((rows, columns)) = line.trim().split_once(['x', ' '])
        && rows != "1"
        && rows == columns.trim_matches(['x', ' '])
    {
        return Some(rows);
    }

    let (label, size) = split_label(line);
    let is_lone_size = label.is_empty() && trim(size).len() <= LONGEST_LONE_SIZE;
    if is_lone_size || is_any_of(label.trim(), &["n", "size"]) {
        return Some(size);
    }
    None
}
