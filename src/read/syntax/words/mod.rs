//! Small questions about the text of one segment: its words, its label and its integers.
//!
//! | file | job |
//! | --- | --- |
//! | `separators.rs` | cutting a text into words |
//! | `letters.rs` | telling the words of a sentence from the cells of a board |
//! | `labels.rs` | the text before a board, as in `Solution 3: 2 4 1 3` |
//! | `numbers.rs` | reading words as integers |

mod labels;
mod letters;
mod numbers;
mod separators;

pub use labels::{after_prompt, announces_a_board, is_prompt, label_number, split_label};
pub use letters::{has_prose, is_any_of, is_cell_word, is_prose_word, letter_runs};
pub use numbers::{integer, integers, is_digits, split_final_digits};
pub use separators::{
    FIELD_DELIMITERS, field_delimiter, gaps, has_even_gaps, has_gaps, is_only_separators,
    is_separator, is_separator_char, trim, words,
};
