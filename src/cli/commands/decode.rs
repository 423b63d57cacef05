//! `queensat decode`: turns the models that an outside solver has printed into boards.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use queensat::Error;
use queensat::internal::counted;
use queensat::solver::{Decoded, Decoder, Ending};
use queensat::write::BoardWriter;

use crate::cli::args::{BoardOptions, ProblemOptions};
use crate::cli::conclusion::Conclusion;
use crate::cli::io::console::Console;
use crate::cli::io::input::{self, Input};
use crate::cli::io::output::Output;
use crate::cli::run::Run;

const HOW_TO_GET_A_MODEL: &str = "the solver says that the formula is satisfiable, but prints no \
    model. With minisat, run `minisat formula.cnf result` and \
    decode the file `result`. With z3, add -model. With other \
    solvers, remove any option that hides the model, such as -n for \
    cadical or -q for clasp";

const EXAMPLES: &str = "\
Examples:
  queensat encode 8 | cadical | queensat decode 8
  queensat encode 8 | picosat --all | queensat decode 8 --format vector";

/// Turn a SAT solver's output into boards.
///
/// Run the solver on a formula from `encode`, and give `decode` the same problem. It understands
/// the output of cadical, kissat, picosat, cryptominisat, clasp, z3 and varisat, and the result
/// file of minisat.
///
/// `decode` checks that each board is a solution. It exits with code 1 if a board is wrong, or if
/// the solver says that there is no solution. It exits with code 3 if the solver gave up or its
/// output is cut off.
///
/// To test a solver, use `queensat judge`, which checks everything that the solver claims.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Decode {
    #[command(flatten)]
    problem: ProblemOptions,

    /// A file with the solver's output, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    #[command(flatten)]
    boards: BoardOptions,

    /// Undo `encode --shuffle SEED`
    #[arg(long, value_name = "SEED", help_heading = "Formula")]
    shuffle: Option<u64>,
}

/// What was found in a solver's output.
struct Findings {
    /// The number of models that are solutions. These have been written.
    boards: u64,
    /// The number of models that are not solutions.
    wrong_models: u64,
    /// Whether the solver has said how many models there are, or that there are no more.
    is_list_ended: bool,
    /// How the solver's output ends, or why it could not be read to its end.
    ending: Result<Ending, Error>,
}

impl Decode {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        let problem = self.problem.resolve_beside(&self.file, run)?;
        let mut decoder = Decoder::new(&problem, self.shuffle, run.input(&self.file)?)?;
        let (mut writer, output) = self.boards.open(&problem, run)?;
        let mut output = output.ignoring_closed_pipe();

        let findings = write_boards(&mut decoder, &mut writer, &mut output, &run.console)?;

        // With no board and no answer, the list is left unwritten: `[]` would say that there are
        // no solutions.
        let has_answer = matches!(findings.ending, Ok(Ending::Models | Ending::Unsatisfiable));
        if findings.boards > 0 || has_answer {
            writer.finish(&mut output)?;
        }
        output.flush()?;

        self.conclude(findings, output, run)
    }

    fn conclude(&self, findings: Findings, output: Output, run: &Run) -> Result<Conclusion> {
        let boards = counted(findings.boards, "board");
        let shortfall = match findings.ending {
            Ok(Ending::Models) if findings.wrong_models == 0 => {
                if findings.boards > 1 && !findings.is_list_ended {
                    run.console.note(
                        "the solver does not say that its list is complete. To check that, use \
                         `queensat judge --task all`",
                    );
                }
                return Ok(Conclusion::complete(output));
            }
            Ok(Ending::Unsatisfiable) => {
                run.console.say(
                    "the solver says that there is no solution. `decode` does not check that \
                     claim, but `queensat judge` does",
                );
                return Ok(Conclusion::complete(output).no_if(true));
            }
            Ok(Ending::Models) => {
                let models = counted(findings.wrong_models, "wrong model");
                format!("the list is partial, because it leaves out {models}")
            }
            Ok(Ending::Unfinished(sign)) if findings.boards == 0 => {
                format!("found no board, because {sign}")
            }
            Ok(Ending::Unfinished(sign)) => format!("the result is partial, with {boards}: {sign}"),
            // The solver says that there is a model, and has not printed one.
            Ok(_) => HOW_TO_GET_A_MODEL.into(),
            Err(_) if run.is_stopped() => format!("the list is partial, with {boards}"),
            Err(error) => return Err(error).context(input::name(&self.file)),
        };

        let conclusion = if findings.boards > 0 {
            Conclusion::partial(output, shortfall)
        } else {
            Conclusion::partial(None, shortfall)
        };
        Ok(conclusion.no_if(findings.wrong_models > 0))
    }
}

/// Reads all models. Writes each solution as soon as it is read, and reports each wrong model.
///
/// An error of writing is returned at once. An error of reading is part of the findings, because
/// the list of boards must still be closed.
fn write_boards(
    decoder: &mut Decoder<Input>,
    writer: &mut BoardWriter,
    output: &mut Output,
    console: &Console,
) -> Result<Findings> {
    let mut wrong_models = 0;
    let ending = loop {
        match decoder.advance() {
            Ok(Decoded::Solution(solution)) => {
                writer.write(&solution, output)?;
                output.flush()?;
            }
            Ok(Decoded::Wrong(fault)) => {
                wrong_models += 1;
                let number = writer.boards() + wrong_models;
                console.say(format_args!("model {number} is wrong: {fault}"));
            }
            Ok(Decoded::End(ending)) => break Ok(ending),
            Err(error) => break Err(error),
        }
    };

    Ok(Findings {
        boards: writer.boards(),
        wrong_models,
        is_list_ended: decoder.is_list_ended(),
        ending,
    })
}
