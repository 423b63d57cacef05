//! The result of grading one text of `check`.
//!
//! A [`Grade`] is all that the library has found. Its [`Mark`] says only whether the text is
//! correct, wrong or undecided. Its *verdict* is the line that sums it up for the user.

use queensat::check::{Grade, ListGrade, Mark};

use crate::io::console::printable;
use crate::io::hints;
use crate::io::json::vector;

/// The largest board for which examples of missing solutions are shown.
const LARGEST_MISSING_EXAMPLE: usize = 1000;

/// The grade of a text, or the reason why it has none. An unreadable text does not end the command,
/// because the other files or sizes are still to be graded.
pub enum Graded {
    Read(Box<Grade>),
    Unreadable(anyhow::Error),
}

impl Graded {
    /// The grade, or `None` if the text is unreadable.
    pub fn grade(&self) -> Option<&Grade> {
        match self {
            Graded::Read(grade) => Some(grade),
            Graded::Unreadable(_) => None,
        }
    }

    /// The mark of the grade, or `None` if the text is unreadable.
    pub fn mark(&self) -> Option<Mark> {
        self.grade().map(Grade::mark)
    }

    /// The verdict, on one line.
    pub fn verdict(&self) -> String {
        match self {
            Graded::Read(grade) if matches!(**grade, Grade::TimedOut) => {
                format!(
                    "{grade}: the program did not finish. Use --run-timeout to give it more time"
                )
            }
            Graded::Read(grade) => printable(grade),
            // The verdict stands beside the name of its text, so the error need not repeat that name.
            Graded::Unreadable(error) => {
                let cause = hints::cause_with_option(error.root_cause());
                printable(format_args!("unreadable: {cause}"))
            }
        }
    }
}

/// Some of the solutions that `list` lacks, each as its columns from 1.
pub fn missing_examples(list: &ListGrade) -> impl Iterator<Item = Vec<usize>> + Clone {
    let examples = match &list.missing {
        Some(missing) => missing.examples.as_slice(),
        None => &[],
    };
    examples
        .iter()
        .filter(|board| board.n() <= LARGEST_MISSING_EXAMPLE)
        .map(vector)
}
