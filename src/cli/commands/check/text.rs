//! What `check` has found in one text, written for people.

use std::io::{self, Write};

use itertools::Itertools;
use queensat::Problem;
use queensat::check::{Flaw, Grade, ListGrade};
use queensat::internal::counted;

use super::graded::{Graded, missing_examples};
use super::status::Status;
use crate::cli::io::console::Console;
use crate::cli::io::output::Output;

/// Prints notes on how the text was understood.
pub fn print_notes(graded: &Graded, console: &Console) {
    match graded.grade() {
        Some(Grade::List(list)) => print_list_notes(list, console),
        Some(Grade::Formula(formula)) => {
            for note in formula.notes() {
                console.note(note);
            }
        }
        _ => {}
    }
}

fn print_list_notes(list: &ListGrade, console: &Console) {
    if let Some(first) = list.first_prose_line {
        match list.prose_lines {
            1 => console.note(format_args!("skipped other text on line {first}")),
            lines => console.note(format_args!(
                "skipped other text on {lines} lines, starting at line {first}"
            )),
        }
    }

    // A board may look invalid only because it was read in a notation that the user did not mean.
    if list.invalid > 0
        && let Some(notation) = &list.notation
    {
        console.note(format_args!("the boards were read as {notation}"));
    }
}

/// Writes all that was found, and then the verdict.
pub fn write_in_full(graded: &Graded, problem: &Problem, output: &mut Output) -> io::Result<()> {
    match graded.grade() {
        Some(Grade::List(list)) => write_findings(list, problem, output)?,
        Some(Grade::Formula(formula)) => formula.write_witnesses(output.has_colour(), output)?,
        _ => {}
    }

    // For an unfinished list or count, the message on standard error is all there is to say.
    let has_no_verdict = graded.status() == Status::Undecided
        && matches!(graded.grade(), Some(Grade::List(_) | Grade::Count(_)));
    if has_no_verdict {
        return Ok(());
    }
    writeln!(output, "{}", graded.verdict())
}

/// Writes the first wrong boards of `list`, how many more it has, and some solutions that it lacks.
fn write_findings(list: &ListGrade, problem: &Problem, output: &mut Output) -> io::Result<()> {
    let mut more_invalid = list.invalid;
    let mut more_duplicates = list.duplicates;
    for finding in &list.findings {
        match finding.flaw {
            Flaw::Repeats(_) => more_duplicates -= 1,
            _ => more_invalid -= 1,
        }
        writeln!(output, "{finding}")?;
        if let Some(picture) = finding.picture(problem)
            && output.has_colour()
        {
            picture.write(true, output)?;
        }
    }

    if more_invalid > 0 {
        let boards = counted(more_invalid, "more invalid board");
        writeln!(output, "and {boards}")?;
    }
    if more_duplicates > 0 {
        let boards = counted(more_duplicates, "more duplicate");
        writeln!(output, "and {boards}")?;
    }

    for columns in missing_examples(list) {
        writeln!(output, "missing solution: {}", columns.iter().format(" "))?;
    }
    Ok(())
}
