//! What one line of a solver's output says, if that line is not part of a model.

/// The most words of a line that [`Statement::of_line`] needs. This is one more than the longest
/// statement has, so that a longer line is not mistaken for it.
pub const MOST_WORDS: usize = 7;

/// The meaning of one line, or of one field in the JSON output of clasp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statement {
    Satisfiable,
    /// The word `SATISFIABLE` alone. MiniSat prints it in addition to the `SAT` of its result file,
    /// so it may only repeat what has been said.
    SatisfiableAlone,
    Unsatisfiable,
    GaveUp,
    /// `c UNKNOWN`, which is all that CaDiCaL prints when it gives up.
    UnknownInComment,
    /// clasp's heading of a model. The verdict comes after the models.
    ModelHeading,
    /// sharpSAT's heading of a count. The number is on the next line.
    CountHeading,
    /// The number of models.
    Count(u128, CountKind),
    /// clasp's sign that it has not looked for all models.
    MayHaveMoreModels,
    /// A sign that the counts in this output are estimates.
    Approximate,
    /// A line that begins like a verdict or a count, but cannot be read.
    Unreadable,
    /// The header of a formula.
    FormulaHeader,
    /// A blank line, a comment, or a field that says nothing about the answer.
    Nothing,
    /// Any other text. If the line is only a number, this is the number.
    OtherText(Option<u128>),
}

/// What a line says about its count, apart from the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountKind {
    Plain,
    /// The counter says that the number is not an estimate.
    Exact,
    /// PicoSAT's `s SOLUTIONS`, which ends a list of models.
    EndOfList,
}

impl Statement {
    /// The meaning of a line that begins with `words`.
    pub fn of_line(words: &[&str]) -> Statement {
        match words {
            ["s", "SATISFIABLE"] | ["SAT" | "sat"] => Statement::Satisfiable,
            ["SATISFIABLE"] => Statement::SatisfiableAlone,
            ["s", "UNSATISFIABLE"] | ["UNSAT" | "unsat" | "UNSATISFIABLE"] => {
                Statement::Unsatisfiable
            }

            ["c", "UNKNOWN"] => Statement::UnknownInComment,
            ["s", "UNKNOWN"]
            | ["s" | "c", "INDETERMINATE"]
            | ["INDET" | "INDETERMINATE" | "UNKNOWN" | "timeout" | "unknown"]
            | ["c", "TIME", "LIMIT", ":", _]
            | ["c", "INTERRUPTED", ":", _] => Statement::GaveUp,

            ["c", "Answer:", ..] => Statement::ModelHeading,
            ["#", "solutions"] => Statement::CountHeading,
            ["c", "Models", ":", count] if count.ends_with('+') => Statement::MayHaveMoreModels,
            ["c", "s", "approx", ..] | ["c", "[appmc]", ..] | ["c", "o", "[appmc]", ..] => {
                Statement::Approximate
            }

            ["c", "s", "exact", _, _, count] => Statement::of_count(count, CountKind::Exact),
            ["s", "SOLUTIONS", count] => Statement::of_count(count, CountKind::EndOfList),
            ["s", count]
            | ["s", "mc" | "pmc", count]
            | ["c", "Models", ":", count]
            | ["#", "of", "solutions:", count] => Statement::of_count(count, CountKind::Plain),

            ["p", "cnf", ..] => Statement::FormulaHeader,
            [] | ["c", ..] => Statement::Nothing,
            ["s", ..] => Statement::Unreadable,
            [word] => Statement::OtherText(word.parse().ok()),
            _ => Statement::OtherText(None),
        }
    }

    /// The meaning of a `"key": value` in the JSON output of clasp.
    pub fn of_field(field: &str) -> Statement {
        let Some((key, value)) = field.split_once(':') else {
            return Statement::Nothing;
        };

        match [key, value].map(|text| text.trim().trim_matches('"')) {
            ["Witnesses", _] => Statement::ModelHeading,
            ["Result", "SATISFIABLE"] => Statement::Satisfiable,
            ["Result", "UNSATISFIABLE"] => Statement::Unsatisfiable,
            ["Result" | "TIME LIMIT" | "INTERRUPTED", _] => Statement::GaveUp,
            ["Number", count] => Statement::of_count(count, CountKind::Plain),
            ["More", "yes"] => Statement::MayHaveMoreModels,
            _ => Statement::Nothing,
        }
    }

    /// The statement that the number of models is `word`.
    pub fn of_count(word: &str, kind: CountKind) -> Statement {
        match read_count(word) {
            Some(count) => Statement::Count(count, kind),
            None => Statement::Unreadable,
        }
    }
}

/// Reads a count in one of the forms `92`, `92/1` and `9.2e+01`.
fn read_count(word: &str) -> Option<u128> {
    /// Up to about this size, a floating-point number holds every integer exactly.
    const LARGEST_EXACT_FLOAT: f64 = 9e15;

    let numerator = word.strip_suffix("/1").unwrap_or(word);
    if let Ok(count) = numerator.parse() {
        return Some(count);
    }

    let count: f64 = word.parse().ok()?;
    let is_exact_integer = count.fract() == 0.0 && (0.0..LARGEST_EXACT_FLOAT).contains(&count);
    is_exact_integer.then_some(count as u128)
}
