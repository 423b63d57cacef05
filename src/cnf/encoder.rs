//! Writing clauses that need auxiliary variables.

use super::clauses::{ClauseSink, Lit};

/// A formula that is being written. It passes clauses on to a sink, and hands out new variables.
pub struct Encoder<'a, S> {
    sink: &'a mut S,
    variables: i32,
}

impl<'a, S: ClauseSink> Encoder<'a, S> {
    /// Starts a formula in which the variables from 1 to `variables` are already in use.
    pub fn new(sink: &'a mut S, variables: usize) -> Self {
        Encoder {
            sink,
            variables: variables as i32,
        }
    }

    /// The number of variables so far.
    pub fn variables(&self) -> usize {
        self.variables as usize
    }

    pub fn add(&mut self, clause: &[Lit]) -> Result<(), S::Error> {
        self.sink.add(clause)
    }

    /// Makes an auxiliary variable. The caller must add clauses that leave it only one value for
    /// each board. Otherwise a board would have several models.
    pub fn new_variable(&mut self) -> Lit {
        self.variables += 1;
        Lit(self.variables)
    }

    /// Returns a literal that is true exactly when at least one of `inputs` is true.
    pub fn define_or(&mut self, inputs: impl IntoIterator<Item = Lit>) -> Result<Lit, S::Error> {
        let mut inputs: Vec<Lit> = inputs.into_iter().collect();
        if let [only] = inputs[..] {
            return Ok(only);
        }

        // If an input is true, so is the new variable.
        let any = self.new_variable();
        for &input in &inputs {
            self.add(&[!input, any])?;
        }

        // If the new variable is true, so is an input. Textbook encodings leave this clause out, and
        // then one board has many models. With it, the queens determine every variable.
        inputs.push(!any);
        self.add(&inputs)?;
        Ok(any)
    }
}
