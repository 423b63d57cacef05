//! `queensat encode`

use anyhow::Result;
use clap::{Args, ValueEnum};
use queensat::internal::{Dimacs, Projection};

use crate::interrupt::Stoppable;
use crate::options::{Destination, ExportOptions};
use crate::problem::ProblemOptions;
use crate::run::{Ending, Run};

const AFTER_HELP: &str = "\
The square in row r and column c, from 0, is variable r*n + c + 1. In every encoding the formula \
has exactly one model for each solution.

Examples:
  queensat encode 8 -o eight.cnf
  queensat encode 100 --amo sequential --stats -o hundred.cnf
  queensat encode 8 --queen d5 --queen b4
  queensat encode 8 --unique --shuffle 7";

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Dialect {
    /// `c p show`, for model counters
    Show,
    /// `c ind`, for CryptoMiniSat and ApproxMC
    Ind,
    /// `c project`, for `clasp --project --parse-ext`
    Clasp,
}

impl From<Dialect> for Projection {
    fn from(dialect: Dialect) -> Self {
        match dialect {
            Dialect::Show => Projection::Show,
            Dialect::Ind => Projection::Ind,
            Dialect::Clasp => Projection::Clasp,
        }
    }
}

/// Write the problem as DIMACS CNF, for any SAT solver
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub struct Encode {
    #[command(flatten)]
    problem: ProblemOptions,

    #[command(flatten)]
    formula: ExportOptions,

    /// Declare the queens as the projection; no count needs that
    #[arg(long, value_name = "DIALECT", help_heading = "Formula")]
    projection: Option<Dialect>,

    #[command(flatten)]
    destination: Destination,

    /// Print the numbers of variables, clauses and literals on standard error
    #[arg(long, help_heading = "Output")]
    stats: bool,
}

impl Encode {
    pub fn run(&self, run: &Run) -> Result<Ending> {
        let problem = self.problem.resolve(run)?;
        let dimacs = Dimacs::new(&problem, self.formula.encoding())?
            .with_projection(self.projection.map(Into::into));
        if self.stats {
            run.console.figure("variables", dimacs.size().variables);
            run.console.figure("clauses", dimacs.size().clauses);
            run.console.figure("literals", dimacs.size().literals);
        }
        let mut output = self.destination.open(run)?;
        dimacs.write(Stoppable(&mut output, run.stop()))?;
        Ok(Ending::whole(output))
    }
}
