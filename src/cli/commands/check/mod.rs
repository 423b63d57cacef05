//! `queensat check`

mod verdict;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use queensat::internal::check::{Flaw, ListCheck, Missing};
use queensat::internal::read::{BoardReader, Candidate, InputFormat};
use queensat::internal::write::Picture;
use queensat::{Answer, Problem};

use self::verdict::{Finding, Verdict};
use crate::console::{Console, counted};
use crate::input::{self, Input};
use crate::options::{ReportOptions, TimeLimit};
use crate::output::Output;
use crate::problem::ProblemOptions;
use crate::run::{Ending, Run};

/// In colour, this many wrong boards are drawn, if they are no larger than this.
const PICTURES: u64 = 10;
const LARGEST_DRAWN: usize = 32;

const AFTER_HELP: &str = "\
The notation is told from the text: grids of Q and . (or 1 and 0, or X), LeetCode's nested lists, \
vectors from 0 or from 1, (row, column) pairs, chess squares, FEN, and the output of MiniZinc and \
clingo. Exits with 1 if a board is wrong, repeated or, with --all, missing.

Examples:
  echo 2 4 1 3 | queensat check 4
  queensat solve 8 --format json | queensat check 8 --all --json";

#[derive(Clone, Copy, Debug, ValueEnum)]
enum InputName {
    #[value(aliases = ["json", "jsonl", "matrix"])]
    Grid,
    Vector,
    Vector0,
    Vector1,
    Pairs,
    Pairs0,
    Pairs1,
    Chess,
    Fen,
}

impl From<InputName> for InputFormat {
    fn from(name: InputName) -> Self {
        match name {
            InputName::Grid => InputFormat::Grid,
            InputName::Vector => InputFormat::Vector(None),
            InputName::Vector0 => InputFormat::Vector(Some(0)),
            InputName::Vector1 => InputFormat::Vector(Some(1)),
            InputName::Pairs => InputFormat::Pairs(None),
            InputName::Pairs0 => InputFormat::Pairs(Some(0)),
            InputName::Pairs1 => InputFormat::Pairs(Some(1)),
            InputName::Chess => InputFormat::Chess,
            InputName::Fen => InputFormat::Fen,
        }
    }
}

/// Check a list of boards
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub struct Check {
    #[command(flatten)]
    problem: ProblemOptions,

    /// The boards
    #[arg(default_value = "-")]
    file: PathBuf,

    /// The list must also hold every solution
    #[arg(long, help_heading = "List")]
    all: bool,

    /// Name the notation; a 0 or 1 at the end says what it counts from
    #[arg(long, value_name = "F", help_heading = "List")]
    input_format: Option<InputName>,

    #[command(flatten)]
    report: ReportOptions,

    #[command(flatten)]
    pub time_limit: TimeLimit,
}

impl Check {
    pub fn run(&self, run: &Run) -> Result<Ending> {
        let problem = self.problem.resolve_beside(&self.file, run)?;
        let mut check = ListCheck::new(&problem, self.all)?;
        let input = run.input(&self.file)?;
        let mut output = self.report.open(run)?;
        let mut verdict = Verdict::new(problem.n(), self.all);

        let read = self.read(
            input,
            &problem,
            &mut check,
            &mut verdict,
            &run.console,
            &mut output,
        );
        output.flush()?;
        (verdict.boards, verdict.solutions) = (check.boards(), check.solutions());
        if !run.stop().is_stopped() {
            read?;
            verdict.is_finished = true;
            if self.all {
                verdict.missing = check
                    .missing(run.search(&problem))
                    .map(Some)
                    .or_else(|abort| abort.into_result(None))?;
                verdict.is_finished = verdict.missing.is_some();
            } else if check.boards() == 0 {
                match run.search(&problem).find()? {
                    Answer::Found(solution) => {
                        verdict.missing = Some(Missing {
                            count: 1,
                            is_exact: false,
                            examples: vec![solution],
                        })
                    }
                    answer => verdict.is_finished = answer == Answer::Impossible,
                }
            }
        }

        if self.report.json {
            verdict.write_json(&mut output)
        } else {
            verdict.write_text(&mut output)
        }?;
        let ending = if verdict.is_finished {
            Ending::whole(output)
        } else {
            Ending::partial(
                output,
                format!(
                    "the check is partial, after {}",
                    counted(verdict.boards, "board")
                ),
            )
        };
        Ok(ending.no_if(verdict.has_failed()))
    }

    /// Checks each board. As text, a flaw is reported at once.
    fn read(
        &self,
        input: Input,
        problem: &Problem,
        check: &mut ListCheck,
        verdict: &mut Verdict,
        console: &Console,
        output: &mut Output,
    ) -> Result<()> {
        let name = || input::name(&self.file);
        let mut reader = BoardReader::new(input, problem.n(), self.input_format.map(Into::into))
            .with_context(name)?;
        let draws = output.has_colour() && problem.n() <= LARGEST_DRAWN;
        while let Some(board) = reader.next_board().with_context(name)? {
            let Some(flaw) = check.add(&board) else {
                continue;
            };
            let finding = Finding {
                board: check.boards(),
                line: board.line,
                flaw,
            };
            verdict.add(finding, self.report.json);
            if !self.report.json {
                writeln!(output, "{finding}")?;
                if draws && verdict.invalid <= PICTURES {
                    draw(problem, &board, flaw, output)?;
                }
            }
        }
        output.flush()?;
        let skipped = reader.prose();
        if skipped.lines > 0 {
            console.note(format_args!(
                "skipped other text on {}, starting at line {}",
                counted(skipped.lines, "line"),
                skipped.first
            ));
        }
        if let Some(notation) = reader.notation().filter(|_| verdict.invalid > 0) {
            console.note(format_args!("the boards were read as {notation}"));
        }
        Ok(())
    }
}

fn draw(problem: &Problem, board: &Candidate, flaw: Flaw, output: &mut Output) -> Result<()> {
    if let Flaw::Invalid(fault) = flaw
        && let Some(picture) = Picture::of(problem)
            .with_queens(board.squares())
            .showing(fault)
    {
        picture.write(true, output)?;
    }
    Ok(())
}
