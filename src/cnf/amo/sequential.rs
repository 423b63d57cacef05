//! The sequential encoding, after Sinz: a literal is false if any before it is true.

use crate::cnf::clauses::{ClauseSink, Encoder, Lit};

pub fn encode<S: ClauseSink>(lits: &[Lit], encoder: &mut Encoder<S>) -> Result<(), S::Error> {
    let [first, middle @ .., last] = lits else {
        return Ok(());
    };
    let mut any_before = *first;
    for &lit in middle {
        encoder.add(&[!any_before, !lit])?;
        any_before = encoder.define_or([any_before, lit])?;
    }
    encoder.add(&[!any_before, !*last])
}
