//! Deciding the open gaps with a SAT solver that has the whole formula.
//!
//! For each gap, the solver is asked for a model that breaks the rule in that way. If there is none, the
//! gap is closed. If there is one, it is a wrong board that the formula admits.
//!
//! One gap may be far harder than the next, and the gaps of one counting (see `admitted`) may be hopeless
//! while those of the other are easy. So the lists of gaps take turns, and the solver's budget for a gap
//! doubles after each round.

use hashbrown::HashSet;
use itertools::Itertools;

use super::gaps::{Gap, Gaps};
use super::grade::Admitted;
use super::line_kind::squares_of;
use super::outcome::{Outcome, Undecided};
use super::renamed::Renamed;
use crate::Error;
use crate::board::Line;
use crate::engine::{Oracle, Stop, Stopped};

/// The solver's budget for one gap in the first round, in steps of a few hundred conflicts.
const FIRST_BUDGET: u64 = 1 << 7;
/// The solver's budget for one gap in the last round.
const LAST_BUDGET: u64 = 1 << 15;

/// Closes the gaps of one of the `countings` and those of the `other_rules`, or finds a model in a gap.
///
/// The other rules are those for diagonals, blocked squares and pre-placed queens.
pub fn decide(
    formula: &Renamed,
    mut countings: Vec<Gaps>,
    mut other_rules: Gaps,
    stop: &Stop,
) -> Result<Outcome<Admitted>, Error> {
    let mut closer = Closer {
        formula,
        stop,
        oracle: None,
        budget: FIRST_BUDGET,
        has_closed_counting: countings.iter().any(Gaps::are_closed),
    };

    while closer.budget <= LAST_BUDGET {
        if let Some(board) = closer.work_on_countings(&mut countings)? {
            return Ok(Outcome::Refuted(board));
        }
        if let Some(board) = closer.work_on(&mut other_rules)? {
            return Ok(Outcome::Refuted(board));
        }

        if closer.has_closed_counting && other_rules.are_closed() {
            return Ok(Outcome::Proved);
        }
        closer.budget *= 2;
    }
    Ok(Outcome::Undecided(Undecided::TooHardForSolver))
}

/// What is kept from one turn to the next.
struct Closer<'a> {
    formula: &'a Renamed<'a>,
    stop: &'a Stop,
    /// The solver, with all that it has learnt. It is made only when a gap needs it, and is made anew
    /// after it has run out of budget, because it cannot be used again then.
    oracle: Option<Oracle<'a>>,
    /// The solver's budget for one gap in this round.
    budget: u64,
    /// Whether a counting is closed, so that every row and every column has exactly one queen.
    has_closed_counting: bool,
}

impl<'a> Closer<'a> {
    /// Gives each counting a turn, until one is closed. Returns a wrong board if it finds one.
    fn work_on_countings(&mut self, countings: &mut [Gaps]) -> Result<Option<Admitted>, Error> {
        for gaps in countings {
            if self.has_closed_counting {
                break;
            }
            if let Some(board) = self.work_on(gaps)? {
                return Ok(Some(board));
            }
            self.has_closed_counting = gaps.are_closed();
        }
        Ok(None)
    }

    /// Closes one of `gaps` after another, until one is too hard for the budget. That gap goes to the
    /// end of the list. Returns a wrong board if it finds one.
    fn work_on(&mut self, gaps: &mut Gaps) -> Result<Option<Admitted>, Error> {
        while let Some(gap) = gaps.open.pop_front() {
            let mut oracle = match self.oracle.take() {
                Some(oracle) => oracle,
                None => self.new_oracle()?,
            };
            oracle.set_budget(self.budget);

            match oracle.is_satisfiable(gap.assumptions(self.formula)) {
                Ok(true) => return witness(self.formula, gap, oracle.model()).map(Some),
                Ok(false) => self.oracle = Some(oracle),
                Err(Stopped) => {
                    // The solver gives this answer both for a real stop and for a spent budget.
                    self.stop.check()?;
                    gaps.open.push_back(gap);
                    break;
                }
            }
        }
        Ok(None)
    }

    /// A solver for the whole formula. If counting has shown that each row and each column has a queen,
    /// the solver gets those clauses too, since it could not derive them itself.
    fn new_oracle(&self) -> Result<Oracle<'a>, Error> {
        let formula = self.formula;
        let mut oracle = Oracle::new(formula.all_clauses(), self.stop)?;

        if self.has_closed_counting {
            for line in Line::all(formula.n()) {
                let squares = squares_of(line, formula.n());
                oracle.add(squares.map(|square| formula.queen_on(square)))?;
            }
        }
        Ok(oracle)
    }
}

/// The board of a `model` that the solver has found in `gap`.
///
/// The solver is not trusted. The model must satisfy every clause, it must fall into the gap, and the
/// validator must refuse its board.
fn witness(formula: &Renamed, gap: Gap, model: &[i32]) -> Result<Admitted, Error> {
    let model = Model::new(model);
    let queens = formula
        .squares()
        .filter(|&square| model.is_true(formula.queen_on(square)))
        .collect_vec();

    let satisfies_formula = formula
        .all_clauses()
        .all(|mut clause| clause.any(|lit| model.is_true(lit)));
    let is_in_gap = gap
        .assumptions(formula)
        .iter()
        .all(|&lit| model.is_true(lit));

    if satisfies_formula
        && is_in_gap
        && let Err(first_fault) = formula.problem.validate(queens.iter().copied())
    {
        // The board may have several faults. The one that was asked for is shown, where there is one.
        return Ok(Admitted {
            queens,
            fault: gap.fault().unwrap_or(first_fault),
            summary: None,
        });
    }
    Err(Error::Internal(
        "the wrong board that the formula seemed to allow could not be confirmed".into(),
    ))
}

/// A value for every variable. A variable that the solver has left out is false.
struct Model {
    true_variables: HashSet<i32>,
}

impl Model {
    fn new(literals: &[i32]) -> Self {
        Model {
            true_variables: literals.iter().copied().filter(|&lit| lit > 0).collect(),
        }
    }

    fn is_true(&self, lit: i32) -> bool {
        self.true_variables.contains(&lit.abs()) == (lit > 0)
    }
}
