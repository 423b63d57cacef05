//! Chooses the edge of the board that a count starts from.
//!
//! Turning a board does not change its number of solutions, but it changes the size of the search
//! tree by up to a factor of two. The tree is smallest if the search has little choice early on. So
//! this module estimates the size of the tree from each of the four edges, and takes the best edge.

use super::rows::{LineKind, OpenRow, open_rows, open_span};
use crate::board::{Line, Position};

/// The open rows of `position`, turned so that the estimated search tree is smallest.
pub fn from_the_tightest_edge(position: &Position) -> Vec<OpenRow> {
    let [from_top, from_bottom] = from_both_ends(position, Line::Row, Line::Column);
    let [from_left, from_right] = from_both_ends(position, Line::Column, Line::Row);

    let mut fewest_nodes = estimated_nodes(&from_top);
    let mut best = from_top;
    for rows in [from_bottom, from_left, from_right] {
        let nodes = estimated_nodes(&rows);
        if nodes < fewest_nodes {
            fewest_nodes = nodes;
            best = rows;
        }
    }
    best
}

/// The open lines of one `kind` in ascending order, and in descending order. `across` is the other
/// kind of line.
fn from_both_ends(position: &Position, kind: LineKind, across: LineKind) -> [Vec<OpenRow>; 2] {
    // Bit 0 is the first crossing line that is open, so that a board wider than a word can fit.
    let margin = open_span(position, across).map_or(0, |span| *span.start());

    let n = position.n();
    [
        open_rows(position, kind, 0..n, margin),
        open_rows(position, kind, (0..n).rev(), margin),
    ]
}

/// The size that the search tree would have if each queen closed squares below it independently of
/// the other queens.
fn estimated_nodes(rows: &[OpenRow]) -> f64 {
    let mut rows_above: Vec<RowEstimate> = Vec::with_capacity(rows.len());
    let mut depth = 0;
    // The expected number of partial boards in the current row, and in all rows so far.
    let mut boards = 1.0;
    let mut nodes = 0.0;

    for row in rows {
        depth += row.gap;
        let squares = f64::from(row.open.count_ones());
        let free_columns = rows.len() - rows_above.len();
        let estimate = RowEstimate {
            open: row.open,
            depth,
            chance_per_square: 1.0 / squares.max(1.0),
            crowding: rows.len() as f64 / free_columns as f64,
        };

        let mut safe_squares = squares;
        for above in &rows_above {
            safe_squares *= above.chance_of_no_attack(&estimate);
        }
        boards *= safe_squares;
        nodes += boards;
        rows_above.push(estimate);
    }
    nodes
}

/// What the estimate knows of one row.
struct RowEstimate {
    open: u32,
    /// The distance from the first open row.
    depth: u32,
    /// The chance that the row's queen stands on any one of its open squares.
    chance_per_square: f64,
    /// How much more likely the queen is to take a certain free column than if all columns were
    /// free. Queens are in different columns, so each has fewer to choose from than the one before.
    crowding: f64,
}

impl RowEstimate {
    /// The chance that a random queen in this row does not attack a random open square of the row
    /// `below`.
    fn chance_of_no_attack(&self, below: &RowEstimate) -> f64 {
        let distance = below.depth - self.depth;
        let pairs_in_column = (self.open & below.open).count_ones();
        let pairs_on_diagonal = ((self.open << distance) & below.open).count_ones()
            + ((self.open >> distance) & below.open).count_ones();

        let chance_per_pair = below.chance_per_square * self.chance_per_square;
        let column_attack = f64::from(pairs_in_column) * self.crowding * chance_per_pair;
        let diagonal_attack = f64::from(pairs_on_diagonal) * chance_per_pair;
        (1.0 - column_attack).max(0.0) * (1.0 - diagonal_attack).max(0.0)
    }
}
