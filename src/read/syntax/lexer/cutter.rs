//! What brackets and line ends do to the segment that is being read.
//!
//! The lexer finds the delimiters of a line, and calls a method of [`Cutter`] for each. Most of
//! these methods return whether the segment is now complete. If it is not, the lexer reads on.

use std::mem::{replace, swap, take};

use super::bracket::Bracket;
use super::line::Line;
use super::parentheses::{ends_other_text, ends_range_of_a_prompt, may_end_a_label, opens_a_tuple};
use super::segment::{Break, Segment};
use crate::error::DetailedError;
use crate::limits;
use crate::read::syntax::words::{is_digits, is_only_separators, is_separator};
use crate::text::End;

/// Fills a segment with text, and decides where the segment ends.
pub struct Cutter {
    /// The most bytes that may be collected for one segment.
    longest: usize,
    /// The open brackets, with the innermost one last.
    brackets: Vec<Bracket>,
    /// The strongest break since the last segment. It becomes the break before the next segment.
    pending_break: Break,
    /// Whether there has been a number with a lone `)`, as in `1) 2 4 1 3`.
    has_numbered_lines: bool,
}

impl Cutter {
    pub fn new(longest: usize) -> Self {
        Cutter {
            longest,
            brackets: Vec::new(),
            pending_break: Break::None,
            has_numbered_lines: false,
        }
    }

    /// The innermost open bracket: `[`, `{` or `(`.
    pub fn innermost_opener(&self) -> Option<u8> {
        self.brackets.last().map(|bracket| bracket.opener)
    }

    /// Adds `text`, which is a piece of `line`, to `segment`.
    pub fn append(
        &self,
        text: &str,
        line: &Line,
        segment: &mut Segment,
    ) -> Result<(), DetailedError> {
        if segment.text.is_empty() {
            // The `, ` between two lists does not begin a segment.
            if text.bytes().all(is_separator_but_no_quote) {
                return Ok(());
            }
            segment.line = line.number;
        }

        if segment.text.len() + text.len() > self.longest {
            let cause = format!(
                "the text in these brackets is longer than {} bytes, which is too long for a \
                 board of this size. Check the board size and the brackets",
                self.longest
            );
            return Err(DetailedError::at(segment.line, cause));
        }
        segment.text.push_str(text);
        Ok(())
    }

    /// Makes all of `line`, which has no delimiter, the text of `segment`. Returns false, and does
    /// nothing, if a bracket is open or the segment has text already.
    ///
    /// The line is kept exactly as it is, even if it has only separators. It may be a spreadsheet's
    /// row of empty cells.
    #[inline]
    pub fn take_whole_line(&mut self, line: &mut Line, segment: &mut Segment) -> bool {
        if !self.brackets.is_empty() || !segment.text.is_empty() {
            return false;
        }

        // Most lines of a long list come this way, so the text is not copied.
        swap(&mut line.text, &mut segment.text);
        line.position = None;

        segment.line = line.number;
        segment.break_before = replace(&mut self.pending_break, Break::Line);
        segment.is_unterminated = line.end == End::Text;
        segment.is_unlabelled = !line.has_label_end();
        true
    }

    /// Takes a line that holds nothing but spaces.
    pub fn pass_blank_line(&mut self) {
        self.pending_break = self.pending_break.max(Break::EmptyLine);
    }

    /// Takes the end of `line`. Returns whether `segment` is complete.
    pub fn end_line(&mut self, line: &Line, segment: &mut Segment) -> bool {
        // A line that held only a comment must not end a list, so it counts as ending in a comma.
        let last_visible = line.text.trim_end().bytes().next_back().unwrap_or(b',');

        // A flat list, such as `[2, 4,` with `1, 3]` on the next line, is one segment.
        if let Some(bracket) = self.brackets.last()
            && !bracket.has_parts
            && bracket.goes_on_after(last_visible)
        {
            if !segment.text.is_empty() {
                segment.text.push(' ');
            }
            return false;
        }

        let is_complete = self.cut(segment);
        segment.is_unterminated = line.end == End::Text;
        self.pending_break = self.pending_break.max(Break::Line);

        if line.end == End::Line {
            self.brackets
                .pop_if(|bracket| bracket.is_abandoned_after(last_visible));
        }
        is_complete
    }

    /// Takes the end of the text, after its `last_line`. Returns whether `segment` has anything in it.
    pub fn end_text(
        &mut self,
        last_line: &Line,
        segment: &mut Segment,
    ) -> Result<bool, DetailedError> {
        // A text that stops in the middle of a line may be cut off, so every open bracket counts.
        let stops_within_line = last_line.end == End::Text;
        for bracket in &self.brackets {
            if stops_within_line || !bracket.may_stay_open() {
                return Err(bracket.never_closed());
            }
        }
        Ok(self.cut(segment))
    }

    /// Takes the `opener` at the byte `at` of `line`. Returns whether `segment`, which holds the text
    /// before the bracket, is complete.
    ///
    /// | text | what happens |
    /// | --- | --- |
    /// | `q[3] = 1` | The bracket is a subscript. The segment goes on, as `q_3 = 1`. |
    /// | `Board: [` | The segment `Board: ` is complete, and the bracket opens. |
    /// | `queen(` | The bracket opens, and the segment inside it gets the name `queen`. |
    /// | `Board: queen(` | The segment `Board: ` is complete, and `queen(` is read again. |
    pub fn open(
        &mut self,
        opener: u8,
        at: usize,
        line: &mut Line,
        segment: &mut Segment,
    ) -> Result<bool, DetailedError> {
        if let Some(index) = subscript(line.before(at), line.after(at)) {
            segment.text.push('_');
            segment.text.push_str(index);
            line.position = Some(at + index.len() + "[]".len());
            return Ok(false);
        }
        self.check_room_for_bracket(line)?;

        let mut name = if opener == b'(' {
            split_off_name(&mut segment.text)
        } else {
            String::new()
        };
        if !name.is_empty() && !is_only_separators(&segment.text) {
            // Only one segment can be returned at a time, so the name must wait for the next call.
            if let Some(start_of_name) = at.checked_sub(name.len()) {
                line.position = Some(start_of_name);
                return Ok(self.cut(segment));
            }

            // The name began in an earlier part of a very long line, so it cannot be read again.
            segment.text.push_str(&take(&mut name));
        }

        let is_complete = self.push_bracket(opener, at, line, segment);
        segment.name = name;
        Ok(is_complete)
    }

    fn check_room_for_bracket(&self, line: &Line) -> Result<(), DetailedError> {
        if self.brackets.len() == limits::NESTING {
            let cause = format!(
                "brackets are nested more than {} levels deep, but a list of boards needs at most \
                 3. Check that every bracket is closed",
                limits::NESTING
            );
            return Err(DetailedError::at(line.number, cause));
        }
        Ok(())
    }

    /// Ends `segment`, and opens the bracket at the byte `at` of `line`. Returns whether the segment
    /// has anything in it.
    fn push_bracket(&mut self, opener: u8, at: usize, line: &Line, segment: &mut Segment) -> bool {
        // These need the outer bracket and the segment as they are before the cut.
        let outer = self.brackets.last();
        let begins_list_of_lists = outer.is_some_and(|outer| !outer.has_parts);
        let key = outer.and_then(|outer| outer.key_of_inner(&segment.text));

        let is_complete = self.cut(segment);
        segment.opens_bracket = is_complete;
        if begins_list_of_lists {
            self.pending_break = Break::List;
        }

        let before = line.before(at);
        self.brackets.push(Bracket {
            opener,
            line: line.number,
            // Searching backwards ends at once in a line with millions of lists.
            begins_line: before.bytes().rev().all(is_separator),
            key,
            has_parts: false,
            is_tuple: opener == b'(' && opens_a_tuple(before, line.after(at)),
        });
        is_complete
    }

    /// Takes the `closer` at the byte `at` of `line`. Returns whether `segment` is complete.
    pub fn close(
        &mut self,
        closer: u8,
        at: usize,
        line: &Line,
        segment: &mut Segment,
    ) -> Result<bool, DetailedError> {
        let opener = opener_of(closer);
        let Some(depth) = self
            .brackets
            .iter()
            .rposition(|bracket| bracket.opener == opener)
        else {
            self.take_lone_closer(closer, at, line, segment)?;
            return Ok(false);
        };

        if let Some(inner) = self.brackets.get(depth + 1) {
            return Err(inner.never_closed());
        }
        let bracket = &self.brackets[depth];
        if self.is_closed_by_other_text(bracket, at, line) {
            return Err(bracket.never_closed());
        }

        if bracket.has_parts {
            // The segment is the last part, so it is cut while the bracket is still open.
            let is_complete = self.cut(segment);
            self.brackets.truncate(depth);
            self.pending_break = Break::List;
            return Ok(is_complete);
        }

        let bracket = self.brackets.remove(depth);
        Ok(self.end_enclosed(&bracket, at, line, segment))
    }

    /// Ends a `segment` that is all the content of `bracket`, which closes at the byte `at` of `line`.
    /// Returns whether there is a segment to report.
    fn end_enclosed(
        &mut self,
        bracket: &Bracket,
        at: usize,
        line: &Line,
        segment: &mut Segment,
    ) -> bool {
        let before = line.before(at);
        let after = line.after(at);

        if segment.has_begun() {
            if !self.cut(segment) {
                return false;
            }
        } else {
            // `[]` is reported although it has no text, because it may be a list without boards.
            segment.is_unterminated = line.end == End::Text && after.is_empty();
            segment.line = line.number;
            self.record_place(segment);
        }

        segment.opener = Some(bracket.opener);
        segment.key = bracket.key;
        segment.is_alone =
            bracket.begins_line && after.bytes().all(|byte| is_separator(byte) || byte == b'.');
        segment.is_other_text = ends_range_of_a_prompt(before, &segment.text, after);
        true
    }

    /// Takes a closing bracket that has no opening one. A `)` ends a label, as in `1) 2 4 1 3`, and
    /// becomes a `:`. Any other bracket is an error.
    fn take_lone_closer(
        &mut self,
        closer: u8,
        at: usize,
        line: &Line,
        segment: &mut Segment,
    ) -> Result<(), DetailedError> {
        if closer != b')' {
            let cause = format!(
                "this `{}` has no opening bracket, so some text may be missing. Add the bracket, \
                 or save the text again",
                char::from(closer)
            );
            return Err(DetailedError::at(line.number, cause));
        }

        if may_end_a_label(line.before(at), line.after(at)) {
            self.has_numbered_lines = true;
        }
        if segment.text.is_empty() {
            segment.line = line.number;
        }
        segment.text.push(':');
        Ok(())
    }

    /// Whether `bracket` opens a board that is cut short, so that the `)` at the byte `at` of `line`
    /// belongs to other text.
    fn is_closed_by_other_text(&self, bracket: &Bracket, at: usize, line: &Line) -> bool {
        if !bracket.is_tuple || bracket.line == line.number {
            return false;
        }
        let before = line.before(at);
        let ends_label = self.has_numbered_lines && may_end_a_label(before, line.after(at));
        ends_label || ends_other_text(before)
    }

    /// Ends `segment`, and returns whether there is anything in it. If there is not, the segment is
    /// emptied, so that the lexer can go on with it.
    fn cut(&mut self, segment: &mut Segment) -> bool {
        if let Some(bracket) = self.brackets.last_mut() {
            bracket.has_parts = true;
        }

        if is_only_separators(&segment.text) {
            segment.text.clear();
            segment.name.clear();
            return false;
        }
        self.record_place(segment);
        true
    }

    /// Records in a complete `segment` which break comes before it, and which bracket it is in.
    fn record_place(&mut self, segment: &mut Segment) {
        segment.break_before = take(&mut self.pending_break);
        segment.key = self.brackets.last().and_then(|bracket| bracket.key);
        segment.is_listed = self.innermost_opener() == Some(b'[');
    }
}

/// The opening bracket that belongs to `closer`, which is `]`, `}` or `)`.
fn opener_of(closer: u8) -> u8 {
    match closer {
        b']' => b'[',
        b'}' => b'{',
        _ => b'(',
    }
}

fn is_separator_but_no_quote(byte: u8) -> bool {
    is_separator(byte) && byte != b'\'' && byte != b'"'
}

/// The index in a subscript, given the text `before` and `after` an opening bracket.
///
/// The index is `3` in `q[3] = 1` and in `Q(3): 1`, and it is empty in `args[]`. Returns `None` if
/// the bracket does not begin a subscript.
fn subscript<'a>(before: &str, after: &'a str) -> Option<&'a str> {
    let follows_name = before.ends_with(|last: char| last.is_ascii_alphanumeric());
    if !follows_name {
        return None;
    }

    let index_length = after.find(|character: char| !character.is_ascii_digit())?;
    let (index, rest) = after.split_at(index_length);
    let is_square_bracket = rest.starts_with(']');
    let after_closer = rest.strip_prefix([']', ')'])?.trim_start();

    let is_subscript = if is_digits(index) {
        // A text may be cut off between `q[3]` and its `=`.
        let is_cut_off = is_square_bracket && after_closer.is_empty();
        after_closer.starts_with(['=', ':']) || is_cut_off
    } else {
        is_square_bracket
    };
    if is_subscript { Some(index) } else { None }
}

/// Removes the name that `text` ends with, such as `queen` or `-at_2`, and returns it. A name has at
/// least one letter. If there is no name, the result is empty.
fn split_off_name(text: &mut String) -> String {
    let start = text
        .trim_end_matches(|last: char| last.is_ascii_alphanumeric() || matches!(last, '_' | '-'))
        .len();

    if text[start..].contains(|character: char| character.is_ascii_alphabetic()) {
        text.split_off(start)
    } else {
        String::new()
    }
}
