//! Boards that are written as one variable for each row: `x1 = 2; x2 = 4;` or `{0: 1, 1: 3}`.
//!
//! The index of a variable is a row, and its value is the column of that row's queen. The lexer has
//! already turned a subscript such as `q[3]` into `q_3`.

use crate::read::syntax::words::{
    announces_a_board, integer, is_any_of, is_separator_char, split_final_digits, trim,
};

/// What programs call the variables that hold the columns of their queens.
const COLUMN_NAMES: &[&str] = &[
    "q",
    "queen",
    "queens",
    "row",
    "rows",
    "col",
    "cols",
    "column",
    "columns",
    "pos",
    "positions",
    "var",
];

/// A variable such as `Q_3`, which has the name `Q` and the index 3. The name may be empty.
struct Variable<'a> {
    name: &'a str,
    index: i32,
}

/// Whether programs use `name` for the columns of their queens.
pub fn names_columns(name: &str) -> bool {
    is_any_of(name, COLUMN_NAMES)
}

/// Reads one or more assignments, such as `Q_3 = 1, Q_1 = 2` or `0: 1, 2: 0`. All variables must have
/// the same name, and a label such as `Solution 1:` may come first.
///
/// Returns the index of each variable as it is written, and its value minus `base`.
pub fn assignments(text: &str, base: i32) -> Option<Vec<[i32; 2]>> {
    // `Q_3 = 1, Q_1 = 2` has the parts `Q_3`, `1, Q_1` and `2`. So each part in the middle holds the
    // value of one variable, and then the next variable.
    let mut parts = without_label(text).split([':', '=']).peekable();
    let mut variable = read_variable(parts.next()?)?;
    let mut assignments = Vec::new();

    while let Some(part) = parts.next() {
        let (value, rest) = split_value(part);
        let column = integer(value)?.saturating_sub(base);
        assignments.push([variable.index, column]);

        let is_last_part = parts.peek().is_none();
        if is_last_part {
            return rest.is_empty().then_some(assignments);
        }

        let next = read_variable(rest)?;
        if next.name != variable.name {
            return None;
        }
        variable = next;
    }

    // The text is a variable without a value.
    None
}

/// `text` without a first label that announces a board, such as `Solution 1:`.
fn without_label(text: &str) -> &str {
    match text.split_once(':') {
        Some((label, rest)) if announces_a_board(label) => rest,
        _ => text,
    }
}

/// Splits the text after a `=` or a `:` into its first word, which is the value, and the rest.
fn split_value(text: &str) -> (&str, &str) {
    // Some languages write `=>`.
    let text = trim(text.trim_start_matches('>'));
    text.split_once(is_separator_char).unwrap_or((text, ""))
}

/// Reads a variable that can stand for a queen. Its name is empty, one letter, or a usual name.
fn read_variable(text: &str) -> Option<Variable<'_>> {
    let (name, index) = split_final_digits(trim(text));
    let name = name.trim_end_matches(['_', ' ']);

    let is_at_most_one_letter =
        name.len() <= 1 && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    if !is_at_most_one_letter && !names_columns(name) {
        return None;
    }

    let index = index.parse().ok()?;
    Some(Variable { name, index })
}
