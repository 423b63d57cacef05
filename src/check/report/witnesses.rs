//! The full explanation of why a formula is wrong: the boards that show it, and the clauses to look at.

use std::io::{self, Write};

use itertools::Itertools;

use super::pictures::{self, LARGEST_DRAWN};
use crate::check::formula::{Admitted, FormulaGrade, Lost, NO_LINE};
use crate::check::wording::Locate;
use crate::text::counted;
use crate::write::Picture;

/// How many of the clauses that exclude a solution are shown in full.
pub const CLAUSES_SHOWN: usize = 12;

/// For how many further clauses the line is named.
const LINES_NAMED: usize = 200;

impl FormulaGrade {
    /// Writes a full explanation of what is wrong with the formula.
    ///
    /// The explanation shows a wrong board that the formula allows, with the constraints that are
    /// missing. It also shows a solution that the formula excludes, with the clauses that exclude
    /// it. If the formula seems to have a common mistake, a hint names that mistake.
    ///
    /// Boards are drawn up to n=32, with a terminal's colours if `colour` is true. Nothing is
    /// written for a correct formula.
    ///
    /// # Errors
    ///
    /// Returns an error if writing to `out` fails.
    pub fn write_witnesses(&self, colour: bool, out: &mut impl Write) -> io::Result<()> {
        if let Some(guess) = self.doubtful_guess() {
            writeln!(out, "This report applies only if the squares are {guess}.")?;
        }
        if let Some(admitted) = &self.admitted {
            self.write_admitted(admitted, colour, out)?;
        }
        if let Some(lost) = &self.lost {
            self.write_lost(lost, colour, out)?;
        }
        for hint in &self.hints {
            writeln!(out, "Hint: {hint}.")?;
        }
        Ok(())
    }

    fn write_admitted(
        &self,
        admitted: &Admitted,
        colour: bool,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let base = self.wording.base;
        let fault = base.fault(admitted.fault);
        writeln!(out, "The formula allows this board, although {fault}:")?;
        if self.problem.n() <= LARGEST_DRAWN {
            draw(&pictures::of_admitted(admitted, &self.problem), colour, out)?;
        } else {
            let squares = admitted.queens.iter().map(|&queen| base.square(queen));
            writeln!(out, "queens on {}", squares.format(" "))?;
        }

        for sentence in &self.missing_constraints {
            writeln!(out, "{sentence}")?;
        }
        Ok(())
    }

    fn write_lost(&self, lost: &Lost, colour: bool, out: &mut impl Write) -> io::Result<()> {
        let base = self.wording.base;
        let solution = base.solution(&lost.solution);
        if let Some(twin) = &lost.twin {
            let twin = base.solution(twin);
            return writeln!(
                out,
                "The formula allows both {solution} and {twin}, which are in the same symmetry \
                 class."
            );
        }

        if self.is_unsatisfiable {
            writeln!(
                out,
                "The formula excludes the solution {solution}, and every other board:"
            )?;
        } else if self.unique {
            writeln!(
                out,
                "The formula excludes the solution {solution}, and the rest of its symmetry \
                 class:"
            )?;
        } else {
            writeln!(out, "The formula excludes the solution {solution}:")?;
        }
        if self.problem.n() <= LARGEST_DRAWN {
            draw(&pictures::of_lost(lost, &self.problem), colour, out)?;
        }

        writeln!(out, "This solution is excluded by:")?;
        write_clauses(
            &lost.clauses,
            &self.clause_meanings,
            self.wording.locate,
            out,
        )
    }
}

/// Draws `picture` with its marks. Without colour, only its `Display` form shows them.
fn draw(picture: &Picture, colour: bool, out: &mut impl Write) -> io::Result<()> {
    if colour {
        picture.write(true, out)
    } else {
        write!(out, "{picture}")
    }
}

/// Writes the first of `clauses` in full with their `meanings`, and then only the places of the rest.
fn write_clauses(
    clauses: &[(u64, Vec<i32>)],
    meanings: &[String],
    locate: Locate,
    out: &mut impl Write,
) -> io::Result<()> {
    let (shown, rest) = clauses.split_at(clauses.len().min(CLAUSES_SHOWN));

    for ((line, literals), meaning) in shown.iter().zip(meanings) {
        if *line == NO_LINE {
            writeln!(
                out,
                "your table of variables, which has no variable for one of the queens' squares"
            )?;
            continue;
        }
        match locate {
            Locate::ByLine => {
                let with_closing_zero = literals.iter().chain(&[0]).format(" ");
                writeln!(out, "line {line}: {with_closing_zero}: {meaning}")?;
            }
            Locate::ByIndex => writeln!(out, "clauses[{}] = {literals:?}: {meaning}", line - 1)?,
        }
    }

    write_places(rest, locate, out)
}

/// Writes where the `clauses` are that are not shown in full.
fn write_places(
    clauses: &[(u64, Vec<i32>)],
    locate: Locate,
    out: &mut impl Write,
) -> io::Result<()> {
    let lines = clauses
        .iter()
        .map(|&(line, _)| line)
        .filter(|&line| line != NO_LINE)
        .dedup()
        .take(LINES_NAMED)
        .collect_vec();
    if lines.is_empty() {
        return Ok(());
    }

    let more_clauses = counted(clauses.len() as u64, "more clause");
    let is_one = clauses.len() == 1;
    match locate {
        Locate::ByLine => {
            let noun = if is_one { "line" } else { "lines" };
            let lines = lines.iter().format(", ");
            writeln!(out, "and {more_clauses}, on {noun} {lines}")
        }
        Locate::ByIndex => {
            let noun = if is_one { "index" } else { "indexes" };
            let indexes = lines.iter().map(|line| line - 1).format(", ");
            writeln!(out, "and {more_clauses}, at {noun} {indexes}")
        }
    }
}
