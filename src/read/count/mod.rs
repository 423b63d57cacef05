//! Reading the number of solutions from a text such as `Found 92 solutions in 0.1 s`.
//!
//! This file has the rule that chooses among the numbers of a text. `scanner` says what each number
//! is, from the words beside it. It asks `surroundings`, `size` and `doubts`, and their words
//! are in `vocabulary`. `after` is for texts in which the user says where the count is.
//!
//! The rule looks for the count itself. It never looks at which number would be correct.

mod after;
mod doubts;
mod role;
mod scanner;
mod size;
mod statement;
mod surroundings;
mod vocabulary;

use std::io::Read;

pub use self::after::statement_after;
pub use self::role::Role;
pub use self::scanner::Scanner;
pub use self::statement::{Mention, Series, Statement};
use super::thresholds::longest_segment;
use crate::Error;
use crate::error::{DetailedError, Hint};
use crate::text::Lines;

/// The first way to fix a text without a clear count. The second is [`Hint::LabelTheCount`].
const PRINT_IT_PLAINLY: &str = "print it as in `92 solutions`, or";

/// Reads the count that `input` states for a board of size n.
///
/// The count is a number next to a word such as "solutions" or "total", or a number that is alone on
/// its line. If there is no such number, it is the only number that is neither the size nor a time.
///
/// # Errors
///
/// If the text has no count, has two different ones, gives only a bound such as "at least 92", or
/// is about another size.
pub fn count(input: impl Read, n: usize) -> Result<u128, Error> {
    Ok(statement(input, n, false)?.count)
}

/// Like [`count`], with the line that was used. If `unique`, the count is that of symmetry classes.
pub fn statement(input: impl Read, n: usize, unique: bool) -> Result<Statement, DetailedError> {
    let mut lines = Lines::new(input, longest_segment(0)).keeping_letters();
    let mut line = String::new();
    let mut scanner = Scanner::new(n, unique);
    let mut numbers = Numbers::default();

    while lines.read(&mut line)?.is_some() {
        for (mention, role) in scanner.scan(&line, lines.number()) {
            numbers.add(mention, role, n)?;
        }
    }
    numbers.choose(n)
}

/// The numbers of a text so far, sorted by their roles.
#[derive(Default)]
struct Numbers {
    stated: Series,
    of_something: Series,
    alone: Series,
    /// Lone numbers that may only repeat the size, as a program does after it has read it.
    echoes: Series,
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
    fn add(&mut self, mention: Mention, role: Role, n: usize) -> Result<(), DetailedError> {
        match role {
            Role::Stated => self.stated.add(mention),
            Role::CountOfSomething => self.of_something.add(mention),
            Role::Alone if self.may_be_echo(mention, n) => self.echoes.add(mention),
            Role::Alone => self.alone.add(mention),
            Role::NearlyAlone => self.nearly_alone.add(mention),
            Role::AfterPrompt => {
                self.after_prompt
                    .get_or_insert_with(|| mention.to_statement());
                self.nearly_alone.add(mention);
            }
            Role::UnknownLabel => self.unknown_label.add(mention),
            Role::Unlabelled => self.unlabelled.add(mention),
            Role::SizeAndCount => {
                self.size_and_count
                    .get_or_insert_with(|| mention.to_statement());
            }
            Role::NotACount => self.has_other_number = true,
            Role::OtherSize => return Err(other_size(mention.to_statement(), n)),
        }
        Ok(())
    }

    fn may_be_echo(&self, mention: Mention, n: usize) -> bool {
        // The only board of size 1 is a lone 0 or 1.
        let is_board = n == 1 && mention.value == 0;
        // A program echoes the size before it prints its count.
        let is_size = mention.value == n as u128 && mention.is_whole_line();
        self.alone.is_empty() && (is_size || is_board)
    }

    fn choose(mut self, n: usize) -> Result<Statement, DetailedError> {
        // `Branch count: 1204` does not compete with a count that is plainly of the solutions.
        if self.stated.is_empty() {
            self.stated = self.of_something;
        }
        // Lines with 1, 2, 3 and so on number the boards above a total.
        if !self.stated.is_empty() && self.alone.is_numbering() {
            self.alone = Series::default();
        }

        let counts = self.stated.joined(self.alone);
        if let Some(count) = agreed_count(counts)? {
            // With a count elsewhere, a number after the prompt is what the user typed.
            return match self.after_prompt {
                Some(size) => Err(other_size(size, n)),
                None => Ok(count),
            };
        }

        // Beside a likelier count, as in `Enter n: 92`, a number like `8,192` is only a statistic.
        if let Some(number) = self.size_and_count
            && self.nearly_alone.is_empty()
        {
            let cause = format!(
                "the comma in \"{}\" may follow the size, or be part of one number; {PRINT_IT_PLAINLY}",
                number.quote
            );
            return Err(DetailedError::at_with_hint(
                number.line,
                cause,
                Hint::LabelTheCount,
            ));
        }

        // Nothing is called the count. A number with words around it is taken only if it is the only
        // number, so even a statistic beside it leaves the text unreadable.
        let unexplained = self.unknown_label.joined(self.unlabelled);
        let candidates = if !self.nearly_alone.is_empty() {
            self.nearly_alone.joined(self.unknown_label)
        } else if unexplained.is_empty() {
            self.echoes
        } else if self.has_other_number {
            Series::default()
        } else if n == 1 {
            // Here the size is also a likely count.
            unexplained.joined(self.echoes)
        } else {
            unexplained
        };
        agreed_count(candidates)?.ok_or_else(|| {
            let cause = format!(
                "this text does not say what the number of solutions is; {PRINT_IT_PLAINLY}"
            );
            DetailedError::unreadable_with_hint(cause, Hint::LabelTheCount)
        })
    }
}

/// The count that all of `series` agree on, or `None` if the series is empty.
fn agreed_count(series: Series) -> Result<Option<Statement>, DetailedError> {
    if let Some(inexact) = series.first_inexact {
        return Err(not_exact(inexact));
    }
    if let (Some(first), Some(other)) = (series.first, series.first_different) {
        let mut cause = format!(
            "the count may be {} or {}: this line is \"{}\"",
            first.count, other.count, other.quote
        );
        if first.line != other.line {
            cause += &format!(", and line {} is \"{}\"", first.line, first.quote);
        }
        cause += &format!("; {PRINT_IT_PLAINLY}");
        return Err(DetailedError::at_with_hint(
            other.line,
            cause,
            Hint::LabelTheCount,
        ));
    }
    Ok(series.first)
}

fn not_exact(number: Statement) -> DetailedError {
    let cause = format!(
        "\"{}\" does not give an exact count; print the count as in `92 solutions`",
        number.quote
    );
    DetailedError::at(number.line, cause)
}

fn other_size(size: Statement, n: usize) -> DetailedError {
    let cause = format!(
        "\"{}\" seems to be about the size {}, not {n}; check it with that size, or",
        size.quote, size.count
    );
    DetailedError::at_with_hint(size.line, cause, Hint::LabelTheCount)
}
