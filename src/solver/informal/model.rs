//! Where a solver prints its models, and how that is learnt from a few of its outputs.
//!
//! `1 0` may be a literal with its closing 0, two bits, or a variable with its value. Only a formula
//! whose models are known can tell these apart.

use itertools::Itertools;

use super::form::Form;
use super::section::{Label, Reach, Section, sections};
use super::token::Transcript;
use super::verdict::verdict_word;
use crate::solver::cnf::{Cnf, has_opposite_literals, sorted};

/// A label with one of these in it announces a model.
const MODEL_WORDS: [&str; 7] = [
    "model",
    "solution",
    "assign",
    "witness",
    "values",
    "variables",
    "true",
];

/// Every model of an [`Example`] has at least this many true variables.
const FEWEST_TRUE_VARIABLES: usize = 3;

/// Where a solver prints its model, and in which form.
#[derive(Clone, Debug)]
pub struct ModelStyle {
    form: Form,
    reach: Reach,
    /// What stands before the model, or `None` if that varies. In an output without this label, the
    /// model is the longest list.
    label: Option<Label>,
}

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

/// A list that may be the model, and why.
#[derive(PartialEq)]
struct Candidate {
    label: Option<Label>,
    /// Whether it follows the verdict, either directly or under a label such as `Model:`.
    is_announced: bool,
    /// Whether it is the last list before the verdict, or the last of an output without a verdict.
    precedes_verdict: bool,
}

/// A style, and what it finds in the examples.
struct Fit {
    style: ModelStyle,
    models: Vec<Vec<i32>>,
    /// The number of `models` that are valid.
    valid: usize,
}

impl Fit {
    /// The best fit among the styles with this `reach`.
    fn best(examples: &[Example], reach: Reach) -> Option<Fit> {
        let candidates = candidates(examples.first()?.transcript, reach);
        let mut best: Option<Fit> = None;

        for (candidate, form) in candidates.iter().cartesian_product(Form::ALL) {
            let label = candidate.label.clone();
            let style = ModelStyle { form, reach, label };
            let Some(models) = style.models_in(examples) else {
                continue;
            };
            let pairs = examples.iter().zip(&models);
            let valid = pairs
                .filter(|(example, model)| is_model_of(example.formula, model))
                .count();

            // A list that is meant as the model is one even if the solver has got it wrong. Any other
            // list may be a part of a log, so it must be valid every time.
            let is_meant_as_model = candidate.is_announced
                || (candidate.precedes_verdict && are_different_assignments(&models, examples));
            let is_better = best.as_ref().is_none_or(|best| valid > best.valid);
            if is_better && (is_meant_as_model || valid == examples.len()) {
                best = Some(Fit {
                    style,
                    models,
                    valid,
                });
            }
        }
        best
    }

    /// Whether it finds a complete model in each of `examples`, and not only a part of one.
    fn is_complete(&self, examples: &[Example]) -> bool {
        self.valid == examples.len() || are_different_assignments(&self.models, examples)
    }
}

impl ModelStyle {
    /// The style that explains `examples` best, or `None` if they have no models.
    pub fn learn(examples: &[Example]) -> Option<ModelStyle> {
        let one_line = Fit::best(examples, Reach::OneLine);
        let Some(several_lines) = Fit::best(examples, Reach::SeveralLines) else {
            return one_line.map(|fit| fit.style);
        };

        // A longer model than these may take several lines. So a model is limited to one line only if
        // that line is a complete model, and the lines next to it would add other numbers.
        if let Some(one_line) = one_line
            && one_line.is_complete(examples)
            && one_line.models != several_lines.models
        {
            return Some(one_line.style);
        }
        Some(several_lines.style)
    }

    /// What this style finds in each of `examples`, unless one of them has nothing like a model.
    fn models_in(&self, examples: &[Example]) -> Option<Vec<Vec<i32>>> {
        let mut models = Vec::new();
        for example in examples {
            let variables = example.formula.variables();
            match self.read(example.transcript, variables) {
                PrintedModel::Literals(model) if self.looks_like_model(&model, variables) => {
                    models.push(model);
                }
                _ => return None,
            }
        }
        Some(models)
    }

    fn looks_like_model(&self, literals: &[i32], variables: usize) -> bool {
        let fewest_variables = match self.form {
            Form::Bits { .. } => variables,
            Form::Literals | Form::Values { .. } => FEWEST_TRUE_VARIABLES,
        };
        let mentioned = literals
            .iter()
            .map(|literal| literal.unsigned_abs() as usize);
        let mentioned: Vec<usize> = mentioned.unique().collect();

        // Numbers that are all too high by one are a typical bug. Higher ones are not variables.
        mentioned.len() >= fewest_variables
            && mentioned.iter().all(|&number| number <= variables + 1)
    }

    pub fn is_list_of_literals(&self) -> bool {
        self.form == Form::Literals
    }

    /// The model in `transcript`, for a formula with this many `variables`.
    pub fn read(&self, transcript: &Transcript, variables: usize) -> PrintedModel {
        let sections = sections(transcript, self.reach);
        let Some(section) = self.section_with_model(&sections) else {
            return PrintedModel::Missing;
        };

        match self.form.read(&section.items, variables) {
            Some(literals) => PrintedModel::Literals(literals),
            None => PrintedModel::Unreadable,
        }
    }

    fn section_with_model<'s, 't>(&self, sections: &'s [Section<'t>]) -> Option<&'s Section<'t>> {
        if let Some(label) = &self.label
            && sections.iter().any(|section| section.label == *label)
        {
            let mut lists = sections.iter().filter(|section| !section.items.is_empty());
            return lists.rfind(|section| section.label == *label);
        }

        // A single number is more likely to be a statistic than a model.
        let lists = sections.iter().filter(|section| section.items.len() > 1);
        lists.max_by_key(|section| section.items.len())
    }
}

/// The lists in `transcript`. A solver may print its steps before its answer, so the last list comes
/// first.
fn candidates(transcript: &Transcript, reach: Reach) -> Vec<Candidate> {
    let sections = sections(transcript, reach);
    let verdict = sections.iter().rposition(begins_with_verdict);
    let last_before_verdict = sections[..verdict.unwrap_or(sections.len())]
        .iter()
        .rposition(|section| section.items.len() > 1);

    let mut candidates = Vec::new();
    for (index, section) in sections.iter().enumerate().rev() {
        let candidate = Candidate {
            label: Some(section.label.clone()),
            is_announced: index >= verdict.unwrap_or(0) && announces_model(&section.label),
            precedes_verdict: Some(index) == last_before_verdict,
        };
        if !section.items.is_empty() && !candidates.contains(&candidate) {
            candidates.push(candidate);
        }
    }

    candidates.push(Candidate {
        label: None,
        is_announced: false,
        precedes_verdict: false,
    });
    candidates
}

/// Whether each of `models` has exactly one value for each variable, and they are not all the same.
fn are_different_assignments(models: &[Vec<i32>], examples: &[Example]) -> bool {
    for (model, example) in models.iter().zip(examples) {
        let variables = model.iter().map(|literal| literal.abs()).sorted();
        if !variables.eq(1..=example.formula.variables() as i32) {
            return false;
        }
    }
    !models.iter().map(|model| sorted(model)).all_equal()
}

fn begins_with_verdict(section: &Section) -> bool {
    section.label.is_first() && has_verdict_word(&section.label)
}

fn has_verdict_word(label: &Label) -> bool {
    label.words.iter().any(|word| verdict_word(word).is_some())
}

fn announces_model(label: &Label) -> bool {
    let words = label.words.join(" ");
    has_verdict_word(label) || MODEL_WORDS.iter().any(|part| words.contains(part))
}

/// Whether `literals` satisfy `formula`, if every variable that they leave out is false.
fn is_model_of(formula: &Cnf, literals: &[i32]) -> bool {
    if has_opposite_literals(literals) {
        return false;
    }
    formula.clauses().all(|clause| {
        let mut values = clause.iter();
        values.any(|literal| literals.contains(&literal.abs()) == (*literal > 0))
    })
}
