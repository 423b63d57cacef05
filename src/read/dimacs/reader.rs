//! Reading the text of a formula line by line, and noting on the way what is untidy in it.

use std::io::Read;

use super::file::CnfFile;
use super::header::Header;
use super::untidy::Untidiness;
use crate::error::DetailedError;
use crate::limits;
use crate::text::{End, Lines, excerpt};

/// The length of the longest line. It leaves room for a large formula on a single line.
const LINE_BYTES: usize = 256 << 20;

impl CnfFile {
    /// Reads a formula in DIMACS CNF. The header is optional, and a clause may span several lines.
    pub fn read(input: impl Read) -> Result<Self, DetailedError> {
        let mut lines = Lines::new(input, LINE_BYTES);
        let mut line = String::new();
        let mut reader = Reader::default();

        while let Some(end) = lines.read(&mut line)? {
            reader.line_number = lines.number();
            if lines.has_carriage_return() {
                reader.note(Untidiness::CrlfLineEnds);
            }
            if end == End::Text {
                reader.note(Untidiness::NoFinalLineEnd);
            }
            reader.read_line(&line)?;
        }
        reader.finish()
    }
}

/// A formula that has been read up to some line.
#[derive(Default)]
struct Reader {
    file: CnfFile,
    header: Option<Header>,
    /// The number of the current line.
    line_number: u64,
    /// The literals of the clause whose closing 0 has not come yet.
    clause: Vec<i32>,
    /// The line on which `clause` begins.
    clause_line: u64,
    /// Whether a `%` has ended the formula.
    has_ended: bool,
}

impl Reader {
    /// Notes that the current line is untidy.
    fn note(&mut self, kind: Untidiness) {
        self.file.untidy.note(kind, self.line_number);
    }

    /// Reads one line. A comment is a line that begins with `c`, or the rest of a line from `#` on.
    fn read_line(&mut self, line: &str) -> Result<(), DetailedError> {
        let hash = line.find('#');
        let text = line[..hash.unwrap_or(line.len())].trim();

        if let Some(comment) = text.strip_prefix('c') {
            if self.header.is_some() {
                self.note(Untidiness::CommentAfterHeader);
            }
            self.file.square_names.read(comment);
            return Ok(());
        }

        if hash.is_some() {
            self.note(Untidiness::HashComment);
        } else {
            if text.is_empty() {
                self.note(Untidiness::BlankLine);
            }
            let was_trimmed = text.len() < line.len();
            if was_trimmed || text.contains("  ") {
                self.note(Untidiness::StraySpaces);
            }
        }
        self.read_content(text)
    }

    /// Reads the `text` of a line, without its comment and the spaces around it.
    fn read_content(&mut self, text: &str) -> Result<(), DetailedError> {
        // The files of SATLIB end with a line "%" and a line "0". That 0 is not an empty clause.
        if text == "%" && self.clause.is_empty() {
            self.has_ended = true;
            return Ok(());
        }
        if self.has_ended {
            return match text {
                "" | "0" => Ok(()),
                _ => Err(not_dimacs(text, self.line_number)),
            };
        }

        if text.starts_with('p') && self.header.is_none() {
            if !self.file.clauses.is_empty() {
                self.note(Untidiness::ClausesBeforeHeader);
            }
            self.header = Some(Header::read(text, self.line_number)?);
            return Ok(());
        }

        self.read_literals(text)
    }

    /// Reads literals, which may go on with an earlier clause and may end any number of clauses.
    fn read_literals(&mut self, text: &str) -> Result<(), DetailedError> {
        for word in text.split_ascii_whitespace() {
            if self.clause.is_empty() {
                self.clause_line = self.line_number;
            }

            let literal = read_literal(word, self.line_number)?;
            if literal == 0 {
                self.file.add(&self.clause, self.clause_line)?;
                self.clause.clear();
            } else {
                self.clause.push(literal);
                // A clause that never ends must not fill the memory.
                limits::CHECKED_LITERALS.check(self.clause.len())?;
            }
        }
        Ok(())
    }

    /// Does the checks that need the whole text, and returns the formula.
    fn finish(mut self) -> Result<CnfFile, DetailedError> {
        if !self.clause.is_empty() {
            self.add_unclosed_clause()?;
        }

        match self.header {
            Some(header) => self.compare_with(header),
            None => self.accept_without_header()?,
        }
        Ok(self.file)
    }

    /// Adds a last clause that has no closing 0, if the header counts it as the last one. Nothing
    /// else can show that the file has not been cut off.
    fn add_unclosed_clause(&mut self) -> Result<(), DetailedError> {
        let line = self.clause_line;
        let clauses = self.file.clauses.len() as u64 + 1;
        let is_declared_last = self.header.is_some_and(|header| header.clauses == clauses);
        if !is_declared_last {
            return Err(DetailedError::at(
                line,
                "the clause that starts on this line never ends. End every clause with 0, or save \
                 the file again if it was cut off",
            ));
        }

        self.file.untidy.note(Untidiness::NoFinalZero, line);
        Ok(self.file.add(&self.clause, line)?)
    }

    /// Notes where `header` disagrees with the clauses, and adds the variables that it only declares.
    fn compare_with(&mut self, header: Header) {
        let untidy = &mut self.file.untidy;
        if header.variables < self.file.variables {
            untidy.note(Untidiness::TooFewVariablesDeclared, header.line);
        }

        let clauses = self.file.clauses.len() as u64;
        if clauses > header.clauses {
            untidy.note(Untidiness::MoreClausesThanDeclared, header.line);
        }
        if clauses < header.clauses {
            untidy.note(Untidiness::FewerClausesThanDeclared, header.line);
        }

        self.file.variables = self.file.variables.max(header.variables);
    }

    /// Notes that the header is missing. A text without a header must have a clause to be a formula.
    fn accept_without_header(&mut self) -> Result<(), DetailedError> {
        if self.file.clauses.is_empty() {
            return Err(DetailedError::unreadable(
                "found no formula in this text. Write the header `p cnf VARIABLES CLAUSES`, and \
                 then the clauses, each ending with 0",
            ));
        }

        let first_line = self.file.clauses.line(0);
        self.file.untidy.note(Untidiness::NoHeader, first_line);
        Ok(())
    }
}

/// Reads a literal, or the 0 that ends a clause.
fn read_literal(word: &str, line: u64) -> Result<i32, DetailedError> {
    // With so wide a type, a huge variable gets the message about the limit and not about the syntax.
    let Ok(literal) = word.parse::<i128>() else {
        return Err(not_dimacs(word, line));
    };

    if literal == 0 && word.starts_with('-') {
        return Err(DetailedError::at(
            line,
            "-0 is not a literal. Number the variables from 1, because 0 marks the end of a \
             clause",
        ));
    }
    if let Err(error) = limits::CHECKED_VARIABLES.check(literal.unsigned_abs()) {
        return Err(DetailedError::at(line, error));
    }
    Ok(literal as i32)
}

fn not_dimacs(text: &str, line: u64) -> DetailedError {
    let advice = "After one header, write each clause as whole numbers that end with 0, such as \
        -1 -2 0";
    DetailedError::at(
        line,
        format!(
            "{} does not belong in a DIMACS formula. {advice}",
            excerpt(text)
        ),
    )
}
