//! The sequential encoding, after Sinz.
//!
//! A chain of auxiliary variables says "one of the literals so far is true". If that holds, the next
//! literal must be false.

use crate::cnf::clauses::{ClauseSink, Lit};
use crate::cnf::encoder::Encoder;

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
