//! Where `solve --proof` writes. A file is replaced only by a whole proof.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::{Builder, NamedTempFile};

use crate::console::{bad_input, printable};

pub struct ProofFile {
    path: PathBuf,
    sink: Sink,
}

enum Sink {
    StandardOutput(io::Stdout),
    /// A named pipe or a device.
    Stream(File),
    /// It lies beside the file, and is deleted unless it is kept.
    Draft(NamedTempFile),
}

impl ProofFile {
    /// Fails at once where the proof could not be written later.
    pub fn create(path: &Path) -> Result<Self> {
        if ["-", "/dev/stdout"].map(Path::new).contains(&path) {
            if io::stdout().is_terminal() {
                return Err(bad_input("a proof is not text: send it to a file or a pipe"));
            }
            return Ok(Self { path: path.into(), sink: Sink::StandardOutput(io::stdout()) });
        }
        // A link stays a link, and what it points to is replaced.
        let target = path.canonicalize().unwrap_or_else(|_| path.into());
        let sink = if path.exists() && !path.is_file() {
            File::create(path).map(Sink::Stream)
        } else {
            let folder = target.parent().unwrap_or(&target);
            Builder::new()
                .prefix("unfinished-proof-")
                .make_in(folder, |draft| File::create_new(draft))
                .map(Sink::Draft)
        };
        let sink = sink.map_err(|error| bad_input(format!("{}: {error}", cannot_write(path))))?;
        Ok(Self { path: target, sink })
    }

    pub fn is_standard_output(&self) -> bool {
        matches!(self.sink, Sink::StandardOutput(_))
    }

    /// The proof is whole.
    pub fn keep(self) -> Result<()> {
        if let Sink::Draft(draft) = self.sink {
            let failure = |error| anyhow::Error::new(error).context(cannot_write(&self.path));
            draft.persist(&self.path).map_err(|refused| failure(refused.error))?;
        }
        Ok(())
    }

    pub fn failure(&self, error: io::Error) -> anyhow::Error {
        anyhow::Error::new(error).context(cannot_write(&self.path))
    }

    fn writer(&mut self) -> &mut dyn Write {
        match &mut self.sink {
            Sink::StandardOutput(out) => out,
            Sink::Stream(file) => file,
            Sink::Draft(draft) => draft,
        }
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write the proof to {}", printable(&path.to_string_lossy()))
}

impl Write for ProofFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}
