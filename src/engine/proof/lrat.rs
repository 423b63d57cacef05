//! The steps of a proof as LRAT text.
//!
//! The clauses of the formula are numbered from 1, and the lemmas continue that numbering. Each
//! lemma lists its hints, which are the numbers of the clauses that it follows from:
//!
//! ```text
//! 91 -2 -8 0 17 40 3 0     lemma 91, "not both 2 and 8", follows from the clauses 17, 40 and 3
//! 91 d 88 90 0             the lemmas 88 and 90 are no longer needed
//! ```
//!
//! Hints name the binary clauses of the pairwise encoding, so the formula must have that encoding.

use std::io::{self, Write};

use super::steps::{LratHint, Steps};
use super::text::{Sign, Text, push_number};
use crate::board::{Fault, Line, Position, Problem, Square};
use crate::cnf::{Dimacs, PairwiseNumbers};
use crate::engine::mrv::Branching;

/// Writes an LRAT proof.
pub struct Lrat<'a> {
    text: Text<'a>,
    n: usize,
    problem: &'a Problem,
    /// The numbers of the clauses of the formula.
    numbers: PairwiseNumbers,
    /// For each row and column, the number of the shortest clause which says that it has a queen.
    at_least_one: Vec<u64>,
    /// The number of the last clause, either of the formula or of the proof.
    last_number: u64,
    /// The hints for the next lemma, as text.
    hints: Vec<u8>,
    /// The numbers of deleted lemmas, as text. They wait for the next lemma, so that they share a
    /// line.
    deletions: Vec<u8>,
}

impl<'a> Lrat<'a> {
    pub fn new(formula: &Dimacs<'a>, out: &'a mut dyn Write) -> Self {
        let n = formula.problem.n();
        let numbers = PairwiseNumbers::new(formula.problem, formula.encoding.implied);
        let at_least_one = Line::all(n)
            .map(|line| numbers.at_least_one(line))
            .collect();

        Lrat {
            text: Text::new(n, out),
            n,
            problem: formula.problem,
            numbers,
            at_least_one,
            last_number: formula.size().clauses,
            hints: Vec::new(),
            deletions: Vec::new(),
        }
    }

    fn cite_number(&mut self, clause: u64) {
        push_number(&mut self.hints, clause);
    }

    /// Cites the unit clause of each pre-placed queen.
    fn cite_preplaced_queens(&mut self) {
        for queen in self.problem.queens() {
            self.cite_number(self.numbers.given(queen));
        }
    }

    /// The number of a clause that rules out `square`, which is not open at the start.
    fn clause_against(&self, square: Square) -> u64 {
        if let Some(block) = self.numbers.block(square) {
            return block;
        }

        let attacker = self
            .problem
            .queens()
            .find(|queen| queen.attacks(square))
            .expect("a square that is not open is blocked or attacked");
        self.numbers.not_both(attacker, square)
    }

    /// Derives the clause "one of the open squares of `line` has a queen". From now on, it is cited
    /// in place of the formula's clause for that line.
    fn shorten_line(&mut self, start: &Position, line: Line) -> io::Result<()> {
        self.cite_preplaced_queens();
        for offset in 0..self.n {
            let square = line.square(offset);
            if !start.is_open(square) {
                self.cite_number(self.clause_against(square));
            }
        }
        self.cite(LratHint::AtLeastOne(line));

        let shortened = self.add_clause(Sign::Positive, start.open_squares(line))?;
        self.at_least_one[line.index(self.n)] = shortened;
        Ok(())
    }

    /// Writes a clause with the hints that were cited for it, and returns its number.
    fn add_clause(&mut self, sign: Sign, squares: impl Iterator<Item = Square>) -> io::Result<u64> {
        if !self.deletions.is_empty() {
            push_number(&mut self.text.buffer, self.last_number);
            self.text.buffer.extend_from_slice(b"d ");
            self.text.buffer.append(&mut self.deletions);
            self.text.end_line()?;
        }

        self.last_number += 1;
        push_number(&mut self.text.buffer, self.last_number);
        self.text.push_literals(sign, squares);
        self.text.buffer.extend_from_slice(b"0 ");
        self.text.buffer.append(&mut self.hints);
        self.text.end_line()?;
        Ok(self.last_number)
    }
}

impl Steps for Lrat<'_> {
    fn shorten_lines(&mut self, start: &Position, branching: Branching) -> io::Result<bool> {
        for line in start.open_lines() {
            if branching == Branching::RowsOnly && matches!(line, Line::Column(_)) {
                continue;
            }

            let open_squares = start.open_count(line);
            if open_squares < self.n {
                self.shorten_line(start, line)?;
                if open_squares == 0 {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn cite_fault(&mut self, fault: Fault) {
        match fault {
            Fault::Attack(a, b) => {
                self.cite_number(self.numbers.given(a));
                self.cite_number(self.numbers.given(b));
                self.cite_number(self.numbers.not_both(a, b));
            }
            Fault::OnBlock(square) => {
                self.cite_number(self.numbers.given(square));
                if let Some(block) = self.numbers.block(square) {
                    self.cite_number(block);
                }
            }
            // Pre-placed queens can have no other fault.
            _ => {}
        }
    }

    fn cite(&mut self, hint: LratHint) {
        let clause = match hint {
            LratHint::AtLeastOne(line) => self.at_least_one[line.index(self.n)],
            LratHint::NotBoth(a, b) => self.numbers.not_both(a, b),
            LratHint::Lemma(number) => number,
            LratHint::Blocking(solution) => {
                // A blocking clause also names the pre-placed queens. The search has not placed
                // those, so no other hint has made them true.
                self.cite_preplaced_queens();
                self.numbers.blocking_clause(solution)
            }
        };
        self.cite_number(clause);
    }

    fn add_lemma(&mut self, queens: impl Iterator<Item = Square>) -> io::Result<u64> {
        self.add_clause(Sign::Negative, queens)
    }

    fn delete_lemma(&mut self, number: u64, _queens: impl Iterator<Item = Square>) {
        push_number(&mut self.deletions, number);
    }

    fn flush(&mut self) -> io::Result<()> {
        self.text.flush()
    }
}
