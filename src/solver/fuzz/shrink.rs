//! Making a formula that shows a bug as small as we can.

use std::time::{Duration, Instant};

use hashbrown::{HashMap, HashSet};
use itertools::Itertools;
use oorandom::Rand32;

use super::boards::Recipe;
use super::feature::Feature;
use super::small::Shape;
use crate::Error;
use crate::search::shrink::minimize;
use crate::solver::cnf::Cnf;
use crate::solver::run::{Attempt, Input, RunResult, SHRINKING_TIME, Shrinker, shrink_case};
use crate::solver::sample::Sample;

/// The most literals that one pass tries to make true.
const MOST_LITERALS_TRIED: usize = 200;

/// A formula with at most this many clauses is easy to follow by hand.
const FEW_CLAUSES: usize = 8;

/// The limits of the search for a fresh formula: the number of formulas, their variables, and the time.
const FRESH_FORMULAS: usize = 300;
const FRESH_VARIABLES: usize = 7;
const FRESH_TIME: Duration = Duration::from_secs(2);

/// The smallest formula so far on which the solver fails in the same way.
pub struct FormulaShrinker<'a, 's> {
    shrinker: Shrinker<'a, 's>,
    /// The one unusual feature that the formula may have. A formula with any other one could fail
    /// because of a different bug.
    feature: Option<Feature>,
    smallest: Sample,
    /// The checksums of the formulas that have been tried.
    tried: HashSet<u32>,
}

impl<'a, 's> FormulaShrinker<'a, 's> {
    pub fn new(shrinker: Shrinker<'a, 's>, sample: Sample, feature: Option<Feature>) -> Self {
        FormulaShrinker {
            shrinker,
            feature,
            smallest: sample,
            tried: HashSet::new(),
        }
    }

    /// Returns the smallest formula, and the solver's run on it. `recipe` is how the formula was made.
    pub fn run(mut self, recipe: Option<&Recipe>) -> Result<(Sample, Attempt), Error> {
        if let Some(recipe) = recipe {
            let deadline = self.shrinker.deadline;
            self.shrinker.deadline = deadline.min(Instant::now() + SHRINKING_TIME / 4);
            self.shrink_board(recipe)?;
            self.shrinker.deadline = deadline;
        }

        self.shrink_until_stalled();
        if self.find_fresh_formula() {
            self.shrink_until_stalled();
        }
        Ok((self.smallest, self.shrinker.attempt))
    }

    fn shrink_board(&mut self, recipe: &Recipe) -> Result<(), Error> {
        shrink_case(&recipe.case, |case| {
            let time_left = self
                .shrinker
                .deadline
                .saturating_duration_since(Instant::now());
            if time_left.is_zero() {
                return false;
            }

            let smaller = Recipe {
                case,
                ..recipe.clone()
            };
            let control = self.shrinker.control.without_progress().timeout(time_left);
            let Ok(Some(mut sample)) = smaller.sample(self.shrinker.runner.task, &control) else {
                return false;
            };
            sample.cnf.layout = self.smallest.cnf.layout.clone();
            self.adopt(sample)
        })
    }

    fn shrink_until_stalled(&mut self) {
        loop {
            let before = self.smallest.cnf.clone();
            self.propagate_units();
            self.drop_clauses();
            self.make_literals_true();
            self.drop_literals();
            if self.smallest.cnf == before {
                return;
            }
        }
    }

    /// Takes out the variables that unit clauses decide, however long the chain of them is.
    fn propagate_units(&mut self) {
        let cnf = &self.smallest.cnf;
        let implied = implied_literals(cnf);
        if !implied.is_empty() {
            self.adopt_clauses(simplified(cnf, &implied));
        }
    }

    fn drop_clauses(&mut self) {
        let clauses = self.smallest.cnf.clauses.clone();
        self.drop_parts((0..clauses.len()).collect(), |kept| {
            kept.iter().map(|&index| clauses[index].clone()).collect()
        });
    }

    /// To make a literal true takes its variable out of many clauses at once.
    fn make_literals_true(&mut self) {
        let variables = 1..=self.smallest.cnf.variables as i32;
        let literals = variables.rev().flat_map(|variable| [variable, -variable]);

        for literal in literals.take(MOST_LITERALS_TRIED) {
            if self.shrinker.is_late() {
                return;
            }
            let clauses = simplified(&self.smallest.cnf, &HashSet::from([literal]));
            self.adopt_clauses(clauses);
        }
    }

    fn drop_literals(&mut self) {
        let clauses = self.smallest.cnf.clauses.clone();
        let mut occurrences = Vec::new();
        for (index, clause) in clauses.iter().enumerate() {
            occurrences.extend(clause.iter().map(|&literal| (index, literal)));
        }

        self.drop_parts(occurrences, |kept| {
            let mut shorter = vec![Vec::new(); clauses.len()];
            for &(index, literal) in kept {
                shorter[index].push(literal);
            }
            shorter
        });
    }

    /// Drops as many of `parts` as the bug allows. `clauses_of` builds the clauses from the parts that
    /// are kept, with the numbers that the variables have now.
    fn drop_parts<T: Clone>(&mut self, parts: Vec<T>, clauses_of: impl Fn(&[T]) -> Vec<Vec<i32>>) {
        /// The error with which `minimize` is ended early.
        struct OutOfTime;

        let frame = self.smallest.cnf.with_clauses(Vec::new());
        let _ = minimize(parts, |_, kept, _| {
            if self.shrinker.is_late() {
                return Err(OutOfTime);
            }
            Ok(self.adopt_cnf(frame.with_clauses(clauses_of(kept))))
        });
    }

    /// Looks for a new formula with fewer clauses. A bug that depends on the order of the solver's
    /// steps may vanish with every small change, and yet appear in a much smaller formula.
    fn find_fresh_formula(&mut self) -> bool {
        let began = Instant::now();
        let mut random = Rand32::new(0);
        let mut has_found = false;

        for number in 0..FRESH_FORMULAS {
            let is_done = self.smallest.cnf.clauses.len() <= FEW_CLAUSES;
            if is_done || began.elapsed() > FRESH_TIME || self.shrinker.is_late() {
                break;
            }

            let shape = Shape::random(FRESH_VARIABLES, number % 2 == 0, &mut random);
            if let Ok(fresh) = shape.sample(&mut random, &self.shrinker.control.stop)
                && fresh.cnf.clauses.len() < self.smallest.cnf.clauses.len()
            {
                let layout = self.smallest.cnf.layout.clone();
                has_found |= self.adopt_cnf(fresh.cnf.with_layout(layout));
            }
        }
        has_found
    }

    fn adopt_clauses(&mut self, clauses: Vec<Vec<i32>>) -> bool {
        self.adopt_cnf(self.smallest.cnf.with_clauses(clauses))
    }

    /// Tidies `cnf` up, and adopts it if the solver still fails on it.
    fn adopt_cnf(&mut self, mut cnf: Cnf) -> bool {
        if self.feature != Some(Feature::RepeatedClause) {
            cnf.remove_repeated_clauses();
        }

        let mut compact = cnf.clone();
        compact.remove_unused_variables();
        if self.adopt(Sample::of(compact)) {
            return true;
        }
        if self.feature != Some(Feature::UnusedVariable) {
            return false;
        }

        cnf.remove_all_but_one_unused_variable();
        self.adopt(Sample::of(cnf))
    }

    /// Takes `sample` as the smallest formula if the solver still fails on it.
    fn adopt(&mut self, mut sample: Sample) -> bool {
        let features = Feature::in_clauses_of(&sample.cnf);
        let is_allowed = features
            .iter()
            .all(|&feature| Some(feature) == self.feature);
        let is_hang = self.shrinker.attempt.result == RunResult::TimedOut;
        if !is_allowed || (is_hang && !sample.cnf.is_tiny()) || sample.cnf == self.smallest.cnf {
            return false;
        }

        let is_new = self
            .tried
            .insert(crc32fast::hash(sample.cnf.to_string().as_bytes()));
        let still_fails = is_new
            && sample.prepare_for(self.shrinker.runner.task, &self.shrinker.control.stop)
            && self.shrinker.still_fails(Input::Formula(&sample));
        if still_fails {
            self.smallest = sample;
        }
        still_fails
    }
}

/// The clauses of `cnf` that are left when `true_literals` are true.
fn simplified(cnf: &Cnf, true_literals: &HashSet<i32>) -> Vec<Vec<i32>> {
    let mut clauses = Vec::new();
    for clause in cnf.clauses() {
        if !clause.iter().any(|literal| true_literals.contains(literal)) {
            let mut rest = clause.to_vec();
            rest.retain(|literal| !true_literals.contains(&-literal));
            clauses.push(rest);
        }
    }
    clauses
}

/// The literals that unit propagation makes true.
fn implied_literals(cnf: &Cnf) -> HashSet<i32> {
    let mut clauses_with: HashMap<i32, Vec<&[i32]>> = HashMap::new();
    for clause in cnf.clauses() {
        for &literal in clause {
            clauses_with.entry(literal).or_default().push(clause);
        }
    }

    let mut implied = HashSet::new();
    let mut to_visit: Vec<&[i32]> = cnf.clauses().collect();
    while let Some(clause) = to_visit.pop() {
        let open_literals = clause
            .iter()
            .filter(|literal| !implied.contains(&-**literal));
        if let Ok(&literal) = open_literals.exactly_one()
            && implied.insert(literal)
        {
            to_visit.extend(clauses_with.get(&-literal).into_iter().flatten());
        }
    }
    implied
}
