//! The one rule that tells notations apart: read a sample in each, and take the best reading.

use std::cmp::Reverse;

use super::ReadError;
use super::assemble::{Assembler, Board, Queens};
use super::notation::{InputFormat, Notation, Piece};
use super::phrase::{Break, Phrase};
use crate::board::{Problem, Validator};

/// What one notation makes of the sample.
struct Reading {
    notation: Notation,
    /// The length of the phrases that it reads.
    bytes: usize,
    boards: Vec<Board>,
}

/// The notation of `sample`; `None` if it holds no board. `other_bytes` is the length of the text
/// around it that no notation reads.
pub fn choose(
    sample: &[Phrase],
    other_bytes: usize,
    n: usize,
    format: Option<InputFormat>,
) -> Result<Option<Notation>, ReadError> {
    let notations =
        Notation::all().filter(|notation| format.is_none_or(|format| notation.is_in(format)));
    let plain = Problem::new(n).map_err(|error| ReadError::Whole(error.to_string()))?;
    let mut validator = Validator::new(&plain);

    // Most text read; then most solutions; then fewest boards that do not even fit.
    let mut best: Option<(_, Reading)> = None;
    let mut rival = None;
    for reading in notations.filter_map(|notation| Reading::of(sample, notation, n)) {
        let solutions = reading
            .boards
            .iter()
            .filter(|board| board.validate(&mut validator).is_ok())
            .count();
        let misfits = reading
            .boards
            .iter()
            .filter(|board| matches!(board.queens, Queens::Misshapen(_)))
            .count();
        let merit = (reading.bytes, solutions, Reverse(misfits));
        match &best {
            Some((best_merit, _)) if merit < *best_merit => {}
            Some((best_merit, best)) if merit == *best_merit => {
                let differs = |(a, b): &(&Board, &Board)| {
                    a.validate(&mut validator).ok() != b.validate(&mut validator).ok()
                };
                let difference = best.boards.iter().zip(&reading.boards).find(differs);
                rival = rival.or(difference.map(|(board, _)| (reading.notation, board.line)));
            }
            _ => (best, rival) = (Some((merit, reading)), None),
        }
    }

    let Some((_, best)) = best else {
        return Ok(None);
    };
    if let Some((rival, line)) = rival {
        let cause = format!(
            "the file reads equally well as {} and as {rival}; name one with --input-format",
            best.notation
        );
        return Err(ReadError::at(line, cause));
    }
    // A stray `(1, 2)` in a stack trace does not make it a list of boards.
    let is_stray = |board: &Board| match &board.queens {
        Queens::Columns(_) => false,
        Queens::Squares(squares) => squares.len() + 1 < n,
        Queens::Misshapen(_) => best.bytes < 2 * n - 1,
    };
    Ok((best.bytes > other_bytes || !best.boards.iter().all(is_stray)).then_some(best.notation))
}

impl Reading {
    fn of(sample: &[Phrase], notation: Notation, n: usize) -> Option<Reading> {
        let mut assembler = Assembler::new(n);
        let mut bytes = 0;
        let mut rows_with_queens = 0;
        for phrase in sample
            .iter()
            .filter(|phrase| !phrase.is_label && !phrase.text.is_empty())
        {
            let Some(piece) = notation.read(phrase, n) else {
                assembler.pass(phrase.after.max(Break::Paragraph));
                continue;
            };
            bytes += phrase.text.len() + phrase.name.len();
            if let Piece::Rows(rows) = &piece {
                rows_with_queens += rows.iter().filter(|row| !row.queens.is_empty()).count();
            }
            assembler.add(phrase, piece);
        }
        assembler.finish();
        let is_believed = !notation.needs_evidence() || rows_with_queens >= n.min(2);
        (is_believed && !assembler.boards.is_empty()).then(|| Reading {
            notation,
            bytes,
            boards: assembler.boards.into(),
        })
    }
}
