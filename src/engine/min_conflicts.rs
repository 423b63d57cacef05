//! A random solution of the plain board by local search, after Sosič and Gu.
//!
//! Local search starts from a board with conflicts, and changes it a little at a time. Here the
//! columns are always a permutation, so two queens can only conflict on a diagonal. An attempt has
//! two steps:
//!
//! 1. **Fill.** Each row tries random unused columns until it finds a square whose diagonals are
//!    free. This works for nearly all rows. The others keep a square with a conflict, and are the
//!    *suspects* that the repair starts from.
//! 2. **Repair.** A queen with a conflict swaps its column with that of a random other queen, if
//!    the swap lowers the number of conflicts. This is repeated until no conflict is left.
//!
//! An attempt that gets stuck is thrown away. Local search can never show that there is no
//! solution.

use oorandom::Rand32;

use super::{Stop, Stopped, construction};
use crate::board::{Solution, Square};

/// The most attempts. On a small board an attempt often gets stuck, but even such a board needs far
/// fewer attempts than this.
const ATTEMPTS: usize = 10_000;

/// The number of random columns that a row tries before it accepts a conflict.
const TRIES: usize = 1024;

/// In this many rows at the end, a free square is too rare to be worth a long look.
const LAST_ROWS: usize = 32;

/// The number of random columns that each of the [`LAST_ROWS`] tries.
const TRIES_IN_LAST_ROWS: usize = 4;

/// The most suspects in an attempt. With more, the `u8` that counts the queens of a diagonal could
/// overflow.
const MAX_SUSPECTS: usize = 200;

/// A repair gives up after this many steps for each row of the board, or after
/// [`MAX_REPAIR_STEPS`].
const REPAIR_STEPS_PER_ROW: usize = 100;

/// The most steps of a repair, however large the board is.
const MAX_REPAIR_STEPS: usize = 1 << 20;

/// Filling the board checks the stop token this often.
const ROWS_PER_STOP_CHECK: usize = 4096;

/// The column of each row's queen in a random solution, or `None` for the sizes that have none. The
/// same size and seed give the same board on every machine.
pub fn columns(n: usize, seed: u64, stop: &Stop) -> Result<Option<Vec<u32>>, Stopped> {
    let mut random = Rand32::new(seed);
    for _ in 0..ATTEMPTS {
        let mut board = Board::new((0..n as u32).collect());
        let Some(suspects) = board.fill(&mut random, stop)? else {
            continue;
        };

        let is_solved = board.repair(suspects, |_| true, &mut random, stop)?;
        if is_solved {
            return Ok(Some(board.columns));
        }
    }

    // Every attempt has failed, which proves nothing. The construction gives a board for each size
    // that has one, so `None` is always correct.
    Ok(construction::columns(n))
}

/// A solution of the plain board that has a queen on `target`, and differs from the solution `near`
/// in a few rows.
///
/// The row of `target` first swaps columns with the row that has the column of `target`. The repair
/// after that moves queens only to squares for which `may_stand` is true. `None` means that the
/// repair has failed, and not that there is no such solution.
pub fn with_queen_moved_to(
    near: &Solution,
    target: Square,
    may_stand: impl Fn(Square) -> bool,
    stop: &Stop,
) -> Result<Option<Vec<u32>>, Stopped> {
    let n = near.n();
    let mut board = Board::new(near.columns().map(|column| column as u32).collect());
    if let Some(other_row) = near.columns().position(|column| column == target.column) {
        board.columns.swap(target.row, other_row);
    }
    for row in 0..n {
        board.put(row);
    }

    let suspects = (0..n).filter(|&row| board.has_conflict(row)).collect();
    let is_solved = board.repair(
        suspects,
        // The queen on `target` must stay there.
        |square| square.row != target.row && may_stand(square),
        &mut Rand32::new(0),
        stop,
    )?;
    Ok(is_solved.then_some(board.columns))
}

/// A board with one queen in each row and column, which may have conflicts on its diagonals.
///
/// A queen is counted on its diagonals only from [`Board::put`] until [`Board::lift`].
struct Board {
    /// The column of each row's queen.
    columns: Vec<u32>,
    /// The number of queens on each diagonal that runs down to the right.
    diagonals: Vec<u8>,
    /// The number of queens on each diagonal that runs down to the left.
    antidiagonals: Vec<u8>,
}

impl Board {
    /// A board with the permutation `columns`, on which no queen is counted yet.
    fn new(columns: Vec<u32>) -> Self {
        let n = columns.len();
        Board {
            columns,
            diagonals: vec![0; 2 * n],
            antidiagonals: vec![0; 2 * n],
        }
    }

    /// Puts a queen in every row, and returns the suspects: the rows that have had to accept a
    /// conflict. Returns `None` if there are more than [`MAX_SUSPECTS`].
    fn fill(&mut self, random: &mut Rand32, stop: &Stop) -> Result<Option<Vec<usize>>, Stopped> {
        let mut suspects = Vec::new();
        for row in 0..self.columns.len() {
            if row.is_multiple_of(ROWS_PER_STOP_CHECK) {
                stop.check()?;
            }

            let is_free = self.draw_column(row, random);
            if !is_free {
                suspects.push(row);
                if suspects.len() > MAX_SUSPECTS {
                    return Ok(None);
                }
            }
            self.put(row);
        }
        Ok(Some(suspects))
    }

    /// Gives `row` a random column that no row above it uses, on free diagonals if it can find one.
    /// Returns whether the diagonals are free.
    fn draw_column(&mut self, row: usize, random: &mut Rand32) -> bool {
        let n = self.columns.len();
        let tries = if n - row <= LAST_ROWS {
            TRIES_IN_LAST_ROWS
        } else {
            TRIES
        };

        for _ in 0..tries {
            // The unused columns are the entries from `row` on.
            let index = random.rand_range(row as u32..n as u32) as usize;
            self.columns.swap(row, index);
            if self.queens_on_diagonals(row) == 0 {
                return true;
            }
        }
        false
    }

    /// Swaps the columns of the `suspects` with those of random other rows, whenever that lowers
    /// the number of conflicts. Returns whether the board is solved.
    ///
    /// Of any two queens that attack each other, at least one must be among the suspects. A queen
    /// moves only to a square for which `may_stand` is true.
    fn repair(
        &mut self,
        mut suspects: Vec<usize>,
        may_stand: impl Fn(Square) -> bool,
        random: &mut Rand32,
        stop: &Stop,
    ) -> Result<bool, Stopped> {
        stop.check()?;
        let n = self.columns.len();
        let steps = (REPAIR_STEPS_PER_ROW * n).min(MAX_REPAIR_STEPS);

        // The suspects are a queue: they leave at the end, and join at the start.
        for _ in 0..steps {
            let Some(row) = suspects.pop() else { break };
            // The draw must stay before the test: the board for a seed depends on every draw, even
            // on those that are not used.
            let other = random.rand_range(0..n as u32) as usize;
            if !self.has_conflict(row) {
                continue;
            }
            suspects.insert(0, row);

            let may_swap = other != row
                && may_stand(Square::new(row, self.columns[other] as usize))
                && may_stand(Square::new(other, self.columns[row] as usize));
            if !may_swap {
                continue;
            }

            let has_swapped = self.swap_if_better(row, other);
            if has_swapped && self.has_conflict(other) {
                suspects.insert(0, other);
            }
        }
        Ok(suspects.is_empty())
    }

    /// Swaps the columns of the rows `a` and `b` if that lowers the number of conflicts. Returns
    /// whether it has swapped them.
    fn swap_if_better(&mut self, a: usize, b: usize) -> bool {
        let conflicts_before = self.lift(a) + self.lift(b);
        self.columns.swap(a, b);
        let conflicts_after = self.put(a) + self.put(b);
        if conflicts_after < conflicts_before {
            return true;
        }

        self.lift(a);
        self.lift(b);
        self.columns.swap(a, b);
        self.put(a);
        self.put(b);
        false
    }

    /// Counts the queen of `row` on its diagonals, and returns the number of conflicts that this
    /// adds.
    fn put(&mut self, row: usize) -> u32 {
        let conflicts = self.queens_on_diagonals(row);
        let queen = self.queen(row);
        self.diagonals[queen.diagonal(self.columns.len())] += 1;
        self.antidiagonals[queen.antidiagonal()] += 1;
        conflicts
    }

    /// Stops counting the queen of `row`, and returns the number of conflicts that this removes.
    fn lift(&mut self, row: usize) -> u32 {
        let queen = self.queen(row);
        self.diagonals[queen.diagonal(self.columns.len())] -= 1;
        self.antidiagonals[queen.antidiagonal()] -= 1;
        self.queens_on_diagonals(row)
    }

    /// Whether another queen attacks the queen of `row`, which must be counted.
    fn has_conflict(&self, row: usize) -> bool {
        // The queen itself is counted once on each of its two diagonals.
        self.queens_on_diagonals(row) > 2
    }

    /// The sum of the counts of the two diagonals through the queen of `row`.
    fn queens_on_diagonals(&self, row: usize) -> u32 {
        let queen = self.queen(row);
        let on_diagonal = self.diagonals[queen.diagonal(self.columns.len())];
        let on_antidiagonal = self.antidiagonals[queen.antidiagonal()];
        u32::from(on_diagonal) + u32::from(on_antidiagonal)
    }

    fn queen(&self, row: usize) -> Square {
        Square::new(row, self.columns[row] as usize)
    }
}
