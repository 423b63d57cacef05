//! The checksum that ends a line of a journal, and the line that records a finished unit.
//!
//! Every line but the first ends with a CRC-32. For example, `2 104 dc53b49b` says that unit 2 has
//! the value 104. After the line that states the problem, each checksum continues from that line's
//! checksum, which is called the *seed*. So a line from the journal of another problem is rejected.

/// No count comes near this bound, and values below it cannot overflow when they are added up.
const VALUE_BOUND: u128 = 1 << 96;

/// The result of one finished unit of work.
#[derive(Clone, Copy)]
pub struct Record {
    /// The number of the unit, from 0.
    pub unit: u64,
    /// The number of solutions that the unit stands for. If classes are counted, it is the unit's
    /// part of the sum in Burnside's lemma.
    pub value: u128,
}

impl Record {
    /// The line of this record, with its checksum and its line feed.
    pub fn to_line(self, seed: u32) -> String {
        with_checksum(seed, &format!("{} {}", self.unit, self.value))
    }

    /// Reads the part of a line that comes before the checksum.
    pub fn parse(content: &str) -> Option<Record> {
        let (unit, value) = content.split_once(' ')?;
        let unit = unit.parse().ok()?;
        let value = value.parse().ok()?;
        if value >= VALUE_BOUND {
            return None;
        }
        Some(Record { unit, value })
    }
}

/// Makes a complete line of `content`, by adding its checksum and a line feed.
pub fn with_checksum(seed: u32, content: &str) -> String {
    let mut checksum = crc32fast::Hasher::new_with_initial(seed);
    checksum.update(content.as_bytes());
    format!("{content} {:08x}\n", checksum.finalize())
}

/// The part of `line` before its checksum, or `None` if the checksum does not match.
pub fn checked_content(seed: u32, line: &[u8]) -> Option<&str> {
    // Line ends may have been changed on the way from another machine.
    let line = str::from_utf8(line).ok()?.trim_end_matches(['\r', '\n']);
    let (content, _checksum) = line.rsplit_once(' ')?;
    if with_checksum(seed, content).trim_end() != line {
        return None;
    }
    Some(content)
}
