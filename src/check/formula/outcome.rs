//! The result of one direction of the check: either "is a wrong board admitted?" or "is a solution lost?".

/// The result of one direction. `W` is the type of its witness.
pub enum Outcome<W> {
    /// The formula is correct in this direction.
    Proved,
    /// The formula is wrong, as this witness shows.
    Refuted(W),
    /// There is neither a proof nor a witness, for this reason.
    Undecided(Undecided),
}

/// Why a direction has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undecided {
    /// A stop or a timeout came first.
    Stopped,
    /// The search for a wrong board has reached the limit of its work.
    TooHardForSolver,
    /// The formula keeps the solutions or classes that were tried, but there are too many to try all.
    TooManySolutions { tried: u64 },
}

impl<W> Outcome<W> {
    pub fn is_refuted(&self) -> bool {
        matches!(self, Outcome::Refuted(_))
    }

    /// Why there is no answer, or `None` if there is one.
    pub fn undecided(&self) -> Option<Undecided> {
        match self {
            Outcome::Undecided(reason) => Some(*reason),
            Outcome::Proved | Outcome::Refuted(_) => None,
        }
    }

    pub fn into_witness(self) -> Option<W> {
        match self {
            Outcome::Refuted(witness) => Some(witness),
            Outcome::Proved | Outcome::Undecided(_) => None,
        }
    }
}
