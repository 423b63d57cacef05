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
use crate::search::{self, Count, Outcome, Settings, Watch};
use crate::thresholds::COMPARED_SIZE;

/// The name of the reference in results.
pub const REFERENCE: &str = "unsplit";

/// Beyond this many queens in all solutions, only counts are compared.
const LISTED_QUEENS: usize = 40_000_000;

/// One side of a comparison. A test can bring a faulty one.
pub trait Side {
    /// Its name in results.
    fn name(&self) -> String;
    /// Lists the solutions.
    fn list(
        &self,
        problem: &Problem,
        watch: Watch,
        visit: &mut dyn FnMut(&Solution) -> ControlFlow<()>,
    ) -> Result<Outcome, Error>;
    /// Counts the solutions, or their classes.
    fn count(&self, problem: &Problem, unique: bool, watch: Watch) -> Result<Count, Error>;
}

impl Side for Settings {
    fn name(&self) -> String {
        self.engine.map_or(REFERENCE.into(), |engine| engine.to_string())
    }

    fn list(
        &self,
        problem: &Problem,
        watch: Watch,
        visit: &mut dyn FnMut(&Solution) -> ControlFlow<()>,
    ) -> Result<Outcome, Error> {
        Ok(search::solve(problem, self, watch, visit)?.result)
    }

    fn count(&self, problem: &Problem, unique: bool, watch: Watch) -> Result<Count, Error> {
        Ok(search::count(problem, &Settings { unique, ..*self }, watch)?.result)
    }
}

/// The engines that take about a second at most on `problem`, and the fastest in any case.
pub fn quick_engines(problem: &Problem) -> Vec<Engine> {
    let start = Some(problem).filter(|problem| Engine::Mrv.limit().admits(problem.n())).and_then(Position::of);
    let (size, is_tight) = start.map_or((0, false), |start| (start.effective_size(), start.is_tight()));
    let is_quick = |engine: Engine| match engine {
        Engine::Sat | Engine::Mrv => size <= 14 + usize::from(engine == Engine::Mrv) || is_tight,
        Engine::Backtrack => size <= COMPARED_SIZE,
        Engine::Permutation => size <= 9,
    };
    let fits = |&engine: &Engine| {
        engine == search::fastest_engine(problem) || is_quick(engine) && engine.limit().admits(problem.n())
    };
    Engine::ALL.iter().copied().filter(fits).collect()
}

/// Refuses, before any work, what an engine of `settings` could not take.
pub fn admit(problem: &Problem, settings: &Settings) -> Result<(), Error> {
    settings.start(problem, settings.engine.unwrap_or_else(|| search::fastest_engine(problem))).map(drop)
}

/// What one side found.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The side's name.
    pub side: String,
    /// The number of solutions.
    pub solutions: u128,
    /// The number of classes, if the side counted them.
    pub classes: Option<u128>,
    /// The time taken to list the solutions or, where they were not listed, to count them.
    pub time: Duration,
}

/// What all sides found for one problem.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The reference first, and then the sides in the order given.
    pub findings: Vec<Finding>,
    /// Whether the boards themselves were compared, and not only their number.
    pub compared_boards: bool,
    /// Each disagreement, in words.
    pub mismatches: Vec<String>,
}

/// Compares `sides` with the reference and with the published counts; `None` if it is stopped.
pub fn compare(problem: &Problem, sides: &[&dyn Side], watch: Watch) -> Result<Option<Comparison>, Error> {
    let Some((finding, mut boards)) = run_reference(problem, watch)? else { return Ok(None) };
    let mut comparison =
        Comparison { findings: vec![finding], compared_boards: boards.is_some(), mismatches: Vec::new() };
    for &side in sides {
        let began = Instant::now();
        let solutions = match &mut boards {
            Some(boards) => list_against(boards, side, problem, watch, &mut comparison.mismatches)?,
            None => side.count(problem, false, watch)?.complete(),
        };
        let time = began.elapsed();
        let (Some(solutions), Some(classes)) = (solutions, side.count(problem, true, watch)?.complete()) else {
            return Ok(None);
        };
        comparison.findings.push(Finding { side: side.name(), solutions, classes: Some(classes), time });
    }
    for (unique, counted) in [(false, "solutions"), (true, "classes")] {
        let count = |finding: &Finding| if unique { finding.classes } else { Some(finding.solutions) };
        let found = comparison.findings.iter().filter_map(|finding| Some((finding.side.as_str(), count(finding)?)));
        let claims = found
            .chain(published::count(problem, unique).map(|count| (published::source(unique), count)))
            .collect_vec();
        if !claims.iter().map(|(_, count)| count).all_equal() {
            let claims = claims.iter().map(|(side, count)| format!("{side} {count}")).join(", ");
            comparison.mismatches.push(format!("the numbers of {counted} differ: {claims}"));
        }
    }
    Ok(Some(comparison))
}

/// The reference's finding, with its boards unless they are too many.
fn run_reference(problem: &Problem, watch: Watch) -> Result<Option<(Finding, Option<SolutionSet>)>, Error> {
    let reference = Settings { split: false, ..Settings::using(search::fastest_engine(problem)) };
    admit(problem, &reference)?;
    let finding = |solutions, classes, began: Instant| Finding {
        side: REFERENCE.into(),
        solutions,
        classes,
        time: began.elapsed(),
    };
    if Position::of(problem).is_none_or(|start| start.is_tight() || start.effective_size() <= COMPARED_SIZE) {
        let (began, symmetries) = (Instant::now(), Symmetries::of(problem));
        let (mut boards, mut solutions, mut classes) = (SolutionSet::new(problem.n()), 0, 0);
        let outcome = reference.list(problem, watch, &mut |solution| {
            boards.insert(solution);
            solutions += 1;
            classes += u128::from(symmetries.is_canonical(solution, &mut solution.clone()));
            if boards.len() * problem.n() <= LISTED_QUEENS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        if outcome == Outcome::Complete {
            return Ok(Some((finding(solutions, Some(classes), began), Some(boards))));
        }
    }
    let began = Instant::now();
    Ok(reference.count(problem, false, watch)?.complete().map(|solutions| (finding(solutions, None, began), None)))
}

/// Lists with `side`, names a board for each way in which the list differs from `boards`, and
/// returns its length.
fn list_against(
    boards: &mut SolutionSet,
    side: &dyn Side,
    problem: &Problem,
    watch: Watch,
    mismatches: &mut Vec<String>,
) -> Result<Option<u128>, Error> {
    let mut seen = vec![false; boards.len()];
    let (mut count, mut extra, mut repeated) = (0, None, None);
    let outcome = side.list(problem, watch, &mut |solution| {
        count += 1;
        match boards.number_of(solution) {
            None => extra = extra.take().or_else(|| Some(solution.clone())),
            Some(number) if seen[number] => repeated = repeated.take().or_else(|| Some(solution.clone())),
            Some(number) => seen[number] = true,
        }
        ControlFlow::Continue(())
    })?;
    if outcome != Outcome::Complete {
        return Ok(None);
    }
    let name = side.name();
    let missed = seen.iter().position(|&seen| !seen).map(|number| boards.get(number));
    for (board, finders) in [
        (missed, format!("by {REFERENCE} and not by {name}")),
        (extra, format!("by {name} and not by {REFERENCE}")),
        (repeated, format!("twice by {name}")),
    ] {
        let vector = board.map(|board| board.columns().map(|column| column + 1).join(" "));
        mismatches.extend(vector.map(|vector| format!("the board {vector} was found {finders}")));
    }
    Ok(Some(count))
}
