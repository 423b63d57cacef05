//! The journal file of a count that is running: opening it, locking it and adding records to it.

use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use super::defect::Defect;
use super::header::Header;
use super::line::Record;
use super::reader::Reader;
use crate::search::count::Values;

/// How often records are forced onto the disk, which limits what a power cut loses. Each record
/// reaches the operating system at once, and that is enough if only the process dies.
const SYNC_EVERY: Duration = Duration::from_secs(2);

/// An open journal. It is locked if the file system has locks, and the next write goes after its
/// last complete line.
pub struct JournalFile {
    file: File,
    /// The [`Header::seed`], from which the checksum of each record continues.
    seed: u32,
    last_sync: Instant,
}

impl JournalFile {
    /// Opens or makes the journal for `header`, and also returns the values that it already has.
    /// An existing file is changed only after all of it has been read without finding a defect.
    ///
    /// `warn_unlocked` is called if the file system has no locks.
    pub fn open(
        path: &Path,
        header: &Header,
        warn_unlocked: &dyn Fn(),
    ) -> Result<(Self, Values), Defect> {
        let mut file = open_and_lock(path, warn_unlocked)?;

        let mut reader = Reader::new(BufReader::new(&file));
        let recorded = match reader.header()? {
            Some(found) if found == *header => {
                let recorded = read_values(&mut reader, header)?;
                let end = reader.complete_bytes();
                remove_torn_line(&mut file, end).map_err(Defect::Write)?;
                recorded
            }
            Some(found) => {
                return Err(Defect::OtherCount {
                    found: found.describe(),
                    expected: header.describe(),
                });
            }
            None => {
                write_rest_of_header(&mut file, header)?;
                Values::new()
            }
        };

        let journal = JournalFile {
            file,
            seed: header.seed(),
            last_sync: Instant::now(),
        };
        Ok((journal, recorded))
    }

    pub fn append(&mut self, record: Record) -> io::Result<()> {
        self.file.write_all(record.to_line(self.seed).as_bytes())?;
        if self.last_sync.elapsed() >= SYNC_EVERY {
            self.sync()?;
        }
        Ok(())
    }

    /// Forces all records onto the disk.
    pub fn sync(&mut self) -> io::Result<()> {
        self.file.sync_data()?;
        self.last_sync = Instant::now();
        Ok(())
    }
}

fn open_and_lock(path: &Path, warn_unlocked: &dyn Fn()) -> Result<File, Defect> {
    let file = File::options()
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
    Ok(file)
}

/// Reads all records. A unit may be recorded more than once, but only with the same value.
fn read_values(reader: &mut Reader<impl BufRead>, header: &Header) -> Result<Values, Defect> {
    let mut values = Values::new();
    while let Some(record) = reader.record(header)? {
        let earlier = values.insert(record.unit, record.value);
        if earlier.is_some_and(|earlier| earlier != record.value) {
            return Err(
                reader.damaged("an earlier line has a different count for the same work unit")
            );
        }
    }
    Ok(values)
}

/// Removes a last line that a crash has cut short, if there is one. `end` is the end of the last
/// complete line, and the next write goes there.
fn remove_torn_line(file: &mut File, end: u64) -> io::Result<()> {
    file.set_len(end)?;
    file.seek(SeekFrom::Start(end))?;
    Ok(())
}

/// Writes the part of `header` that `file` does not have yet. The file is new, or a crash has cut
/// it off inside its header.
fn write_rest_of_header(file: &mut File, header: &Header) -> Result<(), Defect> {
    let mut written = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut written)?;

    match header.text().as_bytes().strip_prefix(written.as_slice()) {
        Some(rest) => file.write_all(rest).map_err(Defect::Write),
        None => Err(Defect::OtherCount {
            found: "another count".into(),
            expected: header.describe(),
        }),
    }
}

/// Whether `attempt` has locked the file. Some cluster file systems have no locks at all, and that
/// is not an error.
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

    const ENOSYS: i32 = 38;
    const EIO: i32 = 5;

    fn failure(errno: i32) -> Result<(), TryLockError> {
        Err(TryLockError::Error(io::Error::from_raw_os_error(errno)))
    }

    #[test]
    fn only_a_file_system_without_locks_goes_unlocked() {
        assert!(matches!(is_locked(failure(ENOSYS)), Ok(false)));
        assert!(matches!(is_locked(failure(EIO)), Err(Defect::Io(_))));
    }
}
