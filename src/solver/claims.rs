//! What an outside solver says beside its models: statuses, counts, and signs that it gave up.
//!
//! Nothing here is believed. Each claim is kept, so that all of them can be held against the truth.

use crate::Error;
use crate::error::DetailedError;

const GAVE_UP: &str = "the solver gave up or ran out of time";
const UNREADABLE_VERDICT: &str = "the solver's verdict or count cannot be read";
pub(super) const NO_ANSWER: &str = "the output contains no answer";

/// How a solver's output ended, as reported by a [`Decoder`](super::Decoder).
///
/// These are only the solver's claims. To check whether they are true, use
/// [`judge`](super::judge()).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The solver printed at least one model, and nothing suggests that it stopped early.
    Models,
    /// The solver says that the formula has no model.
    Unsatisfiable,
    /// The solver says that the formula has a model, but did not print one.
    ModelWithheld,
    /// The output is not a complete answer. The string gives the reason.
    ///
    /// For example, the solver gave up, or its output is cut off or contradicts itself.
    Unfinished(&'static str),
}

/// What a line has promised of the next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Heading {
    /// clasp's, after whose models the status comes.
    Answer,
    /// sharpSAT's.
    Count,
}

#[derive(Default)]
pub struct Claims {
    pub models: u64,
    /// The models that the statuses promise, and the statuses that each stand for one.
    announced: u64,
    statuses: u64,
    /// Each different number that it gives as that of all models. More than two are not kept.
    counts: Vec<u128>,
    satisfiable: bool,
    /// Whether it has said "unsatisfiable" other than as the end of a list.
    pub denies: bool,
    /// Whether its last word is "unsatisfiable" after "satisfiable", which means "no more".
    pub says_no_more: bool,
    /// Whether it ends as the enumerators do that then exit with 20.
    has_run_out: bool,
    heading: Option<Heading>,
    status_due: bool,
    /// Whether it has said that it has not looked for further models.
    pub left_more: bool,
    is_approximate: bool,
    is_exact: bool,
    pub unfinished: Option<&'static str>,
    has_solver_comment: bool,
    first_log_line: Option<u64>,
    /// The lines that are no comments and no statuses, and the last one's number if it is just that.
    log_lines: u64,
    bare_number: Option<u128>,
}

impl Claims {
    pub fn note_model(&mut self) {
        self.models += 1;
        self.status_due |= self.heading.take() == Some(Heading::Answer);
        self.denies |= std::mem::take(&mut self.says_no_more);
    }

    pub fn note_cut_off(&mut self) {
        self.unfinished = Some("the output ends in the middle of a model");
    }

    /// Whether a status has promised a model that has not come yet.
    pub fn is_model_due(&self) -> bool {
        self.announced > self.models
    }

    /// Whether the solver has said that it ran out of time or the like.
    pub fn gave_up(&self) -> bool {
        self.unfinished == Some(GAVE_UP)
    }

    /// Whether anything in the output says that there is a model.
    pub fn affirms(&self) -> bool {
        self.satisfiable || self.models > 0 || self.counts.iter().any(|&count| count > 0)
    }

    /// Whether anything in the output says that there is none.
    pub fn negates(&self) -> bool {
        self.denies || self.counts.contains(&0)
    }

    /// Whether its counts are estimates. ApproxMC prints one as if it were exact.
    pub fn is_estimate(&self) -> bool {
        self.is_approximate && !self.is_exact
    }

    /// Each number that it gives as that of all models, in so many words or by ending a list.
    pub fn counts(&self) -> impl Iterator<Item = u128> {
        let listed = self
            .says_no_more
            .then_some(self.models.max(self.statuses).into());
        self.counts.iter().copied().chain(listed)
    }

    /// The number that is all of the output, comments and statuses apart.
    pub fn bare_number(&self) -> Option<u128> {
        self.bare_number.filter(|_| self.log_lines == 1)
    }

    /// Whether it announces each model, as do the solvers that also announce the end of the list, and
    /// that end is missing.
    pub fn lacks_end_of_list(&self) -> bool {
        self.announced >= self.models && self.counts().next().is_none()
    }

    /// Whether an honest solver may exit with `code` after this output.
    pub fn agrees_with_exit(&self, code: i32) -> bool {
        let affirms = self.affirms() || self.bare_number() > Some(0);
        match code {
            10 | 30 => affirms,
            20 => !affirms || self.has_run_out,
            _ => code == 0,
        }
    }

    /// What the output comes to, once all of it has been read.
    pub fn ending(&self) -> Result<Ending, Error> {
        let models = u128::from(self.models);
        Ok(Ending::Unfinished(match self.unfinished {
            Some(sign) => sign,
            None if self.affirms() && self.negates()
                || self.counts().any(|count| count < models) =>
            {
                "the output contradicts itself"
            }
            None if self.negates() => return Ok(Ending::Unsatisfiable),
            None if self.affirms() && models == 0 => return Ok(Ending::ModelWithheld),
            None if models == 0 => match self.first_log_line {
                Some(line) if !self.has_solver_comment => {
                    let cause = "this does not look like the output of a SAT solver. A solver \
                        should print `s SATISFIABLE` and a model such as `v 1 -2 3 0`, \
                        or print `s UNSATISFIABLE`";
                    return Err(DetailedError::at(line, cause).into());
                }
                _ => NO_ANSWER,
            },
            None if self.status_due => "the output ends before the solver's verdict",
            None if self.counts().max().unwrap_or(self.announced.into()) > models => {
                "the output has fewer models than the solver announced"
            }
            None => return Ok(Ending::Models),
        }))
    }

    /// Takes a line outside a model, by its first words.
    pub fn read_line(&mut self, words: &[&str], line: u64) -> Result<(), Error> {
        self.has_solver_comment |= words.first() == Some(&"c");
        let is_count_due = self
            .heading
            .take_if(|heading| *heading == Heading::Count)
            .is_some();
        match words {
            [] => {}
            [count] if is_count_due => self.note_count(count),
            ["s", "SATISFIABLE"] | ["SAT" | "sat"] => self.note_satisfiable(),
            // minisat says this beside the `SAT` of its result file.
            ["SATISFIABLE"] if self.satisfiable && !self.says_no_more => {}
            ["SATISFIABLE"] => self.note_satisfiable(),
            ["s", "UNSATISFIABLE"] | ["UNSAT" | "unsat" | "UNSATISFIABLE"] => {
                self.note_unsatisfiable()
            }
            ["c", "UNKNOWN"] if self.affirms() || self.negates() => {}
            ["s" | "c", "UNKNOWN" | "INDETERMINATE"]
            | ["INDET" | "INDETERMINATE" | "UNKNOWN" | "timeout" | "unknown"]
            | ["c", "TIME", "LIMIT", ":", _]
            | ["c", "INTERRUPTED", ":", _] => self.unfinished = Some(GAVE_UP),
            ["c", "Answer:", ..] => self.heading = Some(Heading::Answer),
            ["#", "solutions"] => self.heading = Some(Heading::Count),
            ["c", "Models", ":", count] if count.ends_with('+') => self.note_more(),
            ["c", "s", "approx", ..] | ["c", "[appmc]", ..] | ["c", "o", "[appmc]", ..] => {
                self.is_approximate = true
            }
            ["c", "s", "exact", _, _, count] => {
                self.is_exact = true;
                self.note_count(count);
            }
            ["s", count]
            | ["s", "SOLUTIONS" | "mc" | "pmc", count]
            | ["c", "Models", ":", count]
            | ["#", "of", "solutions:", count] => {
                self.has_run_out |= words[1] == "SOLUTIONS";
                self.note_count(count);
            }
            ["p", "cnf", ..] => {
                let cause = "this is a formula, not the output of a solver. Run a SAT solver on \
                    it first, and use what the solver prints";
                return Err(DetailedError::at(line, cause).into());
            }
            ["c", ..] => {}
            ["s", ..] => self.unfinished = Some(UNREADABLE_VERDICT),
            _ => {
                self.first_log_line.get_or_insert(line);
                self.log_lines += 1;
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
            ["Witnesses", _] => self.heading = Some(Heading::Answer),
            ["Result", "SATISFIABLE"] => self.note_satisfiable(),
            ["Result", "UNSATISFIABLE"] => self.note_unsatisfiable(),
            ["Result" | "TIME LIMIT" | "INTERRUPTED", _] => self.unfinished = Some(GAVE_UP),
            ["Number", count] => self.note_count(count),
            ["More", "yes"] => self.note_more(),
            _ => {}
        }
    }

    fn note_satisfiable(&mut self) {
        // Most solvers say this before each model, and some once after all of them.
        let follows_models =
            std::mem::take(&mut self.status_due) || self.models > 0 && !self.satisfiable;
        if !follows_models {
            self.announced = self.models + 1;
        }
        self.statuses += 1;
        self.satisfiable = true;
        self.denies |= std::mem::take(&mut self.says_no_more);
    }

    fn note_unsatisfiable(&mut self) {
        self.says_no_more = self.satisfiable;
        self.has_run_out |= self.satisfiable;
        self.denies |= !self.satisfiable;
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

    /// Takes `92`, `92/1` or `9.2e+01`.
    fn note_count(&mut self, word: &str) {
        let is_whole = |count: &f64| count.fract() == 0.0 && (0.0..9e15).contains(count);
        let as_float = || {
            word.parse()
                .ok()
                .filter(is_whole)
                .map(|count| count as u128)
        };
        match word
            .strip_suffix("/1")
            .unwrap_or(word)
            .parse()
            .ok()
            .or_else(as_float)
        {
            Some(count) if self.counts.len() < 2 && !self.counts.contains(&count) => {
                self.counts.push(count)
            }
            Some(_) => {}
            None => self.unfinished = Some(UNREADABLE_VERDICT),
        }
    }
}
