//! The steps of a proof as DRAT text.
//!
//! Each line adds a lemma, or deletes one if it starts with `d`:
//!
//! ```text
//! -2 -8 0       not both of the queens 2 and 8
//! d -2 -8 0     that lemma is no longer needed
//! 0             the empty clause
//! ```
//!
//! A DRAT checker finds out by itself which clauses a lemma follows from. Its unit propagation also
//! sees the pre-placed queens and the blocks. So this format ignores all hints.

use std::io::{self, Write};

use super::steps::Steps;
use super::text::{Sign, Text};
use crate::board::Square;

/// Writes a DRAT proof.
pub struct Drat<'a> {
    text: Text<'a>,
}

impl<'a> Drat<'a> {
    pub fn new(n: usize, out: &'a mut dyn Write) -> Self {
        Drat {
            text: Text::new(n, out),
        }
    }
}

impl Steps for Drat<'_> {
    fn add_lemma(&mut self, queens: impl Iterator<Item = Square>) -> io::Result<u64> {
        self.text.push_literals(Sign::Negative, queens);
        self.text.end_line()?;
        // DRAT does not number its lemmas.
        Ok(0)
    }

    fn delete_lemma(&mut self, _number: u64, queens: impl Iterator<Item = Square>) {
        self.text.buffer.extend_from_slice(b"d ");
        self.text.push_literals(Sign::Negative, queens);
        self.text.buffer.extend_from_slice(b"0\n");
    }

    fn flush(&mut self) -> io::Result<()> {
        self.text.flush()
    }
}
