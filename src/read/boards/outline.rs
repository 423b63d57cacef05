//! Whether a short text could be the start of a board, judged by another board of the same list.
//!
//! Two boards have their queens in different places, so they cannot be compared letter by letter.
//! Their *outlines* are compared instead. In an outline all numbers are alike, all cells are alike,
//! and a symbol that is repeated counts once:
//!
//! | text | outline |
//! | --- | --- |
//! | `#1: 2 4 1 3` | `#`, number, `:`, space, number, space, number, space, number, space, number |
//! | `#12: 3` | `#`, number, `:`, space, number |
//! | `. Q . .` | cells |
//!
//! The outline of the first text begins with that of the second, so the second may be a board that
//! is cut short.

use itertools::Itertools;

use super::runs::{is_cell_number, runs};
use crate::read::notation::Kind;
use crate::read::notation::grid::Marks;
use crate::read::syntax::words::is_separator;

/// Only this many symbols at the start of an outline are compared.
const LONGEST_OUTLINE: usize = 200;

/// What a character stands for in an outline.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Symbol {
    Cell,
    Digit,
    Other(u8),
}

/// Whether `text` could be the start of a board that is written like `model`.
///
/// `model` is the first segment of a board of size n, in a notation of `kind`.
pub fn could_begin_like(text: &str, model: &str, kind: Kind, n: usize) -> bool {
    let text_length = text.trim().len();
    if text_length >= model.trim().len() || ends_with_impossible_number(text, kind, n) {
        return false;
    }

    let alphabet = Alphabet {
        kind,
        model,
        is_text_one_character: text_length == 1,
    };
    let model_outline = alphabet.outline(model);
    model_outline.starts_with(&alphabet.outline(text))
}

/// Whether `text` ends with a number that no board of size n has, as `92` does at size 8.
fn ends_with_impossible_number(text: &str, kind: Kind, n: usize) -> bool {
    let Some(last_run) = runs(text).last() else {
        return false;
    };
    if !last_run[0].is_ascii_digit() {
        return false;
    }

    match kind {
        // In a grid, digits are cells or the label of a row. They are not columns.
        Kind::Grid(_) => false,
        Kind::UnspacedVector => last_run.iter().any(|digit| usize::from(digit - b'0') > n),
        _ => !is_cell_number(last_run, n),
    }
}

/// Decides which characters are cells when a text is compared with `model`.
struct Alphabet<'a> {
    kind: Kind,
    model: &'a str,
    is_text_one_character: bool,
}

impl Alphabet<'_> {
    fn outline(&self, text: &str) -> Vec<Symbol> {
        text.trim()
            .bytes()
            .map(|byte| self.symbol(byte))
            .dedup()
            .take(LONGEST_OUTLINE)
            .collect()
    }

    fn symbol(&self, byte: u8) -> Symbol {
        if self.is_cell(byte) {
            Symbol::Cell
        } else if byte.is_ascii_digit() {
            Symbol::Digit
        } else {
            Symbol::Other(byte)
        }
    }

    fn is_cell(&self, byte: u8) -> bool {
        match self.kind {
            Kind::Grid(marks) => self.is_cell_of_grid(byte, marks),
            Kind::Fen => byte.is_ascii_digit() || b"Qq/".contains(&byte),
            // A lone letter may be the start of a square such as `b4`.
            Kind::Chess => self.is_text_one_character && byte.is_ascii_lowercase(),
            _ => false,
        }
    }

    fn is_cell_of_grid(&self, byte: u8, marks: Marks) -> bool {
        // A grid of 1 and 0 may spell its cells as `True` and `False`. Both words have an `e`, so an `e`
        // shows that the model is spelled in that way.
        if marks == Marks::Digits && byte.is_ascii_alphabetic() {
            let is_letter_of_a_cell = b"truefals".contains(&byte.to_ascii_lowercase());
            return is_letter_of_a_cell && self.model.contains(['e', 'E']);
        }
        if byte == marks.queen() as u8 {
            return true;
        }

        // Other marks, and the separators between them, count only if the model uses them.
        let may_be_in_a_row = is_separator(byte) || marks.cell(byte).is_some();
        may_be_in_a_row && self.model.as_bytes().contains(&byte)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vector_begins_with_its_label_and_a_column() {
        let model = "#1: 2 4 1 3";
        assert!(could_begin_like("#12: 3", model, Kind::Vector, 4));
        assert!(!could_begin_like("#12: 9", model, Kind::Vector, 4));
        assert!(!could_begin_like("3", model, Kind::Vector, 4));
    }

    #[test]
    fn a_row_begins_with_the_marks_of_its_model() {
        let grid = Kind::Grid(Marks::Letters);
        assert!(could_begin_like("Q .", ". Q . .", grid, 4));
        assert!(!could_begin_like("Q -", ". Q . .", grid, 4));
    }
}
