//! Comparing each side of a cross-check with the reference and with the published counts.

use std::ops::ControlFlow;
use std::time::Instant;

use itertools::Itertools;

use super::comparison::{Comparison, EngineRun};
use super::reference::{REFERENCE, Reference};
use super::side::Side;
use crate::Error;
use crate::board::{Problem, Solution, SolutionSet, published};
use crate::search::{Outcome, Search};
use crate::text::{plural, solution_noun};

/// Runs the reference for `search` and each of `sides`, and collects all disagreements.
pub fn compare(search: &Search, sides: &[impl Side]) -> Result<Comparison, Error> {
    let mut reference = Reference::run(search)?;
    let mut runs = vec![reference.run];
    let mut mismatches = Vec::new();

    for side in sides {
        let began = Instant::now();
        let solutions = match &mut reference.boards {
            Some(boards) => compare_boards(boards, side, &mut mismatches)?,
            None => side.count_solutions()?,
        };
        let time = began.elapsed();
        let classes = side.count_classes()?;
        runs.push(EngineRun {
            side: side.name(),
            solutions,
            classes: Some(classes),
            time,
        });
    }

    for counted in [Counted::Solutions, Counted::Classes] {
        if let Some(mismatch) = compare_counts(search.problem(), &runs, counted) {
            mismatches.push(mismatch);
        }
    }
    Ok(Comparison {
        runs,
        compared_boards: reference.boards.is_some(),
        mismatches,
    })
}

/// Lists the solutions with `side`, compares them with the `expected` boards of the reference, and
/// returns how many it has listed.
///
/// A list can be wrong in three ways: it misses a board, has an extra board, or repeats a board.
/// For each of these that happens, the first example is added to `mismatches`.
fn compare_boards(
    expected: &mut SolutionSet,
    side: &dyn Side,
    mismatches: &mut Vec<String>,
) -> Result<u128, Error> {
    let mut is_seen = vec![false; expected.len()];
    let mut listed = 0;
    let mut first_extra = None;
    let mut first_repeated = None;
    let outcome = side.list(&mut |solution| {
        listed += 1;
        match expected.number_of(solution) {
            None => {
                first_extra.get_or_insert_with(|| solution.clone());
            }
            Some(number) if is_seen[number] => {
                first_repeated.get_or_insert_with(|| solution.clone());
            }
            Some(number) => is_seen[number] = true,
        }
        ControlFlow::Continue(())
    })?;
    if outcome != Outcome::Complete {
        return Err(Error::Stopped);
    }

    let name = side.name();
    if let Some(number) = is_seen.iter().position(|&is_seen| !is_seen) {
        let finders = format!("by {REFERENCE} but not by {name}");
        mismatches.push(board_mismatch(&expected.get(number), &finders));
    }
    if let Some(board) = first_extra {
        let finders = format!("by {name} but not by {REFERENCE}");
        mismatches.push(board_mismatch(&board, &finders));
    }
    if let Some(board) = first_repeated {
        mismatches.push(board_mismatch(&board, &format!("twice by {name}")));
    }
    Ok(listed)
}

/// The message about a `board` on which two sides disagree. `finders` says who has found it.
fn board_mismatch(board: &Solution, finders: &str) -> String {
    format!("the board {} was found {finders}", board.vector())
}

/// The two things that a cross-check counts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Counted {
    Solutions,
    Classes,
}

/// A count, and the side or the publication that gives it.
struct Claim<'a> {
    source: &'a str,
    count: u128,
}

/// Compares the counts of all `runs` and the published count. If they are not all equal, returns
/// a message that lists them.
fn compare_counts(problem: &Problem, runs: &[EngineRun], counted: Counted) -> Option<String> {
    let mut claims = Vec::new();
    for run in runs {
        let count = match counted {
            Counted::Solutions => Some(run.solutions),
            Counted::Classes => run.classes,
        };
        if let Some(count) = count {
            let source = &run.side;
            claims.push(Claim { source, count });
        }
    }
    let unique = counted == Counted::Classes;
    if let Some(count) = problem.published_count(unique) {
        let source = published::source(unique);
        claims.push(Claim { source, count });
    }

    if claims.iter().map(|claim| claim.count).all_equal() {
        return None;
    }
    let noun = plural(solution_noun(unique));
    let claims = claims
        .iter()
        .map(|claim| format!("{} {}", claim.source, claim.count))
        .join(", ");
    Some(format!("the numbers of {noun} differ: {claims}"))
}
