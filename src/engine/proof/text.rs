//! The steps of a proof as DRAT and as LRAT text.

use std::io::{self, Write};
use std::sync::LazyLock;

use crate::board::{Fault, Line, Position, Problem, Square};
use crate::cnf::{Dimacs, Lit, PairwiseNumbers};

/// Text is passed on in pieces of this size.
const BUFFER: usize = 1 << 16;

/// A clause that a lemma rests on.
#[derive(Clone, Copy)]
pub enum Hint {
    AtLeastOne(Line),
    NotBoth(Square, Square),
    /// That of the listed solution with this number.
    Blocking(usize),
    Lemma(u64),
}

pub trait Steps {
    /// Derives what the givens and the blocks leave of each line that the search may branch on.
    /// Returns whether that is the empty clause already.
    fn restrict(&mut self, _start: &Position, _rows_only: bool) -> io::Result<bool> {
        Ok(false)
    }

    /// Cites the clauses that show `fault` among the givens.
    fn cite_fault(&mut self, _fault: Fault) {}

    /// Cites a clause for the next lemma. In their order, each is a unit and the last is false.
    fn cite(&mut self, _hint: Hint) {}

    /// Adds "not all of `queens`", and returns its number.
    fn add(&mut self, queens: impl Iterator<Item = Square>) -> io::Result<u64>;

    fn delete(&mut self, lemma: u64, queens: impl Iterator<Item = Square>);

    fn flush(&mut self) -> io::Result<()>;
}

struct Text<'a> {
    n: usize,
    buffer: Vec<u8>,
    out: &'a mut dyn Write,
}

/// The digits of each and a space, with their length in the last byte.
static SHORT_NUMBERS: LazyLock<Vec<[u8; 8]>> = LazyLock::new(|| {
    let padded = |text: String| {
        std::array::from_fn(|at| text.as_bytes().get(at).copied().unwrap_or(text.len() as u8))
    };
    (0..10_000)
        .map(|number| padded(format!("{number} ")))
        .collect()
});

fn push_number(buffer: &mut Vec<u8>, number: u64) {
    // A proof is mostly short numbers, and a copy of fixed length needs no call.
    match SHORT_NUMBERS.get(number as usize) {
        Some(text) => {
            let end = buffer.len() + usize::from(text[7]);
            buffer.extend_from_slice(text);
            buffer.truncate(end);
        }
        None => {
            buffer.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
            buffer.push(b' ');
        }
    }
}

impl Text<'_> {
    /// The variables of `squares`, each after `sign`.
    fn push_literals(&mut self, sign: &[u8], squares: impl Iterator<Item = Square>) {
        for square in squares {
            self.buffer.extend_from_slice(sign);
            push_number(&mut self.buffer, Lit::queen_on(square, self.n).0 as u64);
        }
    }

    fn end_line(&mut self) -> io::Result<()> {
        self.buffer.extend_from_slice(b"0\n");
        if self.buffer.len() >= BUFFER {
            self.flush()
        } else {
            Ok(())
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out
            .write_all(&self.buffer)
            .map(|()| self.buffer.clear())
    }
}

/// A DRAT checker finds the hints itself, and sees the givens and the blocks by propagation.
pub struct Drat<'a>(Text<'a>);

impl<'a> Drat<'a> {
    pub fn new(n: usize, out: &'a mut dyn Write) -> Self {
        Drat(Text {
            n,
            buffer: Vec::new(),
            out,
        })
    }
}

impl Steps for Drat<'_> {
    fn add(&mut self, queens: impl Iterator<Item = Square>) -> io::Result<u64> {
        self.0.push_literals(b"-", queens);
        self.0.end_line().map(|()| 0)
    }

    fn delete(&mut self, _: u64, queens: impl Iterator<Item = Square>) {
        self.0.buffer.extend_from_slice(b"d ");
        self.0.push_literals(b"-", queens);
        self.0.buffer.extend_from_slice(b"0\n");
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub struct Lrat<'a> {
    text: Text<'a>,
    problem: &'a Problem,
    numbers: PairwiseNumbers,
    /// For each row and column, the shortest clause that demands its queen.
    at_least_one: Vec<u64>,
    last: u64,
    hints: Vec<u8>,
    /// They wait for the next lemma, so that they share a line.
    deletions: Vec<u8>,
}

impl<'a> Lrat<'a> {
    pub fn new(formula: &Dimacs<'a>, out: &'a mut dyn Write) -> Self {
        let n = formula.problem.n();
        let numbers = PairwiseNumbers::new(formula.problem, formula.encoding.implied);
        Lrat {
            text: Text {
                n,
                buffer: Vec::new(),
                out,
            },
            problem: formula.problem,
            at_least_one: Line::all(n)
                .map(|line| numbers.at_least_one(line))
                .collect(),
            numbers,
            last: formula.size().clauses,
            hints: Vec::new(),
            deletions: Vec::new(),
        }
    }

    fn cite_number(&mut self, clause: u64) {
        push_number(&mut self.hints, clause);
    }

    fn cite_givens(&mut self) {
        self.problem
            .queens()
            .for_each(|queen| self.cite_number(self.numbers.given(queen)));
    }

    fn add_clause(
        &mut self,
        sign: &[u8],
        squares: impl Iterator<Item = Square>,
    ) -> io::Result<u64> {
        if !self.deletions.is_empty() {
            push_number(&mut self.text.buffer, self.last);
            self.text.buffer.extend_from_slice(b"d ");
            self.text.buffer.append(&mut self.deletions);
            self.text.end_line()?;
        }
        self.last += 1;
        push_number(&mut self.text.buffer, self.last);
        self.text.push_literals(sign, squares);
        self.text.buffer.extend_from_slice(b"0 ");
        self.text.buffer.append(&mut self.hints);
        self.text.end_line().map(|()| self.last)
    }
}

impl Steps for Lrat<'_> {
    fn restrict(&mut self, start: &Position, rows_only: bool) -> io::Result<bool> {
        let n = start.n();
        let lines = start
            .open_lines()
            .filter(|line| !rows_only || matches!(line, Line::Row(_)));
        for line in lines.filter(|&line| start.open_count(line) < n) {
            self.cite_givens();
            for closed in (0..n)
                .map(|offset| line.square(offset))
                .filter(|&square| !start.is_open(square))
            {
                let attacker = || self.problem.queens().find(|queen| queen.attacks(closed));
                let reason = self
                    .numbers
                    .block(closed)
                    .or_else(|| Some(self.numbers.not_both(attacker()?, closed)));
                self.cite_number(reason.expect("a square that is not open is blocked or attacked"));
            }
            self.cite(Hint::AtLeastOne(line));
            self.at_least_one[line.index(n)] = self.add_clause(b"", start.open_squares(line))?;
            if start.open_count(line) == 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn cite_fault(&mut self, fault: Fault) {
        let clauses = match fault {
            Fault::Attack(a, b) => vec![
                self.numbers.given(a),
                self.numbers.given(b),
                self.numbers.not_both(a, b),
            ],
            Fault::OnBlock(square) => Vec::from_iter(
                [self.numbers.given(square)]
                    .into_iter()
                    .chain(self.numbers.block(square)),
            ),
            _ => Vec::new(),
        };
        clauses
            .into_iter()
            .for_each(|clause| self.cite_number(clause));
    }

    fn cite(&mut self, hint: Hint) {
        let clause = match hint {
            Hint::AtLeastOne(line) => self.at_least_one[line.index(self.text.n)],
            Hint::NotBoth(a, b) => self.numbers.not_both(a, b),
            Hint::Lemma(number) => number,
            Hint::Blocking(solution) => {
                self.cite_givens();
                self.numbers.blocking_clause(solution)
            }
        };
        self.cite_number(clause);
    }

    fn add(&mut self, queens: impl Iterator<Item = Square>) -> io::Result<u64> {
        self.add_clause(b"-", queens)
    }

    fn delete(&mut self, lemma: u64, _: impl Iterator<Item = Square>) {
        push_number(&mut self.deletions, lemma);
    }

    fn flush(&mut self) -> io::Result<()> {
        self.text.flush()
    }
}
