//! A random solution of the plain board by local search, after Sosič and Gu.
//!
//! The columns are always a permutation, so only diagonals can conflict. Nearly all queens go
//! straight onto free diagonals; the last few are then swapped with others until none conflicts.

use oorandom::Rand32;

use super::{Stop, Stopped, construction};
use crate::board::{Solution, Square};

/// Far more than small boards need, where an attempt often ends in a local minimum.
const ATTEMPTS: usize = 10_000;

/// The rows at the end for which a free square is too rare to be worth looking for.
const ROWS_LEFT_TO_REPAIR: usize = 32;

/// The column of each row's queen. The same size and seed give the same board everywhere.
pub fn columns(n: usize, seed: u64, stop: &Stop) -> Result<Option<Vec<u32>>, Stopped> {
    let mut random = Rand32::new(seed);
    for _ in 0..ATTEMPTS {
        let mut board = Conflicts::new(n);
        if let Some(suspects) = board.fill(&mut random, stop)?
            && board.repair(&suspects, |_| true, &mut random, stop)?
        {
            return Ok(Some(board.columns));
        }
    }
    // So that the search always ends, and says "none" only where that is known.
    Ok(construction::columns(n))
}

/// A solution of the plain board with a queen on `target`, which differs from the solution `near` in
/// a few rows. No other queen moves to where it may not stand. `None` says nothing about the board.
pub fn moved_to(
    near: &Solution,
    target: Square,
    may_stand: impl Fn(Square) -> bool,
    stop: &Stop,
) -> Result<Option<Vec<u32>>, Stopped> {
    let n = near.n();
    let mut board = Conflicts::new(n);
    board.columns = near.columns().map(|column| column as u32).collect();
    board.columns.swap(
        target.row,
        near.columns()
            .position(|column| column == target.column)
            .unwrap_or(target.row),
    );
    for row in 0..n {
        board.put(row);
    }
    let suspects = Vec::from_iter((0..n).filter(|&row| board.attackers(row) > 2));
    let may_stand = |square: Square| square.row != target.row && may_stand(square);
    Ok(board
        .repair(&suspects, may_stand, &mut Rand32::new(0), stop)?
        .then_some(board.columns))
}

struct Conflicts {
    columns: Vec<u32>,
    /// Queens on each diagonal and antidiagonal.
    diagonals: Vec<u8>,
    antidiagonals: Vec<u8>,
}

impl Conflicts {
    fn new(n: usize) -> Self {
        Conflicts {
            columns: (0..n as u32).collect(),
            diagonals: vec![0; 2 * n],
            antidiagonals: vec![0; 2 * n],
        }
    }

    /// Places a queen in every row, and returns the rows whose queen met a conflict; or `None`
    /// if there are so many that a diagonal's count could overflow.
    fn fill(&mut self, random: &mut Rand32, stop: &Stop) -> Result<Option<Vec<usize>>, Stopped> {
        let n = self.columns.len();
        let mut suspects = Vec::new();
        for row in 0..n {
            if row % 4096 == 0 {
                stop.check()?;
            }
            let unused = row as u32..n as u32;
            let tries = if n - row <= ROWS_LEFT_TO_REPAIR {
                4
            } else {
                1024
            };
            let is_free = (0..tries).any(|_| {
                self.columns
                    .swap(row, random.rand_range(unused.clone()) as usize);
                self.attackers(row) == 0
            });
            if !is_free {
                suspects.push(row);
                if suspects.len() > 200 {
                    return Ok(None);
                }
            }
            self.put(row);
        }
        Ok(Some(suspects))
    }

    /// Swaps each suspect's column with others' whenever that lessens the conflicts. Returns whether
    /// the board is solved.
    fn repair(
        &mut self,
        suspects: &[usize],
        may_stand: impl Fn(Square) -> bool,
        random: &mut Rand32,
        stop: &Stop,
    ) -> Result<bool, Stopped> {
        stop.check()?;
        let n = self.columns.len();
        let mut suspects = suspects.to_vec();
        for _ in 0..(100 * n).min(1 << 20) {
            let Some(row) = suspects.pop() else { break };
            let other = random.rand_range(0..n as u32) as usize;
            // A queen that stands counts itself once on each of its two diagonals.
            if self.attackers(row) == 2 {
                continue;
            }
            suspects.insert(0, row);
            let may_take_column_of = |row: usize, other: usize| {
                may_stand(Square::new(row, self.columns[other] as usize))
            };
            let may_swap =
                other != row && may_take_column_of(row, other) && may_take_column_of(other, row);
            if may_swap && self.swap_if_better(row, other) && self.attackers(other) > 2 {
                suspects.insert(0, other);
            }
        }
        Ok(suspects.is_empty())
    }

    fn swap_if_better(&mut self, a: usize, b: usize) -> bool {
        let before = self.lift(a) + self.lift(b);
        self.columns.swap(a, b);
        if self.put(a) + self.put(b) < before {
            return true;
        }
        self.lift(a);
        self.lift(b);
        self.columns.swap(a, b);
        self.put(a);
        self.put(b);
        false
    }

    /// Counts the queen of `row` in, and returns the conflicts that this adds.
    fn put(&mut self, row: usize) -> u32 {
        let conflicts = self.attackers(row);
        let (diagonal, antidiagonal) = self.lines(row);
        self.diagonals[diagonal] += 1;
        self.antidiagonals[antidiagonal] += 1;
        conflicts
    }

    /// Counts the queen of `row` out, and returns the conflicts that this removes.
    fn lift(&mut self, row: usize) -> u32 {
        let (diagonal, antidiagonal) = self.lines(row);
        self.diagonals[diagonal] -= 1;
        self.antidiagonals[antidiagonal] -= 1;
        self.attackers(row)
    }

    fn attackers(&self, row: usize) -> u32 {
        let (diagonal, antidiagonal) = self.lines(row);
        u32::from(self.diagonals[diagonal]) + u32::from(self.antidiagonals[antidiagonal])
    }

    fn lines(&self, row: usize) -> (usize, usize) {
        let queen = Square::new(row, self.columns[row] as usize);
        (queen.diagonal(self.columns.len()), queen.antidiagonal())
    }
}
