//! The choices that decide what the formula of a board looks like.
//!
//! This file has only the settings. The methods that make a formula from them are in `rules.rs`,
//! `dimacs.rs`, `formula.rs` and `search/encode.rs`.

use super::{Amo, Projection, SymmetryBreaking};

/// The settings for turning a problem into a formula for a SAT solver.
///
/// The formula has a variable for each square, which is true if a queen stands there. Its clauses
/// say that each row has exactly one queen, and that each column and each diagonal has at most one
/// queen.
///
/// Start with [`Encoding::new`], and change any settings that you need. Then export the formula.
/// [`write_dimacs`](Encoding::write_dimacs) writes it as a file, and [`formula`](Encoding::formula)
/// builds it in memory.
///
/// ```
/// use queensat::{Amo, Encoding, Problem};
///
/// let problem = Problem::new(8)?;
/// let mut file = Vec::new();
/// Encoding::new().amo(Amo::Pairwise).write_dimacs(&problem, &mut file)?;
///
/// // The header says that the formula has 64 variables and 744 clauses.
/// assert!(String::from_utf8_lossy(&file).contains("p cnf 64 744"));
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
    /// Creates an encoding with the default settings.
    ///
    /// The default encoding chooses [how to say "at most one queen"](Encoding::amo) from the size
    /// of the board. It includes the [implied clauses](Encoding::implied).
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

    /// Chooses how the rule "at most one queen" is written as clauses.
    ///
    /// By default, an exported formula uses [`Amo::Pairwise`] up to n = 64, and [`Amo::Product`]
    /// for larger boards.
    pub const fn amo(mut self, amo: Amo) -> Self {
        self.amo = Some(amo);
        self
    }

    /// Sets whether the formula has clauses that say "each column has at least one queen". The
    /// default is true.
    ///
    /// These clauses are called *implied* because they follow from the other clauses. They do not
    /// change the solutions, but without them a solver is slow to work out this rule for itself.
    pub const fn implied(mut self, implied: bool) -> Self {
        self.implied = implied;
        self
    }

    /// Sets whether the formula allows only one solution from each symmetry class. The default is
    /// false.
    ///
    /// If `unique` is true, the formula allows exactly the solutions that a search with
    /// [`Search::unique`](crate::Search::unique) lists. Extra clauses exclude the rotations and
    /// reflections of those solutions. This technique is called *lex-leader symmetry breaking*.
    ///
    /// This setting affects only exported formulas. A search ignores it.
    pub const fn unique(mut self, unique: bool) -> Self {
        self.unique = unique;
        self
    }

    /// Chooses how the extra clauses of [`Encoding::unique`] are written.
    ///
    /// The default is [`SymmetryBreaking::Squares`]. This setting has no effect unless `unique` is
    /// true.
    pub const fn symmetry_breaking(mut self, symmetry_breaking: SymmetryBreaking) -> Self {
        self.symmetry_breaking = symmetry_breaking;
        self
    }

    /// Shuffles the formula, so that a solver sees the same problem in a different form.
    ///
    /// Shuffling renumbers the variables, flips the signs of some variables, and reorders the
    /// clauses. The same `seed` always gives the same result. The squares still use the variables
    /// from 1 to n², but in a different order. [`Formula::variable`](crate::Formula::variable)
    /// tells you which literal belongs to a square.
    ///
    /// This setting affects only exported formulas. A search ignores it.
    pub const fn shuffle(mut self, seed: u64) -> Self {
        self.shuffle = Some(seed);
        self
    }

    /// Adds a comment to the DIMACS file that tells a model counter which variables are the
    /// squares.
    ///
    /// Such a list of variables is called a *projection*. Different programs expect different
    /// comments, and `dialect` chooses which one is written. You rarely need a projection, because
    /// a model counter gets the correct number of solutions without it.
    ///
    /// Only [`Encoding::write_dimacs`] uses this setting.
    pub const fn projection(mut self, dialect: Projection) -> Self {
        self.projection = Some(dialect);
        self
    }

    /// Returns the value that you passed to [`Encoding::amo`], or `None` if you left the choice to
    /// queensat.
    pub const fn chosen_amo(self) -> Option<Amo> {
        self.amo
    }

    /// Returns the seed that you passed to [`Encoding::shuffle`], or `None` if the formula is not
    /// shuffled.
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
