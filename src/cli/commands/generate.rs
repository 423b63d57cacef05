//! `queensat generate`: makes one problem with a known answer, or a folder of them.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::Result;
use clap::Args;
use queensat::generate::{Family, Instance, Request, Solvability};
use queensat::internal::counted;

use crate::cli::args::{Destination, Threads, TimeLimit, at_least_one, one_of};
use crate::cli::conclusion::Conclusion;
use crate::cli::io::folder::make_folder;
use crate::cli::run::{Run, none_if_stopped};

const MAY_BE_SLOW: &str = "generating a hard problem of this size can take from seconds to days. \
    Use --timeout to limit the time, or a small --constraints to get an \
    easier problem";

const EXAMPLES: &str = "\
Examples:
  queensat generate blocked 24 --answer unsat --seed 1 -o hard.param
  queensat generate completion 8 --answer unique
  queensat generate diagonals 12 --instances 10 -o suite";

/// Make a random problem with a known answer.
///
/// `generate` starts with an empty board, and adds random constraints one by one. A constraint is a
/// blocked square, a blocked diagonal or a pre-placed queen. At some point, one more constraint
/// leaves no solution. By default, `generate` stops just before or just after that constraint,
/// because problems are hardest there.
///
/// The problem is written as a CSPLib .param file. A comment in the file gives the answer, which a
/// complete search has confirmed. The same arguments give the same file on every machine.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    /// The kind of constraint to add.
    ///
    /// `blocked` blocks single squares, `diagonals` blocks diagonals, and `completion` pre-places
    /// queens.
    #[arg(value_parser = one_of(Family::ALL))]
    family: Family,

    /// The board size
    n: usize,

    /// Ask for a problem with a solution (sat), with none (unsat) or with exactly one (unique).
    ///
    /// The default is `sat` for an even seed and `unsat` for an odd seed. If `generate` finds no
    /// problem with that default answer, it tries the other one.
    #[arg(long, value_parser = one_of(Solvability::ALL), help_heading = "Problem")]
    answer: Option<Solvability>,

    /// Set the seed for the random choices.
    ///
    /// Use another seed to get another problem.
    #[arg(
        long,
        value_name = "SEED",
        default_value = "0",
        help_heading = "Problem"
    )]
    seed: u64,

    /// Add exactly C blocked squares, diagonals or queens
    #[arg(long, value_name = "C", help_heading = "Problem")]
    constraints: Option<usize>,

    /// Make K problems, and save them in the folder that -o names.
    ///
    /// The problems use K consecutive seeds, starting from --seed. The file answers.tsv in the
    /// folder lists their answers.
    #[arg(long, value_name = "K", requires = "output", value_parser = at_least_one, help_heading = "Output")]
    instances: Option<NonZeroUsize>,

    #[command(flatten)]
    destination: Destination,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    pub time_limit: TimeLimit,
}

impl Generate {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        if self.request().is_slow() {
            run.console.note(MAY_BE_SLOW);
        }
        match (self.instances, &self.destination.output) {
            (Some(count), Some(folder)) => self.write_suite(count.get() as u64, folder, run),
            _ => self.write_one(run),
        }
    }

    fn write_one(&self, run: &Run) -> Result<Conclusion> {
        let mut output = self.destination.open(run)?;
        let Some(instance) = self.generate(self.seed, run)? else {
            let shortfall = "the search is partial, so no problem was written";
            return Ok(Conclusion::partial(None, shortfall));
        };
        write!(output, "{instance}")?;
        Ok(Conclusion::complete(output))
    }

    /// Writes `count` problems into `folder`, each in its own file, and a table of their answers.
    fn write_suite(&self, count: u64, folder: &Path, run: &Run) -> Result<Conclusion> {
        make_folder(folder)?;
        let mut answers = run.output(Some(&folder.join("answers.tsv")))?;
        writeln!(answers, "file\tanswer")?;

        for index in 0..count {
            let seed = self.seed.wrapping_add(index);
            let Some(instance) = self.generate(seed, run)? else {
                let problems = counted(count, "problem");
                let shortfall =
                    format!("the result is partial, with {index} of {problems} written");
                return Ok(Conclusion::partial(answers, shortfall));
            };

            let name = format!(
                "{}-{}-{}-{seed}.param",
                self.family, self.n, instance.answer
            );
            let mut file = run.output(Some(&folder.join(&name)))?;
            write!(file, "{instance}")?;
            file.finish()?;

            let answer = match instance.answer {
                Solvability::Unsat => "UNSAT",
                _ => "SAT",
            };
            writeln!(answers, "{name}\t{answer}")?;
        }
        Ok(Conclusion::complete(answers))
    }

    /// The problem for `seed`, or `None` if the search for it is stopped.
    fn generate(&self, seed: u64, run: &Run) -> Result<Option<Instance>> {
        let request = self.request().seed(seed);
        none_if_stopped(request.generate(&self.threads.control(run)))
    }

    /// What the options ask for, apart from the seed.
    fn request(&self) -> Request {
        let mut request = Request::new(self.family, self.n);
        if let Some(answer) = self.answer {
            request = request.answer(answer);
        }
        if let Some(constraints) = self.constraints {
            request = request.constraints(constraints);
        }
        request
    }
}
