//! A set that holds millions of solutions, in less memory than their text takes.
//!
//! It finds the repeated boards of a list, compares the lists of two engines, and holds the
//! solutions of a proof. The boards are packed into one array of bytes, and a hash table holds
//! their numbers.

use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;

use super::solution::Solution;

/// The number of slots in a new table.
const INITIAL_SLOTS: usize = 16;

/// The hash in a slot that is free. No board has this hash.
const NO_HASH: u32 = 0;

/// Solutions of one size, numbered from 0 in the order in which they were added.
pub struct SolutionSet {
    bytes_per_column: usize,
    bytes_per_board: usize,
    /// The columns of all boards, one board after another. Each column is big-endian, so two boards
    /// compare in the same way as their bytes do.
    packed: Vec<u8>,
    /// A hash table with linear probing, whose length is a power of two. The slots are roughly in
    /// the order of their hashes, and a look-up usually touches only one cache line.
    slots: Vec<Slot>,
    len: usize,
    hasher: DefaultHashBuilder,
}

/// An entry of the hash table. It keeps the hash, so that the table can grow without reading any
/// board.
#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    /// The number of the board in the set.
    number: u32,
}

impl Slot {
    const FREE: Slot = Slot {
        hash: NO_HASH,
        number: 0,
    };

    fn is_free(self) -> bool {
        self.hash == NO_HASH
    }
}

/// The result of looking for a board in the hash table.
enum Lookup {
    /// The board is in the set, and has this number.
    Found { number: usize },
    /// The board is not in the set, and belongs in the slot with this index.
    Missing { free_slot: usize },
}

impl SolutionSet {
    /// An empty set for boards of size `n`.
    pub fn new(n: usize) -> Self {
        let bytes_per_column = (n.ilog2() / u8::BITS + 1) as usize;
        SolutionSet {
            bytes_per_column,
            bytes_per_board: n * bytes_per_column,
            packed: Vec::new(),
            slots: vec![Slot::FREE; INITIAL_SLOTS],
            len: 0,
            hasher: DefaultHashBuilder::default(),
        }
    }

    /// The number of solutions in the set.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Loads the slots of `boards` into the processor's cache, so that inserting them next is
    /// faster.
    ///
    /// In a large set, most of the time of an insertion is spent waiting for its slot to come from
    /// memory. Here the processor can wait for many slots at once.
    pub fn prefetch<'a>(&self, boards: impl Iterator<Item = &'a [u32]>) {
        // All hashes are computed first, so that nothing stands between one load and the next.
        let indexes: Vec<usize> = boards
            .map(|columns| self.first_slot(self.hash(columns)))
            .collect();

        // The value means nothing. It only keeps the compiler from removing the loads.
        let mut loaded = 0;
        for index in indexes {
            loaded |= self.slots[index].hash;
        }
        std::hint::black_box(loaded);
    }

    /// Adds `solution` and returns `None`. If it is in the set already, returns its number instead.
    pub fn insert(&mut self, solution: &Solution) -> Option<usize> {
        let hash = self.hash(&solution.columns);
        let free_slot = match self.look_up(solution, hash) {
            Lookup::Found { number } => return Some(number),
            Lookup::Missing { free_slot } => free_slot,
        };

        let number = u32::try_from(self.len).expect("memory ends before four billion boards");
        self.slots[free_slot] = Slot { hash, number };
        self.len += 1;

        let is_over_three_quarters_full = 4 * self.len > 3 * self.slots.len();
        if is_over_three_quarters_full {
            self.grow();
        }

        self.append_packed(&solution.columns);
        None
    }

    /// The number of `solution`, if it is in the set.
    pub fn number_of(&self, solution: &Solution) -> Option<usize> {
        match self.look_up(solution, self.hash(&solution.columns)) {
            Lookup::Found { number } => Some(number),
            Lookup::Missing { .. } => None,
        }
    }

    /// The solution with this `number`.
    pub fn get(&self, number: usize) -> Solution {
        Solution {
            columns: self.columns(number).collect(),
        }
    }

    /// The solutions, in the order of their numbers.
    pub fn iter(&self) -> impl Iterator<Item = Solution> {
        (0..self.len()).map(|number| self.get(number))
    }

    /// Gives the solutions new numbers, so that they are in ascending order.
    pub fn sort(&mut self) {
        let mut old_numbers: Vec<usize> = (0..self.len()).collect();
        old_numbers.sort_unstable_by_key(|&number| self.packed_board(number));

        self.packed = old_numbers
            .iter()
            .flat_map(|&number| self.packed_board(number))
            .copied()
            .collect();

        let mut new_numbers = vec![0; old_numbers.len()];
        for (new_number, old_number) in old_numbers.into_iter().enumerate() {
            new_numbers[old_number] = new_number as u32;
        }
        for slot in &mut self.slots {
            if !slot.is_free() {
                slot.number = new_numbers[slot.number as usize];
            }
        }
    }

    /// Adds the bytes of a board to the end of `packed`.
    fn append_packed(&mut self, columns: &[u32]) {
        // Long lists have small boards, with one byte for each column. Copy these in one step.
        if self.bytes_per_column == 1 {
            let bytes = columns.iter().map(|&column| column as u8);
            self.packed.extend(bytes);
            return;
        }

        let leading_zero_bytes = size_of::<u32>() - self.bytes_per_column;
        for column in columns {
            let bytes = column.to_be_bytes();
            self.packed.extend(&bytes[leading_zero_bytes..]);
        }
    }

    /// The bytes of the board with this `number`.
    fn packed_board(&self, number: usize) -> &[u8] {
        &self.packed[number * self.bytes_per_board..][..self.bytes_per_board]
    }

    /// The columns of the board with this `number`.
    fn columns(&self, number: usize) -> impl Iterator<Item = u32> {
        self.packed_board(number)
            .chunks(self.bytes_per_column)
            .map(unpack_column)
    }

    /// The hash of a board, which is never [`NO_HASH`].
    fn hash(&self, columns: &[u32]) -> u32 {
        let hash = self.hasher.hash_one(columns) as u32;
        hash.max(NO_HASH + 1)
    }

    /// The index of the slot where the search for `hash` begins: the hash, scaled to the table's
    /// length.
    fn first_slot(&self, hash: u32) -> usize {
        ((u64::from(hash) * self.slots.len() as u64) >> u32::BITS) as usize
    }

    /// The index of the slot after `index`. The first slot follows the last.
    fn next_slot(&self, index: usize) -> usize {
        (index + 1) & (self.slots.len() - 1)
    }

    /// Looks for `solution`, whose hash is `hash`, in the table.
    fn look_up(&self, solution: &Solution, hash: u32) -> Lookup {
        let mut index = self.first_slot(hash);
        loop {
            let slot = self.slots[index];
            if slot.is_free() {
                return Lookup::Missing { free_slot: index };
            }

            let number = slot.number as usize;
            if slot.hash == hash && self.columns(number).eq(solution.columns.iter().copied()) {
                return Lookup::Found { number };
            }
            index = self.next_slot(index);
        }
    }

    /// Doubles the length of the table.
    fn grow(&mut self) {
        let larger = vec![Slot::FREE; 2 * self.slots.len()];
        let old_slots = std::mem::replace(&mut self.slots, larger);

        for slot in old_slots {
            if slot.is_free() {
                continue;
            }
            let mut index = self.first_slot(slot.hash);
            while !self.slots[index].is_free() {
                index = self.next_slot(index);
            }
            self.slots[index] = slot;
        }
    }
}

/// The column that is stored as these big-endian `bytes`.
fn unpack_column(bytes: &[u8]) -> u32 {
    let mut column = 0;
    for &byte in bytes {
        column = (column << u8::BITS) | u32::from(byte);
    }
    column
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
