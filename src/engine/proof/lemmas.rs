//! Turns each conflict of the search into a lemma, with the hints that a checker needs.
//!
//! The queens that were on the board when a branch began are *assumed*. The last of them opened the
//! branch, and is called its *branch queen*. Any queen after them is *forced*: each other square of
//! its line was attacked, or was refuted by a lemma.
//!
//! A lemma may name only assumed queens. Those other than the branch queen are its *premises*. The
//! lemmas against the squares of a line that were tried before a queen are that queen's *siblings*.
//!
//! To *justify* a queen is to make it true for the checker: an assumed queen is added to the lemma,
//! and for a forced queen the clauses that force it are cited. Wherever a method takes `assumed`,
//! that is the number of assumed queens.
//!
//! The derivation of a lemma works backwards from the conflict. It asks which queens the conflict
//! needs, and replaces each forced queen by the reasons that forced it, until only assumed queens
//! are left. It cites each clause after the reasons for that clause, which is the order in which a
//! checker propagates them.
//!
//! For example, let a and b be assumed. If a attacks all squares of a row but c, then c is forced.
//! If a and c together attack all squares of another row, the lemma is "not a". It does not need b.

use std::io;
use std::ops::Range;

use super::steps::{LratHint, Steps};
use crate::board::{Line, Position, Square};
use crate::engine::mrv::SquareId;

/// An index into [`LemmaWriter::queens`], in a small type.
type QueenIndex = u16;

/// Stands for a line that has no queen. It is larger than any real index.
const NO_QUEEN: QueenIndex = QueenIndex::MAX;

/// Why the queens on the board cannot all stay.
pub enum Conflict {
    /// They attack every open square of this row or column.
    EmptyLine(Line),
    /// They are the blocked solution that has this index in the list.
    Solution(usize),
    /// The last lemma refutes them, because it does not need its own branch queen.
    LastLemma,
}

/// A queen that the search has placed.
struct Queen {
    id: SquareId,
    square: Square,
    /// The line that the queen was chosen from.
    line: Line,
    /// The lemmas against the squares of `line` that were tried before, as a range of
    /// [`LemmaWriter::lemmas`].
    siblings: Range<usize>,
    /// The last [`LemmaWriter::derivation`] that has needed this queen.
    needed_in: u64,
}

/// A clause which says "not all of these queens".
struct Lemma {
    /// The number of the lemma in the proof.
    number: u64,
    /// The square of its branch queen, if the lemma needs that queen.
    branch_queen: Option<Square>,
    /// Its other queens, as a range of [`LemmaWriter::premises`].
    premises: Range<usize>,
}

/// Follows the queens of a search, and writes a lemma for each conflict.
pub struct LemmaWriter<'a, S> {
    start: &'a Position,
    steps: S,

    /// The queens on the board, in the order in which they were placed.
    queens: Vec<Queen>,
    /// The queen on each row, column, diagonal and antidiagonal, by the numbers of
    /// [`Square::lines`].
    queen_on_line: Vec<QueenIndex>,

    /// The lemmas that have not been deleted, from the oldest to the newest.
    lemmas: Vec<Lemma>,
    /// The premises of all these lemmas, one lemma after another.
    premises: Vec<QueenIndex>,

    /// The number of the current derivation. Queens and squares are marked with it, so the marks of
    /// earlier derivations never have to be cleared.
    derivation: u64,
    /// The assumed queens that the current derivation has needed so far.
    needed: Vec<QueenIndex>,
    /// For each square, the last derivation in which a hint has ruled it out.
    ruled_out_in: Vec<u64>,
}

impl<'a, S: Steps> LemmaWriter<'a, S> {
    pub fn new(start: &'a Position, steps: S) -> Self {
        let n = start.n();
        LemmaWriter {
            start,
            steps,
            queens: Vec::new(),
            queen_on_line: vec![NO_QUEEN; 6 * n],
            lemmas: Vec::new(),
            premises: Vec::new(),
            derivation: 0,
            needed: Vec::new(),
            ruled_out_in: vec![0; n * n],
        }
    }

    /// The squares of the queens that the search has on the board.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        self.queens.iter().map(|queen| queen.square)
    }

    pub fn queen_count(&self) -> usize {
        self.queens.len()
    }

    /// The number of lemmas that have not been deleted.
    pub fn lemma_count(&self) -> usize {
        self.lemmas.len()
    }

    /// Whether the last lemma holds without its branch queen.
    pub fn last_lemma_ignores_its_branch(&self) -> bool {
        self.lemmas
            .last()
            .is_some_and(|lemma| lemma.branch_queen.is_none())
    }

    /// Notes a new queen on `square`, which was chosen from `line`. The lemmas from `first_sibling`
    /// on refute the squares of `line` that were tried before it.
    pub fn push_queen(&mut self, id: SquareId, square: Square, line: Line, first_sibling: usize) {
        self.mark_lines(square, self.queens.len() as QueenIndex);
        self.queens.push(Queen {
            id,
            square,
            line,
            siblings: first_sibling..self.lemmas.len(),
            needed_in: 0,
        });
    }

    /// Forgets the last queen, and returns the board's number for its square.
    pub fn pop_queen(&mut self) -> Option<SquareId> {
        let queen = self.queens.pop()?;
        self.mark_lines(queen.square, NO_QUEEN);
        Some(queen.id)
    }

    /// Notes that `queen` is the queen on each of the four lines through `square`.
    fn mark_lines(&mut self, square: Square, queen: QueenIndex) {
        for line in square.lines(self.start.n()) {
            self.queen_on_line[line] = queen;
        }
    }

    /// Passes the buffered text of the proof on to the output.
    pub fn flush(&mut self) -> io::Result<()> {
        self.steps.flush()
    }

    /// Writes the lemma for `conflict`, which names only some of the first `assumed` queens. It
    /// replaces the lemmas from `first_lemma` on, which were derived inside the same branch.
    pub fn derive(
        &mut self,
        conflict: &Conflict,
        assumed: usize,
        first_lemma: usize,
    ) -> io::Result<()> {
        self.derivation += 1;
        self.needed.clear();
        self.justify_conflict(conflict, assumed);
        let number = self.steps.add_lemma(squares(&self.queens, &self.needed))?;

        // The lemma of the root is the empty clause, which must be the last line of the proof.
        let is_root = assumed == 0;
        if !is_root {
            self.write_deletions(first_lemma);
        }
        self.forget_lemmas(first_lemma);

        self.remember_lemma(number, assumed);
        Ok(())
    }

    /// Writes a deletion for each lemma from `first_lemma` on.
    fn write_deletions(&mut self, first_lemma: usize) {
        for lemma in &self.lemmas[first_lemma..] {
            let premises = &self.premises[lemma.premises.clone()];
            let queens = squares(&self.queens, premises).chain(lemma.branch_queen);
            self.steps.delete_lemma(lemma.number, queens);
        }
    }

    /// Removes the lemmas from `first_lemma` on, with their premises.
    fn forget_lemmas(&mut self, first_lemma: usize) {
        if let Some(lemma) = self.lemmas.get(first_lemma) {
            self.premises.truncate(lemma.premises.start);
        }
        self.lemmas.truncate(first_lemma);
    }

    /// Keeps the lemma that has just been derived, so that the branch above can use it.
    fn remember_lemma(&mut self, number: u64, assumed: usize) {
        // The branch queen is about to leave the board, so it is kept by its square, not its index.
        let mut branch_queen = None;
        let index_in_needed = self
            .needed
            .iter()
            .position(|&queen| usize::from(queen) + 1 == assumed);
        if let Some(index) = index_in_needed {
            let queen = self.needed.swap_remove(index);
            branch_queen = Some(self.queens[usize::from(queen)].square);
        }

        let first_premise = self.premises.len();
        self.premises.extend(&self.needed);
        self.lemmas.push(Lemma {
            number,
            branch_queen,
            premises: first_premise..self.premises.len(),
        });
    }

    /// Cites the clauses that lead to `conflict`, and last the clause that it makes false.
    fn justify_conflict(&mut self, conflict: &Conflict, assumed: usize) {
        match *conflict {
            Conflict::EmptyLine(line) => {
                let no_siblings = 0..0;
                self.justify_line(line, self.queens.len(), no_siblings, assumed);
            }
            Conflict::LastLemma => self.justify_lemma(self.lemmas.len() - 1, assumed),
            Conflict::Solution(index) => {
                for queen in 0..self.queens.len() {
                    self.justify_queen(queen, assumed);
                }
                self.steps.cite(LratHint::Blocking(index));
            }
        }
    }

    /// Makes the queen with this index true for the checker. An assumed queen becomes part of the
    /// lemma. For a forced queen, this cites the clauses that force it.
    fn justify_queen(&mut self, index: usize, assumed: usize) {
        let queen = &mut self.queens[index];
        if queen.needed_in == self.derivation {
            return;
        }
        queen.needed_in = self.derivation;

        if index < assumed {
            self.needed.push(index as QueenIndex);
        } else {
            let line = queen.line;
            let siblings = queen.siblings.clone();
            self.justify_line(line, index, siblings, assumed);
        }
    }

    /// Rules out each square of `line` that is attacked by one of the first `earlier_queens`
    /// queens, or refuted by one of the lemmas `siblings`. Then it cites the clause which says that
    /// `line` has a queen. That clause forces the one square that is left, or is false if none is
    /// left.
    fn justify_line(
        &mut self,
        line: Line,
        earlier_queens: usize,
        siblings: Range<usize>,
        assumed: usize,
    ) {
        let start = self.start;
        for square in start.open_squares(line) {
            let attacker = usize::from(self.first_attacker(square));
            if attacker < earlier_queens && !self.is_ruled_out(square) {
                self.justify_queen(attacker, assumed);
                // The reasons for the attacker may have ruled out this square on their way.
                if !self.is_ruled_out(square) {
                    self.rule_out(square);
                    let attacking_square = self.queens[attacker].square;
                    self.steps.cite(LratHint::NotBoth(attacking_square, square));
                }
            }
        }

        for sibling in siblings {
            if let Some(square) = self.lemmas[sibling].branch_queen
                && !self.is_ruled_out(square)
            {
                self.rule_out(square);
                self.justify_lemma(sibling, assumed);
            }
        }

        self.steps.cite(LratHint::AtLeastOne(line));
    }

    /// Makes the premises of the lemma with this index true, and cites the lemma. It then rules out
    /// its branch queen, or is false if it has none.
    fn justify_lemma(&mut self, index: usize, assumed: usize) {
        for premise in self.lemmas[index].premises.clone() {
            self.justify_queen(self.premises[premise].into(), assumed);
        }
        self.steps.cite(LratHint::Lemma(self.lemmas[index].number));
    }

    /// The earliest queen on any of the four lines through `square`, or [`NO_QUEEN`].
    fn first_attacker(&self, square: Square) -> QueenIndex {
        let mut first = NO_QUEEN;
        for line in square.lines(self.start.n()) {
            first = first.min(self.queen_on_line[line]);
        }
        first
    }

    /// Whether a hint of the current derivation has already ruled out `square`. No second hint may
    /// do so, because checkers reject a hint that says nothing new.
    fn is_ruled_out(&self, square: Square) -> bool {
        self.ruled_out_in[self.index_of(square)] == self.derivation
    }

    fn rule_out(&mut self, square: Square) {
        let index = self.index_of(square);
        self.ruled_out_in[index] = self.derivation;
    }

    /// The index of `square` in `ruled_out_in`.
    fn index_of(&self, square: Square) -> usize {
        square.row * self.start.n() + square.column
    }
}

/// The squares of those `queens` that have these `indexes`.
fn squares(queens: &[Queen], indexes: &[QueenIndex]) -> impl Iterator<Item = Square> {
    indexes
        .iter()
        .map(|&index| queens[usize::from(index)].square)
}
