//! Reading the output of a solver as a stream, one model at a time.

use std::io::Read;
use std::mem::take;

use super::claims::Claims;
use super::model::Model;
use super::statement::{MOST_WORDS, Statement};
use crate::Error;
use crate::error::DetailedError;
use crate::text::{End, Lines, excerpt};

/// Longer than the one line on which Z3 prints a model of the largest formula.
pub const LINE_BYTES: usize = 256 << 20;

/// A new model gets room for at most this many variables, since it may turn out to be short.
const RESERVED_VARIABLES: usize = 1 << 10;

/// Reads the models in a solver's output, and passes everything else to its [`Claims`].
pub struct OutputReader<R> {
    lines: Lines<R>,
    /// The largest variable that a model may have.
    variables: usize,
    /// The current line, and how it ends.
    line: String,
    line_end: End,
    /// Where the unread part of `line` starts, or `None` if all of it has been read.
    unread: Option<usize>,
    /// The number of open brackets, of JSON or of a Python list.
    open_brackets: usize,
    /// Whether the innermost bracket is a `[` that has contained only literals so far.
    is_in_list: bool,
    /// The number of complete lines that the current model has.
    model_lines: u32,
    pub claims: Claims,
}

/// Whether there may be more of the current model.
#[derive(PartialEq, Eq)]
enum Reading {
    GoesOn,
    ModelHasEnded,
}

impl<R: Read> OutputReader<R> {
    pub fn new(input: R, variables: usize) -> Self {
        OutputReader {
            lines: Lines::new(input, LINE_BYTES),
            variables,
            line: String::new(),
            line_end: End::Line,
            unread: None,
            open_brackets: 0,
            is_in_list: false,
            model_lines: 0,
            claims: Claims::default(),
        }
    }

    /// Returns the next model, or `None` if there is none or it is clearly cut off.
    pub fn next_model(&mut self) -> Result<Option<Model>, Error> {
        let mut model = Model {
            values: Vec::with_capacity(self.variables.min(RESERVED_VARIABLES)),
            ..Model::default()
        };
        self.model_lines = 0;

        while !model.is_closed
            && let Some(start) = self.next_unread()?
        {
            let line = take(&mut self.line);
            let reading = self.read_text(&line, start, &mut model);
            self.line = line;
            if reading? == Reading::ModelHasEnded {
                break;
            }
        }

        if !model.has_begun() && self.open_brackets == 0 {
            return Ok(None);
        }
        if !model.is_closed && !self.is_one_complete_line() {
            self.claims.note_cut_off();
            return Ok(None);
        }
        self.claims.add_model();
        Ok(Some(model))
    }

    /// Whether the current model is one line, and the text does not break off after that line.
    fn is_one_complete_line(&self) -> bool {
        let text_breaks_off =
            self.line_end == End::Text && self.unread.is_none() && !self.line.is_empty();
        self.model_lines == 1 && !text_breaks_off
    }

    /// Moves to the next line if the current one has been read. Returns where the unread text
    /// starts, or `None` at the end of the output.
    fn next_unread(&mut self) -> Result<Option<usize>, Error> {
        if self.unread.is_none()
            && let Some(end) = self.lines.read(&mut self.line)?
        {
            self.line_end = end;
            self.unread = Some(0);
        }
        Ok(self.unread)
    }

    /// Reads some or all of `line`, from `start` on.
    fn read_text(&mut self, line: &str, start: usize, model: &mut Model) -> Result<Reading, Error> {
        let text = &line[start..];
        if self.open_brackets > 0 || begins_with_bracket(text) {
            self.read_up_to_bracket(line, start, model)?;
            return Ok(Reading::GoesOn);
        }

        let first_word = text.split_ascii_whitespace().next();
        if first_word == Some("v") {
            self.read_model_line(text, &text.trim_start()[1..], model)?;
        } else if self.is_bare_model(text, model) {
            self.read_model_line(text, text, model)?;
        } else if model.has_begun() && !matches!(first_word, None | Some("c")) {
            // The line stays unread until the model has been returned.
            return Ok(Reading::ModelHasEnded);
        } else {
            self.unread = None;
            let words: Vec<&str> = text.split_ascii_whitespace().take(MOST_WORDS).collect();
            self.claims.add_line(&words, self.lines.number())?;
        }
        Ok(Reading::GoesOn)
    }

    /// Reads a `line` of a model. `literals` is that line without its `v`.
    fn read_model_line(
        &mut self,
        line: &str,
        mut literals: &str,
        model: &mut Model,
    ) -> Result<(), Error> {
        self.unread = None;

        // Output that stops inside a line may stop inside a number. Only a closing 0 is safe.
        let may_be_cut_off = self.line_end == End::Text && !line.trim_end().ends_with(" 0");
        if may_be_cut_off {
            self.model_lines = 0;
            literals = "";
        } else {
            self.model_lines += 1;
        }

        let rest = model.add_literals_in_order(literals, self.variables);
        self.read_literals(rest.split_ascii_whitespace(), model)
    }

    /// Whether `text` is literals with no `v`. A number on its own is a count, unless a model is due.
    fn is_bare_model(&self, text: &str, model: &Model) -> bool {
        let is_model_due = model.has_begun() || self.claims.is_model_due();
        let has_several_words = text.split_ascii_whitespace().nth(1).is_some();

        (is_model_due || has_several_words)
            && text.contains(|character: char| character.is_ascii_digit())
            && text.split_ascii_whitespace().all(looks_like_literal)
    }

    /// Reads `line` from `start` up to and including the next bracket. In brackets, a list of
    /// numbers is a model, and anything else is fields of clasp's JSON.
    fn read_up_to_bracket(
        &mut self,
        line: &str,
        start: usize,
        model: &mut Model,
    ) -> Result<(), Error> {
        let bracket = line[start..].find(['[', ']', '{', '}']);
        let end = bracket.map_or(line.len(), |length| start + length);
        let mut items = line[start..end]
            .split(',')
            .map(str::trim)
            .filter(|item| !item.is_empty())
            .peekable();

        if !model.has_begun() && !items.clone().all(begins_like_literal) {
            self.is_in_list = false;
        }

        let may_be_cut_off = bracket.is_none() && self.line_end == End::Text;
        if !self.is_in_list {
            for field in items {
                let statement = Statement::of_field(field);
                self.claims.add(statement, self.lines.number())?;
            }
        } else if items.peek().is_some() && !may_be_cut_off {
            self.read_literals(items.flat_map(str::split_ascii_whitespace), model)?;
        }

        if bracket.is_some() {
            self.unread = Some(end + 1);
            self.read_bracket(line.as_bytes()[end], model);
        } else {
            self.unread = None;
        }
        Ok(())
    }

    fn read_bracket(&mut self, bracket: u8, model: &mut Model) {
        self.is_in_list = bracket == b'[';
        if bracket == b']' && model.has_begun() {
            model.is_closed = true;
        }

        if matches!(bracket, b'[' | b'{') {
            self.open_brackets += 1;
        } else {
            self.open_brackets = self.open_brackets.saturating_sub(1);
        }
    }

    fn read_literals<'t>(
        &mut self,
        words: impl Iterator<Item = &'t str>,
        model: &mut Model,
    ) -> Result<(), Error> {
        let line = self.lines.number();
        if !model.has_begun() {
            model.line = line;
        }

        for word in words {
            match word.parse::<i64>() {
                Ok(0) if !model.is_closed => model.is_closed = true,
                Ok(literal) if !model.is_closed => {
                    if let Err(defect) = model.add(literal, self.variables) {
                        self.claims.defect = Some(defect);
                        return Err(DetailedError::at(line, defect).into());
                    }
                }
                number => {
                    self.claims.has_garbled_model = number.is_err();
                    return Err(not_a_literal(word, line));
                }
            }
        }
        Ok(())
    }
}

fn not_a_literal(word: &str, line: u64) -> Error {
    let cause = format!(
        "{} does not belong in a model. A model is a list of literals that ends with 0, such as \
         `v 1 -2 3 0`",
        excerpt(word)
    );
    DetailedError::at(line, cause).into()
}

fn looks_like_literal(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn begins_like_literal(item: &str) -> bool {
    item.starts_with(|character: char| character == '-' || character.is_ascii_digit())
}

/// Whether `line` begins JSON or a Python list. A line of a log such as `[0.01s] parsed` does not.
fn begins_with_bracket(line: &str) -> bool {
    match line.trim_start().bytes().next() {
        Some(b'{') => true,
        Some(b'[') => line
            .bytes()
            .all(|byte| byte.is_ascii_digit() || b"[]-, \t".contains(&byte)),
        _ => false,
    }
}
