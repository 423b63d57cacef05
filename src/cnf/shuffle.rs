//! A seeded renaming of a formula, which changes nothing but what a solver's heuristics see.
//!
//! Queens stay among the first n² variables, so that a model can be decoded without knowing the
//! encoding, and a projection still holds.

use oorandom::Rand32;

use super::Lit;
use crate::board::Square;
use crate::random::{shuffle, shuffled};

/// Without a seed, it leaves everything as it is.
#[derive(Clone, Debug)]
pub struct Shuffle {
    seed: Option<u64>,
    n: usize,
    /// For each variable from 1, the literal that stands for it.
    images: Vec<i32>,
}

impl Shuffle {
    pub fn new(seed: Option<u64>, n: usize, variables: usize) -> Self {
        let mut images = Vec::new();
        if let Some(mut random) = seed.map(Rand32::new) {
            let queens = (n * n) as i32;
            for range in [1..=queens, queens + 1..=variables as i32] {
                let variables = shuffled(range, &mut random);
                images.extend(variables.into_iter().map(|variable| {
                    if random.rand_u32() & 1 == 0 {
                        variable
                    } else {
                        -variable
                    }
                }));
            }
        }
        Shuffle { seed, n, images }
    }

    /// What `lit` is called in the shuffled formula.
    pub fn image(&self, lit: Lit) -> Lit {
        self.images
            .get(lit.index())
            .map_or(lit, |&image| Lit(image * lit.0.signum()))
    }

    /// For each place in the shuffled formula, the number from 0 of the clause that goes there.
    /// This takes seconds for the largest formulas, so it ends as soon as `poll` fails.
    pub fn clause_order<E>(
        &self,
        clauses: usize,
        poll: impl FnMut() -> Result<(), E>,
    ) -> Result<Vec<u32>, E> {
        let mut numbers = Vec::from_iter(0..clauses as u32);
        if let Some(seed) = self.seed {
            shuffle(&mut numbers, &mut Rand32::new(!seed), poll)?;
        }
        Ok(numbers)
    }

    /// The value of `lit`, given `values` for the shuffled variables. A queen's variable that a
    /// model leaves out is false.
    pub fn value(&self, lit: Lit, values: &[Option<bool>]) -> Option<bool> {
        let image = self.image(lit);
        let given = values.get(image.index()).copied().flatten();
        given
            .or((image.index() < self.n * self.n).then_some(false))
            .map(|value| value == (image.0 > 0))
    }

    /// The queens of the model with these `values`.
    pub fn queens(&self, values: &[Option<bool>]) -> Vec<Square> {
        let places = (0..self.n * self.n)
            .filter(|&place| self.value(Lit(place as i32 + 1), values) == Some(true));
        places
            .map(|place| Square::new(place / self.n, place % self.n))
            .collect()
    }
}
