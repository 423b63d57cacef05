//! Error messages that name the option to use.
//!
//! The library gives its advice in words, because it does not know the command line. It also says
//! which [`Hint`] that advice is, and this file has the wording of each hint with its option.

use std::error::Error;

use itertools::Itertools;
use queensat::internal::{Hint, split_hint};

/// The message of `error` and its causes, with the name of the option that would fix it.
pub fn with_options(error: &anyhow::Error) -> String {
    error.chain().map(cause_with_option).join(": ")
}

/// Works like [`with_options`], for a single cause in the chain of an error.
pub fn cause_with_option(cause: &(dyn Error + 'static)) -> String {
    match split_hint(cause) {
        Some((message, hint)) => format!("{message}. {}", advice(hint)),
        None => cause.to_string(),
    }
}

fn advice(hint: Hint) -> &'static str {
    match hint {
        Hint::LabelTheCount => {
            "You can also use --count-after to give the words that come just before the count"
        }
        Hint::CheckOnlyValidity => {
            "Without --all and --unique, you can still check that the boards are valid"
        }
        Hint::GiveVariableTable => {
            "If some squares have no variable, give a table of the variables with --variables"
        }
        Hint::GiveVerdictTexts => {
            "If your solver has other words for its verdicts, give them to `queensat fuzz` with \
             --sat-text and --unsat-text"
        }
        Hint::CheckAsFormula => "Use --formula to check it",
        Hint::CheckAsCount => {
            "If it gives only the number of solutions, check it with --count and without --all"
        }
        Hint::UseBoardSize(_) | Hint::JudgeSolverOutput => hint.words(),
        Hint::UseProductEncoding => "Use --amo product, which needs fewer clauses",
        Hint::UseVectorFormat => "Use --format vector",
        Hint::ShortenSortedList => "Add --limit, or remove --sort",
        Hint::ShortenSvgList => {
            "List fewer solutions with --limit or --unique, or use another --format"
        }
        Hint::NameInputFormat => "If the format was detected wrongly, name it with --input-format",
        Hint::ChooseInputFormat => "Choose one with --input-format",
        Hint::KeepToInputFormat => "Make sure that --input-format names the format of your boards",
        Hint::UseDratOrDefaultEngine => "Remove --engine, or use --proof-format drat",
        Hint::UseDratOrDefaultEncoding => "Remove --amo, or use --proof-format drat",
        Hint::UseDratForLargeBoard => {
            "An LRAT proof needs the large pairwise encoding, so use --proof-format drat"
        }
    }
}
