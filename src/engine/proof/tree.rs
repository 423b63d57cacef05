//! The search whose tree is the proof.
//!
//! It searches like the `mrv` engine, but every branch ends in a [`Conflict`]. Even a solution is a
//! conflict, because the formula blocks it. Each conflict becomes one lemma. Two rules keep the
//! proof short:
//!
//! - The last square of a line needs no branch. Once the other squares are refuted, its queen is
//!   *forced*, and the search goes on in the same branch. So there is one lemma for each leaf of
//!   the tree, and not one for each node.
//! - A lemma names only the queens that its refutation has used. If it has not used the queen that
//!   opened its branch, then it also refutes the branch above, whose other squares can be skipped.

use super::lemmas::{Conflict, LemmaWriter};
use super::refutation::{ProofProgress, Refutation};
use super::steps::Steps;
use crate::Error;
use crate::board::{Line, Position, Validator};
use crate::engine::Columns;
use crate::engine::mrv::{Branching, Domains, LineId, SquareId, Weights};
use crate::thresholds::EASY_ROWS;

/// The search checks the stop token, and reports its progress, this often.
const NODES_PER_STOP_CHECK: u64 = 1024;

/// Why the search has ended before the empty clause.
enum EarlyEnd {
    OutOfBudget,
    Failed(Error),
}

impl EarlyEnd {
    fn failed(error: impl Into<Error>) -> Self {
        EarlyEnd::Failed(error.into())
    }
}

/// A search on the board `B` that writes its proof with `S`.
pub struct Tree<'a, B, S> {
    request: &'a Refutation<'a>,
    start: &'a Position,
    validator: Validator<'a>,
    board: B,
    weights: Weights,
    /// Has the same queens as `board`, and remembers why each was placed.
    lemmas: LemmaWriter<'a, S>,
    /// The squares that are still to try, in all the lines that are being branched on.
    choices: Vec<SquareId>,
    /// The number of queens placed so far.
    nodes: u64,
    /// The number of solutions met so far.
    solutions: u64,
    /// The estimated fraction of the tree that is refuted.
    done: f64,
}

impl<'a, B: Domains, S: Steps> Tree<'a, B, S> {
    /// Sets up a search on `board`, which must have been made from `start` and `branching`.
    pub fn new(
        request: &'a Refutation<'a>,
        start: &'a Position,
        board: B,
        branching: Branching,
        steps: S,
    ) -> Self {
        let eligible_lines = match branching {
            Branching::RowsOnly => board.line_count() / 2,
            Branching::RowsAndColumns => board.line_count(),
        };
        let weights = if start.open_rows() > EASY_ROWS {
            Weights::new(eligible_lines)
        } else {
            Weights::none()
        };

        Tree {
            request,
            start,
            validator: Validator::new(request.formula.problem),
            board,
            weights,
            lemmas: LemmaWriter::new(start, steps),
            choices: Vec::new(),
            nodes: 0,
            solutions: 0,
            done: 0.0,
        }
    }

    /// Searches until the proof is complete or the budget has run out.
    pub fn run(&mut self) -> Result<ProofProgress, Error> {
        let outcome = match self.refute(1.0) {
            Ok(()) => ProofProgress::Refuted,
            Err(EarlyEnd::OutOfBudget) => ProofProgress::Unfinished(self.done),
            Err(EarlyEnd::Failed(error)) => return Err(error),
        };
        self.lemmas.flush()?;
        Ok(outcome)
    }

    /// Derives a lemma which says that the queens on the board cannot all stay. Afterwards the
    /// board is as it was, and that lemma is the only new one that has not been deleted.
    ///
    /// `share` is the estimated fraction of the tree that this branch makes up.
    fn refute(&mut self, mut share: f64) -> Result<(), EarlyEnd> {
        let assumed = self.lemmas.queen_count();
        let first_lemma = self.lemmas.lemma_count();

        // Each round that finds no conflict puts one forced queen on the board.
        let conflict = loop {
            let Some(tightest) = self.board.tightest() else {
                let index = self.look_up_solution().map_err(EarlyEnd::Failed)?;
                break Conflict::Solution(index);
            };
            if tightest.count == 0 {
                self.weights.note_dead_end(tightest.line);
                break Conflict::EmptyLine(self.board.line(tightest.line));
            }

            let line = self.weights.choose(&self.board, tightest);
            if let Some(conflict) = self.branch(line, &mut share)? {
                break conflict;
            }
        };
        self.done += share;

        self.lemmas
            .derive(&conflict, assumed, first_lemma)
            .map_err(EarlyEnd::failed)?;
        while self.lemmas.queen_count() > assumed {
            self.take_back();
        }
        Ok(())
    }

    /// Refutes each open square of `line` but the last, and puts a forced queen on the last.
    /// Returns a conflict instead if one of the lemmas refutes the board without any queen on
    /// `line`.
    ///
    /// The part of the tree that it refutes is subtracted from `share`.
    fn branch(&mut self, line: LineId, share: &mut f64) -> Result<Option<Conflict>, EarlyEnd> {
        let first_choice = self.choices.len();
        self.board
            .for_each_open(line, |square| self.choices.push(square));
        let share_per_square = *share / (self.choices.len() - first_choice) as f64;

        let line = self.board.line(line);
        let first_sibling = self.lemmas.lemma_count();
        while let Some(square) = self.choices.pop() {
            self.place(square, line, first_sibling)?;
            let is_forced = self.choices.len() == first_choice;
            if is_forced {
                break;
            }

            self.refute(share_per_square)?;
            self.take_back();
            *share -= share_per_square;

            if self.lemmas.last_lemma_ignores_its_branch() {
                self.choices.truncate(first_choice);
                return Ok(Some(Conflict::LastLemma));
            }
        }
        Ok(None)
    }

    /// Puts a queen on the square `id` of `line`. The lemmas from `first_sibling` on refute the
    /// squares of `line` that were tried before it.
    fn place(&mut self, id: SquareId, line: Line, first_sibling: usize) -> Result<(), EarlyEnd> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_STOP_CHECK) {
            self.request.stop.check().map_err(EarlyEnd::failed)?;
            (self.request.progress)(self.done, self.solutions);
        }
        if self.nodes > self.request.budget {
            return Err(EarlyEnd::OutOfBudget);
        }

        let square = self.board.square(id);
        self.board.place(id);
        self.lemmas.push_queen(id, square, line, first_sibling);
        Ok(())
    }

    /// Takes back the last queen placed.
    fn take_back(&mut self) {
        if let Some(id) = self.lemmas.pop_queen() {
            self.board.take_back(id);
        }
    }

    /// Finds the solution that is on the board in the list of blocked solutions, and returns its
    /// index. It fails if the list lacks this solution, so the search is also a cross-check of the
    /// list.
    fn look_up_solution(&mut self) -> Result<usize, Error> {
        self.solutions += 1;

        let mut columns: Columns = self.start.columns().to_vec();
        for queen in self.lemmas.queens() {
            columns[queen.row] = queen.column as u32;
        }
        let solution = self.validator.own_solution(columns)?;

        self.request.blocked.number_of(&solution).ok_or_else(|| {
            Error::Internal(
                "while writing the proof, the search found a solution that is not in the list"
                    .into(),
            )
        })
    }
}
