//! Advice at the end of an error message that tells the user to change a setting.
//!
//! The library does not know the options of the command line. It gives such advice in words, and the
//! command line looks at the [`Hint`] to add the name of its option.

/// How to fix an error. The words of a hint are always the end of the message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Say where the text has its count.
    LabelTheCount,
    /// Do not ask whether the list is complete.
    CheckOnlyValidity,
    /// Say which variable is which square.
    GiveVariableTable,
    /// Check the text as a formula and not as a list of boards.
    CheckAsFormula,
    /// Use the encoding with the fewest clauses.
    UseProductEncoding,
    /// Write boards in the format that has no size limit.
    UseVectorFormat,
    /// Name the notation, because it could not be detected.
    NameInputFormat,
    /// Name one of two notations that fit equally well.
    ChooseInputFormat,
    /// Write the boards in the notation that has been named.
    KeepToInputFormat,
    /// Write the proof in DRAT.
    UseDrat,
    /// Write the proof in DRAT, because the formula for LRAT is too large.
    UseDratForLargeBoard,
}

impl Hint {
    /// The advice as it stands in a message.
    pub const fn words(self) -> &'static str {
        match self {
            Hint::LabelTheCount => "give the words that come before the count",
            Hint::CheckOnlyValidity => "check only that the boards are valid",
            Hint::GiveVariableTable => "give a table of the variables if some squares have none",
            Hint::CheckAsFormula => "check it as a formula",
            Hint::UseProductEncoding => "the product encoding fits",
            Hint::UseVectorFormat => "use the vector format",
            Hint::NameInputFormat => "name the input format",
            Hint::ChooseInputFormat => "name one as the input format",
            Hint::KeepToInputFormat => "write the boards in the input format that was named",
            Hint::UseDrat => "use DRAT",
            Hint::UseDratForLargeBoard => "LRAT needs the pairwise encoding, so use DRAT",
        }
    }
}
