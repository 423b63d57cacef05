//! Looking for a lost solution by trying the solutions one by one.
//!
//! This works for any formula, but can prove it correct only if the solutions are few enough to list.
//! `lost` uses it where nothing quicker is possible.

use itertools::Itertools;

use super::grade::Lost;
use super::outcome::{Outcome, Undecided};
use super::renamed::Renamed;
use crate::board::{Symmetries, published};
use crate::engine::Oracle;
use crate::{Error, Problem, Search, Solution};

/// How many solutions are tried at most. This is enough for all those of n=14.
const MOST_TRIED: u64 = 400_000;

/// How many solutions or classes are tried where there is no hope of trying all. A formula that loses
/// a large share of the solutions is still caught by these few.
const SAMPLE_SIZE: u64 = 500;

/// On a larger board than this, only a sample is tried.
const LARGEST_LISTED: usize = 64;

/// Asks `oracle` whether it keeps each solution. If `search` lists classes, the oracle must keep
/// exactly one member of each. The witness has no clauses yet.
pub fn try_each_solution(
    formula: &Renamed,
    mut oracle: Oracle,
    search: &Search,
) -> Result<Outcome<Lost>, Error> {
    let symmetries = Symmetries::for_classes(formula.problem, search.settings.unique);
    let most_classes = most_classes_to_try(formula.problem, symmetries);

    for (tried, solution) in (0..).zip(search.clone().fastest().solutions()?) {
        let solution = solution?;
        if tried == most_classes {
            return Ok(Outcome::Undecided(Undecided::TooManySolutions { tried }));
        }

        let kept = kept_members(formula, &mut oracle, &solution, symmetries)?;
        match kept.as_slice() {
            [_] => {}
            [] => return Ok(Outcome::Refuted(Lost::new(solution))),
            [first, second, ..] => {
                let mut witness = Lost::new(first.clone());
                witness.twin = Some(second.clone());
                return Ok(Outcome::Refuted(witness));
            }
        }
    }
    Ok(Outcome::Proved)
}

fn most_classes_to_try(problem: &Problem, symmetries: Symmetries) -> u64 {
    let has_too_many = published::is_known_to_exceed(problem, false, MOST_TRIED);
    if has_too_many || problem.n() > LARGEST_LISTED {
        SAMPLE_SIZE
    } else {
        MOST_TRIED / u64::from(symmetries.len())
    }
}

/// The members of the class of `solution` that `oracle` allows.
pub fn kept_members(
    formula: &Renamed,
    oracle: &mut Oracle,
    solution: &Solution,
    symmetries: Symmetries,
) -> Result<Vec<Solution>, Error> {
    let images = symmetries.iter().map(|symmetry| {
        let mut image = solution.clone();
        solution.map_into(symmetry, &mut image);
        image
    });

    // A solution that is itself symmetric has equal images, and those are one member.
    let mut kept = Vec::new();
    for member in images.unique() {
        let literals = formula
            .squares()
            .map(|square| formula.literal(square, member.has_queen_on(square)));
        if oracle.is_satisfiable(literals)? {
            kept.push(member);
        }
    }
    Ok(kept)
}
