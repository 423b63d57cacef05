//! The comments at the top of an exported DIMACS file.
//!
//! Outside readers are strict about comments. Sat4j wants all of them before the header, and
//! lrat-check wants them short. None may begin with a word that some solver takes for a directive,
//! such as `ind`.

use std::io::{self, Write};

use super::{Encoding, Size};
use crate::board::{Problem, published};

/// What the comments describe.
pub struct Comments<'a> {
    pub problem: &'a Problem,
    pub encoding: Encoding,
    pub size: Size,
    /// The number of solutions that the formula excludes with a blocking clause.
    pub blocking_clauses: usize,
}

impl Comments<'_> {
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        self.write_rules(out)?;
        self.write_variables(out)?;
        self.write_models(out)
    }

    fn write_rules(&self, out: &mut impl Write) -> io::Result<()> {
        let n = self.problem.n();
        writeln!(out, "c N-Queens, n = {n}, encoded by queensat")?;
        writeln!(out, "c at-most-one encoding: {}", self.encoding.amo_for(n))?;

        let implied = if self.encoding.implied {
            "yes"
        } else {
            "left out"
        };
        writeln!(
            out,
            "c clauses for at least one queen in each column: {implied}"
        )?;

        let queens = self.problem.queens().len();
        let blocks = self.problem.blocks().len();
        writeln!(
            out,
            "c unit clauses: {queens} for pre-placed queens, {blocks} for blocked squares"
        )
    }

    fn write_variables(&self, out: &mut impl Write) -> io::Result<()> {
        let n = self.problem.n();
        let squares = (n * n) as u64;
        if n == 1 {
            writeln!(out, "c variable 1 is the only square")?;
        } else {
            writeln!(
                out,
                "c variables 1 to {squares} are the squares: row r, column c (both from 0) is \
                 r*{n} + c + 1"
            )?;
        }

        if self.encoding.unique {
            writeln!(
                out,
                "c symmetry breaking: lex-leader by {}, which leaves one model for each symmetry \
                 class",
                self.encoding.symmetry_breaking
            )?;
        }
        if let Some(seed) = self.encoding.shuffle {
            writeln!(
                out,
                "c shuffled with seed {seed}: the variables above were then renumbered, and some \
                 were negated"
            )?;
        }
        if self.size.variables > squares {
            writeln!(
                out,
                "c variables {} to {} are auxiliary, and the queens determine their values",
                squares + 1,
                self.size.variables
            )?;
        }
        Ok(())
    }

    fn write_models(&self, out: &mut impl Write) -> io::Result<()> {
        let unique = self.encoding.unique;
        if self.blocking_clauses > 0 {
            writeln!(
                out,
                "c blocking clauses at the end, one for each listed solution: {}",
                self.blocking_clauses
            )?;
        } else if let Some(models) = self.problem.published_count(unique) {
            let source = published::source(unique);
            writeln!(out, "c expected models: {models} ({source})")?;
        }

        // The model counting competition names the task in this way.
        match self.encoding.projection {
            Some(_) => writeln!(out, "c t pmc"),
            None => writeln!(out, "c t mc"),
        }
    }
}
