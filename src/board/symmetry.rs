//! The eight symmetries of a square board.

use super::{Problem, Solution, Square, set_bits};

/// A rotation or a reflection. Its three bits say: transpose; then flip the rows; then the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const IDENTITY: Symmetry = Symmetry(0);

    /// Where `square` of an n×n board goes.
    pub fn apply(self, square: Square, n: usize) -> Square {
        let Square { row, column } = if self.0 & 1 == 0 {
            square
        } else {
            Square::new(square.column, square.row)
        };
        let row = if self.0 & 2 == 0 { row } else { n - 1 - row };
        let column = if self.0 & 4 == 0 {
            column
        } else {
            n - 1 - column
        };
        Square { row, column }
    }
}

/// A set of symmetries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetries(u8);

impl Symmetries {
    pub const ALL: Symmetries = Symmetries(u8::MAX);
    pub const IDENTITY: Symmetries = Symmetries(1);

    /// The symmetries that map the givens onto the givens and the blocks onto the blocks.
    pub fn of(problem: &Problem) -> Self {
        let n = problem.n();
        Self::ALL.filter(|symmetry| {
            problem
                .queens()
                .all(|queen| problem.is_given(symmetry.apply(queen, n)))
                && problem
                    .blocks()
                    .all(|block| problem.is_blocked(symmetry.apply(block, n)))
        })
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The members, the identity first.
    pub fn iter(self) -> impl Iterator<Item = Symmetry> {
        set_bits(self.0.into()).map(|index| Symmetry(index as u8))
    }

    /// The members other than the identity.
    pub fn moves(self) -> impl Iterator<Item = Symmetry> {
        self.iter()
            .filter(|&symmetry| symmetry != Symmetry::IDENTITY)
    }

    pub fn filter(self, mut keep: impl FnMut(Symmetry) -> bool) -> Self {
        Symmetries(
            self.iter()
                .filter(|&symmetry| keep(symmetry))
                .fold(0, |set, symmetry| set | 1 << symmetry.0),
        )
    }

    /// Whether no member moves `solution` to an earlier one. `scratch` has the same size.
    pub fn is_canonical(self, solution: &Solution, scratch: &mut Solution) -> bool {
        self.moves().all(|symmetry| {
            solution.map_into(symmetry, scratch);
            *solution <= *scratch
        })
    }

    /// Whether `solution` is the one member of its class that a hash picks. Unlike the canonical
    /// members, these are spread evenly over the search tree. `scratch` has the same size.
    pub fn is_picked_by_hash(self, solution: &Solution, scratch: &mut Solution) -> bool {
        let own_hash = hash(solution);
        self.moves().all(|symmetry| {
            solution.map_into(symmetry, scratch);
            (own_hash, solution) <= (hash(scratch), scratch)
        })
    }

    /// The earliest image of `solution`. `scratch` has the same size.
    pub fn canonical(self, solution: &Solution, scratch: &mut Solution) -> Solution {
        let mut first = solution.clone();
        for symmetry in self.moves() {
            solution.map_into(symmetry, scratch);
            if *scratch < first {
                std::mem::swap(&mut first, scratch);
            }
        }
        first
    }
}

/// A hash that is the same on every machine, since the order of a list depends on it.
fn hash(solution: &Solution) -> u64 {
    // 2^64 divided by the golden ratio, which spreads small numbers over all bits.
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

    let mut hash = 0_u64;
    for column in solution.columns() {
        hash = (hash.rotate_left(29) ^ column as u64).wrapping_mul(MULTIPLIER);
    }
    hash
}
