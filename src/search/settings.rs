//! What a search is told, beside its problem. A plan turns it into decisions.

use std::num::NonZeroUsize;
use std::time::Duration;

use super::{Progress, Shard};
use crate::cnf::Encoding;
use crate::engine::{Engine, Kernel, Stop};

/// What the setters of [`Search`](super::Search) have set.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub engine: Option<Engine>,
    /// Whether even a list is by the fastest engine, if none is named.
    pub wants_speed: bool,
    pub threads: Option<NonZeroUsize>,
    pub unsplit: bool,
    pub encoding: Encoding,
    pub kernel: Option<Kernel>,
    pub unique: bool,
    pub sorted: bool,
    pub limit: Option<u64>,
    pub shard: Option<Shard>,
    pub seed: Option<u64>,
    pub timeout: Option<Duration>,
}

/// How one run is followed and ended.
pub struct Watch<'a> {
    /// The run's own token: stopping it ends nothing else.
    pub stop: Stop,
    pub progress: &'a dyn Fn(Progress),
}
