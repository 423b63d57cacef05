//! A process and all the processes that it starts, which are ended together.
//!
//! On Unix they are put in a process group, and on Windows in a job object. On Linux, `strays` also
//! finds those that leave the group.

use std::io::{self, PipeWriter};
use std::path::Path;
use std::process::{Child, Command};

#[cfg(target_os = "linux")]
use super::strays::Strays;

/// A running program and its descendants. Dropping this value ends all of them.
pub struct ProcessTree {
    /// The process that we have started ourselves.
    pub parent: Child,
    #[cfg(target_os = "linux")]
    strays: Strays,
    /// Dropping the job closes it, which ends its processes.
    #[cfg(windows)]
    _job: Option<win32job::Job>,
}

impl ProcessTree {
    /// Starts `command`, with `output` as its standard output and `errors` as its standard error.
    ///
    /// On Linux, `folder` identifies the processes of the tree, so no other running tree may have
    /// it.
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub fn spawn(
        mut command: Command,
        output: PipeWriter,
        errors: PipeWriter,
        folder: &Path,
    ) -> io::Result<Self> {
        // The number 0 asks for a new group, which the program leads.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(target_os = "linux")]
        let strays = Strays::mark(&mut command, &[&output, &errors], folder)?;

        // If we kept the pipes open, they would never end. `command` closes our copies when it is
        // dropped.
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

/// Puts `process` in a new job, which ends its processes when it is closed. Returns `None` if that
/// fails, as it does if the process has ended already.
#[cfg(windows)]
fn job_of(process: &Child) -> Option<win32job::Job> {
    use std::os::windows::io::AsRawHandle;

    let mut limits = win32job::ExtendedLimitInfo::new();
    let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close()).ok()?;
    job.assign_process(process.as_raw_handle() as isize).ok()?;
    Some(job)
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // Errors are ignored, because each of these steps fails if nothing is left to end.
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
