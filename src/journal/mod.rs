//! Counts that survive a crash, and counts that are spread over machines.
//!
//! A long count is divided into small *units* of work. [`count`] adds a line to a file, the
//! *journal*, for each unit that it finishes, and skips those units when it is called again. Each
//! machine can count one [`Shard`](crate::Shard) of the units, and [`merge()`] adds up their journals.
//!
//! ```
//! use queensat::journal::{self, Sum};
//! use queensat::{Control, Problem, Search};
//!
//! let (problem, folder) = (Problem::new(12)?, tempfile::tempdir()?);
//! let paths = [1, 2].map(|part| folder.path().join(format!("{part}.journal")));
//! for (shard, path) in ["1/2", "2/2"].iter().zip(&paths) {
//!     journal::count(&Search::new(&problem).shard(shard.parse()?), path, || {})?;
//! }
//! assert_eq!(journal::merge(&paths, &Control::new())?.unwrap().sum, Sum::Total(14_200));
//! # Ok::<(), queensat::Error>(())
//! ```

// `docs/journal.md` defines the format, and every later release must be able to read it.
mod defect;
mod file;
mod header;
mod ledger;
mod line;
mod merge;
mod merged;
mod reader;
mod resume;
pub(crate) mod summary;

pub use merge::merge;
pub use merged::{Conflict, Merged, Sum};
pub use resume::{Resumed, count};
