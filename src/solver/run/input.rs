//! What a solver is run on.

use std::fs::{self, File};
use std::path::Path;

use crate::engine::Stop;
use crate::solver::cases::Case;
use crate::solver::cnf::Cnf;
use crate::solver::judge::{BoardTruth, Truth};
use crate::solver::sample::Sample;
use crate::{Control, Error};

/// A formula whose answer we can work out.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// The formula that `encode` writes for a problem. It is judged by a search of the board.
    Board(&'a Case),
    /// Any formula.
    Formula(&'a Sample),
}

impl<'a> Input<'a> {
    pub fn truth(self, control: &'a Control) -> Result<Box<dyn Truth + 'a>, Error> {
        Ok(match self {
            Input::Board(case) => Box::new(BoardTruth::new(case, control)?),
            Input::Formula(sample) => Box::new(sample.truth(&control.stop)),
        })
    }

    pub fn to_cnf(self) -> Result<Cnf, Error> {
        Ok(match self {
            Input::Board(case) => Cnf::of_formula(&case.encoding.formula(&case.problem)?),
            Input::Formula(sample) => sample.cnf.clone(),
        })
    }

    /// Writes the DIMACS file to `path`.
    pub fn write(self, path: &Path, stop: &Stop) -> Result<(), Error> {
        match self {
            Input::Board(case) => {
                let file = stop.guard(File::create(path)?);
                let written = case.encoding.write_dimacs(&case.problem, file);
                // A stop makes the writing fail. Report the stop, and not that failure.
                stop.check()?;
                written?;
            }
            Input::Formula(sample) => fs::write(path, sample.cnf.to_string())?,
        }
        Ok(())
    }
}
