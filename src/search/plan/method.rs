//! The first decision of a plan: how the problem is solved, and by which engine.

use crate::board::{Position, Problem};
use crate::engine::Engine;
use crate::search::settings::Settings;
use crate::search::task::Task;
use crate::{Error, limits};

/// The most open rows of a tight board on which `backtrack` is still the fastest engine. It does not
/// look at columns, and so is very slow on larger tight boards.
const TIGHT_BACKTRACK_ROWS: usize = 22;

/// How a problem is solved. Lists and counts always use [`Method::Engine`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The plan's engine solves every job.
    Engine,
    /// `mrv` tries the whole board for a moment. If that gives no answer, the threads share cubes.
    HeadStart,
    /// `mrv` starts alone, and `sat` joins it if it takes long. The first answer wins.
    Race,
    /// A solution of the plain board is written down directly, with no search.
    Construction,
    /// Local search finds a random solution of the plain board.
    MinConflicts { seed: u64 },
}

impl Method {
    /// Returns the method for `task`, and the engine that does most of its searching.
    ///
    /// The engine has no meaning for a method that does not [use one](Method::uses_an_engine).
    pub(super) fn choose(
        problem: &Problem,
        settings: &Settings,
        task: Task,
    ) -> Result<(Method, Engine), Error> {
        if let Some(engine) = settings.engine {
            if task == Task::One && settings.seed.is_some() && engine != Engine::Mrv {
                return Err(Error::Unsupported(format!(
                    "a seed does not work with the {engine} engine. Use the default engine, or \
                     mrv"
                )));
            }
            return Ok((Method::Engine, engine));
        }

        Ok(match task {
            Task::All => (Method::Engine, default_list_engine(problem, settings)),
            Task::Count => (Method::Engine, fastest_engine(problem)),
            Task::One => (default_find_method(problem, settings), Engine::Mrv),
        })
    }

    /// Whether the method runs an engine, and so needs a position to start from.
    pub(super) fn uses_an_engine(self) -> bool {
        !matches!(self, Method::Construction | Method::MinConflicts { .. })
    }
}

/// The engine of a list for which the caller has named none.
fn default_list_engine(problem: &Problem, settings: &Settings) -> Engine {
    let is_sorted_and_split = settings.sorted && !settings.unsplit;
    if settings.prefers_fastest_engine || is_sorted_and_split {
        fastest_engine(problem)
    } else {
        Engine::Sat
    }
}

/// How to find one solution if the caller has named no engine.
fn default_find_method(problem: &Problem, settings: &Settings) -> Method {
    if !problem.is_plain() {
        return Method::Race;
    }
    match settings.seed {
        Some(seed) => Method::MinConflicts { seed },
        None => Method::Construction,
    }
}

/// The engine that counts or lists `problem` fastest.
pub fn fastest_engine(problem: &Problem) -> Engine {
    if !limits::BACKTRACK.allows(problem.n()) {
        return Engine::Mrv;
    }
    if let Some(start) = Position::of(problem)
        && start.is_tight()
        && start.open_rows() > TIGHT_BACKTRACK_ROWS
    {
        return Engine::Mrv;
    }
    Engine::Backtrack
}
