//! The first three lines of a journal, which say what is being counted:
//!
//! ```text
//! queensat journal 1
//! problem n=13 queens= blocks= unique=false units=743 aad41ac7
//! shard 1/2 a236756e
//! ```

use itertools::Itertools;

use super::line::with_checksum;
use crate::board::{Problem, Square};
use crate::search::Shard;
use crate::text::{counted, plural, solution_noun};

/// The first line of a journal is these words and the version of its format.
pub const SIGNATURE: &str = "queensat journal ";

/// The version of the format that this program writes.
pub const VERSION: u64 = 1;

/// The number of the line that states the problem, from 1.
pub const PROBLEM_LINE: u64 = 2;

/// The number of lines before the first record.
pub const HEADER_LINES: u64 = 3;

/// What a journal counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub problem: Problem,
    /// Whether classes of solutions are counted, and not the solutions themselves.
    pub unique: bool,
    /// The number of units of the whole problem, in all shards together.
    pub units: u64,
    pub shard: Shard,
}

impl Header {
    /// The three lines, as they are written to the file.
    pub fn text(&self) -> String {
        let problem_line = with_checksum(0, &self.problem_line());
        let shard_line = with_checksum(self.seed(), &format!("shard {}", self.shard));
        format!("{SIGNATURE}{VERSION}\n{problem_line}{shard_line}")
    }

    /// The checksum of the line that states the problem. All later checksums continue from it.
    pub fn seed(&self) -> u32 {
        crc32fast::hash(self.problem_line().as_bytes())
    }

    /// The header of the same count if it were not divided into shards.
    pub fn without_shard(&self) -> Header {
        Header {
            shard: Shard::WHOLE,
            ..self.clone()
        }
    }

    /// Whether `unit` exists and belongs to this journal's shard.
    pub fn has_unit(&self, unit: u64) -> bool {
        unit < self.units && self.shard.holds(unit)
    }

    /// The count in words, for a message. The checksum in it tells apart two problems that have
    /// the same numbers of queens and blocks.
    pub fn describe(&self) -> String {
        let problem = &self.problem;
        let things = plural(solution_noun(self.unique));
        let mut words = format!("the {things} of n={}", problem.n());

        if !problem.is_plain() {
            let queens = counted(problem.queens().len() as u64, "pre-placed queen");
            let blocks = counted(problem.blocks().len() as u64, "blocked square");
            let checksum = self.seed();
            words += &format!(" with {queens} and {blocks} (checksum {checksum:08x})");
        }
        if self.shard != Shard::WHOLE {
            words += &format!(", shard {}", self.shard);
        }
        words
    }

    /// The second line, without its checksum.
    fn problem_line(&self) -> String {
        format!(
            "problem n={} queens={} blocks={} unique={} units={}",
            self.problem.n(),
            self.problem.queens().format(";"),
            self.problem.blocks().format(";"),
            self.unique,
            self.units,
        )
    }
}

/// Reads the second line, without its checksum. The shard of the result is [`Shard::WHOLE`].
pub fn parse_problem_line(content: &str) -> Option<Header> {
    let mut fields = content.strip_prefix("problem ")?.split(' ');
    let n = fields.next()?.strip_prefix("n=")?;
    let queens = fields.next()?.strip_prefix("queens=")?;
    let blocks = fields.next()?.strip_prefix("blocks=")?;
    let unique = fields.next()?.strip_prefix("unique=")?;
    let units = fields.next()?.strip_prefix("units=")?;

    let problem = Problem::new(n.parse().ok()?).ok()?;
    let problem = problem.with_queens(parse_squares(queens)?).ok()?;
    let problem = problem.with_blocks(parse_squares(blocks)?).ok()?;
    Some(Header {
        problem,
        unique: unique.parse().ok()?,
        units: units.parse().ok()?,
        shard: Shard::WHOLE,
    })
}

/// Reads the third line, without its checksum.
pub fn parse_shard_line(content: &str) -> Option<Shard> {
    content.strip_prefix("shard ")?.parse().ok()
}

/// Reads a list such as `1,3;4,2`, which may be empty.
fn parse_squares(list: &str) -> Option<Vec<Square>> {
    list.split_terminator(';').map(parse_square).collect()
}

/// Reads `ROW,COL`, where both numbers count from 1.
fn parse_square(text: &str) -> Option<Square> {
    let (row, column) = text.split_once(',')?;
    let row: usize = row.parse().ok()?;
    let column: usize = column.parse().ok()?;
    Some(Square::new(row.checked_sub(1)?, column.checked_sub(1)?))
}
