//! The product encoding, after Chen: lay the literals out as a grid. Two true ones would differ
//! in row or in column, so it is enough that at most one row and at most one column has any.

use itertools::Itertools;

use super::pairwise;
use crate::cnf::clauses::{ClauseSink, Encoder, Lit};

/// Up to this length, a grid saves no clauses.
const PAIRWISE_UP_TO: usize = 7;

pub fn encode<S: ClauseSink>(lits: &[Lit], encoder: &mut Encoder<S>) -> Result<(), S::Error> {
    if lits.len() <= PAIRWISE_UP_TO {
        return pairwise::encode(lits, encoder);
    }
    let width = (lits.len() - 1).isqrt() + 1;
    let rows: Vec<Lit> = lits
        .chunks(width)
        .map(|row| encoder.define_or(row.iter().copied()))
        .try_collect()?;
    let column = |first: usize| lits[first..].iter().copied().step_by(width);
    let columns: Vec<Lit> = (0..width)
        .map(|first| encoder.define_or(column(first)))
        .try_collect()?;
    encode(&rows, encoder)?;
    encode(&columns, encoder)
}
