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

/// The result of counting with [`journal::count`](count).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Resumed {
    /// The count, including the work that was already in the journal.
    ///
    /// If the search has a [shard](Search::shard), the count covers only that shard.
    pub count: Count,
    /// The number of work units that were already in the journal, and were not counted again.
    pub units_reused: u64,
    /// The number of work units in the shard, or in the complete count if there is no shard.
    pub units: u64,
}

/// Counts the solutions like [`Search::count`], and records its progress in a journal so that the
/// count can resume.
///
/// See the [module documentation](super) for an example.
///
/// If there is no file at `path`, a new journal is created. Otherwise the count continues from the
/// work that the journal has recorded.
///
/// The journal is locked during the count, so that two counts cannot write to it at the same time.
/// If the file system does not support locks, this function calls `warn_unlocked` and continues
/// without a lock. Pass `|| {}` if you do not need that warning.
///
/// This function ignores the same settings of `search` as [`Search::count`] does.
///
/// # Errors
///
/// - [`Error::Journal`] if the file is damaged, is in use, belongs to a different count, or cannot
///   be read or written.
/// - [`Error::Unsupported`] if you have turned [`Search::split`] off, because the count then has no
///   work units.
/// - The errors of [`Search::count`].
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
            "a journal does not work with `split(false)`, because such a search has no work \
             units. Remove `split(false)`"
                .into(),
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
