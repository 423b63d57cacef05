//! Seeded choices that are the same on every machine.
//!
//! The board or problem for a seed must stay the same in every release, so these functions must keep
//! drawing the same numbers in the same order.

use std::convert::Infallible;

use oorandom::Rand32;

/// A random number below `bound`.
pub fn below(bound: usize, random: &mut Rand32) -> usize {
    random.rand_range(0..bound as u32) as usize
}

/// A random one of `choices`.
pub fn pick<T: Copy>(choices: &[T], random: &mut Rand32) -> T {
    choices[below(choices.len(), random)]
}

/// Returns `items` in a random order.
pub fn shuffled<T>(items: impl IntoIterator<Item = T>, random: &mut Rand32) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    let Ok(()) = shuffle::<_, Infallible>(&mut items, random, || Ok(()));
    items
}

/// Puts `items` in a random order, by the method of Fisher and Yates. It calls `poll` before each swap,
/// and ends if that fails.
pub fn shuffle<T, E>(
    items: &mut [T],
    random: &mut Rand32,
    mut poll: impl FnMut() -> Result<(), E>,
) -> Result<(), E> {
    for last in (1..items.len()).rev() {
        poll()?;
        items.swap(last, below(last + 1, random));
    }
    Ok(())
}
