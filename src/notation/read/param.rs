//! CSPLib's `.param` files for completion, blocked queens and excluded diagonals.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::phrase::{Phrase, Phrases};
use super::{ProblemFile, ReadError};
use crate::board::{Problem, Square};
use crate::{Error, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    N,
    NumDiags,
    /// Blocked squares, counted from 1.
    Blocks,
    /// Given queens, counted from 0.
    Init,
    /// `[k, 1]` excludes r + c = k, and `[k, 0]` excludes r − c = k − (n − 1).
    Diags,
}

const KEYS: [(&str, Key); 5] = [
    ("n", Key::N),
    ("numdiags", Key::NumDiags),
    ("blocks", Key::Blocks),
    ("init", Key::Init),
    ("diags", Key::Diags),
];

/// The key that `phrase` introduces, and the value if that is in the same phrase: `letting n be 8`.
fn key(phrase: &Phrase) -> Option<(Key, Option<&str>)> {
    let mut words = phrase.words().peekable();
    words.next_if_eq(&"letting");
    let name = words.next()?;
    let (_, key) = KEYS.into_iter().find(|&(known, _)| known == name)?;
    match (phrase.is_label, words.next(), words.next(), words.next()) {
        (true, None, ..) => Some((key, None)),
        (false, Some("be"), value, None) => Some((key, value)),
        _ => None,
    }
}

/// Whether only a `.param` file has such a phrase. A grid's title may well be `n = 8`.
pub fn is_telltale(phrase: &Phrase) -> bool {
    key(phrase).is_some_and(|(key, _)| key != Key::N || phrase.text.starts_with("letting"))
}

/// One key of a file, its line, and its numbers with theirs.
struct Entry {
    key: Key,
    line: u64,
    numbers: Vec<(u32, u32)>,
    /// Whether it has a value, if only `[]`.
    has_value: bool,
}

/// Reads the file, and keeps the first `diagonals` of its diagonals.
pub fn read(
    mut phrases: Phrases<&[u8]>,
    diagonals: Option<usize>,
) -> Result<ProblemFile, ReadError> {
    let entries = entries(&mut phrases)?;
    let find = |key| entries.iter().find(|entry| entry.key == key);
    let size = find(Key::N).ok_or(ReadError::Whole(
        "the size is missing: add a line such as `letting n = 8`".into(),
    ))?;
    let n = size.single()?;
    let mut problem = Problem::new(n).map_err(|error| ReadError::at(size.line, error))?;
    if entries.iter().any(|entry| entry.pairs().next().is_some()) {
        limits::CONSTRAINED_BOARD
            .check(n)
            .map_err(|error| ReadError::at(size.line, error))?;
    }
    let whole = |error: Error| ReadError::Whole(error.to_string());
    if let Some(entry) = find(Key::Init) {
        problem = problem.with_queens(entry.squares(0, n)?).map_err(whole)?;
    }
    if let Some(entry) = find(Key::Blocks) {
        problem = problem.with_blocks(entry.squares(1, n)?).map_err(whole)?;
    }
    let listed = find(Key::Diags).map(|entry| entry.pairs().count());
    if let Some(stated) = find(Key::NumDiags)
        && Some(stated.single()?) != listed
    {
        return Err(ReadError::at(
            stated.line,
            format!(
                "`diags` has {} entries; make `numdiags` agree",
                listed.unwrap_or(0)
            ),
        ));
    }
    if let Some(entry) = find(Key::Diags) {
        problem = problem
            .with_blocks(entry.diagonal_squares(diagonals, n)?)
            .map_err(whole)?;
    }
    Ok(ProblemFile {
        problem,
        diagonals: listed,
    })
}

fn entries(phrases: &mut Phrases<&[u8]>) -> Result<Vec<Entry>, ReadError> {
    let mut entries: Vec<Entry> = Vec::new();
    while let Some(phrase) = phrases.next()? {
        let values = match key(&phrase) {
            Some((key, _)) if entries.iter().any(|entry| entry.key == key) => {
                return Err(ReadError::at(
                    phrase.line,
                    format!("{} appears twice; remove one", phrase.excerpt()),
                ));
            }
            Some((key, value)) => {
                entries.push(Entry {
                    key,
                    line: phrase.line,
                    numbers: Vec::new(),
                    has_value: false,
                });
                value.unwrap_or_default()
            }
            None => &phrase.text,
        };
        // What comes before the first key is a title, or the name of the language.
        let Some(entry) = entries.last_mut() else {
            if phrase.text.starts_with("letting") {
                return Err(unexpected(&phrase));
            }
            continue;
        };
        let numbers = values
            .split_ascii_whitespace()
            .map(|word| Some((phrase.line as u32, word.parse().ok()?)));
        let numbers: Vec<_> = numbers
            .collect::<Option<_>>()
            .ok_or_else(|| unexpected(&phrase))?;
        let is_list = !matches!(entry.key, Key::N | Key::NumDiags);
        if is_list && !numbers.is_empty() && (numbers.len() != 2 || phrase.enclosed_by.is_none()) {
            return Err(ReadError::at(
                phrase.line,
                format!("{} is not a pair; write it as [1,2]", phrase.excerpt()),
            ));
        }
        entry.has_value |= !is_list || phrase.enclosed_by.is_some();
        entry.numbers.extend(numbers);
    }
    phrases.check_closed()?;
    match entries.iter().find(|entry| !entry.has_value) {
        Some(entry) => Err(ReadError::at(
            entry.line,
            "this key takes a list, such as [[1,2], [3,4]] or []",
        )),
        None => Ok(entries),
    }
}

fn unexpected(phrase: &Phrase) -> ReadError {
    let keys = KEYS.iter().map(|(name, _)| name).format(", ");
    ReadError::at(
        phrase.line,
        format!(
            "{} is neither a key ({keys}) nor a number from 0 to {}",
            phrase.excerpt(),
            u32::MAX
        ),
    )
}

impl Entry {
    fn single(&self) -> Result<usize, ReadError> {
        match self.numbers[..] {
            [(_, number)] => Ok(number as usize),
            _ => Err(ReadError::at(
                self.line,
                "this key takes exactly one number",
            )),
        }
    }

    fn pairs(&self) -> impl Iterator<Item = (u64, usize, usize)> {
        self.numbers
            .chunks_exact(2)
            .map(|pair| (pair[0].0.into(), pair[0].1 as usize, pair[1].1 as usize))
    }

    fn squares(&self, base: usize, n: usize) -> Result<BTreeSet<Square>, ReadError> {
        let mut squares = BTreeSet::new();
        for (line, row, column) in self.pairs() {
            if ![row, column]
                .iter()
                .all(|index| (base..base + n).contains(index))
            {
                let cause = format!(
                    "[{row},{column}] is off the board: this list counts from {base} to {}",
                    base + n - 1
                );
                return Err(ReadError::at(line, cause));
            }
            squares.insert(Square::new(row - base, column - base));
        }
        Ok(squares)
    }

    fn diagonal_squares(&self, wanted: Option<usize>, n: usize) -> Result<Vec<Square>, ReadError> {
        if let Some((line, number, kind)) = self
            .pairs()
            .find(|&(_, number, kind)| number > 2 * n - 2 || kind > 1)
        {
            let cause = format!(
                "[{number},{kind}] is no diagonal: write a number from 0 to {}, and then 0 or 1",
                2 * n - 2
            );
            return Err(ReadError::at(line, cause));
        }
        let diagonals = self
            .pairs()
            .take(wanted.unwrap_or(usize::MAX))
            .map(|(_, number, kind)| (number, kind))
            .unique();
        let squares = |(number, kind)| match kind {
            0 => Square::on_diagonal(number, n).collect_vec(),
            _ => Square::on_antidiagonal(number, n).collect_vec(),
        };
        Ok(diagonals.flat_map(squares).collect())
    }
}
