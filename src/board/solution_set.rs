//! A set of many solutions, in less memory than their text takes.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::Solution;

/// Solutions of one size, numbered from 0 in the order in which they were added.
pub struct SolutionSet {
    bytes_per_column: usize,
    bytes_per_board: usize,
    /// The boards' columns, end to end and big-endian, so that boards compare as their bytes do.
    packed: Vec<u8>,
    numbers: HashTable<Slot>,
    hasher: DefaultHashBuilder,
}

/// With its hash beside each number, the table grows without a look at any board.
struct Slot {
    hash: u32,
    number: u32,
}

/// The table takes bits from both ends of a 64-bit hash.
fn spread(hash: u32) -> u64 {
    u64::from(hash).wrapping_mul(0x9e37_79b9_7f4a_7c15)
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
        }
    }

    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    /// Adds `solution`, or returns the number of its equal that is there already.
    pub fn insert(&mut self, solution: &Solution) -> Option<usize> {
        let hash = self.hash(solution);
        if let Some(earlier) = self.find(hash, solution) {
            return Some(earlier);
        }
        let number = u32::try_from(self.len()).expect("memory ends before four billion boards");
        self.numbers
            .insert_unique(spread(hash), Slot { hash, number }, |slot| {
                spread(slot.hash)
            });
        match self.bytes_per_column {
            1 => self
                .packed
                .extend(solution.columns.iter().map(|&column| column as u8)),
            bytes => solution
                .columns
                .iter()
                .for_each(|column| self.packed.extend(&column.to_be_bytes()[4 - bytes..])),
        }
        None
    }

    /// The number of `solution`, if it is in the set.
    pub fn number_of(&self, solution: &Solution) -> Option<usize> {
        self.find(self.hash(solution), solution)
    }

    /// The solutions, by their numbers.
    pub fn iter(&self) -> impl Iterator<Item = Solution> {
        (0..self.len()).map(|number| self.get(number))
    }

    /// Numbers the solutions again, in ascending order.
    pub fn sort(&mut self) {
        let mut order = Vec::from_iter(0..self.len());
        order.sort_unstable_by_key(|&number| self.stored(number));
        self.packed = order
            .iter()
            .flat_map(|&number| self.stored(number))
            .copied()
            .collect();
        let mut ranks = vec![0; order.len()];
        (0..)
            .zip(order)
            .for_each(|(rank, number)| ranks[number] = rank);
        self.numbers
            .iter_mut()
            .for_each(|slot| slot.number = ranks[slot.number as usize]);
    }

    /// The solution numbered `number`.
    pub fn get(&self, number: usize) -> Solution {
        Solution {
            columns: self.columns(number).collect(),
        }
    }

    fn columns(&self, number: usize) -> impl Iterator<Item = u32> {
        let unpack = |bytes: &[u8]| {
            bytes
                .iter()
                .fold(0, |column, &byte| column << 8 | u32::from(byte))
        };
        self.stored(number)
            .chunks(self.bytes_per_column)
            .map(unpack)
    }

    fn stored(&self, number: usize) -> &[u8] {
        &self.packed[number * self.bytes_per_board..][..self.bytes_per_board]
    }

    fn hash(&self, solution: &Solution) -> u32 {
        self.hasher.hash_one(solution) as u32
    }

    fn find(&self, hash: u32, solution: &Solution) -> Option<usize> {
        let is_it = |slot: &Slot| {
            slot.hash == hash
                && self
                    .columns(slot.number as usize)
                    .eq(solution.columns.iter().copied())
        };
        self.numbers
            .find(spread(hash), is_it)
            .map(|slot| slot.number as usize)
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
