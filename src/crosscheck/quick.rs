//! Which problems and engines are quick enough for a cross-check in which no engine is named.
//!
//! The limits here use [`Position::effective_size`], which is a rough measure of how much there is
//! to search. A position that [is tight](Position::is_tight) has few solutions, whatever its size.

use crate::board::{Position, Problem};
use crate::engine::Engine;
use crate::search;
use crate::thresholds::COMPARED_SIZE;

/// The largest effective size at which the `sat` engine is quick.
const QUICK_SAT_SIZE: usize = 14;

/// The largest effective size at which the `mrv` engine is quick.
const QUICK_MRV_SIZE: usize = 15;

/// The largest number of open rows at which the `permutation` engine is quick.
const QUICK_PERMUTATION_ROWS: usize = 9;

/// Whether the solutions of `problem` can be counted in seconds, or are at least few.
pub fn is_quick_to_count(problem: &Problem) -> bool {
    match Position::of(problem) {
        Some(start) => start.is_tight() || start.effective_size() <= COMPARED_SIZE,
        None => true,
    }
}

/// The engines that take at most about a second on `problem`. The fastest engine is always one of
/// them, however long it takes.
pub fn quick_engines(problem: &Problem) -> Vec<Engine> {
    let difficulty = Difficulty::of(problem);
    let fastest = search::fastest_engine(problem);

    let mut engines = Vec::new();
    for &engine in Engine::ALL {
        let is_usable = difficulty.is_quick_for(engine) && engine.check_size(problem).is_ok();
        if engine == fastest || is_usable {
            engines.push(engine);
        }
    }
    engines
}

/// The properties of a problem that decide how long each engine takes. The fields are the
/// results of the methods of [`Position`] with the same names.
#[derive(Default)]
struct Difficulty {
    open_rows: usize,
    effective_size: usize,
    is_tight: bool,
}

impl Difficulty {
    fn of(problem: &Problem) -> Self {
        // A board that is too large to search is not examined. The engines will refuse it.
        if Engine::Mrv.check_size(problem).is_err() {
            return Difficulty::default();
        }
        // If the pre-placed queens already break the rules, there is nothing to search.
        let Some(start) = Position::of(problem) else {
            return Difficulty::default();
        };
        Difficulty {
            open_rows: start.open_rows(),
            effective_size: start.effective_size(),
            is_tight: start.is_tight(),
        }
    }

    fn is_quick_for(&self, engine: Engine) -> bool {
        match engine {
            Engine::Sat => self.effective_size <= QUICK_SAT_SIZE || self.is_tight,
            Engine::Mrv => self.effective_size <= QUICK_MRV_SIZE || self.is_tight,
            Engine::Backtrack => self.effective_size <= COMPARED_SIZE,
            Engine::Permutation => self.open_rows <= QUICK_PERMUTATION_ROWS,
        }
    }
}
