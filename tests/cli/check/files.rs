//! `check` on several files in one call, and the arguments that it refuses.

use itertools::Itertools;
use serde_json::json;

use crate::support::binary::{Sandbox, assert_each_is_refused};

#[test]
fn a_class_is_graded_in_one_call() {
    let sandbox = Sandbox::new();
    sandbox.write("right", "2 4 1 3\n3 1 4 2\n");
    sandbox.write("short", "Mine:\n2 4 1 3\n");
    sandbox.write("crash", "Segmentation fault\n");

    let ran = sandbox
        .run("check 4 --all crash short absent right")
        .exits(1);
    let verdicts = ran
        .out
        .lines()
        .map(|line| line.split(':').take(2).join(":"))
        .collect_vec();
    assert_eq!(
        verdicts,
        [
            "crash: unreadable",
            "short: failed",
            "absent: unreadable",
            "right: ok",
            "4 files: 1 ok, 1 failed, 2 unreadable"
        ]
    );
    sandbox.run("check 4 right short").exits(0);

    // With `--json`, each file gets one line.
    let ran = sandbox.run("check 4 short crash --json").exits(2);
    let (short, crash) = ran.json_lines().into_iter().collect_tuple().unwrap();
    assert_eq!(short["file"], json!("short"));
    assert_eq!(short["prose_lines"], json!(1));
    assert_eq!(crash["ok"], json!(false));

    for arguments in ["check 4 crash --json", "check absent right --json"] {
        assert!(sandbox.run(arguments).exits(2).json()["error"].is_string());
    }
}

#[cfg(unix)]
#[test]
fn an_answer_in_place_of_a_file_gets_a_command_that_checks_it() {
    let sandbox = Sandbox::new();
    for (arguments, verdict) in [
        ("4 '2 4 1 3'", "ok: the board is a valid solution"),
        ("4 2 4 1 3", "ok: the board is a valid solution"),
        ("4 '[1, 3, 0, 2]' --all", "failed: 1 missing solution"),
        (
            "4 --queen 1,3 a2 b4 c1 d3",
            "the pre-placed queen on (1,3) is missing",
        ),
        ("4 2 4 1 3 --timeout 3", "ok: the board is a valid solution"),
        ("8 --count 92", "ok: 92 is the correct count"),
    ] {
        let refusal = sandbox
            .shell(&format!("queensat check {arguments}"))
            .exits(2);
        let (_, suggestion) = refusal.err.split_once("run: ").unwrap();
        sandbox.shell(suggestion).prints(verdict);
    }

    // A file that has such a name is read as usual, and so is a missing file with an ordinary name.
    sandbox.write("92", "91");
    sandbox.run("check 8 --count 92").exits(1);
    for name in ["8.txt", "OUT8.TXT", "q1"] {
        sandbox
            .run(&format!("check 8 {name}"))
            .refuses(&format!("cannot read {name}"));
    }
}

#[test]
fn bad_usage_is_refused_with_its_cause() {
    assert_each_is_refused(&[
        ("check 8 absent", "cannot read absent"),
        ("check 1001 --all", "Without --all"),
    ]);
}
