//! The driver: splitting, symmetry, threads, order, limits, progress and journals, once for all
//! engines.
//!
//! ```text
//! Search ──▶ Plan ──▶ jobs ──pool──▶ results ──▶ one consumer (order, tally, journal, progress)
//! ```

mod builder;
mod burnside;
mod control;
pub mod count;
mod cross;
mod cube;
mod encode;
mod explain;
mod find;
pub mod jobs;
mod list;
mod outcome;
pub mod plan;
mod pool;
mod settings;
mod shard;
pub mod shrink;
mod solutions;
mod task;
pub mod units;
mod unstable;

pub use builder::Search;
pub use control::Control;
pub use list::Delivery;
pub use outcome::{Answer, Count, Outcome, Progress};
pub use plan::fastest_engine;
pub use shard::Shard;
pub use solutions::Solutions;
pub use task::Task;
pub use unstable::{Report, Unstable};
