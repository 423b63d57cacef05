//! Which squares a formula keeps from having queens together. That is `evidence` about its numbering.
//!
//! Two squares *conflict* if, with a queen on one of them, unit propagation leaves the other empty. A kind
//! of line is *full* if any two squares on such a line conflict. Under the true numbering, the kinds that
//! the formula encodes are usually full. Under a wrong numbering, that would be a rare accident.

use itertools::Itertools;

use super::line_kind::{LineKind, count_on_lines};
use super::propagation::Propagator;
use super::renamed::Renamed;
use crate::engine::Stop;
use crate::{Error, Square};

/// A summary of the pairs of squares that conflict.
pub struct Conflicts {
    /// For each square, how many other squares a queen on it rules out.
    ruled_out: Vec<usize>,
    /// What is known about each kind of line, in the order of [`LineKind::ALL`].
    kinds: [LineConflicts; 4],
}

/// The conflicts on all lines of one kind.
#[derive(Clone, Copy)]
struct LineConflicts {
    /// Whether every pair on such a line conflicts.
    is_full: bool,
    /// Whether some pair on such a line conflicts although each of its squares can have a queen.
    /// Without that, the lines may be full only because nearly all of their squares are always empty.
    has_pair: bool,
}

impl Conflicts {
    /// Puts a queen on each square in turn, and sees which squares become empty.
    pub fn find(formula: &Renamed, stop: &Stop) -> Result<Self, Error> {
        let n = formula.n();
        let mut propagator = Propagator::new(formula);
        let mut conflicts = Conflicts {
            ruled_out: Vec::new(),
            kinds: [LineConflicts {
                is_full: true,
                has_pair: false,
            }; 4],
        };

        let always_empty = empty_squares(formula, propagator.trail());
        let always_empty_on_line = count_on_lines(&always_empty, n);
        let length_of_line = count_on_lines(&formula.squares().collect_vec(), n);

        for square in formula.squares() {
            stop.check()?;
            let Some(emptied) = emptied_by(square, formula, &mut propagator) else {
                // This square never has a queen, so it conflicts with every other.
                conflicts.ruled_out.push(n * n);
                continue;
            };
            conflicts.ruled_out.push(emptied.len() + always_empty.len());

            for (kind, summary) in LineKind::ALL.iter().zip(&mut conflicts.kinds) {
                let line = kind.line_through(square, n);
                let emptied_on_line = emptied
                    .iter()
                    .filter(|&&other| kind.line_through(other, n) == line)
                    .count();

                let other_squares = length_of_line[line] - 1;
                summary.is_full &= emptied_on_line + always_empty_on_line[line] == other_squares;
                summary.has_pair |= emptied_on_line > 0;
            }
        }
        Ok(conflicts)
    }

    /// Whether all lines of some kind allow one queen at most. Variables that are not the squares
    /// do not behave like that.
    pub fn has_full_lines(&self) -> bool {
        LineKind::ALL.iter().any(|&kind| self.is_encoded(kind))
    }

    /// Whether the formula's diagonals, and its rows or columns, are where the guess has them. The
    /// guess is then the true order, or that order turned or mirrored.
    pub fn confirm_order(&self) -> bool {
        self.on_lines(LineKind::Diagonal).is_full
            && self.on_lines(LineKind::Antidiagonal).is_full
            && self.encoded_straight_kinds() > 0
    }

    /// Whether no order of the squares gives each of them as many conflicts as a queen there needs.
    pub fn are_too_few(&self, n: usize) -> bool {
        // Without full rows or columns, the encoding may just be one that propagates little.
        let straight_kinds = self.encoded_straight_kinds();
        if straight_kinds == 0 {
            return false;
        }

        let mut needed = Vec::new();
        for (row, column) in (0..n).cartesian_product(0..n) {
            let on_diagonal = n - 1 - row.abs_diff(column);
            let on_antidiagonal = n - 1 - (row + column).abs_diff(n - 1);
            needed.push(straight_kinds * (n - 1) + on_diagonal + on_antidiagonal);
        }

        // The best possible order gives the variable with the fewest conflicts to the square that needs
        // the fewest, and so on.
        needed.sort_unstable();
        let found = self.ruled_out.iter().sorted_unstable();
        found.zip(&needed).any(|(found, needed)| found < needed)
    }

    /// The conflicts on the lines of this kind.
    fn on_lines(&self, kind: LineKind) -> LineConflicts {
        self.kinds[kind as usize]
    }

    /// Whether the lines of this kind are full, and not just because their squares are always empty.
    fn is_encoded(&self, kind: LineKind) -> bool {
        self.on_lines(kind).is_full && self.on_lines(kind).has_pair
    }

    /// How many of the two kinds, rows and columns, are encoded. A correct formula needs only one.
    fn encoded_straight_kinds(&self) -> usize {
        let kinds = LineKind::STRAIGHT.iter();
        kinds.filter(|&&kind| self.is_encoded(kind)).count()
    }
}

/// The squares that become empty because of a queen on `square`, or `None` if that queen is impossible.
fn emptied_by(
    square: Square,
    formula: &Renamed,
    propagator: &mut Propagator,
) -> Option<Vec<Square>> {
    let known_before = propagator.trail().len();
    propagator.assuming([formula.queen_on(square)], |propagator| {
        empty_squares(formula, &propagator.trail()[known_before..])
    })
}

/// The squares that `literals` leave without a queen.
fn empty_squares(formula: &Renamed, literals: &[i32]) -> Vec<Square> {
    let negative = literals.iter().filter(|&&lit| lit < 0);
    negative.filter_map(|&lit| formula.square(lit)).collect()
}
