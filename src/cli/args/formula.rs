//! The options that choose how a problem is encoded as a formula.

use clap::Args;
use queensat::{Amo, Encoding, SymmetryBreaking};

use super::values::one_of;

/// The options of every formula, whether queensat solves it or an outside solver does.
#[derive(Clone, Copy, Debug, Args)]
pub struct FormulaOptions {
    /// Choose how to encode "at most one queen" for each row, column and diagonal.
    ///
    /// `pairwise` has one clause for each pair of squares. The other encodings add auxiliary
    /// variables, and need fewer clauses on a large board. The default is `pairwise` up to n=64,
    /// and `product` above that.
    #[arg(long, value_name = "ENCODING", value_parser = one_of(Amo::ALL), hide_short_help = true, help_heading = "Formula")]
    pub amo: Option<Amo>,

    /// Leave out the clauses that say "at least one queen in each column".
    ///
    /// These clauses follow from the others, so the solutions stay the same. Solvers are usually
    /// slower without them.
    #[arg(long, hide_short_help = true, help_heading = "Formula")]
    pub no_implied: bool,
}

impl FormulaOptions {
    pub fn encoding(&self) -> Encoding {
        let mut encoding = Encoding::new().implied(!self.no_implied);
        if let Some(amo) = self.amo {
            encoding = encoding.amo(amo);
        }
        encoding
    }

    /// Whether the user has given any of these options.
    pub fn are_given(&self) -> bool {
        self.amo.is_some() || self.no_implied
    }

    /// The options to type in order to get `encoding` again. `encoding` must have come from these
    /// options, but its at-most-one encoding and its shuffle may have been chosen later.
    pub fn to_repeat(self, encoding: Encoding) -> Vec<String> {
        let mut options = Vec::new();
        if let Some(amo) = encoding.chosen_amo() {
            options.push(format!("--amo {amo}"));
        }
        if self.no_implied {
            options.push("--no-implied".into());
        }
        if let Some(seed) = encoding.shuffle_seed() {
            options.push(format!("--shuffle {seed}"));
        }
        options
    }
}

/// The options of a formula that goes to an outside solver.
#[derive(Clone, Copy, Debug, Args)]
pub struct ExportOptions {
    #[command(flatten)]
    pub formula: FormulaOptions,

    /// Treat rotations and reflections of a solution as the same, and allow only one of them.
    ///
    /// Solutions that are rotations or reflections of each other form a symmetry class. This option
    /// adds clauses that exclude all but one solution of each symmetry class.
    #[arg(long, help_heading = "Formula")]
    pub unique: bool,

    /// Choose how --unique compares a board with its rotations and reflections.
    ///
    /// `squares` compares them square by square, and `rows` compares them row by row. Solvers are
    /// several times faster with `rows`.
    #[arg(long, value_name = "BY", default_value = "squares", value_parser = one_of(SymmetryBreaking::ALL), requires = "unique", hide_short_help = true, help_heading = "Formula")]
    pub symmetry_breaking: SymmetryBreaking,

    /// Shuffle the formula, to test a solver on a different form of the same problem.
    ///
    /// This renumbers the variables, negates some of them and reorders the clauses. The same SEED
    /// always gives the same formula. Give `encode`, `decode` and `judge` the same SEED.
    #[arg(
        long,
        value_name = "SEED",
        hide_short_help = true,
        help_heading = "Formula"
    )]
    pub shuffle: Option<u64>,
}

impl ExportOptions {
    pub fn encoding(&self) -> Encoding {
        let mut encoding = self
            .formula
            .encoding()
            .unique(self.unique)
            .symmetry_breaking(self.symmetry_breaking);
        if let Some(seed) = self.shuffle {
            encoding = encoding.shuffle(seed);
        }
        encoding
    }
}
