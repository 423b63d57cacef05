//! `queensat generate`

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use clap::Args;
use queensat::generate::{Family, Instance, Request, Solvability};

use crate::args::{Destination, Threads, TimeLimit, one_of};
use crate::conclusion::Conclusion;
use crate::run::{Run, none_if_stopped};

const AFTER_HELP: &str = "\
Writes a CSPLib .param file with its answer in a comment; a complete search has established that \
answer. By default the problem lies where one more constraint takes its last solution, or has just \
taken it: there, problems are hardest. The same arguments give the same file on every machine.

Examples:
  queensat generate blocked 24 --answer unsat --seed 1 -o hard.param
  queensat generate completion 8 --answer unique
  queensat generate diagonals 12 --instances 10 -o suite";

/// Make a problem with a known answer
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub struct Generate {
    /// The kind of constraint: blocked squares, excluded diagonals or given queens
    #[arg(value_parser = one_of(Family::ALL))]
    family: Family,

    /// The size of the board
    n: usize,

    /// The answer that the problem has [default: sat for an even seed and unsat for an odd one, or the other if no draw gives that]
    #[arg(long, value_parser = one_of(Solvability::ALL), help_heading = "Problem")]
    answer: Option<Solvability>,

    /// Another S gives another problem
    #[arg(long, value_name = "S", default_value = "0", help_heading = "Problem")]
    seed: u64,

    /// So many blocked squares, diagonals or queens [default: as many as the threshold has]
    #[arg(long, value_name = "C", help_heading = "Problem")]
    constraints: Option<usize>,

    /// Write K problems, for the seeds from S on, and an answers.tsv into the folder that -o names
    #[arg(long, value_name = "K", requires = "output", value_parser = clap::value_parser!(u64).range(1..), help_heading = "Output")]
    instances: Option<u64>,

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
            run.console.note("a problem this large at the threshold takes from seconds to days, several times as long for each few sizes more; --timeout sets a limit, and few --constraints are quick");
        }
        if let (Some(count), Some(folder)) = (self.instances, &self.destination.output) {
            return self.write_suite(count, folder, run);
        }
        let mut output = self.destination.open(run)?;
        let Some(instance) = self.instance(self.seed, run)? else {
            return Ok(Conclusion::partial(
                None,
                "the search is partial, so no problem was written",
            ));
        };
        write!(output, "{instance}")?;
        Ok(Conclusion::complete(output))
    }

    fn write_suite(&self, count: u64, folder: &Path, run: &Run) -> Result<Conclusion> {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        let mut answers = run.output(Some(&folder.join("answers.tsv")))?;
        writeln!(answers, "file\tanswer")?;
        for index in 0..count {
            let seed = self.seed.wrapping_add(index);
            let Some(instance) = self.instance(seed, run)? else {
                return Ok(Conclusion::partial(
                    answers,
                    format!("the suite is partial, with {index} of {count} problems"),
                ));
            };
            let name = format!(
                "{}-{}-{}-{seed}.param",
                self.family, self.n, instance.answer
            );
            let mut file = run.output(Some(&folder.join(&name)))?;
            write!(file, "{instance}")?;
            file.finish()?;
            writeln!(
                answers,
                "{name}\t{}",
                if instance.answer == Solvability::Unsat {
                    "UNSAT"
                } else {
                    "SAT"
                }
            )?;
        }
        Ok(Conclusion::complete(answers))
    }

    /// `None` if it is stopped.
    fn instance(&self, seed: u64, run: &Run) -> Result<Option<Instance>> {
        none_if_stopped(
            self.request()
                .seed(seed)
                .generate(&self.threads.control(run)),
        )
    }

    fn request(&self) -> Request {
        let request = self
            .answer
            .into_iter()
            .fold(Request::new(self.family, self.n), Request::answer);
        self.constraints
            .into_iter()
            .fold(request, Request::constraints)
    }
}
