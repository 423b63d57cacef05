//! The steps of a proof, independent of its format. `drat` and `lrat` turn them into text.

use std::io;

use crate::board::{Fault, Line, Position, Square};
use crate::engine::mrv::Branching;

/// A clause that a lemma follows from.
#[derive(Clone, Copy)]
pub enum LratHint {
    /// The clause which says that this row or column has a queen.
    AtLeastOne(Line),
    /// The clause which says that these two squares do not both have a queen.
    NotBoth(Square, Square),
    /// The blocking clause of the solution that has this index in the list.
    Blocking(usize),
    /// The earlier lemma that has this number.
    Lemma(u64),
}

/// Writes a proof in one format.
///
/// The methods that do nothing by default are for formats with hints.
pub trait Steps {
    /// Derives a shorter [`LratHint::AtLeastOne`] clause for each line that the search may branch on.
    /// It leaves out the squares that are blocked, or attacked by a pre-placed queen.
    ///
    /// Returns true if one of these clauses is empty, which completes the proof.
    fn shorten_lines(&mut self, _start: &Position, _branching: Branching) -> io::Result<bool> {
        Ok(false)
    }

    /// Cites, for the next lemma, the clauses which show that the pre-placed queens have `fault`.
    fn cite_fault(&mut self, _fault: Fault) {}

    /// Cites a clause for the next lemma.
    ///
    /// The order matters. When the lemma is assumed to be false, each clause in turn must be a
    /// unit, and the last one must be false.
    fn cite(&mut self, _hint: LratHint) {}

    /// Adds the lemma "not all of `queens`", and returns its number.
    fn add_lemma(&mut self, queens: impl Iterator<Item = Square>) -> io::Result<u64>;

    /// Tells the checker that a lemma is no longer needed. One format names the lemma by its
    /// `number`, and the other by its `queens`.
    fn delete_lemma(&mut self, number: u64, queens: impl Iterator<Item = Square>);

    /// Passes the buffered text on to the output.
    fn flush(&mut self) -> io::Result<()>;
}
