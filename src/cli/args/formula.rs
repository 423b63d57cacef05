//! The options that choose how a problem is encoded as a formula.

use clap::Args;
use queensat::{Amo, Encoding, SymmetryBreaking};

use super::values::one_of;

/// The options of every formula, whether queensat solves it or an outside solver does.
#[derive(Clone, Copy, Debug, Args)]
pub struct FormulaOptions {
    /// How to encode "at most one queen on this line" [default: by size]
    #[arg(long, value_name = "ENCODING", value_parser = one_of(Amo::ALL), help_heading = "Formula")]
    pub amo: Option<Amo>,

    /// Leave out the implied "at least one queen per column"
    #[arg(long, help_heading = "Formula")]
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

    /// Break the problem's symmetries, so that there is one model for each class
    #[arg(long, help_heading = "Formula")]
    pub unique: bool,

    /// How --unique is encoded; solvers are several times as fast on `rows`
    #[arg(long, value_name = "BY", default_value = "squares", value_parser = one_of(SymmetryBreaking::ALL), requires = "unique", help_heading = "Formula")]
    pub symmetry_breaking: SymmetryBreaking,

    /// Permute variables and clauses, and flip signs: in the same way for the same SEED
    #[arg(long, value_name = "SEED", help_heading = "Formula")]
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
