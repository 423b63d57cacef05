//! Grading one file after another against one problem.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use queensat::internal::check::{Flaw, ListCheck, Missing};
use queensat::internal::read::{BoardReader, Candidate, InputFormat, read_count};
use queensat::internal::write::Picture;
use queensat::{Answer, Problem};

use super::grade::{Finding, Grade, ListGrade};
use crate::console::counted;
use crate::input;
use crate::run::{Run, unless_stopped};

/// In colour, wrong boards are drawn up to this size.
const LARGEST_DRAWN: usize = 32;

pub struct Grader<'a> {
    pub problem: &'a Problem,
    pub run: &'a Run,
    pub wants_all: bool,
    pub unique: bool,
    pub format: Option<InputFormat>,
    /// Whether every finding is kept, and not only the first few.
    pub keeps_all: bool,
    /// Whether notes say how the file was read.
    pub explains: bool,
    pub draws: bool,
    /// The number of solutions or classes, once it has been counted.
    pub total: Option<u128>,
}

impl Grader<'_> {
    pub fn grade_count(&mut self, file: &Path) -> Result<Grade> {
        let stated = self.run.input(file).and_then(|input| {
            read_count(input, self.problem.n()).with_context(|| input::name(file))
        });
        let stated = match stated {
            Ok(stated) => stated,
            Err(error) => return Ok(Grade::Unreadable(error)),
        };
        if self.total.is_none() {
            self.total = self
                .run
                .search(self.problem)
                .unique(self.unique)
                .count()?
                .complete();
        }
        Ok(Grade::Count {
            stated,
            expected: self.total,
        })
    }

    /// Describes the first findings in `shown`.
    pub fn grade_list(&mut self, file: &Path, shown: &mut Vec<u8>) -> Result<Grade> {
        let mut check = ListCheck::new(self.problem, self.unique);
        let mut grade = ListGrade {
            n: self.problem.n(),
            wants_all: self.wants_all,
            unique: self.unique,
            ..ListGrade::default()
        };
        let read = self.read(file, &mut check, &mut grade, shown);
        grade.boards = check.boards();
        grade.solutions = check.solutions();
        match read {
            Err(_) if self.run.stop().is_stopped() => {}
            Err(error) if grade.is_borne_out && grade.invalid + grade.duplicates > 0 => {
                grade.unreadable = Some(format!("{error:#}"))
            }
            Err(error) => return Ok(Grade::Unreadable(error)),
            Ok(()) => self.look_for_missing(&mut check, &mut grade)?,
        }
        Ok(Grade::List(grade))
    }

    fn read(
        &self,
        file: &Path,
        check: &mut ListCheck,
        grade: &mut ListGrade,
        shown: &mut Vec<u8>,
    ) -> Result<()> {
        let name = || input::name(file);
        let mut reader = BoardReader::new(self.run.input(file)?, self.problem.n(), self.format)
            .with_context(name)?;
        while let Some(board) = reader.next_board().with_context(name)? {
            grade.is_borne_out = reader.has_read_a_board();
            let Some(flaw) = check.add(&board) else {
                continue;
            };
            let finding = Finding {
                board: check.boards(),
                line: board.line,
                flaw,
            };
            grade.findings.extend(self.keeps_all.then_some(finding));
            if grade.count(flaw) {
                writeln!(shown, "{}", grade.describe(finding))?;
                self.draw(&board, flaw, shown)?;
            }
        }
        let prose = reader.prose();
        grade.prose_lines = prose.lines;
        grade.sizes = reader.sizes().iter().copied().collect();
        if self.explains && prose.lines > 0 {
            let lines = counted(prose.lines, "line");
            self.run.console.note(format_args!(
                "skipped other text on {lines}, starting at line {}",
                prose.first
            ));
        }
        if let Some(notation) = reader
            .notation()
            .filter(|_| self.explains && grade.invalid > 0)
        {
            self.run
                .console
                .note(format_args!("the boards were read as {notation}"));
        }
        Ok(())
    }

    fn look_for_missing(&mut self, check: &mut ListCheck, grade: &mut ListGrade) -> Result<()> {
        grade.is_finished = if self.wants_all {
            let missing = check.missing(self.run.search(self.problem), &mut self.total);
            grade.missing = unless_stopped(missing)?;
            grade.missing.is_some()
        } else if grade.boards == 0 {
            // An empty list says that there is no solution.
            let answer = self.run.search(self.problem).find()?;
            if let Answer::Found(solution) = &answer {
                grade.missing = Some(Missing {
                    count: 1,
                    is_exact: false,
                    examples: vec![solution.clone()],
                });
            }
            answer != Answer::Stopped
        } else {
            true
        };
        Ok(())
    }

    fn draw(&self, board: &Candidate, flaw: Flaw, shown: &mut Vec<u8>) -> Result<()> {
        if self.draws
            && self.problem.n() <= LARGEST_DRAWN
            && let Flaw::Invalid(fault) = flaw
            && let Some(picture) = Picture::of(self.problem)
                .with_queens(board.squares())
                .showing(fault)
        {
            picture.write(true, shown)?;
        }
        Ok(())
    }
}
