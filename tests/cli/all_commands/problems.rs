//! How a command is told its problem: by a size with `--queen` and `--block`, or by a file.

use crate::support::binary::{Sandbox, feed, run};

#[test]
fn squares_are_named_from_the_top_left_or_as_in_chess() {
    assert_eq!(run("solve 4 --queen 1,2 --format vector").ok(), "2 4 1 3\n");
    assert_eq!(run("solve 4 --queen b1 --format vector").ok(), "3 1 4 2\n");
    assert_eq!(run("solve 4 --block B4 --format vector").ok(), "3 1 4 2\n");
    assert_eq!(feed("count - --queen b4", "8/8/8/3Q4/8/8/8/8").ok(), "2\n");
}

#[test]
fn contradictory_givens_are_a_problem_without_a_solution() {
    assert_eq!(
        run("count 8 --queen 1,1 --queen 3,3")
            .says("the queens on (1,1) and (3,3) share a diagonal")
            .ok(),
        "0\n"
    );
    assert_eq!(
        run("solve 8 --queen 2,1 --block 2,1")
            .says("a queen on the blocked square (2,1)")
            .ok(),
        ""
    );
    assert_eq!(run("count 8 --queen 1,1 --queen 3,3 -q").err, "");
}

#[test]
fn a_title_of_a_problem_is_quoted() {
    feed("count -", "My 4x4 puzzle\n....\n....\n....\n....\n")
        .exits(0)
        .says("\"My 4x4 puzzle\" looks like a title");
}

#[test]
fn a_diagonals_file_says_when_all_of_it_is_used() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "family.param",
        "n = 4\nnumdiags = 2\ndiags = [[1, 1], [2, 1]]",
    );
    assert_eq!(
        sandbox
            .run("count family.param")
            .says("every excluded diagonal in the file (2 in all)")
            .ok(),
        "0\n"
    );
    assert_eq!(sandbox.run("count family.param --diagonals 0").ok(), "2\n");
    sandbox
        .run("count family.param --diagonals 3")
        .refuses("the file lists only 2");
}

#[test]
fn a_square_may_be_copied_from_a_message() {
    assert_eq!(
        run("solve 4 --queen (1,2) --format vector").ok(),
        "2 4 1 3\n"
    );
}
