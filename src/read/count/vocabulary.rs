//! The words that tell what a number is, and small tests on tokens that several files share.
//!
//! Words are compared without regard to upper and lower case.

use crate::read::syntax::token::Token::{self, Measure, Negative, Number, Sign};

/// A list of words, separated by spaces.
#[derive(Clone, Copy)]
pub struct Words(pub &'static str);

impl Words {
    /// Whether `token` is one of these words.
    pub fn has(self, token: Token) -> bool {
        let Token::Word(word) = token else {
            return false;
        };
        let mut words = self.0.as_bytes().split(|&byte| byte == b' ');
        words.any(|own| own.eq_ignore_ascii_case(word.as_bytes()))
    }

    /// Whether any of `tokens` is one of these words.
    pub fn has_any(self, tokens: &[Token]) -> bool {
        tokens.iter().any(|&token| self.has(token))
    }

    /// Whether the first of `tokens` is one of these words.
    pub fn has_first(self, tokens: &[Token]) -> bool {
        tokens.first().is_some_and(|&token| self.has(token))
    }

    /// Whether the last of `tokens` is one of these words.
    pub fn has_last(self, tokens: &[Token]) -> bool {
        tokens.last().is_some_and(|&token| self.has(token))
    }
}

// Words that call a number the count.

/// Nouns for solutions: `92 solutions`, `Solutions: 92`.
pub const SOLUTIONS: Words = Words("solutions sols solns ways models answers results classes");
/// Nouns for boards. They mean solutions, unless another word says that the boards were only tried.
pub const BOARDS: Words = Words("boards placements arrangements configurations");
/// Nouns for one solution. They state a count only in phrases such as `1 solution` and
/// `92 solution(s)`.
pub const ONE_SOLUTION: Words = Words("solution way model");
/// Labels that come before the count: `Total: 92`, `got 91`, `s mc 92`.
pub const LABELS: Words =
    Words("total count answer ans result output found got counted computed actual mine yours mc");
/// The labels that tests use for a program's own result, whatever word comes before them:
/// `Solver got: 92`.
pub const ACTUAL: Words = Words("got actual");
/// Words that may come before one of the [`LABELS`] without changing what it counts:
/// `Final count: 92`.
pub const OWNERS: Words = Words("my your our final grand overall program solution sol");
/// Words that call a number the count of symmetry classes: `12 unique`.
pub const UNIQUE: Words = Words("unique distinct fundamental");

/// Words that may stand between a number and the word that says what it is. Model counters
/// print "arb int" before their count.
pub const FILLERS: Words = Words(
    "the is are was were of for on a an there has have number no all valid different possible \
     board problem puzzle only num exact exactly arb int",
);

// Words that call a number something else.

/// Names for the size of the board: `n = 8`.
pub const SIZE: Words = Words("n size width dimension");
/// Words before "size" that mean the size of the board, and not the size of a heap or a batch.
pub const BEFORE_SIZE: Words = Words("board chessboard grid problem the a of for with at on this");
/// Nouns for queens, whose number is the size: `8 queens`.
pub const QUEENS: Words = Words("queens queen");
/// Words between the two sides of a size: `8x8`, `8 by 8`.
pub const BY: Words = Words("x by");
/// Words that ask the user for the size: `Enter n:`.
pub const PROMPTS: Words = Words("enter input give type choose please how what which");

/// Words that come before a time: `took 3`.
pub const TIMES: Words = Words("time elapsed took runtime duration");
/// Units that come after a time: `3 ms`.
pub const TIME_UNITS: Words = Words(
    "s sec secs second seconds ms msec millis millisecond milliseconds us microseconds ns \
     nanoseconds m min mins minute minutes h hour hours",
);

/// Words which say that work is counted, and not solutions: `2057 boards tried`.
pub const EFFORTS: Words = Words(
    "tried visited explored checked tested examined considered evaluated searched placed attempted \
     expanded pruned rejected",
);

/// Things other than solutions that programs count or report: `2057 nodes`.
pub const STATISTICS: Words = Words(
    "node nodes step steps call calls iteration iterations backtrack backtracks recursion \
     recursions state states move moves swap swaps attempt attempts tries trials check checks \
     comparison comparisons operation operations permutations candidates conflict conflicts \
     attacks decision decisions propagations restart restarts generation generations population \
     variable variables clause clauses constraints rows columns cells squares ends failures depth \
     thread threads cores workers memory bytes kb mb stack queue cache error errors warning \
     warnings tests code status returned line lines seed",
);

/// Words that make a title or a heading with the number after them: `Homework 3`, `Solution #3`.
pub const TITLES: Words = Words(
    "solution board placement homework hw lab exercise assignment problem project task question \
     part chapter week cs id case test run version value python leetcode",
);

/// Words which say that a later number in the same clause is what somebody hoped for:
/// `should be 92`.
pub const EXPECTATIONS: Words = Words("expected expect expects expecting should");
/// Words that announce a search, if "for" follows: `Looking for 92 solutions`.
pub const SEARCHES: Words = Words("looking searching");
/// Words in a label that mean other solutions than those that were found: `Missing solutions: 2`.
pub const OTHER_SOLUTIONS: Words = Words(
    "target goal known reference want wanted max limit first last missing invalid wrong duplicate \
     duplicates",
);

// Words that make a count doubtful.

/// The last word before a bound or an estimate: `more than 92`, `at least 92`.
pub const BOUNDS: Words = Words(
    "than least most over under above below about around roughly nearly almost maybe perhaps \
     probably between bound minimum maximum far",
);
/// Words which say that a count is an estimate or is incomplete: `92 solutions (partial)`.
pub const ESTIMATES: Words = Words(
    "approx approximate approximately estimate estimated partial incomplete unfinished interrupted \
     aborted",
);
/// Words that deny a count: `did not find 92`. The "t" is the end of words such as "couldn't".
pub const NEGATIONS: Words = Words("not never cannot t unable failed");
/// Words that join two numbers of which either may be the count: `91 of 92 solutions`.
pub const LINKS: Words = Words("of or to and");

// Tests on tokens.

/// Whether `token` is one of `words`, which are separated by spaces.
pub fn is_word(token: Token, words: &'static str) -> bool {
    Words(words).has(token)
}

/// Whether `tokens` begin with a phrase. Each item of `phrase` lists the words that may stand in
/// that place, so `["at", "least most"]` matches both `at least` and `at most`.
pub fn starts_with_words(tokens: &[Token], phrase: &[&'static str]) -> bool {
    if tokens.len() < phrase.len() {
        return false;
    }
    let mut pairs = tokens.iter().zip(phrase);
    pairs.all(|(&token, words)| is_word(token, words))
}

/// Whether `token` is a number of any kind, including a fraction, a date or a negative number.
pub fn is_number(token: Token) -> bool {
    matches!(token, Number(_) | Negative | Measure)
}

/// Whether `token` is a colon or an equals sign. Both end a label, and are treated alike.
pub fn is_colon(token: Token) -> bool {
    matches!(token, Sign(b':' | b'='))
}

/// Whether `token` is a plural noun for solutions or for boards.
pub fn is_counted_noun(token: Token) -> bool {
    SOLUTIONS.has(token) || BOARDS.has(token)
}

/// Whether `token` is a word that can be passed over on the way from a number to the word that
/// explains it.
pub fn is_filler(token: Token) -> bool {
    FILLERS.has(token) || UNIQUE.has(token) || SIZE.has(token) || QUEENS.has(token)
}

/// Whether `tokens` begin with a number, perhaps after colons or equals signs.
pub fn leads_to_number(tokens: &[Token]) -> bool {
    let next = skip_while(tokens, is_colon).first();
    next.is_some_and(|&token| is_number(token))
}

/// `tokens` without those at their start for which `is_skipped` returns true.
pub fn skip_while<'a>(
    tokens: &'a [Token<'a>],
    is_skipped: impl Fn(Token) -> bool,
) -> &'a [Token<'a>] {
    let skipped = tokens
        .iter()
        .take_while(|&&token| is_skipped(token))
        .count();
    &tokens[skipped..]
}

/// `tokens` without any colons and equals signs at their end.
pub fn without_last_colons<'a>(mut tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    while let [rest @ .., Sign(b':' | b'=')] = tokens {
        tokens = rest;
    }
    tokens
}
