//! Telling an answer in the standard format from one that only resembles it.

use std::io::Read;

use crate::solver::output::LINE_BYTES;
use crate::text::Lines;

/// How near an output comes to the standard format of a model.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    /// It has the line `s SATISFIABLE`, and `v` lines that can only be literals that end with 0.
    Standard,
    /// It has that line and `v` lines of numbers. But they have no closing 0, or could be bits or pairs
    /// such as `v 2 0`, or there are other lists that the standard reader would take for models.
    Similar,
    Different,
}

impl Likeness {
    pub fn of(output: impl Read) -> Self {
        let mut has_verdict = false;
        let mut has_other_list = false;
        let mut model = ModelLines::default();

        let mut lines = Lines::new(output, LINE_BYTES);
        let mut line = String::new();
        while let Ok(Some(_)) = lines.read(&mut line) {
            let text = line.trim();
            has_verdict |= text == "s SATISFIABLE";
            has_other_list |= text.starts_with(begins_a_list);
            if let Some(words) = text.strip_prefix("v ") {
                model.add(words);
            }
        }

        if !has_verdict || model.lines == 0 || model.has_word_other_than_number {
            Likeness::Different
        } else if model.is_standard() && !has_other_list {
            Likeness::Standard
        } else {
            Likeness::Similar
        }
    }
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

        self.ends_with_zero && !has_line_for_each_variable && !is_vector_of_bits
    }
}
