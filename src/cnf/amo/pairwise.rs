//! The pairwise encoding: no two literals are both true.

use crate::cnf::clauses::{ClauseSink, Lit, Size};
use crate::cnf::encoder::Encoder;

pub fn encode<S: ClauseSink>(lits: &[Lit], encoder: &mut Encoder<S>) -> Result<(), S::Error> {
    for (index, &a) in lits.iter().enumerate() {
        for &b in &lits[index + 1..] {
            encoder.add(&[!a, !b])?;
        }
    }
    Ok(())
}

/// The size of what [`encode`] writes for `length` literals.
pub fn size(length: usize) -> Size {
    let pairs = (length * length.saturating_sub(1) / 2) as u64;
    Size {
        variables: 0,
        clauses: pairs,
        literals: 2 * pairs,
    }
}
