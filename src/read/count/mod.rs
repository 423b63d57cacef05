//! Reading the number of solutions from a text such as `Found 92 solutions in 0.1 s`.
//!
//! Such a text often has other numbers too: the size of the board, a time, statistics or boards.
//! The count is found in two steps:
//!
//! 1. `scanner` gives each number a [`Role`], from the words beside it.
//! 2. `choice` chooses the count by these roles, or refuses a text in which it is not clear.
//!
//! Neither step looks at which number would be the correct count. If the user says which words come
//! before the count, `after` is used in place of both steps.
//!
//! `statement` keeps a number together with its line, and `series` sums up the numbers of one role.
//!
//! The other files serve the scanner. `surroundings` holds the tokens near a number. `size`,
//! `label`, `other_numbers` and `doubts` each answer one kind of question about those tokens, and
//! `classify` turns the answers into a role. The lists of words are in `vocabulary`.
//!
//! In this module, a *clause* is a part of a sentence, such as the words between two commas. It has
//! nothing to do with the clauses of a formula.

mod after;
mod choice;
mod classify;
mod doubts;
mod label;
mod other_numbers;
mod role;
mod scanner;
mod series;
mod size;
mod statement;
mod surroundings;
mod vocabulary;

pub use after::statement_after;
pub use choice::{count, statement};
pub use role::Role;
pub use scanner::Scanner;
pub use statement::Statement;
