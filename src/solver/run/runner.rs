//! The one path from an input to the result of running a solver on it.

use std::cell::{Cell, OnceCell};
use std::fs;
use std::time::Duration;

use itertools::Itertools;

use super::answer::SolverAnswer;
use super::attempt::{Attempt, Details, Status};
use super::checker::ProofChecker;
use super::classify::{Finding, classify, failure_in_place_of_answer};
use super::habits::Habits;
use super::input::Input;
use super::judgement::Judgement;
use super::outcome::Outcome;
use super::reading::{Reading, read_informally};
use super::result::{Crash, RunResult};
use super::solver::Solver;
use crate::engine::Stop;
use crate::program::{has_words, with_error_output};
use crate::solver::informal::{Likeness, Said, VerdictStyle};
use crate::solver::judge::{Truth, Verdict};
use crate::solver::layout::Layout;
use crate::solver::output::Claims;
use crate::solver::sample::Sample;
use crate::{Control, Error, Task};

/// The number of lines that a report shows from the end of an error output without a traceback.
const EXCERPT_LINES: usize = 5;

/// The most characters of such a line.
const EXCERPT_WIDTH: usize = 300;

/// Runs one solver, and remembers what it has learnt about that solver.
pub struct Runner<'a> {
    pub solver: Solver<'a>,
    pub checker: Option<ProofChecker>,
    pub task: Task,
    /// The solver's time for one formula, unless a run is given less.
    pub limit: Duration,
    /// What the user has said about the solver's verdicts.
    pub verdict_style: VerdictStyle,
    /// Whether the solver can see the text of a formula, and not only its clauses.
    pub reads_text: bool,
    habits: OnceCell<Habits>,
    /// A solver that has printed a model must always print one.
    has_printed_model: Cell<bool>,
    /// Whether the solver has ever said that a formula is satisfiable or unsatisfiable.
    has_answered: Cell<bool>,
}

impl<'a> Runner<'a> {
    pub fn new(solver: Solver<'a>, limit: Duration) -> Self {
        Runner {
            solver,
            checker: None,
            task: Task::One,
            limit,
            verdict_style: VerdictStyle::default(),
            reads_text: true,
            habits: OnceCell::new(),
            has_printed_model: Cell::new(false),
            has_answered: Cell::new(false),
        }
    }

    /// Runs the solver on `input` for at most `limit`, and judges the run.
    pub fn run(&self, input: Input, limit: Duration, control: &Control) -> Result<Attempt, Error> {
        // A formula that is too large to judge is refused before the solver is started.
        let truth = input.truth(control)?;
        let outcome = self.run_solver(input, limit, &control.stop)?;

        let judgement = self.judge(&outcome, input, truth, control)?;
        self.remember(&judgement.claims);
        let mut finding = self.finding(&outcome, &judgement, input, &control.stop)?;
        let is_refutation = !judgement.claims.means_satisfiable();

        let mut time = outcome.time;
        if let Some(checker) = &self.checker
            && finding.result == RunResult::Correct
            && is_refutation
        {
            let (checking_time, objection) = checker.check(input, self.limit, &control.stop)?;
            time += checking_time;
            finding = objection.unwrap_or(finding);
        }

        let status = Status::of(&finding.result);
        let mut reason = finding.cause.clone();
        let mut details = Details::default();
        if status != Status::Right {
            details = details_of(&outcome, finding.cause, judgement.reading)?;
        }
        if status.is_fault() {
            reason = with_error_output(reason, &outcome.errors);
        }
        Ok(Attempt {
            status,
            time,
            reason,
            result: finding.result,
            is_refutation,
            is_model_unchecked: judgement.lacks_model && !self.has_printed_model.get(),
            details,
        })
    }

    /// The layout in which this solver gets ordinary formulas.
    pub fn usual_layout(&self) -> Layout {
        match self.habits.get() {
            Some(habits) if habits.needs_leading_comment => Layout::Commented,
            _ => Layout::Plain,
        }
    }

    pub fn has_answered(&self) -> bool {
        self.has_answered.get()
    }

    /// The solver's habits. They are learnt when they are first needed.
    pub fn habits(&self, stop: &Stop) -> Result<&Habits, Error> {
        if let Some(habits) = self.habits.get() {
            return Ok(habits);
        }

        // The probes must not overwrite the proof of the run that is being judged.
        let folder = tempfile::tempdir()?;
        let proof = self.checker.as_ref().map(|_| folder.path().join("proof"));

        let habits = Habits::learn(&self.verdict_style, |cnf| {
            let probe = Sample::of(cnf.clone());
            let input = Input::Formula(&probe);
            self.solver.run(input, proof.as_deref(), self.limit, stop)
        })?;
        if habits.model_style.is_some() {
            self.has_printed_model.set(true);
        }
        Ok(self.habits.get_or_init(|| habits))
    }

    fn run_solver(&self, input: Input, limit: Duration, stop: &Stop) -> Result<Outcome, Error> {
        let proof = self
            .checker
            .as_ref()
            .map(|checker| checker.command.proof_path());
        if let Some(proof) = &proof {
            // An old proof must not pass for the new one.
            fs::write(proof, "")?;
        }
        self.solver.run(input, proof.as_deref(), limit, stop)
    }

    /// Decides how the output of a run on `input` is to be read, and compares it with the `truth`.
    fn judge<'i>(
        &self,
        outcome: &Outcome,
        input: Input<'i>,
        mut truth: Box<dyn Truth + 'i>,
        control: &'i Control,
    ) -> Result<Judgement, Error> {
        let stop = &control.stop;
        let likeness = self.likeness(outcome)?;
        if likeness == Likeness::Standard {
            return Judgement::of(outcome, Reading::Standard, &mut *truth, self.task, stop);
        }
        let mut has_standard_model = likeness == Likeness::Similar;

        // No list of numbers is the model of a board by chance. So for a board the standard reader
        // can go first, which spares most solvers the probes.
        if let Input::Board(_) = input {
            let standard = Judgement::of(outcome, Reading::Standard, &mut *truth, self.task, stop)?;
            if let Verdict::Right(_) = standard.verdict {
                return Ok(standard);
            }
            has_standard_model |= standard.claims.models > 0;

            // A truth remembers the models that it has seen, so the second reading needs a new one.
            truth = input.truth(control)?;
        }

        let mut reading = read_informally(outcome, truth.variables(), &self.verdict_style, || {
            self.habits(stop)
        })?;

        // A model that is too wrong to be recognized informally must still be judged.
        if has_standard_model && !matches!(reading, Reading::Informal(SolverAnswer::Model(_))) {
            reading = Reading::Standard;
        }
        Judgement::of(outcome, reading, &mut *truth, self.task, stop)
    }

    /// How far the output of this solver can be taken as standard.
    fn likeness(&self, outcome: &Outcome) -> Result<Likeness, Error> {
        // Lists and counts must be in the standard format. And only that format shows where an
        // output has been cut off.
        if self.task != Task::One || !outcome.has_ended_deliberately() {
            return Ok(Likeness::Standard);
        }

        // From a solver that prints bits or values, `v 1 0` only looks like a literal.
        if let Some(habits) = self.habits.get()
            && let Some(style) = &habits.model_style
            && !style.is_list_of_literals()
        {
            return Ok(Likeness::Different);
        }
        Ok(Likeness::of(outcome.read_output()?))
    }

    fn remember(&self, claims: &Claims) {
        if claims.has_verdict() {
            self.has_answered.set(true);
        }
        if claims.models > 0 {
            self.has_printed_model.set(true);
        }
    }

    /// Classifies a run in the light of the solver's other runs.
    fn finding(
        &self,
        outcome: &Outcome,
        judgement: &Judgement,
        input: Input,
        stop: &Stop,
    ) -> Result<Finding, Error> {
        let said = if judgement.claims.means_satisfiable() {
            Said::Satisfiable
        } else {
            Said::Unsatisfiable
        };
        let is_exit_code_a_verdict = matches!(judgement.verdict, Verdict::Right(_))
            && outcome.has_chosen_code_1()
            && self.habits(stop)?.exits_with_1_for(said);
        let finding = classify(outcome, judgement, is_exit_code_a_verdict);

        // A solver that gets no text is a Python function, so its message shows Python lists.
        if !self.reads_text
            && let RunResult::Wrong(_) = finding.result
            && let Verdict::Wrong(witness) = &judgement.verdict
            && let Some(cause) = witness.message_for_python()
        {
            return Ok(Finding { cause, ..finding });
        }

        if finding.result == RunResult::Correct && judgement.lacks_model && self.needs_model(input)
        {
            let cause = "the solver says that the formula is satisfiable, but prints no model";
            return Ok(Finding::new(RunResult::Crashed(Crash::NoModel), cause));
        }

        // A solver that has said both verdicts in words that we know has no other words for them. So
        // its silence or its error message is a failure.
        if finding.result == RunResult::Unreadable
            && let Some(failure) = failure_in_place_of_answer(outcome)?
            && self.habits(stop)?.has_said_both()
        {
            return Ok(failure);
        }

        if finding.result == RunResult::Rejected && self.may_be_own_verdict(outcome, stop)? {
            return Ok(Finding::new(RunResult::Unreadable, finding.cause));
        }
        Ok(finding)
    }

    /// Whether what looks like a rejection may be a verdict in words that we do not know, as when a
    /// solver prints `No solution` and exits with 1.
    fn may_be_own_verdict(&self, outcome: &Outcome, stop: &Stop) -> Result<bool, Error> {
        Ok(self.task == Task::One
            && outcome.errors.is_empty()
            && failure_in_place_of_answer(outcome)?.is_none()
            && !self.habits(stop)?.has_said_both())
    }

    /// Whether "satisfiable" without a model is an incomplete answer for `input`.
    fn needs_model(&self, input: Input) -> bool {
        let Input::Formula(sample) = input else {
            return true;
        };

        // A variable that a model leaves out is false, so an empty model may be correct.
        let mut clauses = sample.cnf.clauses();
        let is_empty_model_valid = clauses.all(|clause| clause.iter().any(|&literal| literal < 0));
        self.has_printed_model.get() && !is_empty_model_valid
    }
}

fn details_of(outcome: &Outcome, cause: String, reading: Reading) -> Result<Details, Error> {
    let error_lines = match &outcome.exception {
        Some(exception) => exception.excerpt.clone(),
        None => {
            let lines = outcome.errors.lines().filter(|line| has_words(line));
            lines.tail(EXCERPT_LINES).map(String::from).collect()
        }
    };
    let error_excerpt = error_lines.iter().map(|line| shown(line)).collect();
    let is_informal = matches!(reading, Reading::Informal(_));
    let model = match reading {
        Reading::Informal(SolverAnswer::Model(literals)) => Some(literals),
        _ => None,
    };

    Ok(Details {
        cause,
        is_informal,
        model,
        error_excerpt,
        output: outcome.output_text()?,
        errors: outcome.errors.clone(),
    })
}

fn shown(line: &str) -> String {
    let line = line.replace('\t', "  ");
    line.chars().take(EXCERPT_WIDTH).collect()
}
