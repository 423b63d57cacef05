//! `queensat prove`

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use indicatif::DecimalBytes;
use queensat::internal::{self, DetailedError};
use queensat::proof::{Certificate, ProofFormat};
use queensat::{Engine, Error, Search};

use crate::args::ProblemOptions;
use crate::args::{FormulaOptions, Threads, TimeLimit, one_of};
use crate::conclusion::Conclusion;
use crate::io::input;
use crate::io::output::Output;
use crate::io::place::{Identity, Place};
use crate::run::Run;
use queensat::internal::counted;

const LIST: &str = "solutions.txt";
const FORMULA: &str = "formula.cnf";

/// A proof of more bytes than this is announced before it is written.
const LARGE: f64 = 50e6;

const AFTER_HELP: &str = "\
Writes solutions.txt; formula.cnf, which is the encoding with each of those solutions blocked; and \
proof.drat or proof.lrat, which shows that the formula has no model. Plain boards go up to n=15.

Examples:
  queensat prove 8 -o certificate
  queensat prove 10 --proof-format lrat -o ten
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

    /// The format of the proof; lrat has hints for fast and verified checkers, and is pairwise only
    #[arg(long, value_name = "F", default_value = "drat", value_parser = one_of(ProofFormat::ALL), help_heading = "Output")]
    proof_format: ProofFormat,

    /// Stream the proof there (`-`, or a FIFO) once the other two files are whole
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    proof_output: Option<PathBuf>,

    #[command(flatten)]
    formula: FormulaOptions,

    /// Who writes the proof [default: mrv, unless its tree is large and sat is quick]
    #[arg(long, value_parser = one_of(&[Engine::Mrv, Engine::Sat]), help_heading = "Search")]
    engine: Option<Engine>,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    pub time_limit: TimeLimit,
}

impl Prove {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        let problem = self.problem.resolve(run)?;
        let name = format!("proof.{}", self.proof_format);
        let checker = match self.proof_format {
            ProofFormat::Lrat => ("lrat-trim", "or `cake_lpr`; either must print VERIFIED"),
            _ => ("rate", "`cargo install rate`"),
        };
        let search = Search::new(&problem)
            .control(self.threads.control(run))
            .encoding(self.formula.encoding());
        let search = self.engine.into_iter().fold(search, Search::engine);
        let certificate = match internal::certificate(&search, self.proof_format) {
            Ok(certificate) => certificate,
            Err(DetailedError::Other(error)) => return unfinished(error),
            Err(error) => return Err(error.into()),
        };
        let proof = self
            .proof_output
            .clone()
            .unwrap_or_else(|| self.output.join(name));
        if let Err(error) = self.write(&certificate, &proof, run)? {
            return unfinished(error);
        }

        let solutions = counted(certificate.solutions() as u64, "solution");
        let summary = format!("{solutions}, and a proof that there is no other");
        if !is_on_disk(&proof) {
            run.console.note(summary);
            return Ok(Conclusion::complete(None));
        }
        let [list, formula, proof] = [self.output.join(LIST), self.output.join(FORMULA), proof]
            .map(|path| quoted(&path.to_string_lossy()));
        let problem =
            Vec::from_iter(self.problem.to_repeat().iter().map(|word| quoted(word))).join(" ");
        let mut output = run.output(None)?;
        writeln!(output, "# {summary}.")?;
        writeln!(
            output,
            "# To check the list, and then the proof ({}):",
            checker.1
        )?;
        writeln!(output, "queensat check {problem} {list}")?;
        writeln!(output, "{} {formula} {proof}", checker.0)?;
        Ok(Conclusion::complete(output))
    }

    /// Writes the three files. The inner error is that of a proof that has not come to its end.
    fn write(
        &self,
        certificate: &Certificate,
        proof_path: &Path,
        run: &Run,
    ) -> Result<Result<(), Error>> {
        fs::create_dir_all(&self.output)
            .with_context(|| format!("cannot make the folder {}", self.output.display()))?;
        let mut files = Vec::new();
        for name in [LIST, FORMULA] {
            files.push(run.output(Some(&self.output.join(name)))?);
            run.protect(&self.output.join(name));
        }
        let goes_to_disk = is_on_disk(proof_path);
        if goes_to_disk && let Ok(Some(bytes @ LARGE..)) = certificate.estimated_proof_bytes() {
            let size = DecimalBytes(bytes as u64);
            run.console.note(format_args!("the proof may take roughly {size:.0}; --proof-output can stream it to a checker instead"));
        }
        certificate.write_list(&mut files[0])?;
        certificate.write_formula(&mut files[1])?;
        files.iter_mut().try_for_each(Write::flush)?;
        // A checker at the end of a pipe reads the formula first. On disk, no file takes its name until
        // all are written, so that old and new are not mixed.
        if !goes_to_disk {
            self.remove_old_proofs(proof_path)?;
            files.drain(..).try_for_each(Output::finish)?;
        }
        let mut proof = run.output(Some(proof_path))?;
        let written = certificate
            .write_proof(&mut proof)
            .and_then(|()| Ok(proof.flush()?));
        if written.is_ok() {
            self.remove_old_proofs(proof_path)?;
            files
                .into_iter()
                .chain([proof])
                .try_for_each(Output::finish)?;
        }
        Ok(written)
    }

    /// An earlier certificate's proof must not stay beside the new formula.
    fn remove_old_proofs(&self, new: &Path) -> Result<()> {
        let proofs = ["proof.drat", "proof.lrat"].map(|name| self.output.join(name));
        for old in proofs
            .iter()
            .filter(|old| old.is_file() && Identity::of(old) != Identity::of(new))
        {
            fs::remove_file(old)
                .with_context(|| format!("cannot remove the old {}", old.display()))?;
        }
        Ok(())
    }
}

/// Whether `path` is a file, or will be one, and no stream.
fn is_on_disk(path: &Path) -> bool {
    let is_stream = crate::io::place::is_standard_stream(path)
        || matches!(Place::of(path), Ok(Place::Descriptor(_)));
    !is_stream && fs::metadata(path).map_or(true, |file| file.is_file())
}

fn unfinished(error: Error) -> Result<Conclusion> {
    let shortfall = match error {
        Error::Io(error) if error.kind() == ErrorKind::BrokenPipe => {
            "the proof is partial: its reader has gone before the end"
        }
        Error::Stopped => "the proof is partial, so there is no certificate",
        error => return Err(error.into()),
    };
    Ok(Conclusion::partial(None, shortfall))
}

/// `word` as a POSIX shell reads it back. Windows takes `/` too, and that needs no quotes.
fn quoted(word: &str) -> String {
    shell_words::quote(&word.replace(std::path::MAIN_SEPARATOR, "/")).into_owned()
}
