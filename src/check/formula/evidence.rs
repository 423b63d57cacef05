//! Is a formula wrong, or only numbered in another way than was guessed?
//!
//! A formula that fails under a guessed numbering is called wrong only if something shows that it
//! would fail under the true numbering too. There are two questions: whether the guess has the
//! correct set of variables, and whether their order matters.

use itertools::Itertools;

use super::propagation::Propagator;
use super::{FormulaGrade, Renamed};
use crate::board::published;
use crate::engine::Oracle;
use crate::{Error, Search, Square};

/// Models are counted if all solutions together have at most so many squares, as at n=12.
const COUNTED_SQUARES: usize = 2_100_000;
/// The budget of each solver in that count, in steps of a few hundred conflicts.
const COUNTING_BUDGET: u64 = 1 << 15;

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

    match compare_counts(formula, conflicts.full_straight_kinds() > 0, search)? {
        Some(is_equal) => Ok(!is_equal),
        None => Ok(conflicts.are_too_few(formula.n())),
    }
}

/// Whether the formula has as many models on its squares as the problem has solutions. `None` if
/// there are too many to count. `has_at_most_n` says that no model has more than n queens.
fn compare_counts(
    formula: &Renamed,
    has_at_most_n: bool,
    search: &Search,
) -> Result<Option<bool>, Error> {
    let n = formula.n();
    let most = (COUNTED_SQUARES / (n * n)) as u64;
    if published::is_known_to_exceed(formula.problem, search.settings.unique, most) {
        return Ok(None);
    }
    let Some(solutions) = search.clone().all_if_fewer_than(most)? else {
        return Ok(None);
    };

    // A solver slows down as its blocking clauses pile up, so each gets only a share of the models:
    // those whose first queen in the top row is in one column, or those with no queen there.
    let mut models = 0;
    for first_queen in 1..=n as i32 + 1 {
        let mut oracle = Oracle::new(formula.all_clauses(), search.stop())?;
        for variable in 1..=first_queen.min(n as i32) {
            oracle.add([if variable == first_queen {
                variable
            } else {
                -variable
            }])?;
        }
        oracle.set_budget(COUNTING_BUDGET);

        loop {
            match oracle.is_satisfiable([]) {
                Ok(true) if models == solutions.len() => return Ok(Some(false)),
                Ok(true) => models += 1,
                Ok(false) => break,
                Err(_) => {
                    // Either the call was stopped, or the budget is spent.
                    search.stop().check()?;
                    return Ok(None);
                }
            }
            oracle.add(blocking_clause(formula, oracle.model(), has_at_most_n))?;
        }
    }
    Ok(Some(models == solutions.len()))
}

/// A clause that excludes the board of `model`, and no other model's board.
fn blocking_clause(formula: &Renamed, model: &[i32], has_at_most_n: bool) -> Vec<i32> {
    let is_queen = |&lit: &i32| lit > 0 && formula.square(lit).is_some();
    let queens = model.iter().copied().filter(is_queen).collect_vec();
    let mut clause = queens.iter().map(|queen| -queen).collect_vec();

    // The clause must let through a board that has these queens and more, if there can be one.
    if !has_at_most_n || queens.len() < formula.n() {
        let squares = formula.squares().map(|square| formula.queen_on(square));
        clause.extend(squares.filter(|square| !queens.contains(square)));
    }
    clause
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
