//! A count that records each finished unit in a journal, and skips the units that are recorded.

use std::path::Path;

use super::defect::Defect;
use super::file::JournalFile;
use super::header::Header;
use super::line::Record;
use crate::Error;
use crate::engine::Statistics;
use crate::search::count::count_units;
use crate::search::jobs::Jobs;
use crate::search::plan::{Plan, Source};
use crate::search::{Control, Count, Search, Task};

/// The result of a count with a journal.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Resumed {
    /// The count of the shard.
    pub count: Count,
    /// The number of units that were already in the journal.
    pub units_reused: u64,
    /// The number of units in the shard.
    pub units: u64,
}

/// Counts as [`Search::count`] does, and keeps the finished work in the journal at `path`.
///
/// The journal is made if it does not exist. If its file system has no locks, `warn_unlocked` is
/// called and the count goes on. See the [module](super) for an example.
///
/// It ignores the same settings of `search` as [`Search::count`].
///
/// # Errors
///
/// [`Error::Journal`] if the file is damaged, in use, or for another count. [`Error::Unsupported`] if
/// the search is not [split](Search::split).
pub fn count(search: &Search, path: &Path, warn_unlocked: impl Fn()) -> Result<Resumed, Error> {
    let mut search = search.clone();
    search.settings.has_journal = true;
    search.run(Task::Count, |plan, control, statistics| {
        resume(plan, path, &warn_unlocked, control, statistics)
    })
}

/// Counts the units of `plan` that the journal at `path` does not have yet.
fn resume(
    plan: &Plan,
    path: &Path,
    warn_unlocked: &dyn Fn(),
    control: &Control,
    statistics: &mut Statistics,
) -> Result<Resumed, Error> {
    if plan.division.source != Source::Units {
        return Err(Error::Unsupported(
            "a search that is not split has no units to record".into(),
        ));
    }
    let Ok(jobs) = Jobs::new(plan, &control.stop) else {
        // The call was stopped while the problem was being divided into units.
        return Ok(Resumed {
            count: Count::Stopped { at_least: 0 },
            units_reused: 0,
            units: 0,
        });
    };

    let header = Header {
        problem: plan.problem.clone(),
        unique: plan.unique,
        units: jobs.unit_count(),
        shard: plan.shard,
    };
    let (mut journal, recorded) =
        JournalFile::open(path, &header, warn_unlocked).map_err(|defect| defect.in_file(path))?;

    let counted = count_units(
        plan,
        &jobs,
        &recorded,
        &mut |unit, value| Ok(journal.append(Record { unit, value })?),
        control,
        statistics,
    );
    let count = match counted {
        Ok(count) => count,
        Err(Error::Io(error)) => return Err(Defect::Write(error).in_file(path)),
        Err(error) => return Err(error),
    };
    journal
        .sync()
        .map_err(|error| Defect::Write(error).in_file(path))?;

    Ok(Resumed {
        count,
        units_reused: recorded.len() as u64,
        units: plan.shard.size(jobs.unit_count()),
    })
}
