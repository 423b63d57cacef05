//! Finding the cells of one row, between its numbers, borders and delimiters.
//!
//! At n = 4, all of these lines are the same row:
//!
//! ```text
//! .Q..
//! 3 . Q . . 3
//! |   | Q |   |   |
//! ,Q,,
//! ```
//!
//! A line can often be read in several ways, and a reading with n cells is preferred. What that
//! reading has dropped is recorded in [`Margins`], so that it can be compared with the other rows.

use std::collections::VecDeque;

use itertools::Itertools;

use super::marks::{Cell, Marks};
use crate::read::notation::margin::{Edge, Edges, Margins};
use crate::read::syntax::words::{has_even_gaps, integer, is_digits, trim, words};

/// What may stand between the fields of a table. If a line has several, the first of this list counts.
const FIELD_DELIMITERS: [char; 4] = ['|', '\t', ';', ','];

/// The ends of a row at which a number is taken for the number of the row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum NumberedEnds {
    Neither,
    Left,
    Right,
    Both,
}

/// One way to read a row whose numbers have been removed.
struct Reading {
    cells: Vec<Cell>,
    edges: Edges,
}

impl Marks {
    /// The cells of the row `text`, and what stood beside them. The label must have been removed.
    ///
    /// In a row of digits, only the width can tell the number of the row from a cell. So the result
    /// is the first reading that has n cells, and the caller must confirm its margins with
    /// [`first_unconfirmed`](crate::read::notation::margin::first_unconfirmed). If no reading has n
    /// cells, the result is the first reading of another width.
    pub fn row(self, text: &str, n: usize) -> Option<(Vec<Cell>, Margins)> {
        use NumberedEnds::{Both, Left, Neither, Right};

        let mut other_width = None;
        for ends in [Neither, Left, Right, Both] {
            let Some((cells, margins)) = read_with_numbers(text, ends, self, n) else {
                continue;
            };
            if cells.len() == n {
                return Some((cells, margins));
            }

            // What is left of `8 x 8` without its numbers is not a row.
            let may_be_row = ends == Neither || cells.len() > 1;
            if may_be_row && other_width.is_none() {
                other_width = Some((cells, margins));
            }
        }
        other_width
    }
}

/// Reads `text` as a row that has a number at the given `ends`.
fn read_with_numbers(
    mut text: &str,
    ends: NumberedEnds,
    marks: Marks,
    n: usize,
) -> Option<(Vec<Cell>, Margins)> {
    let mut margins = Margins::default();

    if matches!(ends, NumberedEnds::Left | NumberedEnds::Both) {
        let (number, rest) = split_left_number(text)?;
        margins.left_number = Some(number);
        text = rest;
    }
    if matches!(ends, NumberedEnds::Right | NumberedEnds::Both) {
        let (rest, number) = split_right_number(text)?;
        margins.right_number = Some(number);
        text = rest;
    }

    let reading = read_cells(text, marks, n)?;
    margins.edges = reading.edges;
    Some((reading.cells, margins))
}

/// Splits `text` into the number that it begins with, such as `3` or `3.`, and the rest.
///
/// The delimiter after the number is dropped, unless it is a bar. A bar stays as the row's border.
fn split_left_number(text: &str) -> Option<(i32, &str)> {
    let word = words(text).next()?;
    let number = row_number(word.strip_suffix('.').unwrap_or(word))?;

    let (_, rest) = text.split_once(word)?;
    let rest = rest.trim_start_matches(['"', ' ']);
    let rest = rest.strip_prefix([',', ';', '\t']).unwrap_or(rest);
    Some((number, rest))
}

/// Splits `text` into its start and the number that it ends with.
///
/// The delimiter before the number is dropped, unless it is a bar. A bar stays as the row's border.
fn split_right_number(text: &str) -> Option<(&str, i32)> {
    let word = words(text).next_back()?;
    let number = row_number(word)?;

    let (rest, _) = text.rsplit_once(word)?;
    let rest = rest.trim_end_matches(['"', ' ']);
    let rest = rest.strip_suffix([',', ';', '\t']).unwrap_or(rest);
    Some((rest, number))
}

/// The number of a row, which has neither a sign nor a fraction.
fn row_number(word: &str) -> Option<i32> {
    if !is_digits(word) {
        return None;
    }
    integer(word)
}

/// Reads the cells of a row whose numbers have been removed.
///
/// A line with delimiters has two readings. By words, `,Q,,` has one cell. By fields, where an empty
/// field is an empty square, it has four.
fn read_cells(text: &str, marks: Marks, n: usize) -> Option<Reading> {
    let Some(delimiter) = FIELD_DELIMITERS
        .into_iter()
        .find(|&delimiter| text.contains(delimiter))
    else {
        return Some(Reading {
            cells: marks.cells(text)?,
            edges: Edges::default(),
        });
    };

    let by_words = read_by_words(text, delimiter, marks);
    let words_fit = by_words
        .as_ref()
        .is_some_and(|reading| reading.cells.len() == n);
    if words_fit || text.len() > longest_table_line(n) {
        return by_words;
    }

    let Some(by_fields) = read_by_fields(text, delimiter, marks, n) else {
        return by_words;
    };

    // A row that has marks for its empty squares is unlikely to leave other squares blank.
    let marks_empty_squares = by_words.as_ref().is_some_and(has_several_empty_squares);
    if by_fields.cells.len() == n || !marks_empty_squares {
        Some(by_fields)
    } else {
        by_words
    }
}

/// The most bytes in a line that is split into fields. The list of the fields takes much more memory
/// than the line itself.
fn longest_table_line(n: usize) -> usize {
    16 * n + (1 << 12)
}

fn has_several_empty_squares(reading: &Reading) -> bool {
    let empty_marks = reading.cells.iter().filter_map(|cell| cell.empty_mark());
    empty_marks.count() > 1
}

/// Reads a line in which every cell has a mark, such as `| . | Q | . | . |`. A `delimiter` at an end
/// of the line is then a border.
fn read_by_words(text: &str, delimiter: char, marks: Marks) -> Option<Reading> {
    let cells = marks.cells(text)?;
    if !has_even_gaps(text, &[delimiter]) {
        return None;
    }

    let edges = Edges {
        left: border_if_blank(text.split(delimiter).next()),
        right: border_if_blank(text.rsplit(delimiter).next()),
    };
    Some(Reading { cells, edges })
}

fn border_if_blank(outer_field: Option<&str>) -> Edge {
    if outer_field.is_some_and(is_blank) {
        Edge::Border
    } else {
        Edge::Bare
    }
}

/// Reads a line of a table in which an empty field is an empty square, such as `,Q,,`.
fn read_by_fields(text: &str, delimiter: char, marks: Marks, n: usize) -> Option<Reading> {
    let mut fields: VecDeque<&str> = text.split(delimiter).collect();

    // Only a bar can be a border. It is one if the line is boxed, or has too many fields.
    let is_bar = delimiter == '|';
    let is_boxed = is_boxed(&fields);

    let left_may_be_border = is_bar && (is_boxed || fields.len() > n);
    let left = table_edge(fields.front()?, left_may_be_border);
    if left == Edge::Border {
        fields.pop_front();
    }

    let right_may_be_border = is_bar && (is_boxed || fields.len() > n);
    let right = table_edge(fields.back()?, right_may_be_border);
    if right == Edge::Border {
        fields.pop_back();
    }

    let cells = fields
        .into_iter()
        .map(|field| marks.spelled_cell(trim(field)))
        .collect::<Option<_>>()?;
    let edges = Edges { left, right };
    Some(Reading { cells, edges })
}

/// Whether a line with these `fields` is drawn like `|   | Q |   |   |`. Its cells take up room even
/// when they are empty, so the delimiter with nothing at all before it must be a border.
fn is_boxed(fields: &VecDeque<&str>) -> bool {
    let mut inner_fields = fields.iter().skip(1).dropping_back(1);
    fields[0].is_empty() && inner_fields.all(|field| !field.is_empty())
}

/// The edge at one end of a line of a table, given the field at that end.
fn table_edge(outer_field: &str, may_be_border: bool) -> Edge {
    if !is_blank(outer_field) {
        Edge::Bare
    } else if may_be_border {
        Edge::Border
    } else {
        Edge::BlankCell
    }
}

fn is_blank(field: &str) -> bool {
    trim(field).is_empty()
}
