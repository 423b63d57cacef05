//! Reading DIMACS CNF as people's own encoders write it.
//!
//! The `reader` goes through the text and fills a [`CnfFile`]. It is lenient: a file that a strict
//! solver would refuse is still read if its meaning is clear, and what is `untidy` in it is noted.
//! `square_names` collects the comments that say which variable is which square.

mod clauses;
mod file;
mod header;
mod reader;
mod square_names;
mod untidy;

pub use self::clauses::ClausesWithLines;
pub use self::file::CnfFile;
pub use self::header::{has_header, is_header};
pub use self::square_names::SquareNames;
pub use self::untidy::Untidiness;
