//! The words and numbers of a segment.

use itertools::Itertools;

use crate::read::thresholds::WORD_LETTERS;

/// These only separate words, so a row reads the same in JSON, in CSV and in a table with borders.
pub const fn is_separator(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b'\t' | b',' | b';' | b'|' | b'"' | b'\'' | b'`'
    )
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|character| is_separator(character as u8))
        .filter(|word| !word.is_empty())
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(|character| is_separator(character as u8))
}

/// Whether `text` has more than one word.
pub fn has_gaps(text: &str) -> bool {
    words(text).nth(1).is_some()
}

/// What follows the prompt that `text` may begin with. Input that is piped in leaves no line end there.
pub fn after_prompt(text: &str) -> &str {
    text.rsplit([':', '?', '>']).next().unwrap_or(text)
}

/// Whether no gap between words has more `delimiters` than the others, and so holds an empty field.
pub fn has_even_gaps(text: &str, delimiters: &[char]) -> bool {
    let gaps = trim(text)
        .split(|character| !is_separator(character as u8))
        .filter(|gap| !gap.is_empty());
    gaps.map(|gap| gap.matches(delimiters).count().max(1))
        .all_equal()
}

/// The runs of letters.
pub fn letter_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_ascii_alphabetic())
        .filter(|run| !run.is_empty())
}

pub fn is_any_of(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| word.eq_ignore_ascii_case(name))
}

/// Whether a run of letters stands for a cell, filled or not.
pub fn is_cell_word(run: &str) -> bool {
    is_any_of(
        run,
        &["true", "false", "none", "null", "nil", "nan", "undefined"],
    )
}

/// Whether a run of letters is a word of prose, and no row or cell.
pub fn is_prose_word(run: &str) -> bool {
    run.len() >= WORD_LETTERS
        && !is_cell_word(run)
        && !run.bytes().all(|byte| b"QqXxOo".contains(&byte))
}

pub fn has_prose(text: &str) -> bool {
    letter_runs(text).any(is_prose_word)
}

/// `Solution 3` and `2 4 1 3` of `Solution 3: 2 4 1 3`. The label is empty if there is none.
pub fn split_label(text: &str) -> (&str, &str) {
    match memchr::memrchr2(b':', b'=', text.as_bytes()) {
        Some(end) => (&text[..end], &text[end + 1..]),
        None => ("", text),
    }
}

/// Whether `label` announces one board, as `Solution 3` does and `solutions found` does not.
pub fn announces_a_board(label: &str) -> bool {
    const NOUNS: &[&str] = &[
        "solution",
        "board",
        "answer",
        "result",
        "output",
        "placement",
        "arrangement",
    ];
    let mut runs = letter_runs(label)
        .filter(|run| !is_any_of(run, &["no", "nr", "number", "found", "a", "the"]));
    runs.next().is_some_and(|run| is_any_of(run, NOUNS)) && runs.next().is_none()
}

/// The number of a row that is labelled `3:` or `Row 3:`.
pub fn label_number(label: &str) -> Option<i32> {
    let number = trim(label)
        .rsplit(|last: char| !last.is_ascii_digit())
        .next()?;
    number.parse().ok().filter(|_| !announces_a_board(label))
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A whole number, also as a float: `2.`, `2.0`, `1.200e+01`. One too large for any board comes
/// back as the largest.
pub fn integer(word: &str) -> Option<i32> {
    if let Ok(integer) = word.parse() {
        return Some(integer);
    }
    let is_numeral = word
        .trim_start_matches('-')
        .starts_with(|first: char| first.is_ascii_digit());
    let float: f64 = word
        .parse()
        .ok()
        .filter(|_| is_numeral && (word.contains(['.', '+']) || is_digits(word)))?;
    (float.fract() == 0.0 || float.is_infinite()).then_some(float as i32)
}

/// All words of `text` as integers.
pub fn integers(text: &str) -> Option<Vec<i32>> {
    short_integers(text).or_else(|| words(text).map(integer).collect())
}

/// Long lists of vectors spend their time here, so numbers below 100 are read without a branch.
fn short_integers(text: &str) -> Option<Vec<i32>> {
    const MOST: usize = 64;
    (text.len() < 2 * MOST - 1).then_some(())?;
    let mut numbers = [0_u8; MOST];
    // The last bytes: a bit for each that was a digit, and the last one's value.
    let (mut count, mut history, mut tens, mut is_odd) = (0, 0_u8, 0_u8, false);
    for byte in text.bytes() {
        let digit = byte.wrapping_sub(b'0');
        let is_digit = digit < 10;
        history = history << 1 | u8::from(is_digit);
        count += usize::from(history & 3 == 2);
        numbers[count % MOST] = tens.wrapping_add(digit);
        tens = digit.wrapping_mul(10) & u8::from(is_digit).wrapping_neg();
        is_odd |= (history & 7 == 7) | !(is_digit | (byte == b' ') | (byte == b','));
    }
    (!is_odd).then(|| {
        numbers[..count + usize::from(history & 1)]
            .iter()
            .map(|&number| number.into())
            .collect()
    })
}

#[test]
fn the_quick_way_to_read_integers_agrees_with_the_general_one() {
    for bytes in std::iter::repeat_n(b"09 ,-", 6).multi_cartesian_product() {
        let text = String::from_iter(bytes.into_iter().map(|&byte| char::from(byte)));
        assert_eq!(
            integers(&text),
            words(&text).map(integer).collect(),
            "{text}"
        );
    }
}
