//! The commander encoding, after Klieber and Kwon: at most one in each group, and at most one
//! group with any.

use super::pairwise;
use crate::cnf::clauses::{ClauseSink, Encoder, Lit};

const GROUP: usize = 3;

/// Up to this length, commanders save no clauses.
const PAIRWISE_UP_TO: usize = 6;

pub fn encode<S: ClauseSink>(lits: &[Lit], encoder: &mut Encoder<S>) -> Result<(), S::Error> {
    if lits.len() <= PAIRWISE_UP_TO {
        return pairwise::encode(lits, encoder);
    }
    let mut commanders = Vec::new();
    for group in lits.chunks(GROUP) {
        pairwise::encode(group, encoder)?;
        commanders.push(encoder.define_or(group.iter().copied())?);
    }
    encode(&commanders, encoder)
}
