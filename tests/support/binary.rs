//! Running the real binary, and asserting on what it did.
//!
//! A typical test reads `run("find 3").exits(1).prints("none")`. Every run takes place in a
//! temporary folder. A test that needs files keeps its folder, a [`Sandbox`], for several runs.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, process};

use tempfile::TempDir;

/// The path of the binary under test.
pub const BINARY: &str = env!("CARGO_BIN_EXE_queensat");

/// A folder of its own for a test to work in.
pub struct Sandbox(TempDir);

/// How a command ended, and what it printed.
#[derive(Debug)]
pub struct Ran {
    /// The exit code, or -1 if a signal killed the command.
    pub code: i32,
    /// Standard output.
    pub out: String,
    /// Standard error.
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
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The number of files and folders directly inside the sandbox.
    pub fn file_count(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    /// Prepares queensat with `arguments`, which are separated by spaces, but does not start it.
    pub fn command(&self, arguments: &str) -> process::Command {
        let mut command = process::Command::new(BINARY);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path());
        command
    }

    /// Runs queensat with `arguments` and an empty standard input.
    pub fn run(&self, arguments: &str) -> Ran {
        self.feed(arguments, "")
    }

    /// Runs queensat with `arguments`, and with `input` on standard input.
    pub fn feed(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
        finish(self.command(arguments), input.into())
    }

    /// Runs a script in which `queensat` is the binary under test.
    pub fn shell(&self, script: &str) -> Ran {
        let path = env::var_os("PATH").unwrap_or_default();
        let mut folders = vec![Path::new(BINARY).parent().unwrap().to_owned()];
        folders.extend(env::split_paths(&path));

        let mut command = process::Command::new("sh");
        command
            .args(["-c", script])
            .current_dir(self.0.path())
            .env("PATH", env::join_paths(folders).unwrap());
        finish(command, Vec::new())
    }
}

/// Runs `command` to its end, with `input` on standard input.
fn finish(command: process::Command, input: Vec<u8>) -> Ran {
    // The limit only keeps a hang from blocking the suite.
    let output = assert_cmd::Command::from_std(command)
        .write_stdin(input)
        .timeout(Duration::from_secs(300))
        .output()
        .unwrap();

    Ran {
        code: output.status.code().unwrap_or(-1),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs queensat with `arguments` in a new sandbox.
pub fn run(arguments: &str) -> Ran {
    Sandbox::new().run(arguments)
}

/// Runs queensat with `arguments` in a new sandbox, with `input` on standard input.
pub fn feed(arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
    Sandbox::new().feed(arguments, input)
}

/// Asserts that queensat refuses each row of `table`, and leaves no file behind.
///
/// A row holds the arguments, and some text that the error message must contain.
#[track_caller]
pub fn assert_each_is_refused(table: &[(&str, &str)]) {
    for (arguments, cause) in table {
        let sandbox = Sandbox::new();
        sandbox.run(arguments).refuses(cause);
        assert_eq!(sandbox.file_count(), 0, "`{arguments}` left a file behind");
    }
}

impl Ran {
    /// Asserts that the exit code is `code`.
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{self:#?}");
        self
    }

    /// Asserts that the command succeeded, and returns its standard output.
    #[track_caller]
    pub fn ok(self) -> String {
        self.exits(0).out
    }

    /// Asserts that standard output contains `text`.
    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(
            self.out.contains(text),
            "no {text:?} on standard output: {self:#?}"
        );
        self
    }

    /// Asserts that standard error contains `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.err.contains(text),
            "no {text:?} on standard error: {self:#?}"
        );
        self
    }

    /// Asserts that the input was refused: exit code 2, no result, and one line with `cause` in it.
    #[track_caller]
    pub fn refuses(self, cause: &str) {
        let ran = self.exits(2).says(cause);
        assert!(
            ran.out.is_empty() && ran.err.lines().count() == 1,
            "{ran:#?}"
        );
    }

    /// Standard output, parsed as JSON.
    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }

    /// Standard output, with each line parsed as JSON.
    #[track_caller]
    pub fn json_lines(&self) -> Vec<serde_json::Value> {
        let values: Result<_, _> = self.out.lines().map(serde_json::from_str).collect();
        values.unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }
}
