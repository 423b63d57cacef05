//! Telling the board of size 1 from the other text of a list.
//!
//! At that size a board is a single digit, and so are the size, the total and the number of the
//! board. So only what looks most like a board is read as one, and the rest is other text.

use crate::error::DetailedError;
use crate::read::notation::{InputFormat, Notation};
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{
    after_prompt, has_prose, integer, is_any_of, is_cell_word, letter_runs, trim, words,
};

/// Words that say that a board follows. "Answer" and "result" are left out: they may label a count.
const BOARD_WORDS: &[&str] = &["solution", "board", "placement", "arrangement", "row"];

/// How much a segment looks like a board of size 1, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// `n = 1`, `True`, or the brackets of `trying row 1 with [0]`.
    Text,
    /// `1` on a line of its own.
    Digit,
    /// `Solution 1: 1`
    LabelledDigit,
    /// `[1]`
    Bracketed,
    /// `Q`, `[[1]]`, `(0, 0)` or `a1`, which cannot be anything else.
    Certain,
}

/// Marks the segments of a list of size 1 that are not boards.
pub struct OneSquare {
    format: Option<InputFormat>,
    /// How the boards of this list look. A segment that looks less like a board is not one.
    boards: Likeness,
    previous: Segment,
}

impl OneSquare {
    /// Learns from `sample`, which is the start of the list, how its boards look.
    pub fn new(sample: &[Segment], format: Option<InputFormat>) -> Result<Self, DetailedError> {
        let mut this = OneSquare {
            format,
            boards: Likeness::Digit,
            previous: Segment::default(),
        };

        let mut candidates = Vec::new();
        let mut previous = &this.previous;
        for segment in sample {
            if let Some(likeness) = this.likeness(segment, previous) {
                this.boards = this.boards.max(likeness);
                candidates.push((likeness, segment));
            }
            previous = segment;
        }

        candidates.retain(|&(likeness, _)| likeness == this.boards);
        if let [(_, only)] = candidates[..]
            && !only.is_enclosed()
            && words(after_prompt(&only.text)).eq(["1", "0"])
        {
            let cause = "at size 1, `1 0` could be the label 1 and the board 0, or row 1 with no \
                         queen; print the board as Q or as [[1]]";
            return Err(DetailedError::at(only.line, cause));
        }
        if let [(likeness, first), (_, second), ..] = candidates[..] {
            let may_be_heading = likeness == Likeness::Bracketed && trim(&first.text) == "1";
            // Three or more digits with no other text are a list that repeats its board.
            let is_plain_list = candidates.len() == sample.len() && candidates.len() > 2;
            if (likeness == Likeness::Digit || may_be_heading) && !is_plain_list {
                let cause = format!(
                    "at size 1, this number and the one in line {} could each be a board, the size \
                     or a total; print the board as Q or as [[1]]",
                    first.line
                );
                return Err(DetailedError::at(second.line, cause));
            }
        }
        Ok(this)
    }

    /// Takes each segment of the list in turn, and marks it if it is other text.
    pub fn mark(&mut self, segment: &mut Segment) {
        if let Some(likeness) = self.likeness(segment, &self.previous) {
            segment.is_text = likeness < self.boards;
        }
        self.previous.clone_from(segment);
    }

    /// `None` for a segment that cannot be mistaken for a board.
    fn likeness(&self, segment: &Segment, previous: &Segment) -> Option<Likeness> {
        let (label, body) = segment.labelled();
        let value = trim(body);
        let follows_words = previous.opens_bracket && has_prose(&previous.text);

        if integer(value).is_none() && !is_cell_word(value) {
            if !self.is_read_as_board(segment) {
                // `Enter the size (1-15)`
                let is_remark = follows_words && segment.opener == Some(b'(');
                return is_remark.then_some(Likeness::Text);
            }
            // `Press Q to quit`
            return Some(if has_prose(after_prompt(body)) {
                Likeness::Text
            } else {
                Likeness::Certain
            });
        }

        let is_nested = segment.is_listed && label.is_empty();
        if is_nested || self.is_assignment(segment) {
            return Some(Likeness::Certain);
        }

        let is_tuple = segment.is_enclosed() && body.contains(',');
        let is_list = segment.opener == Some(b'[') || is_tuple;
        if is_list && label.is_empty() {
            let is_in_sentence = follows_words && !introduces_a_board(&previous.text);
            return Some(if is_in_sentence {
                Likeness::Text
            } else {
                Likeness::Bracketed
            });
        }

        if segment.is_enclosed() || !["0", "1"].contains(&value) {
            return Some(Likeness::Text);
        }
        // In `Size (1-15): 1`, the brackets leave `: 1` as a segment with no label.
        if label.is_empty() && segment.text.contains(':') {
            return Some(Likeness::Text);
        }
        // The label may be on the line above, as a prompt often is.
        let label = match previous.text.trim_end().strip_suffix(':') {
            Some(label_above) if label.is_empty() => label_above,
            _ => label,
        };
        if label.is_empty() {
            Some(Likeness::Digit)
        } else if names_a_board(label) {
            Some(Likeness::LabelledDigit)
        } else {
            Some(Likeness::Text)
        }
    }

    fn is_read_as_board(&self, segment: &Segment) -> bool {
        Notation::free()
            .filter(|notation| self.format.is_none_or(|format| notation.is_in(format)))
            .filter_map(|notation| notation.read(segment, 1))
            .any(|item| item.fitting_queens(1) > 0)
    }

    /// `x1 = 1` or `{0: 0}`, but not `1: 1`, which is a board after its number.
    fn is_assignment(&self, segment: &Segment) -> bool {
        let has_name = segment.text.contains(char::is_alphabetic) || segment.opener == Some(b'{');
        has_name && crate::read::notation::vector::assignments(&segment.text, 0).is_some()
    }
}

/// Whether a label such as `Solution 1` or `1` says that a board follows.
fn names_a_board(label: &str) -> bool {
    let own_label = after_prompt(label);
    match letter_runs(own_label)
        .filter(|word| !is_any_of(word, &["no", "number"]))
        .last()
    {
        Some(word) => is_any_of(word, BOARD_WORDS),
        None => own_label.contains(|character: char| character.is_ascii_digit()),
    }
}

/// Whether the text before a bracket is a label or a prompt, or speaks of a solution.
fn introduces_a_board(text: &str) -> bool {
    let speaks_of_solution =
        letter_runs(text).any(|word| is_any_of(word, &["solution", "solutions", "answer"]));
    text.trim_end().ends_with([':', '=', '?', '>']) || speaks_of_solution
}
