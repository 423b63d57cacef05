//! Telling a solution from a board that is none, and saying why.

use std::collections::HashMap;

use super::{Problem, Solution, Square};
use crate::Error;

/// Why a board does not solve its problem. Rows and columns count from 0, and from 1 in its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The number of rows is not n.
    #[error("its number of rows is {found}, not {n}")]
    #[allow(missing_docs)]
    Height { found: usize, n: usize },
    /// The number of squares in a row is not n.
    #[error("the length of row {} is {found}, not {n}", .row + 1)]
    #[allow(missing_docs)]
    Width { row: usize, found: usize, n: usize },
    /// A queen's square is not on the board. Its row or its column may be negative.
    #[error("the queen on {},{} is off the board", .row.saturating_add(1), .column.saturating_add(1))]
    #[allow(missing_docs)]
    OffBoard { row: i64, column: i64 },
    /// A row has no queen.
    #[error("row {} has no queen", .0 + 1)]
    EmptyRow(usize),
    /// Two queens attack each other.
    #[error("the queens on {} and {} share a {}", .0, .1, shared_line(*.0, *.1))]
    Attack(Square, Square),
    /// A queen stands on a blocked square.
    #[error("the queen on {0} stands on a blocked square")]
    OnBlock(Square),
    /// A given queen is not there.
    #[error("the given queen on {0} is missing")]
    MissingGiven(Square),
}

fn shared_line(a: Square, b: Square) -> &'static str {
    match (a.row == b.row, a.column == b.column) {
        (true, true) => "square",
        (true, false) => "row",
        (false, true) => "column",
        (false, false) => "diagonal",
    }
}

impl Fault {
    /// The squares of an n×n board that a picture should mark.
    pub(crate) fn squares(self, n: usize) -> Vec<Square> {
        match self {
            Fault::Attack(a, b) => vec![a, b],
            Fault::OnBlock(square) | Fault::MissingGiven(square) => vec![square],
            Fault::EmptyRow(row) => (0..n).map(|column| Square::new(row, column)).collect(),
            Fault::Height { .. } | Fault::Width { .. } | Fault::OffBoard { .. } => Vec::new(),
        }
    }
}

/// What makes the givens of `problem` impossible on their own, if anything does.
pub fn fault_among_givens(problem: &Problem) -> Option<Fault> {
    let n = problem.n();
    let mut queens_on = HashMap::new();
    problem
        .queens()
        .flat_map(|queen| queen.lines(n))
        .for_each(|line| *queens_on.entry(line).or_insert(0_usize) += 1);
    let attacked = problem
        .queens()
        .find(|queen| queen.lines(n).iter().any(|line| queens_on[line] > 1));
    let attack =
        attacked.and_then(|a| Some(Fault::Attack(a, problem.queens().find(|&b| a.attacks(b))?)));
    attack.or_else(|| {
        problem
            .queens()
            .find(|&queen| problem.is_blocked(queen))
            .map(Fault::OnBlock)
    })
}

/// Checks boards against one problem, in time and memory that are linear in the board.
pub struct Validator<'a> {
    problem: &'a Problem,
    /// One bit for each column, diagonal and antidiagonal; kept to save an allocation per board.
    taken: Vec<u64>,
}

impl<'a> Validator<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Validator {
            problem,
            taken: Vec::new(),
        }
    }

    /// The solution with a queen in `columns[row]` of each row.
    pub fn solution(&mut self, columns: Vec<u32>) -> Result<Solution, Fault> {
        self.check(&columns)?;
        Ok(Solution { columns })
    }

    /// Like [`Validator::solution`], in the memory of an `earlier` one.
    pub fn solution_in(
        &mut self,
        mut earlier: Solution,
        columns: &[u32],
    ) -> Result<Solution, Fault> {
        columns.clone_into(&mut earlier.columns);
        self.solution(earlier.columns)
    }

    /// Like [`Validator::solution`], for a board that one of our own methods has found.
    pub fn found(&mut self, columns: Vec<u32>) -> Result<Solution, Error> {
        self.solution(columns)
            .map_err(|fault| Error::Internal(format!("the board found is no solution: {fault}")))
    }

    /// The solution with queens on `squares`, which may come in any order.
    pub fn solution_from_squares(&mut self, mut squares: Vec<Square>) -> Result<Solution, Fault> {
        let n = self.problem.n();
        if let Some(&outside) = squares
            .iter()
            .find(|square| square.row >= n || square.column >= n)
        {
            return Err(off_board(outside));
        }
        squares.sort_unstable();
        if let Some(pair) = squares.windows(2).find(|pair| pair[0].row == pair[1].row) {
            return Err(Fault::Attack(pair[0], pair[1]));
        }
        if let Some(row) =
            (0..n).find(|&row| squares.get(row).is_none_or(|square| square.row != row))
        {
            return Err(Fault::EmptyRow(row));
        }
        self.solution(squares.iter().map(|square| square.column as u32).collect())
    }

    /// Checks the board with a queen in `columns[row]` of each row.
    pub fn check(&mut self, columns: &[u32]) -> Result<(), Fault> {
        let n = self.problem.n();
        if columns.len() != n {
            return Err(Fault::Height {
                found: columns.len(),
                n,
            });
        }
        let queens = || {
            columns
                .iter()
                .enumerate()
                .map(|(row, &column)| Square::new(row, column as usize))
        };
        if !is_small_and_peaceful(columns) {
            self.find_attack(queens())?;
        }
        if self.problem.is_plain() {
            return Ok(());
        }
        if let Some(queen) = queens().find(|&queen| self.problem.is_blocked(queen)) {
            return Err(Fault::OnBlock(queen));
        }
        let missing = self
            .problem
            .queens()
            .find(|given| columns[given.row] as usize != given.column);
        missing.map_or(Ok(()), |given| Err(Fault::MissingGiven(given)))
    }

    fn find_attack(&mut self, queens: impl Iterator<Item = Square> + Clone) -> Result<(), Fault> {
        let n = self.problem.n();
        self.taken.clear();
        self.taken.resize((5 * n).div_ceil(64), 0);
        for queen in queens.clone() {
            if queen.column >= n {
                return Err(off_board(queen));
            }
            let mut attacked = false;
            for line in [
                queen.column,
                n + queen.diagonal(n),
                3 * n + queen.antidiagonal(),
            ] {
                attacked |= self.taken[line / 64] >> (line % 64) & 1 == 1;
                self.taken[line / 64] |= 1 << (line % 64);
            }
            if attacked && let Some(other) = queens.clone().find(|other| other.attacks(queen)) {
                return Err(Fault::Attack(other, queen));
            }
        }
        Ok(())
    }
}

/// Boards that come by the million have all lines of a kind in one word.
fn is_small_and_peaceful(columns: &[u32]) -> bool {
    let n = columns.len();
    if n > 32 || columns.iter().any(|&column| column as usize >= n) {
        return false;
    }
    let mut taken = [0_u64; 3];
    for (row, &column) in columns.iter().enumerate() {
        let queen = 1 << column;
        taken = [
            taken[0] | queen,
            taken[1] | queen << row,
            taken[2] | queen << (n - 1 - row),
        ];
    }
    taken.iter().all(|lines| lines.count_ones() as usize == n)
}

fn off_board(square: Square) -> Fault {
    let signed = |index: usize| i64::try_from(index).unwrap_or(i64::MAX);
    Fault::OffBoard {
        row: signed(square.row),
        column: signed(square.column),
    }
}
