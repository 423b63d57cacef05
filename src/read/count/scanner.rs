//! Going through the lines of a text, and giving each number a [`Role`].
//!
//! A line is read in two passes. The first takes out the sizes of boards, because a size may stand
//! between a label and its number, as in `Solutions for n = 8: 92`. The second gives a role to each
//! number that is left.

use std::ops::Range;

use super::classify::classify;
use super::role::Role;
use super::size::{Size, as_size};
use super::statement::Mention;
use super::surroundings::Surroundings;
use super::vocabulary::{ONE_SOLUTION, SOLUTIONS, is_word};
use crate::read::syntax::token::Token::{self, Negative, Number, Sign};
use crate::read::syntax::token::{placed_tokens, tokens};
use crate::read::thresholds::SHORTEST_VECTOR;

/// A line with more bytes than this is never taken for the label of a number on the next line.
const LONGEST_LABEL: usize = 80;

/// Finds the numbers in one line after another.
pub struct Scanner {
    n: usize,
    /// Whether symmetry classes are counted, so that `12 unique` states a count.
    unique: bool,
    /// The last line that was not blank, if it may be the label of a number on the next line, as
    /// `Expected:` is. Otherwise this is empty.
    label_above: String,
}

impl Scanner {
    pub fn new(n: usize, unique: bool) -> Self {
        Scanner {
            n,
            unique,
            label_above: String::new(),
        }
    }

    /// The numbers in the next line, with their roles. Times and the size of this board are left
    /// out.
    pub fn scan<'a>(&mut self, text: &'a str, line_number: u64) -> Vec<(Mention<'a>, Role)> {
        let line = TokenizedLine::new(text, line_number);

        // A text may have millions of boards, and their numbers need no closer look. One result
        // stands for all the numbers of the line.
        if is_only_a_board(&line.tokens) {
            self.label_above.clear();
            return vec![(line.mention(0), Role::NotACount)];
        }

        let mut found = Vec::new();
        let rest = self.take_out_sizes(&line, &mut found);
        for index in 0..rest.tokens.len() {
            if let Some(role) = self.role_of_token(&rest, index) {
                found.push((rest.mention(index), role));
            }
        }

        self.remember_label(text);
        found
    }

    /// The first pass. Returns `line` without its sizes, and without the numbers whose digits
    /// already decide their role. Every number that is taken out is added to `found`, except the
    /// size n.
    fn take_out_sizes<'a>(
        &self,
        line: &TokenizedLine<'a>,
        found: &mut Vec<(Mention<'a>, Role)>,
    ) -> TokenizedLine<'a> {
        let mut rest = line.without_tokens();

        for index in 0..line.tokens.len() {
            let around = line.around(index);
            if let Some(role) = self.role_from_digits(line.text_of(index))
                && !around.has_counted_noun()
            {
                found.push((line.mention(index), role));
                continue;
            }

            match as_size(around, self.n) {
                Some(Size::OfThisBoard) => {}
                Some(Size::OfAnotherBoard) => found.push((line.mention(index), Role::OtherSize)),
                Some(Size::AfterPrompt) => found.push((line.mention(index), Role::AfterPrompt)),
                None => {
                    rest.tokens.push(line.tokens[index]);
                    rest.places.push(line.places[index].clone());
                }
            }
        }
        rest
    }

    /// The second pass, for one token. It is `None` for a time, and for a token that states no
    /// number.
    fn role_of_token(&self, line: &TokenizedLine, index: usize) -> Option<Role> {
        if says_no_solutions(&line.tokens[index..]) {
            return Some(Role::Stated);
        }

        let around = line.around(index);
        let is_whole_number = matches!(around.number, Number(_) | Negative);
        if !is_whole_number || around.is_time() {
            return None;
        }
        // The digits of `python3` are part of a name, but those of `92solutions` are a count.
        if line.touches_letter(index) && !around.has_counted_noun() {
            return Some(Role::NotACount);
        }

        let role = classify(&line.tokens, index, self.n, self.unique);
        if role == Role::Alone && self.label_above_rules_out(around.number) {
            return Some(Role::NotACount);
        }
        Some(role)
    }

    /// The role of a number that is written like a board, or like a size followed by a count. It is
    /// `None` for the text of any other token.
    fn role_from_digits(&self, digits: &str) -> Option<Role> {
        if self.is_unspaced_board(digits) {
            Some(Role::NotACount)
        } else if self.may_be_size_and_count(digits) {
            Some(Role::SizeAndCount)
        } else {
            None
        }
    }

    /// Whether `digits` are a board such as `15863724`, or a row such as `0100`. These cannot be
    /// confused with the count, which has fewer than n digits if n is above 1.
    fn is_unspaced_board(&self, digits: &str) -> bool {
        if self.n <= 1 || digits.len() != self.n {
            return false;
        }
        digits
            .bytes()
            .all(|byte| byte.is_ascii_digit() && usize::from(byte - b'0') <= self.n)
    }

    /// Whether `digits` have the size before their first comma, as `9,352` has at n = 9.
    fn may_be_size_and_count(&self, digits: &str) -> bool {
        digits
            .split_once(',')
            .is_some_and(|(first, _)| first.parse() == Ok(self.n))
    }

    /// Keeps the line `text` if it may be the label of a number below it. A blank line changes
    /// nothing.
    fn remember_label(&mut self, text: &str) {
        let text = text.trim();
        if text.is_empty() {
            return;
        }
        self.label_above.clear();

        // LeetCode prints "Expected" above the expected answer, without a colon.
        let is_label = text.ends_with([':', '=']) || text.eq_ignore_ascii_case("expected");
        if is_label && text.len() <= LONGEST_LABEL {
            self.label_above.push_str(text);
        }
    }

    /// Whether the label on the line above shows that `number` is a time, an expected value or a
    /// statistic.
    fn label_above_rules_out(&self, number: Token) -> bool {
        // The number is read as if it stood at the end of the label's line.
        let mut tokens: Vec<_> = tokens(&self.label_above).collect();
        tokens.push(number);

        let around = Surroundings::of(&tokens, tokens.len() - 1);
        let label = around.label();
        around.is_time() || around.is_expected(&label) || around.is_statistic(&label)
    }
}

/// A line of the text, with all or some of its tokens. The methods take the index of a token.
struct TokenizedLine<'a> {
    text: &'a str,
    line_number: u64,
    tokens: Vec<Token<'a>>,
    /// The bytes of `text` that each token covers.
    places: Vec<Range<usize>>,
}

impl<'a> TokenizedLine<'a> {
    fn new(text: &'a str, line_number: u64) -> Self {
        let (tokens, places) = placed_tokens(text).unzip();
        TokenizedLine {
            text,
            line_number,
            tokens,
            places,
        }
    }

    /// A copy of this line to which no token has been added yet.
    fn without_tokens(&self) -> Self {
        TokenizedLine {
            tokens: Vec::new(),
            places: Vec::new(),
            ..*self
        }
    }

    fn text_of(&self, index: usize) -> &'a str {
        &self.text[self.places[index].clone()]
    }

    fn around(&self, index: usize) -> Surroundings<'_> {
        Surroundings::of(&self.tokens, index)
    }

    fn mention(&self, index: usize) -> Mention<'a> {
        let start = self.places[index].start;
        Mention::of(self.around(index), self.text, self.line_number, start)
    }

    /// Whether a letter stands right before or right after the digits of a number, as in `python3`
    /// or `3rd`.
    fn touches_letter(&self, index: usize) -> bool {
        let (before, rest) = self.text.split_at(self.places[index].start);
        let after = rest.trim_start_matches(|next: char| next.is_ascii_digit());

        before.ends_with(|last: char| last.is_ascii_alphabetic())
            || after.starts_with(|first: char| first.is_ascii_alphabetic())
    }
}

/// Whether a line has three or more numbers, and nothing else but commas and square brackets.
fn is_only_a_board(tokens: &[Token]) -> bool {
    let mut numbers = 0;
    for token in tokens {
        match token {
            Number(_) => numbers += 1,
            Sign(b',' | b'[' | b']') => {}
            _ => return false,
        }
    }
    numbers >= SHORTEST_VECTOR
}

/// Whether `tokens` are a phrase such as `no solutions` or `no solution exists.`, which is a count
/// of 0. The phrase must end the line.
fn says_no_solutions(tokens: &[Token]) -> bool {
    let &[no, noun, ref rest @ ..] = tokens else {
        return false;
    };
    if !is_word(no, "no") {
        return false;
    }

    let is_about_solutions = SOLUTIONS.has(noun) || ONE_SOLUTION.has(noun);
    let ends_there = match *rest {
        [] | [Sign(b'.' | b'!')] => true,
        [word] | [word, Sign(b'.' | b'!')] => is_word(word, "found exist exists possible"),
        _ => false,
    };
    is_about_solutions && ends_there
}
