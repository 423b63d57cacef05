//! Removing the columns of remarks from a list of boards that was saved from a spreadsheet.
//!
//! ```text
//! q1,q2,q3,q4,remark
//! 2,4,1,3,found first (by hand)
//! ```
//!
//! A remark may have brackets and numbers in it, so it is removed before its line is cut into segments.
//! Only a header can show that a column holds remarks. Without one, nothing is removed.

use std::ops::Range;

use itertools::Itertools;

use crate::error::DetailedError;
use crate::read::syntax::words::{
    field_delimiter, has_prose, integer, is_any_of, split_final_digits, trim,
};
use crate::text::excerpt;

/// The header must be on one of these first lines. A title may stand above it.
const LINES_SEARCHED: u64 = 10;

/// A column with one of these names holds remarks. It may stand before or after the board.
const REMARK_NAMES: &[&str] = &[
    "remark",
    "remarks",
    "note",
    "notes",
    "comment",
    "comments",
    "description",
    "name",
    "student",
];

/// A column with one of these names holds a whole board in each cell.
const BOARD_NAMES: &[&str] = &["board", "solution", "vector", "queens", "placement"];

/// Removes the remarks from the lines of a list of n×n boards.
pub struct RemarkRemover {
    n: usize,
    /// This is `None` until a header with a column of remarks has been seen.
    columns: Option<Columns>,
}

/// What the header of a table says.
struct Columns {
    delimiter: char,
    /// The columns that are not remarks, counted from 0.
    kept: Range<usize>,
    /// The number of all columns.
    count: usize,
}

impl RemarkRemover {
    pub fn new(n: usize) -> Self {
        RemarkRemover { n, columns: None }
    }

    /// Removes the remarks from `line`, which has this `number`. It must be called for every line.
    #[inline]
    pub fn remove_from(&mut self, line: &mut String, number: u64) -> Result<(), DetailedError> {
        if self.columns.is_none() && number <= LINES_SEARCHED {
            self.columns = Columns::of_header(line, self.n);
        }
        match &self.columns {
            Some(columns) => columns.remove_remarks(line, number),
            None => Ok(()),
        }
    }
}

impl Columns {
    /// Reads `line` as a header. Returns `None` if it is not one, or if it names no remarks.
    fn of_header(line: &str, n: usize) -> Option<Self> {
        let delimiter = field_delimiter(line)?;
        if line.contains([':', '=', '[', '{']) {
            return None;
        }
        let names = line
            .trim_end_matches(delimiter)
            .split(delimiter)
            .map(trim)
            .collect_vec();

        // pandas numbers its columns, but then leaves the corner above its index empty.
        if !names[0].is_empty() && names.iter().any(|name| integer(name).is_some()) {
            return None;
        }

        let first = names
            .iter()
            .position(|name| !is_any_of(name, REMARK_NAMES))?;
        let end = first + columns_of_board(&names[first..], n)?;
        if end - first == names.len() {
            return None;
        }
        Some(Columns {
            delimiter,
            kept: first..end,
            count: names.len(),
        })
    }

    fn remove_remarks(&self, line: &mut String, number: u64) -> Result<(), DetailedError> {
        let delimiters = self.delimiters_in(line);

        if let Some(&end) = delimiters.get(self.kept.end - 1) {
            // A board may be too long, or the line end between two boards may have been lost.
            let remarks = line[end + 1..].trim_end_matches(self.delimiter);
            let fields = self.kept.end + 1 + self.delimiters_in(remarks).len();
            let has_number = remarks
                .split(self.delimiter)
                .any(|field| integer(trim(field)).is_some());
            if fields > self.count && has_number {
                let cause = format!(
                    "this row has more fields than the header, so {} could be a remark, or it could \
                     belong to a board. Put each board on its own line, and put a remark in quotation \
                     marks",
                    excerpt(remarks)
                );
                return Err(DetailedError::at(number, cause));
            }
            line.truncate(end);
        }

        if self.kept.start > 0
            && let Some(&before) = delimiters.get(self.kept.start - 1)
        {
            line.drain(..=before);
        }
        Ok(())
    }

    /// The places in `line` of the delimiters that are not inside quotation marks or brackets.
    fn delimiters_in(&self, line: &str) -> Vec<usize> {
        let mut places = Vec::new();
        let mut is_quoted = false;
        let mut depth = 0_usize;

        for (place, character) in line.char_indices() {
            match character {
                '"' => is_quoted = !is_quoted,
                '[' | '(' | '{' if !is_quoted => depth += 1,
                ']' | ')' | '}' if !is_quoted => depth = depth.saturating_sub(1),
                _ => {}
            }
            if character == self.delimiter && !is_quoted && depth == 0 {
                places.push(place);
            }
        }
        places
    }
}

/// How many of the columns with these `names` belong to the board, counted from the first. The board may
/// have a column with its number before it. Returns `None` if the names do not show where it ends.
fn columns_of_board(names: &[&str], n: usize) -> Option<usize> {
    // Whatever follows `q1,q2,q3,q4` is a remark, whatever its name.
    for index_columns in [0, 1] {
        if n > 1 && numbered_names(names.get(index_columns..)?) == n {
            let are_words = names[index_columns + n..]
                .iter()
                .all(|name| has_prose(name));
            return are_words.then_some(index_columns + n);
        }
    }

    // Otherwise only the usual names for remarks are recognised.
    let remarks = names
        .iter()
        .rev()
        .take_while(|name| is_any_of(name, REMARK_NAMES))
        .count();
    let kept = &names[..names.len() - remarks];
    let has_board_in_one_cell = kept.len() <= 2 && is_any_of(kept.last()?, BOARD_NAMES);
    let has_cell_for_each_row = n > 2 && (kept.len() == n || kept.len() == n + 1);
    (has_board_in_one_cell || has_cell_for_each_row).then_some(kept.len())
}

/// How many of `names`, from the first on, differ only in a number at their end, as `q1` and `q2` do.
fn numbered_names(names: &[&str]) -> usize {
    let mut stems = Vec::new();
    for name in names {
        let (stem, digits) = split_final_digits(name);
        let has_other_stem = stems.first().is_some_and(|&first| first != stem);
        if digits.is_empty() || has_other_stem {
            break;
        }
        stems.push(stem);
    }
    stems.len()
}
