//! Finding the words with which a solver says that a formula is satisfiable or unsatisfiable.

use std::cmp::Reverse;
use std::io::Read;

use itertools::Itertools;

use super::token::{Line, Token, Transcript};
use crate::Error;

/// Words that a sentence may have around its verdict, and still say nothing else.
const PLAIN_WORDS: &str = "a an and answer assignment by cnf expression final formula found given \
    input instance is it it's model no non output problem result s solution status the this v \
    verdict was with yes";

/// Words that deny a verdict anywhere after them in the line.
const NEGATIONS: [&str; 5] = ["not", "isn't", "cannot", "can't", "couldn't"];

/// What a solver has said about a formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Said {
    Satisfiable,
    Unsatisfiable,
    /// It gave up.
    Unknown,
}

/// How a solver gives its verdicts. The default is for a solver of which nothing is known.
#[derive(Clone, Debug, Default)]
pub struct VerdictStyle {
    /// The user's own texts, in the form of [`Line::text`]. Each replaces the usual words for its
    /// verdict.
    texts: Vec<(String, Said)>,
    /// The words of the lines that mention a verdict whatever the formula is, such as `My SAT solver`.
    pub(super) banners: Vec<Vec<String>>,
    /// Whether the solver says "unsatisfiable" in the manner of `Satisfiable: False`. For another
    /// solver, that `False` may be the start of a model.
    pub(super) denies_with_value: bool,
}

/// A line with a verdict in it.
#[derive(Clone, Copy)]
pub struct Mention {
    pub said: Said,
    pub certainty: Certainty,
}

/// How surely a line is the solver's verdict, from the least sure to the surest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// A verdict word among other words, as in `clause 3 is unsatisfiable`.
    AmongOtherWords,
    /// A line that says nothing else, such as `The answer is UNSAT.`
    WholeLine,
    ContainsUsersText,
    IsUsersText,
}

impl Said {
    fn opposite(self) -> Said {
        match self {
            Said::Satisfiable => Said::Unsatisfiable,
            Said::Unsatisfiable => Said::Satisfiable,
            Said::Unknown => Said::Unknown,
        }
    }
}

impl VerdictStyle {
    /// The style of a solver with its own texts for one verdict or both.
    pub fn with_texts(
        satisfiable: Option<&str>,
        unsatisfiable: Option<&str>,
    ) -> Result<Self, Error> {
        let mut style = VerdictStyle::default();
        if let Some(text) = satisfiable {
            style.texts.push((as_line(text)?, Said::Satisfiable));
        }
        if let Some(text) = unsatisfiable {
            style.texts.push((as_line(text)?, Said::Unsatisfiable));
        }

        if !style.texts.iter().map(|(text, _)| text).all_unique() {
            let message = "the texts for \"satisfiable\" and for \"unsatisfiable\" are the same. \
                Give words that the solver prints for only one of the two";
            return Err(Error::Unsupported(message.into()));
        }
        Ok(style)
    }

    /// Works like [`Transcript::read`], for a solver with this style.
    pub fn read(&self, output: impl Read) -> Option<Transcript> {
        let mut transcript = Transcript::read(output)?;

        // A verdict such as `True` or `1` must not be taken for the start of the model. So its line
        // gets an ordinary verdict word. Which one does not matter, since `find` goes by the text.
        for line in &mut transcript.lines {
            if self.texts.iter().any(|(text, _)| *text == line.text) {
                line.tokens = vec![Token::Word("satisfiable".into())];
                break;
            }
        }
        Some(transcript)
    }

    /// The verdict in `transcript`, or `None` if it has none or it is not clear.
    pub fn find(&self, transcript: &Transcript) -> Option<Said> {
        let mentions = self.mentions(transcript);
        let certainty = mentions.iter().map(|mention| mention.certainty).max()?;
        let first = mentions
            .iter()
            .position(|mention| mention.certainty == certainty)?;
        let said = mentions[first].said;

        // A log comes before the answer. So after the surest line, even a passing mention of the
        // other verdict makes us doubt it, unless the user has told us the solver's words.
        let least_that_counts = match certainty {
            Certainty::AmongOtherWords | Certainty::WholeLine => Certainty::AmongOtherWords,
            Certainty::ContainsUsersText | Certainty::IsUsersText => certainty,
        };
        for later in &mentions[first..] {
            if later.said != said && later.certainty >= least_that_counts {
                return None;
            }
        }
        Some(said)
    }

    /// The verdict in `transcript` if it is so plain that the solver's habits cannot change it.
    pub fn find_plain(&self, transcript: &Transcript) -> Option<Said> {
        let mut mentions = self.mentions(transcript);
        mentions.extend(self.with_denial().mentions(transcript));

        let certainty = mentions.iter().map(|mention| mention.certainty).max()?;
        if certainty == Certainty::AmongOtherWords {
            return None;
        }
        mentions
            .iter()
            .map(|mention| mention.said)
            .all_equal_value()
            .ok()
    }

    pub(super) fn with_denial(&self) -> VerdictStyle {
        VerdictStyle {
            denies_with_value: true,
            ..self.clone()
        }
    }

    fn mentions(&self, transcript: &Transcript) -> Vec<Mention> {
        let mut mentions = Vec::new();
        for (index, line) in transcript.lines.iter().enumerate() {
            if let Some(mention) = self.users_mention(line) {
                mentions.push(mention);
            } else if let Some(mention) = self.usual_mention(line, transcript.lines.get(index + 1))
                && !self.texts.iter().any(|&(_, said)| said == mention.said)
                && !self.banners.contains(&line.words())
            {
                mentions.push(mention);
            }
        }
        mentions
    }

    /// If `line` has both texts, the one that starts first counts, and then the longer one. So
    /// "No solution found" has the text "no solution", and not "solution found".
    fn users_mention(&self, line: &Line) -> Option<Mention> {
        let mut matches = Vec::new();
        for (text, said) in &self.texts {
            if let Some(start) = find_as_words(&line.text, text) {
                matches.push((start, text, *said));
            }
        }

        let matches = matches.into_iter();
        let (_, text, said) =
            matches.min_by_key(|&(start, text, _)| (start, Reverse(text.len())))?;
        let certainty = if *text == line.text {
            Certainty::IsUsersText
        } else {
            Certainty::ContainsUsersText
        };
        Some(Mention { said, certainty })
    }

    /// The verdict that `line` gives in the usual words, if it gives exactly one.
    pub(super) fn usual_mention(&self, line: &Line, next_line: Option<&Line>) -> Option<Mention> {
        if line.is_comment() {
            return None;
        }

        let mut verdicts = Vec::new();
        let mut certainty = Certainty::WholeLine;
        for (index, token) in line.tokens.iter().enumerate() {
            let Some(word) = token.word() else { continue };

            if let Some(said) = verdict_word(word) {
                let is_denied = is_denied_before(&line.tokens[..index])
                    || (self.denies_with_value
                        && is_denied_after(&line.tokens[index + 1..], next_line));
                verdicts.push(if is_denied { said.opposite() } else { said });
            } else if !NEGATIONS.contains(&word) && !PLAIN_WORDS.split(' ').contains(&word) {
                certainty = Certainty::AmongOtherWords;
            }
        }

        // An error message such as `unknown option` does not mean that the solver gave up.
        let said = verdicts.into_iter().all_equal_value().ok()?;
        if said == Said::Unknown && certainty == Certainty::AmongOtherWords {
            return None;
        }
        Some(Mention { said, certainty })
    }
}

pub fn verdict_word(word: &str) -> Option<Said> {
    if means_satisfiable(word) {
        return Some(Said::Satisfiable);
    }
    for prefix in ["un", "un-", "non-", "not_"] {
        if word.strip_prefix(prefix).is_some_and(means_satisfiable) {
            return Some(Said::Unsatisfiable);
        }
    }
    matches!(word, "unknown" | "indeterminate" | "indet" | "timeout").then_some(Said::Unknown)
}

/// This also accepts the common misspellings of "satisfiable".
fn means_satisfiable(word: &str) -> bool {
    word == "sat" || (word.starts_with("satis") && word.ends_with("ble"))
}

/// As in `not satisfiable`, `non satisfiable`, or `could not find a satisfiable assignment`.
fn is_denied_before(before: &[Token]) -> bool {
    let mut words = before.iter().filter_map(Token::word);
    matches!(before.last().and_then(Token::word), Some("no" | "non"))
        || words.any(|word| NEGATIONS.contains(&word))
}

/// Whether the tokens `after` a verdict word, or else the `next_line`, answer it with "no".
fn is_denied_after(after: &[Token], next_line: Option<&Line>) -> bool {
    let answer = match next_line {
        Some(line) if after.is_empty() && line.tokens.len() == 1 => &line.tokens,
        _ => after,
    };

    match answer {
        // As in `Satisfiable: False (0.1 s)`.
        [Token::Truth(false), ..] => true,
        // As in `Is it satisfiable? No`.
        [Token::Word(word), ..] => word == "no",
        // As in `sat = 0`.
        [only] => only.number() == Some(0),
        _ => false,
    }
}

/// Where `text` starts in `line`, other than as a part of a longer word or number.
fn find_as_words(line: &str, text: &str) -> Option<usize> {
    for (start, _) in line.match_indices(text) {
        let (before, after) = (&line[..start], &line[start + text.len()..]);
        if !runs_together(before, text) && !runs_together(text, after) {
            return Some(start);
        }
    }
    None
}

/// Only ASCII counts, because some languages put no spaces between their words.
fn runs_together(left: &str, right: &str) -> bool {
    left.ends_with(|last: char| last.is_ascii_alphanumeric())
        && right.starts_with(|first: char| first.is_ascii_alphanumeric())
}

/// `text` as it would look in a [`Transcript`].
fn as_line(text: &str) -> Result<String, Error> {
    let transcript = Transcript::read(text.as_bytes()).unwrap_or_default();
    match &transcript.lines[..] {
        [line] => Ok(line.text.clone()),
        _ => Err(Error::Unsupported(
            "the text for a verdict must be one line, and must not be empty. Give words that the \
             solver prints, such as \"No solution\""
                .into(),
        )),
    }
}
