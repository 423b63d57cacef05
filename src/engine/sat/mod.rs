//! The SAT engine: encode, solve, block the board, repeat.
//!
//! A SAT solver finds one model of a formula. This engine makes it find every solution of a board:
//!
//! 1. **Encode.** Each open square gets a variable, which is true if a queen stands there. Clauses
//!    say that each row has a queen, and that no row, column or diagonal has two.
//! 2. **Solve.** The solver returns a model. The squares whose variables are true are a solution.
//! 3. **Block.** One more clause says that at least one of these queens must be missing.
//! 4. **Repeat** from step 2. When the formula has no model left, the list is complete.
//!
//! For example, this is the 4×4 board with its variables, and one of its two solutions:
//!
//! ```text
//!  1  2  3  4        . Q . .
//!  5  6  7  8        . . . Q
//!  9 10 11 12        Q . . .
//! 13 14 15 16        . . Q .
//! ```
//!
//! The blocking clause of this solution is `¬2 ∨ ¬8 ∨ ¬9 ∨ ¬15`. It does not need to mention the
//! empty squares: every solution has four queens, so any other solution lacks one of these four.
//!
//! The clauses of step 1 are written by [`Encoding`]. The solver is varisat, and no code outside
//! this folder calls it. `session` wraps it, and `oracle` and `proof` use it for other tasks than
//! listing boards.
//!
//! A long search can be ended through its *heartbeat*: a function that the solver calls again and
//! again while it runs. The solver gives up when that function fails.

mod oracle;
mod proof;
mod session;

pub use oracle::Oracle;
pub use proof::refute_by_sat;
use session::Session;

use super::{Columns, Enumeration, Statistics, Stop, Stopped};
use crate::board::Position;
use crate::cnf::{Encoding, Lit, Variables};
use crate::thresholds::QUICK_VARIABLES;

/// Lists the solutions of one position, with a SAT solver of its own.
pub struct Sat<'a> {
    /// The solver, with the rules and the blocking clauses so far.
    session: Session<'a>,
    /// Which variable stands for which square.
    variables: Variables,
    /// The queens of the position, and in its open rows those of the last solution.
    board: Columns,
    /// The clause that excludes the last solution and no other. `None` before the first solution.
    blocking_clause: Option<Vec<Lit>>,
    statistics: Statistics,
}

impl<'a> Sat<'a> {
    /// Encodes `position` for a search that runs until it has an answer or `stop` is stopped.
    pub fn new(position: &Position, encoding: Encoding, stop: &'a Stop) -> Result<Self, Stopped> {
        // A heartbeat slows the solver down, and a small formula is solved too soon to need one.
        if position.open_square_count() <= QUICK_VARIABLES {
            Self::encode(position, encoding, Session::new(stop))
        } else {
            Self::with_heartbeat(position, encoding, stop, || stop.check())
        }
    }

    /// Encodes `position` for a search that calls `heartbeat` again and again while the solver
    /// runs, and gives up as soon as `heartbeat` fails.
    pub fn with_heartbeat(
        position: &Position,
        encoding: Encoding,
        stop: &'a Stop,
        heartbeat: impl FnMut() -> Result<(), Stopped> + 'a,
    ) -> Result<Self, Stopped> {
        Self::encode(position, encoding, Session::with_heartbeat(stop, heartbeat))
    }

    /// Gives each open square a variable, and loads the rules into the solver.
    fn encode(
        position: &Position,
        encoding: Encoding,
        mut session: Session<'a>,
    ) -> Result<Self, Stopped> {
        let variables = Variables::open_squares(position);
        let variable_count = encoding.add_rules(&variables, &mut session)?;

        let statistics = Statistics {
            variables: variable_count as u64,
            clauses: session.clause_count(),
            ..Statistics::default()
        };
        Ok(Sat {
            session,
            variables,
            board: position.columns().to_vec(),
            blocking_clause: None,
            statistics,
        })
    }

    /// Reads the queens off `model`, and prepares the clause that blocks them.
    fn read_board(&mut self, model: impl Iterator<Item = Lit>) {
        let blocking_clause = self.blocking_clause.get_or_insert_default();
        blocking_clause.clear();

        for lit in model {
            // A false variable has no queen, and nor has an auxiliary variable of the encoding.
            if let Some(queen) = self.variables.square(lit) {
                self.board[queen.row] = queen.column as u32;
                blocking_clause.push(!lit);
            }
        }
    }
}

impl Enumeration for Sat<'_> {
    /// One round of the loop: blocks the last solution, and solves again.
    fn next(&mut self) -> Result<Option<&[u32]>, Stopped> {
        if let Some(clause) = &self.blocking_clause {
            self.session.add_clause(clause);
        }

        self.statistics.solver_calls += 1;
        let Some(model) = self.session.solve()? else {
            return Ok(None);
        };

        self.read_board(model);
        Ok(Some(&self.board))
    }

    fn statistics(&self) -> Statistics {
        self.statistics
    }
}
