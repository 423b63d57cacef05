//! The rules of the puzzle as clauses.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::io::Write;

use super::clauses::Encoder;
use super::{Amo, ClauseSink, Dimacs, Formula, Projection, Size, SymmetryBreaking, Variables};
use crate::board::{Line, Problem};
use crate::{Error, limits};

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
    /// The default: "at most one" as suits the size, and with the implied clauses.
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
    /// [`Search::unique`](crate::Search::unique). It shapes exported formulas only, and no search.
    pub const fn unique(mut self, unique: bool) -> Self {
        self.unique = unique;
        self
    }

    /// Chooses how [`Encoding::unique`] is encoded. The default is [`SymmetryBreaking::Squares`].
    pub const fn symmetry_breaking(mut self, symmetry_breaking: SymmetryBreaking) -> Self {
        self.symmetry_breaking = symmetry_breaking;
        self
    }

    /// Permutes the variables and the clauses and flips signs, in the same way for the same `seed`.
    /// Queens stay among the first n² variables. It shapes exported formulas only, and no search.
    pub const fn shuffle(mut self, seed: u64) -> Self {
        self.shuffle = Some(seed);
        self
    }

    /// Declares the queens as the projection of an exported formula. No count needs that.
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

    /// How large the formula of `problem` is, without making it.
    ///
    /// # Errors
    ///
    /// If [`Encoding::write_dimacs`] would refuse it.
    pub fn size(self, problem: &Problem) -> Result<Size, Error> {
        Ok(Dimacs::new(problem, self)?.size())
    }

    /// Streams `problem` to `out` as DIMACS CNF. `out` needs no buffer.
    ///
    /// The square in row r and column c is variable r·n + c + 1, and auxiliary variables follow
    /// n². The formula has exactly one model for each solution.
    ///
    /// # Errors
    ///
    /// If n is above 1,000 or the formula above 100 million clauses (50 if shuffled), in which case nothing is
    /// written; or if a write fails.
    pub fn write_dimacs(self, problem: &Problem, out: impl Write) -> Result<(), Error> {
        Ok(Dimacs::new(problem, self)?.write(out)?)
    }

    /// The formula of `problem` in memory, for a solver of your own.
    ///
    /// # Errors
    ///
    /// If n is above 1,000 or the formula above 50 million clauses.
    pub fn formula(self, problem: &Problem) -> Result<Formula, Error> {
        Formula::new(problem, self, || Ok(()))
    }

    /// Without what shapes exported formulas only.
    pub(crate) fn for_search(self) -> Self {
        Encoding {
            amo: self.amo,
            implied: self.implied,
            ..Encoding::new()
        }
    }

    /// The encoding of "at most one" for rows of `length` variables.
    pub(crate) fn amo_for(self, length: usize) -> Amo {
        self.amo.unwrap_or_else(|| Amo::for_lines_of(length))
    }

    /// Writes the rules over `variables` into `sink`. Returns the number of variables in all.
    pub(crate) fn encode<S: ClauseSink>(
        self,
        variables: &Variables,
        sink: &mut S,
    ) -> Result<usize, S::Error> {
        let amo = self.amo_for(variables.line_length());
        let mut encoder = Encoder::new(sink, variables.len());
        variables.for_each_line(|line, lits| {
            if self.demands_a_queen(line) {
                encoder.add(lits)?;
            }
            amo.encode(lits, &mut encoder)
        })?;
        Ok(encoder.variables())
    }

    /// The size of what [`Encoding::encode`] would write, or an error if it is past the limit.
    pub(crate) fn size_of_rules(self, variables: &Variables) -> Result<Size, Error> {
        let mut size = Size {
            variables: variables.len() as u64,
            ..Size::default()
        };
        let mut lines_of_length = BTreeMap::new();
        let Ok(()) = variables.for_each_line(|line, lits| -> Result<(), Infallible> {
            *lines_of_length.entry(lits.len()).or_default() += 1;
            if self.demands_a_queen(line) {
                size.add(lits)
            } else {
                Ok(())
            }
        });
        let amo = self.amo_for(variables.line_length());
        for (length, lines) in lines_of_length {
            size.grow(lines, amo.size(length));
        }
        limits::CLAUSES.check(size.clauses)?;
        Ok(size)
    }

    fn demands_a_queen(self, line: Option<Line>) -> bool {
        match line {
            Some(Line::Row(_)) => true,
            Some(Line::Column(_)) => self.implied,
            None => false,
        }
    }
}
