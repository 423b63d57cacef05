//! The usual N-Queens counter, which the kernels are measured against: recursion on three masks,
//! and mirror symmetry.

pub fn count(n: u32) -> u64 {
    let all = u32::MAX >> (32 - n);
    if n == 1 {
        return 1;
    }
    let left_half = (1 << (n / 2)) - 1;
    let mut half = extend(all, left_half, 0, 0, 0);
    if n % 2 == 1 {
        // With the first queen in the middle, the second keeps to one half.
        let middle = 1 << (n / 2);
        half += extend(
            all,
            left_half & !(middle >> 1),
            middle,
            middle << 1,
            middle >> 1,
        );
    }
    2 * half
}

/// It calls itself only for a row that has a free square, and counts the last row without a call.
fn extend(all: u32, mut choices: u32, columns: u32, rising: u32, falling: u32) -> u64 {
    let mut solutions = 0;
    while choices != 0 {
        let queen = choices & choices.wrapping_neg();
        choices ^= queen;
        let columns = columns | queen;
        let rising = (rising | queen) << 1;
        let falling = (falling | queen) >> 1;
        let next = all & !(columns | rising | falling);
        if next != 0 {
            solutions += if columns | next == all && next & (next - 1) == 0 {
                1
            } else {
                extend(all, next, columns, rising, falling)
            };
        }
    }
    solutions
}
