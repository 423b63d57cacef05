//! The three results that every kind of grade can have.

/// The overall result of a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// The whole answer has been shown to be correct.
    Right,
    /// Nothing is wrong so far, but the check has not come to its end.
    Unfinished,
    /// Something is wrong.
    Wrong,
}
