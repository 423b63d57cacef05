//! What `count` prints when it runs without a journal, and which arguments it refuses.

use queensat::internal::Kernel;
use serde_json::json;

use crate::support::binary::{assert_each_is_refused, run};

#[test]
fn a_count_is_a_bare_number_or_one_object() {
    assert_eq!(run("count 8").ok(), "92\n");
    assert_eq!(run("count 2").ok(), "0\n");
    assert_eq!(
        run("count 8 --unique --json").json(),
        json!({ "n": 8, "count": 12, "complete": true, "unique": true })
    );
}

#[test]
fn a_range_of_sizes_is_a_table() {
    assert_eq!(run("count 8..10").ok(), "8  92\n9  352\n10 724\n");
    assert_eq!(run("count 4..6 --unique --json").ok().lines().count(), 3);
    run("count 4..6 --journal j").refuses("one size");
}

#[test]
fn a_kernel_is_used_and_named_or_else_refused() {
    for name in ["avx512", "avx2", "portable"] {
        let ran = run(&format!("count 12 --kernel {name} --stats"));
        if Kernel::available().any(|kernel| kernel.name() == name) {
            assert_eq!(ran.says(&format!("kernel: {name}")).ok(), "14200\n");
        } else {
            ran.refuses("this CPU cannot run");
        }
    }
}

#[test]
fn above_32_the_count_is_by_mrv() {
    assert_eq!(
        run("count 33 --queen 1,1 --queen 2,2 --stats")
            .says("engine: mrv")
            .ok(),
        "0\n"
    );
}

#[cfg(unix)]
#[test]
fn a_stopped_count_prints_no_number() {
    let ran = run("count 24 --timeout 0.2").exits(3).says("partial");
    assert_eq!(ran.out, "");

    let report = run("count 21 --timeout 200ms --json").exits(3).json();
    assert_eq!(report["count"], json!(null));
    assert_eq!(report["complete"], json!(false));
}

#[test]
fn bad_usage_is_refused_with_its_cause() {
    assert_each_is_refused(&[
        ("count 1001", "at most 1000"),
        ("count 8 --shard 1/2", "--journal"),
        ("count 8 --shard 3/2 --journal j", "I is from 1 to K"),
        ("count 8 --no-split --journal j", "cannot be used with"),
        (
            "count 8 --kernel portable --engine sat",
            "--kernel does not work with --engine sat",
        ),
    ]);
}
