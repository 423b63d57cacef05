//! Problems with known answers, in the families of Gent, Jefferson and Nightingale (JAIR 59, 2017).
//!
//! Constraints are added in a seeded order, and bisection finds the point where the last solution
//! goes: there, problems are hardest. That point depends on the order alone, and not on which
//! solutions a search comes upon, so an instance is the same on every machine.
//!
//! ```
//! use queensat::generate::{Family, Request, Solvability};
//! use queensat::{Control, Search};
//!
//! let request = Request::new(Family::Blocked, 12).answer(Solvability::Unique).seed(1);
//! let instance = request.generate(&Control::new())?;
//! assert_eq!(Search::new(&instance.problem).count()?.complete(), Some(1));
//! # Ok::<(), queensat::Error>(())
//! ```

mod family;

use std::fmt;

use oorandom::Rand32;

pub use self::family::Family;
use self::family::{Constraint, Sequence};
use crate::board::{Position, Problem, Solution};
use crate::search::{Control, Search};
use crate::write::param;
use crate::{Error, limits};

/// Orders that are tried before a request is given up.
const DRAWS: usize = 400;

/// After so many, the search settles for less: a planted solution, or a problem short of the threshold.
const STRICT_DRAWS: usize = 200;

/// The most solutions from which one is singled out.
const MOST_RIVALS: u64 = 100_000;

/// The answer of a generated problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solvability {
    /// At least one solution.
    Sat,
    /// None.
    Unsat,
    /// Exactly one.
    Unique,
}

named!(Solvability { Sat = "sat", Unsat = "unsat", Unique = "unique" });

/// What to generate. See the [module](self) for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Request {
    family: Family,
    n: usize,
    answer: Option<Solvability>,
    constraints: Option<usize>,
    seed: u64,
}

/// A problem whose answer a complete search has established. It is displayed as a `.param` file.
#[derive(Clone, Debug)]
pub struct Instance {
    /// The problem.
    pub problem: Problem,
    /// Its answer.
    pub answer: Solvability,
    request: Request,
    constraints: Vec<Constraint>,
}

impl Request {
    /// A problem of size `n` at the threshold, with the seed 0.
    pub fn new(family: Family, n: usize) -> Self {
        Request {
            family,
            n,
            answer: None,
            constraints: None,
            seed: 0,
        }
    }

    /// Chooses the answer. By default an even seed tries for a solution first, and an odd one for none.
    pub fn answer(self, answer: Solvability) -> Self {
        Request {
            answer: Some(answer),
            ..self
        }
    }

    /// Sets the number of blocked squares, diagonals or queens, in place of the threshold's.
    pub fn constraints(self, count: usize) -> Self {
        Request {
            constraints: Some(count),
            ..self
        }
    }

    /// Another seed gives another problem.
    pub fn seed(self, seed: u64) -> Self {
        Request { seed, ..self }
    }

    /// Whether to expect more than a few seconds. At the threshold, the complete search for the answer
    /// takes about twice as long with each further size of diagonals, and each two of blocked.
    pub fn is_slow(self) -> bool {
        self.constraints.is_none()
            && matches!(
                (self.family, self.n),
                (Family::Blocked, 46..) | (Family::Diagonals, 26..)
            )
            && limits::ENCODED_BOARD.admits(self.n)
    }

    /// The instance.
    ///
    /// # Errors
    ///
    /// If the board is too large, 400 draws do not meet the request, or the call is stopped.
    pub fn generate(self, control: &Control) -> Result<Instance, Error> {
        let request @ Request { family, n, .. } = self;
        let plain = Problem::new(n)?;
        let search = &Search::new(&plain).control(control.start()?);
        limits::ENCODED_BOARD.check(n)?;
        if let Some(count) = request
            .constraints
            .filter(|&count| count > family.most_constraints(n))
        {
            let most = family.most_constraints(n);
            return Err(Error::Unsupported(format!(
                "{count} constraints are more than the {most} that this family has at size {n}"
            )));
        }
        let answers = match request.answer {
            Some(answer) => vec![answer],
            None if request.seed.is_multiple_of(2) => vec![Solvability::Sat, Solvability::Unsat],
            None => vec![Solvability::Unsat, Solvability::Sat],
        };
        for &answer in &answers {
            let mut generator = Generator {
                request,
                answer,
                search,

                random: Rand32::new(request.seed),
            };
            for draw in 0..DRAWS {
                if let Some(constraints) = generator.draw(draw)? {
                    return Ok(Instance {
                        problem: family.problem(n, &constraints)?,
                        answer,
                        request,
                        constraints,
                    });
                }
            }
        }
        let way_out = if request.constraints.is_some() {
            "number of constraints"
        } else {
            "family"
        };
        let cause = format!(
            "none of {DRAWS} draws gave a {family} problem of size {n} that is {}",
            answers[0]
        );
        Err(Error::Unsupported(format!(
            "{cause}, and there may be none: choose another size, answer or {way_out}"
        )))
    }
}

struct Generator<'a> {
    request: Request,
    answer: Solvability,
    search: &'a Search<'a>,

    random: Rand32,
}

impl Generator<'_> {
    /// The constraints of an instance, if this draw gives one.
    fn draw(&mut self, draw: usize) -> Result<Option<Vec<Constraint>>, Error> {
        let Request { family, n, .. } = self.request;
        let is_strict = draw < STRICT_DRAWS;
        let Some(count) = self.request.constraints else {
            let order = family.order(n, draw, None, &mut self.random);
            return self.at_threshold(&order, is_strict);
        };
        let seeded = self
            .search
            .step_on(self.search.problem())
            .seed(self.random.rand_u32().into());
        let planted = if is_strict || self.answer == Solvability::Unsat {
            None
        } else {
            seeded.first()?
        };
        let mut constraints = family
            .order(n, draw, planted.as_ref(), &mut self.random)
            .constraints;
        if constraints.len() < count {
            return Ok(None);
        }
        constraints.truncate(count);
        let has_answer = match self.answer {
            Solvability::Unique => self
                .solutions(&constraints, 2)?
                .is_some_and(|solutions| solutions.len() == 1),
            answer => self.solve(&constraints)?.is_some() == (answer == Solvability::Sat),
        };
        Ok(has_answer.then_some(constraints))
    }

    fn at_threshold(
        &mut self,
        order: &Sequence,
        is_strict: bool,
    ) -> Result<Option<Vec<Constraint>>, Error> {
        let Request { family, n, .. } = self.request;
        let constraints = &order.constraints[..order.fair];
        let impossible = self.shortest_impossible_prefix(constraints)?;
        let possible = match (self.answer, impossible) {
            (Solvability::Unsat, Some(length)) => {
                let start = Position::of(&family.problem(n, &constraints[..length])?);
                return Ok(start
                    .filter(|start| !start.has_empty_line())
                    .map(|_| constraints[..length].to_vec()));
            }
            (Solvability::Sat | Solvability::Unique, Some(length @ 1..)) => {
                &constraints[..length - 1]
            }
            (Solvability::Sat | Solvability::Unique, None) if !is_strict => constraints,
            _ => return Ok(None),
        };
        if self.answer == Solvability::Unique {
            self.single_out(possible.to_vec())
        } else {
            Ok(Some(possible.to_vec()))
        }
    }

    fn shortest_impossible_prefix(
        &self,
        constraints: &[Constraint],
    ) -> Result<Option<usize>, Error> {
        let family = self.request.family;
        // Every shorter prefix than `low` has a solution, and that of length `high` has none.
        let mut low = 0;
        let mut high = constraints.len() + 1;
        while low < high {
            // A refutation costs more than a solution, so the probes keep to the side of the solutions.
            let middle = low + (high - low) / 4;
            match self.solve(&constraints[..middle])? {
                Some(solution) => {
                    low = 1 + constraints
                        .iter()
                        .take_while(|&&next| family.allows(next, &solution))
                        .count()
                }
                None => high = middle,
            }
        }
        Ok((high <= constraints.len()).then_some(high))
    }

    /// Adds constraints that spare the least solution, until no other is left.
    fn single_out(
        &mut self,
        mut constraints: Vec<Constraint>,
    ) -> Result<Option<Vec<Constraint>>, Error> {
        let Request { family, n, .. } = self.request;
        let Some(mut solutions) = self.solutions(&constraints, MOST_RIVALS)? else {
            return Ok(None);
        };
        for constraint in family
            .order(n, 0, solutions.iter().min(), &mut self.random)
            .constraints
        {
            let before = solutions.len();
            solutions.retain(|solution| family.allows(constraint, solution));
            constraints.extend((solutions.len() < before).then_some(constraint));
        }
        Ok((solutions.len() == 1).then_some(constraints))
    }

    fn solve(&self, constraints: &[Constraint]) -> Result<Option<Solution>, Error> {
        self.search.stop().check()?;
        let problem = self.request.family.problem(self.request.n, constraints)?;
        self.search.step_on(&problem).first()
    }

    /// All solutions, if there are fewer than `limit`.
    fn solutions(
        &self,
        constraints: &[Constraint],
        limit: u64,
    ) -> Result<Option<Vec<Solution>>, Error> {
        let problem = self.request.family.problem(self.request.n, constraints)?;
        self.search.step_on(&problem).all_if_fewer_than(limit)
    }
}

impl Instance {
    /// The arguments of `queensat generate` that give this instance.
    pub fn arguments(&self) -> String {
        let Request {
            family,
            n,
            seed,
            constraints,
            ..
        } = self.request;
        let constraints = constraints
            .map(|count| format!(" --constraints {count}"))
            .unwrap_or_default();
        format!(
            "{family} {n} --answer {} --seed {seed}{constraints}",
            self.answer
        )
    }
}

impl fmt::Display for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "language ESSENCE' 1.0")?;
        writeln!(f, "$ queensat generate {}", self.arguments())?;
        writeln!(f, "$ answer: {}", self.answer)?;
        if self.request.family != Family::Diagonals {
            return writeln!(f, "{}", self.problem);
        }
        write!(
            f,
            "letting n = {}\nletting numdiags = {}",
            self.request.n,
            self.constraints.len()
        )?;
        param::write_list("diags", self.constraints.iter().copied(), f)?;
        writeln!(f)
    }
}
