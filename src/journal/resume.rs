//! A count that records each finished unit, and starts from what is recorded.

use std::fs::{File, TryLockError};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use super::Defect;
use super::format::{self, Header, Reader};
use crate::Error;
use crate::engine::Statistics;
use crate::search::Control;
use crate::search::Count;
use crate::search::count::{Values, count_units};
use crate::search::jobs::Jobs;
use crate::search::plan::{Plan, Source};
use crate::search::{Search, Task};

/// Each record reaches the system at once, which is enough if only the process dies. This bounds
/// what a power cut loses.
const SYNC_EVERY: Duration = Duration::from_secs(2);

/// The result of a count with a journal.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Resumed {
    /// The count of the shard.
    pub count: Count,
    /// The units that the journal held already.
    pub units_reused: u64,
    /// The units of the shard.
    pub units: u64,
}

/// Counts as [`Search::count`] does, with the journal at `path`, which is made if it is not there.
/// If its file system has no locks, that calls `warn_unlocked`. See the [module](super) for an example.
///
/// # Errors
///
/// [`Error::Journal`] if the file is damaged, in use, or for another count.
pub fn count(search: &Search, path: &Path, warn_unlocked: impl Fn()) -> Result<Resumed, Error> {
    let mut search = search.clone();
    search.settings.has_journal = true;
    search.run(Task::Count, |plan, control, statistics| {
        resume(plan, path, &warn_unlocked, control, statistics)
    })
}

fn resume(
    plan: &Plan,
    path: &Path,
    warn_unlocked: &dyn Fn(),
    control: &Control,
    statistics: &mut Statistics,
) -> Result<Resumed, Error> {
    if plan.source != Source::Units {
        return Err(Error::Unsupported(
            "a search that is not split has no units to record".into(),
        ));
    }
    let Ok(jobs) = Jobs::new(plan, &control.stop) else {
        return Ok(Resumed {
            count: Count::Stopped { at_least: 0 },
            units_reused: 0,
            units: 0,
        });
    };
    let header = Header {
        problem: plan.problem.clone(),
        unique: plan.unique,
        units: jobs.units(),
        shard: plan.shard,
    };
    let (mut journal, recorded) =
        Journal::open(path, &header, warn_unlocked).map_err(|cause| cause.in_file(path))?;

    let write_failed = |error| Defect::Write(error).in_file(path);
    let mut record = |unit, value| Ok(journal.append(unit, value)?);
    let count =
        count_units(plan, &jobs, &recorded, &mut record, control, statistics).map_err(|error| {
            match error {
                Error::Io(error) => write_failed(error),
                error => error,
            }
        })?;
    journal.file.sync_data().map_err(write_failed)?;
    Ok(Resumed {
        count,
        units_reused: recorded.len() as u64,
        units: plan.shard.size(jobs.units()),
    })
}

/// A journal that is locked, and positioned after its last whole line.
struct Journal {
    file: File,
    seed: u32,
    synced: Instant,
}

impl Journal {
    /// Opens the journal and returns the value of each recorded unit. The file is changed only
    /// after all of it has been found sound.
    fn open(
        path: &Path,
        header: &Header,
        warn_unlocked: &dyn Fn(),
    ) -> Result<(Self, Values), Defect> {
        let mut file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        if !file.metadata()?.is_file() {
            return Err(Defect::NotAJournal);
        }
        if !is_locked(file.try_lock())? {
            warn_unlocked();
        }

        let mut reader = Reader::new(BufReader::new(&file));
        let mut recorded = Values::new();
        match reader.header()? {
            Some(found) if found == *header => {
                while let Some((unit, value)) = reader.record(header)? {
                    if recorded
                        .insert(unit, value)
                        .is_some_and(|earlier| earlier != value)
                    {
                        return Err(
                            reader.damaged("an earlier line has another count for its unit")
                        );
                    }
                }
                let end = reader.whole_bytes();
                file.set_len(end)
                    .and_then(|()| file.seek(SeekFrom::Start(end)))
                    .map_err(Defect::Write)?;
            }
            Some(found) => {
                return Err(Defect::Foreign {
                    found: found.describe(),
                    expected: header.describe(),
                });
            }
            None => complete_header(&mut file, header)?,
        }
        Ok((
            Journal {
                file,
                seed: header.seed(),
                synced: Instant::now(),
            },
            recorded,
        ))
    }

    fn append(&mut self, unit: u64, value: u128) -> io::Result<()> {
        self.file
            .write_all(format::record(self.seed, unit, value).as_bytes())?;
        if self.synced.elapsed() >= SYNC_EVERY {
            self.file.sync_data()?;
            self.synced = Instant::now();
        }
        Ok(())
    }
}

/// Writes the part of `header` that a new file, or one torn in its header, does not have yet.
fn complete_header(file: &mut File, header: &Header) -> Result<(), Defect> {
    let mut begun = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut begun)?;
    match header.text().as_bytes().strip_prefix(&begun[..]) {
        Some(rest) => file.write_all(rest).map_err(Defect::Write),
        None => Err(Defect::Foreign {
            found: "another count".into(),
            expected: header.describe(),
        }),
    }
}

/// Whether an attempt has taken the lock. Some cluster file systems have none to take.
fn is_locked(attempt: Result<(), TryLockError>) -> Result<bool, Defect> {
    match attempt {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Err(Defect::InUse),
        Err(TryLockError::Error(error)) if error.kind() == io::ErrorKind::Unsupported => Ok(false),
        Err(TryLockError::Error(error)) => Err(Defect::Io(error)),
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_system_without_locks_goes_unlocked() {
        let failure = |errno| Err(TryLockError::Error(io::Error::from_raw_os_error(errno)));
        const ENOSYS: i32 = 38;
        const EIO: i32 = 5;
        assert!(matches!(is_locked(failure(ENOSYS)), Ok(false)));
        assert!(matches!(is_locked(failure(EIO)), Err(Defect::Io(_))));
    }
}
