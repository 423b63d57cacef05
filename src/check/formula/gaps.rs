//! The ways to break a rule, and a quick search for those that the formula may allow.
//!
//! Each way to break a rule is a *gap*. A gap is *closed* once the formula is seen to forbid it, and is
//! *open* until then. This module closes the gaps that one part of the formula forbids by itself.

use std::collections::VecDeque;
use std::slice;

use hashbrown::HashSet;
use itertools::Itertools;

use super::line_kind::{LineKind, squares_of};
use super::line_proofs::LineProofs;
use super::parts::{self, Part, Parts};
use super::propagation::Propagator;
use super::renamed::Renamed;
use crate::board::Line;
use crate::engine::Stop;
use crate::{Error, Fault, Square};

/// A list of gaps is cut off once it is this long. A formula with more can still be refuted by the gaps
/// in the list, but that list can never show it to be correct.
const MOST_GAPS: usize = 300_000;

/// One way to break a rule.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Gap {
    /// There are queens on two squares that attack each other. The earlier square comes first.
    Pair(Square, Square),
    /// A row or a column has no queen.
    Empty(Line),
    /// There is a queen on a blocked square.
    OnBlock(Square),
    /// The square of a pre-placed queen is empty.
    MissingGiven(Square),
}

impl Gap {
    /// The fault of a board that falls into this gap. There is no such fault for an empty column.
    pub fn fault(self) -> Option<Fault> {
        match self {
            Gap::Pair(a, b) => Some(Fault::Attack(a, b)),
            Gap::Empty(Line::Row(row)) => Some(Fault::EmptyRow(row)),
            Gap::Empty(Line::Column(_)) => None,
            Gap::OnBlock(square) => Some(Fault::OnBlock(square)),
            Gap::MissingGiven(square) => Some(Fault::MissingGiven(square)),
        }
    }

    /// The literals that are all true on a board that breaks the rule in this way.
    pub(super) fn assumptions(self, formula: &Renamed) -> Vec<i32> {
        match self {
            Gap::Pair(a, b) => vec![formula.queen_on(a), formula.queen_on(b)],
            Gap::Empty(line) => squares_of(line, formula.n())
                .map(|square| -formula.queen_on(square))
                .collect(),
            Gap::OnBlock(square) => vec![formula.queen_on(square)],
            Gap::MissingGiven(square) => vec![-formula.queen_on(square)],
        }
    }
}

/// The open gaps of some rules. Those rules hold if all of their gaps are closed.
#[derive(Default)]
pub struct Gaps {
    pub open: VecDeque<Gap>,
    /// Whether the search ended at [`MOST_GAPS`], so that more gaps may be open.
    pub is_truncated: bool,
}

impl Gaps {
    pub(super) fn are_closed(&self) -> bool {
        self.open.is_empty() && !self.is_truncated
    }

    /// These gaps, followed by the `others`.
    pub(super) fn followed_by(&self, others: &Gaps) -> Gaps {
        Gaps {
            open: self.open.iter().chain(&others.open).copied().collect(),
            is_truncated: self.is_truncated || others.is_truncated,
        }
    }

    /// The attacking pairs among these gaps.
    pub(super) fn only_pairs(&self) -> Gaps {
        let pairs = self.open.iter().filter(|gap| matches!(gap, Gap::Pair(..)));
        Gaps {
            open: pairs.copied().collect(),
            is_truncated: self.is_truncated,
        }
    }
}

/// Finds the gaps that no part of a formula forbids.
pub struct GapFinder<'a, 'f> {
    pub formula: &'a Renamed<'a>,
    pub propagator: &'a mut Propagator<'f>,
    pub parts: &'a Parts,
    pub line_proofs: &'a LineProofs,
    pub stop: &'a Stop,
}

impl GapFinder<'_, '_> {
    /// The open gaps of the rules for blocked squares, pre-placed queens and diagonals.
    pub fn in_squares_and_diagonals(&mut self) -> Result<Gaps, Error> {
        let problem = self.formula.problem;
        let on_blocks = problem.blocks().map(Gap::OnBlock);
        let missing_givens = problem.queens().map(Gap::MissingGiven);
        self.open_gaps(on_blocks.chain(missing_givens), &LineKind::DIAGONAL)
    }

    /// The open gaps of the rules that every row has a queen and that no column has two.
    pub fn in_filled_rows(&mut self) -> Result<Gaps, Error> {
        let n = self.formula.n();
        let empty_rows = (0..n).map(|row| Gap::Empty(Line::Row(row)));
        self.open_gaps(empty_rows, &[LineKind::Column])
    }

    /// The open gaps of the rules that every column has a queen and that no row has two.
    pub fn in_filled_columns(&mut self) -> Result<Gaps, Error> {
        let n = self.formula.n();
        let empty_columns = (0..n).map(|column| Gap::Empty(Line::Column(column)));
        self.open_gaps(empty_columns, &[LineKind::Row])
    }

    /// The open gaps among `candidates`, and among the pairs on all lines of these `kinds`.
    fn open_gaps(
        &mut self,
        candidates: impl Iterator<Item = Gap>,
        kinds: &[LineKind],
    ) -> Result<Gaps, Error> {
        let mut gaps = Gaps::default();
        for gap in candidates {
            if self.propagator.allows(gap.assumptions(self.formula)) {
                gaps.open.push_back(gap);
            }
        }

        for square in self.formula.squares() {
            if gaps.open.len() >= MOST_GAPS {
                gaps.is_truncated = true;
                break;
            }
            self.stop.check()?;
            self.add_open_pairs(square, kinds, &mut gaps);
        }

        self.close_pairs_by_solver(&mut gaps)?;
        Ok(gaps)
    }

    /// Adds the pairs of `square` with a later square on its lines of these `kinds`, if propagation
    /// allows them.
    fn add_open_pairs(&mut self, square: Square, kinds: &[LineKind], gaps: &mut Gaps) {
        let formula = self.formula;

        let mut attackers = Vec::new();
        for &kind in kinds {
            if !self.line_proofs.forbid_pairs(kind, square) {
                attackers.extend(kind.squares_through(square, formula.n()));
            }
        }
        if attackers.is_empty() {
            return;
        }

        // The first queen is propagated once for all its pairs. If it conflicts, none of them is open.
        self.propagator
            .assuming([formula.queen_on(square)], |propagator| {
                for other in attackers {
                    if square < other && propagator.allows([formula.queen_on(other)]) {
                        gaps.open.push_back(Gap::Pair(square, other));
                    }
                }
            });
    }

    /// Closes the pairs that a solver finds to be forbidden by a small part. This is for encodings such
    /// as adders, in which propagation is too weak to see that.
    fn close_pairs_by_solver(&self, gaps: &mut Gaps) -> Result<(), Error> {
        if gaps.open.is_empty() {
            return Ok(());
        }

        let mut still_open: HashSet<Gap> = gaps.open.iter().copied().collect();
        for part in &self.parts.small {
            self.close_pairs_of(part, &mut still_open)?;
        }
        gaps.open.retain(|gap| still_open.contains(gap));
        Ok(())
    }

    /// Removes the pairs that `part` forbids from the `open` gaps.
    fn close_pairs_of(&self, part: &Part, open: &mut HashSet<Gap>) -> Result<(), Error> {
        let pairs = part
            .squares
            .iter()
            .array_combinations()
            .map(|[&a, &b]| Gap::Pair(a, b))
            .filter(|pair| open.contains(pair))
            .collect_vec();
        if pairs.is_empty() {
            return Ok(());
        }

        let mut oracle = parts::oracle(
            slice::from_ref(part),
            self.formula,
            self.propagator,
            self.stop,
        )?;
        for pair in pairs {
            if !oracle.is_satisfiable(pair.assumptions(self.formula))? {
                open.remove(&pair);
            }
        }
        Ok(())
    }
}
