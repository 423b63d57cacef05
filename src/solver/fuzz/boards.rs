//! Samples that are made of a board, so that their answer is known at any size.

use std::num::NonZeroUsize;

use itertools::Itertools;
use oorandom::Rand32;

use super::Cnf;
use crate::random::{below, shuffled};
use crate::solver::Witness;
use crate::solver::sample::{MOST_MODELS, Padding, Recipe, Sample};
use crate::{Control, Error, Formula, Search, Solution, Square, Task};

impl Recipe {
    /// `None` if it would need a list of too many solutions.
    pub fn sample(&self, task: Task, control: &Control) -> Result<Option<Sample>, Error> {
        let mut random = Rand32::new(self.seed);
        let search = Search::new(&self.case.problem)
            .control(control.without_progress())
            .threads(NonZeroUsize::MIN);
        let is_listed = task != Task::One || self.spared.is_some();
        let boards = if is_listed {
            search.all_if_fewer_than(MOST_MODELS as u64)?
        } else {
            Some(Vec::from_iter(search.first()?))
        };
        let Some(boards) = boards else {
            return Ok(None);
        };
        let mut boards = shuffled(boards.into_iter().sorted(), &mut random);

        let formula = self.case.encoding.formula(&self.case.problem)?;
        let mut cnf = Cnf::new(
            formula.variables(),
            formula.clauses().map(<[i32]>::to_vec).collect(),
        );
        for board in boards.split_off(self.spared.unwrap_or(usize::MAX).min(boards.len())) {
            cnf.clauses.push(
                board
                    .queens()
                    .filter_map(|queen| formula.variable(queen))
                    .map(|lit| -lit)
                    .collect(),
            );
        }
        let mut count = (is_listed || boards.is_empty()).then_some(boards.len() as u128);
        match (self.padding, &boards[..]) {
            (Some(Padding::LongClause(length)), [only]) if is_listed => {
                add_long_clause(&mut cnf, &formula, only, length, &mut random)
            }
            (Some(Padding::Choices(choices)), _) if task == Task::One => {
                add_choices(&mut cnf, choices as i32);
                count = count.filter(|&count| count == 0);
            }
            (Some(Padding::Chain(length)), _) => add_chain(&mut cnf, length as i32),
            _ => {}
        }
        Ok(Some(Sample {
            cnf,
            count,
            example: boards.pop().map(Witness::Satisfiable),
            recipe: Some(self.clone()),
        }))
    }
}

/// A clause that the only model satisfies by one late literal, so that it is lost if that is.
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
        cnf.clauses
            .extend([vec![-original, copy], vec![original, -copy]]);
        clause.push(if only.has_queen_on(square) {
            -copy
        } else {
            copy
        });
    }
    clause[length - 1 - below(3, random)] *= -1;
    cnf.clauses.push(clause);
}

/// Pairs of which exactly one is true, at both ends, since solvers differ in where they begin.
fn add_choices(cnf: &mut Cnf, choices: i32) {
    cnf.renumber(|variable| variable + 2 * choices);
    let after = cnf.variables as i32 + 2 * choices;
    let firsts = [0, after]
        .into_iter()
        .flat_map(|start| (start + 1..start + 2 * choices).step_by(2));
    cnf.clauses
        .extend(firsts.flat_map(|first| [vec![first, first + 1], vec![-first, -first - 1]]));
    cnf.variables += 4 * choices as usize;
}

/// Its unit comes last, so that a solver keeps the clauses until then.
fn add_chain(cnf: &mut Cnf, length: i32) {
    cnf.renumber(|variable| variable + length);
    cnf.clauses
        .splice(..0, (1..length).map(|link| vec![-link, link + 1]));
    cnf.clauses.push(vec![1]);
    cnf.variables += length as usize;
}
