//! The driver: splitting, symmetry, threads, order, limits, progress and journals, once for all
//! engines.
//!
//! ```text
//! Search ──▶ Plan ──▶ jobs ──pool──▶ results ──▶ one consumer (order, tally, journal, progress)
//! ```

mod builder;
mod burnside;
mod count;
mod cross;
mod cube;
mod find;
mod jobs;
pub mod journal;
mod list;
mod outcome;
mod plan;
mod pool;
mod settings;
mod shard;
mod solutions;
mod timer;
mod units;
mod unstable;

pub use builder::Search;
pub use list::Delivery;
pub use outcome::{Answer, Count, Outcome, Progress, Report};
pub use plan::{Task, fastest_engine};
pub use shard::Shard;
pub use solutions::Solutions;
pub use unstable::Unstable;
