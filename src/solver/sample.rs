//! A formula together with what is known about its answer. This is the truth by which a solver is
//! judged on a formula that need not describe a board.

use std::time::Duration;

use hashbrown::HashMap;

use super::cases::Case;
use super::cnf::Cnf;
use super::judge::{Truth, Witness};
use super::output::Model;
use crate::engine::{Oracle, Stop};
use crate::{Control, Error, Formula, Search, Solution, Task};

/// The most models of a generated formula whose models are to be listed or counted.
pub const MOST_MODELS: u128 = 800;

/// The heartbeats that varisat gets for [`Effort::Brief`]. They take a few seconds.
const BRIEF_HEARTBEATS: u64 = 1 << 13;

/// A formula to test a solver with. Whatever is not known about it is worked out by varisat, but
/// only if a claim of the solver needs it.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    pub cnf: Cnf,
    /// The number of models, if it is known.
    pub count: Option<u128>,
    /// Literals that are probably true in some model. They only make the search quicker.
    pub hint: Vec<i32>,
    pub effort: Effort,
}

/// How long varisat may work on a [`Sample`] before it gives up with [`Error::Stopped`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effort {
    /// For a fixed number of steps, and up to [`MOST_MODELS`] models.
    #[default]
    Brief,
    /// For this time on each question.
    Within(Duration),
}

impl Sample {
    /// A sample of which nothing is known.
    pub fn of(cnf: Cnf) -> Self {
        Sample {
            cnf,
            ..Sample::default()
        }
    }

    /// The formula of `case`. Its answer comes from a search of the board, which is much quicker
    /// than a search of the formula.
    pub fn of_case(case: &Case, control: &Control) -> Result<Self, Error> {
        let formula = case.encoding.formula(&case.problem)?;
        let mut sample = Sample::of(Cnf::of_formula(&formula));

        let search = Search::new(&case.problem).unique(case.encoding.unique);
        match search.control(control.without_progress()).first()? {
            Some(board) => sample.hint = queen_variables(&board, &formula),
            None => sample.count = Some(0),
        }
        Ok(sample)
    }

    /// Gives each variable the number that `new_number` returns for it.
    pub fn renumber(&mut self, new_number: impl Fn(i32) -> i32) {
        self.cnf.renumber(&new_number);
        for literal in &mut self.hint {
            *literal = new_number(literal.abs()) * literal.signum();
        }
    }

    /// Works out what is needed to judge a solver's answer to `task`. Returns `false` if the solver
    /// should not be asked that about this formula.
    pub fn prepare_for(&mut self, task: Task, stop: &Stop) -> bool {
        if task == Task::One {
            return true;
        }

        // Model counters do not agree on the count of a formula without variables.
        if task == Task::Count && self.cnf.variables == 0 {
            return false;
        }
        self.count = self.count(stop).ok();
        self.count.is_some()
    }

    /// A model with a literal for every variable, in order, or `None` if there is no model.
    pub fn model(&self, stop: &Stop) -> Result<Option<Vec<i32>>, Error> {
        if self.count == Some(0) {
            return Ok(None);
        }

        let control = self.control(stop)?;
        let mut oracle = self.oracle(&control.stop)?;
        let is_hint_good = !self.hint.is_empty() && oracle.is_satisfiable(self.hint.clone())?;
        if !is_hint_good && !oracle.is_satisfiable([])? {
            return Ok(None);
        }

        let variables = 1..=self.cnf.variables as i32;
        let mut model: Vec<i32> = variables.map(|variable| -variable).collect();
        for &literal in oracle.model() {
            model[literal.unsigned_abs() as usize - 1] = literal;
        }
        Ok(Some(model))
    }

    /// The number of models. If they are too many for the [`Effort`], that is [`Error::Stopped`] too.
    pub fn count(&self, stop: &Stop) -> Result<u128, Error> {
        if let Some(count) = self.count {
            return Ok(count);
        }

        // The oracle knows only the variables that are used. Each of the others doubles the count.
        let unused = self.cnf.variables - self.cnf.used_variables().len();
        let weight = 2u128.checked_pow(unused as u32);
        let most_models = match self.effort {
            Effort::Brief => MOST_MODELS,
            Effort::Within(_) => u128::MAX,
        };

        let control = self.control(stop)?;
        let mut oracle = self.oracle(&control.stop)?;
        let mut count: u128 = 0;
        while oracle.is_satisfiable([])? {
            count = match weight.and_then(|weight| count.checked_add(weight)) {
                Some(count) if count <= most_models => count,
                _ => return Err(Error::Stopped),
            };
            let blocking_clause: Vec<i32> = oracle.model().iter().map(|lit| -lit).collect();
            oracle.add(blocking_clause)?;
        }
        Ok(count)
    }

    pub fn truth<'a>(&'a self, stop: &'a Stop) -> impl Truth {
        SampleTruth {
            sample: self,
            stop,
            seen: HashMap::new(),
        }
    }

    /// A control that is stopped by `stop`, and also when the time for one question is over.
    fn control(&self, stop: &Stop) -> Result<Control<'static>, Error> {
        let control = Control::new().stop_on(stop.clone());
        match self.effort {
            Effort::Brief => Ok(control),
            Effort::Within(time) => control.timeout(time).start(),
        }
    }

    fn oracle<'a>(&self, stop: &'a Stop) -> Result<Oracle<'a>, Error> {
        let clauses = self.cnf.clauses().map(|clause| clause.iter().copied());
        let mut oracle = Oracle::new(clauses, stop)?;
        if self.effort == Effort::Brief {
            oracle.set_budget(BRIEF_HEARTBEATS);
        }
        Ok(oracle)
    }
}

/// The variables of `formula` that stand for the queens of `board`.
pub fn queen_variables(board: &Solution, formula: &Formula) -> Vec<i32> {
    let queens = board.queens();
    queens.filter_map(|queen| formula.variable(queen)).collect()
}

struct SampleTruth<'a> {
    sample: &'a Sample,
    stop: &'a Stop,
    /// Each model so far, and its number.
    seen: HashMap<Vec<bool>, u64>,
}

impl Truth for SampleTruth<'_> {
    fn variables(&self) -> usize {
        self.sample.cnf.variables
    }

    /// Any number of variables can be a model, since those that are left out are false.
    fn is_complete_model(&self, _: usize) -> bool {
        true
    }

    /// A variable that the model leaves out is false.
    fn check_model(&mut self, model: &Model, number: u64) -> Result<Option<Witness>, Error> {
        let mut values = vec![false; self.variables()];
        for (value, &printed) in values.iter_mut().zip(&model.values) {
            *value = printed == Some(true);
        }

        for (position, clause) in (1..).zip(self.sample.cnf.clauses()) {
            if !is_satisfied(clause, &values) {
                return Ok(Some(Witness::Falsified {
                    model: number,
                    number: position,
                    clause: clause.to_vec(),
                }));
            }
        }

        let earlier = *self.seen.entry(values).or_insert(number);
        Ok((earlier < number).then_some(Witness::Repeated {
            model: number,
            earlier,
        }))
    }

    fn example(&self) -> Result<Option<Witness>, Error> {
        Ok(self.sample.model(self.stop)?.map(Witness::Model))
    }

    fn count(&self) -> Result<u128, Error> {
        self.sample.count(self.stop)
    }

    fn missing(&self) -> Result<Option<Witness>, Error> {
        let listed = self.seen.len() as u128;
        let count = self.count()?;
        Ok((listed != count).then_some(Witness::Short { listed, count }))
    }
}

/// Whether some literal of `clause` is true. `values` begins with the value of variable 1.
fn is_satisfied(clause: &[i32], values: &[bool]) -> bool {
    clause
        .iter()
        .any(|&literal| values[literal.unsigned_abs() as usize - 1] == (literal > 0))
}
