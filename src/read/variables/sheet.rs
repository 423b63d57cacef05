//! A table of variables that has a line for each row: typed by hand, or saved from pandas or a
//! spreadsheet.
//!
//! ```text
//! ,0,1
//! 0,1.0,2.0
//! 1,3.0,
//! ```
//!
//! This table has labels for its columns and for its rows. Its last square has no variable.

use itertools::Itertools;

use super::entry::{TableLine, is_entry, variable};
use crate::Error;
use crate::read::syntax::words::{field_delimiter, has_prose, is_only_separators, trim, words};

/// One line of the table, cut into its cells.
struct Row<'a> {
    line: &'a TableLine,
    cells: Vec<&'a str>,
}

/// Reads the table of an n×n board.
pub fn read(lines: &[TableLine], n: usize) -> Result<Vec<Option<i32>>, Error> {
    let mut rows = cut_into_rows(lines, n);

    let has_row_labels = has_row_labels(&rows, n);
    if rows.len() == n + 1 && is_numbered_header(&rows, has_row_labels, n) {
        rows.remove(0);
    }

    // One line, or one column, may hold all the entries.
    let cells = rows.iter().map(|row| row.cells.len()).sum::<usize>();
    let is_flat = cells == n * n && (rows.len() == 1 || rows.len() == cells);

    let mut table = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let cells = &row.cells[usize::from(has_row_labels)..];
        let cells = if is_flat {
            cells
        } else {
            without_blank_end(cells, n)
        };
        for cell in cells {
            table.push(row.line.entry(cell, n)?);
        }

        if !is_flat && index == n {
            return Err(row.line.error("the table has too many rows", n));
        }
        if !is_flat && cells.len() != n {
            return Err(row.line.wrong_length(index, cells.len(), n));
        }
    }

    if table.len() != n * n {
        return Err(Error::Unreadable(format!(
            "the number of rows in the table is {} instead of {n}. Write one row for each row of \
             the board",
            rows.len()
        )));
    }
    Ok(table)
}

/// The `lines` below any title and any names of columns, each cut into cells.
fn cut_into_rows(lines: &[TableLine], n: usize) -> Vec<Row<'_>> {
    let mut lines = lines
        .iter()
        .filter(|line| !is_only_separators(&line.text))
        .collect_vec();

    // A table with too few lines has no title to spare, so its first line gets an error instead.
    let spare_lines = lines.len().saturating_sub(n);
    let titles = lines
        .iter()
        .take(spare_lines)
        .take_while(|line| is_title(&line.text))
        .count();
    lines.drain(..titles);

    // A table that is typed by hand may mix its separators, and has a word in each cell.
    let is_typed =
        titles == 0 && lines.len() == n && lines.iter().all(|line| words(&line.text).count() == n);

    let mut rows = Vec::new();
    for line in lines {
        let cells = match field_delimiter(&line.text) {
            Some(delimiter) if !is_typed => line.text.split(delimiter).map(trim).collect(),
            _ => words(&line.text).collect(),
        };
        rows.push(Row { line, cells });
    }
    rows
}

/// Whether `line` is text such as `Variables for n=4`, or names of columns such as `a,b,c,d`.
fn is_title(line: &str) -> bool {
    has_prose(line) || !words(line).any(is_entry)
}

/// Whether each of the last n rows has one cell too many, because it begins with its name or number.
fn has_row_labels(rows: &[Row], n: usize) -> bool {
    let rows = &rows[rows.len().saturating_sub(n)..];
    let has_extra_cell = rows
        .iter()
        .any(|row| without_blank_end(&row.cells, n).len() == n + 1);

    let labels = rows.iter().map(|row| row.cells[0]).collect_vec();
    let are_names = labels
        .iter()
        .all(|label| !label.is_empty() && !is_entry(label));
    has_extra_cell && (are_names || counts_from(0, &labels) || counts_from(1, &labels))
}

/// Whether the first of `rows` only numbers the columns.
fn is_numbered_header(rows: &[Row], has_row_labels: bool, n: usize) -> bool {
    let labels = rows[0]
        .cells
        .iter()
        .copied()
        .filter(|cell| !cell.is_empty())
        .collect_vec();

    // `1 2 3 4` may also be the first row of a table that is too long. It is not if 1 comes again.
    let mut later_cells = rows[1..].iter().flat_map(|row| &row.cells);
    let may_count_from_one = has_row_labels || later_cells.any(|cell| variable(cell) == Some(1));

    labels.len() == n && (counts_from(0, &labels) || may_count_from_one && counts_from(1, &labels))
}

/// Whether `labels` are the numbers `first`, `first + 1` and so on.
fn counts_from(first: i32, labels: &[&str]) -> bool {
    (first..)
        .zip(labels)
        .all(|(number, label)| variable(label) == Some(number))
}

/// `cells` without the blank cells at their end, as far as there are more than n.
fn without_blank_end<'a>(mut cells: &'a [&'a str], n: usize) -> &'a [&'a str] {
    while cells.len() > n
        && let [rest @ .., ""] = cells
    {
        cells = rest;
    }
    cells
}
