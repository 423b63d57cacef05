//! The first part of the reader, which supplies the segments of a list.
//!
//! The start of the list is read ahead as a sample, from which the notation is detected. The segments
//! of the sample are then supplied like all later ones. A segment that only looks like a board is
//! marked as other text on the way: see [`one_square`](super::one_square) and
//! [`untouched`](super::untouched).

use std::io::Read;
use std::mem::take;
use std::vec;

use super::class::{Class, classify};
use super::csv_header::find_csv_header;
use super::layout::Origin;
use super::one_square::OneSquare;
use super::untouched::mark_untouched_boards;
use crate::error::DetailedError;
use crate::read::notation::{InputFormat, clingo};
use crate::read::syntax::lexer::{Lexer, Segment};
use crate::read::thresholds::{SAMPLE_SEGMENTS, huge_segment_bytes, longest_segment, sample_bytes};

/// The segments of a list, in their order.
pub struct Segments<R> {
    lexer: Lexer<R>,
    /// The segments of the sample that have not been supplied yet.
    sample: vec::IntoIter<Segment>,
    /// The error that ended the sample early. It waits until the sample has been supplied.
    sample_failure: Option<DetailedError>,
    /// Present only at size 1, where a board is hard to tell from other text.
    one_square: Option<OneSquare>,
}

/// What the sample has shown that the other parts of the reader cannot learn from the segments.
pub struct SampleFindings {
    /// The line that names the columns of a table. It is not supplied as a segment.
    pub csv_header: Option<Segment>,
    /// Whether the text says that there is no solution, and all its boards are
    /// [untouched](super::untouched): they have only the values that the program started with.
    pub says_no_solution: bool,
}

impl<R: Read> Segments<R> {
    /// Reads the sample from the start of `input`, which is a list of n×n boards.
    pub fn new(
        input: R,
        n: usize,
        format: Option<InputFormat>,
        origin: Origin,
    ) -> Result<(Self, SampleFindings), DetailedError> {
        let mut lexer = Lexer::new(input, longest_segment(n)).without_remarks(n);
        let mut sample = Vec::new();
        let sample_end = read_sample(&mut lexer, &mut sample, n);

        let mut says_no_solution = false;
        if matches!(sample_end, Ok(SampleEnd::EndOfText)) {
            says_no_solution = mark_untouched_boards(&mut sample, n)?;
        }

        // clingo puts `Answer:` before each board, so its boards are clear even at size 1.
        let mut one_square = None;
        if n == 1 && !says_no_solution && !clingo::has_signature(&sample) {
            let mut marker = OneSquare::new(&sample, format, origin)?;
            for segment in &mut sample {
                marker.mark(segment);
            }
            one_square = Some(marker);
        }

        let mut csv_header = None;
        if let Some(index) = find_csv_header(&sample) {
            csv_header = Some(sample.remove(index));
        }

        let segments = Segments {
            lexer,
            sample: sample.into_iter(),
            sample_failure: sample_end.err(),
            one_square,
        };
        let findings = SampleFindings {
            csv_header,
            says_no_solution,
        };
        Ok((segments, findings))
    }

    /// The segments of the sample that [`Segments::read`] has not supplied yet.
    pub fn sample(&self) -> &[Segment] {
        self.sample.as_slice()
    }

    /// Replaces `segment` with the next segment. Returns false at the end of the text.
    #[inline]
    pub fn read(&mut self, segment: &mut Segment) -> Result<bool, DetailedError> {
        if let Some(sampled) = self.sample.next() {
            *segment = sampled;
            return Ok(true);
        }
        if let Some(error) = self.sample_failure.take() {
            return Err(error);
        }

        if !self.lexer.read(segment)? {
            return Ok(false);
        }
        if let Some(one_square) = &mut self.one_square {
            one_square.mark(segment);
        }
        Ok(true)
    }
}

/// Why no more segments were added to the sample.
enum SampleEnd {
    /// The sample is large enough. More text may follow.
    Full,
    /// The sample is the whole text.
    EndOfText,
}

/// Adds the first segments to `sample`: enough for several boards, with the other text among them.
///
/// After an error, `sample` holds the segments before that error.
fn read_sample(
    lexer: &mut Lexer<impl Read>,
    sample: &mut Vec<Segment>,
    n: usize,
) -> Result<SampleEnd, DetailedError> {
    let mut segment = Segment::default();
    let mut bytes = 0;

    while bytes < sample_bytes(n) && sample.len() < SAMPLE_SEGMENTS {
        if !lexer.read(&mut segment)? {
            return Ok(SampleEnd::EndOfText);
        }
        if counts_towards_sample(&segment, n) {
            bytes += segment.text.len() + 1;
        }
        sample.push(take(&mut segment));
    }
    Ok(SampleEnd::Full)
}

/// Whether the length of `segment` helps to fill the sample.
///
/// Other text does not count, so that the sample reaches the boards below a long log. A huge segment
/// always counts, because the sample is held in memory.
fn counts_towards_sample(segment: &Segment, n: usize) -> bool {
    if segment.text.len() > huge_segment_bytes() {
        return true;
    }
    !matches!(classify(segment, None, n), Class::OtherText | Class::Rule)
}
