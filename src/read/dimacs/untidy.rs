//! What is irregular in a DIMACS file that can still be read. Strict solvers refuse or warn of it.

use std::collections::BTreeMap;

use itertools::Itertools;

/// One way in which a file is untidy.
///
/// Kinds that first occur on the same line are reported in the order of this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Untidiness {
    CrlfLineEnds,
    BlankLine,
    HashComment,
    CommentAfterHeader,
    ClausesBeforeHeader,
    FewerClausesThanDeclared,
    MoreClausesThanDeclared,
    NoFinalZero,
    NoFinalLineEnd,
    NoHeader,
    StraySpaces,
    TooFewVariablesDeclared,
}

/// The ways in which one file is untidy, each with the first line that shows it.
#[derive(Default)]
pub struct UntidyLines(BTreeMap<Untidiness, u64>);

impl UntidyLines {
    /// Notes `kind` at `line`, unless that kind has been noted before.
    pub fn note(&mut self, kind: Untidiness, line: u64) {
        self.0.entry(kind).or_insert(line);
    }

    /// Each kind with its first line, in the order of the lines.
    pub fn in_order(&self) -> Vec<(Untidiness, u64)> {
        let mut notes = self
            .0
            .iter()
            .map(|(&kind, &line)| (kind, line))
            .collect_vec();
        notes.sort_by_key(|&(kind, line)| (line, kind));
        notes
    }
}
