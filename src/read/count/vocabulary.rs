//! The words that tell what a number is. Letter case never matters.

use crate::read::syntax::token::Token;

/// A list of words, separated by spaces.
#[derive(Clone, Copy)]
pub struct Words(&'static str);

impl Words {
    /// Whether `token` is one of these words.
    pub fn has(self, token: Token) -> bool {
        let Token::Word(word) = token else {
            return false;
        };
        let mut words = self.0.as_bytes().split(|&byte| byte == b' ');
        words.any(|own| own.eq_ignore_ascii_case(word.as_bytes()))
    }

    pub fn has_any(self, tokens: &[Token]) -> bool {
        tokens.iter().any(|&token| self.has(token))
    }

    pub fn has_first(self, tokens: &[Token]) -> bool {
        tokens.first().is_some_and(|&token| self.has(token))
    }

    pub fn has_last(self, tokens: &[Token]) -> bool {
        tokens.last().is_some_and(|&token| self.has(token))
    }
}

// Words that call a number the count.

/// What is counted: `92 solutions`, `Solutions: 92`.
pub const SOLUTIONS: Words = Words("solutions sols solns ways models answers results classes");
/// These are counted too, unless a word says that they were only tried.
pub const BOARDS: Words = Words("boards placements arrangements configurations");
/// The singular, which counts only in `1 solution` and `92 solution(s)`.
pub const ONE_SOLUTION: Words = Words("solution way model");
/// These come before the count: `Total: 92`, `got 91`, `s mc 92`.
pub const LABELS: Words =
    Words("total count answer ans result output found got counted computed actual mine yours mc");
/// These may come before one of those labels without changing what it counts: `Final count: 92`.
pub const OWNERS: Words = Words("my your our final grand overall program solution sol");
/// These call a number the count of symmetry classes: `12 unique`.
pub const UNIQUE: Words = Words("unique distinct fundamental");

/// These may stand between a number and the word that says what it is. Model counters
/// print "arb int" before their count.
pub const FILLERS: Words = Words(
    "the is are was were of for on a an there has have number no all valid different possible \
     board problem puzzle only num exact exactly arb int",
);

// Words that call a number something else.

pub const SIZE: Words = Words("n size width dimension");
/// These may come before "size", where it is that of the board and not of a heap or a batch.
pub const BEFORE_SIZE: Words = Words("board chessboard grid problem the a of for with at on this");
pub const QUEENS: Words = Words("queens queen");
/// The `x` of `8x8`.
pub const BY: Words = Words("x by");
/// These ask the user for the size.
pub const PROMPTS: Words = Words("enter input give type choose please how what which");

pub const TIMES: Words = Words("time elapsed took runtime duration");
pub const TIME_UNITS: Words = Words(
    "s sec secs second seconds ms msec millis millisecond milliseconds us microseconds ns \
     nanoseconds m min mins minute minutes h hour hours",
);

/// These say that what is counted is work, and not solutions: `2057 boards tried`.
pub const EFFORTS: Words = Words(
    "tried visited explored checked tested examined considered evaluated searched placed attempted \
     expanded pruned rejected",
);

/// Other things that programs count or report.
pub const STATISTICS: Words = Words(
    "node nodes step steps call calls iteration iterations backtrack backtracks recursion \
     recursions state states move moves swap swaps attempt attempts tries trials check checks \
     comparison comparisons operation operations permutations candidates conflict conflicts \
     attacks decision decisions propagations restart restarts generation generations population \
     variable variables clause clauses constraints rows columns cells squares ends failures depth \
     thread threads cores workers memory bytes kb mb stack queue cache error errors warning \
     warnings tests code status returned line lines seed",
);

/// These name the number right after them, as titles and headings do: `Homework 3`, `Solution #3`.
pub const TITLES: Words = Words(
    "solution board placement homework hw lab exercise assignment problem project task question \
     part chapter week cs id case test run version value python leetcode",
);

/// The number after these, in the same clause, is what somebody hoped for.
pub const EXPECTATIONS: Words = Words("expected expect expects expecting should");
/// These announce a search, if "for" follows: `Looking for 92 solutions`.
pub const SEARCHES: Words = Words("looking searching");
/// As a label, these say that other solutions are meant than those found: `Missing solutions: 2`.
pub const OTHER_SOLUTIONS: Words = Words(
    "target goal known reference want wanted max limit first last missing invalid wrong duplicate \
     duplicates",
);

// Words that take a count back.

/// The last word before a bound or an estimate: `more than 92`, `at least 92`.
pub const BOUNDS: Words = Words(
    "than least most over under above below about around roughly nearly almost maybe perhaps \
     probably between bound minimum maximum far",
);
pub const ESTIMATES: Words = Words(
    "approx approximate approximately estimate estimated partial incomplete unfinished interrupted \
     aborted",
);
/// The "t" is that of "couldn't".
pub const NEGATIONS: Words = Words("not never cannot t unable failed");
/// These join two numbers of which either may be the count: `91 of 92 solutions`.
pub const LINKS: Words = Words("of or to and");

/// Whether `token` is one of `words`, which are separated by spaces.
pub fn is_word(token: Token, words: &'static str) -> bool {
    Words(words).has(token)
}

/// Whether `tokens` begin with these words.
pub fn starts_with_words(tokens: &[Token], words: &[&'static str]) -> bool {
    tokens.len() >= words.len()
        && words
            .iter()
            .zip(tokens)
            .all(|(word, &token)| is_word(token, word))
}
