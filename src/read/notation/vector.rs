//! The column of each row's queen: `2 4 1 3`, `15863724`, `{0: 1, 1: 3, …}` or `x1 = 2;`.

use itertools::Itertools;

use super::candidate::Queens;
use super::item::Item;
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{
    announces_a_board, has_even_gaps, integer, integers, is_any_of, is_digits, is_separator, trim,
    words,
};
use crate::read::thresholds::{LARGEST_UNSPACED, SHORTEST_VECTOR, is_most_of_a_board};

/// What programs call the columns of their queens.
const QUEEN_NAMES: &[&str] = &[
    "q",
    "queen",
    "queens",
    "row",
    "rows",
    "col",
    "cols",
    "column",
    "columns",
    "pos",
    "positions",
    "var",
];

/// A segment's label, and what follows it.
type Labelled<'a> = (&'a str, &'a str);

/// `is_numbered` says that each line begins with the number of its board.
pub fn read(
    segment: &Segment,
    (label, body): Labelled,
    is_numbered: bool,
    base: i32,
    n: usize,
) -> Option<Item> {
    if !label.is_empty()
        && let Some(pairs) = assignments(&segment.text, base).filter(|pairs| pairs.len() > 1)
    {
        return Some(Item::Assignments(pairs));
    }
    let mut columns = integers(body).filter(|_| {
        memchr::memchr2(b',', b';', body.as_bytes()).is_none() || has_even_gaps(body, &[',', ';'])
    })?;
    let has_number =
        columns.len() > 1 && (is_numbered || columns.len() == n + 1 && sets_off_its_number(body));
    let number = has_number.then(|| columns.remove(0));
    let count = columns.len();
    let in_range = || {
        columns
            .iter()
            .filter(|&&column| column as usize <= n)
            .count()
    };
    let is_board = if !segment.name.is_empty() {
        // `Vector(1, 3, 0, 2)` is a board, and `cell(1, 2)` is none.
        count == n && n > SHORTEST_VECTOR
    } else if !label.is_empty() && !announces_a_board(label) {
        count == n && is_most_of_a_board(in_range(), n)
    } else {
        count == n
            || segment.is_listed && count > 0
            || count >= SHORTEST_VECTOR
            || count == 2 && in_range() == 2
    };
    is_board.then(|| numbered(number, Queens::of_vector(columns, base, n)))
}

fn numbered(number: Option<i32>, queens: Queens) -> Item {
    match number {
        Some(number) => Item::Numbered(number, queens),
        None => Item::Board(queens),
    }
}

/// Whether `text` begins with the number of an item: `12. `, or one too many before a wider gap.
fn sets_off_its_number(text: &str) -> bool {
    let text = trim(text);
    if let Some((first, second)) = words(text).next_tuple()
        && first.ends_with('.')
        && !second.ends_with('.')
    {
        return true;
    }
    let mut gaps = text
        .split(|character| !is_separator(character as u8))
        .filter(|gap| !gap.is_empty());
    let width = |gap: &str| gap.len() + 8 * gap.matches(['\t', '|']).count();
    let first = gaps.next().map_or(0, width);
    gaps.next()
        .map(width)
        .is_some_and(|second| gaps.map(width).fold(second, usize::max) < first)
}

/// One digit for each row, with nothing between them.
pub fn read_unspaced((label, body): Labelled, base: i32, n: usize) -> Option<Item> {
    let (number, digits) = match words(body).collect_array() {
        Some([number, digits]) if digits.len() == n && number.len() < n => {
            (Some(integer(number)?), digits)
        }
        _ => (None, trim(body)),
    };
    // A number after any other label is a statistic.
    let is_announced = label.is_empty()
        || announces_a_board(label)
        || is_any_of(trim(label), QUEEN_NAMES)
        || is_digits(trim(label).trim_start_matches('#'));
    // A typo in the middle leaves two halves, each short of one digit.
    let is_half = || {
        is_most_of_a_board(digits.len(), n - 1)
            && digits
                .bytes()
                .all(|digit| ((i32::from(digit) - i32::from(b'0') - base) as usize) < n)
    };
    let is_board = is_announced
        && is_digits(digits)
        && digits.len() > 1
        && (is_most_of_a_board(digits.len(), n) || is_half());
    let columns = || {
        digits
            .bytes()
            .map(|digit| i32::from(digit - b'0'))
            .collect()
    };
    (is_board && n.max(digits.len()) <= LARGEST_UNSPACED)
        .then(|| numbered(number, Queens::of_vector(columns(), base, n)))
}

/// `Q_3 = 1, Q_1 = 2` or `0: 1, 2: 0`, perhaps after a label, as indices and columns from 0.
pub fn assignments(text: &str, base: i32) -> Option<Vec<[i32; 2]>> {
    let after_label = || {
        text.split_once(':')
            .filter(|(label, _)| announces_a_board(label))
            .map(|(_, rest)| rest)
    };
    let mut parts = after_label().unwrap_or(text).split([':', '=']);
    let (name, mut index) = key(parts.next()?)?;
    let mut pairs = Vec::new();
    let mut parts = parts.peekable();
    while let Some(part) = parts.next() {
        // The `>` is that of `=>`.
        let part = trim(part.trim_start_matches('>'));
        let (value, rest) = part
            .split_once(|character| is_separator(character as u8))
            .unwrap_or((part, ""));
        pairs.push([index, integer(value)?.saturating_sub(base)]);
        if parts.peek().is_none() {
            return rest.is_empty().then_some(pairs);
        }
        (_, index) = key(rest).filter(|&(next_name, _)| next_name == name)?;
    }
    None
}

/// The name and the index of a variable that can stand for a queen.
fn key(text: &str) -> Option<(&str, i32)> {
    let text = trim(text);
    let (name, index) = text.split_at(
        text.trim_end_matches(|last: char| last.is_ascii_digit())
            .len(),
    );
    let name = name.trim_end_matches(['_', ' ']);
    let is_letter = name.len() <= 1 && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    (is_letter || is_any_of(name, QUEEN_NAMES)).then_some((name, index.parse().ok()?))
}
