//! The numbers that stand before boards on the same line, such as the 12 of `12. 2 4 1 3`.
//!
//! A vector with one column too many looks like a number and a board. The classifier therefore
//! accepts such numbers only if the list uses them consistently.

use super::layout::Layout;
use crate::read::notation::Kind;

/// What stands before a board that is written in one segment.
#[derive(Clone, Copy)]
pub enum BoardNumber {
    Absent,
    Given(i32),
}

/// Checks that either every board has a number, or no board has one.
pub struct Numbering {
    /// Whether each number must be one more than the number before it.
    must_count_up: bool,
    /// What stood before the previous board, or `None` before the first board.
    previous: Option<BoardNumber>,
}

impl Numbering {
    pub fn new(layout: Layout) -> Self {
        // In `1 2 4 1 3` no dot and no wide gap sets the number apart. Unless a header names that
        // column, only the counting shows that it is a number.
        let must_count_up = layout.kind() == Some(Kind::NumberedVector) && !layout.has_csv_header;
        Numbering {
            must_count_up,
            previous: None,
        }
    }

    /// Takes the `number` of the next board, and returns whether it fits that of the previous board.
    pub fn continues_with(&mut self, number: BoardNumber) -> bool {
        use BoardNumber::{Absent, Given};

        let Some(previous) = self.previous.replace(number) else {
            return true;
        };
        match (previous, number) {
            (Absent, Absent) => true,
            (Absent, Given(_)) | (Given(_), Absent) => false,
            (Given(previous), Given(number)) => {
                !self.must_count_up || previous.checked_add(1) == Some(number)
            }
        }
    }
}
