//! The words for what is untidy in a DIMACS file.

use crate::read::Untidiness;

/// Says what is untidy and where, such as `a blank line (line 3)`. The text follows "it has".
pub fn describe(kind: Untidiness, line: u64) -> String {
    let what = match kind {
        Untidiness::CrlfLineEnds => "Windows (CRLF) line ends",
        Untidiness::BlankLine => "a blank line",
        Untidiness::HashComment => "a comment that starts with #",
        Untidiness::CommentAfterHeader => "a comment after the header",
        Untidiness::ClausesBeforeHeader => "clauses before the header",
        Untidiness::FewerClausesThanDeclared => {
            "fewer clauses than the header says, as if the file were cut off"
        }
        Untidiness::MoreClausesThanDeclared => "more clauses than the header says",
        Untidiness::NoFinalZero => "no 0 after the last clause",
        Untidiness::NoFinalLineEnd => "no line end after the last line",
        Untidiness::NoHeader => "no header",
        Untidiness::StraySpaces => "extra spaces",
        Untidiness::TooFewVariablesDeclared => "more variables than the header says",
    };
    format!("{what} (line {line})")
}
