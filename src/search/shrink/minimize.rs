//! Delta debugging: makes any list shorter while something stays true of it.

/// Drops runs of neighbouring `items` wherever `can_drop` allows it, and returns the items that are left.
///
/// `can_drop` is given the run, the items that would be left without it, and the part of the work
/// that is done. Each round halves the length of the runs, and the last round tries each item alone.
pub fn minimize<T: Clone, E>(
    mut items: Vec<T>,
    mut can_drop: impl FnMut(&[T], &[T], f64) -> Result<bool, E>,
) -> Result<Vec<T>, E> {
    // Long runs come first, so that finding a few items among many takes few trials.
    let mut run_length = items.len().next_power_of_two();

    while run_length > 0 {
        let mut start = 0;
        while start < items.len() {
            let end = items.len().min(start + run_length);
            let rest = [&items[..start], &items[end..]].concat();

            // Each round takes about twice the trials of the one before. So the last round goes
            // from 1/2 to 1, the one before it from 1/4 to 1/2, and so on.
            let done_in_round = start as f64 / items.len() as f64;
            let done = (1.0 + done_in_round) / (2 * run_length) as f64;

            if can_drop(&items[start..end], &rest, done)? {
                items = rest;
            } else {
                start = end;
            }
        }
        run_length /= 2;
    }
    Ok(items)
}
