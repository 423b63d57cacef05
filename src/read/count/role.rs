//! The kinds of number that the rule for a count tells apart.

/// What a number is. The size of this board and times have no role, as they never matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A word calls it the count: `92 solutions`, `Total: 92`.
    Stated,
    /// A word calls it a count, but perhaps of something else: `Branch count: 92`, `Placements: 92`.
    CountOfSomething,
    /// Its line has nothing else but the size and times: `92`, `N = 8 -> 92`.
    Alone,
    /// Its line has only signs or short words beside it, so it may also number a board: `[92]`, `x = 92`.
    NearlyAlone,
    /// It follows a prompt for the size, so it is the count or another size: `Enter n: 92`.
    AfterPrompt,
    /// It has a label or a unit that is not known: `Anzahl: 92`, `92 Lösungen`.
    UnknownLabel,
    /// It only follows other text, so it may also be part of a title: `kept 92`, `Fall 2026`.
    Unlabelled,
    /// It may be one number, or a row of a table with the size and the count: `9,352`.
    SizeAndCount,
    /// It is known to be something else: a statistic, a heading, an expected value, or part of a board.
    NotACount,
    /// It is the size of another board.
    OtherSize,
}
