//! A position as the list of its open rows.

use itertools::Itertools;

use crate::board::{Line, Position};

/// A row without a queen. The queens that stand are accounted for in `open`, so a search starts
/// with nothing attacked.
#[derive(Clone, Copy, Debug)]
pub struct OpenRow {
    /// Its number on the board.
    pub index: usize,
    /// Its open squares.
    pub open: u32,
    /// The distance from the open row before it: how far the diagonals shift on the way here.
    pub gap: u32,
}

/// Whether the open rows of `position` lie within one 32-bit word, and its open columns too.
pub fn fits(position: &Position) -> bool {
    let span = |line| first_and_last(position, line).map_or(0, |[first, last]| last - first);
    position.n() <= 64 && span(Line::Row) < 32 && span(Line::Column) < 32
}

fn first_and_last(position: &Position, line: fn(usize) -> Line) -> Option<[usize; 2]> {
    let mut open = (0..position.n()).filter(|&index| position.queen(line(index)).is_none());
    let first = open.next()?;
    Some([first, open.next_back().unwrap_or(first)])
}

/// The open rows from the top down.
pub fn from_the_top(position: &Position) -> Vec<OpenRow> {
    open_rows(position, Line::Row, 0..position.n(), 0)
}

/// The open rows of the position, turned so that a search has the least choice early on.
///
/// Turning changes no count, and changes the size of the search tree by up to a factor of two.
pub fn from_the_tightest_edge(position: &Position) -> Vec<OpenRow> {
    let n = position.n();
    let [row, column]: [fn(usize) -> Line; 2] = [Line::Row, Line::Column];
    let sides = [[row, column], [column, row]];
    let turns = sides.into_iter().flat_map(|[line, across]| {
        let margin = first_and_last(position, across).map_or(0, |[first, _]| first);
        [
            open_rows(position, line, 0..n, margin),
            open_rows(position, line, (0..n).rev(), margin),
        ]
    });
    let best = turns
        .map(|rows| (estimated_nodes(&rows), rows))
        .min_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, rows)| rows).unwrap_or_default()
}

/// `margin` squares at the start of each row are left out of its word.
fn open_rows(
    position: &Position,
    line: fn(usize) -> Line,
    order: impl Iterator<Item = usize>,
    margin: usize,
) -> Vec<OpenRow> {
    let mut previous = None;
    let row = |index: usize| {
        let gap = index.abs_diff(previous.replace(index).unwrap_or(index)) as u32;
        OpenRow {
            index,
            open: (position.open_word(line(index)) >> margin) as u32,
            gap,
        }
    };
    order
        .filter(|&index| position.queen(line(index)).is_none())
        .map(row)
        .collect_vec()
}

/// What the estimate keeps of a row, for the rows below it.
struct RowAbove {
    open: u32,
    depth: u32,
    /// The chance that its queen stands on any one of its open squares.
    per_square: f64,
    /// Queens are in different columns, so each takes its column from fewer and fewer.
    crowding: f64,
}

/// The size of the search tree if each queen closed squares below it independently of the others.
fn estimated_nodes(rows: &[OpenRow]) -> f64 {
    let mut rows_above: Vec<RowAbove> = Vec::with_capacity(rows.len());
    let mut boards = 1.0;
    let mut nodes = 0.0;
    let mut depth = 0;
    for row in rows {
        depth += row.gap;
        let squares = f64::from(row.open.count_ones());
        let mut choices = squares;
        let per_square = 1.0 / squares.max(1.0);
        for above in &rows_above {
            let distance = depth - above.depth;
            let per_pair = per_square * above.per_square;
            let on_diagonals = (above.open << distance & row.open).count_ones()
                + (above.open >> distance & row.open).count_ones();
            let in_column = f64::from((above.open & row.open).count_ones()) * above.crowding;
            choices *= (1.0 - in_column * per_pair).max(0.0)
                * (1.0 - f64::from(on_diagonals) * per_pair).max(0.0);
        }
        let crowding = rows.len() as f64 / (rows.len() - rows_above.len()) as f64;
        rows_above.push(RowAbove {
            open: row.open,
            depth,
            per_square,
            crowding,
        });
        boards *= choices;
        nodes += boards;
    }
    nodes
}
