//! Deciding the [`Role`] of one number from the words on its line.
//!
//! The scanner has already taken the sizes out of the line, and does not ask about times.

use super::label::Label;
use super::role::Role;
use super::surroundings::Surroundings;
use super::vocabulary::{
    ACTUAL, BOARDS, BY, LINKS, ONE_SOLUTION, OWNERS, QUEENS, SIZE, SOLUTIONS, TIME_UNITS, TIMES,
    UNIQUE, is_filler, is_word, without_last_colons,
};
use crate::read::syntax::token::Token::{
    self, Measure, Negative, Number, OtherLetters, Sign, Word,
};
use crate::read::syntax::words::is_prose_word;

/// The role of the number `tokens[index]`, on a board of size `n`. If `unique`, the count that is
/// wanted is the number of symmetry classes.
pub fn classify(tokens: &[Token], index: usize, n: usize, unique: bool) -> Role {
    let around = Surroundings::of(tokens, index);
    let label = around.label();

    // These come first, because they overrule a word such as "solutions": `expected 92 solutions`.
    if around.is_expected(&label) || around.is_statistic(&label) || around.is_in_title() {
        return Role::NotACount;
    }
    if around.has_counted_noun() {
        return Role::Stated;
    }
    if around.is_in_board() {
        return Role::NotACount;
    }

    if !label.count_words.is_empty() || is_value_of_function(around) {
        if may_count_something_else(around, &label, n) {
            return Role::CountOfSomething;
        }
        return Role::Stated;
    }

    let counts_classes = unique && is_called_unique(around);
    if counts_classes || is_linked_to_count(tokens, index) {
        return Role::Stated;
    }
    role_without_label(around)
}

/// Whether the number is the 92 of `queens(8) = 92` or `queens(8) -> 92`. The brackets are empty by
/// now, since the size has been taken out.
fn is_value_of_function(around: Surroundings) -> bool {
    matches!(
        around.before,
        [.., Word(_), Sign(b'('), Sign(b')'), _]
            | [.., Word(_), Sign(b'('), Sign(b')'), _, Sign(b'>')]
    )
}

/// Whether a number that its `label` calls a count may count something other than solutions.
fn may_count_something_else(around: Surroundings, label: &Label, n: usize) -> bool {
    if label.has_count_word(SOLUTIONS) || label.has_count_word(ONE_SOLUTION) {
        return false;
    }

    // `Branch count: 92` names what it counts. Without a colon, the word before the label is the
    // subject of a sentence instead: `Backtracking found 92`.
    let has_unknown_qualifier = label.qualifier.is_some() && !label.is_qualified_by(OWNERS);
    let names_something_else =
        around.follows_colon() && has_unknown_qualifier && !label.has_count_word(ACTUAL);
    let may_count_queens = QUEENS.has_any(around.before) && around.number == Number(n as u128);

    names_something_else || may_count_queens || label.has_count_word(BOARDS)
}

/// Whether the number is written as in `12 unique` or `Unique: 12`.
fn is_called_unique(around: Surroundings) -> bool {
    UNIQUE.has_first(around.after) || UNIQUE.has_last(without_last_colons(around.before))
}

/// Whether the number `tokens[index]` is joined to a later count, so that either may be the one
/// that is meant. The 91 is joined in `91 of the 92 solutions`, `91/92 solutions` and
/// `91 or 92 solutions`.
fn is_linked_to_count(tokens: &[Token], index: usize) -> bool {
    let mut has_link = false;

    for (distance, &token) in Surroundings::of(tokens, index).after.iter().enumerate() {
        if LINKS.has(token) || token == Sign(b'/') {
            has_link = true;
        } else if !is_word(token, "out the all") {
            let next = Surroundings::of(tokens, index + 1 + distance);
            return has_link && matches!(token, Number(_)) && next.has_counted_noun();
        }
    }
    false
}

/// The role of a number that no word explains. It depends on what else its line has.
fn role_without_label(around: Surroundings) -> Role {
    let neighbours = [around.before, around.after].concat();
    let mut has_minor_words = false;

    for (index, &token) in neighbours.iter().enumerate() {
        if is_about_size_or_time(token) {
            continue;
        }

        let is_other_text = match token {
            Number(_) | Negative => !TIME_UNITS.has_first(&neighbours[index + 1..]),
            Word(word) => is_prose_word(word) && !is_filler(token),
            _ => false,
        };
        if is_other_text {
            return role_among_other_text(around);
        }

        // What is left of the words is short, or a filler, or has letters outside ASCII.
        if matches!(token, Word(_) | OtherLetters) {
            has_minor_words = true;
        }
    }

    if stands_free(around) && !has_minor_words {
        Role::Alone
    } else {
        Role::NearlyAlone
    }
}

/// Whether `token` is a word that belongs to the size or to a time, as in `n = 8` and `in 3 ms`.
fn is_about_size_or_time(token: Token) -> bool {
    let is_about_size = SIZE.has(token) || QUEENS.has(token) || BY.has(token);
    let is_about_time = TIMES.has(token) || TIME_UNITS.has(token) || is_word(token, "in");
    is_about_size || is_about_time
}

/// The role of a number whose line has unknown words, or another number that is not a time.
fn role_among_other_text(around: Surroundings) -> Role {
    let has_unit = matches!(around.after, [Word(_) | OtherLetters, ..]);
    if around.follows_colon() || has_unit {
        Role::UnknownLabel
    } else {
        Role::Unlabelled
    }
}

/// Whether the tokens on both sides are usual for a result, as in `-> 92 (0.1 s)`. They are not in
/// `[92]`, `#92` or `92.`, where the number may be that of a board in a list.
fn stands_free(around: Surroundings) -> bool {
    let begins_freely = matches!(around.before, [] | [.., Measure | Sign(b':' | b'=' | b'>')]);
    let ends_freely = matches!(
        around.after,
        [] | [Measure | Word(_) | Sign(b'(' | b','), ..]
    );
    begins_freely && ends_freely
}
