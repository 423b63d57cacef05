//! A drawn problem that has a line for each row: a grid, a table or a spreadsheet.
//!
//! The size is not known in advance. It is the number of lines that are left once the rules, such as
//! `+---+---+`, have been dropped.

use itertools::Itertools;

use super::advice::SAVE_WHOLE_SHEET;
use super::lines::SourceLine;
use super::rows::{DrawnRow, board_size, placed_cells};
use crate::error::DetailedError;
use crate::read::notation::grid::{BLANK, Cell, Marks, is_rule};
use crate::read::notation::margin::{Edge, Margins, first_unconfirmed};
use crate::read::syntax::words::{has_gaps, trim, words};

/// The rows of the square board that `lines` draw, with letters or with digits.
pub fn grid_rows(lines: &[SourceLine]) -> Result<Vec<DrawnRow>, DetailedError> {
    let [likely_marks, other_marks] = marks_to_try(lines);

    let likely_error = match read_grid(lines, likely_marks) {
        Ok(rows) => return Ok(rows),
        Err(error) => error,
    };
    match read_grid(lines, other_marks) {
        Ok(rows) => Ok(rows),
        Err(_) => Err(likely_error),
    }
}

/// The two styles that a problem can be drawn in, with the more likely one for `lines` first.
fn marks_to_try(lines: &[SourceLine]) -> [Marks; 2] {
    let has_letters = lines
        .iter()
        .any(|line| line.text.contains(['Q', 'q', 'x', 'X', '*']));
    // The `e` is that of `true`, of `false` and of `0.0e+00`.
    let has_digits = lines.iter().any(|line| line.text.contains(['1', 'e', 'E']));

    if has_digits && !has_letters {
        [Marks::Digits, Marks::Letters]
    } else {
        [Marks::Letters, Marks::Digits]
    }
}

/// The rows of the square board that `lines` draw with `marks`.
fn read_grid(lines: &[SourceLine], marks: Marks) -> Result<Vec<DrawnRow>, DetailedError> {
    let lines = without_rules(lines, marks);

    let mut rows = Vec::new();
    let mut all_margins = Vec::new();
    for line in &lines {
        let Some((cells, mut margins)) = marks.row(&line.text, lines.len()) else {
            return Err(line.not_a_row());
        };
        margins.label_number = line.label_number;
        rows.push(DrawnRow::new(line.number, cells));
        all_margins.push(margins);
    }

    drop_trailing_separators(&mut rows)?;
    let n = board_size(&rows)?;
    if let Some(index) = first_unconfirmed(all_margins.iter().copied()) {
        let cause = format!(
            "this row may have the wrong length, because its row number or its border differs \
             from those of the other rows. Make the length of every row {n}"
        );
        return Err(DetailedError::at(rows[index].line, cause));
    }
    if has_doubtful_blank_column(&rows, &all_margins, lines[0]) {
        let cause = format!(
            "the blank column could be part of the board, or it could be a border. \
             {SAVE_WHOLE_SHEET}"
        );
        return Err(DetailedError::at(rows[0].line, cause));
    }
    Ok(rows)
}

/// Removes the blank last cell of each row, if the rows are one cell too wide for a square board.
///
/// Those cells may come from a separator at the end of each line. But the board may also be one size
/// larger, and lack an empty row. That is ruled out only if its author has marked the bottom right
/// square as open.
fn drop_trailing_separators(rows: &mut [DrawnRow]) -> Result<(), DetailedError> {
    let n = rows.len();
    let has_extra_column = rows
        .iter()
        .all(|row| row.width == n + 1 && matches!(row.cells[n], (_, Cell::Empty(BLANK))));
    if rows.is_empty() || !has_extra_column {
        return Ok(());
    }

    let last_row = &rows[n - 1];
    let is_corner_marked = matches!(last_row.cells[n - 1], (_, Cell::Empty(mark)) if mark != BLANK);
    if !is_corner_marked {
        let cause = format!(
            "the board is {} wide and {n} high, and its last column is blank. Each line may end with \
             an extra separator, or an empty row may be missing. {SAVE_WHOLE_SHEET}",
            n + 1
        );
        return Err(DetailedError::at(last_row.line, cause));
    }

    for row in rows {
        row.cells.pop();
        row.width = n;
    }
    Ok(())
}

/// Whether all `rows` have a blank field at one end, and that field may have been read in the wrong
/// way.
///
/// If the open squares have a mark, a blank column is probably a border. If they are left blank, it
/// is probably a column of open squares. Any other reading is doubtful.
fn has_doubtful_blank_column(
    rows: &[DrawnRow],
    margins: &[Margins],
    first_line: &SourceLine,
) -> bool {
    let mut blank_squares = 0;
    let mut marked_squares = 0;
    for (_, cell) in placed_cells(rows) {
        match cell {
            Cell::Empty(BLANK) => blank_squares += 1,
            Cell::Empty(_) => marked_squares += 1,
            Cell::Queen | Cell::Blocked => {}
        }
    }

    let left_edge = margins.iter().map(|row| row.edges.left).all_equal_value();
    let right_edge = margins.iter().map(|row| row.edges.right).all_equal_value();
    let common_edges = [left_edge.ok(), right_edge.ok()];

    // Bars are often drawn as a border, but a spreadsheet's commas are not.
    let border_is_doubtful = marked_squares == 0 && !first_line.text.contains('|');
    // With more blank squares than the two outer columns hold, open squares are left blank too.
    let column_is_doubtful = marked_squares > 0 && blank_squares <= 2 * rows.len();

    let has_doubtful_border = border_is_doubtful && common_edges.contains(&Some(Edge::Border));
    let has_doubtful_column = column_is_doubtful && common_edges.contains(&Some(Edge::BlankCell));
    has_doubtful_border || has_doubtful_column
}

/// `lines` without the rules among them.
///
/// A line such as `----` may be a rule or a row of open squares. It is dropped only if the other
/// lines show that it cannot be a row.
fn without_rules(lines: &[SourceLine], marks: Marks) -> Vec<&SourceLine> {
    let style = RowStyle::of(lines, marks);

    let mut kept = Vec::new();
    for line in lines {
        let may_be_row = match rule_mark(line) {
            Some(mark) => style.allows_as_row(line, mark),
            None => true,
        };
        if may_be_row {
            kept.push(line);
        }
    }
    kept
}

/// The first mark of a line that may be a rule, such as `-` for `----`, or [`BLANK`] for a line that
/// has only separators. Returns `None` for any other line. A line of dots is always a row.
fn rule_mark(line: &SourceLine) -> Option<u8> {
    match trim(&line.text).bytes().next() {
        None => Some(BLANK),
        Some(b'.') => None,
        Some(mark) => is_rule(&line.text).then_some(mark),
    }
}

/// How those lines of a drawing are written that cannot be rules, and so must be rows.
struct RowStyle {
    /// The marks of the open squares in those rows.
    open_marks: Vec<u8>,
    /// Whether there are such rows, and all of them have gaps between their cells.
    is_spaced: bool,
    /// The number of those rows. The board has at least so many.
    sure_rows: usize,
    /// The number of all lines. The board has at most so many rows.
    all_lines: usize,
}

impl RowStyle {
    fn of(lines: &[SourceLine], marks: Marks) -> Self {
        let rows: Vec<&SourceLine> = lines
            .iter()
            .filter(|line| rule_mark(line).is_none())
            .collect();

        let open_marks = rows
            .iter()
            .filter_map(|row| marks.row(&row.text, lines.len()))
            .flat_map(|(cells, _margins)| cells)
            .filter_map(Cell::empty_mark)
            .unique()
            .collect();

        RowStyle {
            open_marks,
            is_spaced: !rows.is_empty() && rows.iter().all(|row| has_gaps(&row.text)),
            sure_rows: rows.len(),
            all_lines: lines.len(),
        }
    }

    /// Whether `line`, which looks like a rule that is drawn with `mark`, may be a row in this style.
    fn allows_as_row(&self, line: &SourceLine, mark: u8) -> bool {
        let may_be_open = self.open_marks.is_empty() || self.open_marks.contains(&mark);
        let may_be_blocked = matches!(mark, b'#' | b'*');
        if !may_be_open && !may_be_blocked {
            return false;
        }

        let is_one_word = words(&line.text).count() == 1;
        if self.is_spaced && is_one_word {
            return false;
        }

        // A row with one square too many is kept as well, so that it is reported.
        let possible_widths = self.sure_rows..=self.all_lines + 1;
        match Marks::Letters.row(&line.text, self.all_lines) {
            Some((cells, _margins)) => possible_widths.contains(&cells.len()),
            None => false,
        }
    }
}
