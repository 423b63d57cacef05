//! The inner loop of the counting search: one more queen for each board of a batch.
//!
//! Each board gets a queen on its lowest untried square, which makes a new board: its *child*. The
//! board stays on its pile if it has more squares to try. The child goes to the pile of the next
//! row.
//!
//! Looking ahead costs less than storing a board. So a child is dropped at once if one of the next
//! rows has no safe square for it, and the last two rows are counted without storing any board.
//!
//! Everything here is `#[inline(always)]` and free of closures, for the reason given in `lanes`.

use super::lanes::Lanes;
use super::pile::{Attacks, Boards, Pile};
use super::rows::OpenRow;
use crate::thresholds::KERNEL_BATCH;

/// The number of rows at the end that are counted without storing a board.
pub const UNSTORED_ROWS: usize = 2;

/// One pass over the batch at the top of a pile.
pub struct Pass<'a, L> {
    pub lanes: L,
    pub pile: &'a mut Pile,
    /// The pile of the next row, which gets the children.
    pub next_pile: &'a mut Pile,
    /// The open rows below that of `pile`. There are at least [`UNSTORED_ROWS`].
    pub rows_below: &'a [OpenRow],
    /// The columns that have an open square in any row of the count. Each must get a queen.
    pub all_columns: u32,
}

impl<L: Lanes> Pass<'_, L> {
    /// Makes the pass, and returns the number of solutions that it has counted.
    #[inline(always)]
    pub fn run(self) -> usize {
        // Near the end of the board, the pass looks at all the rows that are left. Further up, it
        // looks at the next two. Each case is compiled separately, so that its loops are unrolled.
        match self.rows_below.len() {
            UNSTORED_ROWS => self.run_looking_ahead::<UNSTORED_ROWS, true>(),
            3 => self.run_looking_ahead::<3, true>(),
            4 => self.run_looking_ahead::<4, true>(),
            5 => self.run_looking_ahead::<5, true>(),
            _ => self.run_looking_ahead::<2, false>(),
        }
    }

    /// Makes the pass with a look at the next `AHEAD` rows. `SEES_ALL_ROWS` says that there are no
    /// more rows after them.
    #[inline(always)]
    fn run_looking_ahead<const AHEAD: usize, const SEES_ALL_ROWS: bool>(self) -> usize {
        let lanes = self.lanes;
        let pile = self.pile;
        let next_pile = self.next_pile;
        let all_columns = lanes.splat(self.all_columns);
        let rows_ahead = RowsAhead::<L, AHEAD>::new(lanes, self.rows_below);

        // The batch is rounded to full vectors at both ends.
        let first_vector = pile.len.saturating_sub(KERNEL_BATCH) / L::WIDTH;
        let end_vector = pile.len.div_ceil(L::WIDTH);
        pile.pad::<L>();

        // The boards that stay are written back over those that have been read.
        let mut pile_len = first_vector * L::WIDTH;
        let mut next_pile_len = next_pile.len;
        let mut solutions = 0;

        for vector in first_vector..end_vector {
            let mut boards = pile.load(lanes, vector * L::WIDTH);
            let queen = lowest_bit(lanes, boards.untried);
            boards.untried = lanes.without(boards.untried, queen);
            pile_len += pile.store(lanes, pile_len, boards, boards.untried);

            let attacks = boards.attacks.with_queen(lanes, queen);
            let safe = rows_ahead.safe_squares(lanes, attacks);
            if SEES_ALL_ROWS && AHEAD == UNSTORED_ROWS {
                solutions += count_last_two_rows(lanes, safe[0], safe[1], rows_ahead.gaps[1]);
                continue;
            }

            let untried = if SEES_ALL_ROWS {
                narrow_next_row(lanes, safe, attacks.columns, all_columns)
            } else {
                safe[0]
            };
            let mut alive = untried;
            for &later_row in &safe[1..] {
                alive = lanes.nonzero_if_both(alive, later_row);
            }

            let attacks = attacks.moved_down(lanes, rows_ahead.gaps[0]);
            let children = Boards { attacks, untried };
            next_pile_len += next_pile.store(lanes, next_pile_len, children, alive);
        }

        pile.len = pile_len;
        next_pile.len = next_pile_len;
        solutions
    }
}

/// The next `AHEAD` open rows, with the same values in every lane.
struct RowsAhead<L: Lanes, const AHEAD: usize> {
    /// The [`OpenRow::open`] of each row.
    open: [L::Words; AHEAD],
    /// The [`OpenRow::gap`] of each row.
    gaps: [L::Words; AHEAD],
}

impl<L: Lanes, const AHEAD: usize> RowsAhead<L, AHEAD> {
    #[inline(always)]
    fn new(lanes: L, rows: &[OpenRow]) -> Self {
        let mut open = [lanes.splat(0); AHEAD];
        let mut gaps = [lanes.splat(0); AHEAD];
        for row in 0..AHEAD {
            open[row] = lanes.splat(rows[row].open);
            gaps[row] = lanes.splat(rows[row].gap);
        }
        RowsAhead { open, gaps }
    }

    /// The safe squares of each of these rows, given the `attacks` in the row above the first.
    #[inline(always)]
    fn safe_squares(&self, lanes: L, mut attacks: Attacks<L>) -> [L::Words; AHEAD] {
        let mut safe = self.open;
        for (row, squares) in safe.iter_mut().enumerate() {
            attacks = attacks.moved_down(lanes, self.gaps[row]);
            *squares = attacks.safe_squares(lanes, *squares);
        }
        safe
    }
}

/// The squares that are worth trying in the next row, given the `safe` squares of all rows that are
/// left, and the columns that are `taken`.
///
/// Every column must get a queen. So if a free column has no safe square in any later row, it is
/// *stranded*, and the queen of the next row must go to a stranded column.
#[inline(always)]
fn narrow_next_row<L: Lanes, const AHEAD: usize>(
    lanes: L,
    safe: [L::Words; AHEAD],
    taken: L::Words,
    all_columns: L::Words,
) -> L::Words {
    let mut covered = taken;
    for &later_row in &safe[1..] {
        covered = lanes.or(covered, later_row);
    }
    let stranded = lanes.without(all_columns, covered);

    // Lanes with a stranded column exclude all covered columns, and the other lanes exclude
    // nothing.
    let excluded = lanes.without(covered, lanes.keep_where_zero(covered, stranded));
    lanes.without(safe[0], excluded)
}

/// The number of ways to fill the last two rows, summed over all lanes. The rows are `gap` apart,
/// and `upper` and `lower` are their safe squares.
///
/// Only two columns are free. So `upper` has at most two squares, and a queen on either of them
/// leaves at most one square of `lower`.
#[inline(always)]
fn count_last_two_rows<L: Lanes>(
    lanes: L,
    upper: L::Words,
    lower: L::Words,
    gap: L::Words,
) -> usize {
    let first_square = lowest_bit(lanes, upper);
    let second_square = lanes.without(upper, first_square);

    let mut solutions = 0;
    for queen in [first_square, second_square] {
        let attacks = Attacks::of(queen).moved_down(lanes, gap);
        let last_queen = attacks.safe_squares(lanes, lower);
        let (_, solved_lanes) = lanes.select_nonzero(lanes.nonzero_if_both(queen, last_queen));
        solutions += solved_lanes;
    }
    solutions
}

/// The lowest bit of each lane that is set, or 0 if none is.
#[inline(always)]
fn lowest_bit<L: Lanes>(lanes: L, squares: L::Words) -> L::Words {
    lanes.without(squares, lanes.decrement(squares))
}
