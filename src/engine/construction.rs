//! One solution of the plain board with no search: two staircases of knight's moves.

/// The column of each row's queen, or `None` for the sizes 2 and 3, which have no solution.
pub fn columns(n: usize) -> Option<Vec<u32>> {
    if n == 2 || n == 3 {
        return None;
    }
    let mut columns = Vec::with_capacity(n);
    let n = n as u32;
    let every_other_from = |first: u32| (first..n).step_by(2);
    // The odd columns and then the even ones meet on a diagonal only if n is 2 or 3 modulo 6.
    // Moving the first few columns to the end of their staircase parts them.
    match n % 6 {
        2 => columns.extend(
            every_other_from(1)
                .chain([2, 0])
                .chain(every_other_from(6))
                .chain([4]),
        ),
        3 => columns.extend(
            every_other_from(3)
                .chain([1])
                .chain(every_other_from(4))
                .chain([0, 2]),
        ),
        _ => columns.extend(every_other_from(1).chain(every_other_from(0))),
    }
    Some(columns)
}
