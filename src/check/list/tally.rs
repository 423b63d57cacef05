//! Keeping track of the boards of a list: which are invalid, which repeat, and which solutions it has.
//!
//! The judge of outside solvers uses a tally too, for the models that a solver prints.

use std::cell::Cell;

use super::missing::{self, Missing};
use crate::Error;
use crate::board::{Fault, Problem, Solution, SolutionSet, Square, Symmetries, Validator};
use crate::read::Candidate;
use crate::search::Search;

/// What is wrong with one board of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// The board is not a solution. The [`Fault`] says which rule it breaks.
    Invalid(Fault),
    /// The board repeats an earlier board. The number is the position of the earlier board in the
    /// list, counted from 1.
    ///
    /// With [`unique`](crate::check::Checker::unique), the two boards may differ, but they are in
    /// the same symmetry class.
    Repeats(u64),
}

/// Flawed boards that follow each other. They share one entry, because a program that is stuck in a loop
/// may print the same board a billion times.
struct FlawRun {
    solutions_before: usize,
    /// The number of all flawed boards, up to the end of this run.
    flaws_so_far: u64,
}

/// The boards of a list so far.
pub struct Tally<'a> {
    validator: Validator<'a>,
    /// The symmetries under which two boards count as the same.
    symmetries: Symmetries,
    /// The canonical member of each class so far. Their indexes follow the order of the list.
    solutions: SolutionSet,
    /// Where the flawed boards stand among the solutions. Only this is needed to find the place of a
    /// solution in the list, so a correct list needs no memory for places.
    flaw_runs: Vec<FlawRun>,
    /// The latest solution. It is kept only so that the next one can use its memory.
    spare: Option<Solution>,
}

impl<'a> Tally<'a> {
    /// A tally that has seen no board yet. If `unique`, two boards of one class repeat each other.
    pub fn new(problem: &'a Problem, unique: bool) -> Self {
        let symmetries = Symmetries::for_classes(problem, unique);
        Tally {
            validator: Validator::new(problem),
            symmetries,
            solutions: SolutionSet::new(problem.n()),
            flaw_runs: Vec::new(),
            spare: None,
        }
    }

    /// Makes it quicker to add `boards` next. It has no other effect.
    pub fn prefetch(&self, boards: &[Candidate]) {
        self.solutions
            .prefetch(boards.iter().filter_map(Candidate::columns));
    }

    /// Adds the next board, and returns its flaw if it has one.
    pub fn add(&mut self, board: &Candidate) -> Option<Flaw> {
        let validated = match (self.spare.take(), board.columns()) {
            (Some(spare), Some(columns)) => self.validator.solution_in(spare, columns),
            _ => board.validate(&mut self.validator),
        };
        self.add_validated(validated)
    }

    /// Adds the board with these `queens`, and returns its flaw if it has one.
    pub fn add_queens(&mut self, queens: Vec<Square>) -> Option<Flaw> {
        let validated = self.validator.solution_from_squares(queens);
        self.add_validated(validated)
    }

    fn add_validated(&mut self, validated: Result<Solution, Fault>) -> Option<Flaw> {
        let flaw = match validated {
            Ok(solution) => self.add_solution(solution),
            Err(fault) => Some(Flaw::Invalid(fault)),
        };
        if flaw.is_some() {
            self.count_flaw();
        }
        flaw
    }

    fn count_flaw(&mut self) {
        let solutions_before = self.solutions.len();
        let flaws_so_far = self.flaw_runs.last().map_or(0, |run| run.flaws_so_far) + 1;

        if let Some(run) = self.flaw_runs.last_mut()
            && run.solutions_before == solutions_before
        {
            run.flaws_so_far = flaws_so_far;
        } else {
            self.flaw_runs.push(FlawRun {
                solutions_before,
                flaws_so_far,
            });
        }
    }

    /// Remembers `solution`, or returns a flaw if it repeats an earlier board.
    fn add_solution(&mut self, mut solution: Solution) -> Option<Flaw> {
        if self.compares_classes() {
            let mut scratch = solution.clone();
            solution = self.symmetries.canonical(&solution, &mut scratch);
        }

        let earlier = self.solutions.insert(&solution);
        self.spare = Some(solution);
        earlier.map(|index| Flaw::Repeats(self.place_in_list(index)))
    }

    /// The place in the list, counted from 1, of the solution that has `index` in the set.
    ///
    /// In the list "solution, invalid board, solution", index 1 is at place 3.
    fn place_in_list(&self, index: usize) -> u64 {
        let runs_before = self
            .flaw_runs
            .partition_point(|run| run.solutions_before <= index);
        let last_run = self.flaw_runs[..runs_before].last();
        index as u64 + last_run.map_or(0, |run| run.flaws_so_far) + 1
    }

    fn compares_classes(&self) -> bool {
        self.symmetries != Symmetries::IDENTITY
    }

    /// The solutions that the list lacks. `search` must be a search of the tally's problem.
    ///
    /// If the solutions have to be counted, their number is kept in `known_total` for the next list.
    pub fn missing(
        &self,
        search: Search,
        known_total: &Cell<Option<u128>>,
    ) -> Result<Missing, Error> {
        let search = search.unique(self.compares_classes()).fastest();
        missing::find(&self.solutions, search, known_total)
    }
}
