//! Keeps a command from overwriting its own input, as `queensat solve p.txt -o p.txt` would.
//! Files are compared by their [`Identity`], so a link or a redirection does not get past this.

use std::cell::RefCell;
use std::path::Path;

use anyhow::{Result, bail};

use super::draft::partial_path;
use super::input;
use super::place::{Identity, Place, is_standard_stream};

/// The files that no output may replace.
#[derive(Default)]
pub struct ProtectedFiles {
    files: RefCell<Vec<ProtectedFile>>,
}

struct ProtectedFile {
    identity: Identity,
    /// What messages call the file.
    name: String,
}

impl ProtectedFiles {
    /// Protects the file at `path`. For `-`, that is the file behind standard input, if any.
    pub fn add(&self, path: &Path) {
        let file = if is_standard_stream(path) {
            Path::new("/dev/stdin")
        } else {
            path
        };
        if let Some(identity) = Identity::of(file) {
            let name = input::name(path);
            self.files
                .borrow_mut()
                .push(ProtectedFile { identity, name });
        }
    }

    /// Fails if writing to `path` could change a protected file. `None` is standard output.
    pub fn check_output(&self, path: Option<&Path>) -> Result<()> {
        let (file, name) = match path {
            Some(path) => (path, path.display().to_string()),
            None => (Path::new("/dev/stdout"), "standard output".to_owned()),
        };
        self.check_file(file, &name)?;

        // Writing FILE also changes FILE.partial: a partial result replaces it, and a complete
        // result removes it.
        if let Ok(Place::Path(file)) = Place::of(file) {
            let partial = partial_path(&file);
            let name = format!("{}, where a partial result would go,", partial.display());
            self.check_file(&partial, &name)?;
        }
        Ok(())
    }

    /// Fails if the file at `path` is protected. The message calls it `name`.
    fn check_file(&self, path: &Path, name: &str) -> Result<()> {
        let Some(identity) = Identity::of(path) else {
            return Ok(());
        };
        for file in self.files.borrow().iter() {
            if file.identity == identity {
                let input = &file.name;
                bail!(
                    "{name} is the same file as the input {input}. Write the result to another \
                     file"
                );
            }
        }
        Ok(())
    }
}
