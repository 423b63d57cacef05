//! Telling which size of board a formula was written for, so that a wrong size can be pointed out.

use hashbrown::HashSet;
use itertools::Itertools;

use super::guesses::{is_positive, sorted_rows};
use crate::read::{ClausesWithLines, CnfFile};

/// Below this size, a few short clauses may look like rows by chance.
const SMALLEST_SURE_SIZE: usize = 4;

/// The sizes that the comments or the row clauses of `file` suggest, the most likely first.
pub fn likely_sizes(file: &CnfFile) -> Vec<usize> {
    let mut sizes = file.square_names.sizes();

    let positive_clauses = file.clauses.iter().filter(|clause| is_positive(clause));
    let clauses_by_length = positive_clauses.counts_by(<[i32]>::len);

    for (size, clauses) in clauses_by_length.into_iter().sorted().rev() {
        let has_only_squares = size > 0 && size * size == file.variables as usize;
        let is_sure = size >= SMALLEST_SURE_SIZE || has_only_squares;
        if is_sure && clauses >= size && has_rows_of_size(&file.clauses, size) {
            sizes.push(size);
        }
    }
    sizes
}

/// The size that `file` seems to be written for, if that is not `n`.
pub fn other_size(file: &CnfFile, n: usize) -> Option<usize> {
    let sizes = likely_sizes(file);
    if sizes.contains(&n) {
        return None;
    }
    sizes.first().copied()
}

/// Whether there are n row clauses of length n, and no other positive clause of that length has a
/// variable outside them. Such a clause would show that they are only pieces of a larger board.
fn has_rows_of_size(clauses: &ClausesWithLines, n: usize) -> bool {
    let Some(squares) = sorted_rows(clauses, n) else {
        return false;
    };
    let squares: HashSet<i32> = squares.into_iter().collect();

    clauses
        .iter()
        .filter(|clause| clause.len() == n && is_positive(clause))
        .flatten()
        .all(|variable| squares.contains(variable))
}
