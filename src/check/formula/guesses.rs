//! Guessing which variable is which square, when the user has not said so.
//!
//! Nearly every encoding has a clause for each row, which says that the row has a queen. So if n
//! clauses of n positive literals share no variable, they are taken to be the rows.

use hashbrown::HashSet;
use itertools::Itertools;

use super::numbering::{Basis, Numbering};
use super::size;
use crate::Problem;
use crate::error::{DetailedError, Hint};
use crate::read::{ClausesWithLines, CnfFile};
use crate::text::counted;

/// The numberings that `file` may have, the most likely first. There is at least one.
pub fn likely_numberings(
    file: &CnfFile,
    problem: &Problem,
) -> Result<Vec<Numbering>, DetailedError> {
    let n = problem.n();
    if (file.variables as usize) < n * n {
        return Err(too_few_variables(file, n));
    }

    let mut numberings = Vec::new();
    for guess in guesses_from_clauses(&file.clauses, problem) {
        add_if_new(&mut numberings, &guess);
        // Swapping rows and columns matters only with pre-placed queens or blocked squares.
        if !problem.is_plain() {
            add_if_new(&mut numberings, &guess.transposed(n));
        }
    }

    // Comments that name every square come before any guess. The best guess stays as an alternative,
    // for a formula that is correct under it although its comments say something else.
    if let Some(literals) = file.square_names.table(n) {
        let from_comments = Numbering {
            literals,
            basis: Basis::Comments,
        };
        numberings.truncate(1);
        numberings.insert(0, from_comments);
    }
    Ok(numberings)
}

/// The error for a `file` that cannot have a variable for each square of the n×n board.
fn too_few_variables(file: &CnfFile, n: usize) -> DetailedError {
    let cause = format!(
        "the formula has {}, which is too few for a board with {}",
        counted(file.variables, "variable"),
        counted((n * n) as u64, "square")
    );

    if let Some(size) = size::other_size(file, n) {
        let cause = format!("{cause}. It seems to be a formula for n={size}");
        return DetailedError::unreadable_with_hint(cause, Hint::UseBoardSize(size));
    }

    // A variable 0 is read as the end of a clause, which leaves an empty clause before it.
    let lacks_one = file.variables as usize + 1 == n * n;
    if lacks_one && file.clauses.iter().any(<[i32]>::is_empty) {
        return DetailedError::unreadable(format!(
            "{cause}. Its variables seem to start at 0. Number them from 1, because 0 marks the \
             end of a clause"
        ));
    }

    let cause = format!("{cause}. Check the board size");
    DetailedError::unreadable_with_hint(cause, Hint::GiveVariableTable)
}

fn add_if_new(numberings: &mut Vec<Numbering>, new: &Numbering) {
    if numberings
        .iter()
        .all(|known| known.literals != new.literals)
    {
        numberings.push(new.clone());
    }
}

/// The numberings that the clauses suggest, the most likely first. Some may be equal.
fn guesses_from_clauses(clauses: &ClausesWithLines, problem: &Problem) -> Vec<Numbering> {
    let n = problem.n();
    let mut guesses = Vec::new();

    let row_variables = sorted_rows(clauses, n);
    let has_row_clauses = row_variables.is_some();
    if let Some(rows) = row_variables {
        // Clauses such as "1 4 7", "2 5 8" and "3 6 9" may be the rows. They may also be the columns
        // of a board that is numbered row by row, and that is preferred unless unit clauses disagree.
        let ascending = guessed_order(rows.iter().copied().sorted().collect());
        let by_clauses = guessed_order(rows);
        if agreeing_units(clauses, problem, &by_clauses)
            > agreeing_units(clauses, problem, &ascending)
        {
            guesses.extend([by_clauses, ascending]);
        } else {
            guesses.extend([ascending, by_clauses]);
        }
    }

    if let Some(rows) = rows_as_written(clauses, n) {
        guesses.push(guessed_order(rows));
    }

    if !has_row_clauses {
        guesses.push(guess_without_rows(clauses, n));
    }
    guesses
}

fn guessed_order(literals: Vec<i32>) -> Numbering {
    Numbering {
        literals,
        basis: Basis::GuessedOrder,
    }
}

/// The variables of n disjoint clauses of n positive literals, one clause after another. Each clause
/// is sorted, and the clauses are in the order of their first variables.
pub fn sorted_rows(clauses: &ClausesWithLines, n: usize) -> Option<Vec<i32>> {
    let mut candidates = clauses
        .iter()
        .filter(|clause| clause.len() >= n && is_positive(clause))
        .map(|clause| clause.iter().copied().sorted().dedup().collect_vec())
        .filter(|variables| variables.len() == n)
        .collect_vec();

    // The variables of a row usually lie closer together than those of a column.
    candidates.sort_by_key(|variables| (span(variables), variables[0]));

    // If one row has no clause, the columns may still have theirs. So after a failure, the clauses with
    // the smallest span are left out. The number of attempts is limited, since each reads all the rest.
    let mut start = 0;
    for same_span in candidates.chunk_by(|a, b| span(a) == span(b)).take(2 * n) {
        let rest = candidates[start..].iter().map(Vec::as_slice);
        if let Some(mut rows) = first_disjoint(rest, n) {
            rows.sort();
            return Some(rows.concat());
        }
        start += same_span.len();
    }
    None
}

/// The distance from the first to the last of some sorted `variables`.
fn span(variables: &[i32]) -> i32 {
    variables[variables.len() - 1] - variables[0]
}

/// The variables of the first n disjoint clauses of n positive literals, one clause after another.
/// The clauses and their literals stay in the order of the file.
fn rows_as_written(clauses: &ClausesWithLines, n: usize) -> Option<Vec<i32>> {
    let candidates = clauses
        .iter()
        .filter(|clause| clause.len() == n && is_positive(clause) && clause.iter().all_unique());
    Some(first_disjoint(candidates, n)?.concat())
}

pub fn is_positive(clause: &[i32]) -> bool {
    clause.iter().all(|&lit| lit > 0)
}

/// Takes each of `clauses` that shares no variable with those taken before it, until there are n.
/// Returns `None` if there are fewer.
fn first_disjoint<'a>(
    clauses: impl Iterator<Item = &'a [i32]>,
    n: usize,
) -> Option<Vec<&'a [i32]>> {
    let mut chosen = Vec::new();
    let mut used_variables = HashSet::<i32>::new();

    for clause in clauses {
        if clause.iter().any(|lit| used_variables.contains(lit)) {
            continue;
        }
        used_variables.extend(clause);
        chosen.push(clause);
        if chosen.len() == n {
            return Some(chosen);
        }
    }
    None
}

/// The guess for a formula without row clauses: its only n² variables, or else the variables 1 to n².
fn guess_without_rows(clauses: &ClausesWithLines, n: usize) -> Numbering {
    let squares = n * n;

    // One variable more than the squares is enough to know that there are auxiliaries.
    let variables = clauses.iter().flatten().map(|lit| lit.abs());
    let used = variables.unique().take(squares + 1).sorted().collect_vec();
    if used.len() == squares {
        return guessed_order(used);
    }

    let has_other_variables = used.last().is_some_and(|&last| last as usize > squares);
    let basis = if has_other_variables {
        Basis::GuessedSet
    } else {
        Basis::GuessedOrder
    };
    Numbering {
        literals: (1..).take(squares).collect(),
        basis,
    }
}

/// How many of the pre-placed queens and blocked squares have their unit clause under `numbering`.
fn agreeing_units(clauses: &ClausesWithLines, problem: &Problem, numbering: &Numbering) -> usize {
    let units: HashSet<i32> = clauses
        .iter()
        .filter(|clause| clause.len() == 1)
        .map(|clause| clause[0])
        .collect();

    let n = problem.n();
    let queens = problem.queens().map(|queen| numbering.queen_on(queen, n));
    let blocks = problem.blocks().map(|block| -numbering.queen_on(block, n));
    queens
        .chain(blocks)
        .filter(|lit| units.contains(lit))
        .count()
}
