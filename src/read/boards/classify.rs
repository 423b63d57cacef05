//! The one function that says what a segment of a list is.

use itertools::Itertools;

use super::resemblance::{is_unfinished_vector, resembles_a_board};
use crate::read::notation::grid::{column_labels, is_rule};
use crate::read::notation::item::Item;
use crate::read::notation::{Kind, Notation};
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::token::has_run_of_numbers;
use crate::read::syntax::words::{
    integer, is_any_of, is_cell_word, is_separator, letter_runs, trim, words,
};

pub enum Class {
    /// A board or a part of one, in the file's notation.
    Board(Item),
    /// The same in another notation, with so many queens.
    Foreign(usize),
    /// Like a board, but not readable. It is never skipped.
    Doubtful,
    /// A title, a total, a time or a prompt.
    Prose,
    /// Prose that says that there is no solution.
    Unsatisfiable,
    /// `[]`.
    EmptyList,
    /// A drawn line, or a row of separators.
    Rule,
}

/// What `segment` is in a list of n×n boards in `notation`, which is `None` if it has no boards.
pub fn classify(segment: &Segment, notation: Option<Notation>, n: usize) -> Class {
    if segment.is_text {
        return Class::Prose;
    }
    let kind = notation.map(|notation| notation.kind);
    let text = &segment.text;
    if let Some(item) = notation.and_then(|notation| notation.read(segment, n)) {
        let label = if matches!(item, Item::Assignments(_)) {
            ""
        } else {
            segment.labelled().0
        };
        return if !label.is_empty() && resembles_a_board(label, kind, n) {
            Class::Doubtful
        } else {
            Class::Board(item)
        };
    }
    if text.is_empty() && segment.is_enclosed() {
        return Class::EmptyList;
    }
    if !segment.is_comment
        && !segment.is_enclosed()
        && (is_rule(text) && !segment.is_listed || text.bytes().all(is_separator))
    {
        return Class::Rule;
    }
    let foreign = Notation::free()
        .filter_map(|other| other.read(segment, n))
        // A stray pair of numbers may be prose, and a drawn row is not.
        .map(|item| {
            item.fitting_queens(n)
                * if matches!(item, Item::Row(..)) && n > 3 {
                    n
                } else {
                    1
                }
        })
        .max();
    let resembles = || resembles_a_board(text, kind, n) || is_unfinished_vector(segment, n);
    match foreign {
        // With one square, any `1` is a board in some notation. One queen may be the rest of a typo.
        Some(queens @ 1..)
            if n > 1 && (queens >= n || segment.labelled().0.is_empty() || !resembles()) =>
        {
            Class::Foreign(queens)
        }
        _ if segment.is_listed && notation.is_some() && !trim(segment.labelled().1).is_empty() => {
            Class::Doubtful
        }
        _ if resembles() => Class::Doubtful,
        // Beside a notation that is not of numbers, it may be a vector that the user has ruled out.
        _ if has_run_of_numbers(text) => match kind {
            Some(Kind::Grid(_) | Kind::Fen | Kind::Chess) => Class::Foreign(n),
            _ => Class::Doubtful,
        },
        _ if says_unsatisfiable(text) && !segment.is_comment => Class::Unsatisfiable,
        _ => Class::Prose,
    }
}

pub fn says_unsatisfiable(text: &str) -> bool {
    const VERDICTS: &[&str] = &["none", "unsatisfiable", "s unsatisfiable", "unsat"];
    const DENIALS: &[&str] = &[
        "no solution",
        "no solutions",
        "solution does not exist",
        "there is no solution",
    ];
    let said = letter_runs(text)
        .filter(|run| !is_any_of(run, &["found", "exists"]))
        .take(5)
        .collect::<Vec<_>>()
        .join(" ");
    !text.contains(|character: char| character.is_ascii_digit())
        && (is_any_of(&said, VERDICTS) || is_any_of(&said, DENIALS))
}

/// The place in `sample` of a line that names the fields of the first record, whatever the names.
pub fn csv_header(sample: &[Segment]) -> Option<usize> {
    let is_record = |segment: &Segment| {
        !segment.text.starts_with([',', ';', '\t'])
            && words(&segment.text).next().and_then(integer).is_some()
    };
    let record = sample.iter().position(is_record)?;
    let header = sample[..record]
        .iter()
        .rposition(|segment| !trim(&segment.text).is_empty())?;
    is_csv_header(&sample[header], &sample[record]).then_some(header)
}

fn is_csv_header(first: &Segment, second: &Segment) -> bool {
    let Some(delimiter) = ['\t', ';', ',']
        .into_iter()
        .find(|&delimiter| second.text.contains(delimiter))
    else {
        return false;
    };
    let names = || {
        first
            .text
            .trim_end_matches(delimiter)
            .split(delimiter)
            .map(trim)
    };
    let values = || {
        second
            .text
            .trim_end_matches(delimiter)
            .split(delimiter)
            .map(trim)
    };
    // pandas numbers its columns, and leaves the corner above the index empty.
    let is_name = |name: &str| {
        name.is_empty()
            || name == "#"
            || integer(name).is_none() && letter_runs(name).any(|run| !is_cell_word(run))
    };
    let are_names = names().all(is_name) && names().all_unique()
        || names().next() == Some("") && column_labels(&first.text).is_some();
    !first.is_enclosed()
        && !second.is_enclosed()
        && names().count() == values().count()
        && are_names
}
