//! A process and all that it starts, which end together.

use std::io::{self, PipeWriter};
use std::path::Path;
use std::process::{Child, Command};

/// The variable of the environment by which the members of a tree are known. Its value is their folder.
#[cfg(target_os = "linux")]
pub const MARK: &str = "QUEENSAT_RUN";

/// Dropping it ends every member.
pub struct ProcessTree {
    pub parent: Child,
    #[cfg(target_os = "linux")]
    strays: linux::Strays,
    /// Closing it ends its processes.
    #[cfg(windows)]
    _job: Option<win32job::Job>,
}

impl ProcessTree {
    /// `pipes` are the standard output and the standard error. `folder` is this tree's alone.
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub fn spawn(mut command: Command, pipes: [PipeWriter; 2], folder: &Path) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(target_os = "linux")]
        let strays = linux::Strays::mark(&mut command, &pipes, folder)?;

        // This process must not keep the pipes open, and drops them with `command`.
        let [output, errors] = pipes;
        command.stdout(output).stderr(errors);
        let parent = command.spawn()?;
        Ok(ProcessTree {
            #[cfg(target_os = "linux")]
            strays,
            #[cfg(windows)]
            _job: job_of(&parent),
            parent,
        })
    }
}

/// `None` if the process has ended already.
#[cfg(windows)]
fn job_of(process: &Child) -> Option<win32job::Job> {
    use std::os::windows::io::AsRawHandle;

    let mut limits = win32job::ExtendedLimitInfo::new();
    let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close()).ok()?;
    job.assign_process(process.as_raw_handle() as isize)
        .ok()
        .map(|()| job)
}

impl Drop for ProcessTree {
    // Each of these fails if nothing is left to end.
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            kill_process_group(Pid::from_child(&self.parent), Signal::KILL).ok();
        }
        self.parent.kill().ok();
        self.parent.wait().ok();
        #[cfg(target_os = "linux")]
        self.strays.kill();
    }
}

/// `timeout` and `setsid` leave the process group. What they start is known by a variable that it
/// inherits, or by where its output goes.
#[cfg(target_os = "linux")]
mod linux {
    use std::collections::HashSet;
    use std::fs;
    use std::io::{self, PipeWriter};
    use std::path::{Path, PathBuf};
    use std::process::Command;

    use rustix::process::{Pid, Signal, kill_process};

    use super::MARK;

    pub struct Strays {
        folder: PathBuf,
        /// What `/proc` calls the pipes of the tree's output.
        pipes: Vec<PathBuf>,
        /// The processes that are older than the tree, or have been looked at.
        seen: HashSet<i32>,
    }

    fn processes() -> impl Iterator<Item = i32> {
        let entries = fs::read_dir("/proc").into_iter().flatten();
        entries.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
    }

    impl Strays {
        pub fn mark(
            command: &mut Command,
            pipes: &[PipeWriter],
            folder: &Path,
        ) -> io::Result<Self> {
            command.env(MARK, folder);

            let mut names = Vec::new();
            for pipe in pipes {
                let inode = rustix::fs::fstat(pipe)?.st_ino;
                names.push(format!("pipe:[{inode}]").into());
            }
            Ok(Strays {
                folder: folder.into(),
                pipes: names,
                seen: processes().collect(),
            })
        }

        pub fn kill(&mut self) {
            // One may start another before it ends, so this looks until it finds none.
            loop {
                let new = Vec::from_iter(processes().filter(|&id| self.seen.insert(id)));
                let members = Vec::from_iter(
                    new.into_iter()
                        .filter(|&id| self.is_member(id))
                        .filter_map(Pid::from_raw),
                );
                if members.is_empty() {
                    return;
                }
                for member in members {
                    kill_process(member, Signal::KILL).ok();
                }
            }
        }

        fn is_member(&self, id: i32) -> bool {
            let mark = [
                MARK.as_bytes(),
                b"=",
                self.folder.as_os_str().as_encoded_bytes(),
            ]
            .concat();
            let environment = fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
            let writes_here = |stream| {
                fs::read_link(format!("/proc/{id}/fd/{stream}"))
                    .is_ok_and(|file| self.pipes.contains(&file))
            };
            environment
                .split(|&byte| byte == 0)
                .any(|variable| variable == mark)
                || [1, 2].into_iter().any(writes_here)
        }
    }
}
