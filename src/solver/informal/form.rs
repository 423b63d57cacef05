//! The forms of a model, and how each is turned into literals.

use super::token::Token;

/// What the items of a model mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `1: False, 2: True, 3: True`. The first variable of the formula has the number `first`.
    Values { first: i32 },
    /// `0 1 1`. The first variable of the formula is at the index `first`.
    Bits { first: usize },
    /// `-1 2 3`.
    Literals,
}

impl Form {
    /// All forms. Nearly any list can be read as literals, so that form comes last.
    pub const ALL: [Form; 5] = [
        Form::Values { first: 1 },
        Form::Values { first: 0 },
        Form::Bits { first: 0 },
        Form::Bits { first: 1 },
        Form::Literals,
    ];

    /// The literals that `items` stand for, or `None` if they do not have this form.
    pub fn read(self, items: &[&Token], variables: usize) -> Option<Vec<i32>> {
        match self {
            Form::Values { first } => read_values(items, first, variables),
            Form::Bits { first } => read_bits(items, first, variables),
            Form::Literals => read_literals(items, variables),
        }
    }
}

fn read_values(items: &[&Token], first: i32, variables: usize) -> Option<Vec<i32>> {
    let mut literals = Vec::new();
    for pair in items.chunks_exact(2) {
        let key = pair[0].number()?;
        let variable = key.abs().checked_add(1 - first)?;

        // The key may be a literal. `{-2: True}` makes variable 2 false.
        let mut is_true = truth_value(pair[1])?;
        if key < 0 {
            is_true = !is_true;
        }

        // A solver may print every place of its array, also those that are not used.
        if (1..=variables).contains(&(variable as usize)) {
            literals.push(if is_true { variable } else { -variable });
        }
    }
    Some(literals)
}

fn read_bits(items: &[&Token], first: usize, variables: usize) -> Option<Vec<i32>> {
    let mut bits = Vec::new();
    if let [Token::Number { digits, .. }] = items
        && digits.len() > 1
    {
        // The bits have no gaps between them, as in `0110`.
        for digit in digits.chars() {
            bits.push(digit.to_digit(2)? == 1);
        }
    } else {
        for item in items {
            bits.push(truth_value(item)?);
        }
    }

    let mut literals = Vec::new();
    for (variable, is_true) in (1..=variables as i32).zip(bits.into_iter().skip(first)) {
        literals.push(if is_true { variable } else { -variable });
    }
    Some(literals)
}

fn read_literals(items: &[&Token], variables: usize) -> Option<Vec<i32>> {
    let mut numbers = Vec::new();
    for item in items {
        numbers.push(item.number()?);
    }

    // A 0 usually ends the model. But it may also follow each literal, as in `1 0 -2 0`, or stand
    // for a variable without a value in an array, as in `1 0 3`.
    let has_zero_after_each = numbers.iter().skip(1).step_by(2).all(|&number| number == 0);
    let is_array = (variables..=variables + 1).contains(&numbers.len());
    if has_zero_after_each || is_array {
        numbers.retain(|&number| number != 0);
    } else if let Some(end) = numbers.iter().position(|&number| number == 0) {
        numbers.truncate(end);
    }
    Some(numbers)
}

/// The value of a variable. -1 means false or unassigned, and an unassigned variable may be false.
fn truth_value(item: &Token) -> Option<bool> {
    match (item, item.number()) {
        (Token::Truth(value), _) => Some(*value),
        (_, Some(1)) => Some(true),
        (_, Some(0 | -1)) => Some(false),
        _ => None,
    }
}
