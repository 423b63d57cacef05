//! The SAT engine: encode, solve, block the board, repeat. Only this folder names varisat.

mod oracle;
mod proof;
mod session;

use std::ops::ControlFlow;

pub use oracle::Oracle;
pub use proof::refute_by_sat;
use session::Session;

use super::{Columns, Enumeration, Statistics, Stop, Stopped};
use crate::board::Position;
use crate::cnf::{Encoding, Lit, Variables};
use crate::thresholds::QUICK_VARIABLES;

/// The solutions of one position, from a solver of its own.
pub struct Sat<'a> {
    session: Session<'a>,
    variables: Variables,
    board: Columns,
    /// Rules out the last model, and no other. `None` before the first.
    blocking_clause: Option<Vec<Lit>>,
    statistics: Statistics,
}

impl<'a> Sat<'a> {
    pub fn new(position: &Position, encoding: Encoding, stop: &'a Stop) -> Result<Self, Stopped> {
        let session = if position.open_square_count() <= QUICK_VARIABLES {
            Session::new(stop)
        } else {
            Session::with_heartbeat(stop, || stop.check())
        };
        Self::encode(position, encoding, session)
    }

    /// Loads the rules, over a variable for each open square.
    fn encode(
        position: &Position,
        encoding: Encoding,
        mut session: Session<'a>,
    ) -> Result<Self, Stopped> {
        let variables = Variables::open_squares(position);
        let all_variables = encoding.encode(&variables, &mut session)? as u64;
        let statistics = Statistics {
            variables: all_variables,
            clauses: session.clauses(),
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
}

impl Enumeration for Sat<'_> {
    fn next(&mut self) -> Result<Option<&[u32]>, Stopped> {
        if let Some(clause) = &self.blocking_clause {
            self.session.add_clause(clause);
        }
        self.statistics.solver_calls += 1;
        let Some(model) = self.session.solve()? else {
            return Ok(None);
        };

        let blocking_clause = self.blocking_clause.get_or_insert_default();
        blocking_clause.clear();
        for lit in model {
            if let Some(queen) = self.variables.square(lit) {
                self.board[queen.row] = queen.column as u32;
                blocking_clause.push(!lit);
            }
        }
        Ok(Some(&self.board))
    }

    fn statistics(&self) -> Statistics {
        self.statistics
    }
}

/// The first solution of `position`, unless `heartbeat` breaks: it is called all along the search.
pub fn first_with_heartbeat<B>(
    position: &Position,
    encoding: Encoding,
    stop: &Stop,
    statistics: &mut Statistics,
    mut heartbeat: impl FnMut() -> Result<ControlFlow<B>, Stopped>,
) -> Result<ControlFlow<B, Option<Columns>>, Stopped> {
    // varisat passes on no value from inside its search.
    let mut broken_with = None;
    let session = Session::with_heartbeat(stop, || {
        broken_with = heartbeat()?.break_value();
        if broken_with.is_some() {
            Err(Stopped)
        } else {
            Ok(())
        }
    });
    let first = Sat::encode(position, encoding, session).and_then(|mut sat| {
        let first = sat.next().map(|columns| columns.map(<[u32]>::to_vec));
        *statistics += sat.statistics();
        first
    });
    match broken_with {
        Some(value) => Ok(ControlFlow::Break(value)),
        None => first.map(ControlFlow::Continue),
    }
}
