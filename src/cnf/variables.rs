//! Which variable stands for which square, and which variables share a row, a column or a diagonal.
//!
//! A row or column is *open* if the formula has to find a queen for it. A square is open if a queen
//! may still be put on it.

use super::Lit;
use crate::board::{Line, Position, Square};

/// The queen variables of a formula. They are numbered from 1, row by row.
pub struct Variables {
    n: usize,
    /// For each variable, its row and its column. They are packed, because a formula may have a million.
    squares: Vec<[u16; 2]>,
    /// The open rows, and then the open columns. There are equally many of both.
    open_lines: Vec<Line>,
}

impl Variables {
    /// A variable for every square: row r and column c get r·n + c + 1. Exported formulas use these.
    pub fn every_square(n: usize) -> Self {
        let squares = (0..n * n).map(|place| Square::at_place(place, n));
        Self::new(n, squares, Line::all(n).collect())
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
        let open_rows = open_lines.len() / 2;
        let mut packed = Vec::with_capacity(open_rows * open_rows);

        // `squares` is a chain of nested iterators, and `for_each` runs those faster than `for` does.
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
    pub fn mean_row_length(&self) -> usize {
        let open_rows = self.open_lines.len() / 2;
        self.len() / open_rows.max(1)
    }

    /// The square that `lit` puts a queen on; `None` if it is negative or auxiliary.
    pub fn square(&self, lit: Lit) -> Option<Square> {
        let index = usize::try_from(lit.0 - 1).ok()?;
        self.squares.get(index).map(unpack)
    }

    /// Calls `visit` with the variables of each open row, then of each open column, and then of each
    /// diagonal that has two or more. For a diagonal, the [`Line`] is `None`.
    pub(super) fn for_each_line<E>(
        &self,
        mut visit: impl FnMut(Option<Line>, &[Lit]) -> Result<(), E>,
    ) -> Result<(), E> {
        let n = self.n;
        let (rows, columns) = self.open_lines.split_at(self.open_lines.len() / 2);
        let mut groups = LineGroups::new(&self.squares, n);

        groups.group_by(|square| square.row);
        for &row in rows {
            visit(Some(row), groups.get(row.index(n)))?;
        }

        groups.group_by(|square| n + square.column);
        for &column in columns {
            visit(Some(column), groups.get(column.index(n)))?;
        }

        groups.group_by(|square| square.diagonal(n));
        for diagonal in groups.with_several_variables() {
            visit(None, diagonal)?;
        }

        groups.group_by(|square| square.antidiagonal());
        for antidiagonal in groups.with_several_variables() {
            visit(None, antidiagonal)?;
        }
        Ok(())
    }
}

fn unpack(packed: &[u16; 2]) -> Square {
    Square::new(packed[0].into(), packed[1].into())
}

/// The variables, grouped by the lines of one direction. The memory is used again for each direction.
struct LineGroups<'a> {
    squares: &'a [[u16; 2]],
    /// The variables of line 0, then those of line 1, and so on.
    lits: Vec<Lit>,
    /// For each line, the index in `lits` at which its variables end.
    ends: Vec<u32>,
}

impl<'a> LineGroups<'a> {
    fn new(squares: &'a [[u16; 2]], n: usize) -> Self {
        LineGroups {
            squares,
            lits: vec![Lit(0); squares.len()],
            ends: vec![0; 2 * n],
        }
    }

    /// Groups the variables by `line_of`, which must be less than 2n. This is a counting sort, so the
    /// work grows with the number of open squares and not with the area of the board.
    fn group_by(&mut self, line_of: impl Fn(Square) -> usize) {
        // Count the variables of each line.
        self.ends.fill(0);
        for square in self.squares {
            self.ends[line_of(unpack(square))] += 1;
        }

        // Turn each count into the index at which that line starts.
        let mut start = 0;
        for end in &mut self.ends {
            let count = *end;
            *end = start;
            start += count;
        }

        // Put each variable in place, which moves the index of its line on to the line's end.
        for (variable, square) in (1..).zip(self.squares) {
            let end = &mut self.ends[line_of(unpack(square))];
            self.lits[*end as usize] = Lit(variable);
            *end += 1;
        }
    }

    fn get(&self, line: usize) -> &[Lit] {
        let start = if line == 0 { 0 } else { self.ends[line - 1] };
        &self.lits[start as usize..self.ends[line] as usize]
    }

    fn with_several_variables(&self) -> impl Iterator<Item = &[Lit]> {
        (0..self.ends.len())
            .map(|line| self.get(line))
            .filter(|lits| lits.len() > 1)
    }
}
