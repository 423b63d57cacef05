//! Ending a program when this process is killed, and so cannot end it itself.
//!
//! A small shell waits on a pipe that only this process holds open. However this process dies, the
//! kernel closes the pipe. Linux's own "parent death signal" is not enough, since it would reach the
//! program but not the program's children.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use super::tree::MARK;

/// Each line of input is the process group to end, or is empty between two runs. The processes that
/// have left the group are known by `$1`, which is an entry of their environment.
const SCRIPT: &str = r#"
while read -r line; do group=$line; done
[ -n "$group" ] && kill -s KILL -- "-$group"
for file in $(grep -lzxF -e "$1" /proc/[0-9]*/environ); do
    process=${file#/proc/}
    kill -s KILL "${process%/environ}"
done
"#;

#[derive(Debug)]
pub struct Watchdog(Child);

/// The watchdog watches one run until this is dropped.
pub struct Watch<'a>(&'a Watchdog);

impl Watchdog {
    /// Starts the watchdog of the program that has `folder` for its files.
    pub fn start(folder: &Path) -> io::Result<Self> {
        let mut mark = std::ffi::OsString::from(format!("{MARK}="));
        mark.push(folder);

        Command::new("/bin/sh")
            .args(["-c", SCRIPT, "watchdog"])
            .arg(mark)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // A signal for our own process group must not reach it.
            .process_group(0)
            .spawn()
            .map(Watchdog)
    }

    /// Watches the process group that `leader` leads.
    pub fn watch(&self, leader: &Child) -> Watch<'_> {
        self.tell(&format!("{}\n", leader.id()));
        Watch(self)
    }

    fn tell(&self, line: &str) {
        if let Some(mut pipe) = self.0.stdin.as_ref() {
            // If somebody has ended the watchdog, the run goes on without it.
            pipe.write_all(line.as_bytes()).ok();
        }
    }
}

impl Drop for Watch<'_> {
    /// The number of a group that has ended may be given to another process.
    fn drop(&mut self) {
        self.0.tell("\n");
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}
