//! `queensat prove`

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use indicatif::DecimalBytes;
use queensat::Error;
use queensat::internal::prove::{Certificate, ProofFormat, Prover};

use crate::console::counted;
use crate::input;
use crate::interrupt::Stoppable;
use crate::options::{FormulaOptions, Threads, TimeLimit};
use crate::output::Output;
use crate::place::{Identity, Place};
use crate::problem::ProblemOptions;
use crate::run::{Ending, Run};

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

#[derive(Clone, Copy, Debug, ValueEnum)]
enum FormatName {
    /// For any encoding
    Drat,
    /// With hints, for fast and verified checkers; pairwise only
    Lrat,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum ProverName {
    /// The search tree
    Mrv,
    /// varisat, for large open boards
    Sat,
}

/// Write a certificate that there are no other solutions
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub struct Prove {
    #[command(flatten)]
    problem: ProblemOptions,

    /// The folder for the three files; it is made if need be
    #[arg(short, long, value_name = "DIR", help_heading = "Output")]
    output: PathBuf,

    /// The format of the proof
    #[arg(
        long,
        value_name = "F",
        default_value = "drat",
        help_heading = "Output"
    )]
    proof_format: FormatName,

    /// Stream the proof there (`-`, or a FIFO) once the other two files are whole
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    proof_output: Option<PathBuf>,

    #[command(flatten)]
    formula: FormulaOptions,

    /// Who writes the proof [default: mrv, unless its tree is large and sat is quick]
    #[arg(long, help_heading = "Search")]
    engine: Option<ProverName>,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    pub time_limit: TimeLimit,
}

impl Prove {
    pub fn run(&self, run: &Run) -> Result<Ending> {
        let problem = self.problem.resolve(run)?;
        let (format, name, checker) = match self.proof_format {
            FormatName::Drat => (
                ProofFormat::Drat,
                "proof.drat",
                ("rate", "`cargo install rate`"),
            ),
            FormatName::Lrat => (
                ProofFormat::Lrat,
                "proof.lrat",
                ("lrat-trim", "or `cake_lpr`; either must print VERIFIED"),
            ),
        };
        let prover = match self.engine {
            None => Prover::Either,
            Some(ProverName::Mrv) => Prover::Tree,
            Some(ProverName::Sat) => Prover::Sat,
        };
        let search = self.threads.apply(run.search(&problem));
        let certificate = match Certificate::new(search, self.formula.encoding(), format, prover) {
            Ok(certificate) => certificate,
            Err(error) => return unfinished(error),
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
            return Ok(Ending::whole(None));
        }
        let [list, formula, proof] = [self.output.join(LIST), self.output.join(FORMULA), proof]
            .map(|path| quoted(&path.to_string_lossy()));
        let problem =
            Vec::from_iter(self.problem.as_words().iter().map(|word| quoted(word))).join(" ");
        let mut output = run.output(None)?;
        writeln!(output, "# {summary}.")?;
        writeln!(
            output,
            "# To check the list, and then the proof ({}):",
            checker.1
        )?;
        writeln!(output, "queensat check {problem} {list}")?;
        writeln!(output, "{} {formula} {proof}", checker.0)?;
        Ok(Ending::whole(output))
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
        certificate.write_list(&mut Stoppable(&mut files[0], run.stop()))?;
        certificate.write_formula(Stoppable(&mut files[1], run.stop()))?;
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
    let is_stream = input::is_stdin(path) || matches!(Place::of(path), Ok(Place::Descriptor(_)));
    !is_stream && fs::metadata(path).map_or(true, |file| file.is_file())
}

fn unfinished(error: Error) -> Result<Ending> {
    match error {
        Error::Io(error) if error.kind() == ErrorKind::BrokenPipe => Ok(Ending::partial(
            None,
            "the proof is partial: its reader has gone before the end",
        )),
        error => Ok(error.unless_stopped(Ending::partial(
            None,
            "the proof is partial, so there is no certificate",
        ))?),
    }
}

/// `word` as a POSIX shell reads it back.
fn quoted(word: &str) -> String {
    shell_words::quote(word).into_owned()
}
