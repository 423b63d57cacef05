//! The driver: splitting, symmetry, threads, order, limits, progress and journals, once for all
//! engines.
//!
//! ```text
//! Search ──▶ Plan ──▶ jobs ──pool──▶ results ──▶ one consumer (order, tally, journal, progress)
//! ```

mod builder;
mod burnside;
pub mod count;
mod cross;
mod cube;
pub mod explain;
mod find;
pub mod jobs;
mod list;
mod outcome;
pub mod plan;
mod pool;
pub mod settings;
mod shard;
pub mod shrink;
mod solutions;
mod timer;
pub mod units;
mod unstable;

pub use builder::Search;
pub use list::Delivery;
pub use outcome::{Answer, Count, Outcome, Progress, Report};
pub use plan::{Task, fastest_engine};
pub use shard::Shard;
pub use solutions::Solutions;
pub use unstable::Unstable;
