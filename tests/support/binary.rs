//! Running the real binary.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, process};

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_queensat");

/// A folder of its own for a test to work in.
pub struct Sandbox(TempDir);

/// How a command ended.
#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Sandbox(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// queensat with `arguments`, which are separated by spaces.
    pub fn command(&self, arguments: &str) -> process::Command {
        let mut command = process::Command::new(BINARY);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
        finish(self.command(arguments), input.into())
    }

    /// Runs a script in which `queensat` is the binary under test.
    pub fn shell(&self, script: &str) -> Ran {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = Path::new(BINARY)
            .parent()
            .map(Path::to_owned)
            .into_iter()
            .chain(env::split_paths(&path));
        let mut command = process::Command::new("sh");
        command
            .args(["-c", script])
            .current_dir(self.0.path())
            .env("PATH", env::join_paths(folders).unwrap());
        finish(command, Vec::new())
    }
}

fn finish(command: process::Command, input: Vec<u8>) -> Ran {
    // The limit only keeps a hang from blocking the suite.
    let output = assert_cmd::Command::from_std(command)
        .write_stdin(input)
        .timeout(Duration::from_secs(300))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        code: output.status.code().unwrap_or(-1),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn run(arguments: &str) -> Ran {
    Sandbox::new().run(arguments)
}

pub fn feed(arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
    Sandbox::new().feed(arguments, input)
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{self:#?}");
        self
    }

    /// The output of a command that must succeed.
    #[track_caller]
    pub fn ok(self) -> String {
        self.exits(0).out
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(
            self.out.contains(text),
            "no {text:?} on standard output: {self:#?}"
        );
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.err.contains(text),
            "no {text:?} on standard error: {self:#?}"
        );
        self
    }

    /// Bad input: exit code 2, no result, and one line that holds `cause`.
    #[track_caller]
    pub fn refuses(self, cause: &str) {
        let ran = self.exits(2).says(cause);
        assert!(
            ran.out.is_empty() && ran.err.lines().count() == 1,
            "{ran:#?}"
        );
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }
}
