//! What outside SAT solvers print, read line by line.

use std::io::{self, BufRead, Read};

/// Longer than the one line on which z3 prints a model of the largest formula.
const LINE_BYTES: u64 = 64 << 20;

/// Why a solver's output cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum AnswerError {
    /// A line is not what a solver prints for this problem.
    #[error("line {line}: {cause}")]
    #[allow(missing_docs)]
    Malformed { line: u64, cause: String },
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// How a solver's output ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// There were models, and no sign of an unfinished run.
    Models,
    /// The solver claims that there is no model.
    Unsatisfiable,
    /// The solver claims that there are models, and prints none.
    ModelWithheld,
    /// The solver gave up, or its output ends early. The text says how that shows.
    Unfinished(&'static str),
}

/// One assignment, as printed.
#[derive(Debug, Default)]
pub struct Model {
    /// The line on which it begins.
    pub line: u64,
    /// The value of each variable from 1, where it has one.
    pub values: Vec<Option<bool>>,
    /// Whether it ends in 0. z3's never do; its model is one whole line instead.
    pub closed: bool,
}

/// Reads the models in a solver's output, and keeps track of what it claims.
pub struct Answers<R> {
    input: R,
    max_variable: usize,
    text: Vec<u8>,
    line: u64,
    /// Whether `text` holds a line that has been looked at, but not dealt with.
    line_put_back: bool,
    models: u64,
    /// How many models the solver says that it found.
    announced: u64,
    satisfiable: bool,
    unsatisfiable: bool,
    /// clasp prints its verdict after its models.
    verdict_due: bool,
    /// minisat's result file has `SAT` and then literals with no `v`.
    bare_literals_due: bool,
    unfinished: Option<&'static str>,
    has_solver_comment: bool,
    first_foreign_line: Option<u64>,
}

impl<R: BufRead> Answers<R> {
    pub fn new(input: R, max_variable: usize) -> Self {
        Answers {
            input,
            max_variable,
            text: Vec::new(),
            line: 0,
            line_put_back: false,
            models: 0,
            announced: 0,
            satisfiable: false,
            unsatisfiable: false,
            verdict_due: false,
            bare_literals_due: false,
            unfinished: None,
            has_solver_comment: false,
            first_foreign_line: None,
        }
    }

    /// The next model that is not plainly cut off.
    pub fn next_model(&mut self) -> Result<Option<Model>, AnswerError> {
        let mut model = Model::default();
        let mut whole_lines = 0;
        let mut last_line_whole = true;
        while self.read_line()? {
            let text = std::mem::take(&mut self.text);
            let mut words = text
                .split(u8::is_ascii_whitespace)
                .filter(|word| !word.is_empty())
                .peekable();
            let is_bare =
                |word: &[u8]| self.bare_literals_due && matches!(word[0], b'-' | b'0'..=b'9');
            if words.next_if(|&word| word == b"v").is_some()
                || words.peek().is_some_and(|word| is_bare(word))
            {
                if model.line == 0 {
                    model.line = self.line;
                }
                last_line_whole = text.ends_with(b"\n");
                whole_lines += u32::from(last_line_whole);
                // Input that stops inside a line may stop inside a number; only the closing 0 is safe.
                if last_line_whole || text.trim_ascii_end().ends_with(b" 0") {
                    self.read_literals(words, &mut model)?;
                }
            } else if model.line != 0 && words.peek().is_some_and(|&word| word != b"c") {
                self.line_put_back = true;
            } else {
                self.read_claim(&words.take(5).collect::<Vec<_>>())?;
            }
            self.text = text;
            if model.closed || self.line_put_back {
                break;
            }
        }
        if model.line == 0 {
            return Ok(None);
        }
        self.bare_literals_due = false;
        if !model.closed && (whole_lines != 1 || !last_line_whole) {
            self.note_cut_off();
            return Ok(None);
        }
        self.models += 1;
        Ok(Some(model))
    }

    /// Records that the output ends inside a model.
    pub fn note_cut_off(&mut self) {
        self.unfinished = Some("it is cut off inside a model");
    }

    /// What the output comes to, once [`Answers::next_model`] has returned `None`.
    pub fn ending(&self) -> Result<Ending, AnswerError> {
        Ok(match (self.unfinished, self.models) {
            (Some(sign), _) => Ending::Unfinished(sign),
            (None, 0) if self.satisfiable || self.announced > 0 => Ending::ModelWithheld,
            (None, 0) if self.unsatisfiable => Ending::Unsatisfiable,
            (None, 0) => match self.first_foreign_line {
                Some(line) if !self.has_solver_comment => {
                    let cause = "this is not the output of a SAT solver: expected `s` and `v` lines, \
                                 or minisat's result file";
                    return Err(AnswerError::Malformed {
                        line,
                        cause: cause.into(),
                    });
                }
                _ => Ending::Unfinished("it holds no answer"),
            },
            (None, _) if self.verdict_due => {
                Ending::Unfinished("it ends before the solver's verdict")
            }
            (None, models) if models < self.announced => {
                Ending::Unfinished("it holds fewer models than it announces")
            }
            (None, _) => Ending::Models,
        })
    }

    fn read_line(&mut self) -> Result<bool, AnswerError> {
        if std::mem::take(&mut self.line_put_back) {
            return Ok(true);
        }
        self.text.clear();
        self.line += 1;
        let length = self
            .input
            .by_ref()
            .take(LINE_BYTES)
            .read_until(b'\n', &mut self.text)?;
        if length as u64 == LINE_BYTES {
            return Err(self.malformed(
                "a line of 64 MB is no solver's output; check which file this is".into(),
            ));
        }
        Ok(length > 0)
    }

    fn read_literals<'t>(
        &self,
        words: impl Iterator<Item = &'t [u8]>,
        model: &mut Model,
    ) -> Result<(), AnswerError> {
        for word in words {
            let Some(lit) = number::<i64>(word).filter(|_| !model.closed) else {
                let word = String::from_utf8_lossy(&word[..word.len().min(20)]);
                return Err(self.malformed(format!(
                    "{word:?} does not belong in a model; save the output again"
                )));
            };
            let variable = usize::try_from(lit.unsigned_abs()).unwrap_or(usize::MAX);
            if variable == 0 {
                model.closed = true;
                continue;
            }
            if variable > self.max_variable {
                return Err(self.malformed(format!(
                    "no formula of queensat's has a variable {variable}"
                )));
            }
            if model.values.len() < variable {
                model.values.resize(variable, None);
            }
            if model.values[variable - 1].replace(lit > 0).is_some() {
                return Err(self.malformed(format!(
                    "the model gives variable {variable} twice; save the output again"
                )));
            }
        }
        Ok(())
    }

    /// Notes what a line outside a model says, from its first words.
    fn read_claim(&mut self, words: &[&[u8]]) -> Result<(), AnswerError> {
        const GAVE_UP: Option<&str> = Some("the solver gave up or ran out of time");
        self.has_solver_comment |= words.first().is_some_and(|&word| word == b"c");
        match words {
            [] => {}
            [b"s", b"SATISFIABLE"] | [b"SAT" | b"sat" | b"SATISFIABLE"] => {
                self.satisfiable = true;
                self.bare_literals_due = words[0] == b"SAT";
                // Every solver but clasp says this once before each model.
                if !std::mem::take(&mut self.verdict_due) {
                    self.announced = self.models + 1;
                }
            }
            // After models, cryptominisat means "no more" by this.
            [b"s", b"UNSATISFIABLE"] | [b"UNSAT" | b"unsat" | b"UNSATISFIABLE"] => {
                self.unsatisfiable = true
            }
            [b"s" | b"c", b"UNKNOWN" | b"INDETERMINATE"]
            | [b"INDET" | b"INDETERMINATE" | b"timeout" | b"unknown"]
            | [b"c", b"TIME", b"LIMIT", b":", _]
            | [b"c", b"INTERRUPTED", b":", _] => self.unfinished = GAVE_UP,
            [b"c", b"Answer:", ..] => self.verdict_due = true,
            // `1+` is how clasp ends an ordinary run for one model.
            [b"c", b"Models", b":", [count @ .., b'+']] if number::<u64>(count) > Some(1) => {
                self.unfinished = self
                    .unfinished
                    .or(Some("the solver stopped before the last model"));
            }
            [b"s", b"SOLUTIONS", count] | [b"c", b"Models", b":", count] => {
                if let Some(count) = number(count) {
                    self.announced = count;
                    self.unsatisfiable |= count == 0;
                }
            }
            [b"p", b"cnf", ..] => {
                return Err(self.malformed(
                    "this is a formula: give it to a SAT solver, and decode what that prints"
                        .into(),
                ));
            }
            [b"c", ..] => {}
            [b"s", ..] => self.unfinished = Some("its verdict cannot be read"),
            _ => self.first_foreign_line = self.first_foreign_line.or(Some(self.line)),
        }
        Ok(())
    }

    fn malformed(&self, cause: String) -> AnswerError {
        AnswerError::Malformed {
            line: self.line,
            cause,
        }
    }
}

fn number<T: std::str::FromStr>(word: &[u8]) -> Option<T> {
    str::from_utf8(word).ok()?.parse().ok()
}
