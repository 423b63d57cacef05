//! `queensat encode`: writes a problem as a formula in DIMACS.

use anyhow::Result;
use clap::Args;
use queensat::Projection;

use crate::cli::args::{Destination, ExportOptions, ProblemOptions, one_of};
use crate::cli::conclusion::Conclusion;
use crate::cli::run::Run;

const EXAMPLES: &str = "\
Examples:
  queensat encode 8 -o eight.cnf
  queensat encode 100 --amo sequential --stats -o hundred.cnf
  queensat encode 8 --queen d5 --queen b4
  queensat encode 8 --unique";

/// Write the problem as a DIMACS formula for any SAT solver.
///
/// Each square has a variable, which is true if there is a queen on it. The square in row r and
/// column c, counting from 0, is variable r*n + c + 1. With every encoding, the formula has exactly
/// one model for each solution.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES, mut_arg("amo", |amo| amo.hide_short_help(false)))]
pub struct Encode {
    #[command(flatten)]
    problem: ProblemOptions,

    #[command(flatten)]
    formula: ExportOptions,

    /// Add a comment that tells a solver which variables are the squares.
    ///
    /// Such a list of variables is called a projection. Use `show` for model counters, `ind` for
    /// CryptoMiniSat, and `clasp` for `clasp --project --parse-ext`.
    #[arg(long, value_name = "DIALECT", value_parser = one_of(Projection::ALL), hide_short_help = true, help_heading = "Formula")]
    projection: Option<Projection>,

    #[command(flatten)]
    destination: Destination,

    /// Print the numbers of variables, clauses and literals to standard error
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
