//! Seeded choices that are the same on every machine.

use oorandom::Rand32;

/// A number below `bound`.
pub fn below(bound: usize, random: &mut Rand32) -> usize {
    random.rand_range(0..bound as u32) as usize
}

/// One of `choices`.
pub fn pick<T: Copy>(choices: &[T], random: &mut Rand32) -> T {
    choices[below(choices.len(), random)]
}

/// `items` in a random order, by Fisher and Yates.
pub fn shuffled<T>(items: impl IntoIterator<Item = T>, random: &mut Rand32) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    for last in (1..items.len()).rev() {
        items.swap(last, below(last + 1, random));
    }
    items
}
