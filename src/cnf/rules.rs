//! The rules of the puzzle as clauses.
//!
//! Each row has at least one queen, and no row, column or diagonal has two. It follows that each
//! column has a queen too. A solver is slow to work that out, so by default it gets those clauses as well.

use std::collections::BTreeMap;
use std::convert::Infallible;

use super::encoder::Encoder;
use super::{ClauseSink, Encoding, Size, Variables};
use crate::board::Line;
use crate::{Error, limits};

impl Encoding {
    /// Writes the rules over `variables` into `sink`. Returns the number of variables, including the
    /// auxiliary ones that the rules need.
    pub(crate) fn add_rules<S: ClauseSink>(
        self,
        variables: &Variables,
        sink: &mut S,
    ) -> Result<usize, S::Error> {
        let amo = self.amo_for(variables.mean_row_length());
        let mut encoder = Encoder::new(sink, variables.len());

        variables.for_each_line(|line, lits| {
            if self.demands_a_queen(line) {
                encoder.add(lits)?;
            }
            amo.encode(lits, &mut encoder)
        })?;
        Ok(encoder.variables())
    }

    /// The size of what [`Encoding::add_rules`] would write, or an error if it is past the limit.
    pub(crate) fn size_of_rules(self, variables: &Variables) -> Result<Size, Error> {
        let mut size = Size {
            variables: variables.len() as u64,
            ..Size::default()
        };

        let mut lines_of_length = BTreeMap::new();
        let Ok(()) = variables.for_each_line(|line, lits| -> Result<(), Infallible> {
            *lines_of_length.entry(lits.len()).or_default() += 1;
            if self.demands_a_queen(line) {
                size.add(lits)?;
            }
            Ok(())
        });

        // "At most one" has the same size on all lines of one length, so it is measured only once.
        let amo = self.amo_for(variables.mean_row_length());
        for (length, lines) in lines_of_length {
            size.grow(lines, amo.size(length));
        }

        limits::CLAUSES.check(size.clauses)?;
        Ok(size)
    }

    /// Whether `line` gets the clause "at least one queen here". `None` stands for a diagonal.
    fn demands_a_queen(self, line: Option<Line>) -> bool {
        match line {
            Some(Line::Row(_)) => true,
            Some(Line::Column(_)) => self.implied,
            None => false,
        }
    }
}
