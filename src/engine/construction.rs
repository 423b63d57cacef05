//! One solution of the plain board, with no search at all.
//!
//! The queens form two staircases of knight's moves. The upper rows take the odd columns from left
//! to right, and the lower rows take the even columns. For n = 6 the columns are 1, 3, 5, 0, 2, 4:
//!
//! ```text
//! . Q . . . .
//! . . . Q . .
//! . . . . . Q
//! Q . . . . .
//! . . Q . . .
//! . . . . Q .
//! ```
//!
//! Queens of the two staircases share a diagonal only if n is 2 or 3 modulo 6. For those sizes, the
//! first few columns change places, which separates these queens.

/// The column of each row's queen, or `None` for the sizes 2 and 3, which have no solution.
pub fn columns(n: usize) -> Option<Vec<u32>> {
    if n == 2 || n == 3 {
        return None;
    }

    let mut columns = Vec::with_capacity(n);
    match n % 6 {
        // For n = 14: 1, 3, 5, 7, 9, 11, 13, and then 2, 0, 6, 8, 10, 12, 4.
        2 => {
            columns.extend(staircase(1, n));
            columns.extend([2, 0]);
            columns.extend(staircase(6, n));
            columns.push(4);
        }
        // For n = 9: 3, 5, 7, 1, and then 4, 6, 8, 0, 2.
        3 => {
            columns.extend(staircase(3, n));
            columns.push(1);
            columns.extend(staircase(4, n));
            columns.extend([0, 2]);
        }
        _ => {
            columns.extend(staircase(1, n));
            columns.extend(staircase(0, n));
        }
    }
    Some(columns)
}

/// Every second column of a board of size `n`, starting with `first`.
fn staircase(first: u32, n: usize) -> impl Iterator<Item = u32> {
    (first..n as u32).step_by(2)
}
