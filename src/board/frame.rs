//! The rows and columns that the givens leave open, so that a position of a large board needs room
//! only for those.

use super::{Line, Problem, Square};

const CLOSED: u32 = u32::MAX;

#[derive(Debug)]
pub struct Frame {
    /// The open rows, and the open columns. There are as many of each.
    pub open: [Vec<u32>; 2],
    /// For each row and then each column, its place among those.
    ranks: Vec<u32>,
    /// Whether a given stands on each row, column, diagonal and antidiagonal.
    taken: Vec<bool>,
}

impl Frame {
    /// `None` if two givens attack each other.
    pub fn of(problem: &Problem) -> Option<Self> {
        let n = problem.n();
        let mut taken = vec![false; 6 * n];
        if problem
            .queens()
            .flat_map(|queen| queen.lines(n))
            .any(|line| std::mem::replace(&mut taken[line], true))
        {
            return None;
        }
        let open = [0, n].map(|first| {
            Vec::from_iter((0..n as u32).filter(|&index| !taken[first + index as usize]))
        });
        let mut ranks = vec![CLOSED; 2 * n];
        for (first, lines) in [0, n].into_iter().zip(&open) {
            (0..)
                .zip(lines)
                .for_each(|(rank, &index)| ranks[first + index as usize] = rank);
        }
        Some(Frame { open, ranks, taken })
    }

    /// The place of `line` among the open rows, or among the open columns.
    pub fn rank(&self, line: Line) -> Option<usize> {
        let rank = self.ranks[line.index(self.ranks.len() / 2)];
        (rank != CLOSED).then_some(rank as usize)
    }

    /// The squares within the frame that a given attacks along a diagonal.
    pub fn attacked(&self) -> impl Iterator<Item = Square> {
        let [rows, columns] = &self.open;
        let squares = rows.iter().flat_map(|&row| {
            columns
                .iter()
                .map(move |&column| Square::new(row as usize, column as usize))
        });
        squares.filter(|square| {
            square
                .lines(self.ranks.len() / 2)
                .iter()
                .any(|&line| self.taken[line])
        })
    }
}
