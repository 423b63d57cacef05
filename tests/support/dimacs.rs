//! Looking into the DIMACS text that queensat writes.

/// The lines of `formula` that are neither comments nor the header.
pub fn clause_lines(formula: &str) -> Vec<&str> {
    formula
        .lines()
        .filter(|line| !line.starts_with(['c', 'p']))
        .collect()
}

/// Asserts that every comment in `formula` is short and stands before the header.
#[track_caller]
pub fn assert_comments_are_short_and_first(formula: &str) {
    let (comments, clauses) = formula.split_once("\np cnf ").unwrap();
    for line in comments.lines() {
        assert!(line.starts_with("c ") && line.len() < 200, "{line}");
    }
    assert!(comments.ends_with("\nc t mc") && !clauses.contains('c'));
}
