//! `count --journal`, which records finished work so that a count can be resumed.
//!
//! Adding up the journals of several shards is tested in `merge.rs`.

use std::fs::{self, File};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use crate::support::binary::Sandbox;
use crate::support::shards::sandbox_with_shards;

/// The length of a file in bytes, or 0 if the file does not exist yet.
fn length_of(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

#[test]
fn a_count_killed_again_and_again_is_exact() {
    let sandbox = Sandbox::new();
    let mut random = oorandom::Rand32::new(6);
    let arguments = "count 14 --engine sat --journal j";

    // Each run is killed when the journal has grown by a random amount. The complete journal has
    // 23 kB, so these runs cannot finish it.
    let mut length = 0;
    for _ in 0..12 {
        let mut child = sandbox
            .command(arguments)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        length += u64::from(random.rand_range(0..1500));
        while length_of(&sandbox.path("j")) < length && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_micros(200));
        }
        child.kill().unwrap();
        child.wait().unwrap();
    }
    sandbox.run("merge j").exits(3);

    let resumed = sandbox
        .run("count 14 --kernel portable --journal j")
        .says("the journal already had");
    assert_eq!(resumed.ok(), "365596\n");
    assert_eq!(sandbox.run(arguments).ok(), "365596\n");
}

#[test]
fn a_file_that_is_not_this_counts_journal_is_left_alone() {
    let sandbox = sandbox_with_shards(&[1], 1);
    let journal = sandbox.read("1.journal");
    for (content, arguments, cause) in [
        (
            &*journal,
            "13",
            "is for the solutions of n=12, not for the solutions of n=13",
        ),
        (&journal, "12 --unique", "not for the symmetry classes"),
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
        .refuses("cannot write to the journal");

    // Each complete line after the three lines of the header records one unit.
    let recorded = sandbox.read("j").matches('\n').count() - 3;
    let resumed = sandbox
        .run("count 12 --journal j")
        .says(&format!("{recorded} of"));
    assert_eq!(resumed.ok(), "14200\n");
}
