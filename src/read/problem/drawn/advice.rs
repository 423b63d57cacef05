//! Advice that ends several of the messages about a drawn problem.

/// For a text that is not a problem file in any known form.
pub const ACCEPTED_FORMS: &str = "a problem file is a grid of Q (queen), x (blocked) and . (open), a spreadsheet of them, FEN, or a CSPLib .param file";

/// For a spreadsheet that may have been saved without its last empty rows or columns.
pub const SAVE_WHOLE_SHEET: &str = "a spreadsheet must have as many rows as columns, counting the empty ones; put a . in its last cell, and save it again";
