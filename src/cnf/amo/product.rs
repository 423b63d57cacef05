//! The product encoding, after Chen.
//!
//! The literals are laid out as a grid, with a variable for each row and each column of that grid.
//! Two true literals would be in different rows or in different columns. So it is enough that at most
//! one row and at most one column has a true literal, which is the same problem on two shorter lists.

use super::pairwise;
use crate::cnf::clauses::{ClauseSink, Lit};
use crate::cnf::encoder::Encoder;

/// Up to this length, a grid saves no clauses.
const PAIRWISE_UP_TO: usize = 7;

pub fn encode<S: ClauseSink>(lits: &[Lit], encoder: &mut Encoder<S>) -> Result<(), S::Error> {
    if lits.len() <= PAIRWISE_UP_TO {
        return pairwise::encode(lits, encoder);
    }

    // The width is the square root of the length, rounded up.
    let width = (lits.len() - 1).isqrt() + 1;

    let mut rows = Vec::new();
    for row in lits.chunks(width) {
        rows.push(encoder.define_or(row.iter().copied())?);
    }

    let mut columns = Vec::new();
    for first in 0..width {
        let column = lits[first..].iter().copied().step_by(width);
        columns.push(encoder.define_or(column)?);
    }

    encode(&rows, encoder)?;
    encode(&columns, encoder)
}
