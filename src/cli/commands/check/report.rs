//! The output of `check` as a whole, and its exit code.
//!
//! A single text is reported in full. Several texts get one line each, followed by a summary. With
//! `--json`, every text gets one object on a line of its own.

use std::io::{self, Write};

use anyhow::Result;
use queensat::Problem;
use queensat::check::{Grade, Mark};
use queensat::internal::other_size;

use super::graded::Graded;
use super::subject::{Source, Subject};
use super::{json, text};
use crate::args::ReportOptions;
use crate::conclusion::Conclusion;
use crate::io::console::{Console, printable};
use crate::io::output::Output;
use crate::run::Run;

/// The report of a check that is under way.
pub struct Report<'a> {
    output: Output,
    console: &'a Console,
    style: Style,
    marks: MarkCounts,
    /// The grade of the smallest size at which a program's list or formula is wrong.
    smallest_failure: Option<Failure<'a>>,
}

/// How each grade is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Json,
    /// All findings, and then the verdict.
    InFull,
    /// The name of the text and its verdict.
    OneLine,
}

/// A wrong grade that is kept, to be shown in full at the end.
struct Failure<'a> {
    problem: &'a Problem,
    graded: Graded,
}

impl<'a> Report<'a> {
    /// Opens the output for a report on `total` texts.
    pub fn open(options: &ReportOptions, total: usize, run: &'a Run) -> Result<Self> {
        let style = if options.json {
            Style::Json
        } else if total == 1 {
            Style::InFull
        } else {
            Style::OneLine
        };
        Ok(Report {
            output: options.open(run)?,
            console: &run.console,
            style,
            marks: MarkCounts::new(total),
            smallest_failure: None,
        })
    }

    /// Writes the grade of `subject` at once, and counts it.
    pub fn add(&mut self, subject: &Subject<'a>, graded: Graded) -> io::Result<()> {
        if self.marks.total == 1 {
            text::print_notes(&graded, self.console);
        }
        let output = &mut self.output;
        match self.style {
            Style::Json => output.write_json(&json::of_graded(&graded, Some(subject)))?,
            Style::InFull => text::write_in_full(&graded, subject.problem, output)?,
            Style::OneLine => {
                writeln!(
                    output,
                    "{}: {}",
                    printable(subject.name()),
                    graded.verdict()
                )?;
            }
        }
        output.flush()?;

        if let Some(Grade::Formula(formula)) = graded.grade()
            && let Some(size) = other_size(formula)
            && let Some(command) = subject.command("check", size)
        {
            self.console.say(format_args!(
                "to check the formula for n={size}, run: {command}"
            ));
        }

        self.marks.add(graded.mark());
        if self.is_first_failure_to_show(subject, &graded) {
            let problem = subject.problem;
            self.smallest_failure = Some(Failure { problem, graded });
        }
        Ok(())
    }

    /// Ends the report early, because the command was stopped while `subject` was being graded.
    pub fn stop_in(self, subject: &Subject) -> Conclusion {
        let shortfall = format!(
            "the check is partial, because it was stopped while checking {}",
            subject.name()
        );
        Conclusion::partial(self.output, shortfall).no_if(self.marks.wrong > 0)
    }

    /// Ends the report. `plural_noun` is the word for the texts in the summary, such as `files`.
    pub fn finish(mut self, plural_noun: &str) -> Result<Conclusion> {
        if let Some(failure) = self.smallest_failure.take() {
            self.write_failure(&failure)?;
        }
        if self.style == Style::OneLine {
            writeln!(self.output, "{}", self.marks.summary(plural_noun))?;
        }

        let conclusion = if self.marks.undecided() == 0 {
            Conclusion::complete(self.output)
        } else if self.marks.total == 1 {
            Conclusion::partial(self.output, "the result is undecided")
        } else {
            let shortfall = format!(
                "the result is undecided for {} of the {} {plural_noun}",
                self.marks.undecided(),
                self.marks.total
            );
            Conclusion::partial(self.output, shortfall)
        };
        // The later call wins, so a wrong text decides the exit code even if another is unreadable.
        Ok(conclusion
            .failed_if(self.marks.unreadable > 0)
            .no_if(self.marks.wrong > 0))
    }

    /// Whether `graded` is to be shown in full at the end. That is done only for a program, whose
    /// output the user has not seen, and only for a grade that has more to show than its verdict.
    fn is_first_failure_to_show(&self, subject: &Subject, graded: &Graded) -> bool {
        let is_program = matches!(subject.source, Source::Program { .. });
        let has_findings = graded.mark() == Some(Mark::Wrong)
            && matches!(graded.grade(), Some(Grade::List(_) | Grade::Formula(_)));
        self.style == Style::OneLine
            && self.smallest_failure.is_none()
            && is_program
            && has_findings
    }

    fn write_failure(&mut self, failure: &Failure) -> io::Result<()> {
        writeln!(
            self.output,
            "\nDetails for n={}, the first size with a wrong answer:",
            failure.problem.n()
        )?;
        // The notes go to standard error, and must appear after the heading.
        self.output.flush()?;
        text::print_notes(&failure.graded, self.console);
        text::write_in_full(&failure.graded, failure.problem, &mut self.output)?;
        writeln!(self.output)
    }
}

/// How many texts have each result so far.
#[derive(Default)]
struct MarkCounts {
    total: usize,
    correct: usize,
    wrong: usize,
    unreadable: usize,
}

impl MarkCounts {
    fn new(total: usize) -> Self {
        MarkCounts {
            total,
            ..MarkCounts::default()
        }
    }

    /// Counts one text. `mark` is `None` if the text is unreadable.
    fn add(&mut self, mark: Option<Mark>) {
        match mark {
            Some(Mark::Right) => self.correct += 1,
            Some(Mark::Wrong) => self.wrong += 1,
            Some(_) => {}
            None => self.unreadable += 1,
        }
    }

    /// The number of texts whose check is unfinished, or has not begun.
    fn undecided(&self) -> usize {
        self.total - self.correct - self.wrong - self.unreadable
    }

    /// A line such as `3 files: 2 ok, 1 failed`. It leaves out the results that no text has.
    fn summary(&self, plural_noun: &str) -> String {
        let counts = [
            (self.correct, "ok"),
            (self.wrong, "failed"),
            (self.unreadable, "unreadable"),
            (self.undecided(), "undecided"),
        ];

        let mut parts = Vec::new();
        for (count, result) in counts {
            if count > 0 {
                parts.push(format!("{count} {result}"));
            }
        }
        format!("{} {plural_noun}: {}", self.total, parts.join(", "))
    }
}
