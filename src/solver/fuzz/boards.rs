//! Samples that are made from a board, so that their answer is known at any size.

use std::num::NonZeroUsize;

use itertools::Itertools;
use oorandom::Rand32;

use crate::random::{below, shuffled};
use crate::solver::cases::Case;
use crate::solver::cnf::Cnf;
use crate::solver::sample::{MOST_MODELS, Sample, queen_variables};
use crate::{Control, Error, Formula, Search, Solution, Square, Task};

/// How to make a sample from a board. The shrinker uses it again with smaller boards.
#[derive(Clone)]
pub struct Recipe {
    pub case: Case,
    /// If the board's solutions are blocked by further clauses, the number that are spared.
    pub spared: Option<usize>,
    pub padding: Option<Padding>,
    pub seed: u64,
}

/// Variables and clauses that strain a solver's integer types, and do not change the answer.
#[derive(Clone, Copy)]
pub enum Padding {
    /// Copies of the squares, so that a clause can have this many literals.
    LongClause(usize),
    /// This many choices before and after the board's variables. Each takes a decision level.
    Choices(usize),
    /// A chain of this many implied variables, before the board's variables and clauses.
    Chain(usize),
}

impl Recipe {
    /// The sample, or `None` if the board has too many solutions to list them.
    pub fn sample(&self, task: Task, control: &Control) -> Result<Option<Sample>, Error> {
        let mut random = Rand32::new(self.seed);
        let needs_all_boards = task != Task::One || self.spared.is_some();
        let Some(boards) = self.boards(needs_all_boards, control)? else {
            return Ok(None);
        };

        let mut boards = shuffled(boards.into_iter().sorted(), &mut random);
        let spared = self.spared.unwrap_or(usize::MAX).min(boards.len());
        let blocked_boards = boards.split_off(spared);

        let formula = self.case.encoding.formula(&self.case.problem)?;
        let mut sample = Sample::of(Cnf::of_formula(&formula));
        for board in &blocked_boards {
            let variables = queen_variables(board, &formula);
            let blocking_clause = variables.iter().map(|variable| -variable).collect();
            sample.cnf.clauses.push(blocking_clause);
        }
        if needs_all_boards || boards.is_empty() {
            sample.count = Some(boards.len() as u128);
        }
        if let Some(board) = boards.first() {
            sample.hint = queen_variables(board, &formula);
        }

        match (self.padding, &boards[..]) {
            (Some(Padding::LongClause(length)), [only]) if needs_all_boards => {
                add_long_clause(&mut sample.cnf, &formula, only, length, &mut random);
            }
            // The choices multiply the models, so they could not be listed or counted.
            (Some(Padding::Choices(choices)), _) if task == Task::One => {
                add_choices(&mut sample, choices as i32);
            }
            (Some(Padding::Chain(length)), _) => add_chain(&mut sample, length as i32),
            _ => {}
        }
        sample.cnf.remove_repeated_clauses();
        Ok(Some(sample))
    }

    /// All solutions or only the first one. It is `None` if all are wanted, and they are too many.
    fn boards(&self, needs_all: bool, control: &Control) -> Result<Option<Vec<Solution>>, Error> {
        let search = Search::new(&self.case.problem)
            .control(control.without_progress())
            .threads(NonZeroUsize::MIN);
        if needs_all {
            return search.all_if_fewer_than(MOST_MODELS as u64);
        }
        Ok(Some(search.first()?.into_iter().collect()))
    }
}

/// Adds a clause that the `only` model satisfies through one of its last literals. A solver that
/// cuts the clause short loses that model.
fn add_long_clause(
    cnf: &mut Cnf,
    formula: &Formula,
    only: &Solution,
    length: usize,
    random: &mut Rand32,
) {
    let mut clause = Vec::new();
    for _ in 0..length {
        let square = Square::new(below(only.n(), random), below(only.n(), random));
        let original = formula.variable(square).expect("it is on the board");

        cnf.variables += 1;
        let copy = cnf.variables as i32;
        cnf.clauses.push(vec![-original, copy]);
        cnf.clauses.push(vec![original, -copy]);

        let false_literal = if only.has_queen_on(square) {
            -copy
        } else {
            copy
        };
        clause.push(false_literal);
    }

    clause[length - 1 - below(3, random)] *= -1;
    cnf.clauses.push(clause);
}

/// Adds pairs of variables of which exactly one is true. They go at both ends, since solvers differ
/// in where they begin.
fn add_choices(sample: &mut Sample, choices: i32) {
    let added = 2 * choices;
    sample.renumber(|variable| variable + added);
    sample.count = sample.count.filter(|&count| count == 0);

    let cnf = &mut sample.cnf;
    for start in [0, cnf.variables as i32 + added] {
        for first in (start + 1..start + added).step_by(2) {
            cnf.clauses.push(vec![first, first + 1]);
            cnf.clauses.push(vec![-first, -(first + 1)]);
        }
    }
    cnf.variables += 2 * added as usize;
}

/// Adds variables that each imply the next. The unit clause that sets them all comes last, so that a
/// solver has to keep the chain's clauses until then.
fn add_chain(sample: &mut Sample, length: i32) {
    sample.renumber(|variable| variable + length);

    let cnf = &mut sample.cnf;
    let links = (1..length).map(|variable| vec![-variable, variable + 1]);
    cnf.clauses.splice(..0, links);
    cnf.clauses.push(vec![1]);
    cnf.variables += length as usize;
}
