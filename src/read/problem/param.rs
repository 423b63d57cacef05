//! CSPLib's `.param` files for completion, blocked queens and excluded diagonals.
//!
//! ```text
//! file      = title? statement*
//! statement = "letting"? key ("=" | "be" | ":") (number | list) ";"?
//! list      = "[" (pair ","?)* domain? "]"
//! pair      = "[" number ","? number ","? domain? "]"
//! domain    = ";" "int" "(" number ".." number? ")"
//! ```

use std::collections::BTreeMap;

use itertools::Itertools;

use super::title::is_title;
use crate::board::{Problem, Square};
use crate::error::DetailedError;
use crate::limits;
use crate::read::syntax::words::letter_runs;
use crate::text::excerpt;

/// The keys that take a number: the size, and the length of `diags`.
const NUMBERS: [&str; 2] = ["n", "numdiags"];
/// The keys that take pairs: blocked squares from 1, given queens from 0, and excluded diagonals.
const LISTS: [&str; 3] = ["blocks", "init", "diags"];

/// A number or a pair, and its line.
type Placed<T> = (u32, T);

#[derive(Default)]
struct Statements<'a> {
    numbers: BTreeMap<&'a str, Placed<usize>>,
    lists: BTreeMap<&'a str, Vec<Placed<[u32; 2]>>>,
}

/// Whether a line is one that only a `.param` file has. A grid's title may well be `n = 8`.
pub fn has_signature(text: &str) -> bool {
    text.lines().any(|line| {
        letter_runs(line)
            .next()
            .is_some_and(|word| word != "n" && begins_statement(line, word))
    })
}

fn begins_statement(line: &str, word: &str) -> bool {
    let Some(rest) = line.trim_start().strip_prefix(word) else {
        return false;
    };
    word == "letting"
        || (NUMBERS.contains(&word) || LISTS.contains(&word))
            && rest.trim_start().starts_with(['=', ':', 'b'])
}

/// Whether `line`, which comes before any statement, is a title.
pub fn is_preamble(line: &str) -> bool {
    is_title(line)
        && !letter_runs(line)
            .take(3)
            .any(|word| word == "letting" || word == "be")
        && line
            .split_once('=')
            .is_none_or(|(key, _)| letter_runs(key).count() > 2)
}

/// The problem with the first `diagonals` of the file's diagonals, and how many it lists.
pub fn read(
    text: &str,
    diagonals: Option<usize>,
) -> Result<(Problem, Option<usize>), DetailedError> {
    let mut parser = Parser {
        rest: text,
        line: 1,
    };
    parser.advance(0);
    let Statements { numbers, lists } = parser.statements()?;
    let &(size_line, n) = numbers.get("n").ok_or(DetailedError::unreadable(
        "the size is missing: add a line such as `letting n = 8`",
    ))?;
    let at_size = |error| DetailedError::at(size_line.into(), error);
    let problem = Problem::new(n).map_err(at_size)?;
    if lists.values().any(|list| !list.is_empty()) {
        limits::CONSTRAINED_BOARD.check(n).map_err(at_size)?;
    }
    let listed = lists.get("diags").map(Vec::len);
    if let Some(&(line, _)) = numbers
        .get("numdiags")
        .filter(|&&(_, stated)| Some(stated) != listed)
    {
        return Err(DetailedError::at(
            line.into(),
            format!(
                "`diags` has {} entries; make `numdiags` agree",
                listed.unwrap_or(0)
            ),
        ));
    }
    let list = |key| lists.get(key).map_or(&[][..], Vec::as_slice);
    let problem = problem
        .with_queens(squares(list("init"), 0, n)?)
        .map_err(at_size)?;
    let problem = problem
        .with_blocks(squares(list("blocks"), 1, n)?)
        .map_err(at_size)?;
    let problem = problem
        .with_blocks(diagonal_squares(list("diags"), diagonals, n)?)
        .map_err(at_size)?;
    Ok((problem, listed))
}

fn squares(
    pairs: &[Placed<[u32; 2]>],
    base: usize,
    n: usize,
) -> Result<impl Iterator<Item = Square>, DetailedError> {
    let is_on_board = |pair: &[u32; 2]| {
        pair.iter()
            .all(|&index| (base..base + n).contains(&(index as usize)))
    };
    if let Some(&(line, [row, column])) = pairs.iter().find(|(_, pair)| !is_on_board(pair)) {
        let cause = format!(
            "[{row},{column}] is off the board: this list counts from {base} to {}",
            base + n - 1
        );
        return Err(DetailedError::at(line.into(), cause));
    }
    Ok(pairs
        .iter()
        .map(move |&(_, [row, column])| Square::new(row as usize - base, column as usize - base)))
}

fn diagonal_squares(
    pairs: &[Placed<[u32; 2]>],
    wanted: Option<usize>,
    n: usize,
) -> Result<impl Iterator<Item = Square>, DetailedError> {
    if let Some(&(line, [number, kind])) = pairs
        .iter()
        .find(|&&(_, [number, kind])| number as usize > 2 * n - 2 || kind > 1)
    {
        let cause = format!(
            "[{number},{kind}] is no diagonal: write a number from 0 to {}, and then 0 or 1",
            2 * n - 2
        );
        return Err(DetailedError::at(line.into(), cause));
    }
    let diagonals = pairs
        .iter()
        .take(wanted.unwrap_or(usize::MAX))
        .map(|&(_, pair)| pair)
        .unique();
    Ok(diagonals.flat_map(move |[number, kind]| {
        Square::on_numbered_diagonal([number as usize, kind as usize], n)
    }))
}

#[derive(Clone)]
struct Parser<'a> {
    /// It begins with the next token.
    rest: &'a str,
    line: u32,
}

impl<'a> Parser<'a> {
    fn advance(&mut self, bytes: usize) {
        let rest = self.rest[bytes..].trim_start();
        self.line += self.rest[..self.rest.len() - rest.len()]
            .matches('\n')
            .count() as u32;
        self.rest = rest;
    }

    /// The next word, number or sign.
    fn peek(&self) -> &'a str {
        let length = self
            .rest
            .find(|character: char| !character.is_ascii_alphanumeric() && character != '_');
        &self.rest[..length
            .unwrap_or(self.rest.len())
            .max(1)
            .min(self.rest.len())]
    }

    fn accept(&mut self, token: &str) -> bool {
        let is_next = self.peek() == token;
        if is_next {
            self.advance(token.len());
        }
        is_next
    }

    fn unexpected(&self, expectation: &str) -> DetailedError {
        match self.rest.lines().next() {
            Some(rest) => {
                DetailedError::at(self.line.into(), format!("{} {expectation}", excerpt(rest)))
            }
            None => DetailedError::at(
                self.line.saturating_sub(1).max(1).into(),
                format!("the end of the file {expectation}"),
            ),
        }
    }

    fn statements(mut self) -> Result<Statements<'a>, DetailedError> {
        let mut statements = Statements::default();
        while !self.rest.is_empty() {
            self.accept("letting");
            let key = self.peek();
            if !NUMBERS.contains(&key) && !LISTS.contains(&key) {
                return Err(self.unexpected(&format!(
                    "has no known key: the keys are {}",
                    NUMBERS.iter().chain(&LISTS).format(", ")
                )));
            }
            if statements.numbers.contains_key(key) || statements.lists.contains_key(key) {
                return Err(self.unexpected("appears twice; remove one"));
            }
            let line = self.line;
            self.advance(key.len());
            if !["=", "be", ":"].iter().any(|sign| self.accept(sign)) {
                return Err(self.unexpected("stands where `=` or `be` belongs"));
            }
            if NUMBERS.contains(&key) {
                statements
                    .numbers
                    .insert(key, (line, self.number()? as usize));
            } else {
                statements.lists.insert(key, self.list()?);
            }
            self.accept(";");
        }
        Ok(statements)
    }

    fn number(&mut self) -> Result<u32, DetailedError> {
        self.optional_number().ok_or_else(|| {
            self.unexpected(&format!(
                "stands where a number from 0 to {} belongs",
                u32::MAX
            ))
        })
    }

    fn optional_number(&mut self) -> Option<u32> {
        let token = self.peek();
        token.parse().ok().inspect(|_| self.advance(token.len()))
    }

    fn list(&mut self) -> Result<Vec<Placed<[u32; 2]>>, DetailedError> {
        if !self.accept("[") {
            return Err(
                self.unexpected("is no list: this key takes a list, such as [[1,2], [3,4]] or []")
            );
        }
        let mut pairs = Vec::new();
        while matches!(self.peek(), "[" | "(") {
            pairs.push((self.line, self.pair()?));
            self.accept(",");
        }
        self.domain(pairs.len())?;
        if !self.accept("]") {
            return Err(
                self.unexpected("is not a pair, or the list is never closed: write [[1,2], [3,4]]")
            );
        }
        Ok(pairs)
    }

    fn pair(&mut self) -> Result<[u32; 2], DetailedError> {
        let closer = if self.peek() == "[" { "]" } else { ")" };
        self.advance(1);
        let mut pair = [0; 2];
        for number in &mut pair {
            *number = self.number()?;
            self.accept(",");
        }
        self.domain(2)?;
        if self.accept(closer) {
            Ok(pair)
        } else {
            Err(self.unexpected("follows two numbers, so this is not a pair; write it as [1,2]"))
        }
    }

    /// Essence's `;int(1..2)`, which must index as many `items` as there are.
    fn domain(&mut self, items: usize) -> Result<(), DetailedError> {
        if !self.accept(";") {
            return Ok(());
        }
        let start = self.clone();
        let is_opened = self.accept("int") && self.accept("(");
        let first = self.optional_number();
        let is_range = self.accept(".") && self.accept(".");
        let last = if is_range {
            self.optional_number()
        } else {
            first
        };
        let length = first
            .zip(last)
            .map(|(first, last)| i64::from(last) - i64::from(first) + 1);
        let fits = length.map_or(is_range || items == 0, |length| length == items as i64);
        if is_opened && fits && self.accept(")") {
            return Ok(());
        }
        Err(start.unexpected(&format!(
            "does not index the {items} items before it: write int(1..{items}), or leave it out"
        )))
    }
}
