//! Makes the list of solutions that a certificate proves to be complete.

use std::ops::ControlFlow;
use std::sync::OnceLock;

use super::prover::SolutionLimit;
use crate::Error;
use crate::board::{SolutionSet, published};
use crate::engine::Engine;
use crate::search::{Outcome, Report, Search, Unstable};

/// The backtracking engine goes row by row, but the tree of a proof always branches on the row or
/// column with the fewest open squares. So the engine needs many more nodes, and this is the factor
/// that is assumed.
const BACKTRACK_NODES_PER_TREE_NODE: u64 = 16;

/// All solutions of a problem, and what the search for them says about the size of a proof.
pub struct Listing {
    /// The solutions, in ascending order.
    pub solutions: SolutionSet,
    /// The nodes that the tree of a proof should have, judged by the work that the list took.
    pub expected_nodes: u64,
}

impl Listing {
    /// Lists the solutions of `search`, and fails if there are more than `limit` allows.
    pub fn new(search: &Search, limit: SolutionLimit) -> Result<Self, Error> {
        let problem = search.problem();
        let counts_classes = false;
        if published::is_known_to_exceed(problem, counts_classes, limit.max) {
            return Err(limit.exceeded());
        }

        // Any engine will do for the list, because the proof shows that nothing is missing.
        let report = OnceLock::new();
        let search = search.clone().fastest().limit(limit.max + 1);
        let search = search.on_report(|finished| {
            report.get_or_init(|| finished);
        });

        let mut solutions = SolutionSet::new(problem.n());
        let outcome = search.for_each(|solution| {
            solutions.insert(solution);
            ControlFlow::Continue(())
        })?;
        match outcome {
            Outcome::Complete => solutions.sort(),
            Outcome::LimitReached => return Err(limit.exceeded()),
            Outcome::Stopped => return Err(Error::Stopped),
        }

        Ok(Listing {
            solutions,
            expected_nodes: report.get().map_or(0, expected_tree_nodes),
        })
    }
}

/// Estimates the nodes in the tree of a proof from the `report` of a list by the fastest engine.
fn expected_tree_nodes(report: &Report) -> u64 {
    let nodes = report.statistics.nodes;
    if report.fastest == Engine::Backtrack {
        nodes / BACKTRACK_NODES_PER_TREE_NODE
    } else {
        nodes
    }
}
