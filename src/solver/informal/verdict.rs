//! Finding the words with which a solver says that a formula is satisfiable or unsatisfiable.

use itertools::Itertools;

use super::token::{Line, Token, Transcript};
use crate::Error;

/// Words that a sentence may have around its verdict, and still say nothing else.
const PLAIN_WORDS: &str = "a an and answer assignment by cnf expression final formula found given \
    input instance is it it's model output problem result s solution status the this v verdict was \
    with";

const NEGATIONS: [&str; 4] = ["not", "isn't", "non", "no"];

/// What a solver has said about a formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Said {
    Satisfiable,
    Unsatisfiable,
    /// It gave up.
    Unknown,
}

/// A user's own texts for the two verdicts. Each replaces the usual words for its verdict.
#[derive(Clone, Debug, Default)]
pub struct VerdictTexts {
    /// The texts in the form of [`Line::text`]. The longer one comes first, because it may contain
    /// the other, as "no solution" contains "solution".
    texts: Vec<(String, Said)>,
}

/// How surely a line is the solver's verdict. Only the surest lines of an output count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Certainty {
    /// A verdict word among other words, as in `clause 3 is unsatisfiable`.
    AmongOtherWords,
    /// A line that says nothing else, such as `The answer is UNSAT.`
    WholeLine,
    UsersText,
}

impl VerdictTexts {
    pub fn new(satisfiable: Option<&str>, unsatisfiable: Option<&str>) -> Result<Self, Error> {
        let mut texts = Vec::new();
        for (text, said) in [
            (satisfiable, Said::Satisfiable),
            (unsatisfiable, Said::Unsatisfiable),
        ] {
            if let Some(text) = text {
                texts.push((as_line(text)?, said));
            }
        }

        if !texts.iter().map(|(text, _)| text).all_unique() {
            let message = "the texts for \"satisfiable\" and for \"unsatisfiable\" are the same. \
                Give words that the solver prints for only one of the two";
            return Err(Error::Unsupported(message.into()));
        }
        texts.sort_by_key(|(text, _)| std::cmp::Reverse(text.len()));
        Ok(VerdictTexts { texts })
    }

    /// The verdict in `transcript`, or `None` if it has none or has different ones. A line whose
    /// text is among `banners` is never a verdict.
    pub fn find(&self, transcript: &Transcript, banners: &[String]) -> Option<Said> {
        let lines = transcript.lines.iter();
        let verdicts = lines
            .filter(|line| !is_banner(line, banners))
            .filter_map(|line| self.verdict_of(line));

        let surest = verdicts.max_set_by_key(|&(_, certainty)| certainty);
        surest
            .into_iter()
            .map(|(said, _)| said)
            .all_equal_value()
            .ok()
    }

    /// Whether some line of `transcript` is a verdict and nothing else.
    pub fn has_plain_verdict(&self, transcript: &Transcript) -> bool {
        let mut verdicts = transcript
            .lines
            .iter()
            .filter_map(|line| self.verdict_of(line));
        verdicts.any(|(_, certainty)| certainty > Certainty::AmongOtherWords)
    }

    fn verdict_of(&self, line: &Line) -> Option<(Said, Certainty)> {
        for (text, said) in &self.texts {
            if contains_as_words(&line.text, text) {
                return Some((*said, Certainty::UsersText));
            }
        }

        let (said, certainty) = usual_verdict(line)?;
        let is_replaced = self.texts.iter().any(|&(_, own)| own == said);
        (!is_replaced).then_some((said, certainty))
    }
}

/// The lines that mention a verdict in passing in every one of `transcripts`, such as
/// `Welcome to my SAT solver`. The transcripts must be for formulas with both answers.
pub fn banners(transcripts: &[&Transcript]) -> Vec<String> {
    let Some((first, others)) = transcripts.split_first() else {
        return Vec::new();
    };

    let mut banners = Vec::new();
    for line in &first.lines {
        if let Some((_, Certainty::AmongOtherWords)) = usual_verdict(line) {
            banners.push(wording(line));
        }
    }
    for transcript in others {
        let wordings: Vec<String> = transcript.lines.iter().map(wording).collect();
        banners.retain(|banner| wordings.contains(banner));
    }
    banners
}

fn is_banner(line: &Line, banners: &[String]) -> bool {
    !banners.is_empty() && banners.contains(&wording(line))
}

/// The words and the verdict of a line. Its numbers may differ from run to run.
fn wording(line: &Line) -> String {
    let said = usual_verdict(line).map(|(said, _)| said);
    let words = line.tokens.iter().filter_map(Token::word).join(" ");
    format!("{said:?}: {words}")
}

/// The verdict that `line` gives in the usual words, if it gives exactly one.
fn usual_verdict(line: &Line) -> Option<(Said, Certainty)> {
    if line.is_comment() {
        return None;
    }

    let mut verdicts = Vec::new();
    let mut certainty = Certainty::WholeLine;
    for (index, token) in line.tokens.iter().enumerate() {
        let Some(word) = token.word() else { continue };
        match verdict_word(word) {
            Some(Said::Satisfiable) if is_denied(line, index) => verdicts.push(Said::Unsatisfiable),
            Some(Said::Unsatisfiable) if is_denied(line, index) => verdicts.push(Said::Satisfiable),
            Some(said) => verdicts.push(said),
            None if NEGATIONS.contains(&word) || word == "yes" => {}
            None if PLAIN_WORDS.split(' ').any(|plain| plain == word) => {}
            None => certainty = Certainty::AmongOtherWords,
        }
    }

    let said = verdicts.into_iter().all_equal_value().ok()?;
    // An error message such as `unknown option` does not mean that the solver gave up.
    let is_verdict = said != Said::Unknown || certainty == Certainty::WholeLine;
    is_verdict.then_some((said, certainty))
}

fn verdict_word(word: &str) -> Option<Said> {
    // This also accepts the common misspellings of "satisfiable".
    let is_satisfiable =
        |word: &str| word == "sat" || (word.starts_with("satis") && word.ends_with("ble"));

    if is_satisfiable(word) {
        return Some(Said::Satisfiable);
    }
    for prefix in ["un", "un-", "non-", "not_"] {
        if word.strip_prefix(prefix).is_some_and(is_satisfiable) {
            return Some(Said::Unsatisfiable);
        }
    }
    matches!(word, "unknown" | "indeterminate" | "indet" | "timeout").then_some(Said::Unknown)
}

/// Whether the word at `index` is denied, as in `not satisfiable` or `Satisfiable: False`.
fn is_denied(line: &Line, index: usize) -> bool {
    let before = line.tokens[..index].last().and_then(Token::word);
    if before.is_some_and(|word| NEGATIONS.contains(&word)) {
        return true;
    }

    // Without a mark, the 0 in `SAT 0` is the end of a model.
    let is_question = line.text.contains([':', '=', '?']) && !line.text.contains('[');
    match &line.tokens[index + 1..] {
        [Token::Truth(false)] => !line.text.contains('['),
        [Token::Truth(false), Token::Word(_), ..] => is_question,
        [Token::Word(word)] => word == "no",
        [token] => is_question && token.number() == Some(0),
        _ => false,
    }
}

/// Whether `line` contains `text`, other than as a part of a longer word or number.
fn contains_as_words(line: &str, text: &str) -> bool {
    let is_in_word = |character: char| character.is_ascii_alphanumeric();

    line.match_indices(text).any(|(start, _)| {
        let runs_on_before = text.starts_with(is_in_word) && line[..start].ends_with(is_in_word);
        let runs_on_after =
            text.ends_with(is_in_word) && line[start + text.len()..].starts_with(is_in_word);
        !runs_on_before && !runs_on_after
    })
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
