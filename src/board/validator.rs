//! Checking whether a board solves a problem.
//!
//! Boards become a [`Solution`] only by passing the [`Validator`], whether they come from one of
//! our engines or from a user's file. This file also has the public methods of [`Problem`] that
//! check boards.

use std::collections::HashMap;

use super::bits::WORD_BITS;
use super::fault::Fault;
use super::problem::Problem;
use super::solution::Solution;
use super::square::Square;
use crate::Error;

/// The largest size whose 2n − 1 diagonals fit in one word.
const LARGEST_SMALL_BOARD: usize = 32;

impl Problem {
    /// Checks whether a board solves this problem, and returns the board as a [`Solution`] if it
    /// does.
    ///
    /// Pass the squares of all queens, including the pre-placed queens. The order does not matter.
    ///
    /// ```
    /// let problem = queensat::Problem::new(4)?;
    /// assert!(problem.check([(0, 1), (1, 3), (2, 0), (3, 2)]).is_ok());
    ///
    /// // The second and the third of these queens are on the same diagonal.
    /// assert!(problem.check([(0, 0), (1, 2), (2, 3), (3, 1)]).is_err());
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`Error::NotASolution`] if the board breaks a rule. The error holds a message that
    /// says which rule. If your code needs to examine the reason, use [`Problem::validate`].
    pub fn check(&self, squares: impl IntoIterator<Item: Into<Square>>) -> Result<Solution, Error> {
        self.validate(squares).map_err(Fault::into_error)
    }

    /// Checks whether a board solves this problem, and returns the broken rule as a [`Fault`] if it
    /// does not.
    ///
    /// This is the same check as [`Problem::check`]. Only the type of the error is different.
    ///
    /// ```
    /// use queensat::{Fault, Problem, Square};
    ///
    /// let fault = Problem::new(4)?.validate([(0, 0), (1, 2), (2, 3), (3, 1)]).unwrap_err();
    /// assert_eq!(fault, Fault::Attack(Square::new(1, 2), Square::new(2, 3)));
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns a [`Fault`] if the board is not a solution. If the board breaks several rules, you
    /// get only the first one that the check finds.
    pub fn validate(
        &self,
        squares: impl IntoIterator<Item: Into<Square>>,
    ) -> Result<Solution, Fault> {
        let squares = squares.into_iter().map(Into::into).collect();
        Validator::new(self).solution_from_squares(squares)
    }

    /// Checks whether the pre-placed queens already break a rule, and returns the broken rule.
    ///
    /// The result is [`Fault::Attack`] if two pre-placed queens attack each other. Otherwise, it is
    /// [`Fault::OnBlock`] if a pre-placed queen stands on a blocked square. In both cases, the
    /// problem has no solution.
    ///
    /// This method does not search, so `None` does not mean that the problem has a solution.
    pub fn fault_among_givens(&self) -> Option<Fault> {
        if let Some(attack) = attack_among_givens(self) {
            return Some(attack);
        }
        let on_block = self.queens().find(|&queen| self.is_blocked(queen))?;
        Some(Fault::OnBlock(on_block))
    }
}

/// Finds the first pre-placed queen that is attacked, and pairs it with its first attacker.
fn attack_among_givens(problem: &Problem) -> Option<Fault> {
    let givens: Vec<Square> = problem.queens().collect();
    let first = attacked_queens(&givens, problem.n()).next()?;
    let second = problem.queens().find(|&other| first.attacks(other))?;
    Some(Fault::Attack(first, second))
}

/// Those of the `queens` on an n×n board that share a line with another one.
pub fn attacked_queens(queens: &[Square], n: usize) -> impl Iterator<Item = Square> {
    // There may be a million queens, so this counts them by line and does not compare every pair.
    let mut queens_on_line: HashMap<usize, usize> = HashMap::new();
    for queen in queens {
        for line in queen.lines(n) {
            *queens_on_line.entry(line).or_default() += 1;
        }
    }

    queens
        .iter()
        .copied()
        .filter(move |queen| queen.lines(n).iter().any(|line| queens_on_line[line] > 1))
}

/// Checks boards against one problem, in time and memory that are linear in the size of the board.
///
/// Most methods take a board as `columns`: the queen of each row stands in `columns[row]`.
pub struct Validator<'a> {
    problem: &'a Problem,
    /// One bit for each column, diagonal and antidiagonal, which is set if a queen stands there. It
    /// is kept from one board to the next only to save an allocation.
    taken: Vec<u64>,
}

impl<'a> Validator<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Validator {
            problem,
            taken: Vec::new(),
        }
    }

    /// Checks a board, and turns it into a solution.
    pub fn solution(&mut self, columns: Vec<u32>) -> Result<Solution, Fault> {
        self.check(&columns)?;
        Ok(Solution { columns })
    }

    /// Checks a board, and turns it into a solution that reuses the memory of an `earlier` one.
    /// This saves an allocation.
    pub fn solution_in(
        &mut self,
        mut earlier: Solution,
        columns: &[u32],
    ) -> Result<Solution, Fault> {
        columns.clone_into(&mut earlier.columns);
        self.solution(earlier.columns)
    }

    /// Checks a board that queensat itself has found. A fault is then our bug, and so an internal
    /// error.
    pub fn own_solution(&mut self, columns: Vec<u32>) -> Result<Solution, Error> {
        self.solution(columns).map_err(|fault| {
            Error::Internal(format!(
                "the search returned a board that is not a solution: {fault}"
            ))
        })
    }

    /// Checks the board with queens on `squares`, in any order, and turns it into a solution.
    pub fn solution_from_squares(&mut self, mut squares: Vec<Square>) -> Result<Solution, Fault> {
        let n = self.problem.n();
        if let Some(&outside) = squares.iter().find(|square| !square.is_on_board(n)) {
            return Err(Fault::off_board(outside));
        }

        // Squares are ordered by row, so two queens in one row become neighbours.
        squares.sort_unstable();
        if let Some(pair) = squares.windows(2).find(|pair| pair[0].row == pair[1].row) {
            return Err(Fault::Attack(pair[0], pair[1]));
        }

        // No row has two queens, so up to the first empty row, `squares[row]` is the queen of
        // `row`.
        for row in 0..n {
            let has_queen = squares.get(row).is_some_and(|square| square.row == row);
            if !has_queen {
                return Err(Fault::EmptyRow(row));
            }
        }

        let columns = squares.iter().map(|square| square.column as u32).collect();
        self.solution(columns)
    }

    /// Checks a board without keeping it.
    pub fn check(&mut self, columns: &[u32]) -> Result<(), Fault> {
        let n = self.problem.n();
        if columns.len() != n {
            return Err(Fault::Height {
                found: columns.len(),
                n,
            });
        }

        if !is_small_and_has_no_attack(columns) {
            self.check_attacks(columns)?;
        }

        if self.problem.is_plain() {
            return Ok(());
        }
        self.check_blocks_and_givens(columns)
    }

    /// Fails at the first queen, from the top, that is off the board or is attacked from a row
    /// above.
    fn check_attacks(&mut self, columns: &[u32]) -> Result<(), Fault> {
        // The first n bits are for the columns. Each kind of diagonal has 2n bits after them.
        let n = self.problem.n();
        self.taken.clear();
        self.taken.resize((5 * n).div_ceil(WORD_BITS), 0);

        for queen in queens(columns) {
            if queen.column >= n {
                return Err(Fault::off_board(queen));
            }

            let lines = [
                queen.column,
                n + queen.diagonal(n),
                3 * n + queen.antidiagonal(),
            ];
            let mut is_attacked = false;
            for line in lines {
                let word = &mut self.taken[line / WORD_BITS];
                let bit = 1 << (line % WORD_BITS);
                is_attacked |= *word & bit != 0;
                *word |= bit;
            }

            // The bits do not say which queen attacks, so that is looked up only now.
            if is_attacked && let Some(other) = queens(columns).find(|other| other.attacks(queen)) {
                return Err(Fault::Attack(other, queen));
            }
        }
        Ok(())
    }

    /// Checks that no queen stands on a blocked square, and then that every pre-placed queen is
    /// there.
    fn check_blocks_and_givens(&self, columns: &[u32]) -> Result<(), Fault> {
        for queen in queens(columns) {
            if self.problem.is_blocked(queen) {
                return Err(Fault::OnBlock(queen));
            }
        }
        for given in self.problem.queens() {
            if columns[given.row] as usize != given.column {
                return Err(Fault::MissingGiven(given));
            }
        }
        Ok(())
    }
}

/// The squares of the queens of a board, from the top row down.
fn queens(columns: &[u32]) -> impl Iterator<Item = Square> {
    columns
        .iter()
        .enumerate()
        .map(|(row, &column)| Square::new(row, column as usize))
}

/// Whether the board has at most 32 rows, all of its queens are on it, and no two attack each
/// other.
///
/// This is the fast path for lists of millions of boards, whose boards are always that small. If it
/// returns false, [`Validator::check_attacks`] decides.
fn is_small_and_has_no_attack(columns: &[u32]) -> bool {
    let n = columns.len();
    if n > LARGEST_SMALL_BOARD || columns.iter().any(|&column| column as usize >= n) {
        return false;
    }

    let mut taken_columns = 0_u64;
    let mut taken_antidiagonals = 0_u64;
    let mut taken_diagonals = 0_u64;
    for (row, &column) in columns.iter().enumerate() {
        let queen = 1_u64 << column;
        taken_columns |= queen;
        taken_antidiagonals |= queen << row;
        taken_diagonals |= queen << (n - 1 - row);
    }

    // Two queens on one line set the same bit, and then fewer than n bits are set.
    [taken_columns, taken_antidiagonals, taken_diagonals]
        .iter()
        .all(|lines| lines.count_ones() as usize == n)
}
