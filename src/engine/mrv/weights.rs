//! The dom/wdeg heuristic of Boussemart and others: prefer lines that have often run empty.

use super::domains::Domains;

/// The weight of a line that has never failed. It is large, so that a few failures only break ties.
const FIRST_WEIGHT: f32 = 100.0;

/// A weight for each of the first lines; with none, lines are chosen by their counts alone.
pub struct Weights(Vec<f32>);

impl Weights {
    pub fn new(lines: usize) -> Self {
        Weights(vec![FIRST_WEIGHT; lines])
    }

    pub fn note_dead_end(&mut self, line: usize) {
        if let Some(weight) = self.0.get_mut(line) {
            *weight += 1.0;
        }
    }

    /// The line to branch on, given the `tightest` and its `count` of open squares.
    pub fn choose(&self, board: &impl Domains, tightest: usize, count: u32) -> usize {
        if count == 1 || self.0.is_empty() {
            return tightest;
        }
        let urgency = board
            .counts()
            .zip(&self.0)
            .map(|(count, &weight)| weight / (count as f32 * count as f32));
        urgency
            .enumerate()
            .fold(
                (0, 0.0),
                |best, line| if line.1 > best.1 { line } else { best },
            )
            .0
    }
}
