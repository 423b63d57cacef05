//! A fixed part of the work, for one machine of many.

use std::fmt;
use std::str::FromStr;

/// Part I of K: the work units whose number is I − 1 modulo K.
///
/// ```
/// use queensat::{Problem, Search};
///
/// let problem = Problem::new(12)?;
/// let [first, second] = ["1/2".parse()?, "2/2".parse()?].map(|shard| Search::new(&problem).shard(shard));
/// assert_eq!(first.solutions()?.chain(second.solutions()?).count(), 14_200);
/// # Ok::<(), queensat::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u64,
    parts: u64,
}

impl Shard {
    /// All of the work.
    pub(crate) const WHOLE: Shard = Shard { index: 0, parts: 1 };

    /// K.
    pub(crate) fn parts(self) -> u64 {
        self.parts
    }

    /// Whether `unit` belongs to this shard.
    pub(crate) fn holds(self, unit: u64) -> bool {
        unit % self.parts == self.index
    }

    /// How many of `units` units belong to this shard.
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
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text
            .split_once('/')
            .and_then(|(part, parts)| Some((part.parse().ok()?, parts.parse().ok()?)));
        match numbers {
            Some((part, parts)) if (1..=parts).contains(&part) => Ok(Shard {
                index: part - 1,
                parts,
            }),
            _ => Err(crate::Error::Unreadable(
                "write I/K with I from 1 to K, such as 3/16".into(),
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shards_hold_every_unit_once_and_know_how_many() {
        for (parts, units) in itertools::iproduct!(1..8, 0..20) {
            let shards = Vec::from_iter(
                (1..=parts).map(|part| format!("{part}/{parts}").parse::<Shard>().unwrap()),
            );
            assert!(
                (0..units).all(|unit| shards.iter().filter(|shard| shard.holds(unit)).count() == 1)
            );
            for shard in shards {
                assert_eq!(
                    shard.size(units),
                    (0..units).filter(|&unit| shard.holds(unit)).count() as u64
                );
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
