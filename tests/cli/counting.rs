//! `count` and `crosscheck`.

use queensat::internal::Kernel;
use serde_json::json;

use crate::support::binary::run;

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

#[test]
fn a_crosscheck_shows_what_was_compared_and_what_was_left_out() {
    let report = run("crosscheck 9..10 --json").exits(0).json();
    let [nine, ten] = [0, 1].map(|row| &report["results"][row]);
    assert_eq!(
        (&nine["engines"]["permutation"]["count"], &nine["compared"]),
        (&json!(352), &json!("boards"))
    );
    assert_eq!(
        (
            &ten["engines"]["permutation"],
            &ten["engines"]["sat"]["unique"]
        ),
        (&json!(null), &json!(92))
    );
    assert_eq!(
        (&ten["published"], &report["ok"]),
        (&json!(724), &json!(true))
    );
    run("crosscheck 16")
        .exits(0)
        .prints("left out")
        .prints("14772512")
        .prints("boards not compared");
}

#[test]
fn a_crosscheck_always_has_an_unsplit_side() {
    let report = run("crosscheck 8 --queen d5 --queen b4 --engines sat --json")
        .exits(0)
        .json();
    let row = &report["results"][0];
    assert_eq!(
        (
            &row["engines"]["sat"]["count"],
            &row["engines"]["unsplit"]["count"]
        ),
        (&json!(2), &json!(2))
    );
    assert_eq!(row["published"], json!(null));
}

#[test]
fn a_range_of_sizes_is_a_table() {
    assert_eq!(run("count 8..10").ok(), "8  92\n9  352\n10 724\n");
    assert_eq!(run("count 4..6 --unique --json").ok().lines().count(), 3);
    run("count 4..6 --journal j").refuses("one size");
}
