//! Cubes, the pieces that a problem is split into, and splitting them further.

use crate::board::{Line, Position, Square, Symmetries};
use crate::engine::{Stop, Stopped};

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
#[derive(Clone, Copy, Debug)]
pub enum Cut {
    /// Gives the fewest pieces.
    Tightest,
    /// Gives pieces whose solutions follow each other in order.
    TopRow,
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
            Cut::TopRow => self.position.open_lines().next(),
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
    mut cubes: impl Iterator<Item = Result<Cube, Stopped>> + 'a,
    cut: Cut,
    is_small: impl Fn(&Position) -> bool + 'a,
    stop: &'a Stop,
) -> impl Iterator<Item = Result<Cube, Stopped>> + 'a {
    // Each cube being split, its choices, and how many of those have been taken.
    let mut stack: Vec<(Cube, Vec<Square>, usize)> = Vec::new();
    let mut next = move || {
        let mut dropped_share = 0.0;
        loop {
            stop.check()?;
            let cube = match stack.last_mut() {
                Some((parent, choices, taken)) if *taken < choices.len() => {
                    *taken += 1;
                    parent.piece(choices[*taken - 1], choices.len())
                }
                Some(_) => {
                    stack.pop();
                    continue;
                }
                None => match cubes.next() {
                    Some(cube) => cube?,
                    None => return Ok(None),
                },
            };
            if cube.position.has_empty_line() {
                dropped_share += cube.share;
            } else if is_small(&cube.position) {
                return Ok(Some(Cube {
                    share: cube.share + dropped_share,
                    ..cube
                }));
            } else {
                let choices = cube.choices(cut);
                stack.push((cube, choices, 0));
            }
        }
    };
    std::iter::from_fn(move || next().transpose())
}

/// The test for a piece with no more than `rows` open rows.
pub fn at_most(rows: usize) -> impl Fn(&Position) -> bool {
    move |position| position.open_rows() <= rows
}
