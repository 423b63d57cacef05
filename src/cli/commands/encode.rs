//! `queensat encode`: writes a problem as a formula in DIMACS.

use anyhow::Result;
use clap::Args;
use queensat::Projection;

use crate::args::{Destination, ExportOptions, ProblemOptions, one_of};
use crate::conclusion::Conclusion;
use crate::run::Run;

const AFTER_HELP: &str = "\
The square in row r and column c, from 0, is variable r*n + c + 1. In every encoding the formula \
has exactly one model for each solution.

Examples:
  queensat encode 8 -o eight.cnf
  queensat encode 100 --amo sequential --stats -o hundred.cnf
  queensat encode 8 --queen d5 --queen b4
  queensat encode 8 --unique --shuffle 7";

/// Write the problem as DIMACS CNF, for any SAT solver
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub struct Encode {
    #[command(flatten)]
    problem: ProblemOptions,

    #[command(flatten)]
    formula: ExportOptions,

    /// Declare the queens as the projection: `show` for model counters, `ind` for CryptoMiniSat, `clasp` for its --project --parse-ext
    #[arg(long, value_name = "DIALECT", value_parser = one_of(Projection::ALL), help_heading = "Formula")]
    projection: Option<Projection>,

    #[command(flatten)]
    destination: Destination,

    /// Print the numbers of variables, clauses and literals on standard error
    #[arg(long, help_heading = "Output")]
    stats: bool,
}

impl Encode {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        let problem = self.problem.resolve(run)?;
        let mut encoding = self.formula.encoding();
        if let Some(projection) = self.projection {
            encoding = encoding.projection(projection);
        }
        let mut output = self.destination.open(run)?;

        if self.stats {
            let size = encoding.size(&problem)?;
            run.console.figure("variables", size.variables);
            run.console.figure("clauses", size.clauses);
            run.console.figure("literals", size.literals);
        }

        // The guard makes writing fail after a signal, which ends a long formula early.
        encoding.write_dimacs(&problem, run.stop().guard(&mut output))?;
        Ok(Conclusion::complete(output))
    }
}
