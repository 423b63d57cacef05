//! The label of a number: the words before it that say what it is, such as `Total solutions:`.

use super::surroundings::Surroundings;
use super::vocabulary::{LABELS, ONE_SOLUTION, Words, is_counted_noun, is_filler};
use crate::read::syntax::token::Token::{self, Sign, Word};

/// The words that lead up to a number.
///
/// In `Node count for n: 5`, "count" is a count word and "Node" is the qualifier. The words "for"
/// and "n" are fillers, which are passed over.
pub struct Label<'a> {
    /// The words that could call the number a count. The one nearest to the number comes first.
    pub count_words: Vec<Token<'a>>,
    /// The nearest word that is neither a count word nor a filler. It is `None` if there is no such
    /// word, or if a sign such as a colon separates that word from the count words.
    pub qualifier: Option<Token<'a>>,
}

impl Label<'_> {
    /// Whether one of the count words is among `words`.
    pub fn has_count_word(&self, words: Words) -> bool {
        words.has_any(&self.count_words)
    }

    /// Whether there is a qualifier, and it is among `words`.
    pub fn is_qualified_by(&self, words: Words) -> bool {
        self.qualifier.is_some_and(|word| words.has(word))
    }
}

impl<'a> Surroundings<'a> {
    /// Reads the label of the number, going backwards through its clause. Text in round brackets is
    /// skipped.
    pub fn label(self) -> Label<'a> {
        let clause = self.clause();
        let mut label = Label {
            count_words: Vec::new(),
            qualifier: None,
        };
        let mut is_in_brackets = false;

        for &token in clause.iter().rev() {
            match token {
                Sign(b')') => is_in_brackets = true,
                Sign(b'(') => is_in_brackets = false,
                _ => {}
            }
            if is_in_brackets {
                continue;
            }

            // In `Enter n: Total: 92`, the text before the first colon is not part of the label.
            let ends_earlier_text = matches!(token, Sign(b':' | b'=' | b'?' | b'!'));
            if ends_earlier_text && !label.count_words.is_empty() {
                break;
            }

            if is_count_word(token, clause) {
                label.count_words.push(token);
            } else if matches!(token, Word(_)) && !is_filler(token) {
                label.qualifier = Some(token);
                break;
            }
        }
        label
    }
}

/// Whether `token`, which is part of `clause`, could call the number after the clause a count.
fn is_count_word(token: Token, clause: &[Token]) -> bool {
    if is_counted_noun(token) || LABELS.has(token) {
        return true;
    }
    // `Number of solution: 2` states a count, but `Solution 2` is a heading.
    ONE_SOLUTION.has(token) && Words("of").has_any(clause)
}
