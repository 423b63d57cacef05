//! Symmetry breaking, after Crawford, Ginsberg, Luks and Roy: of each class, only the canonical
//! board stays a model.
//!
//! A smaller column is an earlier true variable, so the board with the least vector is the one whose
//! variables, read in order, are lexicographically greatest among its images.

use super::clauses::Encoder;
use super::{ClauseSink, Lit};
use crate::board::{Square, Symmetries, Symmetry};

/// How a board is compared with its images. Both ways leave the same boards, with one model each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SymmetryBreaking {
    /// Square by square: two auxiliary variables for each square and symmetry.
    Squares,
    /// Row by row: one for each row and symmetry. Solvers are several times as fast on it.
    Rows,
}

named!(SymmetryBreaking { Squares = "squares", Rows = "rows" });

impl SymmetryBreaking {
    pub(super) fn encode<S: ClauseSink>(
        self,
        symmetries: Symmetries,
        n: usize,
        encoder: &mut Encoder<S>,
    ) -> Result<(), S::Error> {
        symmetries.moves().try_for_each(|symmetry| match self {
            SymmetryBreaking::Squares => by_squares(symmetry, n, encoder),
            SymmetryBreaking::Rows => by_rows(symmetry, n, encoder),
        })
    }

    /// The auxiliary variables that it makes.
    pub(crate) fn variables(self, symmetries: Symmetries, n: usize) -> usize {
        let for_one = |symmetry| match self {
            SymmetryBreaking::Squares => (2 * moved(symmetry, n).count()).saturating_sub(1),
            SymmetryBreaking::Rows => n - 1,
        };
        symmetries.moves().map(for_one).sum()
    }
}

/// Each queen variable that `symmetry` moves, and the variable that it moves it to.
fn moved(symmetry: Symmetry, n: usize) -> impl Iterator<Item = [Lit; 2]> {
    let variable = move |square: Square| Lit::queen_on(square, n);
    let squares = (0..n * n).map(move |place| Square::new(place / n, place % n));
    squares
        .map(move |square| [square, symmetry.apply(square, n)].map(variable))
        .filter(|[own, image]| own != image)
}

fn by_squares<S: ClauseSink>(
    symmetry: Symmetry,
    n: usize,
    encoder: &mut Encoder<S>,
) -> Result<(), S::Error> {
    // "The board has been greater than its image at some earlier place."
    let mut is_decided: Option<Lit> = None;
    for [own, image] in moved(symmetry, n) {
        encoder.add(&Vec::from_iter(is_decided.into_iter().chain([own, !image])))?;
        let is_greater = !encoder.define_or([!own, image])?;
        is_decided = Some(encoder.define_or(is_decided.into_iter().chain([is_greater]))?);
    }
    Ok(())
}

/// Each row has exactly one queen, and so has its image. That is enough to define "equal so far".
fn by_rows<S: ClauseSink>(
    symmetry: Symmetry,
    n: usize,
    encoder: &mut Encoder<S>,
) -> Result<(), S::Error> {
    // "Some row above differs from its image."
    let mut is_decided: Option<Lit> = None;
    for row in 0..n {
        let squares = (0..n).map(|column| Square::new(row, column));
        let owns = Vec::from_iter(squares.clone().map(|square| Lit::queen_on(square, n)));
        let images =
            Vec::from_iter(squares.map(|square| Lit::queen_on(symmetry.apply(square, n), n)));
        for (column, &own) in owns
            .iter()
            .enumerate()
            .filter(|&(column, own)| column > 0 && !images[column..].contains(own))
        {
            encoder.add(&Vec::from_iter(
                is_decided
                    .into_iter()
                    .chain([!own])
                    .chain(images[column..].iter().copied()),
            ))?;
        }
        if row + 1 < n {
            let differs = encoder.fresh();
            is_decided
                .iter()
                .try_for_each(|&earlier| encoder.add(&[!earlier, differs]))?;
            for (&own, &image) in owns.iter().zip(&images) {
                let same = [!own, !image, !differs]
                    .into_iter()
                    .skip(usize::from(own == image));
                encoder.add(&Vec::from_iter(is_decided.into_iter().chain(same)))?;
                if own != image {
                    encoder.add(&[!own, image, differs])?;
                }
            }
            is_decided = Some(differs);
        }
    }
    Ok(())
}
