//! Is a formula wrong, or only numbered in another way than was guessed?
//!
//! A formula that fails under a guessed numbering is called wrong only if something shows that it
//! would fail under the true numbering too. There are two questions: whether the guess has the
//! correct set of variables, and whether their order matters.

use itertools::Itertools;

use super::propagation::Propagator;
use super::{FormulaGrade, Renamed, models};
use crate::board::published;
use crate::{Error, Search, Square};

/// Models are counted if there are fewer solutions than this, as at n=12.
const MOST_COUNTED: u64 = 15_000;
/// The count takes a frame of the stack for each square, so the board must not be larger than this.
const LARGEST_COUNTED: usize = 32;

/// The kinds of line, by their places in [`Square::lines`].
const ROWS: usize = 0;
const COLUMNS: usize = 1;
const DIAGONALS: usize = 2;
const ANTIDIAGONALS: usize = 3;

/// Whether the `grade` alone shows that the formula is wrong under every numbering.
///
/// That is so if only one of the two directions has failed. The models are then a part of the
/// solutions, or the solutions are a part of the models, so their numbers differ in any order.
pub fn is_one_sided(
    formula: &Renamed,
    grade: &FormulaGrade,
    is_set_known: bool,
    search: &Search,
) -> Result<bool, Error> {
    let fails_both_ways = grade.admitted.is_some() && grade.lost.is_some();
    if fails_both_ways || !grade.is_finished() {
        return Ok(false);
    }
    // If every model is a solution, the guessed variables must be the squares, unless there is no
    // model at all. A formula without a model is wrong whatever its squares are.
    if grade.admitted.is_none() || is_set_known {
        return Ok(true);
    }
    // Variables that are not the squares may allow every solution just because they are free.
    // Where there is no solution, though, any model is wrong.
    Ok(Conflicts::find(formula, search)?.has_full_lines() || search.first()?.is_none())
}

/// Whether a formula that has failed is wrong in whatever order its squares are numbered.
pub fn is_wrong_in_every_order(
    formula: &Renamed,
    is_set_known: bool,
    search: &Search,
) -> Result<bool, Error> {
    let conflicts = Conflicts::find(formula, search)?;
    if !is_set_known && !conflicts.has_full_lines() {
        return Ok(false);
    }

    if conflicts.confirms_order(formula) {
        return Ok(true);
    }

    match has_correct_count(formula, search)? {
        Some(is_correct) => Ok(!is_correct),
        None => Ok(conflicts.are_too_few(formula.n())),
    }
}

/// Whether the formula allows as many boards as the problem has solutions. `None` if there are too
/// many to count.
fn has_correct_count(formula: &Renamed, search: &Search) -> Result<Option<bool>, Error> {
    let has_too_many =
        published::is_known_to_exceed(formula.problem, search.settings.unique, MOST_COUNTED);
    if has_too_many || formula.n() > LARGEST_COUNTED {
        return Ok(None);
    }
    match search.clone().all_if_fewer_than(MOST_COUNTED)? {
        Some(solutions) => models::has_count(formula, solutions.len(), search.stop()),
        None => Ok(None),
    }
}

/// The pairs of squares on which unit propagation allows no two queens.
struct Conflicts {
    /// For each square, how many other squares a queen on it rules out.
    ruled_out: Vec<usize>,
    /// For rows, columns, diagonals and antidiagonals: whether every pair on such a line conflicts.
    is_full: [bool; 4],
    /// For the same kinds of line: whether some pair conflicts whose squares can each have a queen.
    has_pair: [bool; 4],
}

impl Conflicts {
    fn find(formula: &Renamed, search: &Search) -> Result<Self, Error> {
        let n = formula.n();
        let mut propagator = Propagator::new(formula);
        let mut conflicts = Conflicts {
            ruled_out: Vec::new(),
            is_full: [true; 4],
            has_pair: [false; 4],
        };

        let always_empty = empty_squares(formula, propagator.trail());
        let always_empty_on = count_on_lines(&always_empty, n);
        let all_on = count_on_lines(&formula.squares().collect_vec(), n);
        let known = propagator.trail().len();

        for square in formula.squares() {
            search.stop().check()?;
            let emptied = propagator.assuming([formula.queen_on(square)], |propagator| {
                empty_squares(formula, &propagator.trail()[known..])
            });
            let Some(emptied) = emptied else {
                // This square never has a queen, so it conflicts with every other.
                conflicts.ruled_out.push(n * n);
                continue;
            };

            conflicts.ruled_out.push(emptied.len() + always_empty.len());
            for (kind, line) in square.lines(n).into_iter().enumerate() {
                let on_line = emptied
                    .iter()
                    .filter(|other| other.lines(n)[kind] == line)
                    .count();
                conflicts.is_full[kind] &= 1 + on_line + always_empty_on[line] == all_on[line];
                conflicts.has_pair[kind] |= on_line > 0;
            }
        }
        Ok(conflicts)
    }

    /// Whether all lines of some kind allow one queen at most. Variables that are not the squares
    /// do not behave like that.
    fn has_full_lines(&self) -> bool {
        (ROWS..=ANTIDIAGONALS).any(|kind| self.is_full[kind] && self.has_pair[kind])
    }

    /// How many of the two kinds, rows and columns, are full. A correct formula needs only one.
    fn full_straight_kinds(&self) -> usize {
        (ROWS..=COLUMNS)
            .filter(|&kind| self.is_full[kind] && self.has_pair[kind])
            .count()
    }

    /// Whether the formula's diagonals, and its rows or columns, are where the guess has them. The
    /// board may still be turned or mirrored, which matters only with pre-placed queens or blocks.
    fn confirms_order(&self, formula: &Renamed) -> bool {
        let has_diagonals = self.is_full[DIAGONALS] && self.is_full[ANTIDIAGONALS];
        has_diagonals && self.full_straight_kinds() > 0 && formula.problem.is_plain()
    }

    /// Whether no order of the squares gives each of them as many conflicts as a queen there needs.
    fn are_too_few(&self, n: usize) -> bool {
        // Without full rows or columns, the encoding may just be one that propagates little.
        let straight_kinds = self.full_straight_kinds();
        if straight_kinds == 0 {
            return false;
        }

        let mut needed = Vec::new();
        for (row, column) in (0..n).cartesian_product(0..n) {
            let on_diagonal = n - 1 - row.abs_diff(column);
            let on_antidiagonal = n - 1 - (row + column).abs_diff(n - 1);
            needed.push(straight_kinds * (n - 1) + on_diagonal + on_antidiagonal);
        }
        needed.sort_unstable();

        let found = self.ruled_out.iter().sorted_unstable();
        found.zip(&needed).any(|(found, needed)| found < needed)
    }
}

/// The squares that `literals` leave without a queen.
fn empty_squares(formula: &Renamed, literals: &[i32]) -> Vec<Square> {
    let negative = literals.iter().filter(|&&lit| lit < 0);
    negative.filter_map(|&lit| formula.square(lit)).collect()
}

/// For each line of the board, as [`Square::lines`] numbers them, how many of `squares` are on it.
fn count_on_lines(squares: &[Square], n: usize) -> Vec<usize> {
    // There are n rows, n columns, and fewer than 2n diagonals in each direction.
    let mut counts = vec![0; 6 * n];
    for square in squares {
        for line in square.lines(n) {
            counts[line] += 1;
        }
    }
    counts
}
