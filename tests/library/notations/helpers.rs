//! Making random boards, and reading boards from a text.

use itertools::Itertools;
use queensat::read::{BoardReader, InputFormat};
use queensat::{Error, Problem};

use crate::generators::{Options, find};
use crate::oracle::Board;

/// The boards of size `n` in `text`. A board that has the wrong shape is returned as an empty one.
pub fn read(
    text: impl AsRef<[u8]>,
    n: usize,
    format: Option<InputFormat>,
) -> Result<Vec<Board>, Error> {
    let mut reader = BoardReader::new(text.as_ref(), n, format)?;

    let mut boards = Vec::new();
    while let Some(board) = reader.next_board()? {
        let squares = board.squares().into_iter().sorted();
        boards.push(squares.map(|square| square.column).collect());
    }
    Ok(boards)
}

/// `count` random solutions of size `n`, which need not differ from each other.
pub fn random_boards(n: usize, count: u64, seed: u64) -> Vec<Board> {
    let problem = Problem::new(n).unwrap();

    let mut boards = Vec::new();
    for offset in 0..count {
        let options = Options {
            seed: Some(seed.wrapping_add(offset)),
            ..Options::default()
        };
        boards.push(find(&problem, &options).unwrap());
    }
    boards
}
