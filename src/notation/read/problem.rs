//! Problem files: a drawn grid, FEN, or one of CSPLib's `.param` files.

use std::io::Read;

use super::grid::{self, Marks, Row, Style};
use super::notation::{Piece, is_garbled_board};
use super::phrase::{Phrase, Phrases, is_digits};
use super::{ReadError, fen, param};
use crate::board::{Problem, Square};
use crate::limits;

/// Room for the largest grid with a border between its rows, and titles around it.
const MOST_PHRASES: usize = 10 * limits::CONSTRAINED_BOARD.max as usize;

/// What a problem file holds.
#[derive(Debug)]
pub struct ProblemFile {
    /// The problem.
    pub problem: Problem,
    /// The length of its list of excluded diagonals, if it has one.
    pub diagonals: Option<usize>,
}

/// Reads a problem in any notation. Of a list of excluded diagonals, it takes the first `diagonals`.
pub fn read_problem(input: impl Read, diagonals: Option<usize>) -> Result<ProblemFile, ReadError> {
    let mut bytes = Vec::new();
    if input
        .take(limits::PROBLEM_FILE_BYTES + 1)
        .read_to_end(&mut bytes)? as u64
        > limits::PROBLEM_FILE_BYTES
    {
        let megabytes = limits::PROBLEM_FILE_BYTES >> 20;
        return Err(ReadError::Whole(format!(
            "a problem file is at most {megabytes} MB; a drawn grid of any allowed size fits"
        )));
    }
    let cut_up = || {
        Phrases::new(
            &bytes[..],
            4 * limits::CONSTRAINED_BOARD.max.pow(2) as usize,
        )
    };
    let mut source = cut_up();
    let mut phrases = Vec::new();
    while let Some(phrase) = source.next()? {
        if param::is_telltale(&phrase) {
            return param::read(cut_up(), diagonals);
        }
        if phrases.len() == MOST_PHRASES {
            let cause = format!(
                "this is far more than the {} rows that a drawn board may have",
                limits::CONSTRAINED_BOARD.max
            );
            return Err(ReadError::at(phrase.line, cause));
        }
        phrases.push(phrase);
    }
    source.check_closed()?;
    phrases.retain(|phrase| !phrase.is_label && !phrase.text.is_empty());
    let rows = match fen_rows(&phrases)? {
        Some(rows) => rows,
        None => drawn_rows(&phrases)?,
    };
    Ok(ProblemFile {
        problem: problem_of(&rows)?,
        diagonals: None,
    })
}

/// Rows, each with its line.
type Rows = Vec<(u64, Row)>;

fn fen_rows(phrases: &[Phrase]) -> Result<Option<Rows>, ReadError> {
    let mut boards = Vec::new();
    for phrase in phrases {
        for word in phrase.words().filter(|word| word.contains('/')) {
            // Unlike a date or a path, a board has a queen, or its first rank gives its size.
            let size = word.split('/').count();
            match fen::ranks(word) {
                Some(ranks)
                    if word.contains(['Q', 'q'])
                        || ranks[0].width == size && ranks[1].width == size =>
                {
                    boards.push(Vec::from_iter(
                        ranks.into_iter().map(|rank| (phrase.line, rank)),
                    ));
                }
                None if size >= 4
                    && word.split('/').any(is_digits)
                    && word.split('/').all(|rank| rank.len() <= size) =>
                {
                    return Err(ReadError::at(
                        phrase.line,
                        "this FEN has more than queens in it; leave only Q, digits and /",
                    ));
                }
                _ => {}
            }
        }
    }
    match boards.get(1) {
        Some(second) => Err(ReadError::at(
            second[0].0,
            "a second board begins here; a problem file holds one",
        )),
        None => Ok(boards.pop()),
    }
}

/// The rows of a square reading that accounts for a fair part of the text, or else of the largest.
fn drawn_rows(phrases: &[Phrase]) -> Result<Rows, ReadError> {
    let rows_in = |style, n| {
        let mut rows = Rows::new();
        // A number on a line of its own, above the board, is its size.
        for phrase in phrases
            .iter()
            .filter(|phrase| phrase.text.len() > 2 || !is_digits(&phrase.text))
        {
            if let Some(Piece::Rows(found)) = grid::read(phrase, style, n) {
                rows.extend(found.into_iter().map(|row| (phrase.line, row)));
            }
        }
        rows
    };
    let mut readings = Vec::new();
    for style in [Marks::Letters, Marks::Digits]
        .into_iter()
        .flat_map(Style::with)
    {
        let of_any_width = rows_in(style, 0);
        let Some((_, first)) = of_any_width.first() else {
            continue;
        };
        let sizes = [first.width, of_any_width.len(), first.width.isqrt()];
        readings.extend(sizes.map(|n| (style, n, rows_in(style, n))));
    }
    let is_square = |rows: &Rows| rows.iter().all(|(_, row)| row.width == rows.len());
    let squares = |rows: &Rows| rows.iter().map(|(_, row)| row.width).sum::<usize>();
    // The last of equals wins, and the earlier readings are the likelier.
    let most = readings
        .iter()
        .map(|(_, _, rows)| squares(rows))
        .max()
        .unwrap_or(0);
    let best = readings
        .into_iter()
        .rev()
        .max_by_key(|(_, _, rows)| (is_square(rows) && 3 * squares(rows) > most, squares(rows)));
    let Some((style, n, rows)) = best.filter(|(_, _, rows)| !rows.is_empty()) else {
        let cause = "there is no problem in this text; draw a grid of Q, . and x, or give FEN or a CSPLib .param file";
        return Err(ReadError::Whole(cause.into()));
    };
    match phrases
        .iter()
        .find(|phrase| grid::read(phrase, style, n).is_none() && is_garbled_board(phrase, n))
    {
        Some(phrase) => Err(ReadError::at(
            phrase.line,
            format!(
                "{} is no row: draw a queen as Q, an open square as . and a blocked one as x",
                phrase.excerpt()
            ),
        )),
        None => Ok(rows),
    }
}

fn problem_of(rows: &Rows) -> Result<Problem, ReadError> {
    let first_line = rows[0].0;
    let n = rows[0].1.width;
    if let Some((line, row)) = rows.iter().find(|(_, row)| row.width != n) {
        let cause = format!(
            "this row has {} squares, and the first has {n}; make them the same",
            row.width
        );
        return Err(ReadError::at(*line, cause));
    }
    if rows.len() != n {
        let line = rows.get(n).unwrap_or(&rows[rows.len() - 1]).0;
        return Err(ReadError::at(
            line,
            format!(
                "the board is {n} wide and {} high; a problem file holds one square board",
                rows.len()
            ),
        ));
    }
    let squares = |columns: fn(&Row) -> &[usize]| {
        rows.iter().enumerate().flat_map(move |(index, (_, row))| {
            columns(row)
                .iter()
                .map(move |&column| Square::new(index, column))
        })
    };
    let problem = Problem::new(n).and_then(|problem| {
        problem
            .with_queens(squares(|row| &row.queens))?
            .with_blocks(squares(|row| &row.blocks))
    });
    problem.map_err(|error| ReadError::at(first_line, error))
}
