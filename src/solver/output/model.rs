//! A model as a solver has printed it, which is built up literal by literal.

use std::fmt;

/// The values that a solver gives to the variables.
#[derive(Debug, Default)]
pub struct Model {
    /// The line on which it begins, or 0 if it has not begun.
    pub line: u64,
    /// The value of each variable, starting with variable 1. It is `None` if the model leaves it out.
    pub values: Vec<Option<bool>>,
    /// Whether it ends in 0 or `]`. A model of Z3 never does, and is one complete line instead.
    pub is_closed: bool,
}

/// Why a list of literals cannot be a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defect {
    UnknownVariable(usize),
    BothValues(usize),
}

impl fmt::Display for Defect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Defect::UnknownVariable(variable) => write!(
                f,
                "the model has variable {variable}, which is not in the formula"
            ),
            Defect::BothValues(variable) => {
                write!(f, "the model makes variable {variable} both true and false")
            }
        }
    }
}

impl Model {
    pub fn has_begun(&self) -> bool {
        self.line != 0
    }

    /// Makes `literal` true. It must not be 0. The formula has this many `variables`.
    pub fn add(&mut self, literal: i64, variables: usize) -> Result<(), Defect> {
        let variable = usize::try_from(literal.unsigned_abs()).unwrap_or(usize::MAX);
        if variable > variables {
            return Err(Defect::UnknownVariable(variable));
        }

        if self.values.len() < variable {
            self.values.resize(variable, None);
        }
        let value = literal > 0;
        if self.values[variable - 1].replace(value) == Some(!value) {
            return Err(Defect::BothValues(variable));
        }
        Ok(())
    }

    /// Takes literals from the start of `text` for as long as each belongs to the next variable, and
    /// returns the rest of `text`.
    ///
    /// Nearly every solver prints its literals in that order. Comparing the text with the digits that
    /// are expected is much faster than parsing it.
    pub fn add_literals_in_order<'t>(&mut self, text: &'t str, variables: usize) -> &'t str {
        /// A space, a sign, five digits and another space fit into eight bytes.
        const LARGEST_VARIABLE: usize = 99_999;

        let mut position = 0;
        while !self.is_closed
            && self.values.len() < variables.min(LARGEST_VARIABLE)
            && let Some(bytes) = text.as_bytes()[position..].first_chunk::<8>()
        {
            let is_negative = bytes[1] == b'-';
            let before_digits = 1 + usize::from(is_negative);
            let (expected, digits) = digits_and_space(self.values.len() + 1);

            let from_digits = u64::from_le_bytes(*bytes) >> (8 * before_digits);
            let mask = u64::MAX >> (56 - 8 * digits);
            if bytes[0] != b' ' || from_digits & mask != expected {
                break;
            }

            self.values.push(Some(!is_negative));
            position += before_digits + digits;
        }
        &text[position..]
    }
}

/// The digits of `number` followed by a space, as little-endian bytes, and the number of digits.
fn digits_and_space(mut number: usize) -> (u64, usize) {
    let mut bytes = u64::from(b' ');
    let mut digits = 0;
    while number > 0 {
        bytes = bytes << 8 | (u64::from(b'0') + number as u64 % 10);
        number /= 10;
        digits += 1;
    }
    (bytes, digits)
}
