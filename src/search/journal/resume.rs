//! A count that records each finished unit, and starts from what is recorded.

use std::collections::HashMap;
use std::fs::{File, TryLockError};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use super::format::{self, Header, Reader};
use super::{Cause, JournalError, divide};
use crate::Error;
use crate::board::Problem;
use crate::engine::{Halt, Statistics};
use crate::search::count::{Counting, Tally, engine_for};
use crate::search::{Count, Report, Settings, Watch};

/// Each record reaches the system at once, which is enough if only the process dies. This bounds
/// what a power cut loses.
const SYNC_EVERY: Duration = Duration::from_secs(2);

/// The result of a count with a journal.
#[derive(Clone, Copy, Debug)]
pub struct Resumed {
    /// The count of the shard.
    pub count: Count,
    /// The units that the journal held already.
    pub units_reused: u64,
    /// The units of the shard.
    pub units: u64,
}

/// Counts the shard of `settings`, with the journal at `path`, which is made if it is not there.
/// If its file system has no locks, that calls `warn_unlocked`.
pub fn count(
    problem: &Problem,
    settings: &Settings,
    path: &Path,
    watch: Watch,
    warn_unlocked: &dyn Fn(),
) -> Result<Report<Resumed>, JournalError> {
    if !settings.split {
        return Err(Error::Unsupported("a search that is not split has no units to record".into()).into());
    }
    let engine = engine_for(problem, settings);
    settings.start(problem, engine)?;
    let report = |count, units_reused, units, statistics| Report {
        result: Resumed { count, units_reused, units },
        engine: Some(engine),
        statistics,
    };
    let Ok(division) = divide(problem, watch.stop) else {
        return Ok(report(Count::Stopped { at_least: 0 }, 0, 0, Statistics::default()));
    };
    let units = division.as_ref().map_or(0, |(_, units)| units.len());
    let header = Header { problem: problem.clone(), unique: settings.unique, units, shard: settings.shard };
    let (mut journal, recorded) = Journal::open(path, &header, warn_unlocked).map_err(|cause| cause.in_file(path))?;

    let mut written = Ok(());
    let (count, statistics) = match &division {
        None => (Count::Complete(0), Statistics::default()),
        Some((start, units)) => Counting { problem, settings, start, units, watch }.run(
            Tally { units: recorded.len() as u64, sum: recorded.values().sum() },
            |unit| !recorded.contains_key(&unit),
            |unit, value| {
                // After a failed write, another record would bury the torn line in the middle.
                if written.is_ok() {
                    written = journal.append(unit, value);
                }
                written.as_ref().copied().map_err(|_| Halt)
            },
        )?,
    };
    written.and_then(|()| journal.file.sync_data()).map_err(|error| Cause::Write(error).in_file(path))?;
    Ok(report(count, recorded.len() as u64, settings.shard.size(units), statistics))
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
    fn open(path: &Path, header: &Header, warn_unlocked: &dyn Fn()) -> Result<(Self, HashMap<u64, u128>), Cause> {
        let mut file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        if !file.metadata()?.is_file() {
            return Err(Cause::NotAJournal);
        }
        if !is_locked(file.try_lock())? {
            warn_unlocked();
        }

        let mut reader = Reader::new(BufReader::new(&file));
        let mut recorded = HashMap::new();
        match reader.header()? {
            Some(found) if found == *header => {
                while let Some((unit, value)) = reader.record(header)? {
                    if recorded.insert(unit, value).is_some_and(|earlier| earlier != value) {
                        return Err(reader.damaged("an earlier line has another count for its unit"));
                    }
                }
                let end = reader.whole_bytes();
                file.set_len(end).and_then(|()| file.seek(SeekFrom::Start(end))).map_err(Cause::Write)?;
            }
            Some(found) => return Err(Cause::Foreign { found: found.describe(), expected: header.describe() }),
            None => complete_header(&mut file, header)?,
        }
        Ok((Journal { file, seed: header.seed(), synced: Instant::now() }, recorded))
    }

    fn append(&mut self, unit: u64, value: u128) -> io::Result<()> {
        self.file.write_all(format::record(self.seed, unit, value).as_bytes())?;
        if self.synced.elapsed() >= SYNC_EVERY {
            self.file.sync_data()?;
            self.synced = Instant::now();
        }
        Ok(())
    }
}

/// Writes the part of `header` that a new file, or one torn in its header, does not have yet.
fn complete_header(file: &mut File, header: &Header) -> Result<(), Cause> {
    let mut begun = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut begun)?;
    match header.text().as_bytes().strip_prefix(&begun[..]) {
        Some(rest) => file.write_all(rest).map_err(Cause::Write),
        None => Err(Cause::Foreign { found: "another count".into(), expected: header.describe() }),
    }
}

/// Whether an attempt has taken the lock. Some cluster file systems have none to take.
fn is_locked(attempt: Result<(), TryLockError>) -> Result<bool, Cause> {
    match attempt {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Err(Cause::InUse),
        Err(TryLockError::Error(error)) if error.kind() == io::ErrorKind::Unsupported => Ok(false),
        Err(TryLockError::Error(error)) => Err(Cause::Io(error)),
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
        assert!(matches!(is_locked(failure(EIO)), Err(Cause::Io(_))));
    }
}
