//! The dom/wdeg heuristic of Boussemart and others: prefer lines that have often been dead ends.
//!
//! Each line has a weight, which grows whenever the line runs out of open squares. The search takes
//! the line with the highest score, which is weight / count², where count is the number of open
//! squares in the line. So it learns where the hard part of a board is, and works there first.

use super::domains::{Domains, LineId, Tightest};

/// The weight of a line that has never failed. It is large, so that a few failures only break ties.
const FIRST_WEIGHT: f32 = 100.0;

/// The weight of each line that the search may choose.
pub struct Weights(Vec<f32>);

impl Weights {
    /// Equal weights for the first `lines` lines of a board.
    pub fn new(lines: usize) -> Self {
        Weights(vec![FIRST_WEIGHT; lines])
    }

    /// No weights at all, so that the tightest line is always chosen.
    pub fn none() -> Self {
        Weights(Vec::new())
    }

    /// Notes that `line` has run out of open squares.
    pub fn note_dead_end(&mut self, line: LineId) {
        if let Some(weight) = self.0.get_mut(line) {
            *weight += 1.0;
        }
    }

    /// The line for the next queen. The `tightest` line of `board` must have an open square.
    pub fn choose(&self, board: &impl Domains, tightest: Tightest) -> LineId {
        let is_forced = tightest.count == 1;
        if is_forced || self.0.is_empty() {
            return tightest.line;
        }

        let mut best_line = 0;
        let mut best_score = 0.0;
        for (line, (count, &weight)) in board.counts().zip(&self.0).enumerate() {
            let score = weight / (count as f32 * count as f32);
            if score > best_score {
                best_line = line;
                best_score = score;
            }
        }
        best_line
    }
}
