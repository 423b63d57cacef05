//! The search whose tree is the proof.
//!
//! The last square of a line needs no branch: once the others are refuted, its queen is forced. So
//! there is one lemma for each leaf, and not one for each node. A lemma names only the queens that
//! its refutation has used, and one that has not used its own branch settles the branch above it.

use std::ops::Range;

use super::text::{Hint, Steps};
use super::{Reach, Refutation};
use crate::Error;
use crate::board::{Line, Position, Square, Validator};
use crate::engine::Columns;
use crate::engine::mrv::{Branching, Domains, DomainsUser, SquareId, Weights, with_domains};
use crate::thresholds::EASY_ROWS;

/// Queens between two looks at the stop token.
const PACE: u64 = 1024;

const NOBODY: u16 = u16::MAX;

pub fn refute(task: &Refutation, mut steps: impl Steps) -> Result<Reach, Error> {
    let problem = task.formula.problem;
    // Without the implied clauses, nothing says that a column has a queen.
    let rows_only = !task.formula.encoding.implied;
    let Some(start) = Position::of(problem) else {
        problem
            .fault_among_givens()
            .into_iter()
            .for_each(|fault| steps.cite_fault(fault));
        steps.add(std::iter::empty())?;
        return Ok(steps.flush().map(|()| Reach::Refuted)?);
    };
    if steps.restrict(&start, rows_only)? {
        return Ok(steps.flush().map(|()| Reach::Refuted)?);
    }
    let branching = if rows_only {
        Branching::RowsOnly
    } else {
        Branching::RowsAndColumns
    };
    with_domains(
        &start,
        branching,
        Root {
            task,
            start: &start,
            rows_only,
            steps,
        },
    )
}

struct Root<'a, S> {
    task: &'a Refutation<'a>,
    start: &'a Position,
    rows_only: bool,
    steps: S,
}

impl<'a, S: Steps> DomainsUser<'a> for Root<'a, S> {
    type Output = Result<Reach, Error>;

    fn run(self, board: impl Domains) -> Self::Output {
        let Root {
            task,
            start,
            rows_only,
            steps,
        } = self;
        let n = start.n();
        let weighted_lines = if start.open_rows() > EASY_ROWS {
            board.line_count() >> usize::from(rows_only)
        } else {
            0
        };
        let mut tree = Tree {
            task,
            start,
            validator: Validator::new(task.formula.problem),
            board,
            weights: Weights::new(weighted_lines),
            steps,
            queens: Vec::new(),
            owners: vec![NOBODY; 6 * n],
            choices: Vec::new(),
            lemmas: Vec::new(),
            premises: Vec::new(),
            used: Vec::new(),
            stamp: 0,
            falsified: vec![0; n * n],
            nodes: 0,
            solutions: 0,
            done: 0.0,
        };
        let reach = match tree.refute(1.0) {
            Ok(()) => Reach::Refuted,
            Err(Early::OutOfBudget) => Reach::Unfinished(tree.done),
            Err(Early::Error(abort)) => return Err(abort),
        };
        Ok(tree.steps.flush().map(|()| reach)?)
    }
}

enum Early {
    OutOfBudget,
    Error(Error),
}

struct Queen {
    id: SquareId,
    square: Square,
    /// The line that it was chosen from, and the lemmas against that line's earlier choices.
    line: Line,
    siblings: Range<usize>,
    /// The stamp of the last lemma that needed it.
    stamp: u64,
}

/// "Not all of these queens."
struct Lemma {
    number: u64,
    /// The queen of its branch, if it needs that one.
    branch: Option<Square>,
    /// The others, as a range of [`Tree::premises`].
    premises: Range<usize>,
}

enum Conflict {
    EmptyLine(Line),
    Solution(usize),
    /// The last lemma does not need its branch.
    Lemma,
}

struct Tree<'a, B, S> {
    task: &'a Refutation<'a>,
    start: &'a Position,
    validator: Validator<'a>,
    board: B,
    weights: Weights,
    steps: S,
    /// The queens placed. Elsewhere, a queen is its place in this.
    queens: Vec<Queen>,
    /// The queen on each row, column, diagonal and antidiagonal.
    owners: Vec<u16>,
    /// The squares of the lines that are being branched on.
    choices: Vec<SquareId>,
    /// The lemmas that are not deleted yet, and their queens.
    lemmas: Vec<Lemma>,
    premises: Vec<u16>,
    /// Of the lemma being derived: its queens, its stamp, and for each square whether a hint has made it false.
    used: Vec<u16>,
    stamp: u64,
    falsified: Vec<u64>,
    nodes: u64,
    solutions: u64,
    done: f64,
}

impl<B: Domains, S: Steps> Tree<'_, B, S> {
    /// Refutes the queens that stand, which are a `share` of the whole tree, and leaves the lemma on the stack.
    fn refute(&mut self, mut share: f64) -> Result<(), Early> {
        let assumed = self.queens.len();
        let first_lemma = self.lemmas.len();
        let conflict = loop {
            let conflict = match self.board.tightest() {
                None => Some(Conflict::Solution(
                    self.listed_solution().map_err(Early::Error)?,
                )),
                Some(tightest) if tightest.count == 0 => {
                    self.weights.note_dead_end(tightest.line);
                    Some(Conflict::EmptyLine(self.board.line(tightest.line)))
                }
                Some(tightest) => {
                    self.branch(self.weights.choose(&self.board, tightest), &mut share)?
                }
            };
            if let Some(conflict) = conflict {
                break conflict;
            }
        };
        self.done += share;
        self.derive(&conflict, assumed, first_lemma)
            .map_err(|error| Early::Error(error.into()))?;
        while self.queens.len() > assumed {
            self.take_back();
        }
        Ok(())
    }

    /// Refutes each square of `line` but the last, and puts a queen on that one.
    fn branch(&mut self, line: usize, share: &mut f64) -> Result<Option<Conflict>, Early> {
        let first_choice = self.choices.len();
        self.board
            .for_each_open(line, |square| self.choices.push(square));
        let line = self.board.line(line);
        let first_sibling = self.lemmas.len();
        let each = *share / (self.choices.len() - first_choice) as f64;
        while let Some(square) = self.choices.pop() {
            self.place(square, line, first_sibling)?;
            if self.choices.len() == first_choice {
                break;
            }
            self.refute(each)?;
            self.take_back();
            *share -= each;
            if self
                .lemmas
                .last()
                .is_some_and(|lemma| lemma.branch.is_none())
            {
                self.choices.truncate(first_choice);
                return Ok(Some(Conflict::Lemma));
            }
        }
        Ok(None)
    }

    /// Replaces the lemmas from `first_lemma` on by one about the first `assumed` queens alone.
    fn derive(
        &mut self,
        conflict: &Conflict,
        assumed: usize,
        first_lemma: usize,
    ) -> std::io::Result<()> {
        self.stamp += 1;
        self.used.clear();
        match *conflict {
            Conflict::EmptyLine(line) => self.justify_line(line, self.queens.len(), 0..0, assumed),
            Conflict::Lemma => self.justify_lemma(self.lemmas.len() - 1, assumed),
            Conflict::Solution(number) => {
                (0..self.queens.len()).for_each(|queen| self.justify_queen(queen, assumed));
                self.steps.cite(Hint::Blocking(number));
            }
        }
        let square = |&queen: &u16| self.queens[usize::from(queen)].square;
        let number = self.steps.add(self.used.iter().map(square))?;
        let first_premise = self
            .lemmas
            .get(first_lemma)
            .map_or(self.premises.len(), |lemma| lemma.premises.start);
        // The empty clause of the root is the proof's last line.
        for lemma in self.lemmas.drain(first_lemma..).filter(|_| assumed > 0) {
            self.steps.delete(
                lemma.number,
                self.premises[lemma.premises]
                    .iter()
                    .map(square)
                    .chain(lemma.branch),
            );
        }
        let own = self
            .used
            .iter()
            .position(|&queen| usize::from(queen) + 1 == assumed);
        let branch = own.map(|place| square(&self.used.swap_remove(place)));
        self.premises.truncate(first_premise);
        self.premises.extend(&self.used);
        self.lemmas.push(Lemma {
            number,
            branch,
            premises: first_premise..self.premises.len(),
        });
        Ok(())
    }

    /// Makes `queen` true: as a premise of the lemma, or by the hints that force it.
    fn justify_queen(&mut self, queen: usize, assumed: usize) {
        let Queen {
            line,
            siblings,
            stamp,
            ..
        } = &mut self.queens[queen];
        if std::mem::replace(stamp, self.stamp) == self.stamp {
            return;
        }
        if queen < assumed {
            return self.used.push(queen as u16);
        }
        let line = *line;
        let siblings = siblings.clone();
        self.justify_line(line, queen, siblings, assumed);
    }

    /// Makes false each square of `line` that a queen `before` this one or a sibling's lemma rules out.
    fn justify_line(&mut self, line: Line, before: usize, siblings: Range<usize>, assumed: usize) {
        let start = self.start;
        for square in start.open_squares(line) {
            let attacker = usize::from(
                self.lines_through(square)
                    .iter()
                    .fold(NOBODY, |first, &line| first.min(self.owners[line])),
            );
            if attacker < before && self.falsified[self.place_of(square)] != self.stamp {
                self.justify_queen(attacker, assumed);
                if self.falsify(square) {
                    self.steps
                        .cite(Hint::NotBoth(self.queens[attacker].square, square));
                }
            }
        }
        for sibling in siblings {
            if self.lemmas[sibling]
                .branch
                .is_some_and(|square| self.falsify(square))
            {
                self.justify_lemma(sibling, assumed);
            }
        }
        self.steps.cite(Hint::AtLeastOne(line));
    }

    fn justify_lemma(&mut self, lemma: usize, assumed: usize) {
        for premise in self.lemmas[lemma].premises.clone() {
            self.justify_queen(self.premises[premise].into(), assumed);
        }
        self.steps.cite(Hint::Lemma(self.lemmas[lemma].number));
    }

    /// Returns whether `square` was not false yet. Checkers reject a hint that says nothing new.
    fn falsify(&mut self, square: Square) -> bool {
        let place = self.place_of(square);
        std::mem::replace(&mut self.falsified[place], self.stamp) != self.stamp
    }

    fn place_of(&self, square: Square) -> usize {
        square.row * self.start.n() + square.column
    }

    fn lines_through(&self, square: Square) -> [usize; 4] {
        square.lines(self.start.n())
    }

    fn place(&mut self, id: SquareId, line: Line, first_sibling: usize) -> Result<(), Early> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(PACE) {
            self.task
                .stop
                .check()
                .map_err(|stopped| Early::Error(stopped.into()))?;
            (self.task.progress)(self.done, self.solutions);
        }
        if self.nodes > self.task.budget {
            return Err(Early::OutOfBudget);
        }
        let square = self.board.square(id);
        self.board.place(id);
        self.lines_through(square)
            .iter()
            .for_each(|&line| self.owners[line] = self.queens.len() as u16);
        self.queens.push(Queen {
            id,
            square,
            line,
            siblings: first_sibling..self.lemmas.len(),
            stamp: 0,
        });
        Ok(())
    }

    fn take_back(&mut self) {
        if let Some(queen) = self.queens.pop() {
            self.board.take_back(queen.id);
            self.lines_through(queen.square)
                .iter()
                .for_each(|&line| self.owners[line] = NOBODY);
        }
    }

    /// The number in the list of the solution on the board. This is the cross-check of the list.
    fn listed_solution(&mut self) -> Result<usize, Error> {
        self.solutions += 1;
        let mut columns: Columns = self.start.columns().to_vec();
        self.queens
            .iter()
            .for_each(|queen| columns[queen.square.row] = queen.square.column as u32);
        let number = self.task.blocked.number_of(&self.validator.found(columns)?);
        number.ok_or_else(|| {
            Error::Internal("the proof has come upon a solution that is not on the list".into())
        })
    }
}
