//! The grammar of nested lists, which cuts text into segments: what stands between two brackets or
//! line ends. It streams, and JSON is one of its dialects.

use std::collections::VecDeque;
use std::io::Read;
use std::mem::{swap, take};

use super::parentheses::{ends_other_text, ends_range_of_a_prompt, may_end_a_label, opens_a_tuple};
use super::words::{is_digits, is_separator, letter_runs, split_label};
use crate::error::DetailedError;
use crate::limits;
use crate::text::{End, Lines};

/// What comes between two segments, from the weakest break to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    #[default]
    None,
    Line,
    EmptyLine,
    /// The start or the end of a list of lists.
    List,
}

#[derive(Clone, Debug, Default)]
pub struct Segment {
    /// Blank only for `[]`, a comment, or a line of separators.
    pub text: String,
    pub line: u64,
    pub after: Break,
    /// The opening bracket, if it is all that a pair of brackets holds.
    pub opener: Option<u8>,
    /// Whether those brackets have their line to themselves.
    pub is_alone: bool,
    /// Whether a bracket opens right after it.
    pub opens_bracket: bool,
    /// A hash of the key in JSON that it is under. Keys that differ only in a number are one.
    pub key: Option<u32>,
    /// Whether it is an item of a list in square brackets.
    pub is_listed: bool,
    /// The word before its parenthesis, as in `queen(1,2)`.
    pub name: String,
    pub is_comment: bool,
    /// Whether the text around it shows that it is no board, though it looks like one.
    pub is_text: bool,
    /// Whether it is sure to have no label.
    is_unlabelled: bool,
    /// Whether the text ends with it, in the middle of a line.
    pub is_unterminated: bool,
}

impl Segment {
    /// Its label, which may be empty, and what follows that.
    pub fn labelled(&self) -> (&str, &str) {
        if self.is_unlabelled {
            ("", &self.text)
        } else {
            split_label(&self.text)
        }
    }

    pub fn is_enclosed(&self) -> bool {
        self.opener.is_some()
    }
}

struct Bracket {
    opener: u8,
    begins_line: bool,
    key: Option<u32>,
    line: u64,
    /// Whether a segment or a bracket has ended inside it.
    has_parts: bool,
    /// Whether it is a parenthesis that opens a board and not a remark, so that it must be closed.
    is_tuple: bool,
}

/// The segments of a text.
pub struct Lexer<R> {
    lines: Lines<R>,
    longest: usize,
    line: String,
    /// The classes of its bytes.
    classes: u8,
    /// How much of `line` has been dealt with; `None` if its end has been too.
    at: Option<usize>,
    end: End,
    brackets: Vec<Bracket>,
    gap: Break,
    comments: VecDeque<Segment>,
    /// Whether there has been a number with a lone `)`, as in `1) 2 4 1 3`.
    has_numbered_lines: bool,
}

/// A byte at which a segment may end, one that ends a label, and any but a space.
const DELIMITER: u8 = 1;
const LABEL_END: u8 = 2;
const VISIBLE: u8 = 4;

/// One pass without a branch tells which of those a line has. Most have just the last.
static CLASSES: [u8; 256] = {
    let mut table = [VISIBLE; 256];
    let mut rest: &[u8] = b"[](){}%$/:=";
    while let [byte, others @ ..] = rest {
        table[*byte as usize] |= if matches!(byte, b':' | b'=') {
            LABEL_END
        } else {
            DELIMITER
        };
        rest = others;
    }
    table[b' ' as usize] = 0;
    table
};

fn is_delimiter(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & DELIMITER != 0
}

impl<R: Read> Lexer<R> {
    /// No segment may be more than `longest` bytes.
    pub fn new(input: R, longest: usize) -> Self {
        Lexer {
            lines: Lines::new(input, longest),
            longest,
            line: String::new(),
            classes: 0,
            at: None,
            end: End::Line,
            brackets: Vec::new(),
            gap: Break::None,
            comments: VecDeque::new(),
            has_numbered_lines: false,
        }
    }

    /// Replaces `segment` with the next, in the same memory. Returns false at the end.
    pub fn read(&mut self, segment: &mut Segment) -> Result<bool, DetailedError> {
        *segment = Segment {
            text: take(&mut segment.text),
            ..Segment::default()
        };
        segment.text.clear();
        loop {
            // Within a segment that spans lines, a comment waits for its end.
            if segment.text.is_empty()
                && segment.name.is_empty()
                && let Some(comment) = self.comments.pop_front()
            {
                *segment = comment;
                return Ok(true);
            }
            let Some(at) = self.at else {
                if self.read_line()? {
                    if self.take_plain_line(segment) {
                        return Ok(true);
                    }
                    continue;
                }
                self.check_closed()?;
                return Ok(self.cut(segment));
            };
            let is_whole = match self.next_delimiter(at) {
                Some(delimiter) => self.read_up_to(at, delimiter, segment)?,
                None => self.read_rest_of_line(at, segment)?,
            };
            if is_whole {
                return Ok(true);
            }
        }
    }

    fn read_line(&mut self) -> Result<bool, DetailedError> {
        let Some(end) = self.lines.read(&mut self.line)? else {
            return Ok(false);
        };
        self.classes = self
            .line
            .bytes()
            .fold(0, |classes, byte| classes | CLASSES[usize::from(byte)]);
        if self.classes & DELIMITER != 0
            && let Some(row) = without_cell_brackets(&self.line)
        {
            self.classes = row
                .bytes()
                .fold(0, |classes, byte| classes | CLASSES[usize::from(byte)]);
            self.line = row;
        }
        self.end = end;
        self.at = Some(0);
        Ok(true)
    }

    fn next_delimiter(&self, from: usize) -> Option<usize> {
        let line = self.line.as_bytes();
        let begins_word =
            |at: usize| at == 0 || is_separator(line[at - 1]) || is_delimiter(line[at - 1]);
        (from..line.len())
            .filter(|&at| is_delimiter(line[at]))
            .find(|&at| match line[at] {
                _ if self.is_in_string(from, at) => false,
                b'%' | b'$' => {
                    let interrupts_numbers = line[at + 1..]
                        .trim_ascii_start()
                        .first()
                        .is_some_and(|next| !next.is_ascii_alphabetic() && *next != b'%');
                    at == 0 || begins_word(at) && !interrupts_numbers
                }
                b'/' => line[at..].starts_with(b"//") && begins_word(at),
                _ => true,
            })
    }

    /// Whether `at` is in a short string of a JSON object, other than a list in quotes.
    fn is_in_string(&self, from: usize, at: usize) -> bool {
        let ends_quoted_list =
            self.line[..from].ends_with(']') && self.line[from..].starts_with('"');
        let (before, after) = (
            &self.line[from + usize::from(ends_quoted_list)..at],
            &self.line[at..],
        );
        self.brackets
            .last()
            .is_some_and(|bracket| bracket.opener == b'{')
            && before.len() < 1 << 12
            && (before.matches('"').count() - before.matches("\\\"").count()) % 2 == 1
            && !(before.ends_with('"') && after.starts_with('['))
            && after.contains('"')
    }

    fn read_up_to(
        &mut self,
        from: usize,
        delimiter: usize,
        segment: &mut Segment,
    ) -> Result<bool, DetailedError> {
        self.append(from, delimiter, segment)?;
        self.at = Some(delimiter + 1);
        match self.line.as_bytes()[delimiter] {
            opener @ (b'[' | b'{' | b'(') => self.open(opener, delimiter, segment),
            closer @ (b']' | b'}' | b')') => self.close(closer, delimiter, segment),
            starter => {
                // One typo can put a `%` or a `$` before a board, so what follows is still looked at.
                let text = if starter == b'/' {
                    String::new()
                } else {
                    self.line[delimiter + 1..].into()
                };
                let line = self.lines.number();
                self.comments.push_back(Segment {
                    text,
                    line,
                    is_comment: true,
                    ..Segment::default()
                });
                self.line.truncate(delimiter);
                self.at = None;
                Ok(self.end_line(segment))
            }
        }
    }

    /// A line without brackets is a segment as it stands, even a spreadsheet's row of empty cells.
    fn take_plain_line(&mut self, segment: &mut Segment) -> bool {
        self.classes & (DELIMITER | VISIBLE) == VISIBLE && self.take_whole_line(segment)
    }

    fn take_whole_line(&mut self, segment: &mut Segment) -> bool {
        let is_whole = self.brackets.is_empty() && segment.text.is_empty();
        if is_whole {
            self.at = None;
            swap(&mut self.line, &mut segment.text);
            segment.line = self.lines.number();
            segment.after = std::mem::replace(&mut self.gap, Break::Line);
            segment.is_unterminated = self.end == End::Text;
            segment.is_unlabelled = self.classes & LABEL_END == 0;
        }
        is_whole
    }

    fn read_rest_of_line(
        &mut self,
        from: usize,
        segment: &mut Segment,
    ) -> Result<bool, DetailedError> {
        self.at = None;
        if from == 0 && self.classes & VISIBLE == 0 {
            self.gap = self.gap.max(Break::EmptyLine);
            return Ok(false);
        }
        if from == 0 && self.take_whole_line(segment) {
            return Ok(true);
        }
        self.append(from, self.line.len(), segment)?;
        Ok(self.end != End::Part && self.end_line(segment))
    }

    fn append(
        &mut self,
        from: usize,
        to: usize,
        segment: &mut Segment,
    ) -> Result<(), DetailedError> {
        let text = &self.line[from..to];
        if segment.text.is_empty() {
            if text
                .bytes()
                .all(|byte| is_separator(byte) && byte != b'\'' && byte != b'"')
            {
                return Ok(());
            }
            segment.line = self.lines.number();
        }
        if segment.text.len() + text.len() > self.longest {
            let cause = format!(
                "over {} bytes in one pair of brackets are no board of this size",
                self.longest
            );
            return Err(DetailedError::at(segment.line, cause));
        }
        segment.text.push_str(text);
        Ok(())
    }

    /// A list goes on over lines; an open parenthesis may be just prose.
    fn end_line(&mut self, segment: &mut Segment) -> bool {
        let last_mark = self.line.trim_end().bytes().next_back().unwrap_or(b',');
        let goes_on = |bracket: &Bracket| bracket.opener != b'(' || b"(,".contains(&last_mark);
        if self
            .brackets
            .last()
            .is_some_and(|bracket| !bracket.has_parts && goes_on(bracket))
        {
            segment
                .text
                .extend((!segment.text.is_empty()).then_some(' '));
            return false;
        }
        let is_whole = self.cut(segment);
        segment.is_unterminated = self.end == End::Text;
        self.gap = self.gap.max(Break::Line);
        self.brackets.pop_if(|bracket| {
            let is_left_open =
                self.end == End::Line && !goes_on(bracket) && !b")]".contains(&last_mark);
            is_left_open && !bracket.is_tuple
        });
        is_whole
    }

    fn open(
        &mut self,
        opener: u8,
        at: usize,
        segment: &mut Segment,
    ) -> Result<bool, DetailedError> {
        let follows_name = self.line[..at].ends_with(|last: char| last.is_ascii_alphanumeric());
        if let Some(index) = subscript(&self.line[at + 1..]).filter(|_| follows_name) {
            segment.text.extend(["_", index]);
            self.at = Some(at + index.len() + 2);
            return Ok(false);
        }
        if self.brackets.len() == limits::NESTING {
            let cause = format!(
                "brackets nest more than {} deep, and a list of boards needs 3",
                limits::NESTING
            );
            return Err(DetailedError::at(self.lines.number(), cause));
        }
        let name_start = segment
            .text
            .trim_end_matches(|last: char| last.is_ascii_alphanumeric() || "_-".contains(last))
            .len();
        let is_name = opener == b'('
            && segment.text[name_start..].contains(|c: char| c.is_ascii_alphabetic());
        let name = if is_name {
            segment.text.split_off(name_start)
        } else {
            String::new()
        };
        let begins_list = self.brackets.last().is_some_and(|outer| !outer.has_parts);
        if name_start < segment.text.len() || !is_name || segment.text.bytes().all(is_separator) {
            let key = self.key_after(&segment.text);
            let is_tuple = opener == b'(' && opens_a_tuple(&self.line[..at], &self.line[at + 1..]);
            let is_whole = self.cut(segment);
            segment.opens_bracket = is_whole;
            self.gap = self.gap.max(if begins_list {
                Break::List
            } else {
                Break::None
            });
            self.brackets.push(Bracket {
                opener,
                begins_line: self.line[..at].bytes().rev().all(is_separator),
                key,
                line: self.lines.number(),
                has_parts: false,
                is_tuple,
            });
            segment.name = name;
            return Ok(is_whole);
        }
        // The text before the name is a segment of its own, and the name is read again after it.
        self.at = Some(at - name.len());
        Ok(self.cut(segment))
    }

    /// The key of a bracket that opens after `text`.
    fn key_after(&self, text: &str) -> Option<u32> {
        let outer = self.brackets.last()?;
        let key = text
            .trim_end()
            .strip_suffix(':')
            .filter(|_| outer.opener == b'{');
        let name = key
            .and_then(|key| key.rsplit(',').next())
            .map(|key| String::from_iter(letter_runs(key)));
        name.filter(|name| !name.is_empty())
            .map(|name| crc32fast::hash(name.as_bytes()))
            .or(outer.key)
    }

    fn close(
        &mut self,
        closer: u8,
        at: usize,
        segment: &mut Segment,
    ) -> Result<bool, DetailedError> {
        let opener = if closer == b')' { b'(' } else { closer - 2 };
        let Some(depth) = self
            .brackets
            .iter()
            .rposition(|bracket| bracket.opener == opener)
        else {
            self.take_lone_closer(closer, at, segment)?;
            return Ok(false);
        };

        if let Some(inner) = self.brackets.get(depth + 1) {
            return Err(inner.never_closed());
        }
        if self.is_closed_by_other_text(&self.brackets[depth], at) {
            return Err(self.brackets[depth].never_closed());
        }

        if self.brackets[depth..]
            .iter()
            .any(|bracket| bracket.has_parts)
        {
            let is_whole = self.cut(segment);
            self.brackets.truncate(depth);
            self.gap = Break::List;
            return Ok(is_whole);
        }

        // The brackets hold no parts, so all that is inside them is one segment.
        let Bracket {
            begins_line, key, ..
        } = self.brackets.remove(depth);
        let mut rest = self.line[at + 1..].bytes();
        let is_alone = begins_line && rest.all(|byte| is_separator(byte) || byte == b'.');
        if segment.text.is_empty() && segment.name.is_empty() {
            segment.is_unterminated = self.end == End::Text && self.at == Some(self.line.len());
            segment.line = self.lines.number();
            self.stamp(segment);
        } else if !self.cut(segment) {
            return Ok(false);
        }

        segment.opener = Some(opener);
        segment.is_alone = is_alone;
        segment.is_text =
            ends_range_of_a_prompt(&self.line[..at], &segment.text, &self.line[at + 1..]);
        segment.key = key;
        Ok(true)
    }

    /// Takes a closing bracket that has no opening one. A `)` ends a label, as in `1) 2 4 1 3`, and
    /// any other is an error.
    fn take_lone_closer(
        &mut self,
        closer: u8,
        at: usize,
        segment: &mut Segment,
    ) -> Result<(), DetailedError> {
        if closer != b')' {
            let cause = format!(
                "this `{}` closes nothing, so some text seems to be lost; save it again",
                char::from(closer)
            );
            return Err(DetailedError::at(self.lines.number(), cause));
        }

        if may_end_a_label(&self.line[..at], &self.line[at + 1..]) {
            self.has_numbered_lines = true;
        }
        if segment.text.is_empty() {
            segment.line = self.lines.number();
        }
        segment.text.push(':');
        Ok(())
    }

    /// Whether `bracket` opens a board that is cut short, so that the `)` at byte `at` of this line
    /// belongs to other text.
    fn is_closed_by_other_text(&self, bracket: &Bracket, at: usize) -> bool {
        if !bracket.is_tuple || bracket.line == self.lines.number() {
            return false;
        }
        let (before, after) = (&self.line[..at], &self.line[at + 1..]);
        let ends_label = self.has_numbered_lines && may_end_a_label(before, after);
        ends_label || ends_other_text(before)
    }

    /// Ends `segment`, and returns whether there is anything in it.
    fn cut(&mut self, segment: &mut Segment) -> bool {
        if let Some(bracket) = self.brackets.last_mut() {
            bracket.has_parts = true;
        }
        if segment.text.bytes().all(is_separator) {
            segment.text.clear();
            segment.name.clear();
            return false;
        }
        self.stamp(segment);
        true
    }

    fn stamp(&mut self, segment: &mut Segment) {
        segment.after = take(&mut self.gap);
        segment.key = self.brackets.last().and_then(|bracket| bracket.key);
        segment.is_listed = self
            .brackets
            .last()
            .is_some_and(|bracket| bracket.opener == b'[');
    }

    fn check_closed(&self) -> Result<(), DetailedError> {
        let is_cut = |bracket: &&Bracket| {
            let may_be_prose = bracket.opener == b'(' && bracket.has_parts && !bracket.is_tuple;
            !may_be_prose || self.end == End::Text
        };
        self.brackets
            .iter()
            .find(is_cut)
            .map_or(Ok(()), |bracket| Err(bracket.never_closed()))
    }
}

impl Bracket {
    fn never_closed(&self) -> DetailedError {
        let opener = char::from(self.opener);
        DetailedError::at(
            self.line,
            format!(
                "the `{opener}` here is never closed, so the text seems to be cut off; save it again"
            ),
        )
    }
}

/// What follows the opening bracket of `q[3] = 1`, `Q(3): 1` or `args[]`, up to the closing one.
fn subscript(rest: &str) -> Option<&str> {
    let (index, after) = rest.split_at(rest.find(|character: char| !character.is_ascii_digit())?);
    let after_bracket = after.strip_prefix([']', ')'])?.trim_start();
    // A text may be cut off before the sign.
    let is_assigned =
        after_bracket.starts_with(['=', ':']) || after_bracket.is_empty() && after.starts_with(']');
    (is_digits(index) && is_assigned || index.is_empty() && after.starts_with(']')).then_some(index)
}

/// `[ ][Q][ ][ ]` as `. Q . .`; `None` for any other line.
fn without_cell_brackets(line: &str) -> Option<String> {
    let (label, cells) = line.trim_end().strip_suffix(']')?.split_once('[')?;
    let mut row = String::from(label);
    let mut count = 0;
    for (index, cell) in cells.split(']').enumerate() {
        let cell = if index == 0 {
            cell
        } else {
            cell.trim_start().strip_prefix('[')?
        };
        if cell.is_empty() || cell.trim().len() > 1 || cell.contains(['[', '(', ')']) {
            return None;
        }
        row.extend([
            " ",
            if cell.trim().is_empty() {
                "."
            } else {
                cell.trim()
            },
        ]);
        count += 1;
    }
    (count > 1).then_some(row)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn segments(text: &str) -> Vec<Segment> {
        let (mut lexer, mut segment) = (Lexer::new(text.as_bytes(), 1000), Segment::default());
        std::iter::from_fn(|| lexer.read(&mut segment).unwrap().then(|| segment.clone())).collect()
    }

    fn texts(text: &str) -> Vec<String> {
        segments(text)
            .iter()
            .map(|segment| segment.text.trim().to_owned())
            .collect()
    }

    #[test]
    fn a_list_goes_on_over_lines_and_a_comment_waits_for_its_end() {
        assert_eq!(texts("[1, % first\n2]"), ["1,  2", "first"]);
    }

    #[test]
    fn a_subscript_or_a_lone_parenthesis_is_no_bracket() {
        assert_eq!(texts("q[3] = 1\n1) 2 4"), ["q_3 = 1", "1: 2 4"]);
    }

    #[test]
    fn a_key_reaches_nested_lists_and_a_string_hides_its_brackets() {
        let read = segments(r#"{"name": "a]", "run1": [[1]], "run2": [2], "other": [3]}"#);
        let keys = Vec::from_iter(
            read.iter()
                .filter_map(|segment| segment.opener.and(segment.key)),
        );
        assert!(matches!(keys[..], [a, b, c] if a == b && b != c));
    }
}
