//! Reading and writing whole files, with errors that name them.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;

/// The folder in which a process finds its open files by number. `/dev/stdout` is a link into it.
const DESCRIPTORS: &str = "/dev/fd";

/// All of a file.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Creates the folder and those above it, unless they exist.
pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot create {}", path.display()))
}

/// Gives the file at `path` new contents, so that a kill leaves the old file or the new one.
///
/// The file keeps its mode, and links to it stay links. A device, a pipe or an open descriptor
/// cannot be replaced, and is written to.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || match Target::of(path)? {
        Target::File(path) => {
            let mut file = AtomicWriteFile::open(path)?;
            file.write_all(bytes)?;
            file.commit()
        }
        Target::Stdout => {
            let mut stdout = io::stdout().lock();
            stdout.write_all(bytes)?;
            stdout.flush()
        }
        Target::Stream => File::options().append(true).open(path)?.write_all(bytes),
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Refuses an `output` that is one of the `inputs`, under any name.
pub fn protect_inputs(
    output: &Path,
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Result<()> {
    for input in inputs {
        let input = input.as_ref();
        ensure!(
            !is_same_file(output, input),
            "the output is the input {}: choose another name",
            input.display()
        );
    }
    Ok(())
}

/// Whether both paths lead to one regular file. Nothing else is opened, as a pipe would block.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

/// What a path to write leads to.
enum Target {
    /// A regular file, which need not exist yet. The path does not end in a link.
    File(PathBuf),
    /// Opened a second time, it would have a second position, and writes would overlap.
    Stdout,
    Stream,
}

impl Target {
    fn of(path: &Path) -> io::Result<Self> {
        // This also refuses a circle of links, so the loop below ends.
        let is_stream = path.try_exists()? && !path.is_file();
        let mut path = std::path::absolute(path)?;
        while let Some(folder) = path.parent() {
            let real = |folder: &Path| fs::canonicalize(folder).ok();
            if real(folder).is_some_and(|folder| Some(folder) == real(DESCRIPTORS.as_ref())) {
                return Ok(if path.ends_with("1") {
                    Self::Stdout
                } else {
                    Self::Stream
                });
            }
            if !path.is_symlink() {
                break;
            }
            path = folder.join(fs::read_link(&path)?);
        }
        Ok(if is_stream {
            Self::Stream
        } else {
            Self::File(path)
        })
    }
}
