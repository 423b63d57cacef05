//! Symmetry breaking, after Crawford, Ginsberg, Luks and Roy: of each class, only the canonical
//! board stays a model.
//!
//! A smaller column is an earlier true variable, so the board with the least vector is the one whose
//! variables, read in order, are lexicographically greatest among its images.

use super::clauses::Encoder;
use super::{ClauseSink, Lit};
use crate::board::{Square, Symmetries, Symmetry};

/// Each queen variable that `symmetry` moves, and the variable that it moves it to.
fn moved(symmetry: Symmetry, n: usize) -> impl Iterator<Item = [Lit; 2]> {
    let variable = move |square: Square| Lit::queen_on(square, n);
    let squares = (0..n * n).map(move |place| Square::new(place / n, place % n));
    squares
        .map(move |square| [square, symmetry.apply(square, n)].map(variable))
        .filter(|[own, image]| own != image)
}

pub fn encode<S: ClauseSink>(
    symmetries: Symmetries,
    n: usize,
    encoder: &mut Encoder<S>,
) -> Result<(), S::Error> {
    for symmetry in symmetries.moves() {
        // "The board has been greater than its image at some earlier place."
        let mut is_decided: Option<Lit> = None;
        for [own, image] in moved(symmetry, n) {
            encoder.add(&Vec::from_iter(is_decided.into_iter().chain([own, !image])))?;
            let is_greater = !encoder.define_or([!own, image])?;
            is_decided = Some(encoder.define_or(is_decided.into_iter().chain([is_greater]))?);
        }
    }
    Ok(())
}

/// The auxiliary variables that [`encode`] makes.
pub fn variables(symmetries: Symmetries, n: usize) -> usize {
    symmetries
        .moves()
        .map(|symmetry| (2 * moved(symmetry, n).count()).saturating_sub(1))
        .sum()
}
