//! A table of variables as Python, JSON or NumPy print it. Line ends mean nothing in these forms.
//!
//! ```text
//! [[1, 2], [3, 4]]
//! array([[1., 2.], [3., 4.]], dtype=float32)
//! {(0, 0): 1, (0, 1): 2, (1, 0): 3, (1, 1): 4}
//! ```

use itertools::Itertools;

use super::entry::{TableLine, variable};
use crate::Error;
use crate::read::dimacs::SquareNames;
use crate::read::syntax::words::{is_separator_char, trim, words};

const OPENERS: [char; 2] = ['[', '('];
const CLOSERS: [char; 2] = [']', ')'];

/// Whether a list or a tuple begins on `line`. Parentheses after a word may only be part of a title.
pub fn has_list(line: &str) -> bool {
    line.contains('[') || line.contains("((") || line.trim_start().starts_with('(')
}

/// Reads a list of n rows, or one list of all n² entries.
pub fn read_lists(lines: &[TableLine], n: usize) -> Result<Vec<Option<i32>>, Error> {
    let mut table = Vec::new();
    // Where the entries of the innermost list begin, as long as that list is open.
    let mut list_start = None;

    for line in lines {
        for piece in line.text.split_inclusive(['[', '(', ']', ')']) {
            for word in entries_in(piece) {
                table.push(line.entry(word, n)?);
            }

            if piece.ends_with(OPENERS) {
                list_start = Some(table.len());
            } else if piece.ends_with(CLOSERS)
                && let Some(start) = list_start.take()
            {
                // A single entry is in brackets in `np.int64(7)`.
                let length = table.len() - start;
                if ![1, n, n * n].contains(&length) {
                    return Err(line.wrong_length(start / n, length, n));
                }
            }
        }
    }

    if table.len() != n * n {
        return Err(Error::Unreadable(format!(
            "the number of entries in the table is {} instead of {}. Give one entry for each \
             square of the {n}x{n} board",
            table.len(),
            n * n
        )));
    }
    Ok(table)
}

/// The words of `piece` that must be entries. The piece ends with a bracket or with its line.
fn entries_in(piece: &str) -> impl Iterator<Item = &str> {
    // NumPy names the type after the last entry.
    let mut text = piece.split("dtype").next().unwrap_or_default();

    // Neither the name in `table = [` or `{"table": [` nor the function in `array(` is an entry.
    if let Some((_name, value)) = text.split_once(['=', ':']) {
        text = value;
    }
    if let Some(before) = text.strip_suffix('(') {
        text = before.trim_end_matches(|character| !is_separator_char(character));
    }

    words(text.trim_end_matches(OPENERS).trim_end_matches(CLOSERS))
        .filter(|word| !matches!(*word, "{" | "}"))
}

/// Reads a dictionary whose keys have a row and a column, such as `(0, 1)` or `"q_0_1"`.
pub fn read_dictionary(lines: &[TableLine], n: usize) -> Result<Vec<Option<i32>>, Error> {
    let all_lines = lines.iter().map(|line| &line.text).join(" ");
    let text = all_lines.split_once('{').map_or("", |(_name, rest)| rest);

    // Between two colons stand the value of one item, a comma, and the key of the next item.
    let mut pieces = text.split(':');
    let mut key = pieces.next().unwrap_or_default();
    let mut names = SquareNames::default();
    for piece in pieces {
        let (value, next_key) = piece.split_once([',', '}']).unwrap_or((piece, ""));
        // NumPy writes 7 as `np.int64(7)`.
        let value = value
            .rsplit('(')
            .next()
            .unwrap_or_default()
            .replace(')', "");
        if let Some(variable @ 1..) = variable(trim(&value)) {
            names.add(trim(key), variable);
        }
        key = next_key;
    }

    match names.tables(n).exactly_one() {
        Ok(table) => Ok(table.into_iter().map(Some).collect()),
        Err(_) => Err(Error::Unreadable(format!(
            "this dictionary does not give one variable to each square of a {n}x{n} board. Write \
             each item as (row, column): variable, and number the variables from 1"
        ))),
    }
}
