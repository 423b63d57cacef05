//! Advice that ends several of the messages about a drawn problem.

/// For a text that is not a problem file in any known form.
pub const ACCEPTED_FORMS: &str = "Draw the problem as a grid of Q (queen), x (blocked) and . \
    (empty). A spreadsheet of these characters, FEN or a CSPLib \
    .param file also works";

/// For a spreadsheet that may have been saved without its last empty rows or columns.
pub const SAVE_WHOLE_SHEET: &str = "Spreadsheets do not save empty rows and columns at the end, \
    so put a . in the bottom right square of the board, and save \
    it again";
