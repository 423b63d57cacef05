//! Finding and ending the processes that have left a program's process group, on Linux.
//!
//! Commands such as `timeout` and `setsid` leave the group, so a signal to the group does not reach
//! them or what they start. Such a *stray* is recognised in `/proc` in one of two ways. It has
//! inherited a mark in its environment, or its output goes to the program's pipes.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::io::{self, PipeWriter};
use std::path::{Path, PathBuf};
use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};

/// The environment variable that marks the processes of a program. Its value is the program's
/// folder.
const MARK_VARIABLE: &str = "QUEENSAT_RUN";

/// The file descriptors of standard output and standard error.
const OUTPUT_DESCRIPTORS: [u8; 2] = [1, 2];

/// The mark of the program that has `folder`, as it appears in `/proc/ID/environ`: `NAME=value`.
pub fn environment_mark(folder: &Path) -> OsString {
    let mut mark = OsString::from(format!("{MARK_VARIABLE}="));
    mark.push(folder);
    mark
}

/// What is needed to recognise the processes of one run.
pub struct Strays {
    mark: OsString,
    /// The names that `/proc` gives to the program's pipes, such as `pipe:[1234]`.
    pipe_names: Vec<PathBuf>,
    /// The processes that were there before the run, or that have been examined since.
    seen: HashSet<i32>,
}

impl Strays {
    /// Adds the mark to `command`, which is about to be started with its output going to `pipes`.
    pub fn mark(command: &mut Command, pipes: &[&PipeWriter], folder: &Path) -> io::Result<Self> {
        command.env(MARK_VARIABLE, folder);

        let mut pipe_names = Vec::new();
        for &pipe in pipes {
            let inode = rustix::fs::fstat(pipe)?.st_ino;
            pipe_names.push(PathBuf::from(format!("pipe:[{inode}]")));
        }

        Ok(Strays {
            mark: environment_mark(folder),
            pipe_names,
            seen: process_ids().into_iter().collect(),
        })
    }

    /// Ends every process of the run that is still there.
    pub fn kill(&mut self) {
        // A process may start another just before it is ended, so this repeats until it finds none.
        loop {
            let strays = self.find_new();
            if strays.is_empty() {
                return;
            }
            for stray in strays {
                kill_process(stray, Signal::KILL).ok();
            }
        }
    }

    /// The processes of the run that no earlier call has returned.
    fn find_new(&mut self) -> Vec<Pid> {
        let mut strays = Vec::new();
        for id in process_ids() {
            let is_new = self.seen.insert(id);
            if !is_new {
                continue;
            }

            let belongs_to_run = self.has_mark(id) || self.writes_to_pipes(id);
            if belongs_to_run && let Some(stray) = Pid::from_raw(id) {
                strays.push(stray);
            }
        }
        strays
    }

    /// Whether the process `id` has the mark in its environment.
    fn has_mark(&self, id: i32) -> bool {
        let environment = fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
        let mut entries = environment.split(|&byte| byte == 0);
        entries.any(|entry| entry == self.mark.as_encoded_bytes())
    }

    /// Whether the standard output or standard error of the process `id` is one of the program's
    /// pipes.
    fn writes_to_pipes(&self, id: i32) -> bool {
        OUTPUT_DESCRIPTORS.iter().any(|descriptor| {
            let target = fs::read_link(format!("/proc/{id}/fd/{descriptor}"));
            target.is_ok_and(|target| self.pipe_names.contains(&target))
        })
    }
}

/// The ids of all processes, which are the numbers among the names in `/proc`.
fn process_ids() -> Vec<i32> {
    let Ok(entries) = fs::read_dir("/proc") else {
        return Vec::new();
    };
    entries
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
        .collect()
}
