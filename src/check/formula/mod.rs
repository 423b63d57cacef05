//! Whether the models of someone's formula, on the squares, are exactly the solutions.
//!
//! That is two questions. `admitted` looks for a model that is no solution, and `lost` for a solution
//! that is no model. Neither lists the solutions unless it must: both first split the clauses into
//! `parts` that each speak of one line. `numbering` says which variable is which square. Where that is
//! a guess, `evidence` decides whether a failure is the formula's or may be the guess's.

mod admitted;
mod evidence;
mod grade;
mod lost;
mod models;
mod numbering;
mod parts;
mod propagation;

use hashbrown::HashMap;
use itertools::Itertools;

pub use self::grade::{Admitted, FormulaGrade, Lost};
use self::numbering::{Basis, Numbering};
use self::parts::Parts;
use self::propagation::Propagator;
use super::mark::Mark;
use crate::cnf::Lit;
use crate::error::DetailedError;
use crate::read::{ClausesWithLines, CnfFile};
use crate::{Error, Problem, Search, Solution, Square, limits};

/// The line of a clause that the file does not have: it fixes a square without a variable.
const NO_LINE: u64 = 0;

/// The formula, renamed so that the squares are 1 to n², row by row, and the auxiliaries follow.
struct Renamed<'a> {
    problem: &'a Problem,
    clauses: ClausesWithLines,
    /// For each variable, the literal that the file has for it; 0 for a square that has none.
    names: Vec<i32>,
}

/// What one direction of the check comes to.
enum Outcome<W> {
    Proved,
    Refuted(W),
    /// How far it has come, in words.
    Undecided(String),
}

/// Grades `file` against the problem of `search`. `table` has each square's variable.
pub fn grade(
    file: CnfFile,
    table: Option<&[Option<i32>]>,
    search: &Search,
) -> Result<FormulaGrade, DetailedError> {
    let problem = search.problem();
    limits::ENCODED_BOARD.check(problem.n())?;
    let numberings = match table {
        Some(table) => vec![Numbering::given(table, problem.n())?],
        None => Numbering::likely(&file, problem)?,
    };

    let first = &numberings[0];
    let blank = FormulaGrade::new(problem, search.settings.unique, &file);
    let formula = Renamed::new(problem, file.clauses, first);
    let mut grade = grade_under(&formula, first, &blank, search)?;
    if grade.mark() != Mark::Wrong || first.basis == Basis::Table {
        return Ok(grade);
    }

    match review_failure(formula, &grade, &numberings, &blank, search) {
        Ok(Review::Stands) => {}
        Ok(Review::Replaced(better)) => grade = *better,
        Ok(Review::InDoubt) | Err(Error::Stopped) => grade.is_in_doubt = first.is_guess(),
        Err(error) => return Err(error.into()),
    }
    Ok(grade)
}

/// What becomes of a failure under the most likely numbering.
enum Review {
    Stands,
    /// Another numbering fits the formula better, and gives this grade.
    Replaced(Box<FormulaGrade>),
    InDoubt,
}

/// Looks for evidence for the `failure` of `formula` under the first of `numberings`.
fn review_failure(
    mut formula: Renamed,
    failure: &FormulaGrade,
    numberings: &[Numbering],
    blank: &FormulaGrade,
    search: &Search,
) -> Result<Review, Error> {
    let first = &numberings[0];
    if evidence::is_one_sided(&formula, failure, first.is_set_known(), search)? {
        return Ok(Review::Stands);
    }

    for other in &numberings[1..] {
        formula = formula.renumbered(other);
        let grade = grade_under(&formula, other, blank, search)?;
        search.stop().check()?;

        if grade.mark() != Mark::Wrong {
            return Ok(Review::Replaced(Box::new(grade)));
        }
        // A failure in one direction only is certain, and shows the real mistake better.
        if first.is_guess()
            && evidence::is_one_sided(&formula, &grade, other.is_set_known(), search)?
        {
            return Ok(Review::Replaced(Box::new(grade)));
        }
    }
    if !first.is_guess() {
        return Ok(Review::Stands);
    }

    if numberings.len() > 1 {
        formula = formula.renumbered(first);
    }
    if evidence::is_wrong_in_every_order(&formula, first.is_set_known(), search)? {
        Ok(Review::Stands)
    } else {
        Ok(Review::InDoubt)
    }
}

/// Fills in a `blank` grade for `formula`, which has been renamed by `numbering`.
fn grade_under(
    formula: &Renamed,
    numbering: &Numbering,
    blank: &FormulaGrade,
    search: &Search,
) -> Result<FormulaGrade, Error> {
    let mut grade = blank.clone();
    grade.set_numbering(numbering);
    let mut propagator = Propagator::new(formula);
    let parts = Parts::new(formula, &propagator);

    // This one comes first, since it is quick unless the formula is entangled.
    match admitted::search(formula, &mut propagator, &parts, search.stop()) {
        Ok((outcome, fragile)) => grade.set_admitted(outcome, fragile),
        Err(error) => error.unless_stopped(())?,
    }
    match lost::search(formula, &propagator, &parts, search) {
        Ok(outcome) => grade.set_lost(outcome),
        Err(error) => error.unless_stopped(())?,
    }
    Ok(grade)
}

impl<'a> Renamed<'a> {
    fn new(problem: &'a Problem, mut clauses: ClausesWithLines, numbering: &Numbering) -> Self {
        let mut names = numbering.literals.clone();
        let mut images: HashMap<i32, i32> = (1..)
            .zip(&names)
            .map(|(variable, name)| (name.abs(), variable * name.signum()))
            .collect();
        clauses.rename(|lit| {
            let image = images.entry(lit.abs()).or_insert_with(|| {
                names.push(lit.abs());
                names.len() as i32
            });
            *image * lit.signum()
        });
        let n = problem.n();
        for place in names.iter().positions(|&name| name == 0) {
            let is_given = problem.is_given(Square::new(place / n, place % n));
            clauses.push(
                &[(place as i32 + 1) * if is_given { 1 } else { -1 }],
                NO_LINE,
            );
        }
        Renamed {
            problem,
            clauses,
            names,
        }
    }

    /// The same formula under another numbering. Both numberings have a variable for every square.
    fn renumbered(mut self, numbering: &Numbering) -> Self {
        let names = &self.names;
        self.clauses
            .rename(|lit| names[Lit(lit).index()] * lit.signum());
        Renamed::new(self.problem, self.clauses, numbering)
    }

    fn n(&self) -> usize {
        self.problem.n()
    }

    fn queen_on(&self, square: Square) -> i32 {
        Lit::queen_on(square, self.n()).0
    }

    /// The square of `lit`, whatever its sign; `None` for an auxiliary.
    fn square(&self, lit: i32) -> Option<Square> {
        let (n, place) = (self.n(), Lit(lit).index());
        (place < n * n).then(|| Square::new(place / n, place % n))
    }

    fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let n = self.n();
        (0..n * n).map(move |place| Square::new(place / n, place % n))
    }

    /// The value that `board` gives to each square.
    fn literals_of(&self, board: &Solution) -> impl Iterator<Item = i32> {
        self.squares()
            .map(|square| self.queen_on(square) * if board.has_queen_on(square) { 1 } else { -1 })
    }

    /// `lit` as the file has it.
    fn name(&self, lit: i32) -> i32 {
        self.names[Lit(lit).index()] * lit.signum()
    }

    fn clause(&self, index: u32) -> impl Iterator<Item = i32> + Clone {
        self.clauses.get(index as usize).iter().copied()
    }

    fn all_clauses(&self) -> impl Iterator<Item = impl Iterator<Item = i32>> {
        (0..self.clauses.len() as u32).map(|index| self.clause(index))
    }
}
