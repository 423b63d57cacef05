//! Cutting the text of a drawn problem into its lines, and removing their labels.
//!
//! The lexer does the cutting, so each inner list of `[[0, 1], [0, 0]]` counts as a line too.

use super::advice::ACCEPTED_FORMS;
use crate::error::DetailedError;
use crate::limits;
use crate::read::notation::grid::is_rule;
use crate::read::syntax::lexer::{Lexer, Segment};
use crate::read::syntax::words::{
    is_any_of, is_digits, is_only_separators, label_number, letter_runs, trim,
};
use crate::read::thresholds::PROBLEM_SEGMENTS;
use crate::text::excerpt;

/// The words that a label in a drawing may have. Any other label, such as `blocked:`, may change the
/// meaning of what follows it.
const LABEL_WORDS: &[&str] = &["board", "grid", "puzzle", "problem", "input", "row", "fen"];

/// A line of the drawing.
pub struct SourceLine {
    /// The number of the line in the file, counted from 1.
    pub number: u64,
    /// The number in the line's label, such as 3 for `Row 3:`.
    pub label_number: Option<i32>,
    /// The text after the label.
    pub text: String,
}

impl SourceLine {
    /// The error for a line that should be a row, and cannot be read as one.
    pub fn not_a_row(&self) -> DetailedError {
        not_a_row(self.number, &self.text)
    }
}

fn not_a_row(line: u64, text: &str) -> DetailedError {
    let cause = format!(
        "{} is not a row of a board. {ACCEPTED_FORMS}",
        excerpt(text)
    );
    DetailedError::at(line, cause)
}

/// The lines of `text` that may be rows, the labels of the columns, or *rules*: drawn lines such as
/// `+---+---+`.
pub fn source_lines(text: &str) -> Result<Vec<SourceLine>, DetailedError> {
    let mut lexer = Lexer::new(text.as_bytes(), usize::MAX);
    let mut segment = Segment::default();
    let mut lines = Vec::new();

    while lexer.read(&mut segment)? {
        if lines.len() == PROBLEM_SEGMENTS {
            let most = limits::CONSTRAINED_BOARD.max;
            let cause = format!(
                "this file is too long for a problem, which can have at most {most} rows. Check \
                 that you named the correct file"
            );
            return Err(DetailedError::at(segment.line, cause));
        }
        if let Some(line) = source_line(&segment)? {
            lines.push(line);
        }
    }
    Ok(lines)
}

/// The line of the drawing that `segment` is, or `None` if the segment draws nothing.
fn source_line(segment: &Segment) -> Result<Option<SourceLine>, DetailedError> {
    // The `=` and `:` of a rule such as `=====` or `|:--|` do not end a label.
    let (label, body) = if is_rule(&segment.text) {
        ("", segment.text.as_str())
    } else {
        segment.label_and_body()
    };

    // The real comments have been removed, so what the lexer takes for a comment is doubtful.
    let has_label = body.len() < segment.text.len();
    let has_unknown_label = has_label && !is_known_label(label);
    if !segment.name.is_empty() || segment.is_comment || has_unknown_label {
        let text = format!("{}{}", segment.name, segment.text);
        return Err(not_a_row(segment.line, &text));
    }

    // Neither of these is a row of empty cells, although it has only separators.
    let is_markdown_fence = body.trim() == "```";
    let is_lone_label = !label.is_empty() && is_only_separators(body);
    if is_markdown_fence || is_lone_label {
        return Ok(None);
    }

    Ok(Some(SourceLine {
        number: segment.line,
        label_number: label_number(label),
        text: body.to_owned(),
    }))
}

/// Whether `label` is a number, or has words that are all in [`LABEL_WORDS`].
fn is_known_label(label: &str) -> bool {
    if is_digits(trim(label)) {
        return true;
    }
    let has_word = letter_runs(label).next().is_some();
    has_word && letter_runs(label).all(|word| is_any_of(word, LABEL_WORDS))
}
