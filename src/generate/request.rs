//! What a user asks to have generated. `run.rs` carries a request out.

use super::family::Family;
use crate::limits;

/// From these sizes on, a problem at the threshold takes more than a few seconds to generate.
const SLOW_BLOCKED_SIZE: usize = 46;
const SLOW_DIAGONALS_SIZE: usize = 26;

/// The answer of a generated problem: whether it has no solution, at least one, or exactly one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solvability {
    /// The problem has at least one solution.
    Sat,
    /// The problem has no solution.
    Unsat,
    /// The problem has exactly one solution.
    Unique,
}

named!(Solvability { Sat = "sat", Unsat = "unsat", Unique = "unique" });

/// A description of the problem that you want to generate.
///
/// Create it with [`Request::new`], change any settings, and then call [`Request::generate`]. See
/// the [module documentation](super) for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Request {
    pub(super) family: Family,
    pub(super) n: usize,
    /// The answer that the problem must have, or `None` to let the seed choose.
    pub(super) answer: Option<Solvability>,
    /// The number of constraints, or `None` for a problem at the threshold.
    pub(super) constraints: Option<usize>,
    pub(super) seed: u64,
}

impl Request {
    /// Creates a request for a problem of the given family on an n×n board.
    ///
    /// By default, the problem is at the [threshold](super#how-a-problem-is-made), where problems
    /// are hardest, and the seed is 0.
    pub fn new(family: Family, n: usize) -> Self {
        Request {
            family,
            n,
            answer: None,
            constraints: None,
            seed: 0,
        }
    }

    /// Sets whether the problem must have no solution, at least one solution, or exactly one.
    ///
    /// If you do not set this, the seed decides. With an even seed, the generator first tries to
    /// make a problem that has a solution. With an odd seed, it first tries to make a problem that
    /// has none. If the first choice fails, it tries the other.
    pub fn answer(self, answer: Solvability) -> Self {
        Request {
            answer: Some(answer),
            ..self
        }
    }

    /// Sets the exact number of blocked squares, excluded diagonals or pre-placed queens.
    ///
    /// If you do not set this, the generator adds constraints until it reaches the
    /// [threshold](super#how-a-problem-is-made).
    pub fn constraints(self, count: usize) -> Self {
        Request {
            constraints: Some(count),
            ..self
        }
    }

    /// Sets the seed for the random choices. The default is 0.
    ///
    /// The same request with the same seed always gives the same problem.
    pub fn seed(self, seed: u64) -> Self {
        Request { seed, ..self }
    }

    /// Returns `true` if generating this problem is likely to take more than a few seconds.
    ///
    /// The generator runs a complete search to confirm the answer. For a problem at the threshold,
    /// the time for that search grows quickly with n:
    ///
    /// - With [`Family::Diagonals`], it roughly doubles each time n grows by 1.
    /// - With [`Family::Blocked`], it roughly doubles each time n grows by 2.
    pub fn is_slow(self) -> bool {
        let is_at_threshold = self.constraints.is_none();
        let is_large = match self.family {
            Family::Blocked => self.n >= SLOW_BLOCKED_SIZE,
            Family::Diagonals => self.n >= SLOW_DIAGONALS_SIZE,
            Family::Completion => false,
        };
        // A board that is past the limit is refused at once.
        is_at_threshold && is_large && limits::ENCODED_BOARD.allows(self.n)
    }
}
