//! The words for what is untidy in a DIMACS file.

use crate::read::Untidiness;

/// Says what is untidy and where, such as `a blank line (line 3)`. The text follows "which has".
pub fn describe(kind: Untidiness, line: u64) -> String {
    let what = match kind {
        Untidiness::CrlfLineEnds => "CRLF line ends",
        Untidiness::BlankLine => "a blank line",
        Untidiness::HashComment => "a comment after #",
        Untidiness::CommentAfterHeader => "a comment after the header",
        Untidiness::RepeatedClause => "a repeated clause",
        Untidiness::ClausesBeforeHeader => "clauses before the header",
        Untidiness::FewerClausesThanDeclared => {
            "fewer clauses than the header says, as if it were cut off"
        }
        Untidiness::MoreClausesThanDeclared => "more clauses than the header says",
        Untidiness::NoFinalZero => "no 0 after the last clause",
        Untidiness::NoFinalLineEnd => "no final line end",
        Untidiness::NoHeader => "no header",
        Untidiness::StraySpaces => "stray spaces",
        Untidiness::TooFewVariablesDeclared => "too few variables in the header",
    };
    format!("{what} (line {line})")
}
