//! Looking for constraints that give a problem with the wanted answer.
//!
//! Each *attempt* draws a new [`Order`] of constraints, and tries to make the problem from a prefix
//! of it.
//!
//! To *plant* a solution is to choose it first, and then to use only constraints that it satisfies.
//! The problem is then sure to have a solution.
//!
//! Users rely on getting the same problem for the same seed. So no random draw may be added,
//! removed or moved, here or in `order.rs`.

use oorandom::Rand32;

use super::family::Constraint;
use super::order::Order;
use super::request::{Request, Solvability};
use crate::Error;
use crate::board::{Position, Problem, Solution};
use crate::search::Search;

/// The number of attempts that are made for one answer.
pub const ATTEMPTS: usize = 400;

/// The number of attempts that are strict. Later attempts accept less: a problem that is built
/// around a planted solution, or one that does not reach the threshold.
const STRICT_ATTEMPTS: usize = 200;

/// A problem is narrowed down to one solution only if it has fewer solutions than this.
const MOST_SOLUTIONS_TO_NARROW: u64 = 100_000;

/// Makes the attempts for one request and one answer.
///
/// The methods that make an attempt return the constraints of the problem, or `None` if the attempt
/// has failed.
pub struct Generator<'a> {
    request: Request,
    answer: Solvability,
    /// A search of the plain board. Every other search takes its settings and its control from this
    /// one.
    search: &'a Search<'a>,
    random: Rand32,
}

impl<'a> Generator<'a> {
    pub fn new(request: Request, answer: Solvability, search: &'a Search<'a>) -> Self {
        Generator {
            request,
            answer,
            search,
            random: Rand32::new(request.seed),
        }
    }

    /// The constraints from the first attempt that succeeds, or `None` if all attempts fail.
    pub fn find_constraints(&mut self) -> Result<Option<Vec<Constraint>>, Error> {
        for attempt in 0..ATTEMPTS {
            let constraints = match self.request.constraints {
                Some(count) => self.attempt_with_count(attempt, count)?,
                None => self.attempt_at_threshold(attempt)?,
            };
            if constraints.is_some() {
                return Ok(constraints);
            }
        }
        Ok(None)
    }

    /// Takes the first `count` constraints of a new order, and tests whether they give the wanted
    /// answer.
    fn attempt_with_count(
        &mut self,
        attempt: usize,
        count: usize,
    ) -> Result<Option<Vec<Constraint>>, Error> {
        // This number is drawn even if nothing is planted, because all later draws depend on that.
        let planting_seed = self.random.rand_u32();
        let may_plant = attempt >= STRICT_ATTEMPTS && self.answer != Solvability::Unsat;
        let planted = if may_plant {
            self.random_solution(planting_seed)?
        } else {
            None
        };

        let mut constraints = self.draw_order(attempt, planted.as_ref()).constraints;
        if constraints.len() < count {
            return Ok(None);
        }
        constraints.truncate(count);

        if !self.gives_wanted_answer(&constraints)? {
            return Ok(None);
        }
        Ok(Some(constraints))
    }

    fn gives_wanted_answer(&self, constraints: &[Constraint]) -> Result<bool, Error> {
        Ok(match self.answer {
            Solvability::Sat => self.solve(constraints)?.is_some(),
            Solvability::Unsat => self.solve(constraints)?.is_none(),
            Solvability::Unique => {
                let solutions = self.solutions_if_fewer_than(2, constraints)?;
                solutions.is_some_and(|solutions| solutions.len() == 1)
            }
        })
    }

    /// Finds the constraint of a new order that removes the last solution. The problem ends with
    /// that constraint if it is to have no solution, and otherwise just before it.
    fn attempt_at_threshold(&mut self, attempt: usize) -> Result<Option<Vec<Constraint>>, Error> {
        let order = self.draw_order(attempt, None);
        let constraints = order.balanced();
        let threshold = self.shortest_impossible_prefix(constraints)?;

        if self.answer == Solvability::Unsat {
            let Some(length) = threshold else {
                return Ok(None);
            };
            let impossible = &constraints[..length];
            if self.is_obviously_impossible(impossible)? {
                return Ok(None);
            }
            return Ok(Some(impossible.to_vec()));
        }

        let possible = match threshold {
            // Even the plain board has no solution.
            Some(0) => return Ok(None),
            Some(length) => &constraints[..length - 1],
            // The order does not reach the threshold.
            None if attempt < STRICT_ATTEMPTS => return Ok(None),
            None => constraints,
        };
        if self.answer == Solvability::Unique {
            return self.narrow_to_one_solution(possible.to_vec());
        }
        Ok(Some(possible.to_vec()))
    }

    /// The length of the shortest prefix of `constraints` that has no solution. It is `None` if all
    /// the constraints together still have a solution.
    fn shortest_impossible_prefix(
        &self,
        constraints: &[Constraint],
    ) -> Result<Option<usize>, Error> {
        // Every prefix that is shorter than `low` has a solution. The prefix of length `high` has
        // none, except that `high` starts past the end.
        let mut low = 0;
        let mut high = constraints.len() + 1;

        while low < high {
            // Showing that there is no solution costs more than finding one. So the prefix to try
            // ends a quarter of the way into the range, and not in its middle.
            let length = low + (high - low) / 4;
            match self.solve(&constraints[..length])? {
                // The solution may satisfy further constraints, which then need no search.
                Some(solution) => low = self.satisfied_prefix(constraints, &solution) + 1,
                None => high = length,
            }
        }

        if high > constraints.len() {
            return Ok(None);
        }
        Ok(Some(high))
    }

    /// The length of the longest prefix of `constraints` that `solution` satisfies.
    fn satisfied_prefix(&self, constraints: &[Constraint], solution: &Solution) -> usize {
        constraints
            .iter()
            .take_while(|&&constraint| self.request.family.allows(constraint, solution))
            .count()
    }

    /// Whether it takes no search to see that `constraints` have no solution, as when they leave a
    /// row without an open square. Such a problem is too easy to be of use.
    fn is_obviously_impossible(&self, constraints: &[Constraint]) -> Result<bool, Error> {
        let start = Position::of(&self.problem(constraints)?);
        Ok(start.is_none_or(|start| start.has_empty_line()))
    }

    /// Adds to `constraints` until only the smallest of their solutions is left.
    ///
    /// The smallest is chosen because it does not depend on the order in which a search finds
    /// solutions.
    fn narrow_to_one_solution(
        &mut self,
        mut constraints: Vec<Constraint>,
    ) -> Result<Option<Vec<Constraint>>, Error> {
        let solutions = self.solutions_if_fewer_than(MOST_SOLUTIONS_TO_NARROW, &constraints)?;
        let Some(mut solutions) = solutions else {
            return Ok(None);
        };

        // The smallest solution is planted, so no constraint of this order removes it.
        let order = self.draw_order(0, solutions.iter().min());
        for constraint in order.constraints {
            let count_before = solutions.len();
            solutions.retain(|solution| self.request.family.allows(constraint, solution));
            if solutions.len() < count_before {
                constraints.push(constraint);
            }
        }

        if solutions.len() != 1 {
            return Ok(None);
        }
        Ok(Some(constraints))
    }

    fn draw_order(&mut self, attempt: usize, planted: Option<&Solution>) -> Order {
        let Request { family, n, .. } = self.request;
        Order::random(family, n, attempt, planted, &mut self.random)
    }

    fn problem(&self, constraints: &[Constraint]) -> Result<Problem, Error> {
        self.request.family.problem(self.request.n, constraints)
    }

    /// The solution of the plain board that `seed` chooses, if that board has any.
    fn random_solution(&self, seed: u32) -> Result<Option<Solution>, Error> {
        let plain = self.search.problem();
        self.search.for_subproblem(plain).seed(seed.into()).first()
    }

    /// Any one solution that satisfies `constraints`, if there is one.
    fn solve(&self, constraints: &[Constraint]) -> Result<Option<Solution>, Error> {
        self.search.stop().check()?;
        let problem = self.problem(constraints)?;
        self.search.for_subproblem(&problem).first()
    }

    /// All solutions that satisfy `constraints`, or `None` if there are `limit` or more.
    fn solutions_if_fewer_than(
        &self,
        limit: u64,
        constraints: &[Constraint],
    ) -> Result<Option<Vec<Solution>>, Error> {
        let problem = self.problem(constraints)?;
        self.search
            .for_subproblem(&problem)
            .all_if_fewer_than(limit)
    }
}
