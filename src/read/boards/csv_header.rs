//! Finding the header of a list that was saved as a table, such as `q1,q2,q3,q4`.
//!
//! Names like these may look too much like a board to be skipped as other text. So the header is
//! taken out of the sample before the notation is detected.

use itertools::Itertools;

use crate::read::notation::grid::column_labels;
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{
    FIELD_DELIMITERS, field_delimiter, integer, is_cell_word, is_only_separators, letter_runs,
    trim, words,
};

/// The index in `sample` of the line that names the fields of the first record, if there is one.
///
/// The names may be any words.
pub fn find_csv_header(sample: &[Segment]) -> Option<usize> {
    let record = sample.iter().position(is_record)?;
    let line_above = sample[..record]
        .iter()
        .rposition(|segment| !is_only_separators(&segment.text))?;

    if is_header_of(&sample[line_above], &sample[record]) {
        Some(line_above)
    } else {
        None
    }
}

/// Whether `segment` may be a record, which is a line of values. Its first field must begin with a
/// number.
fn is_record(segment: &Segment) -> bool {
    let has_empty_first_field = segment.text.starts_with(FIELD_DELIMITERS);
    !has_empty_first_field && words(&segment.text).next().and_then(integer).is_some()
}

/// Whether `header` has one name for each field of `record`.
fn is_header_of(header: &Segment, record: &Segment) -> bool {
    if header.is_enclosed() || record.is_enclosed() {
        return false;
    }
    let Some(delimiter) = field_delimiter(&record.text) else {
        return false;
    };

    let mut names = fields(&header.text, delimiter);
    if names.clone().count() != fields(&record.text, delimiter).count() {
        return false;
    }
    if names.clone().all(is_name) && names.clone().all_unique() {
        return true;
    }

    // pandas numbers its columns, and leaves the corner above its index empty: `,0,1,2,3`.
    names.next() == Some("") && column_labels(&header.text).is_some()
}

/// The fields of `line`, without the empty fields at its end.
fn fields(line: &str, delimiter: char) -> impl Iterator<Item = &str> + Clone {
    line.trim_end_matches(delimiter).split(delimiter).map(trim)
}

/// Whether `field` can be the name of a column. A value such as `3` or `True` cannot.
fn is_name(field: &str) -> bool {
    if field.is_empty() || field == "#" {
        return true;
    }
    integer(field).is_none() && letter_runs(field).any(|run| !is_cell_word(run))
}
