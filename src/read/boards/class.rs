//! What one segment of a list is, when it is looked at alone.
//!
//! The [`classifier`](super::classifier) starts from this answer, and corrects it with what the rest
//! of the list shows.

use itertools::Itertools;

use super::resemblance::{is_unfinished_vector, resembles_a_board};
use crate::read::notation::grid::is_rule;
use crate::read::notation::item::Item;
use crate::read::notation::{Kind, Notation};
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::token::has_run_of_numbers;
use crate::read::syntax::words::{is_any_of, is_only_separators, letter_runs};

/// The ways to say that there is no solution, without the [`OPTIONAL_WORDS`].
const NO_SOLUTION_PHRASES: &[&str] = &[
    "none",
    "unsatisfiable",
    "s unsatisfiable",
    "unsat",
    "no solution",
    "no solutions",
    "solution does not exist",
    "there is no solution",
];

/// Words that such a phrase may have in addition, as in `No solution found`.
const OPTIONAL_WORDS: &[&str] = &["found", "exists"];

/// The number of words in the longest of the [`NO_SOLUTION_PHRASES`].
const LONGEST_PHRASE: usize = 4;

/// What a segment is. The examples are for a list of vectors of size 4.
#[derive(Debug)]
pub enum Class {
    /// A board or a part of one, in the notation of the list: `2 4 1 3`.
    Board(Item),
    /// A board or a part of one, in another notation: `.Q..`.
    Foreign {
        /// The number of queens that the segment counts for.
        queens: usize,
    },
    /// Text that looks like a board but cannot be read: `2 4 ? 3`. It is never skipped.
    Doubtful,
    /// A title, a total, a time or a prompt: `Done in 3 ms`.
    OtherText,
    /// Text that says that there is no solution: `UNSAT`.
    NoSolution,
    /// Brackets with nothing in them: `[]`.
    EmptyList,
    /// A drawn line such as `-----`, or a line that has only separators.
    Rule,
}

impl Class {
    /// Whether the segment is understood as a part of the answer: a board, or the lack of one.
    pub fn is_answer(&self) -> bool {
        matches!(self, Class::Board(_) | Class::EmptyList | Class::NoSolution)
    }

    /// Whether the reader may go past the segment with no error and without putting it into a board.
    pub fn may_be_skipped(&self) -> bool {
        match self {
            // `----` is skipped unless the assembler finds that it is a row.
            Class::Board(item) => matches!(item, Item::RuleOrRow { .. }),
            Class::Doubtful => false,
            Class::Foreign { .. }
            | Class::OtherText
            | Class::NoSolution
            | Class::EmptyList
            | Class::Rule => true,
        }
    }
}

/// Says what `segment` is in a list of n×n boards.
///
/// `notation` is `None` if the list has no boards, or if its notation is not known yet.
pub fn classify(segment: &Segment, notation: Option<Notation>, n: usize) -> Class {
    if segment.is_other_text {
        return Class::OtherText;
    }

    let kind = notation.map(|notation| notation.kind);
    if let Some(notation) = notation
        && let Some(item) = notation.read(segment, n)
    {
        if label_hides_a_board(segment, &item, kind, n) {
            return Class::Doubtful;
        }
        return Class::Board(item);
    }

    classify_unread(segment, kind, n)
}

/// Whether the label before `item` looks like a board itself, as in `2 4 1 3: 3 1 4 2`.
///
/// A label is skipped, so a board in it would be lost.
fn label_hides_a_board(segment: &Segment, item: &Item, kind: Option<Kind>, n: usize) -> bool {
    // In `x1 = 2, x2 = 4`, what stands before the last `=` has been read, and is not a label.
    if matches!(item, Item::Assignments(_)) {
        return false;
    }
    let label = segment.label();
    !label.is_empty() && resembles_a_board(label, kind, n)
}

/// Classifies a segment that the notation of the list, which is of `kind`, cannot read.
fn classify_unread(segment: &Segment, kind: Option<Kind>, n: usize) -> Class {
    let text = &segment.text;
    if text.is_empty() && segment.is_enclosed() {
        return Class::EmptyList;
    }
    if is_drawn_line(segment) {
        return Class::Rule;
    }
    if let Some(queens) = foreign_queens(segment, kind, n) {
        return Class::Foreign { queens };
    }

    // In `[[2, 4, 1, 3], oops]`, the word is an item of a list whose other items are boards.
    let list_has_boards = kind.is_some();
    if segment.is_listed && list_has_boards && !is_only_separators(segment.body()) {
        return Class::Doubtful;
    }
    if looks_like_damaged_board(segment, kind, n) {
        return Class::Doubtful;
    }

    if has_run_of_numbers(text) {
        return match kind {
            // These notations are not made of numbers, so this may be a vector that the user has
            // ruled out by naming the format.
            Some(Kind::Grid(_) | Kind::Fen | Kind::Chess) => Class::Foreign { queens: n },
            _ => Class::Doubtful,
        };
    }

    if says_no_solution(text) && !segment.is_comment {
        return Class::NoSolution;
    }
    Class::OtherText
}

/// Whether `segment` is a line such as `+---+---+`, or has only separators, as `,,,` has.
fn is_drawn_line(segment: &Segment) -> bool {
    if segment.is_comment || segment.is_enclosed() {
        return false;
    }
    // As an item of a list, `"----"` may be a row.
    let is_rule_outside_list = is_rule(&segment.text) && !segment.is_listed;
    is_rule_outside_list || is_only_separators(&segment.text)
}

/// If some other notation reads `segment`, returns the number of queens that it counts for.
fn foreign_queens(segment: &Segment, kind: Option<Kind>, n: usize) -> Option<usize> {
    let queens = Notation::of_any_text()
        .filter_map(|other| other.read(segment, n))
        .map(|item| weight_in_queens(&item, n))
        .max()?;

    // At size 1, any `1` is a board in some notation.
    if queens == 0 || n <= 1 {
        return None;
    }

    // A typo can turn most of a board into a label, and leave one queen: `2 4: 1 3`.
    let is_rest_of_damaged_board =
        queens < n && !segment.label().is_empty() && looks_like_damaged_board(segment, kind, n);
    if is_rest_of_damaged_board {
        return None;
    }
    Some(queens)
}

/// How many queens `item` counts for, as a sign of a board in another notation.
///
/// A stray pair of numbers may be other text, so it counts as one queen. A drawn row of four or more
/// cells is never other text, so it counts as a whole board.
fn weight_in_queens(item: &Item, n: usize) -> usize {
    let queens = item.fitting_queens(n);
    if matches!(item, Item::Row { .. }) && n > 3 {
        queens * n
    } else {
        queens
    }
}

fn looks_like_damaged_board(segment: &Segment, kind: Option<Kind>, n: usize) -> bool {
    resembles_a_board(&segment.text, kind, n) || is_unfinished_vector(segment, n)
}

/// Whether `text` says that there is no solution, and says nothing else: `No solutions found.`
pub fn says_no_solution(text: &str) -> bool {
    if text.contains(|character: char| character.is_ascii_digit()) {
        return false;
    }

    // One word more than the longest phrase is enough to see that a text is too long.
    let phrase = letter_runs(text)
        .filter(|word| !is_any_of(word, OPTIONAL_WORDS))
        .take(LONGEST_PHRASE + 1)
        .join(" ");
    is_any_of(&phrase, NO_SOLUTION_PHRASES)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::syntax::lexer::Lexer;

    /// The class of the first segment of `text`, in a list of vectors of size 4.
    fn class_among_vectors(text: &str) -> Class {
        let mut segment = Segment::default();
        let mut lexer = Lexer::new(text.as_bytes(), 1000);
        assert!(lexer.read(&mut segment).unwrap());
        classify(&segment, Notation::of(Kind::Vector).next(), 4)
    }

    #[test]
    fn each_class_has_its_example() {
        assert!(matches!(class_among_vectors("2 4 1 3"), Class::Board(_)));
        assert!(matches!(
            class_among_vectors(".Q.."),
            Class::Foreign { queens: 4 }
        ));
        assert!(matches!(class_among_vectors("2 4 ? 3"), Class::Doubtful));
        assert!(matches!(
            class_among_vectors("Done in 3 ms"),
            Class::OtherText
        ));
        assert!(matches!(class_among_vectors("UNSAT"), Class::NoSolution));
        assert!(matches!(class_among_vectors("[]"), Class::EmptyList));
        assert!(matches!(class_among_vectors("-----"), Class::Rule));
    }

    #[test]
    fn a_board_is_not_lost_in_a_label() {
        for text in ["2 4 1 3: 3 1 4 2", "2 4: 1 3"] {
            assert!(
                matches!(class_among_vectors(text), Class::Doubtful),
                "{text}"
            );
        }
    }
}
