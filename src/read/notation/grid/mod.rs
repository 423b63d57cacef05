//! Boards that are drawn square by square: as lines of marks, as a table, or as a list of strings or
//! a matrix.
//!
//! Lists of boards and problem files share the reading of a row.
//!
//! | file | job |
//! | --- | --- |
//! | `marks.rs` | which character stands for a queen, an empty square or a blocked square |
//! | `row.rs` | finding the cells of one row, between its numbers, borders and delimiters |
//! | `decoration.rs` | lines that belong to a drawing and are not rows |
//! | `segment.rs` | deciding what one segment of a list of boards is |
//! | `plain_row.rs` | a quick way to read the most common kind of row |

mod decoration;
mod marks;
mod plain_row;
mod row;
mod segment;

pub use decoration::{column_labels, is_rule, marks_of};
pub use marks::{BLANK, Cell, Marks};
pub(super) use segment::read;
