//! Cutting a text into words. A word is anything between two separators, such as `12`, `Q` or `..Q.`.

use itertools::Itertools;

/// Whether `byte` only separates words.
///
/// Commas, bars and quotes count like spaces, so a row reads the same in JSON, in CSV and in a table
/// with borders.
pub const fn is_separator(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b'\t' | b',' | b';' | b'|' | b'"' | b'\'' | b'`'
    )
}

/// Whether `character`, which must be ASCII, only separates words.
pub fn is_separator_char(character: char) -> bool {
    is_separator(character as u8)
}

/// Whether `text` has no word. That includes the empty text.
pub fn is_only_separators(text: &str) -> bool {
    text.bytes().all(is_separator)
}

/// The words of `text`. Those of `"a", 12` are `a` and `12`.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(is_separator_char)
        .filter(|word| !word.is_empty())
}

/// `text` without the separators at its two ends.
pub fn trim(text: &str) -> &str {
    text.trim_matches(is_separator_char)
}

/// The runs of separators between the words of `text`.
pub fn gaps(text: &str) -> impl Iterator<Item = &str> {
    trim(text)
        .split(|character| !is_separator_char(character))
        .filter(|gap| !gap.is_empty())
}

/// Whether `text` has more than one word.
pub fn has_gaps(text: &str) -> bool {
    words(text).nth(1).is_some()
}

/// Whether all gaps between the words of `text` have the same number of `delimiters`. A gap without
/// any counts as a gap with one.
///
/// A gap with more delimiters than the others holds an empty field, as in `2,4,,3`.
pub fn has_even_gaps(text: &str, delimiters: &[char]) -> bool {
    gaps(text)
        .map(|gap| gap.matches(delimiters).count().max(1))
        .all_equal()
}

/// What may separate the fields of a CSV or TSV file.
///
/// A comma comes last, because a file with tabs or semicolons may have commas inside its fields.
pub const FIELD_DELIMITERS: [char; 3] = ['\t', ';', ','];

/// What separates the fields of `line`, if it is a line of a CSV or TSV file.
pub fn field_delimiter(line: &str) -> Option<char> {
    FIELD_DELIMITERS
        .into_iter()
        .find(|&delimiter| line.contains(delimiter))
}
