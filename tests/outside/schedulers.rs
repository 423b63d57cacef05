//! A count that is spread by GNU parallel.

use crate::desk_with;

#[test]
fn gnu_parallel_completes_a_count_after_a_shard_is_lost() {
    let desk = desk_with(&["parallel"]);
    let spread =
        "parallel queensat count 15 -q -j 1 --shard {}/16 --journal {}.journal ::: $(seq 16)";
    desk.shell(spread).exits(0);
    desk.shell("rm 7.journal; queensat merge .")
        .exits(3)
        .says("of 16 again: 7");
    desk.shell(spread).exits(0);
    assert_eq!(desk.run("merge .").ok(), "2279184\n");
}
