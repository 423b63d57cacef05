//! A generated problem with its answer, and the `.param` file in which it is saved.

use std::fmt;

use super::family::{Constraint, Family};
use super::request::{Request, Solvability};
use crate::board::Problem;
use crate::write::param;

/// A generated problem together with its answer, as returned by [`Request::generate`].
///
/// A complete search has confirmed the answer.
///
/// If you print an instance with `{}`, you get the text of a `.param` file, which
/// [`read::problem`](crate::read::problem()) and the `queensat` command can read.
#[derive(Clone, Debug)]
pub struct Instance {
    /// The generated problem.
    pub problem: Problem,
    /// Whether the problem has no solution, at least one solution, or exactly one.
    pub answer: Solvability,
    pub(super) request: Request,
    pub(super) constraints: Vec<Constraint>,
}

impl Instance {
    /// Returns the arguments with which the command `queensat generate` makes the same problem.
    ///
    /// An example is `blocked 12 --answer unique --seed 1`.
    pub fn arguments(&self) -> String {
        let Request {
            family, n, seed, ..
        } = self.request;
        let answer = self.answer;

        let mut arguments = format!("{family} {n} --answer {answer} --seed {seed}");
        if let Some(count) = self.request.constraints {
            arguments += &format!(" --constraints {count}");
        }
        arguments
    }

    /// Writes the problem as a list of diagonals. A `Problem` cannot do this itself, because it
    /// knows only the squares that they block.
    fn write_diagonals(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "letting n = {}", self.request.n)?;
        write!(f, "letting numdiags = {}", self.constraints.len())?;
        param::write_list("diags", self.constraints.iter().copied(), f)?;
        writeln!(f)
    }
}

impl fmt::Display for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "language ESSENCE' 1.0")?;
        writeln!(f, "$ queensat generate {}", self.arguments())?;
        writeln!(f, "$ answer: {}", self.answer)?;

        match self.request.family {
            Family::Diagonals => self.write_diagonals(f),
            Family::Blocked | Family::Completion => writeln!(f, "{}", self.problem),
        }
    }
}
