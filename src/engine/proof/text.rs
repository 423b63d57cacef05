//! The output buffer that both proof formats write to.
//!
//! A proof can be very long and consists almost entirely of numbers, so numbers must be written
//! fast.

use std::io::{self, Write};
use std::sync::LazyLock;

use crate::board::Square;
use crate::cnf::Lit;

/// The buffer is passed on to the output when it holds this many bytes.
const BUFFER_SIZE: usize = 1 << 16;

/// The numbers below this one are written from a table.
const SHORT_NUMBER_LIMIT: usize = 10_000;

/// The digits of a number and a space, then padding, and in the last byte the length of the text.
type TableEntry = [u8; 8];

/// The index of the length in a [`TableEntry`].
const LENGTH_BYTE: usize = 7;

/// The text of each number below [`SHORT_NUMBER_LIMIT`].
static SHORT_NUMBERS: LazyLock<Vec<TableEntry>> =
    LazyLock::new(|| (0..SHORT_NUMBER_LIMIT).map(table_entry).collect());

fn table_entry(number: usize) -> TableEntry {
    let text = format!("{number} ");
    let mut entry = TableEntry::default();
    entry[..text.len()].copy_from_slice(text.as_bytes());
    entry[LENGTH_BYTE] = text.len() as u8;
    entry
}

/// Appends `number` and a space to `buffer`.
pub fn push_number(buffer: &mut Vec<u8>, number: u64) {
    if let Some(entry) = SHORT_NUMBERS.get(number as usize) {
        // Most numbers of a proof are short. Copying the full entry and cutting off the padding
        // needs no function call, because the copy has a fixed length.
        let end = buffer.len() + usize::from(entry[LENGTH_BYTE]);
        buffer.extend_from_slice(entry);
        buffer.truncate(end);
    } else {
        buffer.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        buffer.push(b' ');
    }
}

/// Whether a literal says that a square has a queen, or that it has none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Positive,
    Negative,
}

/// The text of a proof on its way to the output.
pub struct Text<'a> {
    /// The size of the board, which determines the variable of a square.
    n: usize,
    /// The text that has not been passed on yet.
    pub buffer: Vec<u8>,
    out: &'a mut dyn Write,
}

impl<'a> Text<'a> {
    pub fn new(n: usize, out: &'a mut dyn Write) -> Self {
        Text {
            n,
            buffer: Vec::new(),
            out,
        }
    }

    /// Appends a literal with this `sign` for each of `squares`.
    pub fn push_literals(&mut self, sign: Sign, squares: impl Iterator<Item = Square>) {
        for square in squares {
            if sign == Sign::Negative {
                self.buffer.push(b'-');
            }
            let variable = Lit::queen_on(square, self.n).0;
            push_number(&mut self.buffer, variable as u64);
        }
    }

    /// Ends a line with its closing 0, and passes the buffer on if it is full.
    pub fn end_line(&mut self) -> io::Result<()> {
        self.buffer.extend_from_slice(b"0\n");
        if self.buffer.len() >= BUFFER_SIZE {
            self.flush()?;
        }
        Ok(())
    }

    /// Passes the buffer on to the output.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.buffer)?;
        self.buffer.clear();
        Ok(())
    }
}
