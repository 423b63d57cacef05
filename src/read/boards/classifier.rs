//! The second part of the reader, which says what a segment is in the light of the whole list.
//!
//! [`classify`] looks at one segment alone. The [`Classifier`] starts from that answer, and corrects
//! it with what the rest of the list shows. For example, `Solution 2: oops` alone is other text. In a
//! list that has `Solution 1: 2 4 1 3`, it stands where a board should be, and so it is doubtful.

use super::class::{Class, classify};
use super::habits::Habits;
use super::layout::Layout;
use super::numbering::{BoardNumber, Numbering};
use super::resemblance::{could_be_half_a_board, resembles_a_board};
use crate::error::{DetailedError, Hint};
use crate::read::dimacs::is_header;
use crate::read::notation::candidate::Queens;
use crate::read::notation::item::Item;
use crate::read::syntax::lexer::Segment;
use crate::text::excerpt;

/// Classifies the segments of one list. It must see every segment, in order.
pub struct Classifier {
    layout: Layout,
    habits: Habits,
    numbering: Numbering,
    /// The text of the previous segment, if it was other text that could be the first half of a board.
    first_half: Option<String>,
    /// The number of queens in other notations since the last item in the notation of the list.
    foreign_queens: usize,
}

impl Classifier {
    /// Learns the habits of the list from `sample`, so that they apply to its first segments too.
    pub fn new(layout: Layout, sample: &[Segment]) -> Self {
        let n = layout.n;
        let mut habits = Habits::default();
        for segment in sample {
            let item = layout
                .notation
                .and_then(|notation| notation.read(segment, n));
            let fits_the_board = item.is_some_and(|item| item.fitting_queens(n) > 0);
            habits.learn(segment, fits_the_board);
        }

        Classifier {
            layout,
            habits,
            numbering: Numbering::new(layout),
            first_half: None,
            foreign_queens: 0,
        }
    }

    /// Says what `segment` is, which is the next segment of the list.
    #[inline]
    pub fn classify(&mut self, segment: &Segment) -> Class {
        let n = self.layout.n;
        let class = classify(segment, self.layout.notation, n);
        let fits_the_board = matches!(&class, Class::Board(item) if item.fitting_queens(n) > 0);
        self.habits.learn(segment, fits_the_board);

        let number = match class {
            Class::Board(Item::Numbered(number, _)) => Some(BoardNumber::Given(number)),
            Class::Board(Item::Board(_)) if fits_the_board => Some(BoardNumber::Absent),
            _ => None,
        };
        if let Some(number) = number
            && !self.numbering.continues_with(number)
        {
            return Class::Doubtful;
        }

        if fits_the_board || segment.is_other_text {
            return class;
        }
        self.correct_by_habits(segment, class)
    }

    /// Corrects the `class` of a segment that places no queen on the board, by where it stands.
    fn correct_by_habits(&self, segment: &Segment, class: Class) -> Class {
        // In `{"boards": [[2, 4, 1, 3]], "times": [17, 25, 90]}`, the times are not a board.
        if self.habits.is_under_another_key(segment) {
            return Class::OtherText;
        }

        match class {
            Class::EmptyList if self.is_empty_board(segment) => {
                let no_rows = std::iter::empty();
                Class::Board(Item::Board(Queens::of_rows(no_rows, self.layout.n)))
            }
            Class::OtherText | Class::NoSolution | Class::Foreign { .. }
                if self.takes_the_place_of_a_board(segment) =>
            {
                Class::Doubtful
            }
            class => class,
        }
    }

    /// Whether `segment`, which is a pair of empty brackets, is a board without rows.
    ///
    /// It is one in `[[]]`, and on a line of its own in a list that has other boards. As the only
    /// content of a text, `[]` is an empty list instead.
    fn is_empty_board(&self, segment: &Segment) -> bool {
        if segment.is_listed {
            return true;
        }
        let list_has_boards = self.layout.notation.is_some();
        list_has_boards && (segment.is_alone || self.habits.stands_for_a_board(segment))
    }

    /// Whether `segment`, which would be skipped, has the label or the brackets of the boards.
    fn takes_the_place_of_a_board(&self, segment: &Segment) -> bool {
        if !self.habits.stands_for_a_board(segment) {
            return false;
        }

        // If the format was named, a label with nothing after it is accepted as a heading.
        let is_heading = self.layout.is_format_named && segment.body().trim().is_empty();
        !is_heading
    }

    /// Whether `segment` and the segment before it are the two halves of one board.
    ///
    /// A line end or a bracket that has slipped into a board leaves two halves, and each of them alone
    /// may pass as other text. This must be called for every segment, with its `class`.
    #[inline]
    pub fn completes_split_board(&mut self, segment: &Segment, class: &Class) -> bool {
        let may_be_half = segment.key.is_none()
            && matches!(class, Class::OtherText)
            && !segment.is_other_text
            && could_be_half_a_board(&segment.text);
        if !may_be_half {
            self.first_half = None;
            return false;
        }

        let Some(first_half) = self.first_half.replace(segment.text.clone()) else {
            return false;
        };
        let joined = format!("{first_half} {}", segment.text);
        resembles_a_board(&joined, self.layout.kind(), self.layout.n)
    }

    /// Counts the `queens` that `segment` places in another notation than that of the list.
    ///
    /// A stray pair of numbers may be skipped as other text, and so may anything in a notation that
    /// the user has ruled out. Otherwise it is an error if the queens are nearly enough for a board,
    /// or if `segment` is an item of a list in square brackets.
    pub fn count_foreign_queens(
        &mut self,
        segment: &Segment,
        queens: usize,
    ) -> Result<(), DetailedError> {
        self.foreign_queens += queens;

        let belongs_to_a_board = self.foreign_queens >= self.layout.n - 1 || segment.is_listed;
        if belongs_to_a_board
            && !self.layout.is_format_named
            && let Some(notation) = self.layout.notation
        {
            let cause = format!(
                "{} looks like a board, but most of the boards in this text are {notation}. Write \
                 all boards in the same format",
                excerpt(&segment.text)
            );
            return Err(DetailedError::at_with_hint(
                segment.line,
                cause,
                Hint::NameInputFormat,
            ));
        }
        Ok(())
    }

    /// Restarts the count of foreign queens, because an item in the notation of the list has come.
    pub fn forget_foreign_queens(&mut self) {
        self.foreign_queens = 0;
    }
}

/// Returns an error if `segment` is the `p cnf` line of a formula.
pub fn refuse_formula(segment: &Segment) -> Result<(), DetailedError> {
    if is_header(&segment.text) {
        return Err(DetailedError::at_with_hint(
            segment.line,
            "this is a formula, not a list of boards",
            Hint::CheckAsFormula,
        ));
    }
    Ok(())
}
