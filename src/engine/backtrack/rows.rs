//! A position as the list of its open rows, which is the form that backtracking works on.

use std::ops::RangeInclusive;

use crate::board::{Line, Position};

/// [`Line::Row`] or [`Line::Column`]. A board that is turned on its side has columns for its rows.
pub type LineKind = fn(usize) -> Line;

/// A row without a queen.
#[derive(Clone, Copy, Debug)]
pub struct OpenRow {
    /// The number of the row on the board.
    pub index: usize,
    /// The squares that are neither blocked nor attacked by the queens of the position. So a search
    /// can start with nothing attacked.
    pub open: u32,
    /// The distance from the open row before it, which is how far the diagonals shift on the way
    /// here. It is 0 for the first open row.
    pub gap: u32,
}

/// Whether a kernel can count `position`. Its open rows must lie within 32 adjacent rows, and its
/// open columns within 32 adjacent columns.
pub fn fits_kernel(position: &Position) -> bool {
    // `Position::open_word` has a line as one word only on boards of up to 64 rows.
    position.n() <= 64 && fits_word(position, Line::Row) && fits_word(position, Line::Column)
}

/// Whether a 32-bit word reaches from the first open line of this kind to the last.
fn fits_word(position: &Position, kind: LineKind) -> bool {
    match open_span(position, kind) {
        Some(span) => span.end() - span.start() < u32::BITS as usize,
        None => true,
    }
}

/// The numbers from the first open line of this kind to the last, or `None` on a full board.
pub fn open_span(position: &Position, kind: LineKind) -> Option<RangeInclusive<usize>> {
    let mut open = (0..position.n()).filter(|&index| position.queen(kind(index)).is_none());
    let first = open.next()?;
    let last = open.next_back().unwrap_or(first);
    Some(first..=last)
}

/// The open rows from the top down. Bit c of each row is column c.
pub fn from_the_top(position: &Position) -> Vec<OpenRow> {
    open_rows(position, Line::Row, 0..position.n(), 0)
}

/// The open lines of one kind, in the given `order`, as the rows of a search.
///
/// The first `margin` squares of each line are left out of its word. They must not be open.
pub fn open_rows(
    position: &Position,
    kind: LineKind,
    order: impl Iterator<Item = usize>,
    margin: usize,
) -> Vec<OpenRow> {
    let mut rows: Vec<OpenRow> = Vec::with_capacity(position.open_rows());
    for index in order {
        let line = kind(index);
        if position.queen(line).is_some() {
            continue;
        }

        let gap = match rows.last() {
            Some(previous) => index.abs_diff(previous.index) as u32,
            None => 0,
        };
        let open = (position.open_word(line) >> margin) as u32;
        rows.push(OpenRow { index, open, gap });
    }
    rows
}
