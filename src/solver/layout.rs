//! The ways in which the same clauses can be written as a DIMACS file.

/// How the text of a [`Cnf`](super::Cnf) is laid out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// The header, and then one clause on each line.
    #[default]
    Plain,
    /// The same after one comment line, for a solver that cannot do without one.
    Commented,
    /// A valid file that is unusual in one way.
    Unusual {
        quirk: Quirk,
        has_leading_comment: bool,
    },
    /// The text of a user's file.
    Verbatim(String),
}

/// A way to lay a file out that DIMACS allows, and that a simple parser may not expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    CommentsBeforeHeader,
    CommentAfterHeader,
    HeaderInComment,
    WrappedClauses,
    JoinedClauses,
    BlankLines,
    Tabs,
    Spaces,
    NoFinalLineEnd,
}

named!(Quirk {
    CommentsBeforeHeader = "comments before the header",
    CommentAfterHeader = "a comment after the header",
    HeaderInComment = "`p cnf` inside a comment",
    WrappedClauses = "clauses over several lines",
    JoinedClauses = "several clauses on a line",
    BlankLines = "blank lines",
    Tabs = "tabs",
    Spaces = "extra spaces",
    NoFinalLineEnd = "no final line end"
});

/// The number of clauses on each line with [`Quirk::JoinedClauses`].
const JOINED_CLAUSES: usize = 3;

impl Layout {
    pub fn quirk(&self) -> Option<Quirk> {
        match self {
            Layout::Unusual { quirk, .. } => Some(*quirk),
            _ => None,
        }
    }

    /// The DIMACS file of a formula.
    pub fn text(&self, variables: usize, clauses: &[Vec<i32>]) -> String {
        let mut text = match self {
            Layout::Verbatim(text) => return text.clone(),
            Layout::Commented
            | Layout::Unusual {
                has_leading_comment: true,
                ..
            } => String::from("c made by queensat fuzz\n"),
            _ => String::new(),
        };

        let quirk = self.quirk();
        match quirk {
            Some(Quirk::CommentsBeforeHeader) => text += "c\nc this is not a clause: -1 2 0\n",
            Some(Quirk::HeaderInComment) => text += "c a header looks like p cnf 0 0\n",
            _ => {}
        }
        text += &format!("p cnf {variables} {}\n", clauses.len());
        if quirk == Some(Quirk::CommentAfterHeader) {
            text += "c this is not a clause: -1 2 0\n";
        }

        write_clauses(clauses, quirk, &mut text);
        if quirk == Some(Quirk::NoFinalLineEnd) {
            text.pop();
        }
        text
    }
}

fn write_clauses(clauses: &[Vec<i32>], quirk: Option<Quirk>, text: &mut String) {
    let (indent, gap, line_end) = match quirk {
        Some(Quirk::Tabs) => ("", "\t", "\n"),
        Some(Quirk::Spaces) => (" ", "  ", " \n"),
        Some(Quirk::BlankLines) => ("", " ", "\n\n"),
        _ => ("", " ", "\n"),
    };

    let mut digits = itoa::Buffer::new();
    for (number, clause) in (1..).zip(clauses) {
        text.push_str(indent);
        for (index, &literal) in clause.iter().enumerate() {
            let is_wrapped = quirk == Some(Quirk::WrappedClauses) && index % 2 == 0;
            text.push_str(digits.format(literal));
            text.push_str(if is_wrapped { line_end } else { gap });
        }

        let is_joined = quirk == Some(Quirk::JoinedClauses)
            && number % JOINED_CLAUSES != 0
            && number < clauses.len();
        text.push('0');
        text.push_str(if is_joined { gap } else { line_end });
    }
}
