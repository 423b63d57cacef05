//! A generated problem with its answer, and the `.param` file in which it is saved.

use std::fmt;

use super::family::{Constraint, Family};
use super::request::{Request, Solvability};
use crate::board::Problem;
use crate::write::param;

/// A generated problem, whose answer has been established by a complete search.
///
/// It is displayed as a `.param` file.
#[derive(Clone, Debug)]
pub struct Instance {
    /// The problem.
    pub problem: Problem,
    /// The answer of the problem.
    pub answer: Solvability,
    pub(super) request: Request,
    pub(super) constraints: Vec<Constraint>,
}

impl Instance {
    /// The arguments of `queensat generate` that give this instance.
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
