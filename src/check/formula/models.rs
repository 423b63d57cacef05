//! Counting the boards that a formula allows, whatever the order of its squares.
//!
//! A wrong count is `evidence` that the formula is wrong under every numbering.
//!
//! The count is a plain backtracking search over the squares' variables, with unit propagation. The
//! solver only confirms each board. Blocking clauses would be some thirty times slower at n=12.

use super::propagation::Propagator;
use super::renamed::Renamed;
use crate::Error;
use crate::engine::{Oracle, Stop};

/// The most work for one count, measured in decisions. This takes a few seconds.
const MOST_WORK: u64 = 4_000_000;
/// A question to the solver counts as this many decisions.
const WORK_OF_A_QUESTION: u64 = 20;
/// The solver's budget for all questions, in steps of a few hundred conflicts.
const SOLVER_BUDGET: u64 = 1 << 17;

/// Why a count has ended early.
enum End {
    /// There are more boards than expected, so the rest need not be counted.
    TooManyBoards,
    /// The work or the solver's budget is spent, or the call was stopped.
    GaveUp,
}

/// Whether `formula` allows exactly `expected` boards. `None` if that is too much work to tell.
pub fn has_count(formula: &Renamed, expected: usize, stop: &Stop) -> Result<Option<bool>, Error> {
    let mut propagator = Propagator::new(formula);
    if propagator.is_refuted() {
        return Ok(Some(expected == 0));
    }

    let mut counter = Counter {
        squares: formula.n().pow(2) as i32,
        oracle: Oracle::new(formula.all_clauses(), stop)?,
        stop,
        decisions: Vec::new(),
        asks_at_every_step: false,
        boards: 0,
        expected,
        work: 0,
    };
    counter.oracle.set_budget(SOLVER_BUDGET);

    match counter.count_from(1, &mut propagator) {
        Ok(()) => Ok(Some(counter.boards == expected)),
        Err(End::TooManyBoards) => Ok(Some(false)),
        Err(End::GaveUp) => {
            stop.check()?;
            Ok(None)
        }
    }
}

/// The state of the backtracking search.
struct Counter<'a> {
    /// The squares are the variables from 1 to this.
    squares: i32,
    oracle: Oracle<'a>,
    stop: &'a Stop,
    /// The values that the search has chosen on the way to its current place.
    decisions: Vec<i32>,
    /// Set once the solver has rejected a board, which shows that propagation is not enough.
    asks_at_every_step: bool,
    /// The boards that have been found so far.
    boards: usize,
    expected: usize,
    /// The work so far, in the unit of [`MOST_WORK`].
    work: u64,
}

impl Counter<'_> {
    /// Counts the boards that agree with the decisions. The squares before `first` have their values.
    fn count_from(&mut self, first: i32, propagator: &mut Propagator) -> Result<(), End> {
        self.work += 1;
        if self.work > MOST_WORK || self.stop.is_stopped() {
            return Err(End::GaveUp);
        }

        let Some(square) = (first..=self.squares).find(|&square| propagator.is_free(square)) else {
            return self.count_board();
        };
        if self.asks_at_every_step && !self.is_satisfiable()? {
            return Ok(());
        }

        for lit in [square, -square] {
            self.decisions.push(lit);
            let counted =
                propagator.deciding(lit, |propagator| self.count_from(square + 1, propagator));
            self.decisions.pop();

            // `None` is a conflict, which only means that no board has this value.
            if let Some(Err(end)) = counted {
                return Err(end);
            }
        }
        Ok(())
    }

    /// Counts the board that the decisions lead to, if the auxiliary variables can be given values.
    fn count_board(&mut self) -> Result<(), End> {
        if self.is_satisfiable()? {
            self.boards += 1;
        } else {
            self.asks_at_every_step = true;
        }

        if self.boards > self.expected {
            return Err(End::TooManyBoards);
        }
        Ok(())
    }

    /// Asks the solver whether the formula has a model that agrees with the decisions.
    fn is_satisfiable(&mut self) -> Result<bool, End> {
        self.work += WORK_OF_A_QUESTION;
        let answer = self.oracle.is_satisfiable(self.decisions.iter().copied());
        answer.map_err(|_| End::GaveUp)
    }
}
