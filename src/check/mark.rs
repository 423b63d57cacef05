//! The three results that every kind of grade can have.

/// The overall result of a check.
///
/// A mark is printed as `ok`, `undecided` or `failed`:
///
/// ```
/// use queensat::check::Mark;
///
/// assert_eq!(Mark::Right.to_string(), "ok");
/// assert_eq!(Mark::Unfinished.to_string(), "undecided");
/// assert_eq!(format!("[{:>8}]", Mark::Wrong), "[  failed]");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// The check ran to its end, and the answer is correct.
    Right,
    /// The check could not decide whether the answer is correct, for example because it was stopped
    /// early.
    Unfinished,
    /// The check found a mistake in the answer.
    Wrong,
}
