//! A count that is spread by GNU parallel.

use crate::sandbox_with;

#[test]
fn gnu_parallel_completes_a_count_after_a_shard_is_lost() {
    let sandbox = sandbox_with(&["parallel"]);
    let spread =
        "parallel queensat count 15 -q -j 1 --shard {}/16 --journal {}.journal ::: $(seq 16)";
    sandbox.shell(spread).exits(0);
    sandbox
        .shell("rm 7.journal; queensat merge .")
        .exits(3)
        .says("run shard 7 (out of 16)");
    sandbox.shell(spread).exits(0);
    assert_eq!(sandbox.run("merge .").ok(), "2279184\n");
}
