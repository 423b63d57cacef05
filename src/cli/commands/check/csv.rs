//! What `check` has found, as a table for a spreadsheet.

use std::io::{self, Write};

use super::graded::Graded;
use super::subject::Subject;

/// A spreadsheet takes a cell that begins with one of these for a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

pub fn write_header(output: &mut impl Write) -> io::Result<()> {
    write_record(["file", "n", "status", "seconds", "verdict"], output)
}

/// Writes the row for one text.
pub fn write_row(graded: &Graded, subject: &Subject, output: &mut impl Write) -> io::Result<()> {
    let file = subject.file_field.as_deref().unwrap_or_default();
    let seconds = graded.seconds().map(|seconds| format!("{seconds:.3}"));

    // The verdict may quote the program's output, but it always begins with a word of our own.
    let record = [
        &as_text(file),
        &subject.problem.n().to_string(),
        graded.status().name(),
        &seconds.unwrap_or_default(),
        &graded.verdict(),
    ];
    write_record(record, output)
}

/// `cell`, with an apostrophe before it if a spreadsheet might take it for a formula.
fn as_text(cell: &str) -> String {
    if cell.trim_start().starts_with(FORMULA_SIGNS) {
        format!("'{cell}")
    } else {
        cell.to_owned()
    }
}

fn write_record(cells: [&str; 5], output: &mut impl Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(output);
    writer.write_record(cells)?;
    writer.flush()
}
