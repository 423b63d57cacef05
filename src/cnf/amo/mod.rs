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

/// A way to write the rule "at most one queen in this row, column or diagonal" as clauses.
///
/// `Amo` is short for "at most one". Pass your choice to [`Encoding::amo`](crate::Encoding::amo).
/// All encodings except [`Pairwise`](Amo::Pairwise) add *auxiliary variables*, which do not stand
/// for squares. In return, they need fewer clauses on large boards:
///
/// ```
/// use queensat::{Amo, Encoding, Problem};
///
/// let problem = Problem::new(100)?;
/// let pairwise = Encoding::new().amo(Amo::Pairwise).size(&problem)?;
/// let product = Encoding::new().amo(Amo::Product).size(&problem)?;
///
/// assert!(product.variables > pairwise.variables);
/// assert!(product.clauses < pairwise.clauses / 10);
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// In all five encodings, the positions of the queens determine the value of every auxiliary
/// variable. A formula therefore has exactly one model for each solution.
///
/// The sizes below are for one row, column or diagonal with k squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Amo {
    /// For each pair of squares, a clause says that they do not both have a queen.
    ///
    /// This takes k(k − 1)/2 clauses, and no auxiliary variables.
    Pairwise,
    /// For each square, an auxiliary variable says "there is a queen on this square or on an
    /// earlier one".
    ///
    /// This takes about 4k clauses and k auxiliary variables.
    Sequential,
    /// The squares are put into groups of three, and an auxiliary variable says whether a group has
    /// a queen.
    ///
    /// This variable is called the group's *commander*. The commanders are grouped in the same way,
    /// which forms a tree. This takes about 3.5k clauses and k/2 auxiliary variables.
    Commander,
    /// The k squares are arranged in a small grid, and auxiliary variables say which row and which
    /// column of that grid has the queen.
    ///
    /// This takes about 2k clauses and 2√k auxiliary variables.
    Product,
    /// Auxiliary variables hold the position of the queen as a binary number.
    ///
    /// This takes about k·log₂k clauses and log₂k auxiliary variables.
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
