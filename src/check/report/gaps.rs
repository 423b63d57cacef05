//! Sentences about the ways to break a rule that a formula does not forbid.

use itertools::Itertools;

use crate::board::{Fault, IndexBase, Line};
use crate::check::formula::{Gap, Gaps, Numbering};

/// Describes each kind of gap in one or two sentences. The first names one gap of that kind, with
/// its variables under the `numbering` of the n×n board. The second says how many there are.
///
/// The report has just drawn a board with the fault `drawn`. That gap is named if it is among the
/// `gaps`, so that the reader has only one pair of squares to look at.
pub fn missing_constraints(
    gaps: &Gaps,
    drawn: Fault,
    numbering: &Numbering,
    n: usize,
    base: IndexBase,
) -> Vec<String> {
    let is_drawn = |gap: &Gap| gap.fault() == Some(drawn);

    // The kind with the drawn gap comes first. The others follow in the alphabetical order of their names.
    let by_kind = gaps
        .open
        .iter()
        .copied()
        .into_group_map_by(|&gap| plural_noun(gap));
    let mut kinds = by_kind.into_values().collect_vec();
    kinds.sort_by_key(|kind| (!kind.iter().any(is_drawn), plural_noun(kind[0])));

    let mut sentences = Vec::new();
    for kind in kinds {
        let gap = kind.iter().copied().find(is_drawn).unwrap_or(kind[0]);
        let example = describe(gap, numbering, n, base);
        sentences.push(format!("Missing constraint: nothing forbids {example}."));
        if let Some(total) = describe_total(&kind, gaps.is_truncated) {
            sentences.push(format!("{total}."));
        }
    }
    sentences
}

/// Describes the attacking `pairs` that make a correct formula fragile, or returns `None` if there
/// are none.
pub fn fragile_pairs(
    pairs: &Gaps,
    numbering: &Numbering,
    n: usize,
    base: IndexBase,
) -> Option<String> {
    let example = describe(*pairs.open.front()?, numbering, n, base);
    let mut text = format!("nothing directly forbids {example}");

    let all_pairs = pairs.open.iter().copied().collect_vec();
    if let Some(total) = describe_total(&all_pairs, pairs.is_truncated) {
        text += &format!(". {total}");
    }
    Some(text)
}

/// The words for `gap` that follow "nothing forbids".
fn describe(gap: Gap, numbering: &Numbering, n: usize, base: IndexBase) -> String {
    match gap {
        Gap::Pair(a, b) => format!(
            "queens on both {} and {}, which are variables {} and {}",
            base.square(a),
            base.square(b),
            numbering.queen_on(a, n),
            numbering.queen_on(b, n)
        ),
        Gap::Empty(Line::Row(row)) => format!("leaving row {} empty", base.number(row)),
        Gap::Empty(Line::Column(column)) => {
            format!("leaving column {} empty", base.number(column))
        }
        Gap::OnBlock(square) => format!(
            "a queen on the blocked square {}, which is variable {}",
            base.square(square),
            numbering.queen_on(square, n)
        ),
        Gap::MissingGiven(square) => format!(
            "leaving out the pre-placed queen on {}, which is variable {}",
            base.square(square),
            numbering.queen_on(square, n)
        ),
    }
}

/// A sentence that counts `gaps` of one kind, such as `In all, 4 rows need such a constraint`.
/// Returns `None` for a single gap. If `may_be_more`, the number is a lower bound.
fn describe_total(gaps: &[Gap], may_be_more: bool) -> Option<String> {
    if gaps.len() == 1 {
        return None;
    }

    let bound = if may_be_more { "at least " } else { "" };
    let noun = plural_noun(gaps[0]);
    let mut sentence = format!(
        "In all, {bound}{} {noun} need such a constraint",
        gaps.len()
    );

    let places = gaps
        .iter()
        .filter_map(|&gap| place_of_pair(gap))
        .unique()
        .join(" and ");
    if !places.is_empty() {
        sentence += &format!(". They are {places}");
    }
    Some(sentence)
}

/// The name for several gaps of the same kind as `gap`.
fn plural_noun(gap: Gap) -> &'static str {
    match gap {
        Gap::Pair(..) => "pairs of squares",
        Gap::Empty(Line::Row(_)) => "rows",
        Gap::Empty(Line::Column(_)) => "columns",
        Gap::OnBlock(_) => "blocked squares",
        Gap::MissingGiven(_) => "pre-placed queens",
    }
}

/// If `gap` is an attacking pair, the words for where such pairs are.
fn place_of_pair(gap: Gap) -> Option<&'static str> {
    match gap {
        Gap::Pair(a, b) if a.row == b.row => Some("in rows"),
        Gap::Pair(a, b) if a.column == b.column => Some("in columns"),
        Gap::Pair(..) => Some("on diagonals"),
        _ => None,
    }
}
