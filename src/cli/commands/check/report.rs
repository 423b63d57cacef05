//! The output of `check` as a whole, and its exit code.
//!
//! A single text is reported in full. Several texts get one line each, followed by a summary. A class
//! of programs gets a table. With `--json` or `--csv`, every text gets a line of its own.

use std::io::{self, Write};

use anyhow::Result;
use queensat::check::Grade;
use queensat::internal::{counted, other_size};
use queensat::{Error, Problem};

use super::graded::{Graded, Outcome};
use super::status::{Status, Tally};
use super::subject::Subject;
use super::table::Table;
use super::{csv, json, text};
use crate::cli::conclusion::Conclusion;
use crate::cli::io::console::printable;
use crate::cli::io::output::Output;
use crate::cli::run::Run;

/// What is checked.
pub enum Scope {
    /// This many saved files.
    Files(usize),
    /// One program, at this many sizes.
    Sizes(usize),
    /// Each of so many programs, at each of these sizes.
    Class { files: usize, sizes: Vec<usize> },
}

/// Who will read the report.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
    Csv,
}

/// The report of a check that is under way.
pub struct Report<'a> {
    output: Output,
    run: &'a Run,
    style: Style<'a>,
    /// What one text is called in the summary.
    noun: &'static str,
    tally: Tally,
    /// The grade of the smallest size at which a program's list or formula is wrong.
    smallest_failure: Option<(&'a Problem, Graded)>,
    /// The remarks on a single program, which are written below its results.
    remarks: Vec<String>,
    /// Why the only text is unreadable. In a report for people, this is the error of the command.
    only_error: Option<anyhow::Error>,
    /// The name of the text whose check a stop may have cut short.
    stopped_in: Option<String>,
    /// Whether the output is complete even if some results are undecided, as CSV and a class's table are.
    undecided_is_a_result: bool,
}

/// How each grade is written.
enum Style<'a> {
    Json,
    Csv,
    /// All findings, and then the verdict.
    InFull,
    /// The name of the text and its verdict.
    OneLine,
    /// A cell in the table of a class, which has this many files.
    Cell {
        table: Table<'a>,
        files: usize,
    },
}

impl<'a> Report<'a> {
    /// Begins a report on `scope`.
    pub fn new(scope: Scope, format: Format, mut output: Output, run: &'a Run) -> Result<Self> {
        let (total, noun) = match &scope {
            Scope::Files(files) => (*files, "file"),
            Scope::Sizes(sizes) => (*sizes, "size"),
            Scope::Class { files, sizes } => (files * sizes.len(), "run"),
        };
        let undecided_is_a_result = format == Format::Csv || matches!(scope, Scope::Class { .. });
        let style = match (format, scope) {
            (Format::Json, _) => Style::Json,
            (Format::Csv, _) => Style::Csv,
            (Format::Text, Scope::Class { files, sizes }) => Style::Cell {
                table: Table::new(sizes),
                files,
            },
            (Format::Text, _) if total == 1 => Style::InFull,
            (Format::Text, _) => Style::OneLine,
        };

        if format == Format::Csv {
            csv::write_header(&mut output)?;
        }
        Ok(Report {
            output,
            run,
            style,
            noun,
            tally: Tally::new(total),
            smallest_failure: None,
            remarks: Vec::new(),
            only_error: None,
            stopped_in: None,
            undecided_is_a_result,
        })
    }

    /// Shows on a terminal how many texts are done, and that the program with this `name` is running.
    pub fn show_progress(&self, name: &str) {
        let meter = &self.run.console.meter;
        meter.show_step(self.tally.done, self.tally.total, printable(name));
    }

    /// Adds the result for `subject`. Fails if the command has been stopped, so that no more texts
    /// should be graded.
    pub fn add(&mut self, subject: &Subject<'a>, graded: Graded) -> Result<()> {
        // A stop may have cut this grade short, unless it has been shown to be correct.
        let status = graded.status();
        let is_cut_short = self.run.is_stopped() && status != Status::Ok;

        // After a stop, reading fails whatever the text is.
        if !(is_cut_short && status == Status::Unreadable) {
            self.tally.add(status);
            self.write(subject, graded)?;
        }

        if is_cut_short {
            self.stopped_in = Some(subject.name());
            return Err(Error::Stopped.into());
        }
        Ok(())
    }

    /// Writes the result for `subject`, or keeps it if it is to be written at the end.
    fn write(&mut self, subject: &Subject<'a>, graded: Graded) -> io::Result<()> {
        if self.tally.total == 1 {
            self.explain_only_text(&graded);
        }
        if matches!(self.style, Style::InFull)
            && let Outcome::Unreadable(error) = graded.outcome
        {
            self.only_error = Some(error);
            return Ok(());
        }

        let output = &mut self.output;
        match &mut self.style {
            Style::Json => output.write_json(&json::of_graded(&graded, Some(subject)))?,
            Style::Csv => csv::write_row(&graded, subject, output)?,
            Style::InFull => text::write_in_full(&graded, subject.problem, output)?,
            Style::OneLine => writeln!(
                output,
                "{}: {}",
                printable(subject.name()),
                graded.verdict()
            )?,
            Style::Cell { table, .. } => {
                table.add(subject, graded);
                return Ok(());
            }
        }
        output.flush()?;

        self.suggest_other_size(subject, &graded);
        if self.is_first_failure_to_show(subject, &graded) {
            self.smallest_failure = Some((subject.problem, graded));
        }
        Ok(())
    }

    /// Prints the messages on standard error that are shown only if there is a single text.
    fn explain_only_text(&self, graded: &Graded) {
        text::print_notes(graded, &self.run.console);
        if let (Style::Json, Outcome::Unreadable(error)) = (&self.style, &graded.outcome) {
            self.run.console.fail(error);
        }
    }

    /// Adds a sentence about all the runs of the program that was added last. `file` is the name of
    /// that program, if it belongs to a class.
    pub fn add_remark(&mut self, file: Option<&str>, remark: String) {
        match (&mut self.style, file) {
            (Style::Cell { table, .. }, _) => table.add_remark(remark),
            (Style::InFull | Style::OneLine, _) => self.remarks.push(remark),
            (Style::Json | Style::Csv, Some(file)) => {
                self.run.console.say(format_args!("{file}: {remark}"))
            }
            (Style::Json | Style::Csv, None) => self.run.console.say(remark),
        }
    }

    /// Ends the report. The texts that have not been added count as undecided.
    pub fn finish(mut self) -> Result<Conclusion> {
        if let Some(error) = self.only_error {
            for remark in &self.remarks {
                self.run.console.say(remark);
            }
            return Err(error);
        }
        self.write_ending()?;

        let has_every_result = self.tally.done == self.tally.total && self.stopped_in.is_none();
        let conclusion = match self.shortfall() {
            None => Conclusion::complete(self.output),
            Some(_) if self.undecided_is_a_result && has_every_result => {
                Conclusion::complete(self.output).undecided()
            }
            Some(shortfall) => Conclusion::partial(self.output, shortfall),
        };

        // The later call wins, so a wrong text decides the exit code even if another is unreadable.
        Ok(conclusion
            .failed_if(self.tally.unreadable > 0 && self.stopped_in.is_none())
            .no_if(self.tally.wrong > 0))
    }

    /// Writes what follows the last result.
    fn write_ending(&mut self) -> io::Result<()> {
        self.write_smallest_failure()?;
        for remark in &self.remarks {
            writeln!(self.output, "{remark}")?;
        }

        match &self.style {
            Style::OneLine => writeln!(self.output, "{}", self.tally.summary(self.noun)),
            Style::Cell { table, files } => table.write(*files, &mut self.output),
            Style::Json | Style::Csv | Style::InFull => Ok(()),
        }
    }

    /// The message that says what is left undecided, if anything is.
    fn shortfall(&self) -> Option<String> {
        if let Some(name) = &self.stopped_in {
            return Some(format!(
                "the check is partial, because it was stopped while checking {name}"
            ));
        }

        match (self.tally.undecided(), self.tally.total) {
            (0, _) => None,
            (_, 1) => Some("the result is undecided".into()),
            (undecided, total) => {
                let all = counted(total as u64, self.noun);
                Some(format!(
                    "the result is undecided for {undecided} of the {all}"
                ))
            }
        }
    }

    /// Shows the command for a formula that seems to be written for another size.
    fn suggest_other_size(&self, subject: &Subject, graded: &Graded) {
        if let Some(Grade::Formula(formula)) = graded.grade()
            && let Some(size) = other_size(formula)
            && let Some(command) = subject.command("check", Some(size))
        {
            self.run.console.say(format_args!(
                "to check the formula for n={size}, run: {command}"
            ));
        }
    }

    /// Whether `graded` is to be shown in full at the end. That is done only for a program, whose
    /// output the user has not seen, and only for a grade that has more to show than its verdict.
    fn is_first_failure_to_show(&self, subject: &Subject, graded: &Graded) -> bool {
        let has_findings = graded.status() == Status::Failed
            && matches!(graded.grade(), Some(Grade::List(_) | Grade::Formula(_)));
        matches!(self.style, Style::OneLine)
            && self.smallest_failure.is_none()
            && subject.saved_file.is_none()
            && has_findings
    }

    fn write_smallest_failure(&mut self) -> io::Result<()> {
        let Some((problem, graded)) = &self.smallest_failure else {
            return Ok(());
        };
        writeln!(
            self.output,
            "\nDetails for n={}, the first size with a wrong answer:",
            problem.n()
        )?;
        // The notes go to standard error, and must appear after the heading.
        self.output.flush()?;
        text::print_notes(graded, &self.run.console);
        text::write_in_full(graded, problem, &mut self.output)?;
        writeln!(self.output)
    }
}
