//! `--timeout`, Ctrl-C and SIGTERM.

use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::binary::{BINARY, Sandbox, run};

/// Undoes what a background job or `nohup` passes down to these tests, and queensat would heed.
const HEEDING_SIGNALS: &[&str] = if cfg!(target_os = "linux") {
    &["--default-signal"]
} else {
    &[]
};

#[test]
fn a_stopped_count_prints_no_number() {
    assert_eq!(
        run("count 24 --timeout 0.2").exits(3).says("partial").out,
        ""
    );
    let report = run("count 21 --timeout 200ms --json").exits(3).json();
    assert_eq!(
        (&report["count"], &report["complete"]),
        (&json!(null), &json!(false))
    );
}

#[test]
fn a_stopped_find_does_not_say_none() {
    let ran = run("find 1000 --engine sat --format vector --timeout 0.05")
        .exits(3)
        .says("partial");
    assert!(ran.out.is_empty() && !ran.err.contains("none"));
}

#[test]
fn a_stopped_crosscheck_or_proof_does_not_pass() {
    assert_eq!(
        run("crosscheck 22 --timeout 0.1 --json").exits(3).json()["ok"],
        json!(false)
    );
    let sandbox = Sandbox::new();
    sandbox.run("prove 15 -o proof --timeout 0.5").exits(3);
    assert!(!sandbox.path("proof/solutions.txt").exists());
}

#[test]
fn a_stopped_list_leaves_the_old_file_and_is_kept_beside_it() {
    let sandbox = Sandbox::new();
    sandbox.write("boards", "old");
    sandbox
        .run("solve 20 --format json --timeout 0.2 -o boards")
        .exits(3)
        .says("boards.partial")
        .says("--engine backtrack is faster");
    assert_eq!(sandbox.read("boards"), "old");
    assert!(
        serde_json::from_str::<serde_json::Value>(&sandbox.read("boards.partial"))
            .unwrap()
            .is_array()
    );
    sandbox.run("solve 4 -o boards").exits(0);
    assert!(!sandbox.path("boards.partial").exists());
}

#[test]
fn a_signal_closes_the_json_and_sets_the_exit_code() {
    for (signal, code) in [("INT", 130), ("TERM", 143)] {
        let mut command = Command::new("env");
        command.args(HEEDING_SIGNALS).args([
            BINARY,
            "solve",
            "20",
            "--format",
            "json",
            "--timeout",
            "30",
        ]);
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // Output shows that the handlers are in place.
        let mut json = vec![0];
        child
            .stdout
            .as_mut()
            .unwrap()
            .read_exact(&mut json)
            .unwrap();
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{signal} {}", child.id())])
                .status()
                .unwrap()
                .success()
        );
        let ended = child.wait_with_output().unwrap();
        json.extend(ended.stdout);
        assert_eq!(ended.status.code(), Some(code));
        assert!(String::from_utf8(ended.stderr).unwrap().contains("partial"));
        assert!(
            !serde_json::from_slice::<Vec<Vec<String>>>(&json)
                .unwrap()
                .is_empty()
        );
    }
}

#[test]
fn waiting_for_input_can_be_stopped() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .command("check 8 --timeout 0.1")
        .stdin(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let _open_and_silent = child.stdin.take();
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

/// Whatever these wait for never comes, so only the timeout can end them.
#[test]
fn a_timeout_covers_the_whole_command() {
    let sandbox = Sandbox::new();
    sandbox.shell("mkfifo fifo").exits(0);
    sandbox.write("pigeonhole", "x...........\n".repeat(12));
    for arguments in [
        "count -",
        "count fifo",
        "check 8 fifo",
        "solve 8 -o fifo",
        "solve 14",
        "find pigeonhole --engine sat --no-implied",
    ] {
        let mut command = sandbox.command(&format!("{arguments} --timeout 0.2"));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let _open_and_silent = child.stdin.take();
        assert_eq!(child.wait().unwrap().code(), Some(3), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_hangup_leaves_no_draft_and_an_ignored_signal_stays_ignored() {
    let script = |handling, signal| {
        format!(
            "env {handling} queensat count 24 --timeout 2 -o n & \
             until [ -n \"$(ls -A)\" ]; do sleep 0.01; done; kill -{signal} $!; wait $!; echo $?; ls -A"
        )
    };
    assert_eq!(
        Sandbox::new().shell(&script("--default-signal", "HUP")).out,
        "129\n"
    );
    assert_eq!(
        Sandbox::new()
            .shell(&script("--ignore-signal=HUP", "HUP"))
            .out,
        "3\n"
    );
    assert_eq!(
        Sandbox::new()
            .shell(&script("--ignore-signal=INT", "INT"))
            .out,
        "3\n"
    );
}
