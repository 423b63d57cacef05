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
    let n = problem.n();
    let mut search = Backtracking {
        allowed: allowed_columns(problem),
        board: Vec::new(),
        column_is_taken: vec![false; n],
        rising_is_taken: vec![false; 2 * n],
        falling_is_taken: vec![false; 2 * n],
        found: Vec::new(),
    };
    search.fill_next_row();
    search.found
}

/// For each row, the columns that are neither blocked nor attacked by a pre-placed queen.
fn allowed_columns(problem: &Problem) -> Vec<Vec<usize>> {
    let n = problem.n();
    let queens = queens(problem);
    let blocks = blocks(problem);

    let mut allowed = vec![Vec::new(); n];
    for (row, columns) in allowed.iter_mut().enumerate() {
        // In the row of a pre-placed queen, no other square needs to be tried.
        let candidates = match queens.range((row, 0)..(row + 1, 0)).next() {
            Some(&(_, column)) => column..column + 1,
            None => 0..n,
        };
        for column in candidates {
            let square = (row, column);
            let is_attacked = queens.iter().any(|&queen| attack(queen, square));
            if !is_attacked && !blocks.contains(&square) {
                columns.push(column);
            }
        }
    }
    allowed
}

/// The textbook search, which fills the rows from the top and marks the lines that are taken.
struct Backtracking {
    allowed: Vec<Vec<usize>>,
    /// The rows that are filled so far.
    board: Board,
    column_is_taken: Vec<bool>,
    rising_is_taken: Vec<bool>,
    falling_is_taken: Vec<bool>,
    found: Vec<Board>,
}

impl Backtracking {
    fn fill_next_row(&mut self) {
        let n = self.allowed.len();
        let row = self.board.len();
        if row == n {
            self.found.push(self.board.clone());
            return;
        }

        for index in 0..self.allowed[row].len() {
            let column = self.allowed[row][index];
            let rising = row + column;
            let falling = row + n - column;
            if self.column_is_taken[column]
                || self.rising_is_taken[rising]
                || self.falling_is_taken[falling]
            {
                continue;
            }

            self.column_is_taken[column] = true;
            self.rising_is_taken[rising] = true;
            self.falling_is_taken[falling] = true;
            self.board.push(column);

            self.fill_next_row();

            self.board.pop();
            self.column_is_taken[column] = false;
            self.rising_is_taken[rising] = false;
            self.falling_is_taken[falling] = false;
        }
    }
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
