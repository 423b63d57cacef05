//! Advice at the end of an error message that tells the user to change a setting.
//!
//! The library does not know the options of the command line. It gives such advice in words, and the
//! command line looks at the [`Hint`] to name its option instead.

/// How to fix an error. The words of a hint are always the last sentence of the message.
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
    /// Check the text as a count and not as a list of boards.
    CheckAsCount,
    /// Check the formula for this size of board.
    UseBoardSize(usize),
    /// Judge the text as a solver's output, and do not check it.
    JudgeSolverOutput,
    /// Use the encoding with the fewest clauses.
    UseProductEncoding,
    /// Write boards in the format that has no size limit.
    UseVectorFormat,
    /// List fewer solutions, or do not sort them.
    ShortenSortedList,
    /// List fewer solutions, or do not draw them in an SVG.
    ShortenSvgList,
    /// Name the format, because it may have been detected wrongly.
    NameInputFormat,
    /// Name one of two formats that fit equally well.
    ChooseInputFormat,
    /// Write the boards in the format that has been named.
    KeepToInputFormat,
    /// Write the proof in DRAT, or with the default engine.
    UseDratOrDefaultEngine,
    /// Write the proof in DRAT, or with the default encoding.
    UseDratOrDefaultEncoding,
    /// Write the proof in DRAT, because the formula for LRAT is too large.
    UseDratForLargeBoard,
    /// Say with which words a solver gives its verdicts.
    GiveVerdictTexts,
}

impl Hint {
    /// The advice as a sentence, without its full stop.
    pub const fn words(self) -> &'static str {
        match self {
            Hint::LabelTheCount => "You can also give the words that come just before the count",
            Hint::CheckOnlyValidity => "Check only that the boards are valid",
            Hint::GiveVariableTable => {
                "If some squares have no variable, give a table of the variables"
            }
            Hint::CheckAsFormula => "Check it as a formula",
            Hint::CheckAsCount => "If it gives the number of solutions, check it as a count",
            Hint::UseBoardSize(_) => "Check it with that size",
            Hint::JudgeSolverOutput => "Use `queensat judge` to check a solver's answer",
            Hint::UseProductEncoding => "Use the product encoding, which needs fewer clauses",
            Hint::UseVectorFormat => "Use the vector format",
            Hint::ShortenSortedList => {
                "Set a limit on the number of solutions, or do not sort them"
            }
            Hint::ShortenSvgList => {
                "Set a limit on the number of solutions, list one from each symmetry class, or \
                 use another format"
            }
            Hint::NameInputFormat => "If the format was detected wrongly, name the input format",
            Hint::ChooseInputFormat => "Name the input format to choose one",
            Hint::KeepToInputFormat => "Write the boards in the input format that you named",
            Hint::UseDratOrDefaultEngine => "Use the default engine, or write a DRAT proof",
            Hint::UseDratOrDefaultEncoding => "Use the default encoding, or write a DRAT proof",
            Hint::UseDratForLargeBoard => {
                "An LRAT proof needs the large pairwise encoding, so write a DRAT proof"
            }
            Hint::GiveVerdictTexts => "Any sentence with one of these two words works as well",
        }
    }
}
