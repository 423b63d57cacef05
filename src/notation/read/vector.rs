//! The column of each row's queen: `2 4 1 3`, `[1, 3, 0, 2]` or `15863724`.

use super::notation::Piece;
use super::phrase::{Phrase, integer, is_digits, is_lone_figure};

pub fn read(phrase: &Phrase, base: i32, n: usize) -> Option<Piece> {
    let mut columns: Vec<i32> = if n > 1 && is_digits(&phrase.text) {
        // One digit for each row is possible only up to this size.
        if n > 10 || is_lone_figure(phrase, n) || phrase.text.len() == 1 {
            return None;
        }
        phrase
            .text
            .bytes()
            .map(|digit| i32::from(digit - b'0'))
            .collect()
    } else {
        phrase.words().map(integer).collect::<Option<_>>()?
    };
    columns
        .iter_mut()
        .for_each(|column| *column = column.saturating_sub(base));
    // `Vector(1, 3, 0, 2)` is a board, and `cell(1, 2)` is none.
    (phrase.name.is_empty() || columns.len() == n && n > 3).then_some(Piece::Columns(columns))
}
