//! The search of the `mrv` engine, on any board that implements [`Domains`].
//!
//! Each step looks at the board, adds the open squares of one line to a stack of choices, and plays
//! the choice on top of that stack. A dead end adds no choices, so the next choice is an older one,
//! and playing it takes queens back. Because the search uses this stack in place of recursion, it
//! can pause after any queen.

use std::cmp::Reverse;

use oorandom::Rand32;

use super::domains::{Domains, SquareId, Tightest};
use super::restarts::Restarts;
use super::weights::Weights;
use crate::board::Position;
use crate::engine::{Columns, Stop, Stopped};
use crate::thresholds::EASY_ROWS;

/// The most that chance adds to the [cost](Domains::cost) of a square. It makes the search try the
/// squares in another order for each seed, and after each restart.
const NOISE: u32 = 3;

/// The search checks the stop token this often.
const NODES_PER_STOP_CHECK: u64 = 256;

/// How the search orders the squares of a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heuristics {
    /// Whether to try first the square that closes the fewest others. This pays when one solution
    /// is enough. On large open boards the search does it anyway.
    pub least_constraining_value: bool,
    /// With a seed, chance decides between squares that close about as many others. This has an
    /// effect only where the least constraining value is tried first.
    pub seed: Option<u64>,
}

/// Why [`Resumable::advance`] has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The board is a solution.
    Found,
    /// The search has used up the nodes that it was given.
    Paused,
    /// There are no more solutions.
    Exhausted,
}

/// A search in progress. The trait hides which kind of board a [`TreeSearch`] runs on.
pub trait Resumable {
    /// Goes on to the next solution, but places at most `nodes` queens.
    fn advance(&mut self, nodes: u64, stop: &Stop) -> Result<Step, Stopped>;

    /// The column of each row's queen. It is a solution only after [`Step::Found`].
    fn columns(&mut self) -> &[u32];

    /// The number of queens placed so far.
    fn nodes(&self) -> u64;
}

/// A square that the search has yet to try.
#[derive(Clone, Copy)]
struct Choice {
    /// The number of queens that stay on the board when this square is tried.
    depth: u32,
    square: SquareId,
}

/// A depth-first search on the board `B`.
pub struct TreeSearch<B> {
    board: B,
    /// The queens that the search has on the board, in the order in which it placed them.
    path: Vec<SquareId>,
    /// The squares that are still to try. The last one is next.
    choices: Vec<Choice>,
    /// Whether the search has already looked at the current board, and has added its choices.
    is_expanded: bool,
    weights: Weights,
    restarts: Restarts,
    least_constraining_value: bool,
    random: Rand32,
    /// The most that chance adds to the cost of a square: 0 or [`NOISE`].
    noise: u32,
    /// The queens of the position, and in its open rows those of the last solution.
    columns: Columns,
    nodes: u64,
}

impl<B: Domains> TreeSearch<B> {
    /// Sets up a search on `board`, which must have been made from `position`.
    pub fn new(board: B, position: &Position, heuristics: Heuristics) -> Self {
        let is_large = position.open_rows() > EASY_ROWS;
        let weights = if is_large {
            Weights::new(board.line_count())
        } else {
            Weights::none()
        };

        // A tight board has few solutions or none, so a restart would only repeat the work.
        let is_large_and_open = is_large && !position.is_tight();
        let mut restarts = Restarts::new(position.open_rows());
        if !is_large_and_open {
            restarts.cancel();
        }

        TreeSearch {
            board,
            path: Vec::new(),
            choices: Vec::new(),
            is_expanded: false,
            weights,
            restarts,
            least_constraining_value: is_large_and_open || heuristics.least_constraining_value,
            random: Rand32::new(heuristics.seed.unwrap_or_default()),
            noise: if heuristics.seed.is_some() { NOISE } else { 0 },
            columns: position.columns().to_vec(),
            nodes: 0,
        }
    }

    /// Chooses the line for the next queen, and adds its open squares to the choices.
    fn branch(&mut self, tightest: Tightest) {
        let line = self.weights.choose(&self.board, tightest);
        let first_choice = self.choices.len();
        let depth = self.path.len() as u32;
        self.board
            .for_each_open(line, |square| self.choices.push(Choice { depth, square }));

        if self.least_constraining_value && tightest.count > 1 {
            // The cheapest square goes to the end, where it is tried first. The keys are random, so
            // each must be computed only once.
            self.choices[first_choice..].sort_by_cached_key(|choice| {
                let cost = self.board.cost(choice.square);
                Reverse(cost + self.random.rand_range(0..self.noise + 1))
            });
        }
    }

    /// Takes back all queens and forgets all choices. The weights keep what they have learnt.
    fn restart(&mut self) {
        self.restarts.note_restart();
        // Even without a seed, the new start should try the squares in another order.
        self.noise = NOISE;
        self.choices.clear();
        self.take_back_to(0);
    }

    /// Takes back queens until only the first `depth` of the path are left.
    fn take_back_to(&mut self, depth: usize) {
        for square in self.path.drain(depth..).rev() {
            self.board.take_back(square);
        }
    }
}

impl<B: Domains> Resumable for TreeSearch<B> {
    fn advance(&mut self, nodes: u64, stop: &Stop) -> Result<Step, Stopped> {
        for _ in 0..nodes {
            if self.nodes.is_multiple_of(NODES_PER_STOP_CHECK) {
                stop.check()?;
            }

            // Look at a new board. It is a solution or a dead end, or else it gives new choices.
            if !self.is_expanded {
                let Some(tightest) = self.board.tightest() else {
                    self.is_expanded = true;
                    // After a restart, the search would find this solution again.
                    self.restarts.cancel();
                    return Ok(Step::Found);
                };

                if tightest.count > 0 {
                    self.branch(tightest);
                } else {
                    self.weights.note_dead_end(tightest.line);
                    self.restarts.note_dead_end();
                    if self.restarts.is_due() {
                        self.restart();
                        continue;
                    }
                }
            }

            // Play the latest choice.
            let Some(choice) = self.choices.pop() else {
                self.is_expanded = true;
                return Ok(Step::Exhausted);
            };
            self.take_back_to(choice.depth as usize);
            self.board.place(choice.square);
            self.path.push(choice.square);
            self.is_expanded = false;
            self.nodes += 1;
        }
        Ok(Step::Paused)
    }

    fn columns(&mut self) -> &[u32] {
        for &square in &self.path {
            let queen = self.board.square(square);
            self.columns[queen.row] = queen.column as u32;
        }
        &self.columns
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
