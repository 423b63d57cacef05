//! Does the formula admit a board that is no solution?
//!
//! Each way to break a rule is a *gap*, until some part of the formula is seen to forbid it. A solver
//! then decides the gaps that are left. It cannot do so for a rule that follows from the others by
//! the pigeonhole principle, so those are settled by counting: if every row has a queen and no
//! column has two, then each row and each column has exactly one, and likewise the other way round.

use std::collections::VecDeque;

use hashbrown::HashSet;
use itertools::Itertools;

use super::parts::{self, Parts};
use super::propagation::Propagator;
use super::{Admitted, Outcome, Renamed};
use crate::board::Line;
use crate::engine::{Oracle, Stop};
use crate::text::counted;
use crate::{Error, Fault, Square};

/// Gaps of one kind that are kept. A formula with more is refuted, or stays undecided.
const MOST_GAPS: usize = 300_000;
/// The solver's heartbeats for one gap, in the first round and in the last.
const BUDGETS: [u64; 2] = [1 << 7, 1 << 15];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Gap {
    Pair(Square, Square),
    Empty(Line),
    OnBlock(Square),
    MissingGiven(Square),
}

/// Gaps that must all be closed for some rules to hold.
#[derive(Clone, Default)]
struct Gaps {
    open: VecDeque<Gap>,
    is_truncated: bool,
}

/// The outcome, and the attacking pairs that only the rest of the board rules out, in words.
pub fn search(
    formula: &Renamed,
    propagator: &mut Propagator,
    parts: &Parts,
    stop: &Stop,
) -> Result<(Outcome<Admitted>, Option<String>), Error> {
    if propagator.is_refuted {
        return Ok((Outcome::Proved, None));
    }
    let mut finder = Finder {
        formula,
        propagator,
        parts,
        stop,
    };
    let (n, problem) = (formula.n(), formula.problem);
    let on_diagonals = |a: Square| {
        Square::on_diagonal(a.diagonal(n), n).chain(Square::on_antidiagonal(a.antidiagonal(), n))
    };
    let singles = problem
        .blocks()
        .map(Gap::OnBlock)
        .chain(problem.queens().map(Gap::MissingGiven));
    let others = finder.gaps(singles, on_diagonals)?;
    let along = |line: Line| (0..n).map(move |offset| line.square(offset));
    let mut countings = vec![finder.gaps((0..n).map(Line::Row).map(Gap::Empty), |a| {
        along(Line::Column(a.column))
    })?];
    if !countings[0].is_closed() {
        countings.push(finder.gaps((0..n).map(Line::Column).map(Gap::Empty), |a| {
            along(Line::Row(a.row))
        })?);
        countings.sort_by_key(|gaps| gaps.open.len());
    }
    let unforbidden = others
        .open
        .iter()
        .chain(&countings[0].open)
        .copied()
        .collect_vec();
    let is_whole = !others.is_truncated && !countings[0].is_truncated;
    // In an entangled formula, only the solver sees what is forbidden.
    let in_sum =
        |gaps: &[Gap]| summary(formula, gaps, is_whole).filter(|_| parts.entangled.is_empty());

    Ok(match decide(formula, others, countings, stop)? {
        Outcome::Proved => {
            let pairs = unforbidden
                .into_iter()
                .filter(|gap| matches!(gap, Gap::Pair(..)))
                .collect_vec();
            (Outcome::Proved, in_sum(&pairs))
        }
        Outcome::Refuted(mut board) => {
            board.summary = in_sum(&unforbidden).map(|gaps| format!("nothing forbids {gaps}"));
            (Outcome::Refuted(board), None)
        }
        undecided => (undecided, None),
    })
}

impl Gaps {
    fn is_closed(&self) -> bool {
        self.open.is_empty() && !self.is_truncated
    }
}

impl Gap {
    fn assumptions(self, formula: &Renamed) -> Vec<i32> {
        let queen_on = |square| formula.queen_on(square);
        match self {
            Gap::Pair(a, b) => vec![queen_on(a), queen_on(b)],
            Gap::Empty(line) => (0..formula.n())
                .map(|offset| -queen_on(line.square(offset)))
                .collect(),
            Gap::OnBlock(square) => vec![queen_on(square)],
            Gap::MissingGiven(square) => vec![-queen_on(square)],
        }
    }
}

struct Finder<'a, 'b> {
    formula: &'a Renamed<'a>,
    propagator: &'a mut Propagator<'b>,
    parts: &'a Parts,
    stop: &'a Stop,
}

impl Finder<'_, '_> {
    /// Those of `singles`, and of the pairs of each square with its `attackers`, that no part forbids.
    fn gaps<I: Iterator<Item = Square>>(
        &mut self,
        singles: impl Iterator<Item = Gap>,
        attackers: impl Fn(Square) -> I,
    ) -> Result<Gaps, Error> {
        let formula = self.formula;
        let mut open = singles
            .filter(|gap| {
                self.propagator
                    .assuming(gap.assumptions(formula), |_| ())
                    .is_some()
            })
            .collect_vec();
        let mut squares = formula.squares();
        while open.len() < MOST_GAPS
            && let Some(a) = squares.next()
        {
            self.stop.check()?;
            self.propagator
                .assuming([formula.queen_on(a)], |propagator| {
                    let beside = attackers(a).filter(|&b| {
                        a < b && propagator.assuming([formula.queen_on(b)], |_| ()).is_some()
                    });
                    open.extend(beside.map(|b| Gap::Pair(a, b)));
                });
        }
        let mut unforbidden: HashSet<Gap> = open.iter().copied().collect();
        // Some encodings, such as adders, propagate too little.
        for part in self.parts.small.iter().filter(|_| !open.is_empty()) {
            let pairs = part
                .squares
                .iter()
                .array_combinations()
                .map(|[&a, &b]| Gap::Pair(a, b));
            let pairs = pairs
                .filter(|pair| unforbidden.contains(pair))
                .collect_vec();
            if !pairs.is_empty() {
                let mut oracle = parts::oracle(
                    std::slice::from_ref(part),
                    formula,
                    self.propagator,
                    self.stop,
                )?;
                for pair in pairs {
                    if !oracle.is_satisfiable(pair.assumptions(formula))? {
                        unforbidden.remove(&pair);
                    }
                }
            }
        }
        open.retain(|gap| unforbidden.contains(gap));
        Ok(Gaps {
            open: open.into(),
            is_truncated: squares.next().is_some(),
        })
    }
}

/// Closes `others` and one of the two `countings`, or finds a model in a gap. They take turns with a
/// growing budget, since one gap may be far harder than the next.
fn decide(
    formula: &Renamed,
    others: Gaps,
    countings: Vec<Gaps>,
    stop: &Stop,
) -> Result<Outcome<Admitted>, Error> {
    let mut lists = countings;
    lists.push(others);
    let mut solver = None;
    let mut budget = BUDGETS[0];
    loop {
        for turn in 0..=lists.len() {
            let (others, countings) = lists.split_last().expect("it was pushed");
            let is_counted = countings.iter().any(Gaps::is_closed);
            if is_counted && others.is_closed() {
                return Ok(Outcome::Proved);
            }
            let is_needed = !is_counted || turn == countings.len();
            let Some(gaps) = lists.get_mut(turn).filter(|_| is_needed) else {
                continue;
            };
            while let Some(gap) = gaps.open.pop_front() {
                let mut oracle = solver
                    .take()
                    .map_or_else(|| whole_oracle(formula, is_counted, stop), Ok)?;
                oracle.set_budget(budget);
                match oracle.is_satisfiable(gap.assumptions(formula)) {
                    Ok(true) => return witness(formula, gap, oracle.model()).map(Outcome::Refuted),
                    Ok(false) => solver = Some(oracle),
                    Err(_) => {
                        stop.check()?;
                        gaps.open.push_back(gap);
                        break;
                    }
                }
            }
        }
        budget *= 2;
        if budget > BUDGETS[1] {
            return Ok(Outcome::Undecided(
                "the solver cannot tell whether it admits a board that is no solution".into(),
            ));
        }
    }
}

/// A solver for the whole formula. Once counting has shown that each line has a queen, it is told.
fn whole_oracle<'a>(
    formula: &Renamed,
    is_counted: bool,
    stop: &'a Stop,
) -> Result<Oracle<'a>, Error> {
    let mut oracle = Oracle::new(formula.all_clauses(), stop)?;
    for line in Line::all(formula.n()).filter(|_| is_counted) {
        oracle.add(
            Gap::Empty(line)
                .assumptions(formula)
                .into_iter()
                .map(|lit| -lit),
        )?;
    }
    Ok(oracle)
}

/// The board of `model`, once it is sure that every clause allows it and that it is no solution.
fn witness(formula: &Renamed, gap: Gap, model: &[i32]) -> Result<Admitted, Error> {
    let true_variables: HashSet<i32> = model.iter().copied().filter(|&lit| lit > 0).collect();
    let holds = |lit: i32| true_variables.contains(&lit.abs()) == (lit > 0);
    let queens = formula
        .squares()
        .filter(|&square| holds(formula.queen_on(square)))
        .collect_vec();
    let is_model = formula.all_clauses().all(|mut clause| clause.any(holds))
        && gap.assumptions(formula).into_iter().all(holds);
    let fault = match (formula.problem.validate(queens.iter().copied()), gap) {
        (Err(_), Gap::Pair(a, b)) if is_model => Fault::Attack(a, b),
        (Err(_), Gap::Empty(Line::Row(row))) if is_model => Fault::EmptyRow(row),
        (Err(_), Gap::OnBlock(square)) if is_model => Fault::OnBlock(square),
        (Err(_), Gap::MissingGiven(square)) if is_model => Fault::MissingGiven(square),
        (Err(fault), _) if is_model => fault,
        _ => {
            return Err(Error::Internal(
                "the bad board that was found does not hold up".into(),
            ));
        }
    };
    Ok(Admitted {
        queens,
        fault,
        summary: None,
    })
}

/// `91 pairs, all on diagonals; the first is …`, and the same for the other kinds of gap.
fn summary(formula: &Renamed, gaps: &[Gap], is_whole: bool) -> Option<String> {
    let variable = |square| formula.name(formula.queen_on(square));
    let kinds = gaps.iter().into_group_map_by(|gap| match gap {
        Gap::Pair(..) => "pair",
        Gap::Empty(Line::Row(_)) => "empty row",
        Gap::Empty(Line::Column(_)) => "empty column",
        Gap::OnBlock(_) => "misplaced queen",
        Gap::MissingGiven(_) => "missing given",
    });
    let lines = gaps.iter().filter_map(|gap| match gap {
        Gap::Pair(a, b) if a.row == b.row => Some("in rows"),
        Gap::Pair(a, b) if a.column == b.column => Some("in columns"),
        Gap::Pair(..) => Some("on diagonals"),
        _ => None,
    });
    let lines = lines.unique().join(" or ");
    let sums = kinds
        .into_iter()
        .sorted_by_key(|&(kind, _)| kind)
        .map(|(kind, gaps)| {
            let count = format!(
                "{}{}",
                if is_whole { "" } else { "at least " },
                counted(gaps.len() as u64, kind)
            );
            let [all, first] = if gaps.len() == 1 {
                ["", "it"]
            } else {
                ["all ", "the first"]
            };
            match *gaps[0] {
                Gap::Pair(a, b) => format!(
                    "{count}, {all}{lines}; {first} is {a} with {b}, variables {} and {}",
                    variable(a),
                    variable(b)
                ),
                Gap::Empty(Line::Row(index) | Line::Column(index)) => {
                    format!("{count}; {first} is number {}", index + 1)
                }
                Gap::OnBlock(square) | Gap::MissingGiven(square) => format!(
                    "{count}; {first} is on {square}, variable {}",
                    variable(square)
                ),
            }
        });
    (!gaps.is_empty()).then(|| sums.format(". Nor ").to_string())
}
