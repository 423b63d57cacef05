//! A summary of the ways to break a rule that a formula does not forbid.

use itertools::Itertools;

use crate::board::Line;
use crate::check::formula::{Gap, Gaps, Numbering};
use crate::text::counted;

/// Says how many `gaps` there are of each kind, and names the first, with its variables under the
/// `numbering` of the n×n board. Returns `None` if there is no gap.
///
/// For example: `2 empty rows; the first is number 3. Nor 1 pair, on diagonals; it is 1,1 with 2,2,
/// variables 1 and 6`.
pub fn summarise(gaps: &Gaps, numbering: &Numbering, n: usize) -> Option<String> {
    if gaps.open.is_empty() {
        return None;
    }

    // The kinds are reported in the alphabetical order of their names.
    let by_kind = gaps
        .open
        .iter()
        .copied()
        .into_group_map_by(|&gap| noun(gap));
    let kinds = by_kind.into_iter().sorted_by_key(|&(noun, _)| noun);

    let bound = if gaps.is_truncated { "at least " } else { "" };
    let mut sentences =
        kinds.map(|(_, gaps)| format!("{bound}{}", summarise_kind(&gaps, numbering, n)));
    Some(sentences.join(". Nor "))
}

/// The name for the kind of `gap`.
fn noun(gap: Gap) -> &'static str {
    match gap {
        Gap::Pair(..) => "pair",
        Gap::Empty(Line::Row(_)) => "empty row",
        Gap::Empty(Line::Column(_)) => "empty column",
        Gap::OnBlock(_) => "misplaced queen",
        Gap::MissingGiven(_) => "missing given",
    }
}

/// The summary of one or more `gaps` of the same kind.
fn summarise_kind(gaps: &[Gap], numbering: &Numbering, n: usize) -> String {
    let count = counted(gaps.len() as u64, noun(gaps[0]));
    let is_single = gaps.len() == 1;
    let the_first = if is_single { "it" } else { "the first" };

    match gaps[0] {
        Gap::Pair(a, b) => {
            let all = if is_single { "" } else { "all " };
            let lines = gaps
                .iter()
                .filter_map(|&gap| lines_of(gap))
                .unique()
                .join(" or ");
            format!(
                "{count}, {all}{lines}; {the_first} is {a} with {b}, variables {} and {}",
                numbering.queen_on(a, n),
                numbering.queen_on(b, n)
            )
        }
        Gap::Empty(Line::Row(index) | Line::Column(index)) => {
            format!("{count}; {the_first} is number {}", index + 1)
        }
        Gap::OnBlock(square) | Gap::MissingGiven(square) => {
            let variable = numbering.queen_on(square, n);
            format!("{count}; {the_first} is on {square}, variable {variable}")
        }
    }
}

/// If `gap` is an attacking pair, the words for the kind of line that it is on.
fn lines_of(gap: Gap) -> Option<&'static str> {
    match gap {
        Gap::Pair(a, b) if a.row == b.row => Some("in rows"),
        Gap::Pair(a, b) if a.column == b.column => Some("in columns"),
        Gap::Pair(..) => Some("on diagonals"),
        _ => None,
    }
}
