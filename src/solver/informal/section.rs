//! Finding the lists of numbers and truth values in an output. One of them may be the model.
//!
//! This output has three sections with items:
//!
//! ```text
//! Decisions: 7     the label "decisions", with the item 7
//! SAT
//! [1, -2]          the label "sat", with the items 1 and -2
//! 25               the label "sat" with the rank 1, and the item 25
//! ```

use itertools::Itertools;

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

impl Label {
    /// Whether the section comes directly after the words.
    pub fn is_first(&self) -> bool {
        self.rank == 0
    }
}

/// How far a list can reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    #[default]
    SeveralLines,
    /// For a solver that prints other bare numbers on the lines next to its model.
    OneLine,
}

/// The sections of `transcript`. Each run of words begins one, even if no items follow.
pub fn sections(transcript: &Transcript, reach: Reach) -> Vec<Section<'_>> {
    let mut finder = Finder {
        reach,
        ..Finder::default()
    };
    for line in &transcript.lines {
        if !line.is_comment() {
            finder.add_line(line);
        }
    }

    finder.finished.push(finder.current);
    finder.finished
}

#[derive(Default)]
struct Finder<'a> {
    finished: Vec<Section<'a>>,
    current: Section<'a>,
    reach: Reach,
}

impl<'a> Finder<'a> {
    fn add_line(&mut self, line: &'a Line) {
        let has_label = (0..line.tokens.len()).any(|index| label_word(line, index).is_some());

        // The number in `3 decisions` is not a part of the list above it.
        let begins_new_list = has_label || self.reach == Reach::OneLine;
        if begins_new_list && !self.current.items.is_empty() {
            self.end_list();
        }

        self.add_tokens(line);

        // After a comma, even a list of one item goes on.
        let is_statistic = has_label && self.current.items.len() == 1 && !line.text.ends_with(',');
        if is_statistic || line.text.ends_with([']', '}']) {
            self.end_list();
        }
    }

    fn add_tokens(&mut self, line: &'a Line) {
        let mut is_first_word = true;
        for (index, token) in line.tokens.iter().enumerate() {
            if let Some(word) = label_word(line, index) {
                if is_first_word || !self.current.items.is_empty() {
                    self.begin(Label::default());
                }
                self.current.label.words.push(word.into());
                is_first_word = false;
            } else if token.is_item() {
                self.current.items.push(token);
            } else if *token == Token::Other && !self.current.items.is_empty() {
                self.end_list();
            }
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
        Token::Word(word) if !WORDS_IN_A_MODEL.split(' ').contains(word.as_str()) => Some(word),
        Token::Truth(true) if index == 0 && is_heading(line) => Some("true"),
        Token::Truth(false) if index == 0 && is_heading(line) => Some("false"),
        _ => None,
    }
}

/// Whether the truth value that begins `line` is a heading, as in `True variables: 1 3`.
fn is_heading(line: &Line) -> bool {
    let has_word_after = matches!(line.tokens.get(1), Some(Token::Word(_)));
    has_word_after || line.text.starts_with("true:") || line.text.starts_with("false:")
}
