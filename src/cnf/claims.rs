//! What an outside solver says beside its models: verdicts, counts, and signs that it gave up.

use crate::text::ReadError;

const GAVE_UP: &str = "the solver gave up or ran out of time";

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

#[derive(Default)]
pub struct Claims {
    models: u64,
    /// The models that the solver's verdicts promise.
    announced: u64,
    /// Each different number that it gives as that of all models. More than two are not kept.
    pub counts: Vec<u128>,
    satisfiable: bool,
    /// After models, cryptominisat means "no more" by this.
    pub unsatisfiable: bool,
    /// clasp prints its verdict after its models.
    verdict_due: bool,
    /// Whether it has said that it has not looked for further models.
    pub left_more: bool,
    pub unfinished: Option<&'static str>,
    has_solver_comment: bool,
    first_foreign_line: Option<u64>,
    /// The lines that are no comments and no verdicts, and the last one's number if it is just that.
    foreign_lines: u64,
    bare_number: Option<u128>,
}

impl Claims {
    pub fn note_model(&mut self) {
        self.models += 1;
    }

    pub fn note_cut_off(&mut self) {
        self.unfinished = Some("it is cut off inside a model");
    }

    /// Whether a verdict has promised a model that has not come yet.
    pub fn is_model_due(&self) -> bool {
        self.announced > self.models
    }

    /// The number that is all of the output, comments apart.
    pub fn bare_number(&self) -> Option<u128> {
        self.bare_number.filter(|_| self.foreign_lines == 1)
    }

    /// Whether the solver has said that it ran out of time or the like.
    pub fn gave_up(&self) -> bool {
        self.unfinished == Some(GAVE_UP)
    }

    /// Whether it says "unsatisfiable", and not just "no more models".
    pub fn denies_every_model(&self) -> bool {
        self.unsatisfiable && (self.models == 0 || !self.satisfiable)
    }

    /// Whether it announces each model, as do the solvers that also announce the end of the list, and
    /// that end is missing.
    pub fn lacks_end_of_list(&self) -> bool {
        self.announced >= self.models && self.counts.is_empty() && !self.unsatisfiable
    }

    /// What the output comes to, once all of it has been read.
    pub fn ending(&self) -> Result<Ending, ReadError> {
        let count = self.counts.iter().copied().max();
        Ok(match (self.unfinished, self.models) {
            (Some(sign), _) => Ending::Unfinished(sign),
            (None, 0) if self.satisfiable || count > Some(0) => Ending::ModelWithheld,
            (None, 0) if self.unsatisfiable || count == Some(0) => Ending::Unsatisfiable,
            (None, 0) => match self.first_foreign_line {
                Some(line) if !self.has_solver_comment => {
                    let cause = "this is not the output of a SAT solver: expected `s` and `v` lines, or literals";
                    return Err(ReadError::at(line, cause));
                }
                _ => Ending::Unfinished("it holds no answer"),
            },
            (None, _) if self.verdict_due => {
                Ending::Unfinished("it ends before the solver's verdict")
            }
            (None, models) if count.unwrap_or(self.announced.into()) > models.into() => {
                Ending::Unfinished("it holds fewer models than it announces")
            }
            (None, _) => Ending::Models,
        })
    }

    /// Takes a line outside a model, by its first words.
    pub fn read_line(&mut self, words: &[&str], line: u64) -> Result<(), ReadError> {
        self.has_solver_comment |= words.first() == Some(&"c");
        match words {
            [] => {}
            ["s", "SATISFIABLE"] | ["SAT" | "sat" | "SATISFIABLE"] => self.note_satisfiable(),
            ["s", "UNSATISFIABLE"] | ["UNSAT" | "unsat" | "UNSATISFIABLE"] => {
                self.unsatisfiable = true
            }
            ["s" | "c", "UNKNOWN" | "INDETERMINATE"]
            | ["INDET" | "INDETERMINATE" | "UNKNOWN" | "timeout" | "unknown"]
            | ["c", "TIME", "LIMIT", ":", _]
            | ["c", "INTERRUPTED", ":", _] => self.unfinished = Some(GAVE_UP),
            ["c", "Answer:", ..] => self.verdict_due = true,
            ["c", "Models", ":", count] if count.ends_with('+') => self.note_more(),
            ["s", count]
            | ["s", "SOLUTIONS" | "mc" | "pmc", count]
            | ["c", "Models", ":", count]
            | ["c", "s", "exact", _, "int", count]
                if self.note_count(count) => {}
            ["p", "cnf", ..] => {
                return Err(ReadError::at(
                    line,
                    "this is a formula: give it to a SAT solver, and pass on what that prints",
                ));
            }
            ["c", ..] => {}
            ["s", ..] => self.unfinished = Some("its verdict cannot be read"),
            _ => {
                self.first_foreign_line.get_or_insert(line);
                self.foreign_lines += 1;
                self.bare_number = words[0].parse().ok().filter(|_| words.len() == 1);
            }
        }
        Ok(())
    }

    /// Takes a `"key": value` of clasp's JSON.
    pub fn read_field(&mut self, field: &str) {
        let Some((key, value)) = field.split_once(':') else {
            return;
        };
        match [key, value].map(|text| text.trim().trim_matches('"')) {
            ["Witnesses", _] => self.verdict_due = true,
            ["Result", "SATISFIABLE"] => self.note_satisfiable(),
            ["Result", "UNSATISFIABLE"] => self.unsatisfiable = true,
            ["Result" | "TIME LIMIT" | "INTERRUPTED", _] => self.unfinished = Some(GAVE_UP),
            ["Number", count] => drop(self.note_count(count)),
            ["More", "yes"] => self.note_more(),
            _ => {}
        }
    }

    fn note_satisfiable(&mut self) {
        // Most solvers say this before each model, and some once after all of them.
        let follows_models =
            std::mem::take(&mut self.verdict_due) || self.models > 0 && !self.satisfiable;
        if !follows_models {
            self.announced = self.models + 1;
        }
        self.satisfiable = true;
    }

    /// After one model, this is how clasp ends an ordinary run.
    fn note_more(&mut self) {
        self.left_more = true;
        self.counts.clear();
        if self.models > 1 {
            self.unfinished
                .get_or_insert("the solver stopped before the last model");
        }
    }

    /// Returns whether `word` is a count.
    fn note_count(&mut self, word: &str) -> bool {
        let Ok(count) = word.parse() else {
            return false;
        };
        if self.counts.len() < 2 && !self.counts.contains(&count) {
            self.counts.push(count);
        }
        true
    }
}
