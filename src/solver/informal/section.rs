//! Finding the lists of numbers and truth values in an output. One of them may be the model.

use super::token::{Line, Token, Transcript};

/// Words that may stand inside a model, as in `var 1 is false`.
const WORDS_IN_A_MODEL: &str =
    "and assign assigned has is literal of set the to v value var variable x";

/// Numbers and truth values that follow each other, perhaps over several lines.
#[derive(Clone, Default)]
pub struct Section<'a> {
    pub label: Label,
    pub items: Vec<&'a Token>,
}

/// What stands before a [`Section`]. It tells a model from other numbers, such as statistics.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// The nearest words before the section.
    pub words: Vec<String>,
    /// The number of sections between those words and this one.
    rank: usize,
}

/// The sections of `transcript`. Each run of words begins one, even if no items follow.
pub fn sections(transcript: &Transcript) -> Vec<Section<'_>> {
    let mut finder = Finder::default();
    for line in &transcript.lines {
        if !line.is_comment() {
            finder.add_line(line);
        }
    }
    finder.begin(Label::default());
    finder.finished
}

#[derive(Default)]
struct Finder<'a> {
    finished: Vec<Section<'a>>,
    current: Section<'a>,
}

impl<'a> Finder<'a> {
    fn add_line(&mut self, line: &'a Line) {
        // The number in a line such as `3 decisions` does not continue the list above it.
        let has_label = (0..line.tokens.len()).any(|index| label_word(line, index).is_some());
        if has_label && !self.current.items.is_empty() {
            self.end_list();
        }

        let mut is_first_word = true;
        for (index, token) in line.tokens.iter().enumerate() {
            if let Some(word) = label_word(line, index) {
                if is_first_word || !self.current.items.is_empty() {
                    self.begin(Label::default());
                }
                self.current.label.words.push(word.into());
                is_first_word = false;
                continue;
            }

            match token {
                Token::Number { .. } | Token::Truth(_) => self.current.items.push(token),
                Token::Other if !self.current.items.is_empty() => self.end_list(),
                Token::Other | Token::Word(_) => {}
            }
        }

        let is_statistic = has_label && self.current.items.len() == 1 && !line.text.ends_with(',');
        if is_statistic || line.text.ends_with([']', '}']) {
            self.end_list();
        }
    }

    /// Makes any further items a section of their own.
    fn end_list(&mut self) {
        let mut label = self.current.label.clone();
        label.rank += 1;
        self.begin(label);
    }

    fn begin(&mut self, label: Label) {
        let items = Vec::new();
        let section = std::mem::replace(&mut self.current, Section { label, items });
        self.finished.push(section);
    }
}

/// The token at `index` as a word, if it belongs to a label and not to a list.
fn label_word(line: &Line, index: usize) -> Option<&str> {
    match &line.tokens[index] {
        Token::Word(word) if WORDS_IN_A_MODEL.split(' ').all(|other| other != word) => Some(word),
        // As in `True variables: 1 3`.
        Token::Truth(value) if index == 0 && is_heading(line) => {
            Some(if *value { "true" } else { "false" })
        }
        _ => None,
    }
}

fn is_heading(line: &Line) -> bool {
    let has_word_after = matches!(line.tokens.get(1), Some(Token::Word(_)));
    has_word_after || line.text.starts_with("true:") || line.text.starts_with("false:")
}
