//! `queensat prove`: writes a certificate that a list of solutions is complete.
//!
//! A certificate is three files that belong together: the list, a formula and a proof. Much of
//! this module makes sure that a folder never mixes the files of two certificates.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use itertools::Itertools;
use queensat::internal::{self, DetailedError, counted};
use queensat::proof::{Certificate, ProofFormat};
use queensat::{Engine, Error, Problem, Search};

use crate::cli::args::{FormulaOptions, ProblemOptions, Threads, TimeLimit, one_of};
use crate::cli::conclusion::Conclusion;
use crate::cli::io::console::Console;
use crate::cli::io::folder::make_folder;
use crate::cli::io::output::Output;
use crate::cli::io::place::{Identity, Place, is_file_or_new, is_standard_stream};
use crate::cli::run::Run;

const LIST_FILE: &str = "solutions.txt";
const FORMULA_FILE: &str = "formula.cnf";

/// A proof that may have at least this many bytes is announced before it is written.
const LARGE_PROOF_BYTES: f64 = 50e6;

const EXAMPLES: &str = "\
Examples:
  queensat prove 8 -o certificate
  queensat prove 10 --proof-format lrat -o ten
  queensat prove 6 --queen 1,1 -o impossible";

/// List every solution, and write a proof that there are no others.
///
/// `prove` writes three files. solutions.txt lists the solutions. formula.cnf is the formula of the
/// problem, with an extra clause that excludes each listed solution. proof.drat or proof.lrat
/// proves that this formula is unsatisfiable, and an independent proof checker can verify it.
///
/// With no pre-placed queens and no blocked squares, the largest board size is 15.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Prove {
    #[command(flatten)]
    problem: ProblemOptions,

    /// Write the files into this folder, which is created if it does not exist
    #[arg(short, long, value_name = "DIR", help_heading = "Output")]
    output: PathBuf,

    /// Choose the format of the proof.
    ///
    /// An LRAT proof is larger than a DRAT proof, but it is faster to check, and there are formally
    /// verified checkers for it. LRAT works only with the pairwise encoding.
    #[arg(long, value_name = "FORMAT", default_value = "drat", value_parser = one_of(ProofFormat::ALL), help_heading = "Output")]
    proof_format: ProofFormat,

    /// Write the proof to FILE instead of into the folder.
    ///
    /// Use - for standard output, or a named pipe, to send a large proof straight to a proof
    /// checker. The other two files are then saved before the proof starts.
    #[arg(
        long,
        value_name = "FILE",
        hide_short_help = true,
        help_heading = "Output"
    )]
    proof_output: Option<PathBuf>,

    #[command(flatten)]
    formula: FormulaOptions,

    /// Choose the engine that writes the proof.
    ///
    /// By default, `mrv` writes it. If that takes unusually long, `sat` gets a few seconds to
    /// finish the proof instead.
    #[arg(long, value_parser = one_of(&[Engine::Mrv, Engine::Sat]), hide_short_help = true, help_heading = "Search")]
    engine: Option<Engine>,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    pub time_limit: TimeLimit,
}

impl Prove {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        let problem = self.problem.resolve(run)?;
        let search = self.search(&problem, run);
        let certificate = match internal::certificate(&search, self.proof_format) {
            Ok(certificate) => certificate,
            Err(DetailedError::Other(error)) => return conclude_unfinished(error),
            Err(error) => return Err(error.into()),
        };

        let proof_path = match &self.proof_output {
            Some(path) => path.clone(),
            None => self.default_proof_path(self.proof_format),
        };
        let mut unsaved = self.write_list_and_formula(&certificate, &proof_path, run)?;

        let mut proof = run.output(Some(&proof_path))?;
        if let Err(error) = write_proof(&certificate, &mut proof) {
            return conclude_unfinished(error);
        }
        unsaved.push(proof);
        self.save(unsaved, &proof_path)?;

        self.report_success(&certificate, &proof_path, run)
    }

    fn search<'a>(&self, problem: &'a Problem, run: &Run) -> Search<'a> {
        let mut search = Search::new(problem)
            .control(self.threads.control(run))
            .encoding(self.formula.encoding());
        if let Some(engine) = self.engine {
            search = search.engine(engine);
        }
        search
    }

    fn default_proof_path(&self, format: ProofFormat) -> PathBuf {
        self.output.join(format!("proof.{format}"))
    }

    /// Writes the list and the formula. Returns the files that still have to be saved.
    ///
    /// If the proof goes to disk, no file gets its name until all three are written, so that old
    /// and new files are not mixed. If the proof is streamed, the two files are saved now, because
    /// the checker at the other end reads the formula before the proof.
    fn write_list_and_formula(
        &self,
        certificate: &Certificate,
        proof_path: &Path,
        run: &Run,
    ) -> Result<Vec<Output>> {
        make_folder(&self.output)?;
        let mut list = self.open_and_protect(LIST_FILE, run)?;
        let mut formula = self.open_and_protect(FORMULA_FILE, run)?;
        let proof_goes_to_disk = is_on_disk(proof_path);
        if proof_goes_to_disk {
            announce_large_proof(certificate, &run.console);
        }

        certificate.write_list(&mut list)?;
        certificate.write_formula(&mut formula)?;
        list.flush()?;
        formula.flush()?;

        let files = vec![list, formula];
        if proof_goes_to_disk {
            return Ok(files);
        }
        self.save(files, proof_path)?;
        Ok(Vec::new())
    }

    /// Opens the file `name` in the folder, and keeps `--proof-output` from replacing it.
    fn open_and_protect(&self, name: &str, run: &Run) -> Result<Output> {
        let path = self.output.join(name);
        let file = run.output(Some(&path))?;
        run.protect(&path);
        Ok(file)
    }

    /// Removes the proofs of earlier certificates, which must not stay beside the new formula, and
    /// then saves `files` under their real names.
    fn save(&self, files: Vec<Output>, proof_path: &Path) -> Result<()> {
        for &format in ProofFormat::ALL {
            let old = self.default_proof_path(format);
            if old.is_file() && Identity::of(&old) != Identity::of(proof_path) {
                fs::remove_file(&old)
                    .with_context(|| format!("cannot remove the old {}", old.display()))?;
            }
        }

        for file in files {
            file.finish()?;
        }
        Ok(())
    }

    /// Says what has been proved. If the proof is on disk, also prints the commands that check it.
    fn report_success(
        &self,
        certificate: &Certificate,
        proof_path: &Path,
        run: &Run,
    ) -> Result<Conclusion> {
        let summary = match certificate.solutions() as u64 {
            0 => "wrote a proof that there is no solution".to_owned(),
            solutions => format!(
                "wrote {}, and a proof that there is no other solution",
                counted(solutions, "solution")
            ),
        };
        if !is_on_disk(proof_path) {
            run.console.note(summary);
            return Ok(Conclusion::complete(None));
        }

        let (checker, checker_advice) = match self.proof_format {
            ProofFormat::Lrat => (
                "lrat-trim",
                "`lrat-trim` must print `s VERIFIED`. You can also use `cake_lpr`",
            ),
            _ => (
                "rate",
                "You can install the proof checker with `cargo install rate`",
            ),
        };
        let problem_words = self.problem.to_repeat();
        let problem = problem_words.iter().map(|word| shell_word(word)).join(" ");
        let list = shell_path(&self.output.join(LIST_FILE));
        let formula = shell_path(&self.output.join(FORMULA_FILE));
        let proof = shell_path(proof_path);

        let mut output = run.output(None)?;
        writeln!(output, "# queensat {summary}.")?;
        writeln!(
            output,
            "# The two commands below check the list and the proof."
        )?;
        writeln!(output, "# {checker_advice}.")?;
        writeln!(output, "queensat check {problem} {list}")?;
        writeln!(output, "{checker} {formula} {proof}")?;
        Ok(Conclusion::complete(output))
    }
}

fn announce_large_proof(certificate: &Certificate, console: &Console) {
    if let Ok(Some(bytes)) = certificate.estimated_proof_bytes()
        && bytes >= LARGE_PROOF_BYTES
    {
        // The estimate is rough, so it gets only one significant digit.
        let megabytes = (bytes / 1e6) as u64;
        let step = 10_u64.pow(megabytes.ilog10());
        let megabytes = megabytes.next_multiple_of(step);
        console.note(format_args!(
            "the proof may need roughly {megabytes} MB of disk space. To send it straight to a \
             proof checker instead, use --proof-output"
        ));
    }
}

fn write_proof(certificate: &Certificate, output: &mut Output) -> Result<(), Error> {
    certificate.write_proof(&mut *output)?;
    output.flush()?;
    Ok(())
}

/// Concludes the command after `error` has ended the proof early. For other commands a closed pipe
/// counts as success, but a proof that nobody has read to its end proves nothing.
///
/// So a closed pipe and a stop both give a partial result. Any other `error` is returned.
fn conclude_unfinished(error: Error) -> Result<Conclusion> {
    let shortfall = match error {
        Error::Io(error) if error.kind() == ErrorKind::BrokenPipe => {
            "the proof is partial, because the program that was reading it stopped early"
        }
        Error::Stopped => "the proof is only partial, so no certificate was written",
        error => return Err(error.into()),
    };
    Ok(Conclusion::partial(None, shortfall))
}

/// Whether `path` is a regular file or will become one, and not a stream.
fn is_on_disk(path: &Path) -> bool {
    let is_stream = is_standard_stream(path) || matches!(Place::of(path), Ok(Place::Descriptor(_)));
    !is_stream && is_file_or_new(path)
}

/// `word`, quoted for a POSIX shell if necessary. On Windows, each `\` becomes `/`, which works
/// there too and needs no quotes.
fn shell_word(word: &str) -> String {
    shell_words::quote(&word.replace(MAIN_SEPARATOR, "/")).into_owned()
}

fn shell_path(path: &Path) -> String {
    shell_word(&path.to_string_lossy())
}
