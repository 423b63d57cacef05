//! Saying what each number of a line is: the count, a size, a statistic, or something unknown.

use super::role::Role;
use super::size::{Size, as_size};
use super::statement::Mention;
use super::surroundings::{Label, Surroundings, is_filler};
use super::vocabulary::{
    BOARDS, BY, ONE_SOLUTION, OWNERS, QUEENS, SIZE, SOLUTIONS, TIME_UNITS, TIMES, is_word,
};
use crate::read::syntax::token::Token::{
    self, Measure, Negative, Number, OtherLetters, Sign, Word,
};
use crate::read::syntax::token::{placed_tokens, tokens};
use crate::read::syntax::words::is_prose_word;
use crate::read::thresholds::SHORTEST_VECTOR;

/// A longer line is never taken for the label of a number on the next line.
const LONGEST_LABEL: usize = 80;

/// Finds the numbers in one line after another.
pub struct Scanner {
    n: usize,
    /// Whether symmetry classes are counted, so that `12 unique` states a count.
    unique: bool,
    /// The previous line, if it may be the label of a number on this line, as `Expected:` is.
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

    /// The numbers of `text`, which is the line with the number `line`, and their roles.
    pub fn scan<'a>(&mut self, text: &'a str, line: u64) -> Vec<(Mention<'a>, Role)> {
        let mut found = Vec::new();
        let mut tokens = Vec::new();
        let mut starts = Vec::new();

        let (all_tokens, places): (Vec<_>, Vec<_>) = placed_tokens(text).unzip();
        // A text may have millions of boards, and their numbers need no closer look.
        if is_only_a_board(&all_tokens) {
            self.label_above.clear();
            let whole_line = Mention::of(
                Surroundings::of(&all_tokens, 0),
                text,
                line,
                places[0].start,
            );
            return vec![(whole_line, Role::NotACount)];
        }

        // Sizes are taken out first, because they may stand between a label and its number.
        for (index, place) in places.into_iter().enumerate() {
            let around = Surroundings::of(&all_tokens, index);
            let word = &text[place.clone()];
            if let Some(role) = self.role_if_ambiguous(word)
                && around.counted_noun().is_none()
            {
                found.push((Mention::of(around, text, line, place.start), role));
                continue;
            }

            let role = match as_size(around, self.n) {
                Some(Size::OfThisBoard) => continue,
                Some(Size::OfAnotherBoard) => Role::OtherSize,
                Some(Size::AfterPrompt) => Role::AfterPrompt,
                None => {
                    tokens.push(around.number);
                    starts.push(place.start);
                    continue;
                }
            };
            found.push((Mention::of(around, text, line, place.start), role));
        }

        for (index, &start) in starts.iter().enumerate() {
            let around = Surroundings::of(&tokens, index);
            let role = match around.number {
                Number(_) | Negative if around.is_time() => continue,
                Number(_) | Negative if is_part_of_a_name(around, text, start) => Role::NotACount,
                Number(_) | Negative => self.role(&tokens, index),
                _ if says_no_solutions(&tokens[index..]) => Role::Stated,
                _ => continue,
            };
            found.push((Mention::of(around, text, line, start), role));
        }

        self.remember_label(text);
        found
    }

    fn role(&self, tokens: &[Token], index: usize) -> Role {
        let around = Surroundings::of(tokens, index);
        let label = around.label();
        if around.is_expected(&label) || around.is_statistic(&label) || around.is_in_title() {
            return Role::NotACount;
        }
        if around.counted_noun().is_some() {
            return Role::Stated;
        }
        if around.is_in_board() {
            return Role::NotACount;
        }

        let is_linked_to_count = around.distance_to_linked_number().is_some_and(|distance| {
            let linked = Surroundings::of(tokens, index + distance);
            linked.counted_noun().is_some()
        });
        // The size has been taken out of `queens(8) = 92`.
        let is_function_value = matches!(
            around.before,
            [.., Word(_), Sign(b'('), Sign(b')'), _]
                | [.., Word(_), Sign(b'('), Sign(b')'), _, Sign(b'>')]
        );
        let has_label = !label.count_words.is_empty() || is_function_value;
        if has_label && self.may_count_something_else(around, &label) {
            return Role::CountOfSomething;
        }
        let counts_classes = self.unique && around.is_called_unique();
        if has_label || is_linked_to_count || counts_classes {
            return Role::Stated;
        }

        match role_without_label(around) {
            Role::Alone if self.is_explained_by_line_above(around.number) => Role::NotACount,
            role => role,
        }
    }

    /// Whether the `label` of a number leaves open that it counts something other than solutions.
    fn may_count_something_else(&self, around: Surroundings, label: &Label) -> bool {
        if SOLUTIONS.has_any(&label.count_words) || ONE_SOLUTION.has_any(&label.count_words) {
            return false;
        }
        // Without a colon, the word before is the subject of a sentence: `Backtracking found 92`.
        let has_unknown_owner = around.follows_colon()
            && label.qualifier.is_some_and(|word| !OWNERS.has(word))
            && !label
                .count_words
                .iter()
                .any(|&word| is_word(word, "got actual"));
        let may_count_queens =
            QUEENS.has_any(around.before) && around.number == Number(self.n as u128);
        has_unknown_owner || may_count_queens || BOARDS.has_any(&label.count_words)
    }

    /// The role of a number that is written like a board, or like a size with a count.
    fn role_if_ambiguous(&self, word: &str) -> Option<Role> {
        if self.is_unspaced_board(word) {
            Some(Role::NotACount)
        } else if self.may_be_size_and_count(word) {
            Some(Role::SizeAndCount)
        } else {
            None
        }
    }

    /// A board such as `15863724`, or a row such as `0100`. A count always has fewer than n digits.
    fn is_unspaced_board(&self, word: &str) -> bool {
        let is_column = |byte: u8| byte.is_ascii_digit() && usize::from(byte - b'0') <= self.n;
        self.n > 1 && word.len() == self.n && word.bytes().all(is_column)
    }

    /// Whether `word` has the size before its first comma, as `9,352` has at n=9.
    fn may_be_size_and_count(&self, word: &str) -> bool {
        word.split_once(',')
            .is_some_and(|(first, _)| first.parse() == Ok(self.n))
    }

    fn remember_label(&mut self, text: &str) {
        let text = text.trim();
        if text.is_empty() {
            return;
        }
        self.label_above.clear();

        // LeetCode prints this word above the expected answer, without a colon.
        let is_label = text.ends_with([':', '=']) || text.eq_ignore_ascii_case("expected");
        if is_label && text.len() <= LONGEST_LABEL {
            self.label_above.push_str(text);
        }
    }

    fn is_explained_by_line_above(&self, number: Token) -> bool {
        let mut tokens: Vec<_> = tokens(&self.label_above).collect();
        tokens.push(number);

        let around = Surroundings::of(&tokens, tokens.len() - 1);
        let label = around.label();
        around.is_time() || around.is_expected(&label) || around.is_statistic(&label)
    }
}

/// Whether a line has three or more numbers, and nothing else but commas and square brackets.
fn is_only_a_board(tokens: &[Token]) -> bool {
    let numbers = tokens
        .iter()
        .filter(|token| matches!(token, Number(_)))
        .count();
    let signs = tokens
        .iter()
        .filter(|token| matches!(token, Sign(b',' | b'[' | b']')))
        .count();
    numbers >= SHORTEST_VECTOR && numbers + signs == tokens.len()
}

/// The digits of `python3` or of `3rd`, which begin at byte `start` of `text`.
fn is_part_of_a_name(around: Surroundings, text: &str, start: usize) -> bool {
    let (before, rest) = text.split_at(start);
    let after = rest.trim_start_matches(|next: char| next.is_ascii_digit());

    let is_letter = |character: char| character.is_ascii_alphabetic();
    let touches_letter = before.ends_with(is_letter) || after.starts_with(is_letter);
    touches_letter && around.counted_noun().is_none()
}

/// Whether `tokens` begin with `no solutions` or `no solution exists`, which is a count of 0.
fn says_no_solutions(tokens: &[Token]) -> bool {
    let [no, noun, rest @ ..] = tokens else {
        return false;
    };
    let ends_there = match rest {
        [] | [Sign(b'.' | b'!')] => true,
        [word] | [word, Sign(b'.' | b'!')] => is_word(*word, "found exist exists possible"),
        _ => false,
    };
    is_word(*no, "no") && (SOLUTIONS.has(*noun) || ONE_SOLUTION.has(*noun)) && ends_there
}

/// The role of a number that no word explains, from what else its line has.
fn role_without_label(around: Surroundings) -> Role {
    let neighbours = [around.before, around.after].concat();
    let has_unit = matches!(around.after, [Word(_) | OtherLetters, ..]);
    let unexplained = if around.follows_colon() || has_unit {
        Role::UnknownLabel
    } else {
        Role::Unlabelled
    };

    let mut has_short_words = false;

    for (index, &token) in neighbours.iter().enumerate() {
        let is_about_size = SIZE.has(token) || QUEENS.has(token) || BY.has(token);
        let is_about_time = TIMES.has(token) || TIME_UNITS.has(token) || is_word(token, "in");
        match token {
            Number(_) | Negative if !TIME_UNITS.has_first(&neighbours[index + 1..]) => {
                return unexplained;
            }
            _ if is_about_size || is_about_time => {}
            Word(word) if is_prose_word(word) && !is_filler(token) => return unexplained,
            Word(_) | OtherLetters => has_short_words = true,
            _ => {}
        }
    }

    let begins_freely = matches!(around.before, [] | [.., Measure | Sign(b':' | b'=' | b'>')]);
    let ends_freely = matches!(
        around.after,
        [] | [Measure | Word(_) | Sign(b'(' | b','), ..]
    );
    if begins_freely && ends_freely && !has_short_words {
        Role::Alone
    } else {
        Role::NearlyAlone
    }
}
