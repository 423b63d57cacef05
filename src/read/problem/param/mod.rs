//! CSPLib's `.param` files, for completion, blocked queens and excluded diagonals.
//!
//! These files are written in the language Essence:
//!
//! ```text
//! letting n = 8
//! letting init = [[3, 3], [4, 1]]
//! ```
//!
//! | key | value |
//! | --- | --- |
//! | `n` | the size of the board |
//! | `init` | the rows and columns of the pre-placed queens, counted from 0 |
//! | `blocks` | the rows and columns of the blocked squares, counted from 1 |
//! | `diags` | the excluded diagonals: the number of each, and its direction as 0 or 1 |
//! | `numdiags` | the length of `diags` |
//!
//! `tokens.rs` cuts the text into words, `parser.rs` reads those as statements, and `meaning.rs`
//! makes a problem of the statements. This file tells a `.param` file from a drawing.

mod meaning;
mod parser;
mod tokens;

use self::parser::is_key;
use super::title::is_title;
use crate::board::Problem;
use crate::error::DetailedError;
use crate::read::syntax::words::letter_runs;

/// Whether `text` has a line that only a `.param` file can have.
pub fn has_signature(text: &str) -> bool {
    text.lines().any(is_signature_line)
}

/// Whether `line` begins with `letting`, or with a key other than `n` and its sign. A drawing may
/// well have `n = 8` above it.
fn is_signature_line(line: &str) -> bool {
    let Some(word) = letter_runs(line).next() else {
        return false;
    };
    let Some(rest) = line.trim_start().strip_prefix(word) else {
        return false;
    };
    if word == "letting" {
        return true;
    }

    // The `b` is that of `be`.
    let has_sign = rest.trim_start().starts_with(['=', ':', 'b']);
    word != "n" && is_key(word) && has_sign
}

/// Whether `line`, which comes before any statement, is a title.
pub fn is_preamble(line: &str) -> bool {
    is_title(line) && !may_be_statement(line)
}

/// Whether `line` has the form of a statement. Its key need not be known, so that a statement with a
/// typo is refused and is not passed over as a title.
fn may_be_statement(line: &str) -> bool {
    let mut first_words = letter_runs(line).take(3);
    if first_words.any(|word| word == "letting" || word == "be") {
        return true;
    }

    // A statement has at most `letting` and its key before the `=`.
    match line.split_once('=') {
        Some((before_sign, _)) => letter_runs(before_sign).count() <= 2,
        None => false,
    }
}

/// Reads a `.param` file whose comments and preamble have been removed.
///
/// The problem excludes the first `wanted_diagonals` of the file's diagonals, or all of them for
/// `None`. Returns the problem, and the length of the file's list of diagonals if it has one.
pub fn read(
    text: &str,
    wanted_diagonals: Option<usize>,
) -> Result<(Problem, Option<usize>), DetailedError> {
    let statements = parser::parse(text)?;
    let problem = meaning::problem_of(&statements, wanted_diagonals)?;
    Ok((problem, meaning::listed_diagonals(&statements)))
}
