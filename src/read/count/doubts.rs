//! Words that keep a number from being the program's exact count: "expected", "at least", "not".

use super::surroundings::{
    Label, Surroundings, is_colon, is_filler, is_noun, is_number, without_last_colons,
};
use super::vocabulary::{
    BOUNDS, ESTIMATES, EXPECTATIONS, LABELS, NEGATIONS, ONE_SOLUTION, OTHER_SOLUTIONS, SEARCHES,
    SIZE, is_word, starts_with_words,
};
use crate::read::syntax::token::Token::{self, Negative, Sign};

impl<'a> Surroundings<'a> {
    /// Whether the number is what somebody hoped for, and not what the program has found.
    pub fn is_expected(self, label: &Label) -> bool {
        if self.follows_expectation() {
            return true;
        }

        let qualifier = label.qualifier.as_slice();
        let is_correct_answer =
            starts_with_words(qualifier, &["correct"]) && LABELS.has_last(&label.count_words);
        if OTHER_SOLUTIONS.has_any(qualifier) || is_correct_answer {
            return true;
        }

        // The word may also come last, unless it has a number of its own: `91 (expected 92)`.
        match self.remark() {
            [word, rest @ ..] if is_word(*word, "expected") => {
                let mut own_clause = rest
                    .iter()
                    .take_while(|token| !matches!(token, Sign(b',' | b';' | b')')));
                !own_clause.any(|&token| is_number(token))
            }
            _ => false,
        }
    }

    /// Whether "expected", "should" or "looking for" comes earlier in the same clause.
    fn follows_expectation(self) -> bool {
        let clause = self.clause();
        for (index, &token) in clause.iter().enumerate().rev() {
            // In `expected more but got 91`, a new clause begins without a comma.
            if is_word(token, "but got") {
                return false;
            }
            if SEARCHES.has(token) && starts_with_words(&clause[index + 1..], &["for"]) {
                return true;
            }

            // `as expected` and `got the expected 92` confirm the count.
            let is_confirmation = match clause[..index] {
                [.., word] if is_word(word, "as") => true,
                [.., verb, the] => is_word(verb, "got found") && is_word(the, "the"),
                _ => false,
            };
            if EXPECTATIONS.has(token) && !is_confirmation {
                return true;
            }
        }
        false
    }

    /// What follows the number and its noun: `so far` in `92 solutions found (so far)`.
    fn remark(self) -> &'a [Token<'a>] {
        let is_passed_over = |&&token: &&Token| {
            let is_count_word = is_noun(token) || ONE_SOLUTION.has(token) || LABELS.has(token);
            is_filler(token) || is_count_word || token == Sign(b'(')
        };
        &self.after[self.after.iter().take_while(is_passed_over).count()..]
    }

    /// False for a negative number, a bound, an estimate or a negation.
    pub fn is_exact(self) -> bool {
        self.number != Negative
            && !self.has_bound_sign()
            && !self.has_doubt_before()
            && !self.has_doubt_after()
    }

    /// `92+`, `> 92`, `<= 92`, `~92` and `!= 92`.
    fn has_bound_sign(self) -> bool {
        let has_sign_before = match self.before {
            // Arrows and prompts: `->`, `=>`, `>>>` and `size>`.
            [.., Sign(b'-' | b'=' | b'>'), Sign(b'>')] => false,
            [.., word, Sign(b'>')] if SIZE.has(*word) => false,
            [.., Sign(b'<' | b'>' | b'~')] => true,
            [.., Sign(b'<' | b'>' | b'~' | b'!'), Sign(b'=')] => true,
            _ => false,
        };
        has_sign_before || matches!(self.after, [Sign(b'+'), ..])
    }

    /// `more than 92`, `estimated count: 92` and `did not find 92`.
    fn has_doubt_before(self) -> bool {
        let clause = without_last_colons(self.clause());
        // What stands before an earlier colon is a prompt or the like.
        let own_words = if self.follows_colon() {
            clause
        } else {
            clause
                .rsplit(|&token| is_colon(token))
                .next()
                .unwrap_or(clause)
        };
        let is_negated = NEGATIONS.has_any(own_words) && !self.follows_colon();
        let follows_bound = match clause {
            [.., up, to] if is_word(*to, "to") => is_word(*up, "up close"),
            _ => BOUNDS.has_last(clause),
        };
        is_negated || follows_bound || ESTIMATES.has_any(own_words)
    }

    /// `92 or more`, `92 solutions (incomplete)` and `92 solutions were not found`.
    fn has_doubt_after(self) -> bool {
        let remark = self.remark();
        let phrases = [
            ["so", "far"],
            ["at", "least most"],
            ["or", "more less fewer so"],
        ];
        // `(not counting symmetry)` and `(approx. 3 ms)` take nothing back.
        let is_negated = NEGATIONS.has_first(remark)
            && !starts_with_words(remark, &["not", "counting including"]);
        let has_own_number = remark.iter().take(3).any(|&token| is_number(token));
        let is_estimate = ESTIMATES.has_first(remark) && !has_own_number;

        is_negated || is_estimate || phrases.iter().any(|words| starts_with_words(remark, words))
    }
}
