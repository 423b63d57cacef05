//! Telling the board of size 1 from the other text of a list.
//!
//! At that size a board may be a single digit, and so are the size, the total and the number of the
//! board. So each segment gets a [`Likeness`]. Only the segments that look most like a board are read
//! as boards, and [`segments`](super::segments) marks the rest as other text. In this list, only the
//! `Q` is a board:
//!
//! ```text
//! 1
//! Q
//! 1
//! ```

use super::layout::Origin;
use crate::error::DetailedError;
use crate::read::no_solution::states_no_solution;
use crate::read::notation::vector::assignments;
use crate::read::notation::{InputFormat, Notation};
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{
    after_prompt, has_prose, integer, is_any_of, is_cell_word, is_prompt, letter_runs, trim, words,
};

/// Words that say that a board follows. "Answer" and "result" are left out: they may label a count.
const BOARD_WORDS: &[&str] = &["solution", "board", "placement", "arrangement", "row"];

/// Words that say that the number of boards follows.
const TOTAL_WORDS: &[&str] = &["total", "count", "solutions", "ways"];

/// How much a segment looks like a board of size 1, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// `n = 1`, `True`, or the brackets of `trying row 1 with [0]`.
    OtherText,
    /// `Enter n: 1`. This is a board only in the output of a program, where the input is not echoed.
    AfterPrompt,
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
    board_likeness: Likeness,
    /// The segment before the one that is marked next.
    previous: Segment,
}

impl OneSquare {
    /// Learns how the boards look from `sample`, which is the start of the list.
    ///
    /// Returns an error if the sample leaves open which of its numbers is the board.
    pub fn new(
        sample: &[Segment],
        format: Option<InputFormat>,
        origin: Origin,
    ) -> Result<Self, DetailedError> {
        let denies_solution = sample
            .iter()
            .any(|segment| states_no_solution(&segment.text, 1));
        let mut board_likeness = if origin == Origin::FinishedProgram && !denies_solution {
            Likeness::AfterPrompt
        } else {
            Likeness::Digit
        };

        // These are the segments with the highest likeness so far. Other text never counts.
        let mut boards = Vec::new();
        let mut previous = &Segment::default();
        for segment in sample {
            if let Some(likeness) = likeness(segment, previous, format) {
                if likeness > board_likeness {
                    board_likeness = likeness;
                    boards.clear();
                }
                if likeness == board_likeness {
                    boards.push(segment);
                }
            }
            previous = segment;
        }

        refuse_one_and_zero(&boards)?;
        refuse_several_digits(&boards, board_likeness, sample.len())?;
        Ok(OneSquare {
            format,
            board_likeness,
            previous: Segment::default(),
        })
    }

    /// Takes the next segment of the list, and marks it if it is other text.
    pub fn mark(&mut self, segment: &mut Segment) {
        if let Some(likeness) = likeness(segment, &self.previous, self.format) {
            segment.is_other_text = likeness < self.board_likeness;
        }
        self.previous.clone_from(segment);
    }
}

/// Returns an error if the only one of the `boards` is `1 0`, which can be read in two ways.
fn refuse_one_and_zero(boards: &[&Segment]) -> Result<(), DetailedError> {
    if let [only] = boards
        && !only.is_enclosed()
        && words(after_prompt(&only.text)).eq(["1", "0"])
    {
        let cause = "for size 1, `1 0` is ambiguous. It could be board number 1 with a queen in \
            column 0, or row number 1 without a queen. Print the board as Q or as [[1]]";
        return Err(DetailedError::at(only.line, cause));
    }
    Ok(())
}

/// Returns an error if there are several `boards`, and some of them may be other numbers.
///
/// All `boards` have the given `likeness`. They come from a sample of `sample_length` segments.
fn refuse_several_digits(
    boards: &[&Segment],
    likeness: Likeness,
    sample_length: usize,
) -> Result<(), DetailedError> {
    let [first, second, ..] = boards else {
        return Ok(());
    };

    // Three or more digits with no other text are a list that repeats its board.
    if boards.len() == sample_length && boards.len() > 2 {
        return Ok(());
    }

    // In `[1] [0]`, the first may be the number of the second.
    let may_be_heading = likeness == Likeness::Bracketed && trim(&first.text) == "1";
    if likeness <= Likeness::Digit || may_be_heading {
        let cause = format!(
            "for size 1, a single number could be a board, the board size or a total. There is \
             such a number here, and another on line {}. Print the board as Q or as [[1]]",
            first.line
        );
        return Err(DetailedError::at(second.line, cause));
    }
    Ok(())
}

/// How much `segment`, which comes after `previous`, looks like a board.
///
/// Returns `None` for a segment that cannot be mistaken for a board, and so needs no mark.
fn likeness(
    segment: &Segment,
    previous: &Segment,
    format: Option<InputFormat>,
) -> Option<Likeness> {
    let body = segment.body();
    let value = trim(body);

    if integer(value).is_some() || is_cell_word(value) {
        return Some(likeness_of_one_value(segment, previous));
    }

    if is_read_as_board(segment, format) {
        // `Press Q to quit`
        if has_prose(after_prompt(body)) {
            return Some(Likeness::OtherText);
        }
        return Some(Likeness::Certain);
    }

    // `Enter the size (1-15)`
    if is_words_before_bracket(previous) && segment.opener == Some(b'(') {
        return Some(Likeness::OtherText);
    }
    None
}

/// The likeness of a segment that has one number, or one word such as `True`, after its label.
fn likeness_of_one_value(segment: &Segment, previous: &Segment) -> Likeness {
    let (label, body) = segment.label_and_body();

    // `[[1]]`
    let is_nested = segment.is_listed && label.is_empty();
    if is_nested || is_assignment(segment) {
        return Likeness::Certain;
    }

    // `[1]`, or Python's `(1,)`
    let is_tuple = segment.is_enclosed() && body.contains(',');
    let is_list = segment.opener == Some(b'[') || is_tuple;
    if is_list && label.is_empty() {
        let is_in_sentence =
            is_words_before_bracket(previous) && !introduces_a_board(&previous.text);
        if is_in_sentence {
            return Likeness::OtherText;
        }
        return Likeness::Bracketed;
    }

    if segment.is_enclosed() || !matches!(trim(body), "0" | "1") {
        return Likeness::OtherText;
    }
    likeness_of_bare_digit(segment, previous)
}

/// The likeness of a 0 or 1 outside brackets, which depends on its label.
fn likeness_of_bare_digit(segment: &Segment, previous: &Segment) -> Likeness {
    let mut label = segment.label();

    if label.is_empty() {
        // In `Size (1-15): 1`, the brackets leave `: 1` as a segment with no label.
        if segment.text.contains(':') {
            return Likeness::OtherText;
        }
        // The label may be on the line above, as a prompt often is.
        if let Some(label_above) = previous.text.trim_end().strip_suffix(':') {
            label = label_above;
        }
    }

    if label.is_empty() {
        Likeness::Digit
    } else if names_a_board(label) {
        Likeness::LabelledDigit
    } else if may_follow_prompt(segment, label) {
        Likeness::AfterPrompt
    } else {
        Likeness::OtherText
    }
}

/// Whether the digit of `segment` may be a board, although it has a `label` that does not say so.
fn may_follow_prompt(segment: &Segment, label: &str) -> bool {
    // In `Enter n: Total: 1`, only `Total` belongs to the digit.
    let own_label = label.rsplit(':').next().unwrap_or_default();
    let names_a_total = letter_runs(own_label).any(|word| is_any_of(word, TOTAL_WORDS));
    let is_on_own_line = segment.label().is_empty();

    !names_a_total && (is_on_own_line || is_prompt(own_label))
}

/// Whether some notation that `format` allows finds the queen in `segment`.
fn is_read_as_board(segment: &Segment, format: Option<InputFormat>) -> bool {
    Notation::of_any_text()
        .filter(|notation| format.is_none_or(|format| notation.is_in(format)))
        .filter_map(|notation| notation.read(segment, 1))
        .any(|item| item.fitting_queens(1) > 0)
}

/// Whether `segment` is like `x1 = 1` or `{0: 0}`. A plain `1: 1` is a board after its number instead.
fn is_assignment(segment: &Segment) -> bool {
    let has_name = segment.text.contains(char::is_alphabetic);
    let is_dictionary = segment.opener == Some(b'{');
    (has_name || is_dictionary) && assignments(&segment.text, 0).is_some()
}

/// Whether `segment` has words, and a bracket opens right after it.
fn is_words_before_bracket(segment: &Segment) -> bool {
    segment.opens_bracket && has_prose(&segment.text)
}

/// Whether a label such as `Solution 1` or `1` says that a board follows.
///
/// This differs from [`announces_a_board`](crate::read::syntax::words::announces_a_board): it looks
/// only at the last word, which must be one of the [`BOARD_WORDS`], and it accepts a bare number.
fn names_a_board(label: &str) -> bool {
    let own_label = after_prompt(label);
    let last_word = letter_runs(own_label)
        .filter(|word| !is_any_of(word, &["no", "number"]))
        .last();

    match last_word {
        Some(word) => is_any_of(word, BOARD_WORDS),
        None => own_label.contains(|character: char| character.is_ascii_digit()),
    }
}

/// Whether the text before a bracket is a label or a prompt, or speaks of a solution.
fn introduces_a_board(text: &str) -> bool {
    let is_label_or_prompt = text.trim_end().ends_with([':', '=', '?', '>']);
    let speaks_of_solution =
        letter_runs(text).any(|word| is_any_of(word, &["solution", "solutions", "answer"]));
    is_label_or_prompt || speaks_of_solution
}
