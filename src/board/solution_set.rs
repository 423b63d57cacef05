//! A set of many solutions, in less memory than their text takes.

use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;

use super::Solution;

/// Solutions of one size, numbered from 0 in the order in which they were added.
pub struct SolutionSet {
    bytes_per_column: usize,
    bytes_per_board: usize,
    /// The boards' columns, end to end and big-endian, so that boards compare as their bytes do.
    packed: Vec<u8>,
    /// An open table, in the order of the hashes, so that a look-up touches one cache line.
    slots: Vec<Slot>,
    len: usize,
    hasher: DefaultHashBuilder,
}

/// With its hash beside each number, the table grows without a look at any board.
#[derive(Clone, Copy, Default)]
struct Slot {
    /// 0 if the slot is free.
    hash: u32,
    number: u32,
}

impl SolutionSet {
    pub fn new(n: usize) -> Self {
        let bytes_per_column = (n.ilog2() / 8 + 1) as usize;
        SolutionSet {
            bytes_per_column,
            bytes_per_board: n * bytes_per_column,
            packed: Vec::new(),
            slots: vec![Slot::default(); 16],
            len: 0,
            hasher: DefaultHashBuilder::default(),
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Fetches the slots of several boards at once. In a large set, to wait for each is most of the work.
    pub fn prepare_for<'a>(&self, boards: impl Iterator<Item = &'a [u32]>) {
        let places = Vec::from_iter(boards.map(|columns| self.home(self.hash(columns))));
        std::hint::black_box(
            places
                .iter()
                .fold(0, |any, &place| any | self.slots[place].hash),
        );
    }

    /// Adds `solution`, or returns the number of its equal that is there already.
    pub fn insert(&mut self, solution: &Solution) -> Option<usize> {
        let hash = self.hash(&solution.columns);
        let free = match self.find(hash, |number| self.is_at(number, solution)) {
            Ok(earlier) => return Some(earlier),
            Err(free) => free,
        };
        let number = u32::try_from(self.len).expect("memory ends before four billion boards");
        self.slots[free] = Slot { hash, number };
        self.len += 1;
        if 4 * self.len > 3 * self.slots.len() {
            self.grow();
        }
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
        self.find(self.hash(&solution.columns), |number| {
            self.is_at(number, solution)
        })
        .ok()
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
        self.slots
            .iter_mut()
            .filter(|slot| slot.hash != 0)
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

    fn is_at(&self, number: usize, solution: &Solution) -> bool {
        self.columns(number).eq(solution.columns.iter().copied())
    }

    fn hash(&self, columns: &[u32]) -> u32 {
        (self.hasher.hash_one(columns) as u32).max(1)
    }

    fn home(&self, hash: u32) -> usize {
        ((u64::from(hash) * self.slots.len() as u64) >> 32) as usize
    }

    /// The number of the board with `hash` that `is_it`, or else the free slot where that belongs.
    fn find(&self, hash: u32, is_it: impl Fn(usize) -> bool) -> Result<usize, usize> {
        let mut place = self.home(hash);
        loop {
            match self.slots[place] {
                Slot { hash: 0, .. } => return Err(place),
                slot if slot.hash == hash && is_it(slot.number as usize) => {
                    return Ok(slot.number as usize);
                }
                _ => place = (place + 1) & (self.slots.len() - 1),
            }
        }
    }

    fn grow(&mut self) {
        let larger = vec![Slot::default(); 2 * self.slots.len()];
        for slot in std::mem::replace(&mut self.slots, larger)
            .into_iter()
            .filter(|slot| slot.hash != 0)
        {
            let (Ok(free) | Err(free)) = self.find(slot.hash, |_| false);
            self.slots[free] = slot;
        }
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
