//! Forsyth–Edwards notation with queens only: `1Q2/3Q/Q3/2Q1`, and any further fields.

use itertools::Itertools;

use super::candidate::{Queens, Row, drawn};
use super::item::Item;
use crate::read::syntax::words::{is_digits, words};

pub fn read(body: &str, n: usize) -> Option<Item> {
    let is_placement = |word: &&str| word.contains('/') || n == 1 && word.eq_ignore_ascii_case("q");
    let placements = words(body).filter(is_placement);
    let boards: Vec<_> = placements
        .map(|placement| board(placement, n))
        .collect::<Option<_>>()?;
    (!boards.is_empty()).then_some(Item::Boards(boards))
}

fn board(placement: &str, n: usize) -> Option<Queens> {
    let board = placement
        .split('/')
        .map(|text| rank(text, |_| {}).ok_or(()))
        .process_results(|rows| drawn(rows, n))
        .ok()?;
    // Without a queen, only the size tells a board from a date.
    (placement.contains(['Q', 'q']) || board.is_on_board()).then_some(board)
}

/// Reads one rank, and passes the column of each queen to `visit`.
pub fn rank(text: &str, mut visit: impl FnMut(usize)) -> Option<Row> {
    let mut row = Row::default();
    for (index, gap) in text.split(['Q', 'q']).enumerate() {
        if index > 0 {
            visit(row.width as usize);
            row.push_queen();
        }
        if !gap.is_empty() {
            row.width = row
                .width
                .saturating_add(is_digits(gap).then(|| gap.parse().unwrap_or(u32::MAX))?);
        }
    }
    (row.width > 0).then_some(row)
}
