//! A formula as a DIMACS file.

use std::io::{self, BufWriter, Write};

use itertools::Itertools;

use super::clauses::{ClauseList, Collector, Encoder};
use super::shuffle::Shuffle;
use super::{ClauseSink, Encoding, Lit, Size, Variables};
use crate::board::{Problem, SolutionSet, Symmetries, published};
use crate::{Error, limits};

const STEPS_BETWEEN_POLLS: usize = 1 << 16;

/// A way to declare that only the queens matter. Some readers refuse a file that has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Projection {
    /// `c p show`, of the model counting competition.
    Show,
    /// `c ind`, of CryptoMiniSat and ApproxMC.
    Ind,
    /// `c project`, of clasp.
    Clasp,
}

named!(Projection { Show = "show", Ind = "ind", Clasp = "clasp" });

/// The exported formula of a problem: the rules, any symmetry breaking, a unit clause for each given
/// and each block, and a blocking clause for each excluded solution.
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
        Self::blocking(problem, encoding, None)
    }

    pub(crate) fn blocking(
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
        let Ok(variables) = dimacs.add_particulars(size.variables as usize, &mut size);
        size.variables = variables as u64;
        let limit = if encoding.shuffle.is_some() {
            limits::HELD_CLAUSES
        } else {
            limits::CLAUSES
        };
        limit.check(size.clauses)?;
        dimacs.size = size;
        Ok(dimacs)
    }

    /// The figures of the header.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Streams the file to `out`.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        let mut writer = ClauseWriter(BufWriter::with_capacity(1 << 16, out));
        self.write_comments(&mut writer.0)?;
        let header = format!("p cnf {} {}\n", self.size.variables, self.size.clauses);
        // clasp reads its line only after the header, which is also where the competition has its own.
        let [before, after] = match self.encoding.projection {
            None => [header, String::new()],
            Some(Projection::Ind) => [self.projection_line("ind"), header],
            Some(Projection::Show) => [header, self.projection_line("p show")],
            Some(Projection::Clasp) => [header, self.projection_line("project")],
        };
        write!(writer.0, "{before}{after}")?;
        self.add_clauses(&mut writer)?;
        writer.0.flush()
    }

    /// Writes the file's clauses, in its order, into `sink`.
    pub(crate) fn add_clauses<S: ClauseSink>(&self, sink: &mut S) -> Result<(), S::Error> {
        if self.encoding.shuffle.is_none() {
            return self.add_unshuffled(sink);
        }

        // Nothing reaches the sink until all clauses are made and ordered, so it is asked meanwhile.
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
            renamed.clear();
            renamed.extend(
                clauses
                    .get(index as usize)
                    .iter()
                    .map(|&lit| shuffle.image(Lit(lit))),
            );
            sink.add(&renamed)?;
        }
        Ok(())
    }

    pub(crate) fn shuffle(&self) -> Shuffle {
        Shuffle::new(
            self.encoding.shuffle,
            self.problem.n(),
            self.size.variables as usize,
        )
    }

    /// The clauses in the order in which they define the auxiliary variables. It ends if `poll` fails.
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
        let variables = self.encoding.encode(&self.variables, sink)?;
        self.add_particulars(variables, sink).map(drop)
    }

    /// Adds all that follows the rules, which have so many `variables`. Returns their number in all.
    fn add_particulars<S: ClauseSink>(
        &self,
        variables: usize,
        sink: &mut S,
    ) -> Result<usize, S::Error> {
        let mut encoder = Encoder::new(sink, variables);
        if self.encoding.unique {
            self.encoding.symmetry_breaking.encode(
                Symmetries::of(self.problem),
                self.problem.n(),
                &mut encoder,
            )?;
        }
        let variables = encoder.variables();
        let queen_on = |square| Lit::queen_on(square, self.problem.n());
        self.problem
            .queens()
            .map(queen_on)
            .try_for_each(|given| sink.add(&[given]))?;
        self.problem
            .blocks()
            .map(queen_on)
            .try_for_each(|block| sink.add(&[!block]))?;
        for solution in self.excluded.into_iter().flat_map(SolutionSet::iter) {
            sink.add(&Vec::from_iter(
                solution.queens().map(queen_on).map(|queen| !queen),
            ))?;
        }
        Ok(variables)
    }

    fn projection_line(&self, keyword: &str) -> String {
        format!("c {keyword} {} 0\n", (1..=self.variables.len()).format(" "))
    }

    /// Sat4j wants every comment before the header, and lrat-check wants it short. None may begin
    /// with a word that some solver takes for a directive, such as `ind`.
    fn write_comments(&self, out: &mut impl Write) -> io::Result<()> {
        let n = self.problem.n();
        let squares = self.variables.len() as u64;
        let givens = self.problem.queens().len();
        let blocks = self.problem.blocks().len();
        writeln!(out, "c N-Queens, n = {n}, encoded by queensat")?;
        writeln!(out, "c at most one: {}", self.encoding.amo_for(n))?;
        writeln!(
            out,
            "c at least one queen per column: {}",
            if self.encoding.implied {
                "yes"
            } else {
                "left out"
            }
        )?;
        writeln!(
            out,
            "c unit clauses: {givens} for given queens, {blocks} for blocked squares"
        )?;
        writeln!(
            out,
            "c variables 1 to {squares}: a queen in row r, column c (from 0) is r*{n} + c + 1"
        )?;
        if self.encoding.unique {
            writeln!(
                out,
                "c symmetry breaking: lex-leader by {}, so one model for each class",
                self.encoding.symmetry_breaking
            )?;
        }
        if let Some(seed) = self.encoding.shuffle {
            writeln!(
                out,
                "c shuffled with seed {seed}, which has since renamed those variables and flipped signs"
            )?;
        }
        if self.size.variables > squares {
            writeln!(
                out,
                "c variables {} to {}: auxiliary, determined by the queens",
                squares + 1,
                self.size.variables
            )?;
        }
        if let Some(listed @ 1..) = self.excluded.map(SolutionSet::len) {
            writeln!(
                out,
                "c blocking clauses, one for each listed solution: the last {listed}"
            )?;
        } else if let Some(models) = published::count(self.problem, self.encoding.unique) {
            writeln!(
                out,
                "c expected models: {models} ({})",
                published::source(self.encoding.unique)
            )?;
        }
        writeln!(
            out,
            "c t {}",
            if self.encoding.projection.is_some() {
                "pmc"
            } else {
                "mc"
            }
        )
    }
}

struct ClauseWriter<W: Write>(BufWriter<W>);

impl<W: Write> ClauseSink for ClauseWriter<W> {
    type Error = io::Error;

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
        self.0.get_mut().write(&[]).map(drop)
    }
}
