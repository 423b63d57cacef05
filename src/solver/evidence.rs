//! The files in the folder of a saved bug, and the format of the one with the correct answer.
//!
//! That file looks like the output of a correct solver. Its first line is a comment with a checksum
//! of the clauses, so that a replay does not trust it after someone has edited the formula.

use std::fs;
use std::path::Path;

use super::cnf::Cnf;
use super::output::OutputReader;
use super::run::{Attempt, SolverAnswer};
use super::sample::Sample;
use crate::engine::Stop;

/// The name of the file with the formula.
pub const FORMULA_FILE: &str = "formula.cnf";
const ANSWER_FILE: &str = "answer.txt";
const OUTPUT_FILE: &str = "output.txt";
const ERRORS_FILE: &str = "errors.txt";

/// What a solver's author needs beside the formula to fix a bug.
#[derive(Clone, Debug)]
pub struct Evidence {
    /// The correct answer, or `None` if it is too hard to find.
    answer: Option<String>,
    output: String,
    errors: String,
}

impl Evidence {
    /// The evidence for `attempt`. Without a `sample` it has no correct answer.
    pub(super) fn new(sample: Option<&Sample>, attempt: &Attempt, stop: &Stop) -> Self {
        Evidence {
            answer: sample.and_then(|sample| correct_answer(sample, stop)),
            output: attempt.details.output.clone(),
            errors: attempt.details.errors.clone(),
        }
    }

    /// The name and the text of each file.
    pub fn files(&self) -> Vec<(&'static str, &str)> {
        let mut files = vec![(OUTPUT_FILE, &*self.output), (ERRORS_FILE, &*self.errors)];
        if let Some(answer) = &self.answer {
            files.push((ANSWER_FILE, answer));
        }
        files
    }

    pub(super) fn has_answer(&self) -> bool {
        self.answer.is_some()
    }
}

fn correct_answer(sample: &Sample, stop: &Stop) -> Option<String> {
    let mut text = heading(&sample.cnf) + "\n";
    if let Some(count @ 1..) = sample.count {
        text += &format!("c the number of models is {count}\n");
    }

    let answer = match sample.model(stop).ok()? {
        Some(model) => SolverAnswer::Model(model),
        None => SolverAnswer::Unsatisfiable,
    };
    Some(text + &answer.to_string())
}

/// Adds to `sample` what is saved about it beside its file at `path`, if anything is.
pub fn load_answer(sample: &mut Sample, path: &Path) {
    let Ok(text) = fs::read_to_string(path.with_file_name(ANSWER_FILE)) else {
        return;
    };
    if text.lines().next() != Some(&heading(&sample.cnf)) {
        return;
    }

    let mut reader = OutputReader::new(text.as_bytes(), sample.cnf.variables);
    match reader.next_model() {
        Ok(Some(model)) => {
            for (variable, value) in (1..).zip(model.values) {
                let is_true = value == Some(true);
                sample.hint.push(if is_true { variable } else { -variable });
            }
        }
        Ok(None) if reader.claims.says_unsatisfiable => sample.count = Some(0),
        _ => {}
    }
}

fn heading(cnf: &Cnf) -> String {
    let mut checksum = crc32fast::Hasher::new();
    for clause in cnf.clauses() {
        for literal in clause.iter().chain(&[0]) {
            checksum.update(&literal.to_le_bytes());
        }
    }
    let checksum = checksum.finalize();
    format!("c the correct answer for the clauses with the checksum {checksum:08x}")
}
