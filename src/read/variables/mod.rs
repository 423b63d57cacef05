//! Reading a table that says which variable of a formula stands for which square.
//!
//! `python` reads what Python, JSON and NumPy print, and `sheet` reads a table with a line for each
//! row. Both read each `entry` in the same way.
//!
//! Only the shape of the table is checked here. The check of the formula makes sure that each square
//! has a variable of its own.

mod entry;
mod python;
mod sheet;

use std::io::Read;

use self::entry::TableLine;
use crate::text::Lines;
use crate::{Error, limits};

/// The most bytes for one entry. NumPy needs 25 for `1.000000000000000000e+00,`.
const ENTRY_BYTES: usize = 64;

/// The most bytes in a table besides its entries.
const OTHER_BYTES: usize = 1 << 20;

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
/// The table may also be a list or a dictionary as Python prints it, an array from NumPy, or a CSV
/// file from pandas or a spreadsheet.
///
/// # Errors
///
/// Returns an error in these cases:
///
/// - `n` is 0, or is greater than 1,000.
/// - The table does not have n rows of n entries.
/// - An entry is neither a whole number nor `.`.
/// - Reading from `input` fails.
pub fn variables(input: impl Read, n: usize) -> Result<Vec<Option<i32>>, Error> {
    if n == 0 {
        return Err(Error::EmptyBoard);
    }
    limits::ENCODED_BOARD.check(n)?;

    let lines = read_lines(input, n)?;
    let has_braces = lines.iter().any(|line| line.text.contains('{'));
    // In `{"table": [[1, 2], [3, 4]]}`, the dictionary only gives a name to a list.
    let has_named_list = lines.iter().any(|line| line.text.contains(": ["));

    if has_braces && !has_named_list {
        python::read_dictionary(&lines, n)
    } else if lines.iter().any(|line| python::has_list(&line.text)) {
        python::read_lists(&lines, n)
    } else {
        sheet::read(&lines, n)
    }
}

/// The lines of `input` that are not blank, without their comments. A comment begins with `#`.
fn read_lines(input: impl Read, n: usize) -> Result<Vec<TableLine>, Error> {
    let most_bytes = OTHER_BYTES + ENTRY_BYTES * n * n;
    let mut lines = Lines::new(input, most_bytes);
    let mut line = String::new();
    let mut kept = Vec::new();
    let mut bytes = 0;

    while lines.read(&mut line)?.is_some() {
        let table_line = TableLine {
            number: lines.number(),
            text: line.split('#').next().unwrap_or_default().to_owned(),
        };
        if table_line.text.trim().is_empty() {
            continue;
        }

        bytes += table_line.text.len() + 1;
        if bytes > most_bytes {
            return Err(table_line.error("the table is far too long", n));
        }
        kept.push(table_line);
    }
    Ok(kept)
}
