//! The pairwise encoding: no two literals are both true.

use crate::cnf::clauses::{ClauseSink, Encoder, Lit, Size};

pub fn encode<S: ClauseSink>(lits: &[Lit], encoder: &mut Encoder<S>) -> Result<(), S::Error> {
    for (index, &a) in lits.iter().enumerate() {
        lits[index + 1..]
            .iter()
            .try_for_each(|&b| encoder.add(&[!a, !b]))?;
    }
    Ok(())
}

pub fn size(length: usize) -> Size {
    let pairs = (length * length.saturating_sub(1) / 2) as u64;
    Size {
        variables: 0,
        clauses: pairs,
        literals: 2 * pairs,
    }
}
