//! `queensat decode`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use queensat::solver::{Decoded, Decoder, Ending};

use crate::args::BoardOptions;
use crate::args::ProblemOptions;
use crate::conclusion::Conclusion;
use crate::io::input;
use crate::run::Run;
use queensat::internal::counted;

const AFTER_HELP: &str = "\
Reads minisat's result file, and what picosat, cadical, kissat, cryptominisat, clasp, z3 and varisat \
print. Every model is checked. Exits with 1 if one is wrong or the solver claims that there is none, \
and with 3 if the solver gave up or its output is cut off. To test a solver, use `queensat judge`, \
which also checks every clause, an \"unsatisfiable\", a whole list and a count.

Examples:
  queensat encode 8 | cadical | queensat decode 8
  queensat encode 8 | picosat --all | queensat decode 8 --format vector";

const HOW_TO_GET_A_MODEL: &str = "the solver says satisfiable, but printed no model: give minisat a result file \
    (`minisat formula.cnf result`) and decode that; run other solvers without -q or -n, and z3 with -model";

/// Turn an outside solver's output into boards
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub struct Decode {
    #[command(flatten)]
    problem: ProblemOptions,

    /// What the solver printed
    #[arg(default_value = "-")]
    file: PathBuf,

    #[command(flatten)]
    boards: BoardOptions,

    /// The seed that `encode` has shuffled the formula with
    #[arg(long, value_name = "SEED", help_heading = "Formula")]
    shuffle: Option<u64>,
}

impl Decode {
    pub fn run(&self, run: &Run) -> Result<Conclusion> {
        let problem = self.problem.resolve_beside(&self.file, run)?;
        let mut decoder = Decoder::new(&problem, self.shuffle, run.input(&self.file)?)?;
        let (mut writer, output) = self.boards.open(&problem, run)?;
        let mut output = output.ignoring_closed_pipe();

        let mut wrong = 0_u64;
        let ending = loop {
            match decoder.advance() {
                Ok(Decoded::Solution(solution)) => {
                    writer.write(&solution, &mut output)?;
                    output.flush()?;
                }
                Ok(Decoded::Wrong(fault)) => {
                    wrong += 1;
                    run.console.say(format_args!(
                        "model {} is wrong: {fault}",
                        writer.boards() + wrong
                    ));
                }
                Ok(Decoded::End(ending)) => break Ok(ending),
                Ok(_) => {}
                Err(error) => break Err(error),
            }
        };
        // With no board and no verdict, even `[]` would say too much.
        if writer.boards() > 0 || matches!(ending, Ok(Ending::Models | Ending::Unsatisfiable)) {
            writer.finish(&mut output)?;
        }
        output.flush()?;

        let boards = counted(writer.boards(), "whole board");
        let shortfall = match ending {
            Err(_) if run.stop().is_stopped() => format!("the list is partial, with {boards}"),
            ending => match ending.with_context(|| input::name(&self.file))? {
                Ending::Models if wrong == 0 => {
                    if writer.boards() > 1 && !decoder.is_list_ended() {
                        run.console.note("the solver does not say that its list is whole; `queensat judge --task all` can tell");
                    }
                    return Ok(Conclusion::complete(output));
                }
                Ending::Models => format!("the list leaves out {}", counted(wrong, "wrong model")),
                Ending::Unsatisfiable => {
                    run.console.say("the solver claims that there is no solution; decode cannot confirm that, but `queensat judge` can");
                    return Ok(Conclusion::complete(output).no_if(true));
                }

                Ending::Unfinished(sign) => {
                    format!(
                        "the solver's output is unfinished: {sign}; the result is partial, with {boards}"
                    )
                }
                _ => HOW_TO_GET_A_MODEL.into(),
            },
        };
        Ok(
            Conclusion::partial((writer.boards() > 0).then_some(output), shortfall)
                .no_if(wrong > 0),
        )
    }
}
