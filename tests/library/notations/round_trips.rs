//! Random boards are written in every style, and must be read back as they were.

use itertools::iproduct;
use proptest::prelude::*;
use queensat::Problem;
use queensat::write::{BoardWriter, Format};

use super::helpers::{random_boards, read};
use super::styles::STYLES;
use crate::generators::seeded;
use crate::oracle::Board;

/// What editors, shells and clipboards do to a text. None of it changes the boards.
const MISHAPS: [fn(&str) -> Vec<u8>; 9] = [
    |text| text.into(),
    |text| text.replace('\n', "\r\n").into(),
    |text| format!("\u{feff}{text}").into(),
    |text| {
        format!("\u{feff}{text}")
            .replace('\n', "\r\n")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    },
    |text| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect()
    },
    |text| text.replace('\n', "  \n").into(),
    |text| format!("\n\n{}", text.replace('\n', "\n\n")).into(),
    |text| text.trim_end().into(),
    |text| format!("All solutions for n = 8 (by my program)\n{text}").into(),
];

/// The text that queensat itself writes for `boards`, which are solutions of `problem`.
fn written_by_queensat(
    problem: &Problem,
    boards: &[Board],
    format: Format,
    colour: bool,
) -> Vec<u8> {
    let mut writer = BoardWriter::new(format, problem).unwrap().colour(colour);
    let mut text = Vec::new();
    for board in boards {
        let solution = problem.check(board.iter().copied().enumerate()).unwrap();
        writer.write(&solution, &mut text).unwrap();
    }
    writer.finish(&mut text).unwrap();
    text
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_notation_reads_back_after_every_mishap(
        n in 4..=13_usize,
        count in 1..4_u64,
        seed: u64,
    ) {
        let boards = random_boards(n, count, seed);
        for (style, mishap) in iproduct!(STYLES, MISHAPS) {
            let text = mishap(&style.list(&boards));
            let result = read(&text, n, None).map_err(|error| error.to_string());
            prop_assert_eq!(result.as_ref(), Ok(&boards), "{:?}", String::from_utf8_lossy(&text));
        }
    }

    #[test]
    fn a_wrong_board_is_read_as_written_in_every_notation(
        n in 5..=9_usize,
        seed: u64,
        alone: bool,
    ) {
        let mut boards = random_boards(n, if alone { 1 } else { 3 }, seed);
        boards[0].swap(0, 2);

        for style in STYLES {
            let text = style.list(&boards);
            prop_assert_eq!(read(&text, n, None).ok(), Some(boards.clone()), "{:?}", text);
        }
    }

    #[test]
    fn what_queensat_writes_reads_back(n in prop_oneof![Just(1), 4..=40_usize], seed: u64) {
        let problem = Problem::new(n).unwrap();
        let boards = random_boards(n, 3, seed);

        let formats = [Format::Grid, Format::Json, Format::Jsonl, Format::Vector, Format::Fen];
        for (format, colour) in iproduct!(formats, [false, true]) {
            let text = written_by_queensat(&problem, &boards, format, colour);
            prop_assert_eq!(read(&text, n, None).ok(), Some(boards.clone()), "{:?}", format);
        }
    }
}

/// The reader detects the notation from a sample: about the first 64 kB of text in boards.
#[test]
fn lists_longer_than_the_sample_are_read_to_their_end() {
    // Three times the sample leaves room for borders and other text, which it does not count.
    const LONG_ENOUGH: usize = 200_000;

    let all_boards = random_boards(12, 4000, 1);
    for style in STYLES {
        let needed = LONG_ENOUGH / style.board(&all_boards[0]).len();
        let boards = &all_boards[..needed.min(all_boards.len())];

        // `assert_eq!` would print thousands of boards.
        assert!(
            read(style.list(boards), 12, None).unwrap() == boards,
            "{:?}",
            style.list(&boards[..1])
        );
    }
}
