//! Cutting text into pieces, before anything is known about boards.
//!
//! - [`lexer`] cuts a text into segments. A segment is a line, or the text between two brackets.
//! - [`words`] finds the words, the label and the integers of one segment.
//! - [`token`] cuts a sentence such as `Found 14,200 solutions` into numbers, words and signs.
//!
//! The other readers decide what these pieces mean.

pub mod lexer;
pub mod token;
pub mod words;
