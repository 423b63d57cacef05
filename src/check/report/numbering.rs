//! The words for which variables of a formula were taken to be the squares.

use itertools::Itertools;

use crate::check::formula::{Basis, Numbering};

/// A sentence that says where the `numbering` of an n×n board comes from, or what was guessed.
pub fn describe(numbering: &Numbering, n: usize) -> String {
    match numbering.basis {
        Basis::Table => {
            "the variable of each square was taken from the numbering that you gave".into()
        }
        Basis::Comments => {
            "the variable of each square was taken from the comments in the file".into()
        }
        Basis::GuessedOrder | Basis::GuessedSet => {
            let variables = board_in_words(&numbering.literals, n);
            format!("the squares seem to be {variables}")
        }
    }
}

/// If `numbering` is a guess, its variables in words, such as `variables 1 to 16, row by row`.
pub fn describe_guess(numbering: &Numbering, n: usize) -> Option<String> {
    if numbering.is_guess() {
        Some(board_in_words(&numbering.literals, n))
    } else {
        None
    }
}

/// Names all variables if they are consecutive, and otherwise those of the first two rows.
fn board_in_words(variables: &[i32], n: usize) -> String {
    if are_consecutive(variables) {
        let first = variables[0];
        let last = variables[n * n - 1];
        if n == 1 {
            return format!("just variable {first}");
        }
        return format!("variables {first} to {last}, row by row");
    }

    let top_row = row_in_words(&variables[..n]);
    let next_row = row_in_words(&variables[n..2 * n]);
    format!("variables {top_row} in the first row, {next_row} in the second, and so on")
}

/// `11 to 18` for consecutive variables. Others are listed, as `1, 9, ..., 57` if there are five or more.
fn row_in_words(row: &[i32]) -> String {
    match row {
        [first, .., last] if are_consecutive(row) => format!("{first} to {last}"),
        [first, second, _, _, .., last] => format!("{first}, {second}, ..., {last}"),
        _ => row.iter().join(", "),
    }
}

fn are_consecutive(variables: &[i32]) -> bool {
    variables.iter().tuple_windows().all(|(a, b)| a + 1 == *b)
}
