//! The counting search that all kernels share: depth first, but a batch of boards at a time.
//!
//! Each open row has a [`Pile`] of partial boards that are about to get a queen in that row. A
//! [`Pass`] takes a batch from the top of a pile, with one board in each lane of a vector. It gives
//! each board one more queen, and puts the new boards on the pile of the next row.
//!
//! This module decides which pile gets the next pass. The search goes down one row after each pass,
//! and back up while a pile has less than a full batch. So piles stay small, and the lanes stay
//! full. No branch depends on a single board, so the CPU has almost nothing to mispredict.

use super::lanes::Lanes;
use super::pass::{Pass, UNSTORED_ROWS};
use super::pile::Pile;
use super::rows::OpenRow;
use crate::board::set_bits;
use crate::engine::{Stop, Stopped};
use crate::thresholds::KERNEL_BATCH;

/// The limits at which a count stops early. It may go past them by one pass.
#[derive(Clone, Copy)]
pub struct Quota {
    /// The number of solutions that is enough.
    pub solutions: u128,
    /// The limit for [`Counter::nodes`], which includes the nodes of earlier counts.
    pub nodes: u64,
}

impl Quota {
    /// The quota of a count that runs to its end.
    pub const UNLIMITED: Quota = Quota {
        solutions: u128::MAX,
        nodes: u64::MAX,
    };
}

/// The memory of the counting search, which is kept from one count to the next.
#[derive(Default)]
pub struct Counter {
    piles: Vec<Pile>,
    nodes: u64,
}

impl Counter {
    /// The number of queens placed in all counts so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The number of ways to put a queen in each of `rows`. There must be as many open columns as
    /// rows. If the count reaches `quota`, it returns the number that it has found so far.
    #[inline(always)]
    pub fn count<L: Lanes>(
        &mut self,
        lanes: L,
        rows: &[OpenRow],
        quota: Quota,
        stop: &Stop,
    ) -> Result<u128, Stopped> {
        // Piles are indexed like `rows`. The last rows store no boards, so no pass starts there.
        let Some(last_pile) = rows.len().checked_sub(UNSTORED_ROWS + 1) else {
            return Ok(count_few_rows(rows));
        };
        let piles = empty_piles(&mut self.piles, rows.len());
        piles[0].start(lanes, rows[0].open);
        let all_columns = rows.iter().fold(0, |all, row| all | row.open);

        let mut solutions = 0;
        // The piles above `first_pile` are empty, and will stay empty.
        let mut first_pile = 0;
        let mut depth = 0;
        while first_pile <= last_pile && solutions < quota.solutions && self.nodes < quota.nodes {
            let waiting = piles[depth].len;

            // With `continue` in place of `else`, the compiler keeps fewer values of the pass in
            // registers, and the kernels run several percent more instructions.
            if depth == first_pile && waiting == 0 {
                first_pile += 1;
                depth = first_pile;
            } else if depth > first_pile && waiting < KERNEL_BATCH {
                // A pile waits for a full batch. Only the first pile does not, because it can get
                // no more boards.
                depth -= 1;
            } else {
                stop.check()?;
                self.nodes += waiting.min(KERNEL_BATCH) as u64;

                let (upper_piles, lower_piles) = piles.split_at_mut(depth + 1);
                let pass = Pass {
                    lanes,
                    pile: &mut upper_piles[depth],
                    next_pile: &mut lower_piles[0],
                    rows_below: &rows[depth + 1..],
                    all_columns,
                };
                solutions += pass.run() as u128;
                depth = last_pile.min(depth + 1);
            }
        }
        Ok(solutions)
    }
}

/// Empties the first `count` of `piles` and returns them. More piles are made if there are too few.
#[inline(always)]
fn empty_piles(piles: &mut Vec<Pile>, count: usize) -> &mut [Pile] {
    if piles.len() < count {
        piles.resize(count, Pile::EMPTY);
    }

    let piles = &mut piles[..count];
    for pile in piles.iter_mut() {
        pile.len = 0;
    }
    piles
}

/// The number of ways to put a queen in each of `rows`. There must be at most [`UNSTORED_ROWS`].
fn count_few_rows(rows: &[OpenRow]) -> u128 {
    match rows {
        [] => 1,
        [only] => only.open.count_ones().into(),
        [upper, lower, ..] => {
            let mut solutions = 0;
            for column in set_bits(upper.open.into()) {
                let queen = 1_u32 << column;
                let attacked = queen | (queen << lower.gap) | (queen >> lower.gap);
                solutions += u128::from((lower.open & !attacked).count_ones());
            }
            solutions
        }
    }
}
