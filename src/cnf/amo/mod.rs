//! Ways to say "at most one of these literals is true" in clauses.
//!
//! Each file has one encoding, as a function `encode` that writes the clauses for one list of literals.

mod binary;
mod commander;
mod pairwise;
mod product;
mod sequential;

use super::clauses::{ClauseSink, Lit, Size};
use super::encoder::Encoder;

/// Up to this length of a row, the pairwise encoding is the default. Above it, the product encoding is.
const PAIRWISE_BY_DEFAULT_UP_TO: usize = 64;

/// An encoding of "at most one queen on this line".
///
/// In each, the queens determine every auxiliary variable, so that a formula has exactly one
/// model for each solution. The sizes below are for a line of k squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Amo {
    /// A clause for each pair of squares: k(k − 1)/2 clauses, and no auxiliary variable.
    Pairwise,
    /// A chain of "some queen up to here": about 4k clauses and k variables.
    Sequential,
    /// A tree of groups of three, each with a commander: about 3.5k clauses and k/2 variables.
    Commander,
    /// The squares laid out as a grid: about 2k clauses and 2√k variables.
    Product,
    /// The queen's place as a binary number: about k·log₂k clauses and log₂k variables.
    Binary,
}

named!(Amo { Pairwise = "pairwise", Sequential = "sequential", Commander = "commander", Product = "product", Binary = "binary" });

impl Amo {
    /// The default for a board whose rows have `length` squares.
    pub(crate) fn default_for_rows_of(length: usize) -> Amo {
        if length <= PAIRWISE_BY_DEFAULT_UP_TO {
            Amo::Pairwise
        } else {
            Amo::Product
        }
    }

    /// Writes clauses that allow at most one of `lits` to be true.
    pub(super) fn encode<S: ClauseSink>(
        self,
        lits: &[Lit],
        encoder: &mut Encoder<S>,
    ) -> Result<(), S::Error> {
        match self {
            Amo::Pairwise => pairwise::encode(lits, encoder),
            Amo::Sequential => sequential::encode(lits, encoder),
            Amo::Commander => commander::encode(lits, encoder),
            Amo::Product => product::encode(lits, encoder),
            Amo::Binary => binary::encode(lits, encoder),
        }
    }

    /// The auxiliary variables, clauses and literals for a line of `length` squares.
    pub(super) fn size(self, length: usize) -> Size {
        // Only the pairwise encoding can be too large to measure by writing it out.
        if self == Amo::Pairwise {
            return pairwise::size(length);
        }

        let lits: Vec<Lit> = (1..=length as i32).map(Lit).collect();
        let mut size = Size::default();
        let mut encoder = Encoder::new(&mut size, length);
        let Ok(()) = self.encode(&lits, &mut encoder);
        size.variables = (encoder.variables() - length) as u64;
        size
    }
}

#[cfg(test)]
mod tests;
