//! All that a solver's output says apart from its models: verdicts, counts, and signs that it gave up.
//!
//! Nothing here is believed. Each claim is kept, so that the judge can check all of them.

use super::model::Defect;
use super::statement::{CountKind, Statement};
use crate::Error;
use crate::error::DetailedError;

pub const NO_ANSWER: &str = "the output contains no answer";

/// The most different counts that are kept. If there are two, one of them is wrong already.
const MOST_COUNTS: usize = 2;

/// How a solver's output ended, as reported by a [`Decoder`](crate::solver::Decoder).
///
/// These are only the solver's claims. To check whether they are true, use
/// [`judge`](crate::solver::judge()).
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

/// A sign that an output is not a complete answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfinished {
    GaveUp,
    UnreadableVerdict,
    CutOffInModel,
    StoppedInList,
}

impl Unfinished {
    pub fn words(self) -> &'static str {
        match self {
            Unfinished::GaveUp => "the solver gave up or ran out of time",
            Unfinished::UnreadableVerdict => "the solver's verdict or count cannot be read",
            Unfinished::CutOffInModel => "the output ends in the middle of a model",
            Unfinished::StoppedInList => "the solver stopped before the last model",
        }
    }
}

/// How far a list of models has come, according to the verdicts so far.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum ListState {
    /// No verdict has said "satisfiable".
    #[default]
    NotBegun,
    Open,
    /// "Unsatisfiable" has followed "satisfiable". It then means that there are no more models.
    Exhausted,
}

/// What a line has promised about the lines after it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Heading {
    Model,
    Count,
}

/// What the output says about its counts. Its strongest statement holds.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Precision {
    #[default]
    NotStated,
    Estimate,
    Exact,
}

/// The lines that are not models, comments, verdicts or counts.
#[derive(Clone, Copy)]
struct OtherText {
    first_line: u64,
    /// The number that this text consists of, if it is one line with one number.
    bare_number: Option<u128>,
}

/// What an output has said so far.
#[derive(Default)]
pub struct Claims {
    /// The number of models.
    pub models: u64,
    /// The number of models that the verdicts have promised.
    announced_models: u64,
    /// The number of verdicts that say "satisfiable". In a list, each stands for one model.
    satisfiable_verdicts: u64,
    /// Each different number that is given as the number of all models.
    counts: Vec<u128>,
    precision: Precision,
    list: ListState,
    heading: Option<Heading>,
    /// Whether there are models whose verdict is still to come.
    is_verdict_due: bool,
    /// Whether it has said "unsatisfiable" other than as the end of a list.
    pub says_unsatisfiable: bool,
    /// Whether a list has ended in one of the ways after which a solver exits with 20.
    has_run_out_of_models: bool,
    /// Whether it has said that it has not looked for further models.
    pub may_have_more_models: bool,
    pub unfinished: Option<Unfinished>,
    /// What is wrong with a model, if that has ended the reading.
    pub defect: Option<Defect>,
    /// Whether a model has a word that is not a number, which has ended the reading.
    pub has_garbled_model: bool,
    has_comment: bool,
    other_text: Option<OtherText>,
}

impl Claims {
    pub fn add_model(&mut self) {
        self.models += 1;
        if self.heading.take() == Some(Heading::Model) {
            self.is_verdict_due = true;
        }
        self.reopen_list();
    }

    pub fn note_cut_off(&mut self) {
        self.unfinished = Some(Unfinished::CutOffInModel);
    }

    /// Adds a line that is not part of a model. `words` are its first words, and `line` is its number.
    pub fn add_line(&mut self, words: &[&str], line: u64) -> Result<(), Error> {
        if words.first() == Some(&"c") {
            self.has_comment = true;
        }

        let count_heading = self.heading.take_if(|heading| *heading == Heading::Count);
        let statement = match words {
            [count] if count_heading.is_some() => Statement::of_count(count, CountKind::Plain),
            _ => Statement::of_line(words),
        };
        self.add(statement, line)
    }

    /// Adds a `statement` that stands on `line`. Fails if the text turns out to be a formula.
    pub fn add(&mut self, statement: Statement, line: u64) -> Result<(), Error> {
        match statement {
            Statement::SatisfiableAlone if self.list == ListState::Open => {}
            Statement::Satisfiable | Statement::SatisfiableAlone => self.add_satisfiable(),
            Statement::Unsatisfiable => self.add_unsatisfiable(),
            Statement::UnknownInComment if self.has_verdict() => {}
            Statement::GaveUp | Statement::UnknownInComment => {
                self.unfinished = Some(Unfinished::GaveUp);
            }
            Statement::ModelHeading => self.heading = Some(Heading::Model),
            Statement::CountHeading => self.heading = Some(Heading::Count),
            Statement::Count(count, kind) => self.add_count(count, kind),
            Statement::MayHaveMoreModels => self.add_sign_of_more_models(),
            Statement::Approximate => self.precision = self.precision.max(Precision::Estimate),
            Statement::Unreadable => self.unfinished = Some(Unfinished::UnreadableVerdict),
            Statement::Nothing => {}
            Statement::OtherText(number) => self.add_other_text(number, line),
            Statement::FormulaHeader => {
                let cause = "this is a formula, not the output of a solver. Run a SAT solver on \
                    it first, and use what the solver prints";
                return Err(DetailedError::at(line, cause).into());
            }
        }
        Ok(())
    }

    fn add_satisfiable(&mut self) {
        // Most solvers say this before each model, and some say it once after all of them.
        let is_first_verdict = self.list == ListState::NotBegun;
        let follows_its_models = self.is_verdict_due || (is_first_verdict && self.models > 0);
        if !follows_its_models {
            self.announced_models = self.models + 1;
        }

        self.is_verdict_due = false;
        self.satisfiable_verdicts += 1;
        self.reopen_list();
        self.list = ListState::Open;
    }

    fn add_unsatisfiable(&mut self) {
        if self.list == ListState::NotBegun {
            self.says_unsatisfiable = true;
        } else {
            self.list = ListState::Exhausted;
            self.has_run_out_of_models = true;
        }
    }

    /// If a list goes on after "unsatisfiable", that word was not its end but a verdict.
    fn reopen_list(&mut self) {
        if self.list == ListState::Exhausted {
            self.list = ListState::Open;
            self.says_unsatisfiable = true;
        }
    }

    fn add_count(&mut self, count: u128, kind: CountKind) {
        match kind {
            CountKind::Plain => {}
            CountKind::Exact => self.precision = Precision::Exact,
            CountKind::EndOfList => self.has_run_out_of_models = true,
        }
        if self.counts.len() < MOST_COUNTS && !self.counts.contains(&count) {
            self.counts.push(count);
        }
    }

    fn add_sign_of_more_models(&mut self) {
        self.may_have_more_models = true;
        self.counts.clear();

        // After one model, this is how clasp ends an ordinary run.
        if self.models > 1 {
            self.unfinished.get_or_insert(Unfinished::StoppedInList);
        }
    }

    fn add_other_text(&mut self, bare_number: Option<u128>, line: u64) {
        match &mut self.other_text {
            Some(text) => text.bare_number = None,
            None => {
                self.other_text = Some(OtherText {
                    first_line: line,
                    bare_number,
                });
            }
        }
    }

    /// Whether a verdict has promised a model that has not come yet.
    pub fn is_model_due(&self) -> bool {
        self.announced_models > self.models
    }

    /// Whether anything in the output says that there is a model.
    pub fn claims_a_model(&self) -> bool {
        self.list != ListState::NotBegun
            || self.models > 0
            || self.counts.iter().any(|&count| count > 0)
    }

    /// Whether anything in the output says that there is no model.
    pub fn claims_no_model(&self) -> bool {
        self.says_unsatisfiable || self.counts.contains(&0)
    }

    pub fn has_verdict(&self) -> bool {
        self.claims_a_model() || self.claims_no_model()
    }

    /// Whether the output ends by saying that there are no models other than those it has given.
    pub fn says_no_more_models(&self) -> bool {
        self.list == ListState::Exhausted
    }

    /// Whether its counts are estimates. ApproxMC prints an estimate in the form of an exact count.
    pub fn is_estimate(&self) -> bool {
        self.precision == Precision::Estimate
    }

    /// Each number that it gives as the number of all models, either in words or by ending a list.
    pub fn counts(&self) -> Vec<u128> {
        let mut counts = self.counts.clone();
        if self.says_no_more_models() {
            counts.push(self.models.max(self.satisfiable_verdicts).into());
        }
        counts
    }

    /// The number that is all of the output, apart from comments and verdicts.
    pub fn bare_number(&self) -> Option<u128> {
        self.other_text?.bare_number
    }

    /// Whether the end of a list is missing. A solver that announces each of its models also
    /// announces that there are no more.
    pub fn lacks_end_of_list(&self) -> bool {
        self.announced_models >= self.models && self.counts().is_empty()
    }

    /// Whether the output says that there is a model, if a bare number is taken as a count.
    pub fn means_satisfiable(&self) -> bool {
        self.claims_a_model() || self.bare_number().is_some_and(|count| count > 0)
    }

    /// Whether a correct solver may exit with `code` after this output.
    pub fn agrees_with_exit(&self, code: i32) -> bool {
        match code {
            10 | 30 => self.means_satisfiable(),
            20 => !self.means_satisfiable() || self.has_run_out_of_models,
            _ => code == 0,
        }
    }

    /// How the output has ended, once all of it has been read. Fails if it is not a solver's output.
    pub fn ending(&self) -> Result<Ending, Error> {
        if let Some(sign) = self.unfinished {
            return Ok(Ending::Unfinished(sign.words()));
        }

        let models = u128::from(self.models);
        let counts = self.counts();
        let has_both_verdicts = self.claims_a_model() && self.claims_no_model();
        if has_both_verdicts || counts.iter().any(|&count| count < models) {
            return Ok(Ending::Unfinished("the output contradicts itself"));
        }

        if self.claims_no_model() {
            return Ok(Ending::Unsatisfiable);
        }
        if models == 0 {
            return self.ending_without_models();
        }
        if self.is_verdict_due {
            return Ok(Ending::Unfinished(
                "the output ends before the solver's verdict",
            ));
        }

        let largest_count = counts.into_iter().max();
        if largest_count.unwrap_or(self.announced_models.into()) > models {
            return Ok(Ending::Unfinished(
                "the output has fewer models than the solver announced",
            ));
        }
        Ok(Ending::Models)
    }

    fn ending_without_models(&self) -> Result<Ending, Error> {
        if self.claims_a_model() {
            return Ok(Ending::ModelWithheld);
        }

        if let Some(text) = self.other_text
            && !self.has_comment
        {
            let cause = "this does not look like the output of a SAT solver. A solver should print \
                `s SATISFIABLE` and a model such as `v 1 -2 3 0`, or print `s UNSATISFIABLE`";
            return Err(DetailedError::at(text.first_line, cause).into());
        }
        Ok(Ending::Unfinished(NO_ANSWER))
    }
}
