//! A solver or a proof checker that is a program, and the files that it is given.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::input::Input;
use crate::Error;
use crate::engine::Stop;
use crate::program::{Execution, Program};

const FORMULA: &str = "{}";
const PROOF: &str = "{proof}";

/// A command in which `{}` stands for a formula, and `{proof}` for a proof.
pub struct Command {
    program: Program,
}

impl Command {
    pub fn new(command: &str) -> Result<Self, Error> {
        let program = Program::new(command)?;
        Ok(Command { program })
    }

    pub fn mentions_proof(&self) -> bool {
        self.program.mentions(PROOF)
    }

    /// A path for a proof, in the command's temporary folder.
    pub fn proof_path(&self) -> PathBuf {
        self.program.path("proof")
    }

    pub fn run(
        &self,
        input: Input,
        proof: &Path,
        limit: Duration,
        stop: &Stop,
    ) -> Result<Execution, Error> {
        let formula = self.program.path("formula.cnf");
        input.write(&formula, stop)?;

        let (formula_text, proof_text) = (formula.to_string_lossy(), proof.to_string_lossy());
        let values = [(FORMULA, &*formula_text), (PROOF, &*proof_text)];
        self.program
            .run(&values, self.standard_input(&formula), limit, stop)
    }

    /// The command as a line for a shell.
    pub fn line(&self, formula: &Path, proof: &Path) -> String {
        let (formula_text, proof_text) = (formula.to_string_lossy(), proof.to_string_lossy());
        let values = [(FORMULA, &*formula_text), (PROOF, &*proof_text)];
        self.program
            .command_line(&values, self.standard_input(formula))
    }

    pub fn reads_standard_input(&self) -> bool {
        !self.program.mentions(FORMULA)
    }

    fn standard_input<'p>(&self, formula: &'p Path) -> Option<&'p Path> {
        self.reads_standard_input().then_some(formula)
    }
}
