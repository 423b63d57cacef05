//! A problem that is drawn: as a grid, as a spreadsheet, or in FEN.

use itertools::Itertools;

use super::title::is_title;
use crate::board::{Problem, Square};
use crate::error::DetailedError;
use crate::limits;
use crate::read::notation::fen;
use crate::read::notation::grid::{BLANK, Cell, Marks, column_labels, is_rule};
use crate::read::notation::margin::{Edge, Margins, first_unfounded};
use crate::read::syntax::lexer::{Lexer, Segment};
use crate::read::syntax::words::{
    is_any_of, is_digits, label_number, letter_runs, split_label, trim, words,
};
use crate::read::thresholds::PROBLEM_SEGMENTS;
use crate::text::{SHADE, excerpt};

const ACCEPTED: &str = "a problem file is a grid of Q (queen), x (blocked) and . (open), a spreadsheet of them, FEN, or a CSPLib .param file";
const WHOLE_SHEET: &str = "a spreadsheet must have as many rows as columns, counting the empty ones; put a . in its last cell, and save it again";

/// A line of the drawing, without its label.
struct SourceLine {
    number: u64,
    label: Option<i32>,
    text: String,
}

struct DrawnRow {
    line: u64,
    width: usize,
    /// Each column and its cell. FEN leaves out the open ones.
    cells: Vec<(usize, Cell)>,
}

/// Whether `line`, which comes before any row, is a title or states the size.
pub fn is_preamble(line: &str) -> bool {
    let body = split_label(line).1.trim();
    let is_drawing = line.matches('/').count() > 2
        || words(body).next().is_some() && Marks::Letters.cells(body).is_some();
    stated_size(line.trim_end_matches('\n')).is_some() || is_title(line) && !is_drawing
}

/// `8`, `8 8`, `8x8`, `n = 8` or `size: 8`.
pub fn stated_size(line: &str) -> Option<usize> {
    let size = match (line.trim().split_once(['x', ' ']), split_label(line)) {
        _ if line.contains([',', '\t', ';']) => return None,
        (Some((rows, columns)), _) if rows != "1" && rows == columns.trim_matches(['x', ' ']) => {
            rows
        }
        (_, ("", size)) if trim(size).len() <= 2 => size,
        (_, (label, size)) if is_any_of(label.trim(), &["n", "size"]) => size,
        _ => return None,
    };
    trim(size)
        .parse()
        .ok()
        .filter(|_| !trim(size).starts_with('0'))
}

pub fn read(text: &str) -> Result<Problem, DetailedError> {
    let (labels, lines): (Vec<_>, Vec<_>) = lines(text)?
        .into_iter()
        .partition(|line| column_labels(&line.text).is_some());
    let rows = match &lines[..] {
        [only] if only.text.contains('/') => fen_rows(only)?,
        [first, extra, ..] if first.text.contains('/') => return Err(extra.no_row()),
        [only] => word_rows(only).ok_or_else(|| only.no_row())?,
        _ => grid_rows(&lines)?,
    };
    let n = side(&rows)?;
    if let Some(line) = labels
        .iter()
        .find(|line| column_labels(&line.text) != Some(n))
    {
        let cause = format!("these are not the labels of {n} columns; make them agree");
        return Err(DetailedError::at(line.number, cause));
    }
    check_open_marks(&rows)?;
    let squares = |wanted| {
        cells(&rows)
            .filter(move |&(_, cell)| cell == wanted)
            .map(|(square, _)| square)
    };
    Problem::new(n)
        .and_then(|problem| {
            problem
                .with_queens(squares(Cell::Queen))?
                .with_blocks(squares(Cell::Blocked))
        })
        .map_err(|error| DetailedError::at(rows[0].line, error))
}

impl SourceLine {
    fn no_row(&self) -> DetailedError {
        DetailedError::at(
            self.number,
            format!("{} is no row; {ACCEPTED}", excerpt(&self.text)),
        )
    }

    fn row(&self, cells: Vec<Cell>) -> DrawnRow {
        DrawnRow {
            line: self.number,
            width: cells.len(),
            cells: cells.into_iter().enumerate().collect(),
        }
    }

    /// The mark of a line that may be a rule or a row, such as `----`.
    fn rule_mark(&self) -> Option<u8> {
        let is_drawn_line = is_rule(&self.text) || trim(&self.text).is_empty();
        let mark = words(&self.text)
            .flat_map(str::bytes)
            .next()
            .unwrap_or(BLANK);
        (is_drawn_line && mark != b'.').then_some(mark)
    }
}

fn lines(text: &str) -> Result<Vec<SourceLine>, DetailedError> {
    const LABELS: &[&str] = &["board", "grid", "puzzle", "problem", "input", "row", "fen"];
    let mut lexer = Lexer::new(text.as_bytes(), usize::MAX);
    let mut segment = Segment::default();
    let mut lines = Vec::new();
    while lexer.read(&mut segment)? {
        if lines.len() == PROBLEM_SEGMENTS {
            let most = limits::CONSTRAINED_BOARD.max;
            let cause = format!("this is far more than the {most} rows that a board may have");
            return Err(DetailedError::at(segment.line, cause));
        }
        let (label, body) = if is_rule(&segment.text) {
            ("", &*segment.text)
        } else {
            segment.labelled()
        };
        let line = |text| SourceLine {
            number: segment.line,
            label: label_number(label),
            text,
        };
        let is_known = body.len() == segment.text.len()
            || is_digits(trim(label))
            || letter_runs(label)
                .map(|run| is_any_of(run, LABELS))
                .all_equal_value()
                .is_ok_and(|all| all);
        if !segment.name.is_empty() || segment.is_comment || !is_known {
            return Err(line(format!("{}{}", segment.name, segment.text)).no_row());
        }
        // Markdown's fence is no row of empty cells.
        if body.trim() != "```" && (label.is_empty() || !trim(body).is_empty()) {
            lines.push(line(body.into()));
        }
    }
    Ok(lines)
}

fn fen_rows(line: &SourceLine) -> Result<Vec<DrawnRow>, DetailedError> {
    let mut fields = words(&line.text);
    let row = |rank| {
        let mut cells = Vec::new();
        let width =
            fen::read_rank(rank, |column| cells.push((column, Cell::Queen)))?.width as usize;
        Some(DrawnRow {
            line: line.number,
            width,
            cells,
        })
    };
    let rows = fields
        .next()
        .unwrap_or_default()
        .split('/')
        .map(row)
        .collect::<Option<_>>();
    // The side to move, castling, en passant and the two counters say nothing about queens.
    let rows = rows.filter(|_| {
        fields.all(|field| is_digits(field) || is_any_of(field, &["w", "b", "-", "KQkq"]))
    });
    let cause = format!("this FEN has more than queens in it, or this is no FEN; {ACCEPTED}");
    rows.ok_or(DetailedError::at(line.number, cause))
}

/// The rows of a board on one line, with a word for each.
fn word_rows(line: &SourceLine) -> Option<Vec<DrawnRow>> {
    let rows = |marks: Marks| {
        let words = words(&line.text).take(PROBLEM_SEGMENTS);
        words
            .map(|word| Some(line.row(marks.unspaced_cells(word)?)))
            .collect::<Option<Vec<_>>>()
    };
    let is_sheet = line.text.trim().starts_with([',', ';']) || line.text.contains(",,");
    rows(Marks::Letters)
        .or_else(|| rows(Marks::Digits))
        .filter(|_| !is_sheet)
}

fn grid_rows(lines: &[SourceLine]) -> Result<Vec<DrawnRow>, DetailedError> {
    let has_letters = lines
        .iter()
        .any(|line| line.text.contains(['Q', 'q', 'x', 'X', '*']));
    let has_digits = lines.iter().any(|line| line.text.contains(['1', 'e', 'E']));
    let [first, second] = if has_digits && !has_letters {
        [Marks::Digits, Marks::Letters]
    } else {
        [Marks::Letters, Marks::Digits]
    };
    let square = |marks| {
        let rows = rows_of(&without_rules(lines, marks), marks)?;
        side(&rows).map(|_| rows)
    };
    square(first).or_else(|error| square(second).or(Err(error)))
}

/// Drops each rule that the other lines show to be no row.
fn without_rules(lines: &[SourceLine], marks: Marks) -> Vec<&SourceLine> {
    let rows = lines
        .iter()
        .filter(|line| line.rule_mark().is_none())
        .collect_vec();
    let cells = rows
        .iter()
        .filter_map(|row| marks.row(&row.text, lines.len()));
    let open_marks = cells
        .flat_map(|(cells, _)| cells)
        .filter_map(Cell::empty_mark)
        .unique()
        .collect_vec();
    let are_spaced = !rows.is_empty() && rows.iter().all(|row| words(&row.text).nth(1).is_some());
    let could_be_a_row = |line: &SourceLine, mark| {
        let is_used = open_marks.is_empty() || open_marks.contains(&mark) || b"#*".contains(&mark);
        let fits = |(cells, _): (Vec<_>, _)| (rows.len()..=lines.len() + 1).contains(&cells.len());
        is_used
            && !(are_spaced && words(&line.text).count() == 1)
            && Marks::Letters
                .row(&line.text, lines.len())
                .is_some_and(fits)
    };
    let is_kept = |line: &&SourceLine| {
        line.rule_mark()
            .is_none_or(|mark| could_be_a_row(line, mark))
    };
    lines.iter().filter(is_kept).collect()
}

fn rows_of(lines: &[&SourceLine], marks: Marks) -> Result<Vec<DrawnRow>, DetailedError> {
    let read = |line: &&SourceLine| {
        let (cells, mut margins) = marks
            .row(&line.text, lines.len())
            .ok_or_else(|| line.no_row())?;
        margins.label_number = line.label;
        Ok((line.row(cells), margins))
    };
    let (rows, margins): (Vec<DrawnRow>, Vec<Margins>) = lines
        .iter()
        .map(read)
        .collect::<Result<_, DetailedError>>()?;
    let n = side(&rows)?;
    if let Some(index) = first_unfounded(margins.iter().copied()) {
        let cause = format!(
            "there are {n} rows, but this one has {n} squares only if a number or a border beside it is read unlike the others'; give each row as many squares as there are rows"
        );
        return Err(DetailedError::at(rows[index].line, cause));
    }
    // Where open squares are marked, a blank column is a border; where they are not, it is a column.
    let (blank, marked): (Vec<_>, Vec<_>) = cells(&rows)
        .filter_map(|(_, cell)| cell.empty_mark())
        .partition(|&mark| mark == BLANK);
    let is_doubtful = |side: usize| match margins
        .iter()
        .map(|row| [row.edges.left, row.edges.right][side])
        .all_equal_value()
    {
        Ok(Edge::Border) => marked.is_empty() && !lines[0].text.contains('|'),
        Ok(Edge::BlankCell) => !marked.is_empty() && blank.len() <= 2 * n,
        _ => false,
    };
    if is_doubtful(0) || is_doubtful(1) {
        return Err(DetailedError::at(
            rows[0].line,
            format!("the blank column may be squares or a border; {WHOLE_SHEET}"),
        ));
    }
    Ok(rows)
}

fn cells(rows: &[DrawnRow]) -> impl Iterator<Item = (Square, Cell)> {
    rows.iter().enumerate().flat_map(|(index, row)| {
        row.cells
            .iter()
            .map(move |&(column, cell)| (Square::new(index, column), cell))
    })
}

/// The size of the board, which must be square.
fn side(rows: &[DrawnRow]) -> Result<usize, DetailedError> {
    let Some(&DrawnRow { width: n, .. }) = rows.first() else {
        return Err(DetailedError::unreadable(format!(
            "there is no problem in this text; {ACCEPTED}"
        )));
    };
    if let Some(DrawnRow { line, width, .. }) = rows.iter().find(|row| row.width != n) {
        let cause =
            format!("this row has {width} squares, and the first has {n}; make them the same");
        return Err(DetailedError::at(*line, cause));
    }
    if rows.len() == n {
        return Ok(n);
    }
    let is_sheet = cells(rows).any(|(_, cell)| cell == Cell::Empty(BLANK));
    let way_out = if is_sheet {
        WHOLE_SHEET
    } else {
        "a problem file holds one square board"
    };
    let cause = format!("the board is {n} wide and {} high; {way_out}", rows.len());
    Err(DetailedError::at(rows[n.min(rows.len() - 1)].line, cause))
}

/// Open squares have one mark, or two as on a chequered board. Black ones are open only there.
fn check_open_marks(rows: &[DrawnRow]) -> Result<(), DetailedError> {
    let mut by_colour = [None; 2];
    for (square, cell) in cells(rows) {
        if let Some(mark) = cell.empty_mark().filter(|&mark| mark != BLANK) {
            let usual = *by_colour[square.antidiagonal() % 2].get_or_insert(mark);
            if usual != mark || by_colour == [Some(SHADE); 2] {
                let cause = "this row has a mark that may be an open square or something else: write . for every open square, and x for a blocked one";
                return Err(DetailedError::at(rows[square.row].line, cause));
            }
        }
    }
    Ok(())
}
