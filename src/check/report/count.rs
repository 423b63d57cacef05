//! The verdict on a count. It quotes the line that the count was read from.

use std::fmt;

use crate::check::count::CountGrade;

impl fmt::Display for CountGrade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(expected) = self.expected else {
            return f.write_str("unfinished");
        };

        let stated = self.stated;
        if stated == expected {
            write!(f, "ok: {expected} is the correct count")?;
        } else {
            write!(
                f,
                "failed: the answer is {stated}, but the correct count is {expected}"
            )?;
        }
        write!(f, " (line {}: \"{}\")", self.line(), self.quote())
    }
}
