//! The grammar of a `.param` file. There is a function for each of its rules.
//!
//! ```text
//! file      = statement*
//! statement = "letting"? key ("=" | "be" | ":") (number | list) ";"?
//! list      = "[" (pair ","?)* domain? "]"
//! pair      = "[" number ","? number ","? domain? "]"
//! domain    = ";" "int" "(" number? (".." number?)? ")"
//! ```
//!
//! A pair may also have parentheses in place of its square brackets.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::tokens::Tokens;
use crate::error::DetailedError;

/// The keys whose value is a number.
const NUMBER_KEYS: [&str; 2] = ["n", "numdiags"];

/// The keys whose value is a list of pairs.
const LIST_KEYS: [&str; 3] = ["blocks", "init", "diags"];

/// The value of a key such as `n`, and the line of that key.
pub struct Number {
    pub line: u32,
    pub value: usize,
}

/// One item of a list, and the line on which it begins.
pub struct Pair {
    pub line: u32,
    pub numbers: [u32; 2],
}

/// The value of each key that a file has.
#[derive(Default)]
pub struct Statements<'a> {
    pub numbers: BTreeMap<&'a str, Number>,
    pub lists: BTreeMap<&'a str, Vec<Pair>>,
}

impl Statements<'_> {
    /// The list that belongs to `key`. It is empty if the file does not have that key.
    pub fn list(&self, key: &str) -> &[Pair] {
        match self.lists.get(key) {
            Some(pairs) => pairs,
            None => &[],
        }
    }

    fn has_key(&self, key: &str) -> bool {
        self.numbers.contains_key(key) || self.lists.contains_key(key)
    }
}

/// Whether `word` is a key that a `.param` file may have.
pub fn is_key(word: &str) -> bool {
    NUMBER_KEYS.contains(&word) || LIST_KEYS.contains(&word)
}

/// Reads all statements of `text`.
pub fn parse(text: &str) -> Result<Statements<'_>, DetailedError> {
    let mut tokens = Tokens::new(text);
    let mut statements = Statements::default();
    while !tokens.is_at_end() {
        read_statement(&mut tokens, &mut statements)?;
    }
    Ok(statements)
}

/// Reads one statement, such as `letting n = 8`, and adds it to `statements`.
fn read_statement<'a>(
    tokens: &mut Tokens<'a>,
    statements: &mut Statements<'a>,
) -> Result<(), DetailedError> {
    tokens.accept("letting");

    let key = tokens.peek();
    let line = tokens.line();
    if !is_key(key) {
        let keys = NUMBER_KEYS.iter().chain(&LIST_KEYS).join(", ");
        return Err(tokens.unexpected(&format!(
            "does not start with a known key. The keys are {keys}"
        )));
    }
    if statements.has_key(key) {
        return Err(tokens.unexpected("sets a key for the second time. Remove one of the two"));
    }
    tokens.accept(key);

    let has_sign = tokens.accept("=") || tokens.accept("be") || tokens.accept(":");
    if !has_sign {
        return Err(tokens.unexpected(
            "was found where `=` or `be` was expected. Write a line such as `letting n = 8`",
        ));
    }

    if NUMBER_KEYS.contains(&key) {
        let value = read_number(tokens)? as usize;
        statements.numbers.insert(key, Number { line, value });
    } else {
        let pairs = read_list(tokens)?;
        statements.lists.insert(key, pairs);
    }

    tokens.accept(";");
    Ok(())
}

fn read_number(tokens: &mut Tokens) -> Result<u32, DetailedError> {
    let Some(number) = tokens.accept_number() else {
        let complaint = format!(
            "was found where a number was expected. Write a whole number from 0 to {}",
            u32::MAX
        );
        return Err(tokens.unexpected(&complaint));
    };
    Ok(number)
}

/// Reads a list of pairs, such as `[[1,2], [3,4]]`.
fn read_list(tokens: &mut Tokens) -> Result<Vec<Pair>, DetailedError> {
    if !tokens.accept("[") {
        let complaint = "was found where a list was expected. Write a list such as [[1,2], [3,4]] \
            or []";
        return Err(tokens.unexpected(complaint));
    }

    let mut pairs = Vec::new();
    while let Some(pair) = read_pair(tokens)? {
        pairs.push(pair);
        tokens.accept(",");
    }
    read_domain(tokens, pairs.len())?;

    if !tokens.accept("]") {
        let complaint = "was found where a pair or the end of the list was expected. Write a list \
            such as [[1,2], [3,4]]";
        return Err(tokens.unexpected(complaint));
    }
    Ok(pairs)
}

/// Reads a pair, such as `[1,2]` or `(1,2)`. Returns `None` if the next token does not open one.
fn read_pair(tokens: &mut Tokens) -> Result<Option<Pair>, DetailedError> {
    let line = tokens.line();
    let closer = if tokens.accept("[") {
        "]"
    } else if tokens.accept("(") {
        ")"
    } else {
        return Ok(None);
    };

    let mut numbers = [0; 2];
    for number in &mut numbers {
        *number = read_number(tokens)?;
        tokens.accept(",");
    }
    read_domain(tokens, numbers.len())?;

    if !tokens.accept(closer) {
        let complaint = "was found where the end of a pair was expected. Write exactly two \
            numbers, such as [1,2]";
        return Err(tokens.unexpected(complaint));
    }
    Ok(Some(Pair { line, numbers }))
}

/// Reads the domain at the end of a list of so many `items`, if there is one.
///
/// Essence may end a list with the range of its indices, as in `[3, 4; int(1..2)]`. If that range has
/// another length than the list, some items may be lost.
fn read_domain(tokens: &mut Tokens, items: usize) -> Result<(), DetailedError> {
    if !tokens.accept(";") {
        return Ok(());
    }

    // The error quotes the domain from its start.
    let start = tokens.clone();
    let is_valid = tokens.accept("int")
        && tokens.accept("(")
        && accept_range(tokens, items)
        && tokens.accept(")");
    if !is_valid {
        return Err(start.unexpected(&format!(
            "does not match the length of its list. Write int(1..{items}), or remove it"
        )));
    }
    Ok(())
}

/// Reads what is between the parentheses of a domain. Returns whether it fits so many `items`.
fn accept_range(tokens: &mut Tokens, items: usize) -> bool {
    let first = tokens.accept_number();
    let has_dots = tokens.accept(".") && tokens.accept(".");
    if !has_dots {
        // `int(1)` has one index, and `int()` has none.
        let indices = if first.is_some() { 1 } else { 0 };
        return indices == items;
    }

    let last = tokens.accept_number();
    match (first, last) {
        (Some(first), Some(last)) => i64::from(last) - i64::from(first) + 1 == items as i64,
        // An open range, such as `1..`, fits any list.
        _ => true,
    }
}
