//! Problem files. Each is explained whole or refused: nothing in one is guessed or skipped.

use std::io::Read;

use super::param::{self, ProblemFile};
use super::{drawn, title};
use crate::limits;
use crate::text::{End, Lines, ReadError};

/// Reads a problem in any notation. Of a list of excluded diagonals, it takes the first `diagonals`.
pub fn read_problem(input: impl Read, diagonals: Option<usize>) -> Result<ProblemFile, ReadError> {
    let mut bytes = Vec::new();
    if input
        .take(limits::PROBLEM_FILE_BYTES + 1)
        .read_to_end(&mut bytes)? as u64
        > limits::PROBLEM_FILE_BYTES
    {
        let megabytes = limits::PROBLEM_FILE_BYTES >> 20;
        return Err(ReadError::Whole(format!(
            "a problem file is at most {megabytes} MB; list given queens in a .param file"
        )));
    }
    let text = without_comments(&bytes)?;
    drop(bytes);
    if param::has_signature(&text) {
        param::read(&text, diagonals)
    } else {
        Ok(ProblemFile {
            problem: drawn::read(&text)?,
            diagonals: None,
        })
    }
}

/// The text as ASCII, with every line in its place.
fn without_comments(bytes: &[u8]) -> Result<String, ReadError> {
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
