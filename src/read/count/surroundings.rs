//! The tokens on both sides of a number, and what they say about it.

use super::vocabulary::{
    BOARDS, EFFORTS, FILLERS, LABELS, LINKS, ONE_SOLUTION, QUEENS, SIZE, SOLUTIONS, STATISTICS,
    TIME_UNITS, TIMES, TITLES, UNIQUE, is_word, starts_with_words,
};
use crate::read::syntax::token::Token::{
    self, Measure, Negative, Number, OtherLetters, Sign, Word,
};

/// Only this many tokens on each side are looked at, so that a long line takes linear time.
const NEAR: usize = 24;

#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub before: &'a [Token<'a>],
    pub number: Token<'a>,
    pub after: &'a [Token<'a>],
}

/// The words that lead up to a number. In `Node count for n: 5` they are "Node" and "count".
pub struct Label<'a> {
    /// The words that could call the number a count, the nearest first.
    pub count_words: Vec<Token<'a>>,
    /// The nearest word of any other kind, unless a sign parts it from the count words.
    pub qualifier: Option<Token<'a>>,
}

pub fn is_number(token: Token) -> bool {
    matches!(token, Number(_) | Negative | Measure)
}

pub fn is_colon(token: Token) -> bool {
    matches!(token, Sign(b':' | b'='))
}

pub fn is_noun(token: Token) -> bool {
    SOLUTIONS.has(token) || BOARDS.has(token)
}

/// Whether a word can be passed over on the way from a number to the word that explains it.
pub fn is_filler(token: Token) -> bool {
    FILLERS.has(token) || UNIQUE.has(token) || SIZE.has(token) || QUEENS.has(token)
}

/// `tokens` without any colons and equals signs at their end.
pub fn without_last_colons<'a>(mut tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    while let [rest @ .., Sign(b':' | b'=')] = tokens {
        tokens = rest;
    }
    tokens
}

/// Whether `tokens` begin with a number, perhaps after a colon.
fn leads_to_number(tokens: &[Token]) -> bool {
    let next = tokens.iter().find(|&&token| !is_colon(token));
    next.is_some_and(|&token| is_number(token))
}

/// Whether `tokens` begin with the label of another number, such as `node_count=2057`.
fn is_label(tokens: &[Token]) -> bool {
    let name = tokens
        .iter()
        .take_while(|token| matches!(token, Word(_) | Sign(b'_')));
    matches!(tokens[name.count()..], [colon, next, ..] if is_colon(colon) && is_number(next))
}

impl<'a> Surroundings<'a> {
    /// The surroundings of the number `tokens[index]`.
    pub fn of(tokens: &'a [Token<'a>], index: usize) -> Self {
        Surroundings {
            before: &tokens[index.saturating_sub(NEAR)..index],
            number: tokens[index],
            after: &tokens[index + 1..tokens.len().min(index + 1 + NEAR)],
        }
    }

    pub fn follows_colon(self) -> bool {
        self.before.last().is_some_and(|&token| is_colon(token))
    }

    /// The tokens before the number, back to the start of its clause or to the previous number.
    pub fn clause(self) -> &'a [Token<'a>] {
        // In `Total (92)` the bracket belongs to the number, and does not begin a clause.
        let mut closed_brackets = usize::from(matches!(self.after, [Sign(b')' | b']'), ..]));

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

    pub fn label(self) -> Label<'a> {
        let mut count_words = Vec::new();
        let mut is_in_brackets = false;

        for &token in self.clause().iter().rev() {
            match token {
                Sign(b')') => is_in_brackets = true,
                Sign(b'(') => is_in_brackets = false,
                _ if is_in_brackets => {}
                Sign(b':' | b'=' | b'?' | b'!') if !count_words.is_empty() => break,
                _ if is_noun(token) || LABELS.has(token) => count_words.push(token),
                // `Number of solution: 2`
                _ if ONE_SOLUTION.has(token)
                    && self.clause().iter().any(|&word| is_word(word, "of")) =>
                {
                    count_words.push(token);
                }
                Word(_) if !is_filler(token) => {
                    return Label {
                        count_words,
                        qualifier: Some(token),
                    };
                }
                _ => {}
            }
        }
        Label {
            count_words,
            qualifier: None,
        }
    }

    /// The tokens after the number, without the fillers and labels that come first.
    fn after_fillers(self) -> &'a [Token<'a>] {
        let is_passed_over = |&&token: &&Token| {
            is_filler(token) || LABELS.has(token) || matches!(token, Sign(b'-' | b'*' | b'"'))
        };
        &self.after[self.after.iter().take_while(is_passed_over).count()..]
    }

    /// The word after the number that says that it counts solutions, and the tokens after that word.
    pub fn counted_noun(self) -> Option<(Token<'a>, &'a [Token<'a>])> {
        let (&noun, rest) = self.after_fillers().split_first()?;
        let allows_singular = self.number == Number(1)
            || matches!(rest, [Sign(b'('), Word("s"), ..])
            || starts_with_words(rest, &["found"]);
        let is_singular = ONE_SOLUTION.has(noun) && allows_singular;
        if !is_noun(noun) && !is_singular {
            return None;
        }

        // In `nodes: 2057 solutions: 92`, each word belongs to the number after it.
        let word_before = without_last_colons(self.before).last();
        let has_own_label = word_before.is_some_and(|&word| {
            matches!(word, Word(_)) && !FILLERS.has(word) && !LABELS.has(word)
        });
        let labels_next_number = leads_to_number(rest) && (has_own_label || is_singular);
        let next_has_unit = matches!(rest, [_, Word(_), ..] if is_number(rest[0]));
        if labels_next_number && !next_has_unit {
            return None;
        }
        Some((noun, rest))
    }

    /// Whether a word says that the number counts something else: `nodes: 2057`, `2057 boards tried`.
    pub fn is_statistic(self, label: &Label) -> bool {
        let qualifier = label.qualifier.as_slice();
        if let Some((noun, rest)) = self.counted_noun() {
            // The 24 of `2 out of 24 boards` is the number that were tried, too.
            let were_tried = EFFORTS.has_any(qualifier)
                || EFFORTS.has_first(rest)
                || self.before.last().is_some_and(|&word| is_word(word, "of"));
            return BOARDS.has(noun) && were_tried;
        }

        // An adjective may come first, as in `2057 recursive calls`.
        let words = self.after.iter().take(2);
        let length = words.take_while(|token| matches!(token, Word(_))).count();
        let (unit, rest) = self.after.split_at(length);
        let is_next_label = leads_to_number(rest) || is_label(self.after);
        let has_other_unit = (STATISTICS.has_any(unit) || EFFORTS.has_any(unit)) && !is_next_label;

        // `Errors found: 3` is a statistic, but `Checked solutions: 92` is not.
        let names_statistic = STATISTICS.has_any(qualifier) || EFFORTS.has_any(qualifier);
        let has_other_label = names_statistic && !SOLUTIONS.has_any(&label.count_words);

        has_other_unit || has_other_label
    }

    pub fn is_time(self) -> bool {
        if self.counted_noun().is_some() {
            return false;
        }
        let has_unit = match self.after {
            // The other letter is the µ of microseconds.
            [OtherLetters, Word("s"), ..] => true,
            [unit, rest @ ..] => {
                TIME_UNITS.has(*unit) && !rest.first().is_some_and(|&next| is_colon(next))
            }
            [] => false,
        };
        has_unit || TIMES.has_any(self.clause())
    }

    /// Whether the number is that of a title or a heading: `Homework 3`, `Solution no. 3`, `Answer 3:`.
    pub fn is_in_title(self) -> bool {
        let mut before = self.before;
        while let [rest @ .., last] = before
            && (matches!(last, Sign(b'#' | b'.' | b'-')) || is_word(*last, "no nr number"))
        {
            before = rest;
        }
        let is_heading = LABELS.has_last(before) && matches!(self.after, [Sign(b':'), ..]);
        (TITLES.has_last(before) || is_heading) && self.counted_noun().is_none()
    }

    /// Whether the number is one of three or more in a row, as in `Solutions: 2 4 1 3`.
    pub fn is_in_board(self) -> bool {
        numbers_in_a_row(self.before.iter().rev()) + numbers_in_a_row(self.after.iter()) >= 2
    }

    /// `12 unique` and `Unique: 12`.
    pub fn is_called_unique(self) -> bool {
        UNIQUE.has_first(self.after) || UNIQUE.has_last(without_last_colons(self.before))
    }

    /// How many tokens further on the next number is, if only words such as "of" stand between:
    /// `91 of the 92`, `91/92`, `91 or 92`.
    pub fn distance_to_linked_number(self) -> Option<usize> {
        let is_link = |token: Token| LINKS.has(token) || token == Sign(b'/');
        let place = self
            .after
            .iter()
            .position(|&token| !is_link(token) && !is_word(token, "out the all"))?;

        let is_linked = self.after[..place].iter().any(|&token| is_link(token));
        (is_linked && matches!(self.after[place], Number(_))).then_some(place + 1)
    }
}

/// How many numbers `tokens` begin with, with nothing but commas between them.
fn numbers_in_a_row<'a>(tokens: impl Iterator<Item = &'a Token<'a>>) -> usize {
    tokens
        .filter(|&&token| token != Sign(b','))
        .take_while(|token| matches!(token, Number(_)))
        .count()
}

/// `tokens`, which follow a number, without the word that is the unit of that number.
fn without_unit<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let fillers = tokens.iter().take_while(|&&token| is_filler(token)).count();
    match &tokens[fillers..] {
        // `92 nodes: 5` and `92 node_count=5` have a label there, and no unit.
        [_, Sign(b':' | b'=' | b'_'), ..] => tokens,
        [unit, label, Sign(b':' | b'='), ..]
            if STATISTICS.has(*unit) && is_word(*label, "count") =>
        {
            tokens
        }
        [unit, rest @ ..] if is_noun(*unit) || STATISTICS.has(*unit) || TIME_UNITS.has(*unit) => {
            rest
        }
        _ => tokens,
    }
}
