//! Learning how a solver gives its verdicts, from its outputs for formulas whose answers are known.

use hashbrown::HashSet;

use super::token::{Line, Transcript};
use super::verdict::{Certainty, Said, VerdictStyle, verdict_word};

/// What a solver has printed for some satisfiable formulas, and for some unsatisfiable ones.
#[derive(Default)]
pub struct KnownOutputs<'a> {
    pub satisfiable: Vec<&'a Transcript>,
    pub unsatisfiable: Vec<&'a Transcript>,
}

impl VerdictStyle {
    /// This style, with what `outputs` add to it. It is `None` if they show that we misread the
    /// solver's verdicts.
    pub fn learn(&self, outputs: &KnownOutputs) -> Option<VerdictStyle> {
        let mut style = self.clone();
        if outputs.satisfiable.is_empty() || outputs.unsatisfiable.is_empty() {
            return Some(style);
        }

        style.denies_with_value = self.finds_denials_in(outputs);
        let all = [&outputs.satisfiable[..], &outputs.unsatisfiable].concat();
        style.banners = style.banners_in(&all);

        // A solver with a bug may give the same verdict for every formula. But if its words depend on
        // the answer, then it does know the answer, and says it in a way that we do not understand.
        let has_only_one_verdict = [Said::Satisfiable, Said::Unsatisfiable]
            .into_iter()
            .any(|said| style.count(said, &all) == all.len());
        let is_unmistakable = all.iter().copied().all(has_bare_verdict);
        if has_only_one_verdict && !is_unmistakable && outputs.have_telling_word() {
            return None;
        }
        Some(style)
    }

    /// Whether the solver says "unsatisfiable" in the manner of `Satisfiable: False`.
    fn finds_denials_in(&self, outputs: &KnownOutputs) -> bool {
        // A solver with a bug may also have the two answers the wrong way round.
        let is_inverted = self.denials(&outputs.satisfiable) == outputs.satisfiable.len()
            && self.count(Said::Unsatisfiable, &outputs.unsatisfiable) == 0;
        self.denials(&outputs.unsatisfiable) > 0 || is_inverted
    }

    /// How many more of `transcripts` say "unsatisfiable" if `Satisfiable: False` is read that way.
    fn denials(&self, transcripts: &[&Transcript]) -> usize {
        let with = self.with_denial().count(Said::Unsatisfiable, transcripts);
        let without = self.count(Said::Unsatisfiable, transcripts);
        with.saturating_sub(without)
    }

    /// The number of `transcripts` that have the verdict `said`.
    fn count(&self, said: Said, transcripts: &[&Transcript]) -> usize {
        let verdicts = transcripts.iter().map(|transcript| self.find(transcript));
        verdicts.filter(|&verdict| verdict == Some(said)).count()
    }

    /// The words of each line that mentions the same verdict in passing in all of `transcripts`.
    fn banners_in(&self, transcripts: &[&Transcript]) -> Vec<Vec<String>> {
        let mut common = self.passing_mentions(transcripts[0]);
        for transcript in &transcripts[1..] {
            let mentions = self.passing_mentions(transcript);
            common.retain(|mention| mentions.contains(mention));
        }
        common.into_iter().map(|(_, words)| words).collect()
    }

    fn passing_mentions(&self, transcript: &Transcript) -> Vec<(Said, Vec<String>)> {
        let mut mentions = Vec::new();
        for (index, line) in transcript.lines.iter().enumerate() {
            if let Some(mention) = self.usual_mention(line, transcript.lines.get(index + 1))
                && mention.certainty == Certainty::AmongOtherWords
            {
                mentions.push((mention.said, line.words()));
            }
        }
        mentions
    }
}

impl KnownOutputs<'_> {
    /// Whether some word is in every output for one answer, and in no output for the other.
    fn have_telling_word(&self) -> bool {
        let satisfiable: Vec<_> = self.satisfiable.iter().copied().map(words_of).collect();
        let unsatisfiable: Vec<_> = self.unsatisfiable.iter().copied().map(words_of).collect();
        has_own_word(&satisfiable, &unsatisfiable) || has_own_word(&unsatisfiable, &satisfiable)
    }
}

/// Whether a line is just a word such as `SAT`, with nothing that could change its meaning.
fn has_bare_verdict(transcript: &Transcript) -> bool {
    transcript.lines.iter().any(|line| {
        let word = line.text.strip_prefix("s ").unwrap_or(&line.text);
        !word.contains(' ') && verdict_word(word).is_some()
    })
}

fn words_of(transcript: &Transcript) -> HashSet<String> {
    let lines = transcript.lines.iter().filter(|line| !line.is_comment());
    lines.flat_map(Line::words).collect()
}

fn has_own_word(group: &[HashSet<String>], others: &[HashSet<String>]) -> bool {
    group[0].iter().any(|word| {
        group.iter().all(|words| words.contains(word))
            && !others.iter().any(|words| words.contains(word))
    })
}
