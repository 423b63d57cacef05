//! A problem that is drawn: as a grid, as a spreadsheet, or in FEN.
//!
//! ```text
//!   a b c d
//! 4 . Q . .
//! 3 . . . .
//! 2 . . x .
//! 1 . . . .
//! ```
//!
//! `Q` is a pre-placed queen, `x` is a blocked square, and `.` is an open square.
//!
//! | file | job |
//! | --- | --- |
//! | `lines.rs` | cutting the text into the lines of the drawing |
//! | `grid.rs` | reading a drawing that has a line for each row |
//! | `one_line.rs` | reading a drawing that has all its rows on one line |
//! | `rows.rs` | the rows that have been read, and the checks of their shape and their marks |
//! | `advice.rs` | advice that several messages share |

mod advice;
mod grid;
mod lines;
mod one_line;
mod rows;

use self::grid::grid_rows;
use self::lines::{SourceLine, source_lines};
use self::one_line::{fen_rows, word_rows};
use self::rows::{DrawnRow, board_size, check_open_marks, squares_with};
use super::size::stated_size;
use super::title::is_title;
use crate::Error;
use crate::board::Problem;
use crate::error::DetailedError;
use crate::read::notation::grid::{Cell, Marks, column_labels};
use crate::read::syntax::words::{is_only_separators, split_label};

/// Whether `line`, which comes before any row, states the size or is a title.
pub fn is_preamble(line: &str) -> bool {
    if stated_size(line.trim_end_matches('\n')).is_some() {
        return true;
    }
    is_title(line) && !has_drawing(line)
}

/// Whether `line` holds FEN or a row, perhaps after a label such as `Board:`.
fn has_drawing(line: &str) -> bool {
    // A date has only two slashes.
    let may_be_fen = line.matches('/').count() > 2;

    let (_label, body) = split_label(line);
    let body = body.trim();
    let is_row = !is_only_separators(body) && Marks::Letters.cells(body).is_some();

    may_be_fen || is_row
}

/// Reads the problem that `text` draws. The comments and the preamble must have been removed.
pub fn read(text: &str) -> Result<Problem, DetailedError> {
    let (label_lines, row_lines): (Vec<_>, Vec<_>) = source_lines(text)?
        .into_iter()
        .partition(|line| column_labels(&line.text).is_some());

    let rows = read_rows(&row_lines)?;
    let n = board_size(&rows)?;
    check_column_labels(&label_lines, n)?;
    check_open_marks(&rows)?;

    problem_of(&rows, n).map_err(|error| DetailedError::at(rows[0].line, error))
}

/// Reads `lines` as FEN, as a board on one line, or as a grid.
fn read_rows(lines: &[SourceLine]) -> Result<Vec<DrawnRow>, DetailedError> {
    let is_fen = lines.first().is_some_and(|first| first.text.contains('/'));
    match lines {
        [only] if is_fen => fen_rows(only),
        [_, second, ..] if is_fen => Err(second.not_a_row()),
        [only] => word_rows(only).ok_or_else(|| only.not_a_row()),
        _ => grid_rows(lines),
    }
}

/// Refuses a line of labels, such as `a b c d`, that is not for n columns.
fn check_column_labels(label_lines: &[SourceLine], n: usize) -> Result<(), DetailedError> {
    for line in label_lines {
        if column_labels(&line.text) != Some(n) {
            let cause = format!(
                "these column labels do not fit a board of size {n}. Give each column one label, \
                 or remove the line"
            );
            return Err(DetailedError::at(line.number, cause));
        }
    }
    Ok(())
}

fn problem_of(rows: &[DrawnRow], n: usize) -> Result<Problem, Error> {
    Problem::new(n)?
        .with_queens(squares_with(Cell::Queen, rows))?
        .with_blocks(squares_with(Cell::Blocked, rows))
}
