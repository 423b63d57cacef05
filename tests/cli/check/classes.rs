//! `check --run` on the programs of a class, and its tables for people, scripts and spreadsheets.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::support::binary::{Ran, Sandbox};

/// A folder with one program for each status. Each is meant to count the solutions.
fn class() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("right", "queensat count $1");
    sandbox.write(
        "wrong",
        "case $1 in 5) echo 11;; *) queensat count $1;; esac",
    );
    sandbox.write("hangs", "case $1 in 3) echo 0;; *) sleep 1000;; esac");
    sandbox.write("dies", "echo =oops >&2; exit 9");
    sandbox.write("mumbles", "echo maybe $1");
    sandbox.write("zero", "echo 0");
    sandbox
}

fn check(sandbox: &Sandbox, arguments: &str) -> Ran {
    sandbox.shell(&format!(
        "queensat check 3..5 --count --run-timeout 2 --run 'sh {{}} {{n}}' {arguments}"
    ))
}

#[test]
fn a_class_gets_a_table_and_the_first_failure_of_each_file() {
    let ran = check(&class(), "hangs wrong absent zero right").exits(1);
    let (table, failures) = ran.out.split_once("\n\n").unwrap();

    assert_eq!(
        table,
        "file    n=3         n=4         n=5\n\
         hangs   ok          timed out   skipped\n\
         wrong   ok          ok          failed\n\
         absent  unreadable  unreadable  unreadable\n\
         zero    undecided   failed      failed\n\
         right   ok          ok          ok"
    );
    for part in [
        "hangs, n=4:\ntimed out",
        "the larger sizes were skipped",
        "wrong, n=5:\nfailed: the answer is 11, but the correct count is 10",
        "absent, n=3:\nunreadable: cannot read absent",
        "zero, n=4:\nfailed",
        "the same output for every size",
        "5 files: 1 ok, 2 failed, 1 unreadable, 1 undecided",
    ] {
        assert!(failures.contains(part), "no {part:?} in {failures}");
    }
    assert!(!failures.contains("right"));
}

#[test]
fn json_has_the_status_and_the_seconds_of_each_run() {
    let ran = check(&class(), "--json hangs dies mumbles wrong").exits(1);
    let runs = ran.json_lines();

    let statuses = runs
        .iter()
        .map(|run| run["status"].as_str().unwrap())
        .join(" ");
    assert_eq!(
        statuses,
        "ok timed_out undecided crashed crashed crashed unreadable unreadable unreadable ok ok failed"
    );
    assert_eq!(
        (&runs[1]["file"], &runs[1]["n"]),
        (&json!("hangs"), &json!(4))
    );
    assert!(runs[1]["seconds"].as_f64().unwrap() >= 2.0);
    assert_eq!(runs[2]["seconds"], Value::Null);
    assert_eq!(runs[2]["skipped"], json!(true));
}

#[test]
fn names_and_output_stay_text_in_a_spreadsheet() {
    let sandbox = class();
    for name in ["=1+1", "@a,\"b\" {n}"] {
        sandbox.write(name, sandbox.read("dies"));
    }

    let ran = check(&sandbox, "--csv =* @*").exits(1);
    let rows = ran.out.lines().collect_vec();
    assert_eq!(rows[0], "file,n,status,seconds,verdict");
    assert!(rows[1].starts_with("'=1+1,3,crashed,"), "{ran:?}");
    assert!(
        rows[4].starts_with("\"'@a,\"\"b\"\" {n}\",3,crashed,"),
        "{ran:?}"
    );

    let verdict = ",crashed: the program exited with code 9. Its error output ends with: =oops";
    assert!(
        rows[1..].iter().all(|row| row.ends_with(verdict)),
        "{ran:?}"
    );
}

#[test]
fn a_table_with_a_timeout_is_saved_under_its_own_name() {
    let sandbox = class();
    check(&sandbox, "--csv -o grades.csv hangs right").exits(3);
    assert_eq!(sandbox.read("grades.csv").lines().count(), 7);

    // A table that lacks rows is partial.
    check(&sandbox, "--csv -o cut.csv --timeout 1 hangs right")
        .exits(3)
        .says("cut.csv.partial");
    assert!(!sandbox.path("cut.csv").exists());
}

#[test]
fn a_submission_that_floods_or_cannot_start_does_not_affect_the_others() {
    let sandbox = Sandbox::new();
    sandbox.write("floods", "#!/bin/sh\nyes 1 2 3 4\n");
    sandbox.write("repeats", "#!/bin/sh\nyes 1 2 3 4 | head -n 5000\n");
    sandbox.write("locked", "#!/bin/sh\n");
    sandbox.write("right", "#!/bin/sh\nqueensat solve $1\n");
    sandbox.shell("chmod +x floods repeats right").exits(0);

    let ran = sandbox
        .shell("queensat check 4 --json --run-timeout 0.5 --run './{} {n}' floods repeats locked right")
        .exits(1);
    let runs = ran.json_lines();
    assert_eq!(runs[0]["ok"], json!(false));
    assert_eq!(runs[1]["invalid"], json!(5000));
    assert_eq!(runs[1]["findings"].as_array().unwrap().len(), 1000);
    assert_eq!(runs[2]["status"], json!("unreadable"));
    assert_eq!(runs[3]["status"], json!("ok"));
}

#[test]
fn a_command_that_cannot_grade_any_file_is_refused() {
    let sandbox = class();
    sandbox
        .shell("queensat check 4 --run 'sh {n}' right")
        .refuses("the command needs {}");
    sandbox
        .shell("queensat check 4 --run 'no-such-shell {}' right wrong")
        .refuses("cannot run");
}
