//! Cutting text into pieces, before anything is known about boards.

pub mod lexer;
mod parentheses;
pub mod token;
pub mod words;
