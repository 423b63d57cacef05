//! What the check of a formula has found, and how that reads.

use std::fmt;
use std::io::{self, Write};

use itertools::Itertools;

use super::Outcome;
use super::numbering::Numbering;
use crate::check::mark::Mark;
use crate::check::report::{self, LARGEST_DRAWN};
use crate::read::CnfFile;
use crate::write::Picture;
use crate::{Fault, Problem, Solution, Square};

const CLAUSES_SHOWN: usize = 12;

/// The grade of [`Checker::formula`](crate::check::Checker::formula). It is displayed as its verdict.
///
/// If the numbering of the squares is a guess that nothing confirms, the mark is
/// [`Mark::Unfinished`]. The witnesses are then those that the formula has if the guess is correct.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FormulaGrade {
    /// A model that is no solution.
    pub admitted: Option<Admitted>,
    /// A solution that is no model, or a class that is kept other than once.
    pub lost: Option<Lost>,
    /// Which variables were taken to be the squares, in words.
    pub numbering: String,
    /// What strict solvers may refuse in the file, each with its first line.
    pub untidy: Vec<String>,
    /// The attacking pairs that only the rest of a board of this size rules out, in words.
    pub fragile: Option<String>,
    /// For each direction that is not decided, how far the check has come.
    undecided: [Option<String>; 2],
    /// The numbering in words, if it is a guess.
    guess: Option<String>,
    /// Whether the witnesses may be due to a wrong guess.
    pub(super) is_in_doubt: bool,
    /// Whether a correct formula needs no word on its numbering.
    is_numbering_obvious: bool,
    problem: Problem,
    unique: bool,
}

/// A board that a formula admits, and that is no solution. Every clause has been seen to allow it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Admitted {
    /// Its queens.
    pub queens: Vec<Square>,
    /// What is wrong with it.
    pub fault: Fault,
    /// All that the formula fails to forbid, in words.
    pub summary: Option<String>,
}

/// A solution that a formula loses with all of its class, or keeps beside a `twin` of its class.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lost {
    /// The solution.
    pub solution: Solution,
    /// The line and the literals of each clause that excludes it. Line 0 stands for a queen on a
    /// square without a variable.
    pub clauses: Vec<(u64, Vec<i32>)>,
    /// Another member of its class, if both are models where only one may be.
    pub twin: Option<Solution>,
}

impl Lost {
    pub(super) fn of(solution: Solution) -> Self {
        Lost {
            solution,
            clauses: Vec::new(),
            twin: None,
        }
    }
}

impl FormulaGrade {
    pub(super) fn new(problem: &Problem, unique: bool, file: &CnfFile) -> Self {
        let untidy = file.untidy.in_order().into_iter();
        FormulaGrade {
            admitted: None,
            lost: None,
            numbering: String::new(),
            untidy: untidy
                .map(|(kind, line)| report::untidy::describe(kind, line))
                .collect(),
            fragile: None,
            undecided: ["admits a board that is no solution", "loses a solution"]
                .map(|what| Some(format!("it is not known whether it {what}"))),
            guess: None,
            is_in_doubt: false,
            is_numbering_obvious: false,
            problem: problem.clone(),
            unique,
        }
    }

    pub(super) fn set_numbering(&mut self, numbering: &Numbering) {
        self.numbering = numbering.description();
        self.guess = numbering.is_guess().then(|| numbering.in_words());
        self.is_numbering_obvious = numbering.is_usual() && self.problem.is_plain();
    }

    pub(super) fn set_admitted(&mut self, outcome: Outcome<Admitted>, fragile: Option<String>) {
        (self.admitted, self.undecided[0]) = outcome.into_parts();
        self.fragile = fragile;
    }

    pub(super) fn set_lost(&mut self, outcome: Outcome<Lost>) {
        (self.lost, self.undecided[1]) = outcome.into_parts();
    }

    /// What it comes to.
    pub fn mark(&self) -> Mark {
        match (
            (self.admitted.is_some() || self.lost.is_some()) && !self.is_in_doubt,
            self.is_finished(),
        ) {
            (true, _) => Mark::Wrong,
            (false, true) => Mark::Right,
            (false, false) => Mark::Unfinished,
        }
    }

    /// Whether both directions were decided.
    pub fn is_finished(&self) -> bool {
        self.undecided == [None, None] && !self.is_in_doubt
    }

    /// What is good to know beside the verdict: the numbering, an untidy file, and fragile pairs.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let n = self.problem.n();
        let untidy = (!self.untidy.is_empty()).then(|| {
            format!(
                "strict solvers will refuse or warn of this file, which has {}",
                self.untidy.join(", ")
            )
        });
        let fragile = self.fragile.as_ref().map(|pairs| {
            format!("fragile: only the rest of this board rules out {pairs}. Check larger sizes too, such as {} to {}", (n + 1).max(10), (n + 3).max(12))
        });
        [Some(self.numbering.clone()), untidy, fragile]
            .into_iter()
            .flatten()
    }

    /// The bad board with its fault marked, or else the lost solution.
    pub fn picture(&self) -> Option<Picture<'_>> {
        self.pictures().into_iter().flatten().next()
    }

    /// Explains each witness, with a picture if the board is small.
    pub fn write_witnesses(&self, colour: bool, out: &mut impl Write) -> io::Result<()> {
        let [bad, lost] = self
            .pictures()
            .map(|picture| picture.filter(|_| self.problem.n() <= LARGEST_DRAWN));
        let draw = |picture: Option<Picture>, mut out: &mut dyn Write| match picture {
            Some(picture) if colour => picture.write(true, &mut out),
            Some(picture) => write!(out, "{picture}"),
            None => Ok(()),
        };
        if let Some(guess) = self.guess.as_ref().filter(|_| self.is_in_doubt) {
            writeln!(out, "What follows holds only if the squares are {guess}.")?;
        }
        if let Some(Admitted {
            queens,
            fault,
            summary,
        }) = &self.admitted
        {
            writeln!(out, "It admits a board on which {fault}:")?;
            if bad.is_none() {
                writeln!(out, "queens on {}", queens.iter().format(" "))?;
            }
            draw(bad, out)?;
            summary
                .iter()
                .try_for_each(|summary| writeln!(out, "In sum, {summary}."))?;
        }
        match &self.lost {
            None => Ok(()),
            Some(Lost {
                solution,
                twin: Some(twin),
                ..
            }) => {
                writeln!(
                    out,
                    "It keeps both {} and {}, which are of one class.",
                    solution.vector(),
                    twin.vector()
                )
            }
            Some(Lost {
                solution, clauses, ..
            }) => {
                let class = if self.unique {
                    ", and all of its class"
                } else {
                    ""
                };
                writeln!(out, "It loses the solution {}{class}:", solution.vector())?;
                draw(lost, out)?;
                writeln!(out, "That board is excluded by:")?;
                for (line, literals) in clauses.iter().take(CLAUSES_SHOWN) {
                    match line {
                        0 => writeln!(
                            out,
                            "the table, which has no variable for one of its queens"
                        ),
                        _ => writeln!(
                            out,
                            "line {line}: {}",
                            literals.iter().chain(&[0]).format(" ")
                        ),
                    }?;
                }
                let rest = clauses
                    .iter()
                    .skip(CLAUSES_SHOWN)
                    .map(|(line, _)| line)
                    .take(200)
                    .join(", ");
                if rest.is_empty() {
                    Ok(())
                } else {
                    writeln!(
                        out,
                        "and {} more clauses, from lines {rest}",
                        clauses.len() - CLAUSES_SHOWN
                    )
                }
            }
        }
    }

    fn pictures(&self) -> [Option<Picture<'_>>; 2] {
        let board = || Picture::of(&self.problem);
        [
            self.admitted.as_ref().map(|bad| {
                board()
                    .with_queens(bad.queens.iter().copied())
                    .showing(bad.fault)
            }),
            self.lost
                .as_ref()
                .map(|lost| board().with_queens(lost.solution.queens())),
        ]
    }
}

impl<W> Outcome<W> {
    fn into_parts(self) -> (Option<W>, Option<String>) {
        match self {
            Outcome::Proved => (None, None),
            Outcome::Refuted(witness) => (Some(witness), None),
            Outcome::Undecided(how_far) => (None, Some(how_far)),
        }
    }
}

impl FormulaGrade {
    /// What was found in each of the two directions, in words.
    fn findings(&self) -> String {
        let admits = if self.admitted.is_some() {
            "it admits a board that is no solution"
        } else {
            "it admits only solutions"
        };
        let loses = match (&self.lost, self.unique) {
            (Some(Lost { twin: Some(_), .. }), _) => "it keeps two boards of one class",
            (Some(_), true) => "it loses a class",
            (Some(_), false) => "it loses a solution",
            (None, true) => "it keeps one solution of each class",
            (None, false) => "it loses no solution",
        };
        let [first, second] = &self.undecided;
        format!(
            "{}; {}",
            first.as_deref().unwrap_or(admits),
            second.as_deref().unwrap_or(loses)
        )
    }
}

impl fmt::Display for FormulaGrade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(guess) = self.guess.as_ref().filter(|_| self.is_in_doubt) {
            return write!(
                f,
                "undecided: if the squares are {guess}, {}. That numbering is a guess: give the \
                 variable of each square with --variables (in Python, variable=)",
                self.findings()
            );
        }

        let mark = self.mark();
        match mark {
            Mark::Right if self.unique => f.write_str(
                "ok: the formula has exactly one solution of each class, and no other board",
            )?,
            Mark::Right => f.write_str("ok: the formula has every solution, and no other board")?,
            Mark::Unfinished => write!(f, "undecided: {}", self.findings())?,
            Mark::Wrong => write!(f, "failed: {}", self.findings())?,
        }
        if mark == Mark::Right && self.fragile.is_some() {
            f.write_str(" (fragile)")?;
        }
        if let Some(guess) = &self.guess
            && !(mark == Mark::Right && self.is_numbering_obvious)
        {
            write!(f, " (taking the squares to be {guess})")?;
        }
        Ok(())
    }
}
