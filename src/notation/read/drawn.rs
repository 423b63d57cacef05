//! A problem that is drawn: as a grid, as a spreadsheet, or in FEN.

use itertools::Itertools;

use super::fen;
use super::grid::{Cell, Marks, column_labels, is_rule};
use super::phrase::{Phrase, Phrases};
use super::thresholds::PROBLEM_PHRASES;
use super::title::is_title;
use super::words::{is_any_of, is_digits, letter_runs, split_label, trim, words};
use crate::board::{Problem, Square};
use crate::limits;
use crate::text::{ReadError, SHADE, excerpt};

const ACCEPTED: &str = "a problem file is a grid of Q (queen), x (blocked) and . (open), a spreadsheet of them, FEN, or a CSPLib .param file";

/// A line of the drawing: its number, and its text without a label.
type Line = (u64, String);

/// A row of the drawing, with its line.
type Row = (u64, Vec<Cell>);

pub fn read(text: &str) -> Result<Problem, ReadError> {
    let Drawing { size, lines } = drawing(text)?;
    let problem = match &lines[..] {
        [] => {
            return Err(ReadError::Whole(format!(
                "there is no problem in this text; {ACCEPTED}"
            )));
        }
        [(line, text)] if text.contains('/') => read_fen(*line, text)?,
        [(_, text), (line, extra), ..] if text.contains('/') => return Err(no_row(*line, extra)),
        _ => problem_of(&rows(&lines)?)?,
    };
    match size.filter(|&(_, size)| size != problem.n()) {
        Some((line, size)) => Err(ReadError::at(
            line,
            format!(
                "the size is {size} here, but the board is {} wide; make them agree",
                problem.n()
            ),
        )),
        None => Ok(problem),
    }
}

fn no_row(line: u64, text: &str) -> ReadError {
    ReadError::at(line, format!("{} is no row; {ACCEPTED}", excerpt(text)))
}

/// `8`, `8 8`, `8x8`, `n = 8` or `size: 8`.
fn stated_size(line: &str) -> Option<usize> {
    if let Some((rows, columns)) = line.split_once('x').or(line.split_once(' '))
        && rows.trim() == columns.trim()
    {
        return rows
            .trim()
            .parse()
            .ok()
            .filter(|size| *size > 1 && !rows.starts_with('0'));
    }
    let (label, size) = split_label(line);
    let is_size = if label.is_empty() {
        trim(size).len() <= 2 && !trim(size).starts_with('0')
    } else {
        is_any_of(label.trim(), &["n", "size"])
    };
    trim(size).parse().ok().filter(|_| is_size)
}

struct Drawing {
    /// The size that the file states above the drawing, after its line.
    size: Option<(u64, usize)>,
    lines: Vec<Line>,
}

fn drawing(text: &str) -> Result<Drawing, ReadError> {
    let mut size = None;
    let mut rest = text;
    let mut skipped = 0;
    for line in text.split_inclusive('\n') {
        let body = split_label(line).1;
        let is_drawing = line.matches('/').count() > 2
            || words(body.trim()).next().is_some() && Marks::Letters.cells(body.trim()).is_some();
        match stated_size(line.trim())
            .filter(|_| !line.contains([',', '\t', ';']) && size.is_none())
        {
            Some(stated) => size = Some((skipped + 1, stated)),
            None if line.trim_matches([' ', '\n']).is_empty() || is_title(line) && !is_drawing => {}
            None => break,
        }
        rest = &rest[line.len()..];
        skipped += 1;
    }
    let in_file = |error| match error {
        ReadError::At { line, cause } => ReadError::At {
            line: line + skipped,
            cause,
        },
        error => error,
    };
    let mut phrases = Phrases::new(rest.as_bytes(), usize::MAX);
    let mut phrase = Phrase::default();
    let mut lines = Vec::new();
    while phrases.read(&mut phrase).map_err(in_file)? {
        let line = phrase.line + skipped;
        if lines.len() == PROBLEM_PHRASES {
            let most = limits::CONSTRAINED_BOARD.max;
            return Err(ReadError::at(
                line,
                format!("this is far more than the {most} rows that a board may have"),
            ));
        }
        lines.extend(
            without_label(&phrase)
                .ok_or_else(|| no_row(line, &format!("{}{}", phrase.name, phrase.text)))?
                .map(|text| (line, text.to_owned())),
        );
    }
    Ok(Drawing { size, lines })
}

/// The drawing in `phrase`, if it has any; `None` if it is labelled as something else.
fn without_label(phrase: &Phrase) -> Option<Option<&str>> {
    const LABELS: &[&str] = &["board", "grid", "puzzle", "problem", "input", "row", "fen"];
    // Markdown's fence is no row of empty cells.
    if phrase.text.trim() == "```" {
        return Some(None);
    }
    if is_rule(&phrase.text) {
        return Some(Some(&phrase.text));
    }
    let (label, body) = split_label(&phrase.text);
    let is_known = is_digits(trim(label))
        || letter_runs(label).next().is_some()
            && letter_runs(label).all(|run| is_any_of(run, LABELS));
    if !phrase.name.is_empty() || phrase.is_comment || body.len() < phrase.text.len() && !is_known {
        return None;
    }
    Some((label.is_empty() || !trim(body).is_empty()).then_some(body))
}

fn read_fen(line: u64, text: &str) -> Result<Problem, ReadError> {
    let mut fields = words(text);
    let placement = fields.next().unwrap_or_default();
    let n = placement.split('/').count();
    let mut problem = Problem::new(n).map_err(|error| ReadError::at(line, error))?;
    for (row, rank) in placement.split('/').enumerate() {
        let mut queens = Vec::new();
        let width = match fen::rank(rank, |column| queens.push((row, column))) {
            Some(read) => read.width as usize,
            None => {
                return Err(ReadError::at(
                    line,
                    format!("this FEN has more than queens in it, or this is no FEN; {ACCEPTED}"),
                ));
            }
        };
        if width != n {
            return Err(ReadError::at(
                line,
                format!(
                    "this row has {width} squares, and the board has {n} rows; make them the same"
                ),
            ));
        }
        problem = problem
            .with_queens(queens)
            .map_err(|error| ReadError::at(line, error))?;
    }
    // The side to move, castling, en passant and the two counters say nothing about queens.
    match fields.find(|field| !is_digits(field) && !is_any_of(field, &["w", "b", "-", "KQkq"])) {
        Some(field) => Err(ReadError::at(
            line,
            format!("{} is no field of FEN; remove it", excerpt(field)),
        )),
        None => Ok(problem),
    }
}

fn rows(lines: &[Line]) -> Result<Vec<Row>, ReadError> {
    let lines = lines
        .iter()
        .filter(|(_, text)| column_labels(text).is_none())
        .collect_vec();
    let has_ones = lines
        .iter()
        .any(|(_, text)| text.contains('1') || text.to_ascii_lowercase().contains("false"));
    let has_letters = lines
        .iter()
        .any(|(_, text)| text.contains(['Q', 'q', 'x', 'X', '*', '#']));
    if let Some(rows) = [Marks::Letters, Marks::Digits]
        .into_iter()
        .find_map(|marks| spreadsheet(&lines, marks))
    {
        return Ok(rows);
    }
    // `----` and `####` are rows if that makes the board square, and otherwise rules.
    let is_border = |text: &str| {
        is_rule(text) && Marks::Letters.cells(text).is_none()
            || trim(text).is_empty() && !text.contains('|')
    };
    let is_stroke = |text: &str| {
        is_rule(text)
            && words(text).count() == 1
            && trim(text).bytes().all_equal()
            && !text.contains('.')
    };
    let with_strokes = lines
        .iter()
        .copied()
        .filter(|(_, text)| !is_border(text) || lines.len() == 1 && !trim(text).is_empty())
        .collect_vec();
    let without_strokes = with_strokes
        .iter()
        .copied()
        .filter(|(_, text)| !is_stroke(text))
        .collect_vec();
    let styles = if has_ones && !has_letters {
        [Marks::Digits, Marks::Letters]
    } else {
        [Marks::Letters, Marks::Digits]
    };
    let readings = [&with_strokes, &without_strokes]
        .into_iter()
        .cartesian_product(styles);
    let mut readings = readings.map(|(lines, marks)| grid(lines, marks));
    let first = readings.next().expect("there are four");
    let rows = first.or_else(|error| readings.find_map(Result::ok).ok_or(error))?;

    // Only marks for the open squares show that empty cells are not meant as squares.
    let has_open = rows
        .iter()
        .any(|(_, cells)| cells.iter().any(|cell| matches!(cell, Cell::Empty(_))));
    match lines.iter().find(|(_, text)| {
        text.contains([',', ';', '\t'])
            && text
                .split([',', ';', '\t'])
                .rev()
                .skip(1)
                .any(|field| trim(field).is_empty())
    }) {
        Some((line, _)) if !has_open || rows.len() == 1 => Err(ReadError::at(
            *line,
            "a spreadsheet must have as many rows as columns, counting the empty ones; put a . in its last cell, and save it again",
        )),
        _ => Ok(rows),
    }
}

/// The rows, if there are as many lines as each has fields.
fn spreadsheet(lines: &[&Line], marks: Marks) -> Option<Vec<Row>> {
    let n = lines.len();
    let row = |(line, text): &&Line| {
        Some((
            *line,
            marks.fields(text, n).filter(|cells| cells.len() == n)?,
        ))
    };
    let is_short = lines.iter().all(|(_, text)| text.len() <= 16 * n);
    if n > 1 && is_short {
        lines.iter().map(row).collect()
    } else {
        None
    }
}

fn grid(lines: &[&Line], marks: Marks) -> Result<Vec<Row>, ReadError> {
    let rows: Vec<Row> = match lines {
        [] => {
            return Err(ReadError::Whole(format!(
                "there is no problem in this text; {ACCEPTED}"
            )));
        }
        [(line, text)] => whole_board(text, marks)
            .ok_or_else(|| no_row(*line, text))?
            .into_iter()
            .map(|cells| (*line, cells))
            .collect(),
        _ => lines
            .iter()
            .map(|(line, text)| {
                marks
                    .row(text, lines.len())
                    .map(|cells| (*line, cells))
                    .ok_or_else(|| no_row(*line, text))
            })
            .try_collect()?,
    };
    let n = rows[0].1.len();
    if let Some((line, cells)) = rows.iter().find(|(_, cells)| cells.len() != n) {
        return Err(ReadError::at(
            *line,
            format!(
                "this row has {} squares, and the first has {n}; make them the same",
                cells.len()
            ),
        ));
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
    Ok(rows)
}

/// The rows of a board on one line, with a word for each.
fn whole_board(text: &str, marks: Marks) -> Option<Vec<Vec<Cell>>> {
    let rows: Vec<_> = words(text)
        .take(PROBLEM_PHRASES)
        .map(|word| marks.word(word))
        .collect::<Option<_>>()?;
    (!rows.is_empty()).then_some(rows)
}

fn problem_of(rows: &[Row]) -> Result<Problem, ReadError> {
    let squares_with = |wanted: Cell| {
        let cells = rows.iter().enumerate().flat_map(|(row, (_, cells))| {
            (0..)
                .zip(cells)
                .map(move |(column, &cell)| (Square::new(row, column), cell))
        });
        cells
            .filter(move |&(_, cell)| cell == wanted)
            .map(|(square, _)| square)
    };
    // Black squares are open only as the dark half of a chequered board.
    if let Some(shaded) = squares_with(Cell::Empty(SHADE)).next() {
        let is_dark = |square: Square| square.antidiagonal() % 2 == shaded.antidiagonal() % 2;
        if !squares_with(Cell::Empty(SHADE)).all(is_dark)
            || squares_with(Cell::Empty(b'.')).any(is_dark)
        {
            return Err(ReadError::at(
                rows[shaded.row].0,
                "■ may be an open square or a blocked one: write . or x instead",
            ));
        }
    }
    let problem = Problem::new(rows.len()).and_then(|problem| {
        problem
            .with_queens(squares_with(Cell::Queen))?
            .with_blocks(squares_with(Cell::Blocked))
    });
    problem.map_err(|error| ReadError::at(rows[0].0, error))
}
