//! Telling an answer in the standard format from one that only resembles it.

use std::io::Read;

use crate::text::Lines;

/// Longer than any line of a model.
const LINE_BYTES: usize = 256 << 20;

/// Whether `output` has the line `s SATISFIABLE`, and `v` lines of literals that end with 0.
///
/// It does not count if the same lines could be bits or pairs such as `v 2 0`, or if the output has
/// other lists of numbers, which the standard reader would take for models too.
pub fn has_standard_model(output: impl Read) -> bool {
    let mut has_verdict = false;
    let mut model = ModelLines::default();

    let mut lines = Lines::new(output, LINE_BYTES);
    let mut line = String::new();
    while let Ok(Some(_)) = lines.read(&mut line) {
        if line.trim() == "s SATISFIABLE" {
            has_verdict = true;
        } else if let Some(words) = line.trim_start().strip_prefix("v ") {
            model.add(words);
        } else if line.trim_start().starts_with(begins_a_list) {
            return false;
        }
    }
    has_verdict && model.is_standard()
}

fn begins_a_list(character: char) -> bool {
    character.is_ascii_digit() || matches!(character, '-' | '[' | '{')
}

/// What the `v` lines of an output look like.
#[derive(Default)]
struct ModelLines {
    lines: usize,
    most_words_on_a_line: usize,
    has_word_other_than_bit: bool,
    has_word_other_than_number: bool,
    ends_with_zero: bool,
}

impl ModelLines {
    fn add(&mut self, line: &str) {
        let mut words = 0;
        for word in line.split_ascii_whitespace() {
            words += 1;
            self.has_word_other_than_bit |= word != "0" && word != "1";
            self.has_word_other_than_number |= word.parse::<i64>().is_err();
            self.ends_with_zero = word == "0";
        }
        self.lines += 1;
        self.most_words_on_a_line = self.most_words_on_a_line.max(words);
    }

    fn is_standard(&self) -> bool {
        let has_line_for_each_variable = self.lines > 1 && self.most_words_on_a_line <= 2;
        let is_vector_of_bits = !self.has_word_other_than_bit && self.most_words_on_a_line > 2;

        self.ends_with_zero
            && !self.has_word_other_than_number
            && !has_line_for_each_variable
            && !is_vector_of_bits
    }
}
