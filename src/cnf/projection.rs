//! The comment that tells a model counter which variables are the queens.

use std::io::{self, Write};

use itertools::Itertools;

/// A way to tell a model counter that only the variables of the queens matter.
///
/// A file gets only one of these, because some programs refuse a file that has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Projection {
    /// `c p show`, of the model counting competition.
    Show,
    /// `c ind`, of CryptoMiniSat and ApproxMC.
    Ind,
    /// `c project`, of clasp.
    Clasp,
}

named!(Projection { Show = "show", Ind = "ind", Clasp = "clasp" });

impl Projection {
    /// Whether the declaration comes after the `p cnf` line. clasp reads `c project` only there, and
    /// the model counting competition puts `c p show` there too.
    pub(super) fn follows_header(self) -> bool {
        self != Projection::Ind
    }

    /// Declares the variables from 1 to `squares` as the projection.
    pub(super) fn write(self, squares: usize, out: &mut impl Write) -> io::Result<()> {
        let keyword = match self {
            Projection::Show => "p show",
            Projection::Ind => "ind",
            Projection::Clasp => "project",
        };
        writeln!(out, "c {keyword} {} 0", (1..=squares).format(" "))
    }
}
