//! Error messages that name the option to use.
//!
//! The library gives its advice in words, because it does not know the command line. It also says
//! which [`Hint`] that advice is, and this file has the wording of each hint with its option.

use queensat::internal::{Hint, split_hint};

/// The message of `error` and its causes, with the name of the option that would fix it.
pub fn with_options(error: &anyhow::Error) -> String {
    let mut parts = Vec::new();
    for cause in error.chain() {
        parts.push(match split_hint(cause) {
            Some((message, hint)) => format!("{message} {}", advice(hint)),
            None => cause.to_string(),
        });
    }
    parts.join(": ")
}

fn advice(hint: Hint) -> &'static str {
    match hint {
        Hint::LabelTheCount => "give the words that come before the count (--count-after)",
        Hint::CheckOnlyValidity => "check only that the boards are valid (drop --all)",
        Hint::GiveVariableTable => {
            "give a table of the variables (--variables) if some squares have none"
        }
        Hint::CheckAsFormula => "check it as a formula (--formula)",
        Hint::UseProductEncoding => "the product encoding (--amo product) fits",
        Hint::UseVectorFormat => "use the vector format (--format vector)",
        Hint::NameInputFormat => "name the input format (--input-format)",
        Hint::ChooseInputFormat => "name one as the input format (--input-format)",
        Hint::KeepToInputFormat => {
            "write the boards in the input format (--input-format) that was named"
        }
        Hint::UseDrat => "use DRAT (--proof-format drat)",
        Hint::UseDratForLargeBoard => {
            "LRAT needs the pairwise encoding, so use DRAT (--proof-format drat)"
        }
    }
}
