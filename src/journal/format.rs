//! The lines of a journal, written and read.

use std::io::{BufRead, Read};

use itertools::Itertools;

use super::Defect;
use crate::board::{Problem, Square};
use crate::search::Shard;

const SIGNATURE: &str = "queensat journal ";
const VERSION: u64 = 1;
pub const HEADER_LINES: u64 = 3;

/// Longer than the line of a problem that has every square both given and blocked.
const LINE_BYTES: u64 = 32 << 20;

/// What a journal is the count of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub problem: Problem,
    pub unique: bool,
    /// The number of units of the whole problem.
    pub units: u64,
    pub shard: Shard,
}

impl Header {
    pub fn text(&self) -> String {
        let problem_line = self.problem_line();
        let seed = crc32fast::hash(problem_line.as_bytes());
        format!(
            "{SIGNATURE}{VERSION}\n{}{}",
            sealed(0, &problem_line),
            sealed(seed, &format!("shard {}", self.shard))
        )
    }

    /// The checksum of the problem. All later checksums continue from it, so that no line of
    /// another problem's journal can pass.
    pub fn seed(&self) -> u32 {
        crc32fast::hash(self.problem_line().as_bytes())
    }

    /// The count in words, for a message. Equal words mean equal problems.
    pub fn describe(&self) -> String {
        let problem = &self.problem;
        let counted = if self.unique { "classes" } else { "solutions" };
        let mut words = format!("the {counted} of n={}", problem.n());
        if !problem.is_plain() {
            let givens = problem.queens().len();
            let blocks = problem.blocks().len();
            words += &format!(
                " with {givens} given and {blocks} blocked (checksum {:08x})",
                self.seed()
            );
        }
        if self.shard != Shard::WHOLE {
            words += &format!(", shard {}", self.shard);
        }
        words
    }

    fn problem_line(&self) -> String {
        let Header {
            problem,
            unique,
            units,
            ..
        } = self;
        let queens = problem.queens().format(";");
        let blocks = problem.blocks().format(";");
        format!(
            "problem n={} queens={queens} blocks={blocks} unique={unique} units={units}",
            problem.n()
        )
    }

    fn parse(problem_line: &str) -> Option<Header> {
        let mut fields = problem_line.strip_prefix("problem ")?.split(' ');
        let mut field = |name: &str| fields.next()?.strip_prefix(name)?.strip_prefix('=');
        let problem = Problem::new(field("n")?.parse().ok()?).ok()?;
        let problem = problem
            .with_queens(squares(field("queens")?)?)
            .ok()?
            .with_blocks(squares(field("blocks")?)?)
            .ok()?;
        Some(Header {
            problem,
            unique: field("unique")?.parse().ok()?,
            units: field("units")?.parse().ok()?,
            shard: Shard::WHOLE,
        })
    }
}

fn squares(list: &str) -> Option<Vec<Square>> {
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let square = |text: &str| {
        text.split_once(',')
            .and_then(|(row, column)| Some(Square::new(index(row)?, index(column)?)))
    };
    list.split_terminator(';').map(square).collect()
}

/// The line that records the `value` of `unit`.
pub fn record(seed: u32, unit: u64, value: u128) -> String {
    sealed(seed, &format!("{unit} {value}"))
}

fn sealed(seed: u32, content: &str) -> String {
    let mut checksum = crc32fast::Hasher::new_with_initial(seed);
    checksum.update(content.as_bytes());
    format!("{content} {:08x}\n", checksum.finalize())
}

/// Reads a journal from its first line on.
pub struct Reader<R> {
    input: R,
    text: Vec<u8>,
    line: u64,
    /// The length of the file up to the end of the last whole line.
    whole_bytes: u64,
    seed: u32,
}

impl<R: BufRead> Reader<R> {
    pub fn new(input: R) -> Self {
        Reader {
            input,
            text: Vec::new(),
            line: 0,
            whole_bytes: 0,
            seed: 0,
        }
    }

    pub fn whole_bytes(&self) -> u64 {
        self.whole_bytes
    }

    /// The header; `None` if the file ends before the header does.
    pub(super) fn header(&mut self) -> Result<Option<Header>, Defect> {
        let is_whole = self.read_line()?;
        let first_line = String::from_utf8_lossy(&self.text);
        match first_line
            .trim_end()
            .strip_prefix(SIGNATURE)
            .and_then(|version| version.parse().ok())
        {
            _ if !is_whole && format!("{SIGNATURE}{VERSION}").starts_with(&*first_line) => {
                return Ok(None);
            }
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(Defect::Newer(version)),
            _ => return Err(Defect::NotAJournal),
        }
        let Some(problem_line) = self.sealed_line()? else {
            return Ok(None);
        };
        let header = Header::parse(problem_line).ok_or(self.damaged("it states no problem"))?;
        self.seed = header.seed();
        let Some(shard_line) = self.sealed_line()? else {
            return Ok(None);
        };
        let shard = shard_line
            .strip_prefix("shard ")
            .and_then(|shard| shard.parse().ok());
        Ok(Some(Header {
            shard: shard.ok_or(self.damaged("it states no shard"))?,
            ..header
        }))
    }

    /// The next unit and its value. A torn last line counts as the end.
    pub(super) fn record(&mut self, header: &Header) -> Result<Option<(u64, u128)>, Defect> {
        let Some(content) = self.sealed_line()? else {
            // After a power cut, some file systems fill the torn end with zeros.
            let is_torn_record = self
                .text
                .iter()
                .all(|&byte| byte.is_ascii_hexdigit() || b" \r\0".contains(&byte));
            return if is_torn_record {
                Ok(None)
            } else {
                Err(self.damaged("it is no record"))
            };
        };
        let record = content
            .split_once(' ')
            .and_then(|(unit, value)| Some((unit.parse().ok()?, value.parse().ok()?)));
        // No count comes near this bound, and below it no sum of values can overflow.
        match record.filter(|&(_, value)| value < 1_u128 << 96) {
            Some((unit, _)) if unit >= header.units || !header.shard.holds(unit) => {
                Err(self.damaged("its unit does not belong to this journal"))
            }
            Some(record) => Ok(Some(record)),
            None => Err(self.damaged("it is no record")),
        }
    }

    /// The current line, as damaged.
    pub(super) fn damaged(&self, what: &'static str) -> Defect {
        Defect::Damaged {
            line: self.line,
            what,
        }
    }

    /// The content of the next line, if it is whole.
    fn sealed_line(&mut self) -> Result<Option<&str>, Defect> {
        // Editors and shells add empty lines, which hold nothing that could be lost.
        loop {
            if !self.read_line()? {
                return Ok(None);
            }
            if !self.text.trim_ascii().is_empty() {
                break;
            }
        }
        // Line ends may have been changed on the way from another machine.
        let line = str::from_utf8(&self.text)
            .unwrap_or_default()
            .trim_end_matches(['\r', '\n']);
        match line.rsplit_once(' ') {
            Some((content, _)) if sealed(self.seed, content).trim_end() == line => {
                Ok(Some(content))
            }
            _ => Err(self.damaged("its checksum does not match")),
        }
    }

    /// Reads a line into `self.text`, and returns whether it has its end.
    fn read_line(&mut self) -> Result<bool, Defect> {
        self.text.clear();
        self.line += 1;
        let length = self
            .input
            .by_ref()
            .take(LINE_BYTES)
            .read_until(b'\n', &mut self.text)? as u64;
        if length == LINE_BYTES {
            return Err(if self.line == 1 {
                Defect::NotAJournal
            } else {
                self.damaged("it is far too long")
            });
        }
        let is_whole = self.text.ends_with(b"\n");
        self.whole_bytes += if is_whole { length } else { 0 };
        Ok(is_whole)
    }
}
