//! The eight symmetries of a square board: four rotations and four reflections.
//!
//! A symmetry moves a solution to its *image*. The images of one solution form a *class*. A search
//! saves work by finding one member of each class, and `--unique` lists or counts only the classes.
//!
//! Several methods take a `scratch` solution of the same size, which they overwrite with images.
//! This saves an allocation for each board.

use super::bits::set_bits;
use super::problem::Problem;
use super::solution::Solution;
use super::square::Square;

/// A rotation or a reflection.
///
/// It is made of up to three steps, with one bit for each. They are applied in this order:
/// transpose, flip the rows, flip the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// The symmetry that moves nothing.
    pub const IDENTITY: Symmetry = Symmetry(0);

    /// The step that turns rows into columns, and columns into rows.
    const TRANSPOSE: u8 = 1;
    /// The step that exchanges top and bottom.
    const FLIP_ROWS: u8 = 2;
    /// The step that exchanges left and right.
    const FLIP_COLUMNS: u8 = 4;

    /// The square to which this symmetry moves `square`, on an n×n board.
    pub fn apply(self, square: Square, n: usize) -> Square {
        let mut image = square;
        if self.has_step(Self::TRANSPOSE) {
            image = Square::new(square.column, square.row);
        }
        if self.has_step(Self::FLIP_ROWS) {
            image.row = n - 1 - image.row;
        }
        if self.has_step(Self::FLIP_COLUMNS) {
            image.column = n - 1 - image.column;
        }
        image
    }

    fn has_step(self, step: u8) -> bool {
        self.0 & step != 0
    }

    /// Whether this symmetry moves every pre-placed queen onto a pre-placed queen, and every
    /// blocked square onto a blocked square.
    fn preserves(self, problem: &Problem) -> bool {
        let n = problem.n();
        let mut moved_queens = problem.queens().map(|queen| self.apply(queen, n));
        let mut moved_blocks = problem.blocks().map(|block| self.apply(block, n));

        moved_queens.all(|square| problem.is_given(square))
            && moved_blocks.all(|square| problem.is_blocked(square))
    }
}

/// A set of symmetries. Bit `i` is set if `Symmetry(i)` is a member.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetries(u8);

impl Symmetries {
    /// All eight symmetries.
    pub const ALL: Symmetries = Symmetries(u8::MAX);
    /// The set that has only the identity.
    pub const IDENTITY: Symmetries = Symmetries(1);

    /// The symmetries that leave `problem` as it is, and so move each of its solutions to a
    /// solution.
    pub fn of(problem: &Problem) -> Self {
        Self::ALL.filter(|symmetry| symmetry.preserves(problem))
    }

    /// The symmetries under which two solutions of `problem` count as one. Unless `unique`, that is
    /// only the identity, so that each solution is a class of its own.
    pub fn for_classes(problem: &Problem, unique: bool) -> Self {
        if unique {
            Self::of(problem)
        } else {
            Self::IDENTITY
        }
    }

    /// The number of members.
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The members, with the identity first.
    pub fn iter(self) -> impl Iterator<Item = Symmetry> {
        set_bits(self.0.into()).map(|index| Symmetry(index as u8))
    }

    /// The members other than the identity.
    pub fn without_identity(self) -> impl Iterator<Item = Symmetry> {
        self.iter()
            .filter(|&symmetry| symmetry != Symmetry::IDENTITY)
    }

    /// The set of the members for which `keep` returns true.
    pub fn filter(self, mut keep: impl FnMut(Symmetry) -> bool) -> Self {
        let mut kept = 0;
        for symmetry in self.iter() {
            if keep(symmetry) {
                kept |= 1 << symmetry.0;
            }
        }
        Symmetries(kept)
    }

    /// The smallest image of `solution` under these symmetries, in the order of [`Solution`].
    pub fn canonical(self, solution: &Solution, scratch: &mut Solution) -> Solution {
        let mut smallest = solution.clone();
        for symmetry in self.without_identity() {
            solution.map_into(symmetry, scratch);
            if *scratch < smallest {
                std::mem::swap(&mut smallest, scratch);
            }
        }
        smallest
    }

    /// Whether `solution` is the smallest of its images under these symmetries.
    pub fn is_canonical(self, solution: &Solution, scratch: &mut Solution) -> bool {
        for symmetry in self.without_identity() {
            solution.map_into(symmetry, scratch);
            if *scratch < *solution {
                return false;
            }
        }
        true
    }

    /// Whether `solution` has the smallest hash of its images under these symmetries.
    ///
    /// This picks one member of each class, as [`Symmetries::is_canonical`] does. But these members
    /// are spread evenly over the search tree, and the canonical ones are not.
    pub fn is_picked_by_hash(self, solution: &Solution, scratch: &mut Solution) -> bool {
        let own_hash = portable_hash(solution);
        for symmetry in self.without_identity() {
            solution.map_into(symmetry, scratch);
            // If two hashes are equal, the order of the solutions decides.
            if (portable_hash(scratch), &*scratch) < (own_hash, solution) {
                return false;
            }
        }
        true
    }
}

impl Solution {
    /// Returns the first of this board's eight rotations and reflections, in the [sort
    /// order](Solution) of solutions.
    ///
    /// The result is called the *canonical form* of the board. Two boards have the same canonical
    /// form if, and only if, one is a rotation or reflection of the other.
    ///
    /// ```
    /// let problem = queensat::Problem::new(4)?;
    /// let board = problem.check([(0, 1), (1, 3), (2, 0), (3, 2)])?;
    /// let mirrored = problem.check([(0, 2), (1, 0), (2, 3), (3, 1)])?;
    /// assert_eq!(board.canonical(), mirrored.canonical());
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// The canonical form always solves the plain problem. If your problem has pre-placed queens or
    /// blocked squares, the canonical form may not respect them.
    #[must_use]
    pub fn canonical(&self) -> Solution {
        let mut scratch = self.clone();
        Symmetries::ALL.canonical(self, &mut scratch)
    }

    /// Overwrites `image` with the image of this board under `symmetry`. Both must have the same
    /// size.
    pub(crate) fn map_into(&self, symmetry: Symmetry, image: &mut Solution) {
        for queen in self.queens() {
            let moved = symmetry.apply(queen, self.n());
            image.columns[moved.row] = moved.column as u32;
        }
    }
}

/// A hash that is the same on every machine, since the order of a list depends on it.
fn portable_hash(solution: &Solution) -> u64 {
    // 2^64 divided by the golden ratio, which spreads small numbers over all bits.
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

    let mut hash = 0_u64;
    for column in solution.columns() {
        hash = (hash.rotate_left(29) ^ column as u64).wrapping_mul(MULTIPLIER);
    }
    hash
}
