//! Reading a journal line by line, both to resume a count and to merge journals.
//!
//! A crash can leave the last line without its line feed. Such a line is called *torn*. It is not
//! an error: the reader treats it as the end of the file, so that its work is done again.

use std::io::{BufRead, Read};

use super::defect::Defect;
use super::header::{self, Header, SIGNATURE, VERSION};
use super::line::{Record, checked_content};

/// Reading a line stops at this length. It is more than the line of a problem in which every
/// square has both a pre-placed queen and a block.
const LONGEST_LINE: u64 = 32 << 20;

/// Reads a journal from its start: first [`Reader::header`], and then each [`Reader::record`].
pub struct Reader<R> {
    input: R,
    /// The line that was read last, with its line feed if it has one.
    line: Vec<u8>,
    /// The number of that line, from 1.
    line_number: u64,
    complete_bytes: u64,
    /// The [`Header::seed`], from which each checksum continues. It is 0 until the line that
    /// states the problem has been read.
    seed: u32,
}

impl<R: BufRead> Reader<R> {
    pub fn new(input: R) -> Self {
        Reader {
            input,
            line: Vec::new(),
            line_number: 0,
            complete_bytes: 0,
            seed: 0,
        }
    }

    /// The number of bytes that have been read, not counting a torn line.
    pub fn complete_bytes(&self) -> u64 {
        self.complete_bytes
    }

    /// Reads the header. Returns `None` if the file ends before the header does.
    pub fn header(&mut self) -> Result<Option<Header>, Defect> {
        self.read_line()?;
        let first_line = String::from_utf8_lossy(&self.line);
        let expected = format!("{SIGNATURE}{VERSION}");
        if !self.line_is_complete() && expected.starts_with(&*first_line) {
            return Ok(None);
        }
        check_version(&first_line)?;

        let Some(problem_line) = self.next_content()? else {
            return Ok(None);
        };
        let Some(header) = header::parse_problem_line(problem_line) else {
            return Err(self.damaged("it should describe the problem"));
        };
        self.seed = header.seed();

        let Some(shard_line) = self.next_content()? else {
            return Ok(None);
        };
        let Some(shard) = header::parse_shard_line(shard_line) else {
            return Err(self.damaged("it should name the shard"));
        };
        Ok(Some(Header { shard, ..header }))
    }

    /// Reads the next record. Returns `None` at the end of the file, or at a torn record.
    pub fn record(&mut self, header: &Header) -> Result<Option<Record>, Defect> {
        let Some(content) = self.next_content()? else {
            if could_be_torn_record(&self.line) {
                return Ok(None);
            }
            return Err(self.damaged("it is not a record of a work unit"));
        };

        let Some(record) = Record::parse(content) else {
            return Err(self.damaged("it is not a record of a work unit"));
        };
        if !header.has_unit(record.unit) {
            return Err(self.damaged("its work unit does not belong to this journal"));
        }
        Ok(Some(record))
    }

    /// The defect that says `what` is wrong with the line that was read last.
    pub fn damaged(&self, what: &'static str) -> Defect {
        Defect::Damaged {
            line: self.line_number,
            what,
        }
    }

    /// Reads the next line that is not empty, checks its checksum, and returns the text before
    /// the checksum. Returns `None` if there are no more complete lines.
    fn next_content(&mut self) -> Result<Option<&str>, Defect> {
        // Editors and shells add empty lines. Skipping them loses nothing.
        loop {
            self.read_line()?;
            if !self.line_is_complete() {
                return Ok(None);
            }
            if !self.line.trim_ascii().is_empty() {
                break;
            }
        }

        match checked_content(self.seed, &self.line) {
            Some(content) => Ok(Some(content)),
            None => Err(self.damaged("its checksum does not match")),
        }
    }

    /// Reads the next line into `self.line`, which is empty at the end of the file.
    fn read_line(&mut self) -> Result<(), Defect> {
        self.line.clear();
        self.line_number += 1;
        let mut limited = self.input.by_ref().take(LONGEST_LINE);
        let length = limited.read_until(b'\n', &mut self.line)? as u64;

        if length == LONGEST_LINE {
            if self.line_number == 1 {
                return Err(Defect::NotAJournal);
            }
            return Err(self.damaged("it is far too long"));
        }
        if self.line_is_complete() {
            self.complete_bytes += length;
        }
        Ok(())
    }

    fn line_is_complete(&self) -> bool {
        self.line.ends_with(b"\n")
    }
}

/// Checks that `first_line` begins a journal in the format that this program reads.
fn check_version(first_line: &str) -> Result<(), Defect> {
    let Some(version) = first_line.trim_end().strip_prefix(SIGNATURE) else {
        return Err(Defect::NotAJournal);
    };
    match version.parse() {
        Ok(VERSION) => Ok(()),
        Ok(version) if version > VERSION => Err(Defect::Newer(version)),
        _ => Err(Defect::NotAJournal),
    }
}

/// Whether `line`, which has no line feed, is empty or could be the start of a record.
fn could_be_torn_record(line: &[u8]) -> bool {
    // After a power cut, some file systems fill the torn end with zeros.
    line.iter()
        .all(|&byte| byte.is_ascii_hexdigit() || matches!(byte, b' ' | b'\r' | b'\0'))
}
