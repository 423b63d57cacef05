//! The binary encoding, after Frisch and others: a true literal spells its own index in bits.
//! Two true ones would disagree about some bit.

use crate::cnf::clauses::{ClauseSink, Encoder, Lit};

pub fn encode<S: ClauseSink>(lits: &[Lit], encoder: &mut Encoder<S>) -> Result<(), S::Error> {
    for place in 0..lits.len().next_power_of_two().ilog2() {
        let with_digit = |digit| {
            (0..)
                .zip(lits)
                .filter(move |(index, _)| index >> place & 1 == digit)
                .map(|(_, &lit)| lit)
        };
        let bit = encoder.define_or(with_digit(1))?;
        with_digit(0).try_for_each(|lit| encoder.add(&[!lit, !bit]))?;
    }
    Ok(())
}
