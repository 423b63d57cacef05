//! The main loop of the lexer: it reads lines, and goes from one delimiter to the next until a
//! segment is complete.

use std::collections::VecDeque;
use std::io::Read;

use super::cutter::Cutter;
use super::line::Line;
use super::remarks::RemarkRemover;
use super::segment::Segment;
use crate::error::DetailedError;
use crate::text::{End, Lines};

/// Reads the segments of a text, one at a time.
pub struct Lexer<R> {
    lines: Lines<R>,
    line: Line,
    cutter: Cutter,
    remark_remover: Option<RemarkRemover>,
    /// Comments that have been found and not returned yet. A comment inside a segment that spans
    /// several lines waits here until that segment has been returned.
    comments: VecDeque<Segment>,
}

impl<R: Read> Lexer<R> {
    /// A lexer for `input`. A line or a segment of more than `longest` bytes is an error.
    pub fn new(input: R, longest: usize) -> Self {
        Lexer {
            lines: Lines::new(input, longest),
            line: Line::new(),
            cutter: Cutter::new(longest),
            remark_remover: None,
            comments: VecDeque::new(),
        }
    }

    /// Makes the lexer leave out the columns of remarks, if the text is a table of n×n boards.
    pub fn without_remarks(self, n: usize) -> Self {
        Lexer {
            remark_remover: Some(RemarkRemover::new(n)),
            ..self
        }
    }

    /// Replaces `segment` with the next segment, and reuses its memory. Returns false at the end of
    /// the text.
    pub fn read(&mut self, segment: &mut Segment) -> Result<bool, DetailedError> {
        segment.reset();

        loop {
            if !segment.has_begun()
                && let Some(comment) = self.comments.pop_front()
            {
                *segment = comment;
                return Ok(true);
            }

            let is_complete = if let Some(from) = self.line.position {
                self.read_piece(from, segment)?
            } else if self
                .line
                .read_next(&mut self.lines, &mut self.remark_remover)?
            {
                // A shortcut for the most common kind of line, which needs no search for delimiters.
                self.line.is_plain() && self.cutter.take_whole_line(&mut self.line, segment)
            } else {
                return self.cutter.end_text(&self.line, segment);
            };
            if is_complete {
                return Ok(true);
            }
        }
    }

    /// Reads the line from the byte `from` through its next delimiter, or else to its end. Returns
    /// whether `segment` is complete.
    fn read_piece(&mut self, from: usize, segment: &mut Segment) -> Result<bool, DetailedError> {
        let inside = self.cutter.innermost_opener();
        let Some(at) = self.line.next_delimiter(from, inside) else {
            return self.read_rest_of_line(from, segment);
        };

        let text = &self.line.text[from..at];
        self.cutter.append(text, &self.line, segment)?;
        self.line.position = Some(at + 1);

        let delimiter = self.line.text.as_bytes()[at];
        match delimiter {
            b'[' | b'{' | b'(' => self.cutter.open(delimiter, at, &mut self.line, segment),
            b']' | b'}' | b')' => self.cutter.close(delimiter, at, &self.line, segment),
            _ => {
                self.cut_off_comment(delimiter, at);
                Ok(self.cutter.end_line(&self.line, segment))
            }
        }
    }

    /// Reads the line from the byte `from` to its end, where there is no delimiter. Returns whether
    /// `segment` is complete.
    fn read_rest_of_line(
        &mut self,
        from: usize,
        segment: &mut Segment,
    ) -> Result<bool, DetailedError> {
        self.line.position = None;

        if from == 0 {
            if self.line.is_blank() {
                self.cutter.pass_blank_line();
                return Ok(false);
            }
            if self.cutter.take_whole_line(&mut self.line, segment) {
                return Ok(true);
            }
        }

        let text = &self.line.text[from..];
        self.cutter.append(text, &self.line, segment)?;
        if self.line.end == End::Part {
            // The line is very long, and goes on in the next part.
            return Ok(false);
        }
        Ok(self.cutter.end_line(&self.line, segment))
    }

    /// Moves the comment that begins with `sign` at the byte `at` from the line to the queue.
    fn cut_off_comment(&mut self, sign: u8, at: usize) {
        // One typo can put a `%` or a `$` before a board, so the text after those is kept, and is
        // looked at later. It takes two typos to make a `//`.
        let text = if sign == b'/' {
            String::new()
        } else {
            self.line.after(at).to_owned()
        };
        self.comments.push_back(Segment {
            text,
            line: self.line.number,
            is_comment: true,
            ..Segment::default()
        });

        self.line.text.truncate(at);
        self.line.position = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn segments(text: &str) -> Vec<Segment> {
        let mut lexer = Lexer::new(text.as_bytes(), 1000);
        let mut segment = Segment::default();
        let mut segments = Vec::new();
        while lexer.read(&mut segment).unwrap() {
            segments.push(segment.clone());
        }
        segments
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
    fn a_name_belongs_to_its_parenthesis_and_not_to_the_text_before_it() {
        let read = segments("Board: queen(1,2)");
        let parts: Vec<_> = read
            .iter()
            .map(|segment| (segment.name.as_str(), segment.text.as_str()))
            .collect();
        assert_eq!(parts, [("", "Board: "), ("queen", "1,2")]);
    }

    #[test]
    fn a_name_that_spans_two_parts_of_a_long_line_stays_with_the_text_before_it() {
        let words = "a ".repeat(600_000);
        let text = format!("{words}q[](1) {words}");
        let mut lexer = Lexer::new(text.as_bytes(), usize::MAX);
        let mut segment = Segment::default();

        assert!(lexer.read(&mut segment).unwrap());
        assert!(segment.text.ends_with("a q_"));
        assert!(lexer.read(&mut segment).unwrap());
        assert_eq!(segment.text, "1");
    }

    #[test]
    fn a_key_reaches_nested_lists_and_a_string_hides_its_brackets() {
        let keys: Vec<u32> =
            segments(r#"{"name": "a]", "run1": [[1]], "run2": [2], "other": [3]}"#)
                .iter()
                .filter(|segment| segment.is_enclosed())
                .filter_map(|segment| segment.key)
                .collect();
        assert!(matches!(keys[..], [a, b, c] if a == b && b != c));
    }
}
