//! Symmetry breaking, after Crawford, Ginsberg, Luks and Roy. Of the boards that are rotations or
//! reflections of each other, only one stays a model: the one whose list of columns comes first.
//!
//! Read the variables of a board in order, as a string of 0 and 1. A queen further left is an earlier 1.
//! So the wanted board is the one whose string is lexicographically greatest, and the clauses say
//! "the board is not less than its image" for each symmetry. The *image* is the board that the
//! symmetry turns it into.
//!
//! Such a comparison is *decided* at the first place where the two strings differ. The later places
//! are then free.

use std::iter;

use super::encoder::Encoder;
use super::{ClauseSink, Lit};
use crate::board::{Square, Symmetries, Symmetry};

/// A way to write the clauses that allow only one solution from each symmetry class.
///
/// [`Encoding::unique`](crate::Encoding::unique) adds these clauses. They compare the board with
/// its rotations and reflections, and allow the board only if it comes first in the [sort
/// order](crate::Solution) of solutions.
///
/// Pass your choice to [`Encoding::symmetry_breaking`](crate::Encoding::symmetry_breaking). Both
/// ways allow the same boards, and give exactly one model for each allowed board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SymmetryBreaking {
    /// Compares the boards square by square. This is the default.
    ///
    /// For each rotation or reflection, it takes two auxiliary variables per square.
    Squares,
    /// Compares the boards row by row.
    ///
    /// For each rotation or reflection, it takes one auxiliary variable per row. Solvers are
    /// several times as fast on these clauses as on those of
    /// [`Squares`](SymmetryBreaking::Squares).
    Rows,
}

named!(SymmetryBreaking { Squares = "squares", Rows = "rows" });

impl SymmetryBreaking {
    /// Writes clauses that compare the board with its image under each of `symmetries`.
    pub(super) fn encode<S: ClauseSink>(
        self,
        symmetries: Symmetries,
        n: usize,
        encoder: &mut Encoder<S>,
    ) -> Result<(), S::Error> {
        for symmetry in symmetries.without_identity() {
            match self {
                SymmetryBreaking::Squares => by_squares(symmetry, n, encoder)?,
                SymmetryBreaking::Rows => by_rows(symmetry, n, encoder)?,
            }
        }
        Ok(())
    }

    /// The number of auxiliary variables that [`SymmetryBreaking::encode`] makes.
    pub(crate) fn variables(self, symmetries: Symmetries, n: usize) -> usize {
        let mut variables = 0;
        for symmetry in symmetries.without_identity() {
            variables += match self {
                // Each moved square takes two variables, except that the first takes one.
                SymmetryBreaking::Squares => (2 * moved(symmetry, n).count()).saturating_sub(1),
                // Each row but the last takes one variable.
                SymmetryBreaking::Rows => n - 1,
            };
        }
        variables
    }
}

/// The variable of a square, and the variable of the square that a symmetry moves it to.
#[derive(Clone, Copy)]
struct Pair {
    own: Lit,
    image: Lit,
}

impl Pair {
    fn of(square: Square, symmetry: Symmetry, n: usize) -> Pair {
        Pair {
            own: Lit::queen_on(square, n),
            image: Lit::queen_on(symmetry.apply(square, n), n),
        }
    }
}

/// The pairs of all squares that `symmetry` does not leave in place, row by row.
fn moved(symmetry: Symmetry, n: usize) -> impl Iterator<Item = Pair> {
    (0..n * n)
        .map(move |place| Pair::of(Square::at_place(place, n), symmetry, n))
        .filter(|pair| pair.own != pair.image)
}

/// Adds `clause`, but only for boards whose comparison is not decided yet. `is_decided` is `None` at
/// the start, where no comparison is decided.
fn add_unless_decided<S: ClauseSink>(
    is_decided: Option<Lit>,
    clause: impl IntoIterator<Item = Lit>,
    encoder: &mut Encoder<S>,
) -> Result<(), S::Error> {
    let clause: Vec<Lit> = is_decided.into_iter().chain(clause).collect();
    encoder.add(&clause)
}

/// Compares the board with its image square by square.
fn by_squares<S: ClauseSink>(
    symmetry: Symmetry,
    n: usize,
    encoder: &mut Encoder<S>,
) -> Result<(), S::Error> {
    // True if the board has been greater than its image at some earlier square.
    let mut is_decided: Option<Lit> = None;

    for Pair { own, image } in moved(symmetry, n) {
        add_unless_decided(is_decided, [own, !image], encoder)?;

        let is_greater = !encoder.define_or([!own, image])?;
        is_decided = Some(match is_decided {
            Some(earlier) => encoder.define_or([earlier, is_greater])?,
            None => is_greater,
        });
    }
    Ok(())
}

/// Compares the board with its image row by row. This relies on the rules: each row has exactly one
/// queen, and so has its image.
fn by_rows<S: ClauseSink>(
    symmetry: Symmetry,
    n: usize,
    encoder: &mut Encoder<S>,
) -> Result<(), S::Error> {
    // True if some row above differs from its image.
    let mut is_decided: Option<Lit> = None;

    for row in 0..n {
        let pairs: Vec<Pair> = (0..n)
            .map(|column| Pair::of(Square::new(row, column), symmetry, n))
            .collect();
        forbid_image_further_left(&pairs, is_decided, encoder)?;

        if row + 1 < n {
            is_decided = Some(define_difference(&pairs, is_decided, encoder)?);
        }
    }
    Ok(())
}

/// Says that the image has its queen in the same column of this `row` as the board, or further right.
fn forbid_image_further_left<S: ClauseSink>(
    row: &[Pair],
    is_decided: Option<Lit>,
    encoder: &mut Encoder<S>,
) -> Result<(), S::Error> {
    // This is the inner loop, and a slice of literals is searched faster than one of pairs.
    let images: Vec<Lit> = row.iter().map(|pair| pair.image).collect();

    // Column 0 needs no clause, because the queen of the image cannot be further left than that.
    for column in 1..row.len() {
        let own = row[column].own;
        let allowed_images = &images[column..];

        let always_holds = allowed_images.contains(&own);
        if !always_holds {
            let clause = iter::once(!own).chain(allowed_images.iter().copied());
            add_unless_decided(is_decided, clause, encoder)?;
        }
    }
    Ok(())
}

/// Returns a new variable that is true exactly when this `row`, or a row above it, differs from its image.
fn define_difference<S: ClauseSink>(
    row: &[Pair],
    is_decided: Option<Lit>,
    encoder: &mut Encoder<S>,
) -> Result<Lit, S::Error> {
    let differs = encoder.new_variable();
    if let Some(differs_above) = is_decided {
        encoder.add(&[!differs_above, differs])?;
    }

    // The row equals its image if both have their queen in the same column, and otherwise differs.
    for &Pair { own, image } in row {
        if own == image {
            add_unless_decided(is_decided, [!own, !differs], encoder)?;
        } else {
            add_unless_decided(is_decided, [!own, !image, !differs], encoder)?;
            encoder.add(&[!own, image, differs])?;
        }
    }
    Ok(differs)
}
