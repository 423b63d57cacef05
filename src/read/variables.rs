//! Reading a table that says which variable of a formula stands for which square.
//!
//! Only the shape of the table is checked here. The check of the formula makes sure that each square
//! has a variable of its own.

use std::io::Read;

use crate::error::DetailedError;
use crate::read::syntax::words::words;
use crate::text::{Lines, excerpt};
use crate::{Error, limits};

/// The length of the longest line that a table may have.
const LINE_BYTES: usize = 1 << 20;

/// Reads a table that says which variable of a formula belongs to which square.
///
/// The table has n lines with n entries each, laid out like the board. An entry is the number of a
/// variable, or `.` for a square that has no variable. The result lists the entries row by row, and
/// you can pass it to [`Checker::variables`](crate::check::Checker::variables).
///
/// ```
/// let table = queensat::read::variables("11 12\n21 .\n".as_bytes(), 2)?;
/// assert_eq!(table, [Some(11), Some(12), Some(21), None]);
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// # Errors
///
/// Returns an error in these cases:
///
/// - `n` is 0, or is greater than 1,000.
/// - The table does not have n rows of n entries.
/// - An entry is neither a number nor `.`.
/// - Reading from `input` fails.
pub fn variables(input: impl Read, n: usize) -> Result<Vec<Option<i32>>, Error> {
    if n == 0 {
        return Err(Error::EmptyBoard);
    }
    limits::ENCODED_BOARD.check(n)?;

    let mut lines = Lines::new(input, LINE_BYTES);
    let mut line = String::new();
    let mut table = Vec::new();
    while lines.read(&mut line)?.is_some() {
        let row = read_row(&line, lines.number(), n)?;
        if row.is_empty() {
            continue;
        }

        let row_number = table.len() / n + 1;
        if row_number > n {
            return Err(bad_row(lines.number(), "the table has too many rows", n));
        }
        if row.len() != n {
            let cause = format!(
                "the length of row {row_number} is {} instead of {n}",
                row.len()
            );
            return Err(bad_row(lines.number(), &cause, n));
        }
        table.extend(row);
    }

    let rows = table.len() / n;
    if rows != n {
        return Err(Error::Unreadable(format!(
            "the number of rows in the table is {rows} instead of {n}. Write one row for each row \
             of the board"
        )));
    }
    Ok(table)
}

/// The entries on one line. Brackets and a comment after `#` are skipped, so a line may have none.
fn read_row(line: &str, line_number: u64, n: usize) -> Result<Vec<Option<i32>>, Error> {
    let before_comment = line.split('#').next().unwrap_or_default();
    let text = before_comment.replace(['[', ']'], " ");

    let mut row = Vec::new();
    for word in words(&text) {
        if word == "." {
            row.push(None);
        } else if let Ok(variable) = word.parse() {
            row.push(Some(variable));
        } else {
            let cause = format!("{} is not a variable", excerpt(word));
            return Err(bad_row(line_number, &cause, n));
        }
    }
    Ok(row)
}

fn bad_row(line_number: u64, cause: &str, n: usize) -> Error {
    let advice = format!(
        "Write a {n}x{n} table of variable numbers, with . for a square that has no variable"
    );
    DetailedError::at(line_number, format!("{cause}. {advice}")).into()
}
