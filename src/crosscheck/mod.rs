//! Running several engines on one problem, and comparing what they find.
//!
//! The engines share the driver's splitting and symmetry, so each is compared with a *reference*
//! that runs on the whole board without them.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use itertools::Itertools;

use crate::Error;
use crate::board::{Position, Problem, Solution, SolutionSet, Symmetries, published};
use crate::engine::Engine;
use crate::search::{self, Count, Outcome, Search, Task};
use crate::thresholds::COMPARED_SIZE;

/// The name of the reference in results.
const REFERENCE: &str = "unsplit";

/// Beyond this many queens in all solutions, only counts are compared.
const LISTED_QUEENS: usize = 40_000_000;

/// One side of a comparison. A test can bring a faulty one.
trait Side {
    /// Its name in results.
    fn name(&self) -> String;
    /// Lists the solutions.
    fn list(&self, visit: &mut dyn FnMut(&Solution) -> ControlFlow<()>) -> Result<Outcome, Error>;
    /// Counts the solutions, or their classes.
    fn count(&self, unique: bool) -> Result<Count, Error>;
}

/// A search by the engine that it names.
impl Side for Search<'_> {
    fn name(&self) -> String {
        self.settings.engine.iter().join("")
    }

    fn list(&self, visit: &mut dyn FnMut(&Solution) -> ControlFlow<()>) -> Result<Outcome, Error> {
        self.for_each(visit)
    }

    fn count(&self, unique: bool) -> Result<Count, Error> {
        self.clone().unique(unique).count()
    }
}

impl Search<'_> {
    /// Like [`crosscheck`], with this search's encoding and [`Control`](crate::Control), and by each of
    /// `engines`, or by the quick ones if none is named.
    ///
    /// # Errors
    ///
    /// If the board is too large for one of them, or the call is stopped.
    pub fn crosscheck(&self, engines: &[Engine]) -> Result<Comparison, Error> {
        let search = Search::new(self.problem())
            .encoding(self.settings.encoding)
            .control(self.control.start()?);
        let engines = if engines.is_empty() {
            quick_engines(self.problem())
        } else {
            engines.to_vec()
        };
        // The plainly right engine is worth most with nothing clever around it.
        let side = |engine| {
            search
                .clone()
                .engine(engine)
                .split(engine != Engine::Permutation)
        };
        let sides = engines.into_iter().unique().map(side).collect_vec();
        sides.iter().try_for_each(|side| side.admit(Task::Count))?;
        compare(&search, &sides)
    }
}

/// Whether all solutions of `problem` can be counted in seconds, or at least are few.
pub fn is_quick_to_count(problem: &Problem) -> bool {
    Position::of(problem)
        .is_none_or(|start| start.is_tight() || start.effective_size() <= COMPARED_SIZE)
}

/// The engines that take about a second at most on `problem`, and the fastest in any case.
fn quick_engines(problem: &Problem) -> Vec<Engine> {
    let start = Some(problem)
        .filter(|problem| Engine::Mrv.admit(problem).is_ok())
        .and_then(Position::of);
    let rows = start.as_ref().map_or(0, Position::open_rows);
    let (size, is_tight) = start.map_or((0, false), |start| {
        (start.effective_size(), start.is_tight())
    });
    let is_quick = |engine: Engine| match engine {
        Engine::Sat | Engine::Mrv => size <= 14 + usize::from(engine == Engine::Mrv) || is_tight,
        Engine::Backtrack => size <= COMPARED_SIZE,
        Engine::Permutation => rows <= 9,
    };
    let fits = |&engine: &Engine| {
        engine == search::fastest_engine(problem)
            || is_quick(engine) && engine.admit(problem).is_ok()
    };
    Engine::ALL.iter().copied().filter(fits).collect()
}

/// What one engine has found in a [`crosscheck`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EngineRun {
    /// The engine's name, or `unsplit` for the reference.
    pub side: String,
    /// The number of solutions.
    pub solutions: u128,
    /// The number of classes, if the side counted them.
    pub classes: Option<u128>,
    /// The time taken to list the solutions or, where they were not listed, to count them.
    pub time: Duration,
}

/// What all sides of a [`crosscheck`] found for one problem.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The reference first, and then the sides in the order given.
    runs: Vec<EngineRun>,
    compared_boards: bool,
    mismatches: Vec<String>,
}

impl Comparison {
    /// Whether all engines and any published count agree.
    pub fn agrees(&self) -> bool {
        self.mismatches.is_empty()
    }

    /// Each disagreement, in words.
    pub fn mismatches(&self) -> &[String] {
        &self.mismatches
    }

    /// Whether the boards themselves were compared, and not only their number.
    pub fn compared_boards(&self) -> bool {
        self.compared_boards
    }

    /// What the reference has found, and then each engine.
    pub fn runs(&self) -> &[EngineRun] {
        &self.runs
    }
}

/// Solves `problem` with every engine that is quick enough for it, and compares each with a plain
/// run that shares no splitting or symmetry code with them, and with the published counts.
///
/// ```
/// assert!(queensat::crosscheck(&queensat::Problem::new(8)?)?.agrees());
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// # Errors
///
/// If the board is too large to search. A disagreement is a result, and no error.
pub fn crosscheck(problem: &Problem) -> Result<Comparison, Error> {
    Search::new(problem).crosscheck(&[])
}

/// Compares `sides` with the reference for `search`, and with the published counts.
fn compare(search: &Search, sides: &[impl Side]) -> Result<Comparison, Error> {
    let problem = search.problem();
    let (run, mut boards) = run_reference(search)?;
    let mut comparison = Comparison {
        runs: vec![run],
        compared_boards: boards.is_some(),
        mismatches: Vec::new(),
    };
    for side in sides {
        let began = Instant::now();
        let solutions = match &mut boards {
            Some(boards) => list_against(boards, side, &mut comparison.mismatches)?,
            None => whole(side.count(false)?)?,
        };
        let time = began.elapsed();
        let classes = whole(side.count(true)?)?;
        comparison.runs.push(EngineRun {
            side: side.name(),
            solutions,
            classes: Some(classes),
            time,
        });
    }
    for (unique, counted) in [(false, "solutions"), (true, "classes")] {
        let count = |run: &EngineRun| {
            if unique {
                run.classes
            } else {
                Some(run.solutions)
            }
        };
        let found = comparison
            .runs
            .iter()
            .filter_map(|run| Some((run.side.as_str(), count(run)?)));
        let claims = found
            .chain(
                published::count(problem, unique).map(|count| (published::source(unique), count)),
            )
            .collect_vec();
        if !claims.iter().map(|(_, count)| count).all_equal() {
            let claims = claims
                .iter()
                .map(|(side, count)| format!("{side} {count}"))
                .join(", ");
            comparison
                .mismatches
                .push(format!("the numbers of {counted} differ: {claims}"));
        }
    }
    Ok(comparison)
}

fn whole(count: Count) -> Result<u128, Error> {
    count.complete().ok_or(Error::Stopped)
}

/// The reference's run, with its boards unless they are too many.
fn run_reference(search: &Search) -> Result<(EngineRun, Option<SolutionSet>), Error> {
    let problem = search.problem();
    let reference = search.clone().fastest().split(false);
    reference.admit(Task::Count)?;
    let run = |solutions, classes, began: Instant| EngineRun {
        side: REFERENCE.into(),
        solutions,
        classes,
        time: began.elapsed(),
    };
    if is_quick_to_count(problem) {
        let began = Instant::now();
        let symmetries = Symmetries::of(problem);
        let mut boards = SolutionSet::new(problem.n());
        let mut solutions = 0;
        let mut classes = 0;
        let outcome = reference.for_each(|solution| {
            boards.insert(solution);
            solutions += 1;
            classes += u128::from(symmetries.is_canonical(solution, &mut solution.clone()));
            if boards.len() * problem.n() <= LISTED_QUEENS {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        if outcome == Outcome::Complete {
            return Ok((run(solutions, Some(classes), began), Some(boards)));
        }
    }
    let began = Instant::now();
    Ok((run(whole(reference.count()?)?, None, began), None))
}

/// Lists with `side`, names a board for each way in which the list differs from `boards`, and
/// returns its length.
fn list_against(
    boards: &mut SolutionSet,
    side: &dyn Side,
    mismatches: &mut Vec<String>,
) -> Result<u128, Error> {
    let mut seen = vec![false; boards.len()];
    let mut count = 0;
    let mut extra = None;
    let mut repeated = None;
    let outcome = side.list(&mut |solution| {
        count += 1;
        match boards.number_of(solution) {
            None => extra = extra.take().or_else(|| Some(solution.clone())),
            Some(number) if seen[number] => {
                repeated = repeated.take().or_else(|| Some(solution.clone()))
            }
            Some(number) => seen[number] = true,
        }
        ControlFlow::Continue(())
    })?;
    if outcome != Outcome::Complete {
        return Err(Error::Stopped);
    }
    let name = side.name();
    let missed = seen
        .iter()
        .position(|&seen| !seen)
        .map(|number| boards.get(number));
    for (board, finders) in [
        (missed, format!("by {REFERENCE} and not by {name}")),
        (extra, format!("by {name} and not by {REFERENCE}")),
        (repeated, format!("twice by {name}")),
    ] {
        mismatches
            .extend(board.map(|board| format!("the board {} was found {finders}", board.vector())));
    }
    Ok(count)
}

#[cfg(test)]
mod tests;
