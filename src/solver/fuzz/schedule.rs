//! Choosing the next ordinary formula, so that it is as hard as the solver allows.
//!
//! Every kind of formula starts at its easiest level, and climbs as the solver finishes them. The
//! hard kinds join in when the small formulas have reached their full size.

use hashbrown::HashMap;
use oorandom::Rand32;

use super::hard::{self, Drawn, Kind};
use super::small::{Shape, THREE_SAT};
use crate::random::below;
use crate::{Control, Error, Task};

/// The most variables of a small formula at each level. The steps are short, because each further
/// variable doubles the time of a solver that tries every assignment.
const MOST_VARIABLES: [usize; 8] = [5, 8, 11, 14, 17, 20, 25, 30];

/// The small formulas take these turns: whether one is satisfiable, and whether it has the most
/// variables of its level. The others have any number of variables up to that.
const TURNS: [(bool, bool); 4] = [(true, false), (false, true), (true, true), (false, false)];

/// The highest level of the small formulas while the run is behind its pace.
const QUICK_LEVEL: usize = 1;

/// Up to this level, a small formula may be so small that a timeout on it counts as a hang.
const LAST_TINY_LEVEL: usize = 4;

/// The number of small formulas between two hard ones.
const SMALL_FORMULAS_IN_A_ROW: u64 = 2;

/// How much time there is for the next formula.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// The run has finished too few formulas for its time.
    Behind,
    /// The hard formulas have had their share of the time.
    NoHardFormula,
    Free,
}

/// The formulas depend only on the seed, on the pace, and on what the solver has finished.
pub struct Schedule {
    random: Rand32,
    task: Task,
    small: Ladder,
    hard: HashMap<Kind, Ladder>,
    small_formulas: usize,
    hard_formulas: usize,
    small_since_hard: u64,
    last: Step,
}

/// Where a formula has come from.
#[derive(Clone, Copy)]
struct Step {
    /// The kind of a hard formula, or `None` for a small one.
    kind: Option<Kind>,
    level: usize,
    /// Whether a solver that finishes it is ready for the next level.
    is_exam: bool,
}

/// The levels of one kind of formula.
#[derive(Clone, Copy)]
struct Ladder {
    /// The number of levels that the solver has finished.
    passed: usize,
    /// The number of levels that may still be used, because none of them has been too hard.
    open: usize,
}

impl Schedule {
    pub fn new(seed: u64, task: Task) -> Self {
        Schedule {
            random: Rand32::new(seed),
            task,
            small: Ladder::new(MOST_VARIABLES.len()),
            hard: hard::ROUND
                .map(|kind| (kind, Ladder::new(hard::LEVELS)))
                .into(),
            small_formulas: 0,
            hard_formulas: 0,
            small_since_hard: 0,
            last: Step {
                kind: None,
                level: 0,
                is_exam: false,
            },
        }
    }

    pub fn next(&mut self, pace: Pace, control: &Control) -> Result<Drawn, Error> {
        loop {
            let is_hard_due = pace == Pace::Free
                && self.small.passed + 1 >= MOST_VARIABLES.len()
                && self.small_since_hard >= SMALL_FORMULAS_IN_A_ROW;
            let drawn = if is_hard_due {
                self.next_hard(control)?
            } else {
                Some(self.next_small(pace, control)?)
            };

            if let Some(mut drawn) = drawn
                && drawn.sample.prepare_for(self.task, &control.stop)
            {
                return Ok(drawn);
            }
            control.stop.check()?;
        }
    }

    pub fn was_last_hard(&self) -> bool {
        self.last.kind.is_some()
    }

    /// Notes that the solver has finished the last formula. `is_quick` says that it would also finish
    /// one that takes many times as long.
    pub fn note_finished(&mut self, is_quick: bool) {
        let Step {
            kind,
            level,
            is_exam,
        } = self.last;

        // A solver that is merely slow must never get a formula on which it would seem to hang.
        let is_next_level_tiny = kind.is_none() && level < LAST_TINY_LEVEL;
        if is_exam && (is_quick || !is_next_level_tiny) {
            let ladder = self.ladder(kind);
            ladder.passed = ladder.passed.max(level + 1);
        }
    }

    /// Notes that the last formula was too hard. Later ones of its kind are easier.
    pub fn note_too_hard(&mut self) {
        let Step { kind, level, .. } = self.last;

        // The small formulas never run out.
        let open = if kind.is_none() { level.max(1) } else { level };
        let ladder = self.ladder(kind);
        ladder.open = ladder.open.min(open);
    }

    fn ladder(&mut self, kind: Option<Kind>) -> &mut Ladder {
        match kind.and_then(|kind| self.hard.get_mut(&kind)) {
            Some(ladder) => ladder,
            None => &mut self.small,
        }
    }

    fn next_small(&mut self, pace: Pace, control: &Control) -> Result<Drawn, Error> {
        let (is_satisfiable, has_full_size) = TURNS[self.small_formulas % TURNS.len()];
        self.small_formulas += 1;
        self.small_since_hard += 1;

        let mut highest = self.small.passed.min(self.small.open - 1);
        if pace == Pace::Behind {
            highest = highest.min(QUICK_LEVEL);
        }

        // While the solver climbs, the full-size formulas are at its highest level.
        let is_at_new_level = has_full_size && highest == self.small.passed;
        let level = if is_at_new_level {
            highest
        } else {
            let lowest = highest.min(QUICK_LEVEL);
            below(highest + 1, &mut self.random).max(lowest)
        };

        let mut shape = Shape::random(MOST_VARIABLES[level], is_satisfiable, &mut self.random);
        if has_full_size {
            shape.variables = MOST_VARIABLES[level];
        }

        // Unsatisfiable 3-SAT is the hardest shape for every method.
        let is_exam = is_at_new_level && !is_satisfiable;
        if is_exam {
            shape.lengths = THREE_SAT;
        }

        self.last = Step {
            kind: None,
            level,
            is_exam,
        };
        Ok(Drawn::of(shape.sample(&mut self.random, &control.stop)?))
    }

    fn next_hard(&mut self, control: &Control) -> Result<Option<Drawn>, Error> {
        let kind = hard::ROUND[self.hard_formulas % hard::ROUND.len()];
        self.hard_formulas += 1;
        self.small_since_hard = 0;

        let Ladder { passed, open } = *self.ladder(Some(kind));
        if open == 0 {
            return Ok(None);
        }
        let level = if passed < open {
            passed
        } else {
            below(open, &mut self.random)
        };

        self.last = Step {
            kind: Some(kind),
            level,
            is_exam: true,
        };
        kind.draw(level, self.task, &mut self.random, control)
    }
}

impl Ladder {
    fn new(levels: usize) -> Self {
        Ladder {
            passed: 0,
            open: levels,
        }
    }
}
