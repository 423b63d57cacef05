//! The choices that decide what the formula of a board looks like.
//!
//! This file has only the settings. The methods that make a formula from them are in `rules.rs`,
//! `dimacs.rs`, `formula.rs` and `search/encode.rs`.

use super::{Amo, Projection, SymmetryBreaking};

/// How a board becomes a formula: exactly one queen in each row, and at most one in each column
/// and on each diagonal.
///
/// ```
/// use queensat::{Amo, Encoding, Problem};
///
/// let mut cnf = Vec::new();
/// Encoding::new().amo(Amo::Pairwise).write_dimacs(&Problem::new(8)?, &mut cnf)?;
/// assert!(String::from_utf8_lossy(&cnf).contains("p cnf 64 744"));
/// # Ok::<(), queensat::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Encoding {
    pub(crate) amo: Option<Amo>,
    pub(crate) implied: bool,
    pub(crate) unique: bool,
    pub(crate) symmetry_breaking: SymmetryBreaking,
    pub(crate) shuffle: Option<u64>,
    pub(crate) projection: Option<Projection>,
}

impl Default for Encoding {
    fn default() -> Self {
        Self::new()
    }
}

impl Encoding {
    /// The default encoding. It chooses how to say "at most one" by the size of the board, and it has
    /// the [implied](Encoding::implied) clauses.
    pub const fn new() -> Self {
        Encoding {
            amo: None,
            implied: true,
            unique: false,
            symmetry_breaking: SymmetryBreaking::Squares,
            shuffle: None,
            projection: None,
        }
    }

    /// Chooses how "at most one" is encoded.
    pub const fn amo(mut self, amo: Amo) -> Self {
        self.amo = Some(amo);
        self
    }

    /// Whether to add "at least one queen in each column", which the other clauses imply but a
    /// solver is slow to work out.
    pub const fn implied(mut self, implied: bool) -> Self {
        self.implied = implied;
        self
    }

    /// Whether to add lex-leader symmetry breaking, so that the models are the boards of
    /// [`Search::unique`](crate::Search::unique). Only exported formulas use this setting: a search
    /// ignores it.
    pub const fn unique(mut self, unique: bool) -> Self {
        self.unique = unique;
        self
    }

    /// Chooses how [`Encoding::unique`] is encoded. The default is [`SymmetryBreaking::Squares`].
    /// Without `unique`, this setting is ignored.
    pub const fn symmetry_breaking(mut self, symmetry_breaking: SymmetryBreaking) -> Self {
        self.symmetry_breaking = symmetry_breaking;
        self
    }

    /// Permutes the variables and the clauses and flips signs, in the same way for the same `seed`.
    /// Queens stay among the first n² variables. Only exported formulas use this setting: a search
    /// ignores it.
    pub const fn shuffle(mut self, seed: u64) -> Self {
        self.shuffle = Some(seed);
        self
    }

    /// Declares the queens as the projection of the formula. A model counter gets the correct number
    /// without that. Only [`Encoding::write_dimacs`] uses this setting.
    pub const fn projection(mut self, dialect: Projection) -> Self {
        self.projection = Some(dialect);
        self
    }

    /// The encoding of "at most one", if one was chosen.
    pub const fn chosen_amo(self) -> Option<Amo> {
        self.amo
    }

    /// The seed of the shuffle, if there is one.
    pub const fn shuffle_seed(self) -> Option<u64> {
        self.shuffle
    }

    /// This encoding without the settings that only exported formulas use.
    pub(crate) fn for_search(self) -> Self {
        Encoding {
            amo: self.amo,
            implied: self.implied,
            ..Encoding::new()
        }
    }

    /// The encoding of "at most one" for rows of `length` variables.
    pub(crate) fn amo_for(self, length: usize) -> Amo {
        self.amo.unwrap_or_else(|| Amo::default_for_rows_of(length))
    }
}
