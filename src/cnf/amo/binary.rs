//! The binary encoding, after Frisch and others.
//!
//! Auxiliary variables hold a binary number, and a true literal sets that number to its own index.
//! Two true literals would disagree about some bit.

use crate::cnf::clauses::{ClauseSink, Lit};
use crate::cnf::encoder::Encoder;

pub fn encode<S: ClauseSink>(lits: &[Lit], encoder: &mut Encoder<S>) -> Result<(), S::Error> {
    let bits = lits.len().next_power_of_two().ilog2();

    for place in 0..bits {
        let bit = encoder.define_or(with_digit(lits, place, 1))?;
        for lit in with_digit(lits, place, 0) {
            encoder.add(&[!lit, !bit])?;
        }
    }
    Ok(())
}

/// The literals whose index has the binary `digit` at `place`.
fn with_digit(lits: &[Lit], place: u32, digit: usize) -> impl Iterator<Item = Lit> {
    lits.iter()
        .enumerate()
        .filter(move |(index, _)| (index >> place) & 1 == digit)
        .map(|(_, &lit)| lit)
}
