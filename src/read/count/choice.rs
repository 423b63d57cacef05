//! The rule that chooses the count among the numbers of a text, once the scanner has given them
//! roles.
//!
//! A text that leaves the count in doubt is refused. A guess could show a wrong answer as correct.

use std::io::Read;
use std::ops::Range;

use super::role::Role;
use super::scanner::Scanner;
use super::series::Series;
use super::statement::{Mention, Statement};
use crate::Error;
use crate::error::{DetailedError, Hint};
use crate::read::no_solution::{LINES_SEARCHED, is_error_message, states_no_solution};
use crate::read::syntax::words::has_prose;
use crate::read::thresholds::longest_segment;
use crate::text::Lines;

/// The first way to fix a text without a clear count. [`Hint::LabelTheCount`] adds the second way.
const PRINT_IT_PLAINLY: &str = "Print the count in a form such as `92 solutions`";

/// Finds the number of solutions in a text, such as the output of a program.
///
/// `n` is the size of the board that the text should be about.
///
/// ```
/// let output = "n = 8\nFound 92 solutions in 3 ms\n";
/// assert_eq!(queensat::read::count(output.as_bytes(), 8)?, 92);
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// The count is a number that stands next to a word such as "solutions" or "total", or that is
/// alone on its line. If the text has no such number, the size of the board and any times are
/// ignored. If exactly one number remains, that number is the count.
///
/// This function does not check whether the count is correct. To do that, use
/// [`Checker::count`](crate::check::Checker::count).
///
/// # Errors
///
/// Returns an error in these cases:
///
/// - The text has no count, or has two different possible counts.
/// - The text gives only a bound, such as "at least 92".
/// - The text is about a board of another size.
/// - Reading from `input` fails.
pub fn count(input: impl Read, n: usize) -> Result<u128, Error> {
    Ok(statement(input, n, false, 0..0)?.count)
}

/// Reads a count as [`count`] does, and also returns the line that states it. If `unique`, the
/// count is the number of symmetry classes. The `skipped_lines` are known to have no count.
pub fn statement(
    input: impl Read,
    n: usize,
    unique: bool,
    skipped_lines: Range<u64>,
) -> Result<Statement, DetailedError> {
    // A count needs no room for a board, so a line has the limit that goes with the size 0.
    let mut lines = Lines::new(input, longest_segment(0)).keeping_letters();
    let mut line = String::new();
    let mut scanner = Scanner::new(n, unique);
    let mut numbers = Numbers::default();
    let mut denial = None;
    let mut has_error_message = false;

    while lines.read(&mut line)?.is_some() {
        if skipped_lines.contains(&lines.number()) {
            continue;
        }

        for (mention, role) in scanner.scan(&line, lines.number()) {
            numbers.add(mention, role, n)?;
        }

        if lines.number() <= LINES_SEARCHED && has_prose(&line) && states_no_solution(&line, n) {
            denial = Some(Statement::of_no_solution(&line, lines.number()));
        }
        has_error_message |= is_error_message(&line);
    }

    match (numbers.choose(n)?, denial) {
        (Some(count), _) => Ok(count),
        // A sentence such as `Solution does not exist` is a count of 0, unless it is part of a crash.
        (None, Some(denial)) if !has_error_message => Ok(denial),
        (None, _) => Err(no_count()),
    }
}

/// The numbers of a text so far. Each series but `echoes` is named after the [`Role`] of its numbers.
#[derive(Default)]
struct Numbers {
    stated: Series,
    count_of_something: Series,
    alone: Series,
    /// Lone numbers that may only repeat the size, as a program does after it has read the size.
    echoes: Series,
    /// The numbers that are nearly alone, and also those that follow a prompt.
    nearly_alone: Series,
    unknown_label: Series,
    unlabelled: Series,
    /// Whether some number is known to be something else, such as a statistic.
    has_other_number: bool,
    /// The first number that follows a prompt for the size, and is not n.
    after_prompt: Option<Statement>,
    /// The first number like `9,352`, whose comma may separate the size from the count.
    size_and_count: Option<Statement>,
}

impl Numbers {
    /// Adds the next number of the text. Fails at once if it shows that the text is about another
    /// size.
    fn add(&mut self, mention: Mention, role: Role, n: usize) -> Result<(), DetailedError> {
        match role {
            Role::Stated => self.stated.add(mention),
            Role::CountOfSomething => self.count_of_something.add(mention),
            Role::Alone if self.may_be_echo(mention, n) => self.echoes.add(mention),
            Role::Alone => self.alone.add(mention),
            Role::NearlyAlone => self.nearly_alone.add(mention),
            Role::AfterPrompt => {
                mention.keep_if_first(&mut self.after_prompt);
                self.nearly_alone.add(mention);
            }
            Role::UnknownLabel => self.unknown_label.add(mention),
            Role::Unlabelled => self.unlabelled.add(mention),
            Role::SizeAndCount => mention.keep_if_first(&mut self.size_and_count),
            Role::NotACount => self.has_other_number = true,
            Role::OtherSize => return Err(about_other_size(mention.to_statement(), n)),
        }
        Ok(())
    }

    /// Whether a lone number may be the size that the program has read, or the board of size 1.
    fn may_be_echo(&self, mention: Mention, n: usize) -> bool {
        // A program prints these before its count, so they cannot follow another lone number.
        if !self.alone.is_empty() {
            return false;
        }

        let is_size = mention.value == n as u128 && mention.is_whole_line();
        // The only board of size 1 is written as a lone 0 or 1. The 1 is covered by the size.
        let is_board = n == 1 && mention.value == 0;
        is_size || is_board
    }

    /// Chooses the count, once the whole text has been read. `None` if no number can be the count.
    fn choose(self, n: usize) -> Result<Option<Statement>, DetailedError> {
        if let Some(count) = agreed_count(self.strong_candidates())? {
            // The count is elsewhere, so a number after the prompt is the size that the user typed.
            if let Some(size) = self.after_prompt {
                return Err(about_other_size(size, n));
            }
            return Ok(Some(count));
        }

        // Beside a likelier count, as in `Enter n: 92`, a number like `8,192` is only a statistic.
        if let Some(number) = self.size_and_count
            && self.nearly_alone.is_empty()
        {
            return Err(unclear_comma(number));
        }

        agreed_count(self.weak_candidates(n))
    }

    /// The numbers that a word calls the count, and those that are alone on their lines.
    fn strong_candidates(&self) -> Series {
        // `Branch count: 1204` does not compete with a number that clearly counts solutions.
        let stated = if self.stated.is_empty() {
            self.count_of_something
        } else {
            self.stated
        };

        // Lines with 1, 2, 3 and so on only number the boards, if the text also states a total.
        if !stated.is_empty() && self.alone.is_numbering() {
            return stated;
        }
        stated.joined(self.alone)
    }

    /// The numbers that may be the count in a text that has no strong candidate.
    fn weak_candidates(&self, n: usize) -> Series {
        if !self.nearly_alone.is_empty() {
            return self.nearly_alone.joined(self.unknown_label);
        }

        let unexplained = self.unknown_label.joined(self.unlabelled);
        if unexplained.is_empty() {
            return self.echoes;
        }

        // A number with unknown words around it is taken only if it is the only number. So even a
        // statistic beside it makes the text unreadable.
        if self.has_other_number {
            return Series::default();
        }

        // The board of size 1 has 1 solution, so here an echo of the size is also a likely count.
        if n == 1 {
            return unexplained.joined(self.echoes);
        }
        unexplained
    }
}

/// The count on which all the numbers of `series` agree, or `None` if the series is empty.
fn agreed_count(series: Series) -> Result<Option<Statement>, DetailedError> {
    series.check_exact()?;

    if let Some(first) = series.first
        && let Some(other) = series.first_different
    {
        return Err(two_counts(first, other));
    }
    Ok(series.first)
}

fn two_counts(first: Statement, other: Statement) -> DetailedError {
    let mut cause = format!(
        "the count could be {} or {}. This line says \"{}\"",
        first.count, other.count, other.quote
    );
    if first.line != other.line {
        cause += &format!(", and line {} says \"{}\"", first.line, first.quote);
    }
    cause += &format!(". {PRINT_IT_PLAINLY}");
    DetailedError::at_with_hint(other.line, cause, Hint::LabelTheCount)
}

fn about_other_size(size: Statement, n: usize) -> DetailedError {
    let cause = format!(
        "\"{}\" seems to be about a board of size {}, not {n}. Check the board size",
        size.quote, size.count
    );
    DetailedError::at_with_hint(size.line, cause, Hint::LabelTheCount)
}

fn unclear_comma(number: Statement) -> DetailedError {
    let cause = format!(
        "the comma in \"{}\" could separate the board size from the count, or it could be part of \
         one number. {PRINT_IT_PLAINLY}",
        number.quote
    );
    DetailedError::at_with_hint(number.line, cause, Hint::LabelTheCount)
}

fn no_count() -> DetailedError {
    let cause = format!("found no count of solutions in this text. {PRINT_IT_PLAINLY}");
    DetailedError::unreadable_with_hint(cause, Hint::LabelTheCount)
}
