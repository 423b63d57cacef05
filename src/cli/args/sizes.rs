//! Board sizes as they are typed: one size, a range such as `1..14`, or a list such as `4,6,8..10`.

use std::ops::RangeInclusive;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

/// The most sizes in one command. There is a limit because all their problems are in memory at once.
const MOST_SIZES: usize = 10_000;

/// Several sizes. They are kept as ranges, so that a huge range can be refused before it takes memory.
pub struct Sizes {
    /// There is at least one range, and none is empty.
    ranges: Vec<RangeInclusive<usize>>,
}

impl Sizes {
    /// Reads a range or a list. Returns `None` if `text` is a single size, or may be the name of a file.
    pub fn parse(text: &str) -> Result<Option<Self>> {
        // A path such as `../puzzle.txt` also has two dots, but does not begin with a number.
        let first_item = text.split(',').next().unwrap_or_default();
        let first_size = first_item.split("..").next().unwrap_or_default();
        if first_size == text || !is_integer(first_size) {
            return Ok(None);
        }

        let mut ranges = Vec::new();
        for item in text.split(',') {
            ranges.push(parse_item(item.trim())?);
        }
        Ok(Some(Sizes { ranges }))
    }

    pub fn largest(&self) -> usize {
        let ends = self.ranges.iter().map(|range| *range.end());
        ends.max().expect("there is at least one range")
    }

    /// All the other sizes in ascending order, each of them once. Fails if there are too many.
    pub fn below_largest(&self) -> Result<Vec<usize>> {
        let all_sizes = self.ranges.iter().cloned().flatten();
        let mut sizes = all_sizes.take(MOST_SIZES + 1).collect_vec();
        ensure!(
            sizes.len() <= MOST_SIZES,
            "a range can have at most {MOST_SIZES} sizes. Choose a shorter range"
        );

        sizes.sort_unstable();
        sizes.dedup();
        sizes.pop();
        Ok(sizes)
    }
}

/// Reads one item of a list, which is a size or a range. Both `1..14` and `1..=14` include 14.
fn parse_item(item: &str) -> Result<RangeInclusive<usize>> {
    let Some((first, last)) = item.split_once("..") else {
        ensure!(
            is_integer(item),
            "a list needs a size before and after each comma. Write it without spaces, like 4,6,8"
        );
        let size = parse_size(item)?;
        return Ok(size..=size);
    };

    let last = last.trim_start_matches('=');
    ensure!(
        is_integer(first) && is_integer(last),
        "a range needs a first size and a last size. Write it like 1..14"
    );

    let last = parse_size(last)?;
    let first = parse_size(first)?;
    ensure!(
        first <= last,
        "the range {first}..{last} is empty. Put the smaller size first"
    );
    Ok(first..=last)
}

/// Whether `text` is digits, perhaps after a sign. Such a text is never taken as a file name, even
/// if it is not a valid size.
pub fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads a board size from a `text` that has passed [`is_integer`].
pub fn parse_size(text: &str) -> Result<usize> {
    ensure!(
        !text.starts_with('-'),
        "the board size cannot be {text}. Give a size of 1 or more"
    );
    match text.parse() {
        Ok(size) => Ok(size),
        Err(_) => bail!("the board size {text} is far too large. The limit is 100000000"),
    }
}
