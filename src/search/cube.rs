//! Cubes, the pieces that a problem is split into, and one step of splitting a cube further.
//!
//! `split.rs` repeats that step until the pieces are small enough.

use crate::board::{Position, Square, Symmetries};

/// The problem with a few more queens placed.
#[derive(Clone, Debug)]
pub struct Cube {
    pub position: Position,
    /// The symmetries that turn a solution of this cube into all the solutions that it stands for.
    /// The identity is one of them. The cubes that hold the other images are never searched.
    pub images: Symmetries,
    /// The symmetries of the problem that leave the cube's root unchanged. Only these can map one
    /// solution of the root onto another.
    pub stabilizer: Symmetries,
    /// The cube's estimated part of the whole work, from 0 to 1, for reporting progress.
    pub share: f64,
}

/// How to choose the line that a cube is split on. Each open square of that line gives one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// The row or column with the fewest open squares, which gives the fewest pieces.
    Tightest,
    /// The first open row. All solutions of one piece then come before those of the next.
    TopRow,
    /// The first open row, where the pieces that have no solution are then left out.
    ViableTopRow,
}

impl Cube {
    /// The cube that is the whole of a problem with `symmetries`.
    pub fn whole(position: Position, symmetries: Symmetries) -> Self {
        Cube {
            position,
            images: Symmetries::IDENTITY,
            stabilizer: symmetries,
            share: 1.0,
        }
    }

    /// The open squares of the line that `cut` chooses. Each solution of the cube has a queen on
    /// exactly one of them. A full board has no line to choose, and so no squares.
    pub fn choices(&self, cut: Cut) -> Vec<Square> {
        let line = match cut {
            Cut::Tightest => self.position.tightest_line(),
            Cut::TopRow | Cut::ViableTopRow => self.position.open_lines().next(),
        };
        match line {
            Some(line) => self.position.open_squares(line).collect(),
            None => Vec::new(),
        }
    }

    /// The piece that has a queen on `square`, when the cube is split into `piece_count` pieces.
    pub fn piece(&self, square: Square, piece_count: usize) -> Cube {
        Cube {
            position: self.position.with_queen(square),
            images: self.images,
            stabilizer: self.stabilizer,
            share: self.share / piece_count as f64,
        }
    }
}
