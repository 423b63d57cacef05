//! Forsyth–Edwards notation with queens only: `1Q2/3Q/Q3/2Q1`, and any further fields.

use super::grid::Row;
use super::notation::Piece;
use super::phrase::{Phrase, integer};

pub fn read(phrase: &Phrase, n: usize) -> Option<Piece> {
    // Without a queen, only the size tells a board from a date.
    let is_board = |ranks: &Vec<Row>| {
        ranks.iter().any(|rank| !rank.queens.is_empty()) || ranks.iter().all(|rank| rank.width == n)
    };
    let mut rows = Vec::new();
    for word in phrase
        .words()
        .filter(|word| word.contains('/') || n == 1 && word.eq_ignore_ascii_case("q"))
    {
        rows.extend(ranks(word).filter(is_board)?);
    }
    (!rows.is_empty()).then_some(Piece::Rows(rows))
}

/// The rows that a placement field spells, from the top.
pub fn ranks(field: &str) -> Option<Vec<Row>> {
    field.split('/').map(rank).collect()
}

fn rank(text: &str) -> Option<Row> {
    let mut row = Row::default();
    for (index, gap) in text.split(['Q', 'q']).enumerate() {
        if index > 0 {
            row.queens.push(row.width);
            row.width += 1;
        }
        if !gap.is_empty() {
            row.width = row
                .width
                .checked_add(usize::try_from(integer(gap)?).ok()?)?;
        }
    }
    (row.width > 0).then_some(row)
}
