//! Runs the engines on a problem. Splitting, symmetry, threads, order, limits and progress are
//! handled here, once for all engines.
//!
//! ```text
//! Search ──▶ Plan ──▶ jobs ──pool──▶ results ──▶ one consumer (order, tally, journal, progress)
//! ```
//!
//! The caller sets up a [`Search`] (`builder`) and runs it (`run`). A `plan` then takes all
//! decisions, and `list`, `count` or `find` carries the plan out. Each of those three makes `jobs`,
//! and has the threads of a `pool` solve them.
//!
//! These words are used throughout the module:
//!
//! - A *line* is a row or a column. It is *open* if it has no queen yet. A square is *open* if it is
//!   empty, and neither blocked nor attacked.
//! - A *cube* is the problem with a few more queens placed, as in the SAT technique cube-and-conquer.
//! - A *root* is a cube of the first split, which uses the symmetry of the problem (`cross`).
//! - A *work unit* is a cube of a numbered division that journals and shards rely on (`units`).
//! - A *shard* is a fixed part of the work units, for one machine of many (`shard`).
//! - A *job* is what a thread takes at one time, which is usually one cube.
//! - An *image* of a solution or a cube is what a rotation or reflection turns it into.
//! - A *class* is a set of solutions that the symmetries of the problem map onto each other.
//! - A *plain* board has no pre-placed queens and no blocked squares.
//! - A *tight* board has many open rows, with few open squares in each.

mod builder;
mod burnside;
mod constraint;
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
mod report;
mod run;
mod settings;
mod shard;
pub mod shrink;
mod solutions;
mod split;
mod task;
mod timer;
pub mod units;
mod unstable;

pub use builder::Search;
pub use control::Control;
pub use list::Delivery;
pub use outcome::{Answer, Count, Outcome, Progress};
pub use plan::fastest_engine;
pub use report::Report;
pub use shard::Shard;
pub use solutions::Solutions;
pub use task::Task;
pub use unstable::Unstable;
