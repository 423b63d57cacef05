//! `queensat prove`

use std::borrow::Cow;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use queensat::internal::Abort;
use queensat::internal::prove::Certificate;

use crate::console::counted;
use crate::options::{FormulaOptions, TimeLimit};
use crate::output::Output;
use crate::problem::ProblemOptions;
use crate::run::{Ending, Run};

const FILES: [&str; 3] = ["solutions.txt", "formula.cnf", "proof.drat"];

const AFTER_HELP: &str = "\
Writes solutions.txt; formula.cnf, which is the encoding with each of those solutions blocked; and \
proof.drat, which shows that the formula has no model. Plain boards are practical up to n=12.

Examples:
  queensat prove 8 -o certificate
  queensat prove 6 --queen 1,1 -o impossible";

/// Write a certificate that there are no other solutions
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub struct Prove {
    #[command(flatten)]
    problem: ProblemOptions,

    /// The folder for the three files; it is made if need be
    #[arg(short, long, value_name = "DIR", help_heading = "Output")]
    output: PathBuf,

    #[command(flatten)]
    formula: FormulaOptions,

    #[command(flatten)]
    pub time_limit: TimeLimit,
}

impl Prove {
    pub fn run(&self, run: &Run) -> Result<Ending> {
        let problem = self.problem.resolve(run)?;
        let stopped = |abort: Abort| {
            Ok(abort.into_result(Ending::partial(
                None,
                "the proof is partial, so no file was written",
            ))?)
        };
        let certificate = match Certificate::new(run.search(&problem), self.formula.encoding()) {
            Ok(certificate) => certificate,
            Err(abort) => return stopped(abort),
        };
        // The proof's share of the work is unknown.
        run.console.meter.update(Default::default());

        fs::create_dir_all(&self.output)
            .with_context(|| format!("cannot make the folder {}", self.output.display()))?;
        let paths = FILES.map(|name| self.output.join(name));
        let [list, formula, proof] = paths.each_ref().map(|path| run.output(Some(path)));
        let mut files = [list?, formula?, proof?];
        if let Err(abort) = certificate.write(files.each_mut(), run.stop()) {
            return stopped(abort);
        }
        // None takes its name until all are written, so that old and new are not mixed.
        files.iter_mut().try_for_each(Write::flush)?;
        files.into_iter().try_for_each(Output::finish)?;

        let [list, formula, proof] = paths.each_ref().map(|path| quoted(path.to_string_lossy()));
        let problem = self
            .problem
            .as_words()
            .into_iter()
            .map(quoted)
            .collect::<Vec<_>>()
            .join(" ");
        let mut output = run.output(None)?;
        writeln!(
            output,
            "# {}, and a proof that there is no other.",
            counted(certificate.solutions() as u64, "solution")
        )?;
        writeln!(
            output,
            "# To check the list, and then the proof (`cargo install rate`):"
        )?;
        writeln!(output, "queensat check {problem} {list}")?;
        writeln!(output, "rate {formula} {proof}")?;
        Ok(Ending::whole(output))
    }
}

/// `word` as a POSIX shell reads it back.
fn quoted<'a>(word: impl Into<Cow<'a, str>>) -> String {
    let word = word.into();
    if word
        .chars()
        .all(|character| character.is_alphanumeric() || "-_.,/".contains(character))
    {
        word.into_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
