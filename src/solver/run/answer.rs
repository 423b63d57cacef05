//! The answer of a solver that is a function, as a value.

use std::fmt;

/// What a solver that is a Rust function returns to [`Tester::function`].
///
/// If you print it with `{}`, you get the text that a solver would print for this answer.
///
/// [`Tester::function`]: crate::solver::Tester::function
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolverAnswer {
    /// The formula is satisfiable, and these literals are a model.
    ///
    /// `5` makes variable 5 true, and `-5` makes it false. A variable that is left out is false.
    Model(Vec<i32>),
    /// The formula is satisfiable. Use this if your solver does not compute a model.
    Satisfiable,
    /// The formula is unsatisfiable.
    Unsatisfiable,
    /// The solver gives up, for example because the formula is too large for it.
    Unknown,
}

/// The most literals on one `v` line.
const LITERALS_ON_A_LINE: usize = 20;

impl fmt::Display for SolverAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SolverAnswer::Model(literals) => {
                write!(f, "s SATISFIABLE\nv")?;
                // A 0 is no literal. The caller may have ended the list with one, as a file does.
                let literals = literals.iter().filter(|&&literal| literal != 0);
                for (index, literal) in literals.enumerate() {
                    if index > 0 && index % LITERALS_ON_A_LINE == 0 {
                        write!(f, "\nv")?;
                    }
                    write!(f, " {literal}")?;
                }
                writeln!(f, " 0")
            }
            SolverAnswer::Satisfiable => writeln!(f, "s SATISFIABLE"),
            SolverAnswer::Unsatisfiable => writeln!(f, "s UNSATISFIABLE"),
            SolverAnswer::Unknown => writeln!(f, "s UNKNOWN"),
        }
    }
}
