//! DIMACS CNF as people's own encoders write it, and tables of their variables.

mod square_names;

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::io::Read;

use hashbrown::DefaultHashBuilder;
use itertools::Itertools;

use self::square_names::SquareNames;
use crate::Error;
use crate::cnf::ClauseList;
use crate::error::DetailedError;
use crate::limits;
use crate::read::syntax::words::words;
use crate::text::{End, Lines, excerpt};

/// Room for a large formula on one line.
const LINE_BYTES: usize = 256 << 20;

/// Someone's formula.
#[derive(Default)]
pub struct CnfFile {
    pub clauses: ClauseList,
    /// The line on which each clause begins.
    pub lines: Vec<u32>,
    /// The largest variable that is declared or used.
    pub variables: u32,
    /// What a strict solver may refuse, each with the first line that has it.
    pub untidy: BTreeMap<&'static str, u64>,
    pub square_names: SquareNames,
}

/// Whether the `start` of a text has the header of a formula.
pub fn has_header(start: &[u8]) -> bool {
    let (mut lines, mut line) = (Lines::new(start, usize::MAX), String::new());
    std::iter::from_fn(|| lines.read(&mut line).ok()?.map(|_| is_header(&line))).any(|is_it| is_it)
}

pub fn is_header(line: &str) -> bool {
    line.split_ascii_whitespace().take(2).eq(["p", "cnf"])
}

impl CnfFile {
    /// The formula of `clauses` in memory. The line of a clause is its place, counted from 1.
    pub fn of_clauses(clauses: impl IntoIterator<Item: AsRef<[i32]>>) -> Result<Self, Error> {
        let mut file = CnfFile::default();
        for (place, clause) in (1..).zip(clauses) {
            if clause.as_ref().contains(&0) {
                return Err(Error::Unreadable(format!(
                    "clause {place} has a 0: number the variables from 1, and leave out the closing 0"
                )));
            }
            file.add(clause.as_ref(), place)?;
        }
        Ok(file)
    }

    /// Takes `clause`, which begins on `line`.
    pub fn add(&mut self, clause: &[i32], line: u64) -> Result<(), DetailedError> {
        let largest = clause
            .iter()
            .map(|lit| lit.unsigned_abs())
            .max()
            .unwrap_or(0);
        limits::CHECKED_VARIABLES.check(largest)?;
        limits::CHECKED_LITERALS
            .check(self.clauses.literals() + self.lines.len() + clause.len())?;
        self.variables = self.variables.max(largest);
        self.clauses.push(clause.iter().copied());
        self.lines.push(line.try_into().unwrap_or(u32::MAX));
        Ok(())
    }

    pub fn read(input: impl Read) -> Result<Self, DetailedError> {
        let (mut lines, mut line) = (Lines::new(input, LINE_BYTES), String::new());
        let mut file = CnfFile::default();
        let mut header = None;
        // The clause in hand, and its line.
        let (mut clause, mut start) = (Vec::new(), 0);
        let mut has_ended = false;
        while let Some(end) = lines.read(&mut line)? {
            let number = lines.number();
            let (text, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
            let is_comment = text.trim_start().starts_with('c');
            for (is_so, what) in [
                (line.trim().is_empty(), "a blank line"),
                (!is_comment && !comment.is_empty(), "a comment after #"),
                (is_comment && header.is_some(), "a comment after the header"),
                (
                    !is_comment
                        && comment.is_empty()
                        && (text.trim().len() < text.len() || text.contains("  ")),
                    "stray spaces",
                ),
                (lines.has_carriage_return(), "CRLF line ends"),
                (end == End::Text, "no final line end"),
            ] {
                file.note(is_so, what, number);
            }
            match text.trim() {
                text if is_comment => file.square_names.read(&text[1..]),
                // SATLIB's files end with these two lines.
                "%" if clause.is_empty() => has_ended = true,
                "" | "0" if has_ended => {}
                text if has_ended => return Err(no_dimacs(number, text)),
                text if text.starts_with('p') && header.is_none() => {
                    file.note(!file.lines.is_empty(), "clauses before the header", number);
                    header = Some((number, read_header(text, number)?));
                }
                text => {
                    for word in text.split_ascii_whitespace() {
                        start = if clause.is_empty() { number } else { start };
                        match literal(word, number)? {
                            0 => file.add(&clause, start).map(|()| clause.clear())?,
                            lit => clause.push(lit),
                        }
                        limits::CHECKED_LITERALS.check(clause.len())?;
                    }
                }
            }
        }
        // Only the header can show that a last clause without its 0 is not cut off.
        if !clause.is_empty() {
            if header.is_none_or(|(_, [_, clauses])| clauses != file.lines.len() as u64 + 1) {
                return Err(DetailedError::at(
                    start,
                    "this clause never ends: end every clause with 0, or save the file again if it is cut off",
                ));
            }
            file.note(true, "no 0 after the last clause", start);
            file.add(&clause, start)?;
        }
        file.compare_with(header)?;
        file.note_repeats();
        Ok(file)
    }

    fn note(&mut self, is_so: bool, what: &'static str, line: u64) {
        if is_so {
            self.untidy.entry(what).or_insert(line);
        }
    }

    fn compare_with(&mut self, header: Option<(u64, [u64; 2])>) -> Result<(), DetailedError> {
        let Some((line, [variables, clauses])) = header else {
            let first = self.lines.first().ok_or(DetailedError::unreadable(
                "there is no formula in this text: write `p cnf`, and then clauses that end with 0",
            ))?;
            self.note(true, "no header", (*first).into());
            return Ok(());
        };
        self.note(
            variables < self.variables.into(),
            "too few variables in the header",
            line,
        );
        self.note(
            clauses < self.lines.len() as u64,
            "more clauses than the header says",
            line,
        );
        self.note(
            clauses > self.lines.len() as u64,
            "fewer clauses than the header says, as if it were cut off",
            line,
        );
        self.variables = self.variables.max(variables as u32);
        Ok(())
    }

    fn note_repeats(&mut self) {
        let hasher = DefaultHashBuilder::default();
        let hash = |clause: &[i32]| {
            clause.iter().fold(0_u64, |sum, lit| {
                sum.wrapping_add(hasher.hash_one(hasher.hash_one(lit)))
            })
        };
        let hashes = self
            .clauses
            .iter()
            .map(hash)
            .zip(self.lines.iter().copied())
            .sorted_unstable();
        let repeats = hashes
            .tuple_windows()
            .filter(|(a, b)| a.0 == b.0)
            .map(|(_, (_, line))| line);
        self.untidy
            .extend(repeats.min().map(|line| ("a repeated clause", line.into())));
    }
}

fn read_header(text: &str, line: u64) -> Result<[u64; 2], DetailedError> {
    let sizes = text
        .split_ascii_whitespace()
        .skip(2)
        .map(|size| size.parse().ok())
        .collect_array();
    let (true, Some([Some(variables), Some(clauses)])) = (is_header(text), sizes) else {
        return Err(DetailedError::at(
            line,
            format!(
                "{} is no header: write `p cnf VARIABLES CLAUSES`, or leave it out",
                excerpt(text)
            ),
        ));
    };
    limits::CHECKED_VARIABLES
        .check(variables)
        .map_err(|error| DetailedError::at(line, error))?;
    Ok([variables, clauses])
}

fn literal(word: &str, line: u64) -> Result<i32, DetailedError> {
    match word.parse::<i128>() {
        Ok(0) if word.starts_with('-') => Err(DetailedError::at(
            line,
            "-0 is no literal: number the variables from 1, since 0 ends a clause",
        )),
        Ok(lit) => limits::CHECKED_VARIABLES
            .check(lit.unsigned_abs())
            .map(|()| lit as i32)
            .map_err(|error| DetailedError::at(line, error)),
        Err(_) => Err(no_dimacs(line, word)),
    }
}

fn no_dimacs(line: u64, text: &str) -> DetailedError {
    let way_out =
        "write one header, and each clause as whole numbers that end with 0, such as -1 -2 0";
    DetailedError::at(line, format!("{} is no DIMACS: {way_out}", excerpt(text)))
}

/// An n×n table of each square's variable, row by row, with `.` where a square has none.
///
/// ```
/// let table = queensat::read::variables("11 12\n21 .\n".as_bytes(), 2)?;
/// assert_eq!(table, [Some(11), Some(12), Some(21), None]);
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// # Errors
///
/// If it has another shape, or an entry is no variable.
pub fn variables(input: impl Read, n: usize) -> Result<Vec<Option<i32>>, Error> {
    limits::ENCODED_BOARD.check(n)?;
    let (mut lines, mut line) = (Lines::new(input, 1 << 20), String::new());
    let mut table = Vec::new();
    while lines.read(&mut line)?.is_some() {
        let row = line
            .split('#')
            .next()
            .unwrap_or_default()
            .replace(['[', ']'], " ");
        let refuse = |cause| {
            DetailedError::at(
                lines.number(),
                format!(
                    "{cause}: write {n} rows of {n} variables, with . for a square that has none"
                ),
            )
        };
        let entry = |word| match word {
            "." => Ok(None),
            _ => word
                .parse()
                .map(Some)
                .map_err(|_| refuse(format!("{} is no variable", excerpt(word)))),
        };
        let entries: Vec<_> = words(&row).map(entry).try_collect()?;
        if !entries.is_empty() && (entries.len() != n || table.len() == n * n) {
            return Err(refuse(format!(
                "row {} has {} entries",
                table.len() / n + 1,
                entries.len()
            ))
            .into());
        }
        table.extend(entries);
    }
    match table.len() / n {
        rows if rows == n => Ok(table),
        rows => Err(Error::Unreadable(format!(
            "the table has {rows} rows, and the board has {n}; make them agree"
        ))),
    }
}
