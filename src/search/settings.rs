//! What a search is told, beside its problem. A plan turns it into decisions.

use super::Shard;
use crate::cnf::Encoding;
use crate::engine::{Engine, Kernel};

/// What the setters of [`Search`](super::Search) have set.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub engine: Option<Engine>,
    /// Whether even a list is by the fastest engine, if none is named.
    pub wants_speed: bool,

    pub unsplit: bool,
    pub has_journal: bool,
    pub encoding: Encoding,
    pub kernel: Option<Kernel>,
    pub unique: bool,
    pub sorted: bool,
    pub limit: Option<u64>,
    pub shard: Option<Shard>,
    pub seed: Option<u64>,
}
