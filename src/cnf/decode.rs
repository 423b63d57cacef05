//! From a solver's models back to boards.

use std::io::{BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::answer::{Answers, Model};
use super::{Amo, AnswerError, Encoding, Ending, Variables};
use crate::board::{Fault, Problem, Solution, Square, Validator};
use crate::{Error, limits};

/// The sequential encoding has the most variables: five for each square.
const MAX_VARIABLE: usize = 5 * limits::SEARCHED_BOARD.max.pow(2) as usize;

/// What comes next in a solver's output.
#[derive(Debug)]
pub enum Decoded {
    /// A model that solves the problem.
    Solution(Solution),
    /// A model that does not.
    Wrong(Fault),
    /// There are no more models.
    End(Ending),
}

/// Reads a solver's output as boards of one problem.
pub struct Decoder<'a, R> {
    n: usize,
    answers: Answers<BufReader<DecodeReaderBytes<R, Vec<u8>>>>,
    validator: Validator<'a>,
    /// The numbers of variables that this size has under the different encodings.
    variable_counts: Vec<usize>,
}

impl<'a, R: Read> Decoder<'a, R> {
    /// Refuses a board too large to have a formula.
    pub fn new(problem: &'a Problem, input: R) -> Result<Self, Error> {
        limits::SEARCHED_BOARD.check(problem.n())?;
        // PowerShell saves a program's output as UTF-16.
        let input = BufReader::new(
            DecodeReaderBytesBuilder::new()
                .utf8_passthru(true)
                .strip_bom(true)
                .build(input),
        );
        Ok(Decoder {
            n: problem.n(),
            answers: Answers::new(input, MAX_VARIABLE),
            validator: Validator::new(problem),
            variable_counts: variable_counts(problem.n()),
        })
    }

    /// Reads up to the end of the next model.
    pub fn advance(&mut self) -> Result<Decoded, AnswerError> {
        let Some(model) = self.answers.next_model()? else {
            return self.answers.ending().map(Decoded::End);
        };
        let n = self.n;
        let variables = model.values.len();
        let fits = self.variable_counts.contains(&variables);
        let fault = match self.validator.solution_from_squares(queens(&model, n)) {
            Ok(solution) if fits => return Ok(Decoded::Solution(solution)),
            verdict => verdict.err().filter(|_| fits),
        };
        let cause = match (size_solved_by(&model).filter(|&size| size != n), fault) {
            (Some(size), _) => {
                format!("this model is for a board of size {size}, not {n}: decode it as {size}")
            }
            (None, Some(fault)) => return Ok(Decoded::Wrong(fault)),
            (None, None) if !model.closed => {
                self.answers.note_cut_off();
                return self.answers.ending().map(Decoded::End);
            }
            (None, None) => format!(
                "this model has {variables} variables, which no formula of queensat's for size {n} has: \
                 decode it with the size that was encoded"
            ),
        };
        Err(AnswerError::Malformed {
            line: model.line,
            cause,
        })
    }
}

fn variable_counts(n: usize) -> Vec<usize> {
    let variables = Variables::every_square(n);
    let counts = Amo::ALL
        .iter()
        .filter_map(|&amo| Encoding::new().amo(amo).size(&variables).ok());
    // A model projected onto the queens is as good as a whole one.
    counts
        .map(|size| size.variables as usize)
        .chain([n * n])
        .collect()
}

/// The queens that `model` puts on an n×n board.
fn queens(model: &Model, n: usize) -> Vec<Square> {
    let places = model
        .values
        .iter()
        .take(n * n)
        .enumerate()
        .filter(|(_, value)| **value == Some(true));
    places
        .map(|(place, _)| Square::new(place / n, place % n))
        .collect()
}

/// The size of the plain board that `model` is a model of, if there is one.
fn size_solved_by(model: &Model) -> Option<usize> {
    let places =
        Vec::from_iter((0..model.values.len()).filter(|&place| model.values[place] == Some(true)));
    (1..=model
        .values
        .len()
        .isqrt()
        .min(limits::SEARCHED_BOARD.max as usize))
        .find(|&n| {
            places.partition_point(|&place| place < n * n) == n
                && Problem::new(n)
                    .and_then(|problem| problem.check(queens(model, n)))
                    .is_ok()
                && variable_counts(n).contains(&model.values.len())
        })
}
