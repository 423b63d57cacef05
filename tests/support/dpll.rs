//! A DPLL solver as a beginner writes it, with the mistakes that beginners make.

use queensat::solver::Cnf;

/// The solver gives up on a formula with more variables than this.
pub const MOST_VARIABLES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The second value of a variable is never tried.
    OneBranchOnly,
    /// The second branch starts from the clauses that the first one has left.
    ClausesAreNotRestored,
    /// A literal is taken to be pure if its negation is not in the first five clauses.
    PureLiteralIsGuessed,
    /// All unit clauses are applied at once, even if two of them contradict each other.
    UnitsDoNotConflict,
    /// Clauses are removed from a list during a loop over it, so the next one is skipped.
    RemovesWhileIterating,
    /// The last clause of the file is not read.
    LastClauseIsLost,
    /// The model keeps the literals of a branch that has failed.
    ModelIsNotUndone,
    /// The model lacks the literals that unit clauses have forced.
    UnitsAreNotInTheModel,
}

/// The mistakes that lead to a wrong verdict.
pub const IN_VERDICTS: [Mistake; 6] = [
    Mistake::OneBranchOnly,
    Mistake::ClausesAreNotRestored,
    Mistake::PureLiteralIsGuessed,
    Mistake::UnitsDoNotConflict,
    Mistake::RemovesWhileIterating,
    Mistake::LastClauseIsLost,
];

/// The mistakes that only a model shows.
pub const IN_MODELS: [Mistake; 2] = [Mistake::ModelIsNotUndone, Mistake::UnitsAreNotInTheModel];

type Clauses = Vec<Vec<i32>>;

/// The literals that the solver makes true, or `None` if it finds no model.
pub fn solve(cnf: &Cnf, mistake: Option<Mistake>) -> Option<Vec<i32>> {
    let mut clauses: Clauses = cnf.clauses().map(<[i32]>::to_vec).collect();
    if mistake == Some(Mistake::LastClauseIsLost) {
        clauses.pop();
    }

    let mut solver = Solver {
        mistake,
        model: Vec::new(),
    };
    solver.search(clauses).then_some(solver.model)
}

struct Solver {
    mistake: Option<Mistake>,
    model: Vec<i32>,
}

impl Solver {
    fn has(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn search(&mut self, mut clauses: Clauses) -> bool {
        while let Some(literal) = self.forced_literal(&clauses) {
            if self.has(Mistake::UnitsDoNotConflict) {
                clauses.retain(|clause| clause != &[-literal]);
            }
            if !self.has(Mistake::UnitsAreNotInTheModel) {
                self.model.push(literal);
            }
            clauses = self.assign(&clauses, literal);
        }

        let Some(shortest) = clauses.iter().min_by_key(|clause| clause.len()) else {
            return true;
        };
        let Some(&first) = shortest.first() else {
            return false;
        };

        let model_before = self.model.len();
        for literal in [first, -first] {
            let remaining = self.assign(&clauses, literal);
            self.model.push(literal);
            if self.search(remaining.clone()) {
                return true;
            }

            match self.mistake {
                Some(Mistake::OneBranchOnly) => break,
                Some(Mistake::ClausesAreNotRestored) => clauses = remaining,
                Some(Mistake::ModelIsNotUndone) => continue,
                _ => {}
            }
            self.model.truncate(model_before);
        }
        false
    }

    fn forced_literal(&self, clauses: &Clauses) -> Option<i32> {
        if let Some(unit) = clauses.iter().find(|clause| clause.len() == 1) {
            return Some(unit[0]);
        }
        if !self.has(Mistake::PureLiteralIsGuessed) {
            return None;
        }

        let first_literals = clauses[..clauses.len().min(5)].concat();
        let mut literals = first_literals.iter().copied();
        literals.find(|literal| !first_literals.contains(&-literal))
    }

    fn assign(&self, clauses: &Clauses, literal: i32) -> Clauses {
        let mut remaining = Vec::new();
        let mut is_skipped = false;
        for clause in clauses {
            if is_skipped {
                remaining.push(clause.clone());
                is_skipped = false;
            } else if clause.contains(&literal) {
                is_skipped = self.has(Mistake::RemovesWhileIterating);
            } else {
                remaining.push(
                    clause
                        .iter()
                        .copied()
                        .filter(|&other| other != -literal)
                        .collect(),
                );
            }
        }
        remaining
    }
}
