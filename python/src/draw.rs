//! The Python function `draw`, and the class `Drawing` that it returns.

use std::sync::Arc;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use queensat::Problem;
use queensat::internal::{IndexBase, SVG_BOARD, SVG_BOARDS, attacked_queens, write_sheet};
use queensat::write::Picture;

use crate::board::Board;
use crate::boards::{self, Plurality, UserBoard, plurality};
use crate::containers::array_to_lists;
use crate::convert::html;
use crate::exceptions::OrRaise;
use crate::problem::resolve;

/// The result of `draw`. A notebook shows it as a picture, and `print` shows it as text.
#[pyclass(frozen, module = "queensat")]
pub struct Drawing {
    boards: Vec<DrawnBoard>,
}

struct DrawnBoard {
    /// What the user calls the board, such as `boards[2]`.
    name: String,
    board: UserBoard,
    problem: Arc<Problem>,
}

/// Draw a list of boards, which need not be solutions.
///
/// In a notebook, the boards appear as a picture if the call is the last line of a
/// cell. Queens that attack each other are marked in red, and so is an empty row. A
/// line of text says what is wrong with each board that is not a solution.
///
/// Example:
///     >>> print(queensat.draw([[1, 3, 2, 0]]))
///      .  Q  .  .
///      .  .  . [Q]
///      .  . [Q] .
///      Q  .  .  .
///     boards[0] is invalid: the queens on (1, 3) and (2, 2) share a diagonal
///
/// Args:
///     boards: A list of boards, any other iterable of boards, or a single board.
///         `help(queensat.check_board)` shows the forms that a board can have.
///     problem: The board size n, or a `Problem`, whose blocked squares are drawn too.
///         By default, each board is drawn as large as it seems to be.
///
/// Returns:
///     A `Drawing`.
///
/// Raises:
///     TypeError: A board is not in a known form.
///     ValueError: There are more than 1,000 boards, or a board is larger than 200×200.
#[pyfunction]
#[pyo3(signature = (boards, problem=None))]
pub fn draw(boards: &Bound<PyAny>, problem: Option<&Bound<PyAny>>) -> PyResult<Drawing> {
    let problem = match problem {
        Some(problem) => Some(resolve(problem, None, None)?),
        None => None,
    };
    let problem = problem.as_ref();

    let boards = array_to_lists(boards)?;
    let size = problem.map(|problem| problem.n());
    if boards.is_instance_of::<PyString>() || plurality(&boards, size)? != Plurality::List {
        let board = DrawnBoard::read(&boards, "the board".to_owned(), problem)?;
        return Ok(Drawing {
            boards: vec![board],
        });
    }

    let boards = boards::map_list(&boards, |board, index| {
        if index as u64 == SVG_BOARDS {
            return Err(PyValueError::new_err(format!(
                "draw can show at most {SVG_BOARDS} boards. Pass fewer, for example with \
                 solutions(n, limit=100)"
            )));
        }
        DrawnBoard::read(board, format!("boards[{index}]"), problem)
    })?;
    Ok(Drawing { boards })
}

impl DrawnBoard {
    fn read(object: &Bound<PyAny>, name: String, problem: Option<&Arc<Problem>>) -> PyResult<Self> {
        let board = boards::read_one(object, &name, problem.map(|problem| problem.n()))?;
        if !SVG_BOARD.allows(board.n) {
            return Err(PyValueError::new_err(format!(
                "draw can show boards up to n={}, but {name} has n={}",
                SVG_BOARD.max, board.n
            )));
        }

        let problem = if let Some(problem) = problem {
            Arc::clone(problem)
        } else if let Ok(solution) = object.cast::<Board>() {
            Arc::clone(&solution.get().problem)
        } else {
            Arc::new(Problem::new(board.n).or_raise()?)
        };
        Ok(DrawnBoard {
            name,
            board,
            problem,
        })
    }

    /// The picture has a marked square unless the board is a solution.
    fn picture(&self) -> Picture<'_> {
        let queens = &self.board.queens;
        let picture = Picture::of(&self.problem)
            .with_queens(queens.iter().copied())
            .marking(attacked_queens(queens, self.board.n));

        match self.problem.validate(queens.iter().copied()) {
            Err(fault) => picture.showing(fault),
            // What is wrong lies outside the picture, which must still not look like a solution.
            Ok(_) if self.board.misfit.is_some() => picture.marking(queens.iter().copied()),
            Ok(_) => picture,
        }
    }

    /// A line that says what is wrong with the board. It is empty for a solution.
    fn caption(&self) -> String {
        match self.board.fault(&self.problem) {
            Some(fault) => format!(
                "{} is invalid: {}\n",
                self.name,
                IndexBase::Zero.fault(fault)
            ),
            None => String::new(),
        }
    }
}

#[pymethods]
impl Drawing {
    fn __repr__(&self) -> String {
        if self.boards.is_empty() {
            return "There are no boards to draw.".to_owned();
        }

        let mut text = String::new();
        for board in &self.boards {
            text += &format!("{}{}\n", board.picture(), board.caption());
        }
        text.trim_end().to_owned()
    }

    /// Return an SVG picture for a notebook, or None if there are no boards.
    fn _repr_svg_(&self) -> PyResult<Option<String>> {
        if self.boards.is_empty() {
            return Ok(None);
        }

        let pictures: Vec<Picture> = self.boards.iter().map(DrawnBoard::picture).collect();
        let mut svg = Vec::new();
        write_sheet(&pictures, &mut svg).or_raise()?;
        Ok(Some(String::from_utf8_lossy(&svg).into_owned()))
    }

    /// Return the picture and what is wrong as HTML, or None if all boards are solutions.
    fn _repr_html_(&self) -> PyResult<Option<String>> {
        let captions: String = self.boards.iter().map(DrawnBoard::caption).collect();
        if captions.is_empty() {
            return Ok(None);
        }
        Ok(self._repr_svg_()?.map(|picture| html(&picture, &captions)))
    }
}
