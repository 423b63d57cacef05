//! A set of many solutions, in less memory than their text takes.

use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::Solution;

/// Solutions of one size, numbered from 0 in the order in which they were added.
pub struct SolutionSet {
    bytes_per_column: usize,
    bytes_per_board: usize,
    /// The boards' columns, end to end and big-endian, so that boards compare as their bytes do.
    packed: Vec<u8>,
    numbers: HashTable<usize>,
    hasher: DefaultHashBuilder,
    key: Vec<u8>,
}

impl SolutionSet {
    pub fn new(n: usize) -> Self {
        let bytes_per_column = (n.ilog2() / 8 + 1) as usize;
        SolutionSet {
            bytes_per_column,
            bytes_per_board: n * bytes_per_column,
            packed: Vec::new(),
            numbers: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
            key: Vec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    /// Adds `solution`, or returns the number of its equal that is there already.
    pub fn insert(&mut self, solution: &Solution) -> Option<usize> {
        let hash = self.pack(solution);
        let next = self.len();
        let stored =
            |&number: &usize| &self.packed[number * self.bytes_per_board..][..self.bytes_per_board];
        match self.numbers.entry(
            hash,
            |n| stored(n) == self.key,
            |n| self.hasher.hash_one(stored(n)),
        ) {
            Entry::Occupied(entry) => return Some(*entry.get()),
            Entry::Vacant(entry) => entry.insert(next),
        };
        self.packed.extend_from_slice(&self.key);
        None
    }

    /// The number of `solution`, if it is in the set.
    pub fn number_of(&mut self, solution: &Solution) -> Option<usize> {
        let hash = self.pack(solution);
        self.numbers
            .find(hash, |&number| self.stored(number) == self.key)
            .copied()
    }

    /// The solution numbered `number`.
    pub fn get(&self, number: usize) -> Solution {
        let unpack = |bytes: &[u8]| {
            bytes
                .iter()
                .fold(0, |column, &byte| column << 8 | u32::from(byte))
        };
        Solution {
            columns: self
                .stored(number)
                .chunks(self.bytes_per_column)
                .map(unpack)
                .collect(),
        }
    }

    fn stored(&self, number: usize) -> &[u8] {
        &self.packed[number * self.bytes_per_board..][..self.bytes_per_board]
    }

    /// Packs `solution` into `self.key`, and returns its hash.
    fn pack(&mut self, solution: &Solution) -> u64 {
        self.key.clear();
        match self.bytes_per_column {
            1 => self
                .key
                .extend(solution.columns.iter().map(|&column| column as u8)),
            bytes => solution
                .columns
                .iter()
                .for_each(|column| self.key.extend(&column.to_be_bytes()[4 - bytes..])),
        }
        self.hasher.hash_one(self.key.as_slice())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_come_back_whole_at_every_width_of_column() {
        for n in [2, 255, 256, 257, 65_537] {
            let ascending = Solution {
                columns: (0..n).collect(),
            };
            let descending = Solution {
                columns: (0..n).rev().collect(),
            };
            let mut set = SolutionSet::new(n as usize);
            assert_eq!(set.insert(&ascending), None);
            assert_eq!(set.number_of(&descending), None);
            assert_eq!(set.insert(&descending), None);
            assert_eq!(set.insert(&descending), Some(1));
            assert_eq!((set.get(0), set.get(1)), (ascending, descending));
        }
    }
}
