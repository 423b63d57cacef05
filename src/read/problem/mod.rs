//! Problem files. Each is explained whole or refused: nothing in one is guessed or skipped.

mod drawn;
mod param;
mod title;

use std::io::Read;

use crate::Error;
use crate::board::Problem;
use crate::error::DetailedError;
use crate::limits;
use crate::text::{End, Lines};

/// What a problem file holds.
#[derive(Debug)]
#[non_exhaustive]
pub struct ProblemFile {
    /// The problem.
    pub problem: Problem,
    /// The length of its list of excluded diagonals, if it has one.
    pub diagonals: Option<usize>,
    /// The lines that were passed over as titles.
    pub titles: Vec<String>,
}

/// Reads a drawn grid, a spreadsheet, FEN or a CSPLib `.param` file. Of a list of excluded diagonals,
/// it takes the first `diagonals`, or else all.
///
/// # Errors
///
/// If any of the text is not understood, or it has no such diagonals.
pub fn problem(input: impl Read, diagonals: Option<usize>) -> Result<ProblemFile, Error> {
    let mut bytes = Vec::new();
    if input
        .take(limits::PROBLEM_FILE_BYTES + 1)
        .read_to_end(&mut bytes)? as u64
        > limits::PROBLEM_FILE_BYTES
    {
        let megabytes = limits::PROBLEM_FILE_BYTES >> 20;
        return Err(Error::Unreadable(format!(
            "a problem file is at most {megabytes} MB; list given queens in a .param file"
        )));
    }
    let text = without_comments(&bytes)?;
    drop(bytes);
    let is_param = param::has_signature(&text);
    let is_preamble = if is_param {
        param::is_preamble
    } else {
        drawn::is_preamble
    };
    let lines = text.split_inclusive('\n');
    let preamble = Vec::from_iter(
        lines.take_while(|line| line.trim_matches([' ', '\n']).is_empty() || is_preamble(line)),
    );
    // Empty lines stand in for the preamble, so that the others keep their numbers.
    let body = "\n".repeat(preamble.len()) + &text[preamble.concat().len()..];
    let wanted = diagonals;
    let (problem, diagonals) = if is_param {
        param::read(&body, diagonals)?
    } else {
        (drawn::read(&body)?, None)
    };
    if wanted > diagonals {
        return Err(Error::Unsupported(diagonals.map_or(
            "this is no file of excluded diagonals, so none can be chosen".into(),
            |listed| format!("choose no more than the {listed} diagonals that the file lists"),
        )));
    }
    let n = problem.n();
    let mut titles = Vec::new();
    for (line, text) in (1..).zip(preamble) {
        match drawn::stated_size(text.trim()) {
            Some(size) if size != n => {
                let cause =
                    format!("the size is {size} here, but the board is {n} wide; make them agree");
                return Err(DetailedError::at(line, cause).into());
            }
            // Essence's own first line is no title.
            None if !text.trim().is_empty() && !text.starts_with("language ESSENCE") => {
                title::check(line, text, n)?;
                titles.push(text.trim().to_owned());
            }
            _ => {}
        }
    }
    Ok(ProblemFile {
        problem,
        diagonals,
        titles,
    })
}

/// The text as ASCII, with every line in its place.
fn without_comments(bytes: &[u8]) -> Result<String, DetailedError> {
    let mut lines = Lines::new(bytes, usize::MAX);
    let mut text = String::new();
    let mut line = String::new();
    let mut line_start = 0;
    while let Some(end) = lines.read(&mut line)? {
        text.push_str(&line);
        if end != End::Part {
            text.truncate(line_start + title::without_comment(&text[line_start..]).len());
            text.push('\n');
            line_start = text.len();
        }
    }
    Ok(text)
}
