//! The three results that every kind of grade can have.

/// The overall result of a check. It is displayed as `ok`, `undecided` or `failed`.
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
    /// The whole answer has been shown to be correct.
    Right,
    /// Nothing is wrong so far, but the check has not come to its end.
    Unfinished,
    /// Something is wrong.
    Wrong,
}
