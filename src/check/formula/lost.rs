//! Does the formula lose a solution?
//!
//! A solution can look only a few ways on the squares of a small part. For each that the part
//! refuses, a completion search finds the lost solution or shows that there is none. Only entangled
//! parts, and symmetry breaking, need the solutions one by one.

use std::slice;

use itertools::{Either, Itertools};

use super::parts::{self, Parts};
use super::propagation::Propagator;
use super::{Lost, NO_LINE, Outcome, Renamed};
use crate::board::{Symmetries, published};
use crate::engine::{Oracle, Stop};
use crate::search::shrink::minimize;
use crate::{Error, Search, Solution, Square};

/// Solutions that are tried one by one: all those of n=14.
const LISTED: u64 = 400_000;
/// Where there are known to be more, a loss that is common still shows among the first few.
const SAMPLED: u64 = 500;

pub fn search(
    formula: &Renamed,
    root: &Propagator,
    parts: &Parts,
    search: &Search,
) -> Result<Outcome<Lost>, Error> {
    let stop = search.stop();
    let outcome = if search.settings.unique {
        by_listing(
            formula,
            &mut Oracle::new(formula.all_clauses(), stop)?,
            search,
        )?
    } else if let Some(solution) = by_parts(formula, root, parts, search)? {
        Outcome::Refuted(Lost::of(solution))
    } else if parts.entangled.is_empty() {
        Outcome::Proved
    } else {
        by_listing(
            formula,
            &mut parts::oracle(&parts.entangled, formula, root, stop)?,
            search,
        )?
    };
    match outcome {
        Outcome::Refuted(lost) if lost.twin.is_none() => Ok(Outcome::Refuted(Lost {
            clauses: blame(formula, &lost.solution, stop)?,
            ..lost
        })),
        outcome => Ok(outcome),
    }
}

/// A solution that the units, a plain clause or a small part excludes.
fn by_parts(
    formula: &Renamed,
    root: &Propagator,
    parts: &Parts,
    search: &Search,
) -> Result<Option<Solution>, Error> {
    if root.is_refuted {
        return search.first();
    }
    let fixed = formula
        .squares()
        .map(|square| formula.queen_on(square))
        .flat_map(|lit| [lit, -lit])
        .filter(|&lit| root.is_true(lit));
    let negated = |index| {
        formula
            .clause(index)
            .filter(|&lit| formula.square(lit).is_some())
            .map(|lit| -lit)
            .collect_vec()
    };
    for excluded in fixed
        .map(|lit| vec![-lit])
        .chain(parts.plain.iter().map(|&index| negated(index)))
    {
        if let Some(solution) = completion(formula, &excluded, search)? {
            return Ok(Some(solution));
        }
    }
    for part in &parts.small {
        let mut oracle = parts::oracle(slice::from_ref(part), formula, root, search.stop())?;
        let ended = part.for_each_pattern(&mut |queens| {
            let literal =
                |square| formula.queen_on(square) * if queens.contains(&square) { 1 } else { -1 };
            let pattern = part.squares.iter().copied().map(literal).collect_vec();
            if oracle
                .is_satisfiable(pattern.iter().copied())
                .map_err(|stopped| Err(stopped.into()))?
            {
                return Ok(());
            }
            completion(formula, &pattern, search)
                .transpose()
                .map_or(Ok(()), Err)
        });
        if let Err(found) = ended {
            return found.map(Some);
        }
    }
    Ok(None)
}

/// A solution in which all of `literals` hold. They are of squares.
fn completion(
    formula: &Renamed,
    literals: &[i32],
    search: &Search,
) -> Result<Option<Solution>, Error> {
    let squares = |sign| {
        literals
            .iter()
            .filter(move |lit| lit.signum() == sign)
            .filter_map(|&lit| formula.square(lit))
    };
    let problem = formula.problem;
    // Nearly every clause just forbids an attack, a blocked square or an empty line, and needs no search.
    let is_hopeless = |queen: Square| {
        problem.is_blocked(queen)
            || squares(1)
                .chain(problem.queens())
                .any(|other| other.attacks(queen))
    };
    let line_of_blocks = squares(-1).unique().collect_vec();
    let empties_a_line = line_of_blocks.len() == problem.n()
        && (0..2).any(|kind| {
            line_of_blocks
                .iter()
                .map(|block| block.lines(problem.n())[kind])
                .all_equal()
        });
    if squares(1).any(is_hopeless) || empties_a_line {
        return Ok(None);
    }
    search
        .step_on(
            &problem
                .clone()
                .with_queens(squares(1))?
                .with_blocks(squares(-1))?,
        )
        .first()
}

/// Asks `oracle` about each solution, or about all members of each class.
fn by_listing(
    formula: &Renamed,
    oracle: &mut Oracle,
    search: &Search,
) -> Result<Outcome<Lost>, Error> {
    let problem = formula.problem;
    let classes = if search.settings.unique {
        Symmetries::of(problem)
    } else {
        Symmetries::IDENTITY
    };
    let is_endless = published::is_known_to_exceed(problem, false, LISTED) || problem.n() > 64;
    let most = if is_endless {
        SAMPLED
    } else {
        LISTED / u64::from(classes.len())
    };
    for (tried, solution) in (0..).zip(search.clone().fastest().solutions()?) {
        let solution = solution?;
        if tried == most {
            let what = if search.settings.unique {
                "classes are each kept once"
            } else {
                "solutions are kept"
            };
            return Ok(Outcome::Undecided(format!(
                "{tried} {what}, but the rest are too many to try, and its clauses tie too many lines together to do without; check a smaller board"
            )));
        }
        let image = |symmetry| {
            let mut image = solution.clone();
            solution.map_into(symmetry, &mut image);
            image
        };
        let mut kept = Vec::new();
        for member in classes.iter().map(image).unique() {
            kept.extend(
                oracle
                    .is_satisfiable(formula.literals_of(&member))?
                    .then_some(member),
            );
        }
        match &kept[..] {
            [_] => {}
            [] => return Ok(Outcome::Refuted(Lost::of(solution))),
            [first, twin, ..] => {
                return Ok(Outcome::Refuted(Lost {
                    twin: Some(twin.clone()),
                    ..Lost::of(first.clone())
                }));
            }
        }
    }
    Ok(Outcome::Proved)
}

/// The line and the literals of clauses that exclude `solution`: those that it falsifies outright, or
/// else some that leave its auxiliaries no values, and that are all needed for that.
fn blame(
    formula: &Renamed,
    solution: &Solution,
    stop: &Stop,
) -> Result<Vec<(u64, Vec<i32>)>, Error> {
    let value = |lit: i32| {
        formula
            .square(lit)
            .map(|square| solution.has_queen_on(square) == (lit > 0))
    };
    let auxiliaries = |&index: &u32| formula.clause(index).filter(|&lit| value(lit).is_none());
    let unsatisfied = (0..formula.clauses.len() as u32)
        .filter(|&index| formula.clause(index).all(|lit| value(lit) != Some(true)));
    let (falsified, open): (Vec<_>, Vec<_>) = unsatisfied.partition_map(|index| {
        if auxiliaries(&index).next().is_none() {
            Either::Left(index)
        } else {
            Either::Right(index)
        }
    });
    let is_refuted = |clauses: &[u32]| {
        Ok::<_, Error>(!Oracle::new(clauses.iter().map(auxiliaries), stop)?.is_satisfiable([])?)
    };
    let guilty = if !falsified.is_empty() {
        falsified
    } else if is_refuted(&open)? {
        minimize(open, |_, rest, _| is_refuted(rest))?
    } else {
        return Err(Error::Internal(
            "the solution that was found to be lost is a model".into(),
        ));
    };
    let as_in_file = |index: u32| match formula.clauses.line(index as usize) {
        NO_LINE => (0, Vec::new()),
        line => (
            line,
            formula.clause(index).map(|lit| formula.name(lit)).collect(),
        ),
    };
    Ok(guilty.into_iter().map(as_in_file).dedup().collect())
}
