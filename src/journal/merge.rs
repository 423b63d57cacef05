//! Adding up a count that was done in shards. This file reads the journals and checks that they
//! belong together, and the [`Ledger`] does the arithmetic.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::defect::Defect;
use super::header::{Header, PROBLEM_LINE};
use super::ledger::Ledger;
use super::merged::Merged;
use super::reader::Reader;
use crate::board::{Position, Symmetries};
use crate::engine::Stop;
use crate::search::units::Units;
use crate::{Control, Error, limits};

/// Adds up the journals at `paths` to get the total of a count.
///
/// See the [module documentation](super) for an example.
///
/// The field [`Merged::sum`] of the result has the total, or says why there is none. For example,
/// some work units may still be missing.
///
/// The first lines of a journal, its *header*, say which problem it counts. If no journal has a
/// complete header, the problem is not known and the result is `None`.
///
/// Each file is read only once, even if `paths` names it twice or includes a link to it. This
/// function uses only the stop token and the timeout of `control`.
///
/// # Errors
///
/// - [`Error::Journal`] if a file cannot be read, is damaged, or belongs to a different count than
///   the first journal.
/// - [`Error::Stopped`] if the call is stopped.
pub fn merge(paths: &[impl AsRef<Path>], control: &Control) -> Result<Option<Merged>, Error> {
    let control = control.start()?;
    let paths = distinct_files(paths);

    let mut ledger = None;
    for (index, path) in (0..).zip(&paths) {
        let file = File::open(path).map_err(|error| Defect::Io(error).in_file(path))?;
        let mut reader = Reader::new(BufReader::new(file));
        let Some(header) = reader.header().map_err(|defect| defect.in_file(path))? else {
            continue;
        };

        // The first header decides what is counted.
        let ledger = match &mut ledger {
            Some(ledger) => ledger,
            None => {
                check_number_of_units(&header, path, &control.stop)?;
                ledger.insert(Ledger::new(&header, &paths))
            }
        };
        check_same_count(&header, ledger.header(), path)?;

        ledger.note_shard(header.shard);
        while let Some(record) = reader
            .record(&header)
            .map_err(|defect| defect.in_file(path))?
        {
            control.stop.check()?;
            ledger.add(record, index);
        }
    }

    ledger.map(Ledger::finish).transpose()
}

/// The first path of each file in `paths`. Reading a file twice would look like a second count
/// that confirms the first.
fn distinct_files(paths: &[impl AsRef<Path>]) -> Vec<PathBuf> {
    // A file whose id cannot be read is known by its path.
    paths
        .iter()
        .map(|path| path.as_ref().to_owned())
        .unique_by(|path| file_id::get_file_id(path).map_err(|_| path.clone()))
        .collect()
}

/// Divides the problem into units again, and compares their number with the one in `header`.
/// Otherwise a header with too small a number would make a partial sum look complete.
fn check_number_of_units(header: &Header, path: &Path, stop: &Stop) -> Result<(), Error> {
    let problem = &header.problem;
    problem.check_open_rows(limits::SEARCHED_ROWS)?;
    let units = match Position::of(problem) {
        Some(start) => Units::new(start, Symmetries::of(problem), stop)?.len(),
        None => 0,
    };

    if units != header.units {
        let defect = Defect::Damaged {
            line: PROBLEM_LINE,
            what: "it has the wrong number of work units for its problem",
        };
        return Err(defect.in_file(path));
    }
    Ok(())
}

/// Checks that `header`, from the journal at `path`, is for a shard of the count `expected`.
fn check_same_count(header: &Header, expected: &Header, path: &Path) -> Result<(), Error> {
    let found = header.without_shard();
    if found != *expected {
        let defect = Defect::OtherCount {
            found: found.describe(),
            expected: expected.describe(),
        };
        return Err(defect.in_file(path));
    }
    Ok(())
}
