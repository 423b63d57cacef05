//! The exported formula of a problem, and its DIMACS file.

use std::io::{self, BufWriter, Write};

use super::clauses::{ClauseList, Collector};
use super::comments::Comments;
use super::encoder::Encoder;
use super::shuffle::Shuffle;
use super::{ClauseSink, Encoding, Lit, Size, Variables};
use crate::board::{Problem, SolutionSet, Symmetries};
use crate::{Error, limits};

/// While a formula is shuffled, the sink is polled once in this many steps. A step makes or moves one
/// clause.
const STEPS_BETWEEN_POLLS: usize = 1 << 16;

const BUFFER_BYTES: usize = 1 << 16;

impl Encoding {
    /// Returns the number of variables, clauses and literals in the formula of `problem`, without
    /// building the formula.
    ///
    /// # Errors
    ///
    /// Returns [`Error::TooLarge`] if the formula is too large for [`Encoding::write_dimacs`].
    pub fn size(self, problem: &Problem) -> Result<Size, Error> {
        Ok(Dimacs::new(problem, self)?.size())
    }

    /// Writes the formula of `problem` to `out` in DIMACS, the text format that SAT solvers read.
    ///
    /// Unless the formula is [shuffled](Encoding::shuffle), the square in row r and column c is
    /// variable r·n + c + 1, where r and c are counted from 0. Any auxiliary variables are numbered
    /// from n² + 1. The formula has exactly one model for each solution.
    ///
    /// The text is written piece by piece, through a buffer. You do not need to wrap `out` in a
    /// [`BufWriter`].
    ///
    /// # Errors
    ///
    /// - [`Error::TooLarge`] if n is above 1,000, or if the formula has more than 100 million
    ///   clauses. For a shuffled formula, the limit is 50 million clauses. Nothing is written if
    ///   the formula is too large.
    /// - [`Error::Io`] if writing to `out` fails.
    pub fn write_dimacs(self, problem: &Problem, out: impl Write) -> Result<(), Error> {
        Ok(Dimacs::new(problem, self)?.write(out)?)
    }
}

/// The exported formula of a problem. It knows its size, and makes its clauses only when they are
/// written.
///
/// The clauses come in this order: the rules, any symmetry breaking, a unit clause for each pre-placed
/// queen and each blocked square, and a blocking clause for each excluded solution.
pub struct Dimacs<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) encoding: Encoding,
    excluded: Option<&'a SolutionSet>,
    variables: Variables,
    size: Size,
}

impl<'a> Dimacs<'a> {
    /// Measures the formula, and refuses one that is too large.
    pub fn new(problem: &'a Problem, encoding: Encoding) -> Result<Self, Error> {
        Self::excluding(problem, encoding, None)
    }

    /// Measures the formula that also has a blocking clause for each of the `excluded` solutions, and
    /// refuses one that is too large.
    pub(crate) fn excluding(
        problem: &'a Problem,
        encoding: Encoding,
        excluded: Option<&'a SolutionSet>,
    ) -> Result<Self, Error> {
        limits::ENCODED_BOARD.check(problem.n())?;
        let variables = Variables::every_square(problem.n());
        let mut size = encoding.size_of_rules(&variables)?;
        let mut dimacs = Dimacs {
            problem,
            encoding,
            excluded,
            variables,
            size,
        };

        // The other clauses are measured by writing them into `size`, which counts them.
        let Ok(all_variables) = dimacs.add_after_rules(size.variables as usize, &mut size);
        size.variables = all_variables as u64;
        dimacs.size = size;

        // A shuffled formula cannot be streamed, so it must fit in memory.
        if encoding.shuffle.is_some() {
            limits::HELD_CLAUSES.check(size.clauses)?;
        } else {
            limits::CLAUSES.check(size.clauses)?;
        }
        Ok(dimacs)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Streams the DIMACS file to `out`.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
        let comments = Comments {
            problem: self.problem,
            encoding: self.encoding,
            size: self.size,
            blocking_clauses: self.excluded.map_or(0, SolutionSet::len),
        };
        comments.write(&mut out)?;
        self.write_header(&mut out)?;

        let mut writer = ClauseWriter(out);
        self.add_clauses(&mut writer)?;
        writer.0.flush()
    }

    /// Writes the `p cnf` line, with the projection before or after it.
    fn write_header(&self, out: &mut impl Write) -> io::Result<()> {
        let header = format!("p cnf {} {}", self.size.variables, self.size.clauses);
        let Some(projection) = self.encoding.projection else {
            return writeln!(out, "{header}");
        };

        if projection.follows_header() {
            writeln!(out, "{header}")?;
            projection.write(self.variables.len(), out)
        } else {
            projection.write(self.variables.len(), out)?;
            writeln!(out, "{header}")
        }
    }

    /// Writes the clauses into `sink`, as they are in the file.
    pub(crate) fn add_clauses<S: ClauseSink>(&self, sink: &mut S) -> Result<(), S::Error> {
        if self.encoding.shuffle.is_some() {
            self.add_shuffled(sink)
        } else {
            self.add_unshuffled(sink)
        }
    }

    fn add_shuffled<S: ClauseSink>(&self, sink: &mut S) -> Result<(), S::Error> {
        // Nothing reaches the sink until all clauses are made and ordered. That can take seconds, so the
        // sink is asked meanwhile whether it still wants them.
        let mut steps = 0_usize;
        let mut poll = || {
            steps += 1;
            if steps.is_multiple_of(STEPS_BETWEEN_POLLS) {
                sink.poll()?;
            }
            Ok(())
        };
        let clauses = self.unshuffled(&mut poll)?;
        let shuffle = self.shuffle();
        let order = shuffle.clause_order(self.size.clauses as usize, &mut poll)?;

        let mut renamed = Vec::new();
        for index in order {
            let clause = clauses.get(index as usize);
            renamed.clear();
            renamed.extend(clause.iter().map(|&lit| shuffle.image(Lit(lit))));
            sink.add(&renamed)?;
        }
        Ok(())
    }

    /// How the file renames the variables. If the file is not shuffled, each variable keeps its name.
    pub(crate) fn shuffle(&self) -> Shuffle {
        Shuffle::new(
            self.encoding.shuffle,
            self.problem.n(),
            self.size.variables as usize,
        )
    }

    /// The clauses before any shuffling, in the order in which they define the auxiliary variables.
    /// It calls `poll` after each clause, and ends if that fails.
    pub(crate) fn unshuffled<E>(
        &self,
        poll: impl FnMut() -> Result<(), E>,
    ) -> Result<ClauseList, E> {
        let mut collector = Collector {
            clauses: ClauseList::with_capacity(self.size),
            poll,
        };
        self.add_unshuffled(&mut collector)?;
        Ok(collector.clauses)
    }

    fn add_unshuffled<S: ClauseSink>(&self, sink: &mut S) -> Result<(), S::Error> {
        let rule_variables = self.encoding.add_rules(&self.variables, sink)?;
        self.add_after_rules(rule_variables, sink)?;
        Ok(())
    }

    /// Adds the clauses that follow the rules. The rules have used the first `rule_variables`
    /// variables. Returns the number of variables in the complete formula.
    fn add_after_rules<S: ClauseSink>(
        &self,
        rule_variables: usize,
        sink: &mut S,
    ) -> Result<usize, S::Error> {
        let n = self.problem.n();
        let mut encoder = Encoder::new(sink, rule_variables);

        if self.encoding.unique {
            let symmetries = Symmetries::of(self.problem);
            self.encoding
                .symmetry_breaking
                .encode(symmetries, n, &mut encoder)?;
        }

        for queen in self.problem.queens() {
            encoder.add(&[Lit::queen_on(queen, n)])?;
        }
        for block in self.problem.blocks() {
            encoder.add(&[!Lit::queen_on(block, n)])?;
        }

        if let Some(excluded) = self.excluded {
            for solution in excluded.iter() {
                let blocking_clause: Vec<Lit> = solution
                    .queens()
                    .map(|queen| !Lit::queen_on(queen, n))
                    .collect();
                encoder.add(&blocking_clause)?;
            }
        }
        Ok(encoder.variables())
    }
}

/// A sink that writes each clause as a line of DIMACS.
struct ClauseWriter<W: Write>(BufWriter<W>);

impl<W: Write> ClauseSink for ClauseWriter<W> {
    type Error = io::Error;

    // Most clauses have two literals, and inlining lets the compiler unroll the loop for them.
    #[inline(always)]
    fn add(&mut self, clause: &[Lit]) -> io::Result<()> {
        let mut digits = itoa::Buffer::new();
        for lit in clause {
            self.0.write_all(digits.format(lit.0).as_bytes())?;
            self.0.write_all(b" ")?;
        }
        self.0.write_all(b"0\n")
    }

    /// An empty write changes nothing, but a writer that is guarded by a stop token refuses it.
    fn poll(&mut self) -> io::Result<()> {
        let _nothing = self.0.get_mut().write(&[])?;
        Ok(())
    }
}
