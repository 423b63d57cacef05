//! Which variable stands for which square.

use super::Lit;
use crate::board::{Line, Position, Square};

/// The queen variables of a formula. They are numbered from 1, row by row.
pub struct Variables {
    n: usize,
    /// For each variable, its row and its column.
    squares: Vec<[u16; 2]>,
    /// The lines that the formula has to find a queen for.
    open_lines: Vec<Line>,
}

impl Variables {
    /// A variable for every square: r·n + c + 1. Every exported formula has this map.
    pub fn every_square(n: usize) -> Self {
        Self::new(
            n,
            (0..n * n).map(|place| Square::new(place / n, place % n)),
            Line::all(n).collect(),
        )
    }

    /// A variable for each open square, which is all that a solver needs.
    pub fn open_squares(position: &Position) -> Self {
        Self::new(
            position.n(),
            position.all_open_squares(),
            position.open_lines().collect(),
        )
    }

    fn new(n: usize, squares: impl Iterator<Item = Square>, open_lines: Vec<Line>) -> Self {
        let mut packed = Vec::with_capacity(open_lines.len().pow(2) / 4);
        squares.for_each(|square| packed.push([square.row as u16, square.column as u16]));
        Variables {
            n,
            squares: packed,
            open_lines,
        }
    }

    pub fn len(&self) -> usize {
        self.squares.len()
    }

    /// The mean number of variables in an open row.
    pub fn line_length(&self) -> usize {
        self.len() / (self.open_lines.len() / 2).max(1)
    }

    /// The square that `lit` puts a queen on; `None` if it is negative or auxiliary.
    pub fn square(&self, lit: Lit) -> Option<Square> {
        self.squares
            .get(usize::try_from(lit.0 - 1).ok()?)
            .map(unpack)
    }

    /// Calls `visit` with the variables of each open row and column, and then of each diagonal that
    /// has several, for which it passes no [`Line`].
    pub(super) fn for_each_line<E>(
        &self,
        mut visit: impl FnMut(Option<Line>, &[Lit]) -> Result<(), E>,
    ) -> Result<(), E> {
        let n = self.n;
        let (rows, columns) = self.open_lines.split_at(self.open_lines.len() / 2);
        let mut lines = LineGroups {
            lits: vec![Lit(0); self.len()],
            ends: vec![0; 2 * n],
        };
        lines.group(self, |square| square.row);
        rows.iter()
            .try_for_each(|&row| visit(Some(row), lines.get(row.index(n))))?;
        lines.group(self, |square| n + square.column);
        columns
            .iter()
            .try_for_each(|&column| visit(Some(column), lines.get(column.index(n))))?;
        for diagonal in [Square::diagonal, |square: Square, _| square.antidiagonal()] {
            lines.group(self, |square| diagonal(square, n));
            (0..2 * n - 1)
                .map(|number| lines.get(number))
                .filter(|lits| lits.len() > 1)
                .try_for_each(|lits| visit(None, lits))?;
        }
        Ok(())
    }
}

fn unpack(&[row, column]: &[u16; 2]) -> Square {
    Square::new(row.into(), column.into())
}

/// The variables of parallel lines, end to end.
struct LineGroups {
    lits: Vec<Lit>,
    ends: Vec<u32>,
}

impl LineGroups {
    /// A counting sort, so that the work grows with the open squares and not with the board.
    fn group(&mut self, variables: &Variables, line_of: impl Fn(Square) -> usize) {
        let lines = || {
            variables
                .squares
                .iter()
                .map(|square| line_of(unpack(square)))
        };
        self.ends.fill(0);
        lines().for_each(|line| self.ends[line] += 1);
        let mut start = 0;
        self.ends
            .iter_mut()
            .for_each(|end| start += std::mem::replace(end, start));
        for (variable, line) in (1..).zip(lines()) {
            self.lits[self.ends[line] as usize] = Lit(variable);
            self.ends[line] += 1;
        }
    }

    fn get(&self, line: usize) -> &[Lit] {
        &self.lits[line
            .checked_sub(1)
            .map_or(0, |before| self.ends[before] as usize)
            ..self.ends[line] as usize]
    }
}
