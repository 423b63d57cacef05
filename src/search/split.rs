//! Splitting cubes again and again, until the pieces are small enough.
//!
//! Work units, the jobs of a list and the cubes for the SAT engine are all made here. The pieces are
//! made lazily and depth first, so only one path of the search tree is in memory. Their order is
//! part of the journal format.

use super::cube::{Cube, Cut};
use crate::board::{Line, Position, Square};
use crate::engine::{Columns, Kernel, Sieve, Stop, Stopped};

/// Splits each of `cubes` until every piece `is_small`.
///
/// A piece with a row or column that has no room for a queen is dropped. Its share of the work goes
/// to the next piece.
pub fn split<'a>(
    cubes: impl Iterator<Item = Result<Cube, Stopped>> + 'a,
    cut: Cut,
    is_small: impl Fn(&Position) -> bool + 'a,
    stop: &'a Stop,
) -> impl Iterator<Item = Result<Cube, Stopped>> + 'a {
    Split {
        cubes,
        cut,
        is_small,
        is_viable: |_: &Position| Ok(true),
        stop,
        stack: Vec::new(),
    }
}

/// Splits `cubes` from the top row down to `rows` open rows, and drops every piece that has no
/// solution before splitting it further.
///
/// The first boards of a sorted list have their top queens crowded to the left. Most pieces there
/// have no solution, and a search from the top row down takes very long to see that.
pub fn split_viable<'a>(
    cubes: impl Iterator<Item = Result<Cube, Stopped>> + 'a,
    rows: usize,
    kernel: Kernel,
    stop: &'a Stop,
) -> impl Iterator<Item = Result<Cube, Stopped>> + 'a {
    let mut test = ViabilityTest {
        sieve: Sieve::new(kernel, stop),
        last_solution: None,
    };
    Split {
        cubes,
        cut: Cut::ViableTopRow,
        is_small: has_open_rows_up_to(rows),
        is_viable: move |position: &Position| test.has_solution(position),
        stop,
        stack: Vec::new(),
    }
}

/// Returns a test for whether a position has no more than `rows` open rows.
pub fn has_open_rows_up_to(rows: usize) -> impl Fn(&Position) -> bool {
    move |position| position.open_rows() <= rows
}

/// Finds out whether the pieces of one problem have a solution.
struct ViabilityTest<'a> {
    sieve: Sieve<'a>,
    /// The solution that was found last. It saves a search for each smaller piece that contains it.
    last_solution: Option<Columns>,
}

impl ViabilityTest<'_> {
    fn has_solution(&mut self, position: &Position) -> Result<bool, Stopped> {
        if let Some(solution) = &self.last_solution
            && has_all_queens_of(solution, position)
        {
            return Ok(true);
        }

        let Some(solution) = self.sieve.first(position)? else {
            return Ok(false);
        };
        self.last_solution = Some(solution);
        Ok(true)
    }
}

/// Whether every queen of `position` is also a queen of `solution`.
fn has_all_queens_of(solution: &[u32], position: &Position) -> bool {
    for (row, &column) in solution.iter().enumerate() {
        if let Some(queen) = position.queen(Line::Row(row))
            && queen.column != column as usize
        {
            return false;
        }
    }
    true
}

/// The iterator behind [`split`] and [`split_viable`].
struct Split<'a, I, S, V> {
    /// The cubes that have not been looked at yet.
    cubes: I,
    cut: Cut,
    /// Says whether a piece needs no more splitting.
    is_small: S,
    /// Says whether a piece is worth keeping.
    is_viable: V,
    stop: &'a Stop,
    /// The cubes that are being split. Each is a piece of the one before it.
    stack: Vec<Parent>,
}

/// A cube that is being split.
struct Parent {
    cube: Cube,
    /// The square of the new queen in each piece.
    choices: Vec<Square>,
    /// The number of pieces that have been made so far.
    taken: usize,
}

impl<I, S, V> Split<'_, I, S, V>
where
    I: Iterator<Item = Result<Cube, Stopped>>,
    S: Fn(&Position) -> bool,
    V: FnMut(&Position) -> Result<bool, Stopped>,
{
    /// Goes on dropping and splitting pieces until it meets a small one.
    fn next_small_piece(&mut self) -> Result<Option<Cube>, Stopped> {
        let mut dropped_share = 0.0;
        while let Some(mut cube) = self.next_piece()? {
            if cube.position.has_empty_line() || !(self.is_viable)(&cube.position)? {
                dropped_share += cube.share;
                continue;
            }

            if (self.is_small)(&cube.position) {
                cube.share += dropped_share;
                return Ok(Some(cube));
            }

            let choices = cube.choices(self.cut);
            self.stack.push(Parent {
                cube,
                choices,
                taken: 0,
            });
        }
        Ok(None)
    }

    /// The next piece of any size, in depth-first order.
    fn next_piece(&mut self) -> Result<Option<Cube>, Stopped> {
        self.stop.check()?;

        while let Some(parent) = self.stack.last_mut() {
            if let Some(&square) = parent.choices.get(parent.taken) {
                parent.taken += 1;
                return Ok(Some(parent.cube.piece(square, parent.choices.len())));
            }
            self.stack.pop();
        }
        self.cubes.next().transpose()
    }
}

impl<I, S, V> Iterator for Split<'_, I, S, V>
where
    I: Iterator<Item = Result<Cube, Stopped>>,
    S: Fn(&Position) -> bool,
    V: FnMut(&Position) -> Result<bool, Stopped>,
{
    type Item = Result<Cube, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_small_piece().transpose()
    }
}
