//! The models in what an outside SAT solver prints.

use std::io::Read;

use super::claims::Claims;
use crate::Error;
use crate::error::DetailedError;
use crate::text::{End, Lines, excerpt};

/// Longer than the one line on which z3 prints a model of the largest formula.
const LINE_BYTES: usize = 256 << 20;

/// One assignment, as printed.
#[derive(Debug, Default)]
pub struct Model {
    /// The line on which it begins.
    pub line: u64,
    /// The value of each variable from 1, where it has one.
    pub values: Vec<Option<bool>>,
    /// Whether it ends in 0 or `]`. z3's never do; its model is one whole line instead.
    pub closed: bool,
}

/// Reads the models in a solver's output, and passes all else to its [`Claims`].
pub struct OutputReader<R> {
    lines: Lines<R>,
    max_variable: usize,
    text: String,
    /// How much of `text` has been dealt with; `None` if all of it.
    at: Option<usize>,
    end: End,
    /// The open brackets of JSON or of a Python list.
    depth: usize,
    /// Whether the innermost is a `[` that has had nothing but literals.
    in_list: bool,
    pub claims: Claims,
}

impl<R: Read> OutputReader<R> {
    pub fn new(input: R, max_variable: usize) -> Self {
        OutputReader {
            lines: Lines::new(input, LINE_BYTES),
            max_variable,
            text: String::new(),
            at: None,
            end: End::Line,
            depth: 0,
            in_list: false,
            claims: Claims::default(),
        }
    }

    /// The next model that is not plainly cut off.
    pub fn next_model(&mut self) -> Result<Option<Model>, Error> {
        let mut model = Model {
            values: Vec::with_capacity(self.max_variable.min(1 << 10)),
            ..Model::default()
        };
        let mut whole_lines = 0;
        while !model.closed
            && let Some(at) = self.next_text()?
        {
            let text = std::mem::take(&mut self.text);
            let is_dealt_with = if self.depth > 0 || begins_list(&text[at..]) {
                self.read_up_to_bracket(&text, at, &mut model)
                    .map(|()| true)
            } else {
                self.read_line(&text[at..], &mut model, &mut whole_lines)
            };
            self.text = text;
            if !is_dealt_with? {
                break;
            }
        }
        if model.line == 0 && self.depth == 0 {
            return Ok(None);
        }
        if !model.closed
            && (whole_lines != 1
                || self.end == End::Text && self.at.is_none() && !self.text.is_empty())
        {
            self.claims.note_cut_off();
            return Ok(None);
        }
        self.claims.note_model();
        Ok(Some(model))
    }

    fn next_text(&mut self) -> Result<Option<usize>, Error> {
        if self.at.is_none()
            && let Some(end) = self.lines.read(&mut self.text)?
        {
            self.end = end;
            self.at = Some(0);
        }
        Ok(self.at)
    }

    /// Returns false, and leaves the line, if it shows that the model in hand has ended.
    fn read_line(
        &mut self,
        text: &str,
        model: &mut Model,
        whole_lines: &mut u32,
    ) -> Result<bool, Error> {
        let mut words = text.split_ascii_whitespace().peekable();
        let after_v = words.next_if_eq(&"v").map(|_| &text.trim_start()[1..]);
        if let Some(mut literals) =
            after_v.or_else(|| self.is_bare_model(text, model).then_some(text))
        {
            self.at = None;
            // Input that stops inside a line may stop inside a number; only the closing 0 is safe.
            if self.end == End::Text && !text.trim_end().ends_with(" 0") {
                *whole_lines = 0;
                literals = "";
            } else {
                *whole_lines += 1;
            }
            self.read_literals(
                in_order(literals, model, self.max_variable).split_ascii_whitespace(),
                model,
            )?;
        } else if model.line != 0 && words.peek().is_some_and(|&word| word != "c") {
            return Ok(false);
        } else {
            self.at = None;
            self.claims
                .read_line(&words.take(7).collect::<Vec<_>>(), self.lines.number())?;
        }
        Ok(true)
    }

    /// Whether `text` is literals with no `v`. A number on its own is a count, unless a model is due.
    fn is_bare_model(&self, text: &str, model: &Model) -> bool {
        let words = || text.split_ascii_whitespace();
        let is_due = model.line != 0 || self.claims.is_model_due();
        let is_like_a_model = words().nth(1).is_some();
        let is_literal = |word: &str| {
            let digits = word.strip_prefix('-').unwrap_or(word);
            digits.bytes().all(|byte| byte.is_ascii_digit())
        };
        (is_due || is_like_a_model)
            && text.contains(|c: char| c.is_ascii_digit())
            && words().all(is_literal)
    }

    /// In brackets, a list of numbers is a model, and anything else is fields of clasp's JSON.
    fn read_up_to_bracket(
        &mut self,
        text: &str,
        at: usize,
        model: &mut Model,
    ) -> Result<(), Error> {
        let end = text[at..]
            .find(['[', ']', '{', '}'])
            .map_or(text.len(), |length| at + length);
        let items = text[at..end]
            .split(',')
            .map(str::trim)
            .filter(|item| !item.is_empty());
        self.in_list &= model.line != 0
            || items
                .clone()
                .all(|item| item.starts_with(|c: char| c == '-' || c.is_ascii_digit()));
        if !self.in_list {
            items.for_each(|field| self.claims.read_field(field));
        } else if items.clone().next().is_some() && (end < text.len() || self.end != End::Text) {
            self.read_literals(items.flat_map(str::split_ascii_whitespace), model)?;
        }
        self.at = (end < text.len()).then_some(end + 1);
        if let Some(&bracket) = text.as_bytes().get(end) {
            model.closed |= bracket == b']' && model.line != 0;
            self.in_list = bracket == b'[';
            self.depth = if b"[{".contains(&bracket) {
                self.depth + 1
            } else {
                self.depth.saturating_sub(1)
            };
        }
        Ok(())
    }

    fn read_literals<'t>(
        &self,
        words: impl Iterator<Item = &'t str>,
        model: &mut Model,
    ) -> Result<(), Error> {
        let malformed = |cause: String| Err(DetailedError::at(self.lines.number(), cause).into());
        if model.line == 0 {
            model.line = self.lines.number();
        }
        for word in words {
            let Some(lit) = word.parse::<i64>().ok().filter(|_| !model.closed) else {
                return malformed(format!(
                    "{} does not belong in a model. A model is a list of literals that ends with \
                     0, such as `v 1 -2 3 0`",
                    excerpt(word)
                ));
            };
            let variable = usize::try_from(lit.unsigned_abs()).unwrap_or(usize::MAX);
            if variable == 0 {
                model.closed = true;
                continue;
            }
            if variable > self.max_variable {
                return malformed(format!(
                    "the model has variable {variable}, which is not in the formula"
                ));
            }
            if model.values.len() < variable {
                model.values.resize(variable, None);
            }
            if model.values[variable - 1].replace(lit > 0) == Some(lit < 0) {
                return malformed(format!(
                    "the model makes variable {variable} both true and false"
                ));
            }
        }
        Ok(())
    }
}

/// Takes literals for as long as each is of the next variable, as nearly every solver prints them, and
/// returns the rest of `text`.
fn in_order<'a>(text: &'a str, model: &mut Model, max_variable: usize) -> &'a str {
    /// A space, a sign, five digits and a space fit into a word.
    const MOST: usize = 99_999;
    let mut at = 0;
    while !model.closed
        && model.values.len() < max_variable.min(MOST)
        && let Some(word) = text.as_bytes()[at..].first_chunk::<8>()
    {
        let word = u64::from_le_bytes(*word);
        let is_negative = (word >> 8) as u8 == b'-';
        let (digits, length) = spelled(model.values.len() + 1);
        let rest = word >> (8 + 8 * usize::from(is_negative));
        if word as u8 != b' ' || rest & (u64::MAX >> (56 - 8 * length)) != digits {
            break;
        }
        model.values.push(Some(!is_negative));
        at += 1 + usize::from(is_negative) + length;
    }
    &text[at..]
}

/// The digits of `number` and a space as a little-endian word, and the number of digits.
fn spelled(mut number: usize) -> (u64, usize) {
    let (mut word, mut length) = (u64::from(b' '), 0);
    while number > 0 {
        word = word << 8 | (u64::from(b'0') + number as u64 % 10);
        number /= 10;
        length += 1;
    }
    (word, length)
}

/// Whether `line` begins JSON or a Python list, as the log line `[0.01s] parsed` does not.
fn begins_list(line: &str) -> bool {
    let is_of_a_list = |byte: u8| byte.is_ascii_digit() || b"[]-, \t".contains(&byte);
    match line.trim_start().bytes().next() {
        Some(b'[') => line.bytes().all(is_of_a_list),
        first => first == Some(b'{'),
    }
}
