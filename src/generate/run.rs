//! Carrying out a request: checking it, and making random attempts until one gives a problem.

use super::generator::{ATTEMPTS, Generator};
use super::instance::Instance;
use super::request::{Request, Solvability};
use crate::board::Problem;
use crate::search::{Control, Search};
use crate::{Error, limits};

impl Request {
    /// Generates the problem that this request describes.
    ///
    /// Use `control` to set the number of threads, a timeout or a stop token. Its progress callback
    /// is not called.
    ///
    /// # Errors
    ///
    /// Returns an error in these cases:
    ///
    /// - The size of the board is 0, or is greater than 1,000.
    /// - You asked for more [constraints](Request::constraints) than a problem of this family and
    ///   size can have.
    /// - The generator gave up after 400 random attempts. There may be no such problem.
    /// - The call was stopped.
    pub fn generate(self, control: &Control) -> Result<Instance, Error> {
        let plain = Problem::new(self.n)?;
        let search = Search::new(&plain).control(control.start()?);
        limits::ENCODED_BOARD.check(self.n)?;
        self.check_constraint_count()?;

        let answers = self.answers_to_try();
        for &answer in &answers {
            // Each answer starts again from the seed. So a request that names this answer, as
            // `Instance::arguments` does, gives the same problem.
            let mut generator = Generator::new(self, answer, &search);
            if let Some(constraints) = generator.find_constraints()? {
                return Ok(Instance {
                    problem: self.family.problem(self.n, &constraints)?,
                    answer,
                    request: self,
                    constraints,
                });
            }
        }
        Err(self.all_attempts_failed(answers[0]))
    }

    /// Fails if the request asks for more constraints than a problem of its family can have.
    fn check_constraint_count(self) -> Result<(), Error> {
        let n = self.n;
        let most = self.family.most_constraints(n);

        if let Some(count) = self.constraints
            && count > most
        {
            return Err(Error::Unsupported(format!(
                "for this family at size {n}, the number of constraints can be at most {most}, \
                 but here it is {count}. Ask for fewer constraints"
            )));
        }
        Ok(())
    }

    /// The answers that the problem may have, with the preferred one first.
    fn answers_to_try(self) -> Vec<Solvability> {
        if let Some(answer) = self.answer {
            vec![answer]
        } else if self.seed.is_multiple_of(2) {
            vec![Solvability::Sat, Solvability::Unsat]
        } else {
            vec![Solvability::Unsat, Solvability::Sat]
        }
    }

    /// The error for a request that no attempt has met. It names the preferred `answer`.
    fn all_attempts_failed(self, answer: Solvability) -> Error {
        let Request { family, n, .. } = self;
        let other_setting = if self.constraints.is_some() {
            "number of constraints"
        } else {
            "family"
        };

        Error::Unsupported(format!(
            "gave up after {ATTEMPTS} random attempts to make a {family} problem of size {n} \
             whose answer is {answer}. There may be no such problem. Choose another size, answer \
             or {other_setting}"
        ))
    }
}
