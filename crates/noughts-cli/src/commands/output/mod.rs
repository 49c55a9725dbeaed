//! The one way in which a command writes a file.
//!
//! A file that exists is replaced only if it is empty or plainly of the [`Kind`] that is being
//! written, and never if it is an input. It is replaced whole or not at all.

mod kind;

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use same_file::{Handle, is_same_file};
use tempfile::{Builder, NamedTempFile};

pub use self::kind::Kind;
use crate::console::{bad_input, printable};

/// How the name of a draft begins.
const DRAFT: &str = "unfinished-";

/// A file that is being written. Nothing is replaced until it is kept.
pub struct Output {
    /// As the user named it.
    path: PathBuf,
    kind: Kind,
    writer: Box<dyn Write + Send>,
    /// With its target. The draft lies beside that, and is deleted unless it is kept.
    draft: Option<(NamedTempFile, PathBuf)>,
}

/// Refuses the paths, as bad input, unless each can be written later and no two are one file.
pub fn check(outputs: &[(impl AsRef<Path>, Kind)], inputs: &[PathBuf]) -> Result<()> {
    let mut targets = Vec::new();
    for (path, kind) in outputs {
        let path = path.as_ref();
        // A named pipe can be opened only once.
        if !is_stream(path)
            && let Some((_, target)) = Output::create(path, *kind, inputs)?.draft
        {
            if targets.contains(&target) {
                return Err(refusal(path, "two outputs need two different files"));
            }
            targets.push(target);
        }
    }
    Ok(())
}

/// Writes a file in one go, after [`check`].
pub fn save(
    path: &Path,
    kind: Kind,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let mut output = Output::create(path, kind, &[])?;
    let mut buffer = BufWriter::new(&mut output);
    write(&mut buffer).and_then(|()| buffer.flush()).with_context(|| cannot_write(path))?;
    drop(buffer);
    output.keep()
}

/// Whether writing to either path would make or replace the same file.
pub fn is_one_file(one: &Path, other: &Path) -> bool {
    follow_links(one).is_ok_and(|one| follow_links(other).ok() == Some(one))
}

pub fn is_draft(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DRAFT))
}

pub fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|error| {
        bad_input(printable(&format!("cannot make the folder {}: {error}", path.display())))
    })
}

impl Output {
    /// Refuses the path, as bad input, if it may not or cannot be written.
    pub fn create(path: &Path, kind: Kind, inputs: &[PathBuf]) -> Result<Self> {
        Self::open(path, kind, inputs).map_err(|error| refusal(path, error))
    }

    fn open(path: &Path, kind: Kind, inputs: &[PathBuf]) -> io::Result<Self> {
        let output =
            |writer: Box<dyn Write + Send>, draft| Self { path: path.into(), kind, writer, draft };
        if names_standard_output(path, kind) {
            if io::stdout().is_terminal() {
                return Err(io::Error::other("a proof is not text: send it to a file or a pipe"));
            }
            return Ok(output(Box::new(io::stdout()), None));
        }
        let is_it = |input: &PathBuf| input.is_file() && is_same_file(path, input).unwrap_or(false);
        if path.is_file() && inputs.iter().any(is_it) {
            return Err(io::Error::other("it is an input of this command. Choose another name"));
        }
        if is_stream(path) {
            return Ok(output(Box::new(OpenOptions::new().append(true).open(path)?), None));
        }
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::Error::other("it names a folder. Name a file"));
        }
        let target = follow_links(path)?;
        may_replace(&target, kind)?;
        let draft = Builder::new()
            .prefix(DRAFT)
            .make_in(target.parent().unwrap_or(&target), |draft| File::create_new(draft))?;
        if let Ok(old) = fs::metadata(&target) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(output(Box::new(draft.as_file().try_clone()?), Some((draft, target))))
    }

    pub fn is_standard_output(&self) -> bool {
        names_standard_output(&self.path, self.kind)
    }

    /// Whether it is a file, and no pipe or device.
    pub fn is_file(&self) -> bool {
        self.draft.is_some()
    }

    /// Puts the whole file in its place.
    pub fn keep(self) -> Result<()> {
        let Some((draft, target)) = self.draft else { return Ok(()) };
        let failure = || cannot_write(&self.path);
        draft.as_file().sync_all().with_context(failure)?;
        // A proof may take hours, in which another file can appear. Neither is thrown away.
        if let Err(error) = may_replace(&target, self.kind) {
            let (_, draft) = draft.keep().with_context(failure)?;
            let cause = format!("{error}. The new file is {}", draft.display());
            return Err(refusal(&self.path, printable(&cause)));
        }
        draft.persist(target).map(drop).map_err(|refused| refused.error).with_context(failure)
    }

    pub fn failure(&self, error: io::Error) -> anyhow::Error {
        anyhow::Error::new(error).context(cannot_write(&self.path))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

fn names_standard_output(path: &Path, kind: Kind) -> bool {
    kind == Kind::Proof && ["-", "/dev/stdout"].map(Path::new).contains(&path)
}

fn may_replace(path: &Path, kind: Kind) -> io::Result<()> {
    // Asking for the right to write refuses a read-only file, which a rename would replace.
    match OpenOptions::new().read(true).write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error),
        Ok(file) if file.metadata()?.len() == 0 || kind.is_in(&file)? => Ok(()),
        Ok(_) => Err(io::Error::other(format!(
            "it exists and is not {kind}. Move it away, or write somewhere else"
        ))),
    }
}

/// Whether it is a device, a pipe or our own output: something to write into, and not to replace.
fn is_stream(path: &Path) -> bool {
    let is_ours = |ours: io::Result<Handle>| {
        ours.is_ok_and(|ours| Handle::from_path(path).ok() == Some(ours))
    };
    fs::metadata(path).is_ok_and(|each| match each.is_file() {
        true => is_ours(Handle::stdout()) || is_ours(Handle::stderr()),
        false => !each.is_dir(),
    })
}

/// The file that `path` leads to, which need not exist yet. A link to it stays a link.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    match (path.canonicalize(), path.parent().zip(path.file_name())) {
        (Err(error), Some((folder, name))) if error.kind() == ErrorKind::NotFound => {
            match path.read_link() {
                Ok(link) => follow_links(&folder.join(link)),
                Err(_) => Ok(folder.canonicalize()?.join(name)),
            }
        }
        (found, _) => found,
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", printable(&path.to_string_lossy()))
}

fn refusal(path: &Path, cause: impl std::fmt::Display) -> anyhow::Error {
    bad_input(format!("{}: {cause}", cannot_write(path)))
}
