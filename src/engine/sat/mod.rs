//! The SAT engine: solve, read the board, block it, repeat. Only this folder names varisat.

mod proof;
mod session;

pub use proof::refute;
use session::{Heartbeat, Session};

use super::{Found, Halt, Solver, Statistics, Stop};
use crate::board::Position;
use crate::cnf::{Encoding, Lit, Variables};
use crate::thresholds::QUICK_VARIABLES;

/// Enumerates with a fresh solver for each position.
pub struct Sat {
    encoding: Encoding,
    statistics: Statistics,
}

impl Sat {
    pub fn new(encoding: Encoding) -> Self {
        Sat { encoding, statistics: Statistics::default() }
    }

    fn enumerate(
        &mut self,
        position: &Position,
        heartbeat: Option<Heartbeat>,
        stop: &Stop,
        found: Found,
    ) -> Result<(), Halt> {
        let variables = Variables::open_squares(position);
        let mut session = Session::new(heartbeat, stop);
        self.statistics.cubes += 1;
        self.statistics.variables += self.encoding.encode(&variables, &mut session)? as u64;
        self.statistics.clauses += session.clauses();

        let mut board = position.columns().to_vec();
        let mut blocking_clause: Vec<Lit> = Vec::new();
        loop {
            self.statistics.solver_calls += 1;
            let Some(model) = session.solve()? else { return Ok(()) };
            blocking_clause.clear();
            for (lit, queen) in model.filter_map(|lit| Some((lit, variables.square(lit)?))) {
                board[queen.row] = queen.column as u32;
                blocking_clause.push(!lit);
            }
            found(&board)?;
            session.add_clause(&blocking_clause);
        }
    }

    /// Like [`Solver::first`], calling `heartbeat` all along. An error from it ends the search.
    pub(super) fn first_with_heartbeat(
        &mut self,
        position: &Position,
        heartbeat: Heartbeat,
        stop: &Stop,
    ) -> Result<Option<Vec<u32>>, Halt> {
        super::first_of(|found| self.enumerate(position, Some(heartbeat), stop, found))
    }
}

impl Solver for Sat {
    fn visit(&mut self, position: &Position, stop: &Stop, found: Found) -> Result<(), Halt> {
        let heartbeat: Heartbeat = &|| stop.check();
        self.enumerate(position, (position.open_square_count() > QUICK_VARIABLES).then_some(heartbeat), stop, found)
    }

    /// One solver slows down quadratically as its blocking clauses pile up.
    fn likes_small_cubes(&self) -> bool {
        true
    }

    fn statistics(&self) -> Statistics {
        self.statistics
    }
}
