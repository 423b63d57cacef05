//! The rows of a drawn problem, and the checks that all forms of a drawing share.

use super::advice::{ACCEPTED_FORMS, SAVE_WHOLE_SHEET};
use crate::board::Square;
use crate::error::DetailedError;
use crate::read::notation::grid::{BLANK, Cell};
use crate::text::SHADE;

/// One row of a drawn problem.
pub struct DrawnRow {
    /// The number of the line that the row is on.
    pub line: u64,
    /// The number of squares.
    pub width: usize,
    /// Each column and its cell. A row of FEN leaves out the open squares.
    pub cells: Vec<(usize, Cell)>,
}

impl DrawnRow {
    /// A row on `line` that has one of `cells` for each of its squares.
    pub fn new(line: u64, cells: Vec<Cell>) -> Self {
        DrawnRow {
            line,
            width: cells.len(),
            cells: cells.into_iter().enumerate().collect(),
        }
    }
}

/// Each cell of `rows` with its square, row by row.
pub fn placed_cells(rows: &[DrawnRow]) -> impl Iterator<Item = (Square, Cell)> {
    rows.iter().enumerate().flat_map(|(index, row)| {
        row.cells
            .iter()
            .map(move |&(column, cell)| (Square::new(index, column), cell))
    })
}

/// The squares of `rows` on which the `wanted` cell is drawn.
pub fn squares_with(wanted: Cell, rows: &[DrawnRow]) -> impl Iterator<Item = Square> {
    placed_cells(rows)
        .filter(move |&(_, cell)| cell == wanted)
        .map(|(square, _)| square)
}

/// The size of the board that `rows` draw. It is an error if there are no rows, or if the board is
/// not square.
pub fn board_size(rows: &[DrawnRow]) -> Result<usize, DetailedError> {
    let Some(first) = rows.first() else {
        let cause = format!("found no problem in this text. {ACCEPTED_FORMS}");
        return Err(DetailedError::unreadable(cause));
    };
    let n = first.width;

    for row in rows {
        let width = row.width;
        if width != n {
            let cause = format!(
                "the length of this row is {width}, but the length of the first row is {n}. Make \
                 all rows the same length"
            );
            return Err(DetailedError::at(row.line, cause));
        }
    }

    if rows.len() != n {
        return Err(wrong_height(rows, n));
    }
    Ok(n)
}

/// The error for `rows` that are all n squares wide, when there are not n of them.
fn wrong_height(rows: &[DrawnRow], n: usize) -> DetailedError {
    let is_spreadsheet = placed_cells(rows).any(|(_, cell)| cell == Cell::Empty(BLANK));
    let advice = if is_spreadsheet {
        SAVE_WHOLE_SHEET
    } else {
        "A problem file must contain one board, with as many rows as columns"
    };

    // The error is at the first row too many, or at the last row if there are too few.
    let height = rows.len();
    let row_at_fault = &rows[n.min(height - 1)];
    let cause = format!("the board is {n} wide and {height} high. {advice}");
    DetailedError::at(row_at_fault.line, cause)
}

/// Refuses a drawing in which a mark for an open square may mean something else, like the `o` in
/// `. . o .`.
///
/// All open squares must have the same mark, or the light and the dark squares of a chess board must
/// have one mark each. A black square, `■`, is open only on such a chequered board.
pub fn check_open_marks(rows: &[DrawnRow]) -> Result<(), DetailedError> {
    let mut mark_of_colour = [None; 2];

    for (square, cell) in placed_cells(rows) {
        let Cell::Empty(mark) = cell else {
            continue;
        };
        if mark == BLANK {
            continue;
        }

        let colour = square.antidiagonal() % 2;
        let usual_mark = *mark_of_colour[colour].get_or_insert(mark);
        let both_colours_are_black = mark_of_colour == [Some(SHADE); 2];
        if mark != usual_mark || both_colours_are_black {
            let cause = "the board uses different characters for empty squares, so the meaning of \
                this row is not clear. Write . for every empty square, and x for a \
                blocked square";
            return Err(DetailedError::at(rows[square.row].line, cause));
        }
    }
    Ok(())
}
