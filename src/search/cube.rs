//! Cubes, the pieces that a problem is split into, and splitting them further.

use crate::board::{Line, Position, Square, Symmetries};
use crate::engine::{Kernel, Sieve, Stop, Stopped};

/// The problem with a few more queens given.
#[derive(Clone, Debug)]
pub struct Cube {
    pub position: Position,
    /// Each solution here stands for its image under each of these, the identity included.
    pub images: Symmetries,
    /// The problem's symmetries that leave the cube's root where it is. Only they can map one of
    /// the root's solutions onto another.
    pub stabilizer: Symmetries,
    /// The cube's estimated part of the whole work.
    pub share: f64,
}

/// The line whose squares a cube is split by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// Gives the fewest pieces.
    Tightest,
    /// Gives pieces whose solutions follow each other in order.
    TopRow,
    /// The same, without those that have no solution.
    ViableTopRow,
}

impl Cube {
    /// The whole of a problem that has `symmetries`.
    pub fn whole(position: Position, symmetries: Symmetries) -> Self {
        Cube {
            position,
            images: Symmetries::IDENTITY,
            stabilizer: symmetries,
            share: 1.0,
        }
    }

    /// The squares that part the cube's solutions: each solution has a queen on exactly one.
    pub fn choices(&self, cut: Cut) -> Vec<Square> {
        let line: Option<Line> = match cut {
            Cut::Tightest => self.position.tightest_line(),
            Cut::TopRow | Cut::ViableTopRow => self.position.open_lines().next(),
        };
        line.into_iter()
            .flat_map(|line| self.position.open_squares(line))
            .collect()
    }

    /// The piece with a queen on `square`, which is one of `pieces`.
    pub fn piece(&self, square: Square, pieces: usize) -> Cube {
        Cube {
            position: self.position.with_queen(square),
            share: self.share / pieces as f64,
            ..*self
        }
    }
}

/// Splits each of `cubes`, lazily and depth first, until each piece `is_small`.
///
/// Pieces with an empty line are dropped, and their share goes to the next piece.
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

/// Splits `cubes` by their top rows, and enters only pieces that are known to have a solution.
///
/// The first boards in order have their top queens crowded to the left, where most pieces have no
/// solution and a search from the top row down takes ages to see that.
pub fn split_viable<'a>(
    cubes: impl Iterator<Item = Result<Cube, Stopped>> + 'a,
    rows: usize,
    kernel: Kernel,
    stop: &'a Stop,
) -> impl Iterator<Item = Result<Cube, Stopped>> + 'a {
    let mut sieve = Sieve::new(kernel, stop);
    let mut witness = Vec::new();
    let is_viable = move |position: &Position| {
        let agrees = |(row, &column): (usize, &u32)| {
            position
                .queen(Line::Row(row))
                .is_none_or(|queen| queen.column == column as usize)
        };
        if witness.is_empty() || !witness.iter().enumerate().all(agrees) {
            let Some(solution) = sieve.first(position)? else {
                return Ok(false);
            };
            witness = solution;
        }
        Ok(true)
    };
    Split {
        cubes,
        cut: Cut::ViableTopRow,
        is_small: at_most(rows),
        is_viable,
        stop,
        stack: Vec::new(),
    }
}

struct Split<'a, I, S, V> {
    cubes: I,
    cut: Cut,
    is_small: S,
    is_viable: V,
    stop: &'a Stop,
    /// Each cube being split, its choices, and how many of those have been taken.
    stack: Vec<(Cube, Vec<Square>, usize)>,
}

impl<I, S, V> Split<'_, I, S, V>
where
    I: Iterator<Item = Result<Cube, Stopped>>,
    S: Fn(&Position) -> bool,
    V: FnMut(&Position) -> Result<bool, Stopped>,
{
    fn next_piece(&mut self) -> Result<Option<Cube>, Stopped> {
        while let Some((parent, choices, taken)) = self.stack.last_mut() {
            if let Some(&square) = choices.get(*taken) {
                *taken += 1;
                return Ok(Some(parent.piece(square, choices.len())));
            }
            self.stack.pop();
        }
        self.cubes.next().transpose()
    }

    fn next_small_piece(&mut self) -> Result<Option<Cube>, Stopped> {
        let mut dropped_share = 0.0;
        while let Some(cube) = self.stop.check().and_then(|()| self.next_piece())? {
            if cube.position.has_empty_line() || !(self.is_viable)(&cube.position)? {
                dropped_share += cube.share;
            } else if (self.is_small)(&cube.position) {
                return Ok(Some(Cube {
                    share: cube.share + dropped_share,
                    ..cube
                }));
            } else {
                let choices = cube.choices(self.cut);
                self.stack.push((cube, choices, 0));
            }
        }
        Ok(None)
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

/// The test for a piece with no more than `rows` open rows.
pub fn at_most(rows: usize) -> impl Fn(&Position) -> bool {
    move |position| position.open_rows() <= rows
}
