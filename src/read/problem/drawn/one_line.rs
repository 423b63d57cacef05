//! A drawn problem that has all its rows on one line: FEN, or a word for each row.

use super::advice::ACCEPTED_FORMS;
use super::lines::SourceLine;
use super::rows::DrawnRow;
use crate::error::DetailedError;
use crate::read::notation::fen;
use crate::read::notation::grid::{Cell, Marks};
use crate::read::syntax::words::{is_any_of, is_digits, words};
use crate::read::thresholds::PROBLEM_SEGMENTS;

/// The rows of a line of FEN, such as `1Q2/4/4/4 w - - 0 1`.
pub fn fen_rows(line: &SourceLine) -> Result<Vec<DrawnRow>, DetailedError> {
    let mut fields = words(&line.text);
    let placement = fields.next().unwrap_or_default();

    let mut rows = Vec::new();
    for rank in placement.split('/') {
        let Some(row) = fen_row(line.number, rank) else {
            return Err(unreadable_fen(line));
        };
        rows.push(row);
    }

    if !fields.all(is_harmless_fen_field) {
        return Err(unreadable_fen(line));
    }
    Ok(rows)
}

/// Reads one `rank` of FEN, such as `1Q2`, which is on `line`.
fn fen_row(line: u64, rank: &str) -> Option<DrawnRow> {
    let mut cells = Vec::new();
    let row = fen::read_rank(rank, |column| cells.push((column, Cell::Queen)))?;
    Some(DrawnRow {
        line,
        width: row.width as usize,
        cells,
    })
}

/// Whether `field` is one of those that follow the placement in FEN and say nothing about queens: the
/// side to move, castling, en passant, or one of the two counters.
fn is_harmless_fen_field(field: &str) -> bool {
    is_digits(field) || is_any_of(field, &["w", "b", "-", "KQkq"])
}

fn unreadable_fen(line: &SourceLine) -> DetailedError {
    let cause =
        format!("this is not valid FEN, or it has other pieces than queens. {ACCEPTED_FORMS}");
    DetailedError::at(line.number, cause)
}

/// The rows of a line that has a word for each row, such as `".Q..", "....", "....", "...."`.
pub fn word_rows(line: &SourceLine) -> Option<Vec<DrawnRow>> {
    // `,Q,,` is one row of a spreadsheet, and not a board of size 1.
    let has_empty_field = line.text.trim().starts_with([',', ';']) || line.text.contains(",,");
    if has_empty_field {
        return None;
    }

    word_rows_in(line, Marks::Letters).or_else(|| word_rows_in(line, Marks::Digits))
}

/// Reads each word of `line` as a row that is drawn with `marks`.
fn word_rows_in(line: &SourceLine, marks: Marks) -> Option<Vec<DrawnRow>> {
    let mut rows = Vec::new();
    // No problem has this many rows, so the limit only keeps a wrong file from filling the memory.
    for word in words(&line.text).take(PROBLEM_SEGMENTS) {
        let cells = marks.unspaced_cells(word)?;
        rows.push(DrawnRow::new(line.number, cells));
    }
    Some(rows)
}
