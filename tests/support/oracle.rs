//! What the right answers are, worked out with none of the crate's search or symmetry code.

use std::collections::BTreeSet;

use queensat::Problem;

/// OEIS A000170 and A002562, from n = 1.
pub const SOLUTIONS: [u128; 16] = [
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
];
pub const CLASSES: [u128; 16] = [
    1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955,
];

/// The column of each row's queen.
pub type Board = Vec<usize>;
pub type Squares = BTreeSet<(usize, usize)>;

pub fn queens(problem: &Problem) -> Squares {
    problem
        .queens()
        .map(|square| (square.row, square.column))
        .collect()
}

pub fn blocks(problem: &Problem) -> Squares {
    problem
        .blocks()
        .map(|square| (square.row, square.column))
        .collect()
}

pub fn problem(
    n: usize,
    queens: impl IntoIterator<Item = (usize, usize)>,
    blocks: impl IntoIterator<Item = (usize, usize)>,
) -> Problem {
    Problem::new(n)
        .unwrap()
        .with_queens(queens)
        .unwrap()
        .with_blocks(blocks)
        .unwrap()
}

/// Whether queens on two different squares share a row, a column or a diagonal.
pub fn attack(a: (usize, usize), b: (usize, usize)) -> bool {
    a != b && (a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1))
}

/// Every solution, in ascending order, by trying every square of every row.
pub fn solutions(problem: &Problem) -> Vec<Board> {
    fn extend(allowed: &[Vec<usize>], board: &mut Board, found: &mut Vec<Board>) {
        let row = board.len();
        let Some(columns) = allowed.get(row) else {
            return found.push(board.clone());
        };
        for &column in columns {
            if board
                .iter()
                .copied()
                .enumerate()
                .all(|above| !attack(above, (row, column)))
            {
                board.push(column);
                extend(allowed, board, found);
                board.pop();
            }
        }
    }
    let n = problem.n();
    let queens = queens(problem);
    let blocks = blocks(problem);
    let is_allowed =
        |square| !blocks.contains(&square) && queens.iter().all(|&queen| !attack(queen, square));
    let candidates = |row| match queens.range((row, 0)..(row + 1, 0)).next() {
        Some(&(_, column)) => column..column + 1,
        None => 0..n,
    };
    let allowed: Vec<Vec<usize>> = (0..n)
        .map(|row| {
            candidates(row)
                .filter(|&column| is_allowed((row, column)))
                .collect()
        })
        .collect();
    let mut found = Vec::new();
    extend(&allowed, &mut Vec::new(), &mut found);
    found
}

/// Whether `board` solves `problem`, in time that suits a large board.
pub fn solves(problem: &Problem, board: &[usize]) -> bool {
    let n = problem.n();
    let squares: Squares = board.iter().copied().enumerate().collect();
    let all_differ = |line: &dyn Fn(&(usize, usize)) -> usize| {
        squares.iter().map(line).collect::<BTreeSet<_>>().len() == n
    };
    board.iter().all(|&column| column < n)
        && board.len() == n
        && all_differ(&|square| square.1)
        && all_differ(&|square| square.0 + square.1)
        && all_differ(&|square| square.0 + n - square.1)
        && queens(problem).is_subset(&squares)
        && blocks(problem).is_disjoint(&squares)
}

/// `squares` mirrored if `symmetry` is 4 or more, and then turned by `symmetry` quarters.
pub fn image(squares: &Squares, symmetry: usize, n: usize) -> Squares {
    let moved = |&(row, column): &(usize, usize)| {
        let start = if symmetry >= 4 {
            (row, n - 1 - column)
        } else {
            (row, column)
        };
        (0..symmetry % 4).fold(start, |(row, column), _| (column, n - 1 - row))
    };
    squares.iter().map(moved).collect()
}

/// The first solution of each class under the problem's own symmetries, in ascending order.
pub fn classes(problem: &Problem) -> Vec<Board> {
    let n = problem.n();
    let queens = queens(problem);
    let blocks = blocks(problem);
    let symmetries: Vec<_> = (0..8)
        .filter(|&s| image(&queens, s, n) == queens && image(&blocks, s, n) == blocks)
        .collect();
    let mut boards = solutions(problem);
    boards.retain(|board| {
        let squares: Squares = board.iter().copied().enumerate().collect();
        symmetries
            .iter()
            .all(|&symmetry| squares <= image(&squares, symmetry, n))
    });
    boards
}
