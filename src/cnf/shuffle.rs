//! A seeded renaming of a formula, which changes nothing but what a solver's heuristics see.
//!
//! Queens stay among the first n² variables, so that a model can be decoded without knowing the
//! encoding, and a projection still holds.

use oorandom::Rand32;

use super::Lit;
use crate::board::Square;
use crate::random::{shuffle, shuffled};

/// New names for the variables of a formula, and a new order for its clauses. Without a seed, it
/// leaves everything as it is.
#[derive(Clone, Debug)]
pub struct Shuffle {
    seed: Option<u64>,
    n: usize,
    /// For each variable, the literal that stands for it in the shuffled formula. It is empty if there
    /// is no seed.
    images: Vec<i32>,
}

impl Shuffle {
    pub fn new(seed: Option<u64>, n: usize, variables: usize) -> Self {
        let mut images = Vec::new();
        if let Some(seed) = seed {
            let mut random = Rand32::new(seed);
            let squares = (n * n) as i32;

            // The squares are shuffled among themselves, and so are the auxiliary variables.
            for group in [1..=squares, squares + 1..=variables as i32] {
                for variable in shuffled(group, &mut random) {
                    let keeps_its_sign = random.rand_u32() & 1 == 0;
                    images.push(if keeps_its_sign { variable } else { -variable });
                }
            }
        }
        Shuffle { seed, n, images }
    }

    /// What `lit` is called in the shuffled formula.
    pub fn image(&self, lit: Lit) -> Lit {
        match self.images.get(lit.index()) {
            Some(&image) => Lit(image * lit.0.signum()),
            None => lit,
        }
    }

    /// For each place in the shuffled formula, the number from 0 of the clause that goes there.
    /// This takes seconds for the largest formulas, so it ends as soon as `poll` fails.
    pub fn clause_order<E>(
        &self,
        clauses: usize,
        poll: impl FnMut() -> Result<(), E>,
    ) -> Result<Vec<u32>, E> {
        let mut numbers: Vec<u32> = (0..clauses as u32).collect();
        if let Some(seed) = self.seed {
            shuffle(&mut numbers, &mut Rand32::new(!seed), poll)?;
        }
        Ok(numbers)
    }

    /// The value of the unshuffled `lit` in a model of the shuffled formula. `values` has the value of
    /// each variable in that model.
    ///
    /// If the model leaves a variable out, the variable of a square counts as false, and an auxiliary
    /// variable gives `None`.
    pub fn value(&self, lit: Lit, values: &[Option<bool>]) -> Option<bool> {
        let image = self.image(lit);
        let is_positive = image.0 > 0;
        if let Some(&Some(value)) = values.get(image.index()) {
            return Some(value == is_positive);
        }

        let is_square = image.index() < self.n * self.n;
        if is_square { Some(!is_positive) } else { None }
    }

    /// The squares that have a queen in the model with these `values`.
    pub fn queens(&self, values: &[Option<bool>]) -> Vec<Square> {
        let n = self.n;
        (0..n * n)
            .filter(|&place| self.value(Lit(place as i32 + 1), values) == Some(true))
            .map(|place| Square::at_place(place, n))
            .collect()
    }
}
