//! Recognising the words that keep a number from being the program's exact count.
//!
//! An expected value, as in `expected 92`, is not the count at all. A bound, an estimate or a
//! negation, as in `at least 92`, may be meant as the count, but it is not exact.

use super::label::Label;
use super::surroundings::Surroundings;
use super::vocabulary::{
    BOUNDS, ESTIMATES, EXPECTATIONS, LABELS, NEGATIONS, ONE_SOLUTION, OTHER_SOLUTIONS, SEARCHES,
    SIZE, Words, is_colon, is_counted_noun, is_filler, is_number, is_word, skip_while,
    starts_with_words, without_last_colons,
};
use crate::read::syntax::token::Token::{self, Negative, Sign};

impl<'a> Surroundings<'a> {
    /// Whether the number is a value that was hoped for, or counts other solutions than those that
    /// the program has found: `expected 92`, `Correct answer: 92`, `Missing solutions: 2`.
    pub fn is_expected(self, label: &Label) -> bool {
        let is_correct_answer =
            label.is_qualified_by(Words("correct")) && LABELS.has_last(&label.count_words);

        self.follows_expectation()
            || label.is_qualified_by(OTHER_SOLUTIONS)
            || is_correct_answer
            || self.is_followed_by_expected()
    }

    /// Whether "expected", "should" or "looking for" comes earlier in the same clause.
    fn follows_expectation(self) -> bool {
        let clause = self.clause();
        for (index, &token) in clause.iter().enumerate().rev() {
            // In `expected more but got 91`, a new clause begins without a comma.
            if is_word(token, "but got") {
                return false;
            }
            if SEARCHES.has(token) && Words("for").has_first(&clause[index + 1..]) {
                return true;
            }
            if EXPECTATIONS.has(token) && !confirms_expectation(&clause[..index]) {
                return true;
            }
        }
        false
    }

    /// Whether "expected" comes after the number and refers to it, as in `92 solutions expected`.
    /// In `91 (expected 92)` it does not, because there the word has a number of its own.
    fn is_followed_by_expected(self) -> bool {
        let Some((&word, rest)) = self.remark().split_first() else {
            return false;
        };
        if !is_word(word, "expected") {
            return false;
        }

        let has_own_number = rest
            .iter()
            .take_while(|token| !matches!(token, Sign(b',' | b';' | b')')))
            .any(|&token| is_number(token));
        !has_own_number
    }

    /// The tokens that follow the number and its noun. In `92 solutions found (so far)`, they begin
    /// at "so".
    fn remark(self) -> &'a [Token<'a>] {
        skip_while(self.after, may_precede_remark)
    }

    /// Whether the number is exact. A negative number, a bound, an estimate and a negation are not.
    pub fn is_exact(self) -> bool {
        self.number != Negative
            && !self.has_bound_sign()
            && !self.has_doubt_before()
            && !self.has_doubt_after()
    }

    /// Whether a sign makes the number inexact: `92+`, `> 92`, `<= 92`, `~92` or `!= 92`.
    fn has_bound_sign(self) -> bool {
        let has_sign_before = match *self.before {
            // These are arrows and prompts: `->`, `=>`, `>>>` and `size>`.
            [.., Sign(b'-' | b'=' | b'>'), Sign(b'>')] => false,
            [.., word, Sign(b'>')] if SIZE.has(word) => false,
            [.., Sign(b'<' | b'>' | b'~')] => true,
            [.., Sign(b'<' | b'>' | b'~' | b'!'), Sign(b'=')] => true,
            _ => false,
        };
        has_sign_before || matches!(self.after, [Sign(b'+'), ..])
    }

    /// Whether earlier words make the number inexact: `more than 92`, `estimated count: 92` or
    /// `did not find 92`.
    fn has_doubt_before(self) -> bool {
        let clause = without_last_colons(self.clause());
        let follows_bound = match *clause {
            [.., first, second] if is_word(second, "to") => is_word(first, "up close"),
            _ => BOUNDS.has_last(clause),
        };
        if follows_bound {
            return true;
        }

        // A negation in a label does not deny the number:
        // `Boards with queens that do not attack: 92`.
        if self.follows_colon() {
            return ESTIMATES.has_any(clause);
        }

        // What stands before an earlier colon is a prompt or a heading, and is not about this
        // number.
        let own_words = match clause.iter().rposition(|&token| is_colon(token)) {
            Some(colon) => &clause[colon + 1..],
            None => clause,
        };
        NEGATIONS.has_any(own_words) || ESTIMATES.has_any(own_words)
    }

    /// Whether later words make the number inexact: `92 or more`, `92 solutions (incomplete)` or
    /// `92 solutions were not found`.
    fn has_doubt_after(self) -> bool {
        let remark = self.remark();

        // `(not counting symmetry)` only explains the count.
        let is_negated = NEGATIONS.has_first(remark)
            && !starts_with_words(remark, &["not", "counting including"]);

        // `(approx. 3 ms)` is about another number.
        let has_own_number = remark.iter().take(3).any(|&token| is_number(token));
        let is_estimate = ESTIMATES.has_first(remark) && !has_own_number;

        let is_bound = starts_with_words(remark, &["so", "far"])
            || starts_with_words(remark, &["at", "least most"])
            || starts_with_words(remark, &["or", "more less fewer so"]);

        is_negated || is_estimate || is_bound
    }
}

/// Whether the tokens `before` a word such as "expected" say that the expectation was met, as in
/// `as expected` and `got the expected 92`.
fn confirms_expectation(before: &[Token]) -> bool {
    match *before {
        [.., last] if is_word(last, "as") => true,
        [.., verb, article] => is_word(verb, "got found") && is_word(article, "the"),
        _ => false,
    }
}

/// Whether `token` may stand between a number and a remark about it.
fn may_precede_remark(token: Token) -> bool {
    let names_the_count = is_counted_noun(token) || ONE_SOLUTION.has(token) || LABELS.has(token);
    is_filler(token) || names_the_count || token == Sign(b'(')
}
