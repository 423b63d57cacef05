//! Why a problem has no solution: a part of it that has none, and from which nothing can be dropped.
//!
//! Every step rests on a whole verdict. varisat's own cores are rarely minimal, and can be wrong.

use super::shrink::{Demand, minimize, problem_of};
use crate::Error;
use crate::board::{Fault, Line, Position, Problem, Square, fault_among_givens};
use crate::engine::Abort;
use crate::search::{Answer, Progress, Search};

/// Shrinks the problem of `search`, which has no solution, until dropping any one given or block
/// would allow one.
pub fn minimal_cause(search: &Search) -> Result<Problem, Abort> {
    let demands = minimize(suspects(search.problem()), |_, rest, done| {
        search.report_progress(Progress {
            done: Some(done),
            solutions: 0,
        });
        is_impossible(search, rest)
    })?;
    if !is_impossible(search, &demands)? {
        return Err(Error::Internal(
            "the cause that was found turns out to have a solution".into(),
        )
        .into());
    }
    Ok(problem_of(search.problem().n(), &demands)?)
}

fn is_impossible(search: &Search, demands: &[Demand]) -> Result<bool, Abort> {
    match search
        .step_on(&problem_of(search.problem().n(), demands)?)
        .find()?
    {
        Answer::Found(_) => Ok(false),
        Answer::Impossible => Ok(true),
        Answer::Stopped => Err(Abort::Stopped),
    }
}

/// The demands to start from: all of them, unless a few are plainly enough.
fn suspects(problem: &Problem) -> Vec<Demand> {
    match fault_among_givens(problem) {
        Some(Fault::Attack(a, b)) => return vec![Demand::Queen(a), Demand::Queen(b)],
        Some(Fault::OnBlock(square)) => return vec![Demand::Queen(square), Demand::Block(square)],
        _ => {}
    }
    let empty_line = Position::of(problem).and_then(|start| {
        start
            .tightest_line()
            .filter(|&line| start.open_count(line) == 0)
    });
    let matters = |block: &Square| {
        empty_line
            .is_none_or(|line| line == Line::Row(block.row) || line == Line::Column(block.column))
    };
    problem
        .blocks()
        .filter(matters)
        .map(Demand::Block)
        .chain(problem.queens().map(Demand::Queen))
        .collect()
}
