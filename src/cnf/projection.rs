//! The comment that tells a model counter which variables are the queens.

use std::io::{self, Write};

use itertools::Itertools;

/// The kind of DIMACS comment that tells a model counter which variables matter.
///
/// The comment lists the variables of the squares. Choose the kind that your program reads, and
/// pass it to [`Encoding::projection`](crate::Encoding::projection). queensat writes only one kind
/// into a file, because some programs refuse a file that has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Projection {
    /// The comment `c p show`, which the model counting competition uses.
    Show,
    /// The comment `c ind`, which CryptoMiniSat and ApproxMC read.
    Ind,
    /// The comment `c project`, which clasp reads.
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
