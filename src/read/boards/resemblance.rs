//! Whether text that cannot be read is too much like a board to pass for prose.
//!
//! The measure is one typo: a board with a character changed, added or lost must resemble a board.

use itertools::Itertools;

use crate::read::notation::Kind;
use crate::read::notation::grid::{Cell, Marks};
use crate::read::syntax::lexer::Segment;
use crate::read::syntax::words::{
    after_prompt, announces_a_board, has_prose, integer, is_any_of, is_cell_word, is_digits,
    is_prose_word, is_separator, split_label, words,
};
use crate::read::thresholds::cells_of_a_board;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Likeness {
    /// A number up to n, or something else that fills one place of a board.
    Cell,
    /// Marks of a grid, and whether a queen is among them.
    Marks(usize, bool),
    Word,
    /// Too few letters for a word, and too many for one typo.
    Letters,
    Stray,
}

fn runs(text: &str) -> impl Iterator<Item = &[u8]> {
    let is_alike = |a: &u8, b: &u8| {
        a.is_ascii_digit() && b.is_ascii_digit()
            || a.is_ascii_alphabetic() && b.is_ascii_alphabetic()
    };
    text.as_bytes().chunk_by(is_alike)
}

fn likeness(run: &[u8], n: usize) -> Option<Likeness> {
    let text = str::from_utf8(run).ok()?;
    let is_small = || {
        (run.len() == 1 || run[0] != b'0') && text.parse().is_ok_and(|number: usize| number <= n)
    };
    let is_row_of_bits =
        || run.len() >= cells_of_a_board(n) && run.iter().all(|digit| b"01".contains(digit));
    Some(match run[0] {
        b'0'..=b'9' if is_small() || is_row_of_bits() => Likeness::Cell,
        b'0'..=b'9' => Likeness::Stray,
        b'/' | b'|' => Likeness::Marks(1, false),
        byte if is_separator(byte) || b"[](){}".contains(&byte) => return None,
        _ if run.iter().all(|&mark| Marks::Letters.cell(mark).is_some()) => {
            Likeness::Marks(run.len(), text.contains(['Q', 'q']))
        }
        _ if is_cell_word(text) => Likeness::Cell,
        _ if is_prose_word(text) && !is_any_of(text, &["queen"]) => Likeness::Word,
        _ if run.len() > 1 => Likeness::Letters,
        _ => Likeness::Stray,
    })
}

fn likenesses(text: &str, n: usize) -> impl Iterator<Item = Likeness> {
    runs(text).filter_map(move |run| likeness(run, n))
}

/// Whether `text` resembles a board of size n, or a row of one, in a file of `kind`.
pub fn resembles_a_board(text: &str, kind: Option<Kind>, n: usize) -> bool {
    let resembles = |text: &str| {
        has_numbers(text, n)
            || has_marks(text, n)
            || has_chess_squares(text, n)
            || matches!(kind, Some(Kind::Grid(marks)) if has_row_after_prompt(text, marks, n))
            || (kind == Some(Kind::UnspacedVector) || kind.is_some() && is_digits(text.trim()))
                && has_digits(text, n)
    };
    // `4 x 4` states a size.
    resembles(text)
        && resembles(
            &text
                .replace(&format!("{n} x {n}"), "size")
                .replace(&format!("{n}x{n}"), "size"),
        )
}

/// A vector with one stray among its cells, or as many numbers as pairs have, with no word among them.
fn has_numbers(text: &str, n: usize) -> bool {
    let mut since_word = 0;
    let mut since_stray = 0;
    let mut before_stray = 0;
    likenesses(text, n).any(|likeness| {
        match likeness {
            Likeness::Cell => {
                since_word += 1;
                since_stray += 1;
            }
            Likeness::Word => [since_word, since_stray, before_stray] = [0; 3],
            _ => before_stray = std::mem::take(&mut since_stray),
        }
        before_stray + since_stray >= cells_of_a_board(n) || since_word >= 2 * cells_of_a_board(n)
    })
}

/// A row's worth of marks with a queen among them; or a lone row, in which one mark is unknown.
fn has_marks(text: &str, n: usize) -> bool {
    let mut marks = 0;
    let mut has_queen = false;
    for likeness in likenesses(text, n) {
        match likeness {
            Likeness::Marks(count, queen) => {
                marks += count;
                has_queen |= queen;
            }
            Likeness::Word | Likeness::Letters => (marks, has_queen) = Default::default(),
            _ => {}
        }
        if has_queen && marks >= cells_of_a_board(n) {
            return true;
        }
    }
    marks >= cells_of_a_board(n)
        && !has_prose(text)
        && words(text).map(str::len).sum::<usize>() <= n + 1
}

/// `How many? _ X _ _`
fn has_row_after_prompt(text: &str, marks: Marks, n: usize) -> bool {
    let is_row = |cells: Vec<Cell>| cells.len() == n && cells.contains(&Cell::Queen);
    n > 2 && marks.cells(after_prompt(text)).is_some_and(is_row)
}

fn has_chess_squares(text: &str, n: usize) -> bool {
    let is_square = |&(file, rank): &(&[u8], &[u8])| {
        let ([file] | [b'Q', file]) = file else {
            return false;
        };
        usize::from(file.wrapping_sub(b'a')) < n.min(26)
            && rank[0].is_ascii_digit()
            && likeness(rank, n) == Some(Likeness::Cell)
    };
    runs(text).tuple_windows().filter(is_square).count() >= cells_of_a_board(n)
}

/// A vector without spaces, with one stray among its digits. A statistic soon repeats a digit.
fn has_digits(text: &str, n: usize) -> bool {
    let is_column = |byte: &u8| byte.is_ascii_digit() && usize::from(byte - b'0') <= n;
    let is_vector = |window: &[u8]| {
        window.iter().copied().filter(is_column).unique().count() >= cells_of_a_board(n)
    };
    text.as_bytes()
        .windows((n + 1).min(text.len()).max(1))
        .any(is_vector)
}

/// Whether `segment` has a place for each row and numbers in some, as `[2, 0, ?, ?]` has.
pub fn is_unfinished_vector(segment: &Segment, n: usize) -> bool {
    let is_column = |word: &&str| integer(word).is_some_and(|column| column as usize <= n);
    let has_columns = |least| words(&segment.text).filter(is_column).count() >= least;
    let is_list =
        segment.is_enclosed() && segment.text.matches(',').count() + 1 == n && has_columns(1);
    let is_bare = !has_prose(&segment.text)
        && !segment.text.contains(['=', ':'])
        && (has_columns(2) || words(&segment.text).all_equal());
    n > 3 && words(&segment.text).count() == n && (is_list || is_bare)
}

/// Whether `text` has no word but a label that announces a board.
pub fn could_be_half(text: &str) -> bool {
    let (label, body) = split_label(text);
    !has_prose(body) && (label.is_empty() || announces_a_board(label))
}

/// Whether the last line of a text, which has no line end, could be the start of one like `model`.
pub fn could_begin_like(text: &str, model: &str, kind: Kind, n: usize) -> bool {
    let is_cell = |byte: u8| match kind {
        Kind::Grid(Marks::Digits) if byte.is_ascii_alphabetic() => {
            b"truefals".contains(&byte.to_ascii_lowercase()) && model.contains(['e', 'E'])
        }
        Kind::Grid(marks) => {
            is_separator(byte) && model.as_bytes().contains(&byte)
                || byte == marks.queen() as u8
                || marks.cell(byte).is_some() && model.as_bytes().contains(&byte)
        }
        Kind::Fen => byte.is_ascii_digit() || b"Qq/".contains(&byte),
        Kind::Chess => text.trim().len() == 1 && byte.is_ascii_lowercase(),
        _ => false,
    };
    const ANY_CELL: u8 = 0;
    let class = |byte: u8| match byte {
        _ if is_cell(byte) => ANY_CELL,
        b'0'..=b'9' => b'9',
        _ => byte,
    };
    let shape = |text: &str| {
        text.trim()
            .bytes()
            .map(class)
            .dedup()
            .take(200)
            .collect_vec()
    };
    let last_number = runs(text).last().filter(|run| run[0].is_ascii_digit());
    let is_in_range = last_number.is_none_or(|digits| match kind {
        Kind::Grid(_) => true,
        Kind::UnspacedVector => digits.iter().all(|digit| usize::from(digit - b'0') <= n),
        _ => likeness(digits, n) == Some(Likeness::Cell),
    });
    is_in_range && text.trim().len() < model.trim().len() && shape(model).starts_with(&shape(text))
}

#[test]
fn one_typo_leaves_a_resemblance_and_statistics_have_none() {
    for text in ["2 4 ? 3", "..K.", "a2 b4 c1 #3"] {
        assert!(resembles_a_board(text, None, 4), "{text}");
    }
    for text in ["4 x 4", "2 solutions in 3 ms", "nodes: 2413"] {
        assert!(!resembles_a_board(text, None, 4), "{text}");
    }
}
