//! The counting search that all kernels share: depth first, but a batch of boards at a time.
//!
//! Each open row has a pile of partial boards that are about to get a queen in that row. One pass
//! over a batch gives each board a queen on its lowest untried square. The children that can go
//! on move to the next pile, and the boards with squares left to try stay. No branch depends on a
//! single board, so the lanes stay full and there is nothing to mispredict.

use super::lanes::Lanes;
use super::rows::OpenRow;
use crate::board::set_bits;
use crate::engine::{Stop, Stopped};
use crate::thresholds::KERNEL_BATCH as BATCH;

/// The last rows are counted without storing a board.
const UNSTORED_ROWS: usize = 2;

/// The widest kernel's lanes.
const MAX_WIDTH: usize = 16;

/// A pile is served before it passes two batches. As a power of two, this lets a mask stand in
/// for the bounds checks.
const CAPACITY: usize = (2 * BATCH + 2 * MAX_WIDTH).next_power_of_two();

/// One mask of each board in a pile.
#[derive(Clone)]
#[repr(align(64))]
struct MaskArray([u32; CAPACITY + MAX_WIDTH]);

impl MaskArray {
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
    columns: MaskArray,
    /// Attacked along a diagonal that runs towards higher bits.
    rising: MaskArray,
    /// Attacked along a diagonal that runs towards lower bits.
    falling: MaskArray,
    /// Open, and not tried yet.
    untried: MaskArray,
    len: usize,
}

impl Pile {
    const EMPTY: Pile = {
        const ZEROS: MaskArray = MaskArray([0; CAPACITY + MAX_WIDTH]);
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

/// When a count may stop.
#[derive(Clone, Copy)]
pub struct Quota {
    pub solutions: u128,
    /// In terms of [`Counter::nodes`].
    pub nodes: u64,
}

impl Quota {
    pub const NONE: Quota = Quota {
        solutions: u128::MAX,
        nodes: u64::MAX,
    };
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

    /// The number of ways to put a queen in each of `rows`, which have as many open columns. It
    /// stops short if it reaches `quota`.
    #[inline(always)]
    pub fn count<L: Lanes>(
        &mut self,
        lanes: L,
        rows: &[OpenRow],
        quota: Quota,
        stop: &Stop,
    ) -> Result<u128, Stopped> {
        let Some(last) = rows.len().checked_sub(UNSTORED_ROWS + 1) else {
            return Ok(count_few(rows));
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

        let all_columns = rows.iter().fold(0, |all, row| all | row.open);
        let mut solutions = 0;
        // The piles above `top` are empty for good, so `top` cannot wait for a full batch.
        let mut top = 0;
        let mut depth = 0;
        while top <= last && solutions < quota.solutions && self.nodes < quota.nodes {
            let len = piles[depth].len;
            if depth == top && len == 0 {
                top += 1;
                depth = top;
            } else if depth > top && len < BATCH {
                depth -= 1;
            } else {
                stop.check()?;
                self.nodes += len.min(BATCH) as u64;
                let (upper, lower) = piles.split_at_mut(depth + 1);
                let pass = Pass {
                    lanes,
                    pile: &mut upper[depth],
                    next_pile: &mut lower[0],
                    below: &rows[depth + 1..],
                    all_columns,
                };
                solutions += match pass.below.len() {
                    UNSTORED_ROWS => pass.run::<UNSTORED_ROWS, true>(),
                    3 => pass.run::<3, true>(),
                    4 => pass.run::<4, true>(),
                    5 => pass.run::<5, true>(),
                    _ => pass.run::<2, false>(),
                } as u128;
                depth = last.min(depth + 1);
            }
        }
        Ok(solutions)
    }
}

/// The count for no more than [`UNSTORED_ROWS`].
fn count_few(rows: &[OpenRow]) -> u128 {
    match rows {
        [] => 1,
        [only] => only.open.count_ones().into(),
        [upper, lower, ..] => {
            let endings = |column: usize| {
                lower.open & !(1 << column | 1 << column << lower.gap | 1 << column >> lower.gap)
            };
            set_bits(upper.open.into())
                .map(|column| u128::from(endings(column).count_ones()))
                .sum()
        }
    }
}

/// One more queen for each board in the top batch of `pile`.
struct Pass<'a, L> {
    lanes: L,
    pile: &'a mut Pile,
    next_pile: &'a mut Pile,
    below: &'a [OpenRow],
    /// The columns that the rows of this count share out.
    all_columns: u32,
}

impl<L: Lanes> Pass<'_, L> {
    /// Returns the solutions that it has counted.
    ///
    /// A child is dropped if one of the next `AHEAD` rows has no square left. If those are `ALL` that
    /// remain, the columns that only its next row reaches narrow that row's choice. Looking costs less than storing.
    #[inline(always)]
    fn run<const AHEAD: usize, const ALL: bool>(self) -> usize {
        let Pass {
            lanes,
            pile,
            next_pile,
            below,
            all_columns,
        } = self;
        let all_columns = lanes.splat(all_columns);
        let mut opens = [lanes.splat(0); AHEAD];
        let mut gaps = opens;
        for ahead in 0..AHEAD {
            opens[ahead] = lanes.splat(below[ahead].open);
            gaps[ahead] = lanes.splat(below[ahead].gap);
        }

        let end = pile.len;
        let start = end.saturating_sub(BATCH) / L::WIDTH * L::WIDTH;
        // The spare lanes of the last vector get boards with no future and no children.
        pile.columns.at(end)[..L::WIDTH].fill(u32::MAX);
        pile.untried.at(end)[..L::WIDTH].fill(0);

        let mut kept = start;
        let mut born = next_pile.len;
        let mut solutions = 0;
        for vector in start / L::WIDTH..end.div_ceil(L::WIDTH) {
            let [columns, rising, falling, untried] = pile.load(lanes, vector * L::WIDTH);
            let queen = lowest(lanes, untried);
            let untried = lanes.without(untried, queen);
            kept += pile.store(lanes, kept, [columns, rising, falling, untried], untried);

            let columns = lanes.or(columns, queen);
            let mut diagonals = [[lanes.or(rising, queen), lanes.or(falling, queen)]; AHEAD];
            let mut choices = opens;
            for ahead in 0..AHEAD {
                let [rising, falling] = diagonals[ahead.saturating_sub(1)];
                diagonals[ahead] = [
                    lanes.shift_left(rising, gaps[ahead]),
                    lanes.shift_right(falling, gaps[ahead]),
                ];
                choices[ahead] = lanes.without(
                    opens[ahead],
                    lanes.or(columns, lanes.or(diagonals[ahead][0], diagonals[ahead][1])),
                );
            }
            if ALL && AHEAD == UNSTORED_ROWS {
                solutions += endings(lanes, choices[0], choices[1], gaps[1]);
                continue;
            }
            let mut untried = choices[0];
            if ALL {
                let mut covered = columns;
                for &open in &choices[1..] {
                    covered = lanes.or(covered, open);
                }
                // A free column that no later row reaches is the next row's to take.
                let stranded = lanes.without(all_columns, covered);
                untried = lanes.without(
                    untried,
                    lanes.without(covered, lanes.unless(covered, stranded)),
                );
            }
            let mut alive = untried;
            for &open in &choices[1..] {
                alive = lanes.both(alive, open);
            }
            born += next_pile.store(
                lanes,
                born,
                [columns, diagonals[0][0], diagonals[0][1], untried],
                alive,
            );
        }
        pile.len = kept;
        next_pile.len = born;
        solutions
    }
}

#[inline(always)]
fn lowest<L: Lanes>(lanes: L, squares: L::Words) -> L::Words {
    lanes.without(squares, lanes.decrement(squares))
}

/// The ways to fill the last two rows, `gap` apart, in all lanes. Two columns are left, so `upper`
/// has two squares at most, and each leaves `lower` one at most.
#[inline(always)]
fn endings<L: Lanes>(lanes: L, upper: L::Words, lower: L::Words, gap: L::Words) -> usize {
    let first = lowest(lanes, upper);
    let mut endings = 0;
    for queen in [first, lanes.without(upper, first)] {
        let attacked = lanes.or(
            queen,
            lanes.or(lanes.shift_left(queen, gap), lanes.shift_right(queen, gap)),
        );
        endings += lanes
            .nonzero(lanes.both(queen, lanes.without(lower, attacked)))
            .1;
    }
    endings
}
