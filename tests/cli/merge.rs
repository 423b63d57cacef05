//! `queensat merge`, which adds up the journals of the shards of a count.

use std::fs;

use itertools::Itertools;
use serde_json::json;

use crate::support::binary::assert_each_is_refused;
use crate::support::shards::sandbox_with_shards;

/// `journal` with 8 added to the count in its last record, and with a checksum that fits.
fn miscounted(journal: &str) -> String {
    let mut lines = journal.lines().collect_vec();
    let last = lines.pop().unwrap();
    let (unit, value, _checksum) = last.split(' ').collect_tuple().unwrap();
    let record = format!("{unit} {}", value.parse::<u64>().unwrap() + 8);

    // The checksum of a record also covers the line that describes the problem.
    let (problem, _checksum) = lines[1].rsplit_once(' ').unwrap();
    let checksum = crc32fast::hash(format!("{problem}{record}").as_bytes());

    format!("{}\n{record} {checksum:08x}\n", lines.join("\n"))
}

#[test]
fn all_shards_make_the_total_and_a_recount_counts_once() {
    let sandbox = sandbox_with_shards(&[1, 2, 3], 3);
    let merged = sandbox
        .run("merge 1.journal 2.journal 3.journal")
        .says("agrees with OEIS A000170");
    assert_eq!(merged.ok(), "14200\n");

    sandbox
        .run("count 12 --engine sat --shard 2/5 --journal again.journal")
        .exits(0);
    let merged = sandbox
        .run("merge . 1.journal")
        .says("work units more than once");
    assert_eq!(merged.ok(), "14200\n");
    assert_eq!(sandbox.run("merge . --json").json()["count"], json!(14200));
}

#[test]
fn missing_shards_are_listed_and_there_is_no_total() {
    let sandbox = sandbox_with_shards(&[1, 5, 6], 7);
    // Without its line end, the last record of shard 6 is incomplete.
    let journal = sandbox.read("6.journal");
    sandbox.write("6.journal", &journal[..journal.len() - 1]);

    let ran = sandbox
        .run("merge .")
        .exits(3)
        .says("run shards 2-4,6-7 (out of 7)");
    assert_eq!(ran.out, "");

    let report = sandbox.run("merge . --json").exits(3).json();
    assert_eq!(report["count"], json!(null));
    assert_eq!(report["missing_shards"][0], json!("2/7"));
}

#[test]
fn two_counts_of_one_unit_are_named() {
    let sandbox = sandbox_with_shards(&[1, 2], 2);
    let wrong = miscounted(&sandbox.read("2.journal"));
    sandbox.write("wrong", &wrong);
    let unit = wrong.lines().last().unwrap().split(' ').next().unwrap();

    let with_both_counts = sandbox
        .run("merge . wrong")
        .exits(1)
        .says(&format!("work unit {unit} has the count"))
        .says("in wrong");
    assert_eq!(with_both_counts.out, "");

    let with_the_wrong_count = sandbox
        .run("merge 1.journal wrong")
        .exits(1)
        .says("14208, but the count published in OEIS A000170 is 14200");
    assert_eq!(with_the_wrong_count.out, "");
}

#[test]
fn a_foreign_shard_refuses() {
    let sandbox = sandbox_with_shards(&[1], 2);
    sandbox
        .run("count 11 --shard 2/2 --journal 2.journal")
        .exits(0);
    sandbox
        .run("merge 1.journal 2.journal")
        .refuses("2.journal: this journal is for the solutions of n=11");
}

#[test]
fn an_unfinished_merge_leaves_a_good_total_alone() {
    let sandbox = sandbox_with_shards(&[1], 2);
    sandbox.write("total", "good");
    sandbox
        .run("merge 1.journal --json -o total")
        .exits(3)
        .says("total.partial");
    assert_eq!(sandbox.read("total"), "good");
}

#[test]
fn an_empty_line_is_no_damage_and_a_link_is_no_recount() {
    let sandbox = sandbox_with_shards(&[1], 1);
    let start = sandbox.read("1.journal").lines().take(50).join("\n");
    sandbox.write("1.journal", start + "\n\n\r\n");
    sandbox.run("merge 1.journal").exits(3);

    let resumed = sandbox.run("count 12 --journal 1.journal").says("47 of");
    assert_eq!(resumed.ok(), "14200\n");

    fs::hard_link(sandbox.path("1.journal"), sandbox.path("2.journal")).unwrap();
    let report = sandbox.run("merge . --json").exits(0).json();
    assert_eq!(report["count"], json!(14200));
    assert_eq!(report["units"]["recounted"], json!(0));
}

#[test]
fn bad_usage_is_refused_with_its_cause() {
    assert_each_is_refused(&[("merge absent", "absent")]);
}
