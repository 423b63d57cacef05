//! From a solver's models back to boards.

use std::fmt;
use std::io::Read;

use super::output::{Ending, Model, OutputReader};
use crate::board::{Fault, Problem, Solution, Symmetries, Validator};
use crate::cnf::Shuffle;
use crate::cnf::{Amo, Encoding, SymmetryBreaking, Variables};
use crate::error::DetailedError;
use crate::{Error, limits};

/// The sequential encoding has five variables for each square, and symmetry breaking adds fourteen.
const MAX_VARIABLE: usize = 19 * limits::ENCODED_BOARD.max.pow(2) as usize;

/// One item that a [`Decoder`] has read: either a model, or the end of the output.
#[derive(Debug)]
#[non_exhaustive]
pub enum Decoded {
    /// A model whose queens form a solution of the problem.
    Solution(Solution),
    /// A model whose queens do not form a solution. The [`Fault`] says which rule they break.
    Wrong(Fault),
    /// There are no more models. The [`Ending`] says whether the solver finished normally.
    End(Ending),
}

/// Turns the models in a SAT solver's output into boards.
///
/// In this example, variables 2, 8, 9 and 15 are true. They stand for the four queens of a solution
/// of the 4×4 board.
///
/// ```
/// use queensat::solver::{Decoded, Decoder, Ending};
///
/// let problem = queensat::Problem::new(4)?;
/// let mut decoder = Decoder::new(&problem, None, "s SATISFIABLE\nv 2 8 9 15 0\n".as_bytes())?;
/// assert!(matches!(decoder.advance()?, Decoded::Solution(_)));
/// assert!(matches!(decoder.advance()?, Decoded::End(Ending::Models)));
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// The decoder reads only the variables of the squares, so it works with all of queensat's
/// encodings. It checks each board against the problem. It does not check the solver's other
/// claims, such as that the formula is unsatisfiable. To check those, use
/// [`judge`](super::judge()).
///
/// # Using the decoder as an iterator
///
/// The decoder is also an [`Iterator`]. Its last item is either [`Decoded::End`] or an error. Look
/// at the last item before you treat the boards as a complete list, because the solver may have
/// given up. In this example, the solver gave up after one model:
///
/// ```
/// use queensat::solver::{Decoded, Decoder, Ending};
///
/// let problem = queensat::Problem::new(4)?;
/// let output = "s SATISFIABLE\nv 2 8 9 15 0\ns UNKNOWN\n";
/// let steps: Vec<Decoded> = Decoder::new(&problem, None, output.as_bytes())?.collect::<Result<_, _>>()?;
/// assert!(matches!(steps[..], [Decoded::Solution(_), Decoded::End(Ending::Unfinished(_))]));
/// # Ok::<(), queensat::Error>(())
/// ```
pub struct Decoder<'a, R> {
    n: usize,
    output: OutputReader<R>,
    validator: Validator<'a>,
    /// The numbers of variables that this size has under the different encodings.
    variable_counts: Vec<usize>,
    shuffle: Shuffle,
    /// Whether the iterator has returned its last item.
    has_ended: bool,
}

impl<'a, R: Read> Decoder<'a, R> {
    /// Creates a decoder for `input`, which is what a solver printed for the formula of `problem`.
    ///
    /// If the formula was made with [`Encoding::shuffle`], pass the same seed as `shuffle`.
    /// Otherwise pass `None`.
    ///
    /// # Errors
    ///
    /// Returns [`Error::TooLarge`] if the size of the board is greater than 1,000, which is the
    /// largest size that queensat encodes.
    pub fn new(problem: &'a Problem, shuffle: Option<u64>, input: R) -> Result<Self, Error> {
        limits::ENCODED_BOARD.check(problem.n())?;
        Ok(Decoder {
            n: problem.n(),
            output: OutputReader::new(input, MAX_VARIABLE),
            validator: Validator::new(problem),
            variable_counts: variable_counts(problem.n(), Symmetries::of(problem)),
            shuffle: Shuffle::new(shuffle, problem.n(), 0),
            has_ended: false,
        })
    }

    /// Returns `true` if the solver has said how many models there are, or that there are no more.
    ///
    /// This considers only the output that has been read so far.
    pub fn is_list_ended(&self) -> bool {
        !self.output.claims.counts().is_empty()
    }

    /// Reads the next model, or returns [`Decoded::End`] if there are no more.
    ///
    /// # Errors
    ///
    /// Returns an error in these cases:
    ///
    /// - The text is not the output of a SAT solver.
    /// - A model does not fit the size of the board, for example because it is for another size.
    /// - Reading from the input fails.
    pub fn advance(&mut self) -> Result<Decoded, Error> {
        let Some(model) = self.output.next_model()? else {
            return self.output.claims.ending().map(Decoded::End);
        };

        let variables = model.values.len();
        let is_full = self.variable_counts.contains(&variables);
        let queens = self.shuffle.queens(&model.values);
        let board = match self.validator.solution_from_squares(queens) {
            Ok(solution) if is_full => return Ok(Decoded::Solution(solution)),
            board => board,
        };
        self.refuse_other_size(&model, board.is_ok())?;

        // Some solvers leave out the false variables, or the last ones.
        let is_short = model.is_closed && self.variable_counts.iter().any(|&full| variables < full);
        if is_full || is_short {
            return Ok(match board {
                Ok(solution) => Decoded::Solution(solution),
                Err(fault) => Decoded::Wrong(fault),
            });
        }

        if !model.is_closed {
            self.output.claims.note_cut_off();
            return self.output.claims.ending().map(Decoded::End);
        }
        let cause = format!(
            "the number of variables in this model is {variables}, which does not match any \
             formula that queensat writes for size {}. Use the same size as you did for `encode`",
            self.n
        );
        Err(DetailedError::at(model.line, cause).into())
    }

    /// Fails if `model` belongs to a board of another size. If the model `is_solution` for our size
    /// too, its number of variables decides.
    fn refuse_other_size(&self, model: &Model, is_solution: bool) -> Result<(), Error> {
        let n = self.n;
        for size in sizes_solved_by(model) {
            let fits_exactly = variable_counts(size, Symmetries::ALL).contains(&model.values.len());
            if size != n && (!is_solution || fits_exactly) {
                let cause = format!(
                    "this model is for a board of size {size}, not {n}. Decode it with size {size}"
                );
                return Err(DetailedError::at(model.line, cause).into());
            }
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Decoder<'_, R> {
    type Item = Result<Decoded, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let step = self.advance();
        self.has_ended = matches!(step, Ok(Decoded::End(_)) | Err(_));
        Some(step)
    }
}

impl<R> fmt::Debug for Decoder<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder")
            .field("n", &self.n)
            .finish_non_exhaustive()
    }
}

/// The numbers of variables that a model for size n has, under each of the encodings.
fn variable_counts(n: usize, symmetries: Symmetries) -> Vec<usize> {
    let variables = Variables::every_square(n);

    // A model may have only the square variables.
    let mut counts = vec![n * n];
    for &amo in Amo::ALL {
        let Ok(size) = Encoding::new().amo(amo).size_of_rules(&variables) else {
            continue;
        };
        let for_rules = size.variables as usize;
        counts.push(for_rules);
        for breaking in SymmetryBreaking::ALL {
            counts.push(for_rules + breaking.variables(symmetries, n));
        }
    }
    counts
}

/// The sizes of the plain problems that `model` may be a model of.
fn sizes_solved_by(model: &Model) -> Vec<usize> {
    let variables = model.values.len();
    let true_places: Vec<usize> = (0..variables)
        .filter(|&place| model.values[place] == Some(true))
        .collect();

    // The last true variable of a short model may be the first square of the last row.
    let largest_size = (variables.isqrt() + 1).min(limits::ENCODED_BOARD.max as usize);

    let mut sizes = Vec::new();
    for n in 1..=largest_size {
        let queens = true_places.partition_point(|&place| place < n * n);
        if queens != n || !solves_plain_problem(model, n) {
            continue;
        }
        let counts = variable_counts(n, Symmetries::ALL);
        if counts.iter().any(|&count| variables <= count) {
            sizes.push(n);
        }
    }
    sizes
}

fn solves_plain_problem(model: &Model, n: usize) -> bool {
    let shuffle = Shuffle::new(None, n, 0);
    Problem::new(n).is_ok_and(|problem| problem.check(shuffle.queens(&model.values)).is_ok())
}
