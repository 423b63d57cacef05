//! Shards, which spread a list or a count over many machines. Each is a fixed part of the work units.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// A fixed share of the work of a search, which can run on its own machine.
///
/// To create a shard, parse a text of the form `I/K`, which means share number I out of K. I is
/// counted from 1. Then pass the shard to [`Search::shard`](crate::Search::shard). Together, the K
/// shards find every solution exactly once:
///
/// ```
/// use queensat::{Problem, Search, Shard};
///
/// let problem = Problem::new(12)?;
/// let mut total = 0;
/// for text in ["1/2", "2/2"] {
///     let shard: Shard = text.parse()?;
///     total += Search::new(&problem).shard(shard).solutions()?.count();
/// }
/// assert_eq!(total, 14_200);
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// queensat divides the search into numbered *work units*, which are the same in every run. Shard
/// `I/K` gets each work unit whose number leaves the remainder I − 1 when it is divided by K.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// I − 1.
    index: u64,
    /// K.
    parts: u64,
}

impl Shard {
    /// The shard 1/1, which is all of the work.
    pub(crate) const WHOLE: Shard = Shard { index: 0, parts: 1 };

    /// The number of shards that the work is divided into.
    pub(crate) fn parts(self) -> u64 {
        self.parts
    }

    /// Whether the unit with the number `unit` belongs to this shard.
    pub(crate) fn holds(self, unit: u64) -> bool {
        unit % self.parts == self.index
    }

    /// The number of units in this shard, if all shards together have `units`.
    pub(crate) fn size(self, units: u64) -> u64 {
        units.saturating_sub(self.index).div_ceil(self.parts)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index + 1, self.parts)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some((part, parts)) = text.split_once('/')
            && let Ok(part) = part.parse::<u64>()
            && let Ok(parts) = parts.parse::<u64>()
            && (1..=parts).contains(&part)
        {
            let index = part - 1;
            return Ok(Shard { index, parts });
        }
        Err(Error::Unreadable(
            "a shard is written as I/K, where I is from 1 to K. For example, 3/16 is the third of \
             16 shards"
                .into(),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shards_hold_every_unit_once_and_know_how_many() {
        for (parts, units) in itertools::iproduct!(1..8, 0..20) {
            let shards: Vec<Shard> = (1..=parts)
                .map(|part| format!("{part}/{parts}").parse().unwrap())
                .collect();

            for unit in 0..units {
                let holders = shards.iter().filter(|shard| shard.holds(unit));
                assert_eq!(holders.count(), 1);
            }
            for shard in shards {
                let held = (0..units).filter(|&unit| shard.holds(unit));
                assert_eq!(shard.size(units), held.count() as u64);
            }
        }
    }

    #[test]
    fn only_a_part_that_exists_is_read() {
        assert_eq!("3/16".parse::<Shard>().unwrap().to_string(), "3/16");
        for text in ["0/2", "3/2", "1/0", "1", "-1/2", "a/b"] {
            assert!(text.parse::<Shard>().is_err(), "{text}");
        }
    }
}
