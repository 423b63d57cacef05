//! Lets you resume a long count after a crash, or spread a count over several machines.
//!
//! queensat divides a long count into small parts, called *work units*. Whenever [`count`] finishes
//! a work unit, it adds a line to a file, called the *journal*. If you call [`count`] again with
//! the same journal, it skips the work units that are already finished.
//!
//! To use several machines, give each machine one [`Shard`](crate::Shard), which is a fixed share
//! of the work units. Each machine writes its own journal, and [`merge()`] adds up the journals.
//!
//! This example counts the solutions of the 12×12 board in two shards, and then merges the two
//! journals:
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
