//! How any command is stopped: by `--timeout`, by Ctrl-C, or by another signal.
//!
//! What one command prints after it was stopped is tested in the file of that command.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::support::binary::{BINARY, Sandbox};

/// Options of `env` that restore the default handling of signals.
///
/// When these tests run in the background or under `nohup`, they inherit ignored signals, and
/// queensat would go on ignoring them.
const DEFAULT_SIGNALS: &[&str] = if cfg!(target_os = "linux") {
    &["--default-signal"]
} else {
    &[]
};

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

#[test]
fn a_signal_closes_the_json_and_sets_the_exit_code() {
    for (signal, code) in [("INT", 130), ("TERM", 143)] {
        let mut child = Command::new("env")
            .args(DEFAULT_SIGNALS)
            .args([BINARY, "solve", "20", "--format", "json", "--timeout", "30"])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();

        // The first byte of output shows that the signal handlers are in place.
        let mut json = vec![0];
        let stdout = child.stdout.as_mut().unwrap();
        stdout.read_exact(&mut json).unwrap();

        let kill = format!("kill -{signal} {}", child.id());
        let status = Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(status.success());

        let ended = child.wait_with_output().unwrap();
        assert_eq!(ended.status.code(), Some(code));
        assert!(String::from_utf8(ended.stderr).unwrap().contains("partial"));

        json.extend(ended.stdout);
        let boards: Vec<Vec<String>> = serde_json::from_slice(&json).unwrap();
        assert!(!boards.is_empty());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_hangup_leaves_no_draft_and_an_ignored_signal_stays_ignored() {
    for (handling, signal, expected) in [
        ("--default-signal", "HUP", "129\n"),
        ("--ignore-signal=HUP", "HUP", "3\n"),
        ("--ignore-signal=INT", "INT", "3\n"),
    ] {
        // The script waits until the draft of the output file exists, and sends the signal. Then
        // it prints the exit code and the names of the files that are left.
        let script = format!(
            "env {handling} queensat count 24 --timeout 2 -o n & \
             until [ -n \"$(ls -A)\" ]; do sleep 0.01; done; kill -{signal} $!; wait $!; echo $?; ls -A"
        );
        assert_eq!(Sandbox::new().shell(&script).out, expected);
    }
}
