//! The report on a class: a row for each file and a column for each size, and then what went wrong
//! first in each file.

use std::io::{self, Write};

use itertools::Itertools;
use queensat::Problem;

use super::graded::{Graded, Outcome};
use super::status::{Status, Tally};
use super::subject::Subject;
use super::text;
use crate::cli::io::console::printable;
use crate::cli::io::output::Output;

/// The cell for a size that was not reached, because the command was stopped.
const NOT_REACHED: &str = "-";

/// The results of a class so far. They are written at the end, when the widths are known.
pub struct Table<'a> {
    sizes: Vec<usize>,
    rows: Vec<Row<'a>>,
}

/// The results of one file.
struct Row<'a> {
    name: String,
    cells: Vec<&'static str>,
    /// The status that sums up the cells.
    status: Status,
    first_failure: Option<(&'a Problem, Graded)>,
    /// The size after which the others were skipped, if any were.
    unfinished_size: Option<usize>,
    remarks: Vec<String>,
}

impl<'a> Table<'a> {
    pub fn new(sizes: Vec<usize>) -> Self {
        Table {
            sizes,
            rows: Vec::new(),
        }
    }

    /// Adds the next cell. The cells must come row by row.
    pub fn add(&mut self, subject: &Subject<'a>, graded: Graded) {
        if self
            .rows
            .last()
            .is_none_or(|row| row.cells.len() == self.sizes.len())
        {
            self.rows.push(Row {
                name: printable(subject.file_field.as_deref().unwrap_or_default()),
                cells: Vec::new(),
                status: Status::Ok,
                first_failure: None,
                unfinished_size: None,
                remarks: Vec::new(),
            });
        }
        let row = self.rows.last_mut().expect("there is a row by now");
        row.add(subject.problem, graded);
    }

    /// Adds a remark on the file of the last row.
    pub fn add_remark(&mut self, remark: String) {
        if let Some(row) = self.rows.last_mut() {
            row.remarks.push(remark);
        }
    }

    /// Writes the table, the failures and a summary. `files` is the number of files in the class.
    pub fn write(&self, files: usize, output: &mut Output) -> io::Result<()> {
        self.write_cells(output)?;

        let mut tally = Tally::new(files);
        for row in &self.rows {
            row.write_failure(output)?;

            let is_complete = row.cells.len() == self.sizes.len();
            tally.add(if is_complete {
                row.status
            } else {
                row.status.max(Status::Undecided)
            });
        }
        writeln!(output, "\n{}", tally.summary("file"))
    }

    fn write_cells(&self, output: &mut Output) -> io::Result<()> {
        let headings = self.sizes.iter().map(|n| format!("n={n}")).collect_vec();
        let mut lines = vec![vec!["file"]];
        lines[0].extend(headings.iter().map(String::as_str));

        for row in &self.rows {
            let mut line = vec![row.name.as_str()];
            line.extend(&row.cells);
            line.resize(1 + self.sizes.len(), NOT_REACHED);
            lines.push(line);
        }

        let mut widths = vec![0; 1 + self.sizes.len()];
        for line in &lines {
            for (width, cell) in widths.iter_mut().zip(line) {
                *width = cell.chars().count().max(*width);
            }
        }

        for line in &lines {
            let mut cells = line
                .iter()
                .zip(&widths)
                .map(|(cell, width)| format!("{cell:width$}"));
            writeln!(output, "{}", cells.join("  ").trim_end())?;
        }
        Ok(())
    }
}

impl<'a> Row<'a> {
    fn add(&mut self, problem: &'a Problem, graded: Graded) {
        let status = graded.status();
        if let Outcome::Skipped { unfinished_size } = graded.outcome {
            self.unfinished_size = Some(unfinished_size);
            self.cells.push("skipped");
        } else {
            self.cells.push(status.word());
        }

        // An undecided size says little, so it gives way to the first size with a definite failure.
        let is_first_to_show = match self.status {
            Status::Ok => status != Status::Ok,
            Status::Undecided => !matches!(status, Status::Ok | Status::Undecided),
            _ => false,
        };
        if is_first_to_show {
            self.first_failure = Some((problem, graded));
        }
        self.status = self.status.max(status);
    }

    fn write_failure(&self, output: &mut Output) -> io::Result<()> {
        if let Some((problem, graded)) = &self.first_failure {
            writeln!(output, "\n{}, n={}:", self.name, problem.n())?;
            text::write_in_full(graded, problem, output)?;
        } else if !self.remarks.is_empty() {
            writeln!(output, "\n{}:", self.name)?;
        }

        if let Some(size) = self.unfinished_size {
            writeln!(
                output,
                "The program did not finish at n={size}, so the larger sizes were skipped."
            )?;
        }
        for remark in &self.remarks {
            writeln!(output, "{remark}")?;
        }
        Ok(())
    }
}
