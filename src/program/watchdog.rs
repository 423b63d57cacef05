//! Ending a running program if queensat is killed, and so cannot end the program itself.
//!
//! The watchdog is a small shell script that reads from a pipe. Only queensat holds the other end
//! open, so the kernel closes the pipe however queensat dies. The script then ends the program.
//!
//! Linux's own "parent death signal" is not enough, since it would reach the program but not the
//! program's children.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use super::strays::environment_mark;

/// The script of the watchdog.
///
/// Each line of its input is the process group of a run that begins, or is empty when that run is
/// over. When the input ends, the script kills the group in the last line. It then kills the
/// processes that have left the group, which it recognises by the entry `$1` in their environment.
const SCRIPT: &str = r#"
while read -r line; do group=$line; done
[ -n "$group" ] && kill -s KILL -- "-$group"
for file in $(grep -lzxF -e "$1" /proc/[0-9]*/environ); do
    process=${file#/proc/}
    kill -s KILL "${process%/environ}"
done
"#;

/// The shell that runs [`SCRIPT`]. Dropping this value ends the shell.
#[derive(Debug)]
pub struct Watchdog {
    shell: Child,
}

/// A guard for one run. The watchdog watches that run until the guard is dropped.
pub struct Watch<'a> {
    watchdog: &'a Watchdog,
}

impl Watchdog {
    /// Starts the watchdog of the program that has `folder` for its files.
    pub fn start(folder: &Path) -> io::Result<Self> {
        let shell = Command::new("/bin/sh")
            // The two arguments after the script become its `$0` and `$1`.
            .args(["-c", SCRIPT, "watchdog"])
            .arg(environment_mark(folder))
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // A signal for our own process group must not reach the watchdog.
            .process_group(0)
            .spawn()?;
        Ok(Watchdog { shell })
    }

    /// Watches the process group that `leader` leads.
    pub fn watch(&self, leader: &Child) -> Watch<'_> {
        self.send(&format!("{}\n", leader.id()));
        Watch { watchdog: self }
    }

    /// Writes `line` to the input of the script.
    fn send(&self, line: &str) {
        if let Some(mut pipe) = self.shell.stdin.as_ref() {
            // If somebody has ended the watchdog, the run goes on without it.
            pipe.write_all(line.as_bytes()).ok();
        }
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        // The watchdog must forget the group, because its number may now be given to another
        // process.
        self.watchdog.send("\n");
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        self.shell.kill().ok();
        self.shell.wait().ok();
    }
}
