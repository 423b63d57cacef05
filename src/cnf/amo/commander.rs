//! The commander encoding, after Klieber and Kwon.
//!
//! The literals are split into small groups, and at most one in each group may be true. Each group
//! gets a commander: a variable that is true if one of its literals is. At most one commander may be
//! true, which is the same problem on a shorter list.

use super::pairwise;
use crate::cnf::clauses::{ClauseSink, Lit};
use crate::cnf::encoder::Encoder;

const GROUP_SIZE: usize = 3;

/// Up to this length, commanders save no clauses.
const PAIRWISE_UP_TO: usize = 6;

pub fn encode<S: ClauseSink>(lits: &[Lit], encoder: &mut Encoder<S>) -> Result<(), S::Error> {
    if lits.len() <= PAIRWISE_UP_TO {
        return pairwise::encode(lits, encoder);
    }

    let mut commanders = Vec::new();
    for group in lits.chunks(GROUP_SIZE) {
        pairwise::encode(group, encoder)?;
        commanders.push(encoder.define_or(group.iter().copied())?);
    }
    encode(&commanders, encoder)
}
