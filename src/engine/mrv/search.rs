//! The search itself, on any [`Domains`]. It keeps its own stack, so that it can pause.

use std::cmp::Reverse;

use oorandom::Rand32;

use super::Heuristics;
use super::domains::{Domains, SquareId};
use super::weights::Weights;
use crate::board::Position;
use crate::engine::{Stop, Stopped};
use crate::thresholds::{EASY_ROWS, FIRST_RESTART};

/// Where [`Resumable::advance`] came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Found,
    Paused,
    Exhausted,
}

/// A search in progress.
pub trait Resumable {
    /// Goes on to the next solution, placing at most `nodes` queens.
    fn advance(&mut self, nodes: u64, stop: &Stop) -> Result<Step, Stopped>;

    /// The solution, after [`Step::Found`].
    fn columns(&mut self) -> &[u32];

    /// Queens placed so far.
    fn nodes(&self) -> u64;
}

/// The search restarts once for each open row, up to this number, and then runs to its end. So a
/// small board without a solution spends little of its time on restarts.
const MOST_RESTARTS: usize = 60;

/// The most that chance adds to the cost of a square, so that each start takes another way.
const NOISE: u32 = 3;

pub struct TreeSearch<B> {
    board: B,
    /// The queens placed, in order.
    path: Vec<SquareId>,
    /// The squares still to try, each with the length of the path that it extends.
    pending: Vec<(u32, SquareId)>,
    /// Whether the last queen has had its continuations added to `pending`.
    expanded: bool,
    weights: Weights,
    least_constraining_value: bool,
    random: Rand32,
    noise: u32,
    /// Dead ends until the next restart; `None` once the search runs to its end.
    dead_ends_left: Option<u64>,
    /// Dead ends that the current start was allowed.
    restart_interval: u64,
    restarts_left: usize,
    columns: Vec<u32>,
    nodes: u64,
}

impl<B: Domains> TreeSearch<B> {
    pub fn new(board: B, position: &Position, heuristics: Heuristics) -> Self {
        let is_hard = position.open_rows() > EASY_ROWS;
        // A tight board has few solutions or none, so a restart would only repeat the work.
        let is_hard_but_open = is_hard && !position.is_tight();
        TreeSearch {
            weights: Weights::new(if is_hard { board.lines() } else { 0 }),
            board,
            path: Vec::new(),
            pending: Vec::new(),
            expanded: false,
            least_constraining_value: is_hard_but_open || heuristics.least_constraining_value,
            random: Rand32::new(heuristics.seed.unwrap_or_default()),
            noise: if heuristics.seed.is_some() { NOISE } else { 0 },
            dead_ends_left: is_hard_but_open.then_some(FIRST_RESTART),
            restart_interval: FIRST_RESTART,
            restarts_left: position.open_rows().min(MOST_RESTARTS),
            columns: position.columns().to_vec(),
            nodes: 0,
        }
    }

    fn branch(&mut self, tightest: usize, count: u32) {
        let line = self.weights.choose(&self.board, tightest, count);
        let first = self.pending.len();
        let depth = self.path.len() as u32;
        self.board
            .for_each_open(line, |square| self.pending.push((depth, square)));
        if self.least_constraining_value && count > 1 {
            let board = &self.board;
            let random = &mut self.random;
            let noise = self.noise;
            self.pending[first..].sort_by_cached_key(|&(_, square)| {
                Reverse(board.cost(square) + random.rand_range(0..noise + 1))
            });
        }
    }

    /// Learns from a line that has run out of squares. Returns whether to start again.
    fn note_dead_end(&mut self, line: usize) -> bool {
        self.weights.note_dead_end(line);
        self.dead_ends_left = self.dead_ends_left.map(|dead_ends_left| dead_ends_left - 1);
        self.dead_ends_left == Some(0)
    }

    fn restart(&mut self) {
        self.restarts_left -= 1;
        self.restart_interval += self.restart_interval / 5;
        self.dead_ends_left = (self.restarts_left > 0).then_some(self.restart_interval);
        self.noise = NOISE;
        self.pending.clear();
        self.back_to(0);
    }

    fn back_to(&mut self, depth: usize) {
        for square in self.path.drain(depth..).rev() {
            self.board.take_back(square);
        }
    }
}

impl<B: Domains> Resumable for TreeSearch<B> {
    fn advance(&mut self, nodes: u64, stop: &Stop) -> Result<Step, Stopped> {
        for _ in 0..nodes {
            if self.nodes.is_multiple_of(256) {
                stop.check()?;
            }
            if !self.expanded {
                match self.board.tightest() {
                    None => {
                        // A restart now would find this solution again.
                        (self.expanded, self.dead_ends_left) = (true, None);
                        return Ok(Step::Found);
                    }
                    Some((line, 0)) if self.note_dead_end(line) => {
                        self.restart();
                        continue;
                    }
                    Some((_, 0)) => {}
                    Some((line, count)) => self.branch(line, count),
                }
            }
            let Some((depth, square)) = self.pending.pop() else {
                self.expanded = true;
                return Ok(Step::Exhausted);
            };
            self.back_to(depth as usize);
            self.board.place(square);
            self.path.push(square);
            self.expanded = false;
            self.nodes += 1;
        }
        Ok(Step::Paused)
    }

    fn columns(&mut self) -> &[u32] {
        for queen in self.path.iter().map(|&square| self.board.square(square)) {
            self.columns[queen.row] = queen.column as u32;
        }
        &self.columns
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
