//! `count --journal`, `--shard` and `merge`.

use std::fs::{self, File};
use std::process::Stdio;
use std::time::Duration;

use itertools::Itertools;
use serde_json::json;

use crate::support::binary::Sandbox;

fn with_shards(shards: &[u32], parts: u32) -> Sandbox {
    let sandbox = Sandbox::new();
    for shard in shards {
        let out = sandbox
            .run(&format!(
                "count 12 --shard {shard}/{parts} --journal {shard}.journal"
            ))
            .ok();
        assert!(
            out.trim().parse::<u128>().is_err(),
            "a subtotal looks like a total: {out}"
        );
    }
    sandbox
}

/// `journal` with 8 added to its last record, under the right checksum, as the format defines it.
fn miscounted(journal: &str) -> String {
    let mut lines = journal.lines().map(str::to_owned).collect_vec();
    let last = lines.pop().unwrap();
    let (unit, value, _) = last.split(' ').collect_tuple().unwrap();
    let record = format!("{unit} {}", value.parse::<u64>().unwrap() + 8);
    let checksum =
        crc32fast::hash(format!("{}{record}", lines[1].rsplit_once(' ').unwrap().0).as_bytes());
    format!("{}\n{record} {checksum:08x}\n", lines.join("\n"))
}

#[test]
fn a_count_killed_again_and_again_is_exact() {
    let sandbox = Sandbox::new();
    let mut random = oorandom::Rand32::new(6);
    let arguments = "count 14 --engine sat --journal j";
    let mut length = 0;
    for _ in 0..12 {
        let mut child = sandbox
            .command(arguments)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        // The journal of this count ends at 23 kB.
        length += u64::from(random.rand_range(0..1500));
        while fs::metadata(sandbox.path("j")).map_or(0, |file| file.len()) < length
            && child.try_wait().unwrap().is_none()
        {
            std::thread::sleep(Duration::from_micros(200));
        }
        child.kill().unwrap();
        child.wait().unwrap();
    }
    sandbox.run("merge j").exits(3);
    assert_eq!(
        sandbox
            .run("count 14 --kernel portable --journal j")
            .says("came from the journal")
            .ok(),
        "365596\n"
    );
    assert_eq!(sandbox.run(arguments).ok(), "365596\n");
}

#[test]
fn a_file_that_is_not_this_counts_journal_is_left_alone() {
    let sandbox = with_shards(&[1], 1);
    let journal = sandbox.read("1.journal");
    for (content, arguments, cause) in [
        (
            &*journal,
            "13",
            "is for the solutions of n=12, not for the solutions of n=13",
        ),
        (&journal, "12 --unique", "not for the classes"),
        (&journal, "12 --block 1,1", "1 blocked"),
        (&journal, "12 --shard 1/2", "shard 1/2"),
        (
            &journal.replace("journal 1", "journal 2"),
            "12",
            "newer queensat",
        ),
        (&journal.replacen("\n0 ", "\n00 ", 1), "12", "is damaged"),
        ("My thesis\n", "12", "not a queensat journal"),
        ("My thesis", "12", "not a queensat journal"),
    ] {
        sandbox.write("file", content);
        sandbox
            .run(&format!("count {arguments} --journal file"))
            .refuses(cause);
        assert_eq!(sandbox.read("file"), content);
    }
}

#[test]
fn a_second_process_refuses() {
    let sandbox = Sandbox::new();
    let holder = File::create(sandbox.path("j")).unwrap();
    holder.lock().unwrap();
    sandbox
        .run("count 12 --journal j")
        .refuses("another process");
    assert_eq!(holder.metadata().unwrap().len(), 0);
}

#[cfg(unix)]
#[test]
fn a_full_disk_loses_nothing_that_was_recorded() {
    let sandbox = Sandbox::new();
    sandbox
        .shell("trap '' XFSZ; ulimit -f 4; queensat count 12 --journal j")
        .refuses("cannot record finished work");
    let recorded = sandbox.read("j").matches('\n').count() - 3;
    assert_eq!(
        sandbox
            .run("count 12 --journal j")
            .says(&format!("{recorded} of"))
            .ok(),
        "14200\n"
    );
}

#[test]
fn all_shards_make_the_total_and_a_recount_counts_once() {
    let sandbox = with_shards(&[1, 2, 3], 3);
    assert_eq!(
        sandbox
            .run("merge 1.journal 2.journal 3.journal")
            .says("agrees with OEIS A000170")
            .ok(),
        "14200\n"
    );
    sandbox
        .run("count 12 --engine sat --shard 2/5 --journal again.journal")
        .exits(0);
    assert_eq!(
        sandbox
            .run("merge . 1.journal")
            .says("counted more than once")
            .ok(),
        "14200\n"
    );
    assert_eq!(sandbox.run("merge . --json").json()["count"], json!(14200));
}

#[test]
fn missing_shards_are_listed_and_there_is_no_total() {
    let sandbox = with_shards(&[1, 5, 6], 7);
    let journal = sandbox.read("6.journal");
    sandbox.write("6.journal", &journal[..journal.len() - 1]);
    assert_eq!(
        sandbox
            .run("merge .")
            .exits(3)
            .says("shards of 7 again: 2-4,6-7")
            .out,
        ""
    );
    let report = sandbox.run("merge . --json").exits(3).json();
    assert_eq!(
        (&report["count"], &report["missing_shards"][0]),
        (&json!(null), &json!("2/7"))
    );
}

#[test]
fn two_counts_of_one_unit_are_named() {
    let sandbox = with_shards(&[1, 2], 2);
    let wrong = miscounted(&sandbox.read("2.journal"));
    sandbox.write("wrong", &wrong);
    let unit = wrong.lines().last().unwrap().split(' ').next().unwrap();
    assert_eq!(
        sandbox
            .run("merge . wrong")
            .exits(1)
            .says(&format!("unit {unit} is"))
            .says("in wrong")
            .out,
        ""
    );
    assert_eq!(
        sandbox
            .run("merge 1.journal wrong")
            .exits(1)
            .says("14208, but OEIS A000170 has 14200")
            .out,
        ""
    );
}

#[test]
fn a_foreign_shard_refuses() {
    let sandbox = with_shards(&[1], 2);
    sandbox
        .run("count 11 --shard 2/2 --journal 2.journal")
        .exits(0);
    sandbox
        .run("merge 1.journal 2.journal")
        .refuses("2.journal: this journal is for the solutions of n=11");
}

#[test]
fn the_shards_of_a_list_are_the_list() {
    let sandbox = Sandbox::new();
    let union = (1..=3)
        .map(|part| {
            sandbox
                .run(&format!("solve 12 --shard {part}/3 --format vector"))
                .ok()
        })
        .join("");
    sandbox
        .feed("check 12 --all", union)
        .exits(0)
        .prints("14200 boards");
}

#[test]
fn an_unfinished_merge_leaves_a_good_total_alone() {
    let sandbox = with_shards(&[1], 2);
    sandbox.write("total", "good");
    sandbox
        .run("merge 1.journal --json -o total")
        .exits(3)
        .says("total.partial");
    assert_eq!(sandbox.read("total"), "good");
}

#[test]
fn an_empty_line_is_no_damage_and_a_link_is_no_recount() {
    let sandbox = with_shards(&[1], 1);
    let journal = sandbox.read("1.journal");
    sandbox.write(
        "1.journal",
        journal.lines().take(50).join("\n") + "\n\n\r\n",
    );
    sandbox.run("merge 1.journal").exits(3);
    assert_eq!(
        sandbox
            .run("count 12 --journal 1.journal")
            .says("47 of")
            .ok(),
        "14200\n"
    );
    fs::hard_link(sandbox.path("1.journal"), sandbox.path("2.journal")).unwrap();
    let report = sandbox.run("merge . --json").exits(0).json();
    assert_eq!(
        (&report["count"], &report["units"]["recounted"]),
        (&json!(14200), &json!(0))
    );
}
