//! Which variable stands for which square.

use super::Lit;
use crate::board::{Line, Position, Square};

/// The queen variables of a formula. They are numbered from 1, row by row.
pub struct Variables {
    n: usize,
    /// For each square, row by row, its variable or 0.
    numbers: Vec<i32>,
    /// For each variable, the place of its square in `numbers`.
    places: Vec<u32>,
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
        let places = Vec::from_iter(squares.map(|square| (square.row * n + square.column) as u32));
        let mut numbers = vec![0; n * n];
        for (number, &place) in (1..).zip(&places) {
            numbers[place as usize] = number;
        }
        Variables {
            n,
            numbers,
            places,
            open_lines,
        }
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    /// The mean number of variables in an open row.
    pub fn line_length(&self) -> usize {
        self.len() / (self.open_lines.len() / 2).max(1)
    }

    /// "A queen stands on `square`", if the square has a variable.
    pub fn queen_on(&self, square: Square) -> Option<Lit> {
        Some(Lit(self.numbers[square.row * self.n + square.column])).filter(|lit| lit.0 != 0)
    }

    /// The square that `lit` puts a queen on; `None` if it is negative or auxiliary.
    pub fn square(&self, lit: Lit) -> Option<Square> {
        let place = *self.places.get(usize::try_from(lit.0 - 1).ok()?)? as usize;
        Some(Square::new(place / self.n, place % self.n))
    }

    /// Calls `visit` with the variables of each open row and column, and then of each diagonal,
    /// for which it passes no [`Line`].
    pub(super) fn for_each_line<E>(
        &self,
        mut visit: impl FnMut(Option<Line>, &[Lit]) -> Result<(), E>,
    ) -> Result<(), E> {
        let n = self.n;
        let mut lits = Vec::with_capacity(n);
        for &line in &self.open_lines {
            self.collect((0..n).map(|offset| line.square(offset)), &mut lits);
            visit(Some(line), &lits)?;
        }
        for number in 0..2 * n - 1 {
            self.collect(Square::on_diagonal(number, n), &mut lits);
            visit(None, &lits)?;
        }
        for number in 0..2 * n - 1 {
            self.collect(Square::on_antidiagonal(number, n), &mut lits);
            visit(None, &lits)?;
        }
        Ok(())
    }

    fn collect(&self, squares: impl Iterator<Item = Square>, lits: &mut Vec<Lit>) {
        lits.clear();
        lits.extend(squares.filter_map(|square| self.queen_on(square)));
    }
}
