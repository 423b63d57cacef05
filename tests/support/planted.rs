//! A small CDCL solver in which we have planted bugs, one at a time.

use std::fmt::Write;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use queensat::solver::{Cnf, Tester};
use queensat::{Control, Stop, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    LineEndEndsAClause,
    OneClauseToALine,
    BlankLineEndsTheFile,
    TabIsNoSpace,
    LastLineNeedsItsEnd,
    RepeatedLiteralIsATautology,
    TautologyLosesALiteral,
    EmptyClauseIsSkipped,
    OpposedUnitIsSkipped,
    ConflictLosesWatches,
    MinimisesTooMuch,
    JumpsBackTooFar,
    DeletesReasons,
    DeletesAnOriginal,
    ActivitiesOverflow,
    LengthIsAByte,
    LevelIsAByte,
    LiteralIsAShort,
    ClauseNumberIsAShort,
    BlocksTooMuch,
    UnusedVariablesAreNotListed,
    ProofLacksUnits,
    ProofDeletesTheNextClause,
}
use Bug::*;

pub const IN_READING: [Bug; 9] = [
    LineEndEndsAClause,
    OneClauseToALine,
    BlankLineEndsTheFile,
    TabIsNoSpace,
    LastLineNeedsItsEnd,
    RepeatedLiteralIsATautology,
    TautologyLosesALiteral,
    EmptyClauseIsSkipped,
    OpposedUnitIsSkipped,
];
pub const IN_SEARCH: [Bug; 9] = [
    ConflictLosesWatches,
    MinimisesTooMuch,
    JumpsBackTooFar,
    DeletesAnOriginal,
    ActivitiesOverflow,
    LengthIsAByte,
    LevelIsAByte,
    LiteralIsAShort,
    ClauseNumberIsAShort,
];
pub const IN_LISTING: [Bug; 2] = [BlocksTooMuch, UnusedVariablesAreNotListed];
/// The first of these makes a long lemma unsound now and then, which hardly ever changes an answer.
pub const IN_PROOFS: [Bug; 3] = [DeletesReasons, ProofLacksUnits, ProofDeletesTheNextClause];

/// It gives up after so many conflicts.
const CONFLICTS: u64 = 20_000;

pub fn tester(bug: Option<Bug>, task: Task) -> Tester<'static> {
    Tester::closure(move |cnf| answer(cnf, bug, task)).task(task)
}

/// For bugs that take long to shrink: a second call for one case stops the run.
pub fn tester_without_shrinking(bug: Option<Bug>, task: Task) -> Tester<'static> {
    let (stop, is_new_case) = (Stop::new(), Arc::new(AtomicBool::new(false)));
    let flag = Arc::clone(&is_new_case);
    let control = Control::new()
        .stop_on(stop.clone())
        .on_progress(move |_| flag.store(true, Ordering::Relaxed));
    let solver = move |cnf: &Cnf| {
        if !is_new_case.swap(false, Ordering::Relaxed) {
            stop.stop();
        }
        answer(cnf, bug, task)
    };
    Tester::closure(solver).task(task).control(control)
}

fn answer(cnf: &Cnf, bug: Option<Bug>, task: Task) -> String {
    let (output, proof) = solve(&cnf.to_string(), bug, task);
    cnf.proof_path()
        .inspect(|path| std::fs::write(path, proof).unwrap());
    output
}

/// What the solver prints for `dimacs`, and its DRAT proof.
pub fn solve(dimacs: &str, bug: Option<Bug>, task: Task) -> (String, String) {
    let mut solver = Solver::read(dimacs, bug);
    let (mut output, mut models) = (String::new(), 0);
    let ending = loop {
        match solver.search() {
            None => break "s UNKNOWN\n".into(),
            Some(false) if task == Task::One => break "s UNSATISFIABLE\n".into(),
            Some(false) => break format!("s SOLUTIONS {models}\n"),
            Some(true) => models += 1,
        }
        let model = Vec::from_iter(solver.trail.iter().copied());
        output += &format!("s SATISFIABLE\nv {}\n", line(&model));
        if task == Task::One {
            break String::new();
        }
        let is_blocked = |lit: &&i32| match bug {
            Some(BlocksTooMuch) => solver.level[variable(**lit)] < solver.decisions.len().max(4),
            Some(UnusedVariablesAreNotListed) => solver.is_used[variable(**lit)],
            _ => true,
        };
        let blocking = model.iter().filter(is_blocked).map(|lit| -lit).collect();
        solver.jump_back(0);
        solver.add(blocking);
    };
    (output + &ending, solver.proof + "0\n")
}

fn line(literals: &[i32]) -> String {
    String::from_iter(literals.iter().map(|lit| format!("{lit} "))) + "0"
}

fn variable(lit: i32) -> usize {
    lit.unsigned_abs() as usize
}

fn code(lit: i32) -> usize {
    2 * variable(lit) + usize::from(lit < 0)
}

#[derive(Default)]
struct Solver {
    bug: Option<Bug>,
    /// A deleted clause is empty.
    clauses: Vec<Vec<i32>>,
    learned: Vec<usize>,
    watches: Vec<Vec<usize>>,
    is_true: Vec<bool>,
    is_used: Vec<bool>,
    level: Vec<usize>,
    reason: Vec<Option<usize>>,
    activity: Vec<f32>,
    phase: Vec<i32>,
    trail: Vec<i32>,
    decisions: Vec<usize>,
    propagated: usize,
    is_refuted: bool,
    bump: f32,
    conflicts: u64,
    proof: String,
}

impl Solver {
    fn read(dimacs: &str, bug: Option<Bug>) -> Self {
        let has = |planted| bug == Some(planted);
        let mut lines = dimacs
            .split_inclusive('\n')
            .filter(|line| !line.starts_with('c'));
        let size = 1 + lines
            .next()
            .unwrap()
            .split(' ')
            .nth(2)
            .unwrap()
            .parse::<usize>()
            .unwrap();
        let mut solver = Solver {
            bug,
            bump: 1.0,
            watches: vec![Vec::new(); 2 * size],
            is_true: vec![false; 2 * size],
            is_used: vec![false; size],
            level: vec![0; size],
            reason: vec![None; size],
            activity: vec![0.0; size],
            phase: vec![-1; size],
            ..Solver::default()
        };
        let mut clause = Vec::new();
        for line in lines.take_while(|line| {
            !(has(BlankLineEndsTheFile) && line.trim().is_empty()
                || has(LastLineNeedsItsEnd) && !line.ends_with('\n'))
        }) {
            let words =
                line.split(|gap| gap == ' ' || gap == '\n' || gap == '\t' && !has(TabIsNoSpace));
            for lit in words.filter_map(|word| word.parse::<i32>().ok()) {
                solver.is_used[variable(lit)] = true;
                if lit != 0 {
                    clause.push(if has(LiteralIsAShort) {
                        (lit as i16).into()
                    } else {
                        lit
                    });
                    continue;
                }
                solver.add(std::mem::take(&mut clause));
                if has(OneClauseToALine) {
                    break;
                }
            }
            if has(LineEndEndsAClause) && !clause.is_empty() {
                solver.add(std::mem::take(&mut clause));
            }
        }
        solver
    }

    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    fn add(&mut self, mut clause: Vec<i32>) {
        let length = clause.len();
        clause.sort_by_key(|&lit| code(lit));
        clause.dedup();
        if self.has(TautologyLosesALiteral) {
            clause.dedup_by_key(|lit| lit.abs());
        }
        let is_tautology = clause.windows(2).any(|pair| pair[0] == -pair[1])
            || self.has(RepeatedLiteralIsATautology) && clause.len() < length;
        let is_skipped = self.has(EmptyClauseIsSkipped) && length == 0
            || self.has(OpposedUnitIsSkipped) && length == 1 && self.is_true[code(-clause[0])];
        if is_tautology || is_skipped || clause.iter().any(|&lit| self.is_true[code(lit)]) {
            return;
        }
        clause.retain(|&lit| !self.is_true[code(-lit)]);
        match clause[..] {
            [] => self.is_refuted = true,
            [unit] => self.assign(unit, None),
            _ => drop(self.attach(clause)),
        }
    }

    fn attach(&mut self, mut clause: Vec<i32>) -> usize {
        if self.has(LengthIsAByte) {
            clause.truncate((clause.len() % 256).max(2));
        }
        let number = self.clauses.len()
            % if self.has(ClauseNumberIsAShort) {
                1 << 16
            } else {
                usize::MAX
            };
        clause[..2]
            .iter()
            .for_each(|&lit| self.watches[code(lit)].push(number));
        self.clauses.push(clause);
        number
    }

    fn assign(&mut self, lit: i32, reason: Option<usize>) {
        self.is_true[code(lit)] = true;
        self.level[variable(lit)] = self.decisions.len()
            % if self.has(LevelIsAByte) {
                256
            } else {
                usize::MAX
            };
        self.reason[variable(lit)] = reason;
        self.trail.push(lit);
    }

    /// The clause that is falsified, if one is.
    fn propagate(&mut self) -> Option<usize> {
        while let Some(falsified) = self.trail.get(self.propagated).map(|lit| -lit) {
            self.propagated += 1;
            let mut watching = std::mem::take(&mut self.watches[code(falsified)]).into_iter();
            while let Some(number) = watching.next() {
                let clause = &mut self.clauses[number];
                if clause.is_empty() {
                    continue;
                }
                if clause[0] == falsified {
                    clause.swap(0, 1);
                }
                let other = clause[0];
                let free = (2..clause.len())
                    .take_while(|_| !self.is_true[code(other)])
                    .find(|&place| !self.is_true[code(-clause[place])]);
                free.inspect(|&place| clause.swap(1, place));
                self.watches[code(clause[1])].push(number);
                if free.is_none() && self.is_true[code(-other)] {
                    let lost = usize::from(self.has(ConflictLosesWatches));
                    self.watches[code(falsified)].extend(watching.skip(lost));
                    return Some(number);
                } else if free.is_none() && !self.is_true[code(other)] {
                    self.assign(other, Some(number));
                }
            }
        }
        None
    }

    /// The clause of the first unique implication point, whose literal comes first.
    fn analyse(&mut self, mut number: usize) -> Vec<i32> {
        let mut seen = std::collections::HashSet::new();
        let (mut lemma, mut open, mut place) = (vec![0], 0, self.trail.len());
        loop {
            for &lit in &self.clauses[number] {
                if self.level[variable(lit)] > 0 && seen.insert(variable(lit)) {
                    self.activity[variable(lit)] += self.bump;
                    if self.level[variable(lit)] == self.decisions.len() {
                        open += 1
                    } else {
                        lemma.push(lit)
                    }
                }
            }
            place = self.trail[..place]
                .iter()
                .rposition(|&lit| seen.contains(&variable(lit)))
                .unwrap();
            open -= 1;
            if open == 0 {
                break;
            }
            number = self.reason[variable(self.trail[place])].unwrap();
        }
        lemma[0] = -self.trail[place];
        let looked_at = if self.has(MinimisesTooMuch) {
            4
        } else {
            usize::MAX
        };
        let is_known = |&lit: &i32| seen.contains(&variable(lit)) || self.level[variable(lit)] == 0;
        let is_implied = |lit: i32| {
            self.reason[variable(lit)]
                .is_some_and(|reason| self.clauses[reason].iter().take(looked_at).all(is_known))
        };
        lemma.retain(|&lit| lit == -self.trail[place] || !is_implied(lit));
        lemma[1..].sort_by_key(|&lit| std::cmp::Reverse(self.level[variable(lit)]));
        lemma
    }

    fn jump_back(&mut self, level: usize) {
        let start = self
            .decisions
            .get(level)
            .copied()
            .unwrap_or(self.trail.len());
        for lit in self.trail.drain(start..) {
            self.is_true[code(lit)] = false;
            self.phase[variable(lit)] = lit.signum();
        }
        self.decisions.truncate(level);
        self.propagated = self.propagated.min(start);
    }

    fn learn(&mut self, conflict: usize) {
        let lemma = self.analyse(conflict);
        if !(self.has(ProofLacksUnits) && lemma.len() == 1) {
            writeln!(self.proof, "{}", line(&lemma)).unwrap();
        }
        let second = if self.has(JumpsBackTooFar) && lemma.len() > 2 {
            2
        } else {
            1
        };
        self.jump_back(
            lemma
                .get(second)
                .map_or(0, |&lit| self.level[variable(lit)]),
        );
        let reason = (lemma.len() > 1).then(|| self.attach(lemma.clone()));
        self.learned.extend(reason);
        self.assign(lemma[0], reason);
        self.bump /= 0.95;
        if self.bump > 1e30 && !self.has(ActivitiesOverflow) {
            self.activity
                .iter_mut()
                .chain([&mut self.bump])
                .for_each(|activity| *activity *= 1e-30);
        }
    }

    /// Deletes the longer half of the learned clauses.
    fn reduce(&mut self) {
        self.learned
            .sort_by_key(|&number| self.clauses[number].len());
        for number in self.learned.split_off(self.learned.len() / 2) {
            let is_reason =
                |&lit: &i32| self.is_true[code(lit)] && self.reason[variable(lit)] == Some(number);
            if self.clauses[number].iter().any(is_reason) && !self.has(DeletesReasons) {
                self.learned.push(number);
                continue;
            }
            let logged = (number + usize::from(self.has(ProofDeletesTheNextClause)))
                .min(self.clauses.len() - 1);
            writeln!(self.proof, "d {}", line(&self.clauses[logged])).unwrap();
            self.clauses[number].clear();
        }
        if self.has(DeletesAnOriginal) {
            let last = self
                .learned
                .iter()
                .min()
                .map_or(0, |first| first.saturating_sub(self.conflicts as usize));
            self.clauses[last].clear();
        }
    }

    /// Whether there is a model; `None` if it gives up.
    fn search(&mut self) -> Option<bool> {
        while !self.is_refuted && self.conflicts < CONFLICTS {
            match self.propagate() {
                Some(_) if self.decisions.is_empty() => self.is_refuted = true,
                Some(conflict) => {
                    self.learn(conflict);
                    self.conflicts += 1;
                    if self.conflicts.is_multiple_of(1000) {
                        self.reduce();
                    } else if self.conflicts.is_multiple_of(150) {
                        self.jump_back(0);
                    }
                }
                None => {
                    let is_free = |&index: &usize| {
                        !self.is_true[2 * index]
                            && !self.is_true[2 * index + 1]
                            && self.activity[index] < f32::MAX
                    };
                    let Some(next) = (1..self.level.len())
                        .filter(is_free)
                        .max_by(|&a, &b| self.activity[a].total_cmp(&self.activity[b]))
                    else {
                        return Some(true);
                    };
                    self.decisions.push(self.trail.len());
                    self.assign(next as i32 * self.phase[next], None);
                }
            }
        }
        self.is_refuted.then_some(false)
    }
}
