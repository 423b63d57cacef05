//! How a solver prints its models, and how that is learnt from a few of its outputs.
//!
//! `1 0` may be a literal with its closing 0, two bits, or a variable with its value. Only a formula
//! whose models are known can tell these apart.

use itertools::Itertools;

use super::section::{Label, Section, sections};
use super::token::{Token, Transcript};
use crate::solver::cnf::Cnf;

/// A list with one of these in its label is meant as the answer, even if it is not a valid model.
const ANSWER_WORDS: [&str; 7] = [
    "sat", "model", "solution", "assign", "result", "answer", "true",
];

/// Where a solver prints its model, and in which form.
#[derive(Clone, Debug)]
pub struct ModelStyle {
    form: Form,
    /// What stands before the model, or `None` if that varies. The model is then the longest list.
    label: Option<Label>,
}

/// What the items of a model mean.
#[derive(Clone, Copy, Debug)]
enum Form {
    /// `-1 2 3`.
    Literals,
    /// `1: False, 2: True, 3: True`. The first variable of the formula has the number `first`.
    Values { first: i32 },
    /// `0 1 1`. The first variable of the formula is at the index `first`.
    Bits { first: usize },
}

const FORMS: [Form; 5] = [
    Form::Literals,
    Form::Values { first: 1 },
    Form::Values { first: 0 },
    Form::Bits { first: 0 },
    Form::Bits { first: 1 },
];

/// What an output has in the place of the model.
pub enum PrintedModel {
    Literals(Vec<i32>),
    Missing,
    /// There is a list, but it does not have the solver's usual form.
    Unreadable,
}

/// What a solver has printed for a satisfiable formula.
pub struct Example<'a> {
    pub formula: &'a Cnf,
    pub transcript: &'a Transcript,
}

impl ModelStyle {
    /// The style that explains `examples` best, or `None` if they have no models.
    pub fn learn(examples: &[Example]) -> Option<ModelStyle> {
        // A solver may print its steps before its answer, so the last lists are tried first.
        let sections = sections(examples.first()?.transcript);
        let mut labels = Vec::new();
        for section in sections.into_iter().rev() {
            let label = Some(section.label);
            if !section.items.is_empty() && !labels.contains(&label) {
                labels.push(label);
            }
        }
        labels.push(None);

        let mut best = None;
        let mut most_valid = None;
        for (label, form) in labels.into_iter().cartesian_product(FORMS) {
            let style = ModelStyle { form, label };
            let valid = style.valid_models(examples);
            if valid > most_valid {
                best = Some(style);
                most_valid = valid;
            }
        }
        best
    }

    pub fn is_list_of_literals(&self) -> bool {
        matches!(self.form, Form::Literals)
    }

    /// The number of `examples` in which this style finds a valid model, or `None` if the style
    /// cannot be the solver's. It can be even if no model is valid, since the solver may have a bug.
    fn valid_models(&self, examples: &[Example]) -> Option<usize> {
        let mut valid = 0;
        for example in examples {
            let variables = example.formula.variables();
            let PrintedModel::Literals(model) = self.read(example.transcript, variables) else {
                return None;
            };

            if !self.could_be_a_model(&model, variables) {
                return None;
            }
            if satisfies(&model, example.formula) {
                valid += 1;
            }
        }

        // Any other list of literals may be a part of a log, such as the solver's decisions.
        (valid == examples.len() || self.is_labelled_as_answer()).then_some(valid)
    }

    fn could_be_a_model(&self, model: &[i32], variables: usize) -> bool {
        let fewest_literals = match self.form {
            Form::Bits { .. } => variables,
            Form::Literals | Form::Values { .. } => 2,
        };
        let is_known = |literal: &i32| literal.unsigned_abs() as usize <= variables;
        let different_literals = model.iter().unique().count();

        different_literals >= fewest_literals
            && model.iter().all(is_known)
            && model.iter().duplicates_by(|literal| literal.abs()).count() * 2 < different_literals
    }

    fn is_labelled_as_answer(&self) -> bool {
        let Some(label) = &self.label else {
            return false;
        };
        let means_answer = |word: &String| ANSWER_WORDS.iter().any(|part| word.contains(part));
        label.words.is_empty() || label.words.iter().any(means_answer)
    }

    /// The model in `transcript`, for a formula with this many `variables`.
    pub fn read(&self, transcript: &Transcript, variables: usize) -> PrintedModel {
        let sections = sections(transcript);
        let Some(section) = self.section_with_model(&sections) else {
            return PrintedModel::Missing;
        };
        if section.items.is_empty() {
            return PrintedModel::Missing;
        }

        let literals = match self.form {
            Form::Literals => read_literals(&section.items),
            Form::Values { first } => read_values(&section.items, first, variables),
            Form::Bits { first } => read_bits(&section.items, first, variables),
        };
        literals.map_or(PrintedModel::Unreadable, PrintedModel::Literals)
    }

    fn section_with_model<'s, 't>(&self, sections: &'s [Section<'t>]) -> Option<&'s Section<'t>> {
        let labelled = sections
            .iter()
            .filter(|section| Some(&section.label) == self.label.as_ref());
        if let Some(last) = labelled.max_by_key(|section| !section.items.is_empty()) {
            return Some(last);
        }

        // A single number is more likely to be a statistic than a model.
        let lists = sections.iter().filter(|section| section.items.len() > 1);
        lists.max_by_key(|section| section.items.len())
    }
}

/// Whether `model` satisfies `formula`, if every variable that it leaves out is false.
fn satisfies(model: &[i32], formula: &Cnf) -> bool {
    let is_true = |literal: &i32| model.contains(&literal.abs()) == (*literal > 0);
    formula.clauses().all(|clause| clause.iter().any(is_true))
}

fn read_literals(items: &[&Token]) -> Option<Vec<i32>> {
    let mut numbers: Vec<i32> = items
        .iter()
        .map(|item| item.number())
        .collect::<Option<_>>()?;

    let has_zero_after_each = numbers.iter().skip(1).step_by(2).all(|&number| number == 0);
    if has_zero_after_each {
        numbers.retain(|&number| number != 0);
    } else if let Some(end) = numbers.iter().position(|&number| number == 0) {
        numbers.truncate(end);
    }
    Some(numbers)
}

fn read_values(items: &[&Token], first: i32, variables: usize) -> Option<Vec<i32>> {
    let mut literals = Vec::new();
    for pair in items.chunks_exact(2) {
        let key = pair[0].number()?;
        let variable = key.abs().checked_add(1 - first)?;
        let is_true = truth_value(pair[1])? == (key >= 0);

        // A solver may print every place of its array, also those that are not used.
        if (1..=variables).contains(&(variable as usize)) {
            literals.push(if is_true { variable } else { -variable });
        }
    }
    Some(literals)
}

fn read_bits(items: &[&Token], first: usize, variables: usize) -> Option<Vec<i32>> {
    let bits: Vec<bool> = match items {
        [Token::Number { digits, .. }] if digits.chars().all(|digit| digit <= '1') => {
            digits.chars().map(|digit| digit == '1').collect()
        }
        _ => items
            .iter()
            .map(|item| truth_value(item))
            .collect::<Option<_>>()?,
    };

    let mut literals = Vec::new();
    for (variable, is_true) in (1..=variables as i32).zip(bits.into_iter().skip(first)) {
        literals.push(if is_true { variable } else { -variable });
    }
    Some(literals)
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
