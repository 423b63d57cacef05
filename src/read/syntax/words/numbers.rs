//! Reading words as integers.

use super::separators::words;

/// The most numbers that [`short_integers`] has room for.
const MOST_SHORT_INTEGERS: usize = 64;

/// Whether `word` is one or more digits, and nothing else.
pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Splits `text` before the digits that it ends with: `row12` gives `row` and `12`. Either part may
/// be empty.
pub fn split_final_digits(text: &str) -> (&str, &str) {
    let start = text.trim_end_matches(|last: char| last.is_ascii_digit());
    text.split_at(start.len())
}

/// The integer that `word` stands for. It may be written as a float: `2.`, `2.0` or `1.200e+01`.
///
/// A number that is too large for an `i32` comes back as `i32::MAX`, which is off any board.
pub fn integer(word: &str) -> Option<i32> {
    if let Ok(integer) = word.parse() {
        return Some(integer);
    }

    // Rust also reads `inf`, `.0` and `1e2` as floats, but they are not taken for numbers here.
    let begins_with_digit = word
        .trim_start_matches('-')
        .starts_with(|first: char| first.is_ascii_digit());
    let is_numeral = begins_with_digit && (word.contains(['.', '+']) || is_digits(word));
    if !is_numeral {
        return None;
    }

    let float: f64 = word.parse().ok()?;
    if float.fract() == 0.0 || float.is_infinite() {
        // The cast gives the nearest `i32` if the float is out of range.
        Some(float as i32)
    } else {
        None
    }
}

/// All words of `text` as integers, or `None` if any word is not an integer.
pub fn integers(text: &str) -> Option<Vec<i32>> {
    if let Some(integers) = short_integers(text) {
        return Some(integers);
    }
    words(text).map(integer).collect()
}

/// A quick form of [`integers`] for a short text of numbers below 100, with only spaces and commas
/// between them. Returns `None` for any other text.
///
/// Long lists of vectors spend their time here. The processor cannot predict whether a number has
/// one digit or two, so the loop uses arithmetic in place of every `if`.
fn short_integers(text: &str) -> Option<Vec<i32>> {
    // Each number but the last takes at least two bytes, so those of a shorter text always fit.
    if text.len() >= 2 * MOST_SHORT_INTEGERS - 1 {
        return None;
    }

    let mut numbers = [0_u8; MOST_SHORT_INTEGERS];
    // How many numbers have ended.
    let mut count = 0;
    // A bit for each of the last bytes, which is 1 for a digit. The lowest bit is the latest byte.
    let mut history = 0_u8;
    // Ten times the previous byte's digit, or 0 if that byte was not a digit.
    let mut tens = 0_u8;
    let mut is_other_text = false;

    for byte in text.bytes() {
        let digit = byte.wrapping_sub(b'0');
        let is_digit = digit < 10;
        history = history << 1 | u8::from(is_digit);

        let ends_number = history & 0b11 == 0b10;
        count += usize::from(ends_number);

        // A separator writes nonsense to the place of the next number, whose first digit replaces
        // it. The `%` changes no index, and saves the check of the bounds.
        numbers[count % MOST_SHORT_INTEGERS] = tens.wrapping_add(digit);
        let all_bits_if_digit = u8::from(is_digit).wrapping_neg();
        tens = digit.wrapping_mul(10) & all_bits_if_digit;

        let is_third_digit = history & 0b111 == 0b111;
        let is_allowed_byte = is_digit | (byte == b' ') | (byte == b',');
        is_other_text |= is_third_digit | !is_allowed_byte;
    }
    if is_other_text {
        return None;
    }

    let ends_with_digit = history & 1 == 1;
    let numbers = &numbers[..count + usize::from(ends_with_digit)];
    Some(numbers.iter().map(|&number| i32::from(number)).collect())
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn the_quick_way_to_read_integers_agrees_with_the_general_one() {
        for characters in std::iter::repeat_n("09 ,-".chars(), 6).multi_cartesian_product() {
            let text: String = characters.into_iter().collect();
            let word_by_word = words(&text).map(integer).collect();
            assert_eq!(integers(&text), word_by_word, "{text}");
        }
    }
}
