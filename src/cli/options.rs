//! Groups of options that several commands share, each resolved once into checked values.

use std::ffi::OsStr;
use std::fmt::Display;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use queensat::write::{BoardWriter, Format};
use queensat::{Amo, Control, Encoding, Engine, Problem, Search, SymmetryBreaking};

use crate::output::Output;
use crate::run::Run;

/// A parser for one of `values`, by its name.
pub fn one_of<T: Copy + Display + FromStr + Send + Sync>(
    values: &'static [T],
) -> impl TypedValueParser<Value = T> {
    OneOf(values)
}

#[derive(Clone)]
struct OneOf<T: 'static>(&'static [T]);

impl<T: Copy + Display + FromStr + Send + Sync> TypedValueParser for OneOf<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        // The library knows further spellings, and clap words the error.
        let names = PossibleValuesParser::new(self.0.iter().map(T::to_string));
        let parsed = value.to_str().and_then(|name| name.parse().ok());
        parsed.ok_or_else(|| {
            names
                .parse_ref(command, argument, value)
                .expect_err("a listed name is read")
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            self.0.iter().map(|value| value.to_string().into()),
        ))
    }
}

#[derive(Clone, Copy, Debug, Args)]
pub struct FormulaOptions {
    /// How to encode "at most one queen on this line" [default: by size]
    #[arg(long, value_name = "ENCODING", value_parser = one_of(Amo::ALL), help_heading = "Formula")]
    pub amo: Option<Amo>,

    /// Leave out the implied "at least one queen per column"
    #[arg(long, help_heading = "Formula")]
    pub no_implied: bool,
}

impl FormulaOptions {
    pub fn encoding(&self) -> Encoding {
        let encoding = Encoding::new().implied(!self.no_implied);
        self.amo.map_or(encoding, |amo| encoding.amo(amo))
    }

    /// The arguments that give `encoding` again, which has come from these options.
    pub fn as_words(&self, encoding: Encoding) -> impl Iterator<Item = String> {
        let amo = encoding.chosen_amo().map(|amo| format!("--amo {amo}"));
        let shuffle = encoding
            .shuffle_seed()
            .map(|seed| format!("--shuffle {seed}"));
        [amo, self.no_implied.then(|| "--no-implied".into()), shuffle]
            .into_iter()
            .flatten()
    }

    pub fn are_given(&self) -> bool {
        self.amo.is_some() || self.no_implied
    }
}

/// The options of a formula that goes to an outside solver.
#[derive(Clone, Copy, Debug, Args)]
pub struct ExportOptions {
    #[command(flatten)]
    pub formula: FormulaOptions,

    /// Break the problem's symmetries, so that there is one model for each class
    #[arg(long, help_heading = "Formula")]
    pub unique: bool,

    /// How --unique is encoded; solvers are several times as fast on `rows`
    #[arg(long, value_name = "BY", default_value = "squares", value_parser = one_of(SymmetryBreaking::ALL), requires = "unique", help_heading = "Formula")]
    pub symmetry_breaking: SymmetryBreaking,

    /// Permute variables and clauses, and flip signs: in the same way for the same SEED
    #[arg(long, value_name = "SEED", help_heading = "Formula")]
    pub shuffle: Option<u64>,
}

impl ExportOptions {
    pub fn encoding(&self) -> Encoding {
        self.shuffle.into_iter().fold(
            self.formula
                .encoding()
                .unique(self.unique)
                .symmetry_breaking(self.symmetry_breaking),
            Encoding::shuffle,
        )
    }
}

#[derive(Debug, Args)]
pub struct TimeLimit {
    /// Stop after this long, with exit code 3: 90, 1.5s, 10m or 2h
    #[arg(long, value_name = "TIME", value_parser = duration, help_heading = "Search")]
    pub timeout: Option<Duration>,
}

pub fn duration(text: &str) -> Result<Duration, &'static str> {
    let duration = match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(text).ok(),
    };
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("write a time above 0, such as 90, 1.5s, 10m or 2h")
}

#[derive(Debug, Args)]
pub struct Threads {
    /// The number of threads [default: all cores]
    #[arg(short = 'j', long, value_name = "T", value_parser = threads, help_heading = "Search")]
    pub threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn control(&self, run: &Run) -> Control<'static> {
        self.threads
            .into_iter()
            .fold(run.control(), Control::threads)
    }
}

fn threads(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "write a whole number from 1 up")
}

#[derive(Debug, Args)]
pub struct SearchOptions {
    /// The method of search
    #[arg(long, value_parser = one_of(Engine::ALL), help_heading = "Search")]
    pub engine: Option<Engine>,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    pub time_limit: TimeLimit,

    /// Print figures about the search on standard error
    #[arg(long, help_heading = "Search")]
    pub stats: bool,

    #[command(flatten)]
    pub formula: FormulaOptions,
}

impl SearchOptions {
    /// The engine that is named, or that an option chooses because no other engine has it.
    pub fn chosen_engine(&self) -> Result<Option<Engine>> {
        if let Some(engine) = self
            .engine
            .filter(|&engine| engine != Engine::Sat && self.formula.are_given())
        {
            bail!(
                "the {engine} engine makes no formula: drop --amo and --no-implied, or use --engine sat"
            );
        }
        Ok(self
            .engine
            .or(self.formula.are_given().then_some(Engine::Sat)))
    }

    pub fn search<'a>(
        &self,
        problem: &'a Problem,
        engine: Option<Engine>,
        run: &Run,
    ) -> Search<'a> {
        let search = Search::new(problem)
            .control(self.threads.control(run))
            .encoding(self.formula.encoding());
        engine
            .into_iter()
            .fold(run.console.observe(search, self.stats), Search::engine)
    }
}

/// The options of `solve` and `count` that say which solutions are meant and how they are divided.
#[derive(Debug, Args)]
pub struct ScopeOptions {
    /// One solution for each class under the problem's rotations and reflections
    #[arg(long, help_heading = "Problem")]
    pub unique: bool,

    /// One engine run on the whole board: no cubes, symmetry or threads
    #[arg(long, help_heading = "Search")]
    no_split: bool,
}

impl ScopeOptions {
    pub fn check_against(&self, options: &SearchOptions) -> Result<()> {
        if self.no_split
            && options
                .threads
                .threads
                .is_some_and(|threads| threads.get() > 1)
        {
            bail!("--no-split runs on one thread: drop it, or drop --threads");
        }
        Ok(())
    }

    pub fn apply<'a>(&self, search: Search<'a>) -> Search<'a> {
        search.unique(self.unique).split(!self.no_split)
    }
}

#[derive(Debug, Args)]
pub struct Destination {
    /// Write to FILE, which is replaced only by a whole result
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub output: Option<PathBuf>,
}

impl Destination {
    pub fn open(&self, run: &Run) -> Result<Output> {
        run.output(self.output.as_deref())
    }
}

#[derive(Debug, Args)]
pub struct BoardOptions {
    /// How to write boards; `vector` is the column of each row's queen from 1, and `vector0` from 0
    #[arg(long, default_value = "grid", value_parser = one_of(Format::ALL), help_heading = "Output")]
    pub format: Format,

    #[command(flatten)]
    destination: Destination,
}

impl BoardOptions {
    pub fn open<'a>(&self, problem: &'a Problem, run: &Run) -> Result<(BoardWriter<'a>, Output)> {
        let output = self.destination.open(run)?;
        Ok((
            BoardWriter::new(self.format, problem)?.colour(output.has_colour()),
            output,
        ))
    }
}

#[derive(Debug, Args)]
pub struct ReportOptions {
    /// Print the result as one JSON object
    #[arg(long, help_heading = "Output")]
    pub json: bool,

    #[command(flatten)]
    destination: Destination,
}

impl ReportOptions {
    pub fn open(&self, run: &Run) -> Result<Output> {
        Ok(self.destination.open(run)?.outliving_reader())
    }
}
