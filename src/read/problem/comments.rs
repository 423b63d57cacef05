//! Removing the comments from a problem file, before anything else is read.
//!
//! A comment runs from `$`, `%` or `//` to the end of its line. A line that begins with `#` is a
//! comment too, unless it may be a row of a grid.

use crate::error::DetailedError;
use crate::read::notation::grid::Marks;
use crate::read::syntax::words::has_prose;
use crate::text::{End, Lines};

/// The text of a file as ASCII, without its comments. Every line keeps its place and ends in `\n`.
pub fn without_comments(bytes: &[u8]) -> Result<String, DetailedError> {
    let mut lines = Lines::new(bytes, usize::MAX);
    let mut text = String::new();
    let mut part = String::new();
    let mut line_start = 0;

    while let Some(end) = lines.read(&mut part)? {
        text.push_str(&part);
        // A very long line comes in several parts.
        if end == End::Part {
            continue;
        }

        let kept_length = without_comment(&text[line_start..]).len();
        text.truncate(line_start + kept_length);
        text.push('\n');
        line_start = text.len();
    }
    Ok(text)
}

/// The part of `line` before its comment.
fn without_comment(line: &str) -> &str {
    if is_hash_comment(line) {
        return "";
    }

    for (at, _) in line.match_indices(['$', '%', '/']) {
        let (before, rest) = line.split_at(at);
        if begins_comment(before, rest) {
            return before;
        }
    }
    line
}

/// Whether `line` is a comment that begins with `#`.
///
/// A `#` may also be a blocked square, as in `# . Q .`. So the line must have a word, or a number
/// that does not belong to a row.
fn is_hash_comment(line: &str) -> bool {
    if !line.trim_start().starts_with('#') {
        return false;
    }
    if has_prose(line) {
        return true;
    }

    // The size is not known yet, and a row of any width will do.
    let has_number = line.contains(|character: char| character.is_ascii_digit());
    has_number && Marks::Letters.row(line, 0).is_none()
}

/// Whether the `$`, `%` or `/` that `rest` begins with is the start of a comment.
fn begins_comment(before: &str, rest: &str) -> bool {
    // Right after a mark, as in `.Q%.`, the sign may be a typo in a row.
    let follows_mark =
        before.ends_with(|last: char| last.is_ascii_alphabetic() || matches!(last, '.' | '/'));
    let is_single_slash = rest.starts_with('/') && !rest.starts_with("//");
    !follows_mark && !is_single_slash
}
