//! Sets of small numbers that are stored as the bits of `u64` words.
//!
//! In a slice of words, the number `i` is bit `i % 64` of word `i / 64`. Positions, the validator
//! and the engines store squares and lines in this way.

/// The number of bits in one word.
pub const WORD_BITS: usize = u64::BITS as usize;

/// The indexes of the bits that are set in `word`, lowest first. For `0b1010` they are 1 and 3.
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }

        let lowest = word.trailing_zeros() as usize;
        // This clears the lowest set bit.
        word &= word - 1;
        Some(lowest)
    })
}

/// The total number of bits that are set in `words`.
pub fn count_bits(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}
