//! The counting search that all kernels share: depth first, but a batch of boards at a time.
//!
//! Each open row has a pile of partial boards that are about to get a queen in that row. One pass
//! over a batch gives each board a queen on its lowest untried square. The children that can go
//! on move to the next pile, and the boards with squares left to try stay. No branch depends on a
//! single board, so the lanes stay full and there is nothing to mispredict.

use super::lanes::Lanes;
use super::rows::Row;
use crate::engine::{Stop, Stopped};
use crate::thresholds::KERNEL_BATCH as BATCH;

/// The widest kernel's lanes.
const MAX_WIDTH: usize = 16;

/// A pile is served before it passes two batches. As a power of two, this lets a mask stand in
/// for the bounds checks.
const CAPACITY: usize = (2 * BATCH + 2 * MAX_WIDTH).next_power_of_two();

/// One mask of each board in a pile.
#[derive(Clone)]
#[repr(align(64))]
struct Masks([u32; CAPACITY + MAX_WIDTH]);

impl Masks {
    #[inline(always)]
    fn at(&mut self, index: usize) -> &mut [u32] {
        debug_assert!(index < CAPACITY);
        &mut self.0[index % CAPACITY..]
    }
}

/// Partial boards, as parallel arrays of masks over the squares of one row.
#[derive(Clone)]
struct Pile {
    /// Attacked along a column.
    columns: Masks,
    /// Attacked along a diagonal that runs towards higher bits.
    rising: Masks,
    /// Attacked along a diagonal that runs towards lower bits.
    falling: Masks,
    /// Open, and not tried yet.
    untried: Masks,
    len: usize,
}

impl Pile {
    const EMPTY: Pile = {
        const ZEROS: Masks = Masks([0; CAPACITY + MAX_WIDTH]);
        Pile {
            columns: ZEROS,
            rising: ZEROS,
            falling: ZEROS,
            untried: ZEROS,
            len: 0,
        }
    };

    #[inline(always)]
    fn load<L: Lanes>(&mut self, lanes: L, at: usize) -> [L::Words; 4] {
        [
            lanes.load(self.columns.at(at)),
            lanes.load(self.rising.at(at)),
            lanes.load(self.falling.at(at)),
            lanes.load(self.untried.at(at)),
        ]
    }

    /// Writes the `boards` whose lane of `alive` is not 0, and returns their number.
    #[inline(always)]
    fn store<L: Lanes>(
        &mut self,
        lanes: L,
        at: usize,
        boards: [L::Words; 4],
        alive: L::Words,
    ) -> usize {
        let (selection, count) = lanes.nonzero(alive);
        lanes.compress(boards[0], selection, self.columns.at(at));
        lanes.compress(boards[1], selection, self.rising.at(at));
        lanes.compress(boards[2], selection, self.falling.at(at));
        lanes.compress(boards[3], selection, self.untried.at(at));
        count
    }
}

/// The piles, kept from one count to the next.
#[derive(Default)]
pub struct Counter {
    piles: Vec<Pile>,
    nodes: u64,
}

impl Counter {
    /// Queens placed in all counts so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The number of ways to put a queen in each of `rows`, which have as many open columns.
    #[inline(always)]
    pub fn count<L: Lanes>(
        &mut self,
        lanes: L,
        rows: &[Row],
        stop: &Stop,
    ) -> Result<u128, Stopped> {
        let Some(last) = rows.len().checked_sub(1) else {
            return Ok(1);
        };
        if self.piles.len() < rows.len() {
            self.piles.resize(rows.len(), Pile::EMPTY);
        }
        let piles = &mut self.piles[..rows.len()];
        piles.iter_mut().for_each(|pile| pile.len = 0);
        let nothing = lanes.splat(0);
        let open = lanes.splat(rows[0].open);
        piles[0].len = piles[0]
            .store(lanes, 0, [nothing, nothing, nothing, open], open)
            .min(1);

        let mut solutions = 0;
        // The piles above `top` are empty for good, so `top` cannot wait for a full batch.
        let mut top = 0;
        let mut depth = 0;
        while top <= last {
            let len = piles[depth].len;
            if depth == top && len == 0 {
                top += 1;
                depth = top;
            } else if depth > top && len < BATCH {
                depth -= 1;
            } else if depth == last {
                // One column is left for the last row, so each board here has just one ending.
                solutions += len as u128;
                self.nodes += len as u64;
                piles[depth].len = 0;
            } else {
                stop.check()?;
                let (upper, lower) = piles.split_at_mut(depth + 1);
                self.nodes +=
                    pass(lanes, &mut upper[depth], &mut lower[0], &rows[depth + 1..]) as u64;
                depth += 1;
            }
        }
        Ok(solutions)
    }
}

/// Gives each board in the top batch of `pile` one more queen. Returns the size of the batch.
#[inline(always)]
fn pass<L: Lanes>(lanes: L, pile: &mut Pile, next_pile: &mut Pile, rows_below: &[Row]) -> usize {
    let next = rows_below[0];
    let open = lanes.splat(next.open);
    let gap = lanes.splat(next.gap);
    // Looking one row further ahead drops a fifth of the boards for less than storing them costs.
    let further = rows_below.get(1).copied().unwrap_or(Row { gap: 0, ..next });
    let further_open = lanes.splat(further.open);
    let further_gap = lanes.splat(further.gap);

    let end = pile.len;
    let start = end.saturating_sub(BATCH) / L::WIDTH * L::WIDTH;
    // The spare lanes of the last vector get boards with no future and no children.
    pile.columns.at(end)[..L::WIDTH].fill(u32::MAX);
    pile.untried.at(end)[..L::WIDTH].fill(0);

    let mut kept = start;
    let mut born = next_pile.len;
    for vector in start / L::WIDTH..end.div_ceil(L::WIDTH) {
        let [columns, rising, falling, untried] = pile.load(lanes, vector * L::WIDTH);
        let queen = lanes.without(untried, lanes.decrement(untried));
        let untried = lanes.without(untried, queen);
        kept += pile.store(lanes, kept, [columns, rising, falling, untried], untried);

        let columns = lanes.or(columns, queen);
        let rising = lanes.shift_left(lanes.or(rising, queen), gap);
        let falling = lanes.shift_right(lanes.or(falling, queen), gap);
        let choices = lanes.without(open, lanes.or(columns, lanes.or(rising, falling)));
        let further_diagonals = lanes.or(
            lanes.shift_left(rising, further_gap),
            lanes.shift_right(falling, further_gap),
        );
        let further_choices = lanes.without(further_open, lanes.or(columns, further_diagonals));
        born += next_pile.store(
            lanes,
            born,
            [columns, rising, falling, choices],
            lanes.min(choices, further_choices),
        );
    }
    (pile.len, next_pile.len) = (kept, born);
    end - start
}
