//! The tokens on both sides of a number.
//!
//! This file finds the number's *clause*, which is the part of the sentence that leads up to it, and
//! the noun after it. `label.rs`, `other_numbers.rs` and `doubts.rs` add the methods that draw
//! conclusions from these.

use super::vocabulary::{
    FILLERS, LABELS, ONE_SOLUTION, STATISTICS, TIME_UNITS, Words, is_colon, is_counted_noun,
    is_filler, is_number, is_word, leads_to_number, skip_while, without_last_colons,
};
use crate::read::syntax::token::Token::{self, Measure, Negative, Number, Sign, Word};

/// Only this many tokens on each side are looked at, so that a long line takes linear time.
const TOKENS_PER_SIDE: usize = 24;

/// A number, and the nearest tokens of its line.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub before: &'a [Token<'a>],
    /// The token in the middle. While the scanner looks for numbers, it may be any kind of token.
    pub number: Token<'a>,
    pub after: &'a [Token<'a>],
}

/// The word after a number which says that it counts solutions or boards.
pub struct CountedNoun<'a> {
    /// The word itself: "boards" in `92 valid boards found`.
    pub noun: Token<'a>,
    /// The tokens that follow the word.
    pub rest: &'a [Token<'a>],
}

impl<'a> Surroundings<'a> {
    /// The surroundings of `tokens[index]`.
    pub fn of(tokens: &'a [Token<'a>], index: usize) -> Self {
        let start = index.saturating_sub(TOKENS_PER_SIDE);
        let end = tokens.len().min(index + 1 + TOKENS_PER_SIDE);
        Surroundings {
            before: &tokens[start..index],
            number: tokens[index],
            after: &tokens[index + 1..end],
        }
    }

    /// Whether a colon or an equals sign stands right before the number.
    pub fn follows_colon(self) -> bool {
        self.before.last().is_some_and(|&token| is_colon(token))
    }

    /// The tokens before the number, back to the start of its clause or to the previous number.
    ///
    /// For the 92 of `Done, total: 92` they are `total:`, and so they are for `3 ms total: 92`.
    pub fn clause(self) -> &'a [Token<'a>] {
        // An opening bracket begins the clause only if it is not closed again before the number, or
        // right after it as in `Total (92)`.
        let is_in_own_brackets = matches!(self.after, [Sign(b')' | b']'), ..]);
        let mut closed_brackets = if is_in_own_brackets { 1 } else { 0 };

        for (index, &token) in self.before.iter().enumerate().rev() {
            let rest = &self.before[index + 1..];
            match token {
                Sign(b')' | b']') => closed_brackets += 1,
                Sign(b'(' | b'[') if closed_brackets > 0 => closed_brackets -= 1,
                Sign(b'(' | b'[' | b',' | b';' | b'.') => return rest,
                Number(_) | Negative | Measure => return without_unit(rest),
                _ => {}
            }
        }
        self.before
    }

    /// Whether a word after the number says that it counts solutions or boards, as in
    /// `92 solutions`.
    pub fn has_counted_noun(self) -> bool {
        self.counted_noun().is_some()
    }

    /// The word after the number which says that it counts solutions or boards, if there is one.
    pub fn counted_noun(self) -> Option<CountedNoun<'a>> {
        let (&noun, rest) = skip_while(self.after, may_precede_noun).split_first()?;

        let is_singular = ONE_SOLUTION.has(noun) && self.allows_singular(rest);
        if !is_counted_noun(noun) && !is_singular {
            return None;
        }

        // In `nodes: 2057 solutions: 92`, the noun is the label of the number after it. That does
        // not apply if the next number has a word of its own, as in `92 solutions 3 ms`.
        let labels_next_number = leads_to_number(rest) && (self.has_own_label() || is_singular);
        let next_number_has_unit = matches!(*rest, [next, Word(_), ..] if is_number(next));
        if labels_next_number && !next_number_has_unit {
            return None;
        }
        Some(CountedNoun { noun, rest })
    }

    /// Whether "solution" can be the noun of this number, when `rest` follows that word. It can in
    /// `1 solution`, `92 solution(s)` and `92 solution found`.
    fn allows_singular(self, rest: &[Token]) -> bool {
        self.number == Number(1)
            || matches!(rest, [Sign(b'('), Word("s"), ..])
            || Words("found").has_first(rest)
    }

    /// Whether the word before the number names something other than a count, as in `nodes: 2057`.
    fn has_own_label(self) -> bool {
        match *without_last_colons(self.before) {
            [.., word @ Word(_)] => !FILLERS.has(word) && !LABELS.has(word),
            _ => false,
        }
    }
}

/// Whether `token` may stand between a number and its noun, as in `92 total valid solutions`.
fn may_precede_noun(token: Token) -> bool {
    is_filler(token) || LABELS.has(token) || matches!(token, Sign(b'-' | b'*' | b'"'))
}

/// `tokens`, which follow a number, without the word that is the unit of that number.
fn without_unit<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let Some((&word, rest)) = skip_while(tokens, is_filler).split_first() else {
        return tokens;
    };

    // In `92 nodes: 5`, `92 node_count=5` and `92 node count: 5`, the word begins the next label.
    let begins_label = match *rest {
        [Sign(b':' | b'=' | b'_'), ..] => true,
        [second, Sign(b':' | b'='), ..] => STATISTICS.has(word) && is_word(second, "count"),
        _ => false,
    };
    if begins_label {
        return tokens;
    }

    let is_unit = is_counted_noun(word) || STATISTICS.has(word) || TIME_UNITS.has(word);
    if is_unit { rest } else { tokens }
}
