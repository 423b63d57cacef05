//! The roles that a number can have in a text. The scanner assigns them, and `choice.rs` uses them
//! to choose the count.

/// What a number appears to be. Times and the size of this board get no role, because they never
/// matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A word calls the number the count: `92 solutions`, `Total: 92`.
    Stated,
    /// A word calls the number a count, but perhaps of something else: `Branch count: 92`,
    /// `Placements: 92`.
    CountOfSomething,
    /// The line has nothing else but the size and times: `92`, `N = 8 -> 92`.
    Alone,
    /// The line has only signs or short words besides, so this may also be the number of a board:
    /// `[92]`, `x = 92`.
    NearlyAlone,
    /// The number follows a prompt for the size, so it is the count or another size: `Enter n: 92`.
    AfterPrompt,
    /// The number has a label or a unit that is not known: `Anzahl: 92`, `92 Lösungen`.
    UnknownLabel,
    /// The number only follows other text, so it may also be part of a title: `kept 92`,
    /// `Fall 2026`.
    Unlabelled,
    /// The digits may be one number, or a row of a table with the size and the count: `9,352`.
    SizeAndCount,
    /// The number is known to be something else: a statistic, a heading, an expected value, or part
    /// of a board.
    NotACount,
    /// The number is the size of another board.
    OtherSize,
}
