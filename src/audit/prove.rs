//! A certificate that a list of solutions is complete: the formula, with each of them blocked,
//! has no model.

use std::io::Write;
use std::ops::ControlFlow;

use crate::board::{Problem, Solution, published};
use crate::cnf::{Dimacs, Encoding};
use crate::engine::{self, Abort, Stop};
use crate::notation::write::{BoardWriter, Format};
use crate::search::{self, Outcome, Search};
use crate::{Error, limits};

/// The solutions of a problem, ready to be certified.
pub struct Certificate<'a> {
    problem: &'a Problem,
    encoding: Encoding,
    solutions: Vec<Solution>,
}

impl<'a> Certificate<'a> {
    /// Lists the solutions. Any engine will do: the proof vouches for it.
    pub fn new(search: Search<'a>, encoding: Encoding) -> Result<Self, Abort> {
        let problem = search.problem();
        Dimacs::new(problem, encoding, &[])?;
        let limit = limits::PROVED_SOLUTIONS;
        let too_many = Error::TooManySolutions {
            task: "prove",
            limit,
            way_out: "give some queens, or choose a board up to 13",
        };
        if published::is_known_to_exceed(problem, false, limit) {
            return Err(too_many.into());
        }
        let mut solutions = Vec::new();
        let outcome = search
            .engine(search::fastest_engine(problem))
            .limit(limit + 1)
            .for_each(|solution| {
                solutions.push(solution.clone());
                ControlFlow::Continue(())
            })?;
        solutions.sort_unstable();
        match outcome {
            Outcome::Complete => Ok(Certificate {
                problem,
                encoding,
                solutions,
            }),
            Outcome::LimitReached => Err(too_many.into()),
            Outcome::Stopped => Err(Abort::Stopped),
        }
    }

    /// The number of solutions.
    pub fn solutions(&self) -> usize {
        self.solutions.len()
    }

    /// Writes the solutions as vectors, the formula as DIMACS and the proof as DRAT.
    pub fn write<W: Write>(
        &self,
        [list, formula, proof]: [&mut W; 3],
        stop: &Stop,
    ) -> Result<(), Abort> {
        let mut writer = BoardWriter::new(Format::Vector, self.problem)?;
        self.solutions
            .iter()
            .try_for_each(|solution| writer.write(solution, list))?;
        let dimacs = Dimacs::new(self.problem, self.encoding, &self.solutions)?;
        dimacs.write(formula)?;
        engine::refute(&dimacs, proof, stop)
    }
}
