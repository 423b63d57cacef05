//! Reading a problem file: a board with pre-placed queens and blocked squares.
//!
//! A file is either understood completely or refused. Nothing in it is guessed or skipped, because
//! a search would then give a correct answer to the wrong problem.
//!
//! [`problem`] reads a file in three steps:
//!
//! 1. [`comments`] removes the comments.
//! 2. The lines above the problem are set aside. This preamble may hold titles ([`title`]) and the
//!    size of the board ([`size`]). It is checked once the size is known.
//! 3. The rest is read as a CSPLib `.param` file by [`param`], or as a drawing by [`drawn`].

mod comments;
mod drawn;
mod param;
mod size;
mod title;

use std::io::Read;

use self::comments::without_comments;
use self::size::stated_size;
use crate::Error;
use crate::board::Problem;
use crate::error::DetailedError;
use crate::limits;

/// The contents of a problem file, as returned by [`read::problem`](problem()).
#[derive(Debug)]
#[non_exhaustive]
pub struct ProblemFile {
    /// The problem that the file describes.
    pub problem: Problem,
    /// The number of excluded diagonals that the file lists, or `None` if it has no such list.
    ///
    /// An *excluded diagonal* is a diagonal on which every square is blocked.
    pub diagonals: Option<usize>,
    /// The lines above the problem that were skipped because they are titles.
    pub titles: Vec<String>,
}

/// Reads a problem file, which describes a board with pre-placed queens and blocked squares.
///
/// This example reads a grid in which `Q` is a pre-placed queen and `x` is a blocked square:
///
/// ```
/// use queensat::{Problem, read};
///
/// let file = read::problem(".Q..\n....\n...x\n....\n".as_bytes(), None)?;
/// assert_eq!(file.problem, Problem::new(4)?.with_queens([(0, 1)])?.with_blocks([(2, 3)])?);
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// The file may be in any of these formats:
///
/// - A grid, as in the example.
/// - A spreadsheet with the same symbols, saved as CSV or TSV.
/// - Forsyth–Edwards Notation (FEN), such as `1Q2/4/4/4`.
/// - A `.param` file, as used by CSPLib, a library of constraint problems.
///
/// Some `.param` files have a list of *excluded diagonals*, on which every square is blocked. To
/// use only the first k diagonals of the list, pass `Some(k)` as `diagonals`. Pass `None` to use
/// all of them, and for every other kind of file.
///
/// # Errors
///
/// Returns an error in these cases:
///
/// - Any part of the text is not understood.
/// - `diagonals` is `Some(k)`, but the file has no list of diagonals or lists fewer than k.
/// - The file or the problem exceeds a size limit.
/// - Reading from `input` fails.
pub fn problem(input: impl Read, diagonals: Option<usize>) -> Result<ProblemFile, Error> {
    let text = without_comments(&read_bytes(input)?)?;

    let is_param_file = param::has_signature(&text);
    let preamble = if is_param_file {
        preamble_lines(&text, param::is_preamble)
    } else {
        preamble_lines(&text, drawn::is_preamble)
    };
    let body = without_preamble(&text, &preamble);

    let (problem, listed_diagonals) = if is_param_file {
        param::read(&body, diagonals)?
    } else {
        (drawn::read(&body)?, None)
    };
    if let Some(wanted) = diagonals {
        check_enough_diagonals(wanted, listed_diagonals)?;
    }

    let titles = checked_titles(&preamble, problem.n())?;
    Ok(ProblemFile {
        problem,
        diagonals: listed_diagonals,
        titles,
    })
}

/// Reads all of `input`, unless it is too large for a problem file.
fn read_bytes(input: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    input
        .take(limits::PROBLEM_FILE_BYTES + 1)
        .read_to_end(&mut bytes)?;

    if bytes.len() as u64 > limits::PROBLEM_FILE_BYTES {
        let megabytes = limits::PROBLEM_FILE_BYTES >> 20;
        return Err(Error::Unreadable(format!(
            "a problem file can be at most {megabytes} MB. For a large board, list the pre-placed \
             queens in a .param file instead of drawing it"
        )));
    }
    Ok(bytes)
}

/// The first lines of `text` that are blank or that `is_preamble` accepts, with their line ends.
fn preamble_lines(text: &str, is_preamble: fn(&str) -> bool) -> Vec<&str> {
    text.split_inclusive('\n')
        .take_while(|line| {
            // A line of tabs is not blank: it may be a spreadsheet's row of empty cells.
            let is_blank = line.trim_matches([' ', '\n']).is_empty();
            is_blank || is_preamble(line)
        })
        .collect()
}

/// `text` with an empty line in place of each line of its `preamble`, so that the other lines keep
/// their numbers.
fn without_preamble(text: &str, preamble: &[&str]) -> String {
    let preamble_bytes: usize = preamble.iter().map(|line| line.len()).sum();
    "\n".repeat(preamble.len()) + &text[preamble_bytes..]
}

/// Refuses a request for more diagonals than the file has `listed`.
fn check_enough_diagonals(wanted: usize, listed: Option<usize>) -> Result<(), Error> {
    let Some(listed) = listed else {
        return Err(Error::Unsupported(
            "a number of diagonals was given, but this file has no list of excluded diagonals. \
             Leave that number out"
                .into(),
        ));
    };

    if wanted > listed {
        return Err(Error::Unsupported(format!(
            "cannot take the first {wanted} diagonals, because the file lists only {listed}. Ask \
             for {listed} or fewer"
        )));
    }
    Ok(())
}

/// Checks the `preamble` of a problem of size n, and returns its titles.
fn checked_titles(preamble: &[&str], n: usize) -> Result<Vec<String>, DetailedError> {
    let mut titles = Vec::new();

    for (number, line) in (1..).zip(preamble) {
        let text = line.trim();

        if let Some(size) = stated_size(text) {
            if size != n {
                let cause = format!(
                    "this line says that the size is {size}, but the board has size {n}. Correct \
                     the line or the board"
                );
                return Err(DetailedError::at(number, cause));
            }
            continue;
        }

        // A `.param` file may begin by naming its language.
        if text.is_empty() || line.starts_with("language ESSENCE") {
            continue;
        }

        title::check(number, line, n)?;
        titles.push(text.to_owned());
    }
    Ok(titles)
}
