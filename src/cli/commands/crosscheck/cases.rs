//! What a cross-check runs on: the problems that were named, and generated ones.

use anyhow::Result;
use oorandom::Rand32;
use queensat::internal::generate::{Family, Request, Solvability, generate};
use queensat::{Amo, Error, Problem, Search};

use crate::options::ExportOptions;
use crate::run::unless_stopped;

/// A problem, and the formula of it that an outside solver gets.
#[derive(Clone)]
pub struct Case {
    pub problem: Problem,
    pub formula: ExportOptions,
    /// The arguments of `generate`, if it was generated.
    pub origin: Option<String>,
}

fn pick<T: Copy>(choices: &[T], random: &mut Rand32) -> T {
    choices[random.rand_range(0..choices.len() as u32) as usize]
}

/// The next of a mix of families, answers, encodings and shuffles, within what `formula` has fixed.
/// `None` if it is stopped.
pub fn draw(
    sizes: &[usize],
    mut formula: ExportOptions,
    search: &Search,
    random: &mut Rand32,
) -> Result<Option<Case>> {
    let request = Request {
        family: pick(
            &[Family::Blocked, Family::Diagonals, Family::Completion],
            random,
        ),
        n: pick(sizes, random),
        answer: Some(pick(
            &[Solvability::Sat, Solvability::Unsat, Solvability::Unique],
            random,
        )),
        constraints: None,
        seed: random.rand_u32().into(),
    };
    formula.formula.amo = formula.formula.amo.or(Some(pick(Amo::ALL, random)));
    formula.shuffle = formula
        .shuffle
        .or(pick(&[None, Some(request.seed)], random));
    // The smallest boards do not have every answer.
    let instance = generate(request, search).or_else(|error| match error {
        Error::Unsupported(_) => generate(
            Request {
                answer: None,
                ..request
            },
            search,
        ),
        error => Err(error),
    });
    Ok(unless_stopped(instance)?.map(|instance| Case {
        formula,
        origin: Some(instance.arguments()),
        problem: instance.problem,
    }))
}
