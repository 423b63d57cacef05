//! What a user asks to have generated. `run.rs` carries a request out.

use super::family::Family;
use crate::limits;

/// From these sizes on, a problem at the threshold takes more than a few seconds to generate.
const SLOW_BLOCKED_SIZE: usize = 46;
const SLOW_DIAGONALS_SIZE: usize = 26;

/// The answer of a generated problem.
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

/// A description of the problem to generate. See the [module](super) for an example.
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
    /// Asks for a problem of size `n` at the threshold, with the seed 0.
    pub fn new(family: Family, n: usize) -> Self {
        Request {
            family,
            n,
            answer: None,
            constraints: None,
            seed: 0,
        }
    }

    /// Chooses the answer that the problem must have.
    ///
    /// By default, an even seed first tries for a problem that has a solution, and an odd seed
    /// first tries for one that has none. If that fails, it tries for the other answer.
    pub fn answer(self, answer: Solvability) -> Self {
        Request {
            answer: Some(answer),
            ..self
        }
    }

    /// Asks for exactly `count` blocked squares, diagonals or queens, instead of a problem at the
    /// threshold.
    pub fn constraints(self, count: usize) -> Self {
        Request {
            constraints: Some(count),
            ..self
        }
    }

    /// Sets the seed for the random choices. The same request always gives the same problem.
    pub fn seed(self, seed: u64) -> Self {
        Request { seed, ..self }
    }

    /// Whether generating this problem is likely to take more than a few seconds.
    ///
    /// At the threshold, the complete search that establishes the answer grows quickly. Its time
    /// roughly doubles when n grows by 1 in [`Family::Diagonals`], or by 2 in [`Family::Blocked`].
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
