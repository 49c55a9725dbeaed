//! A child process that speaks in lines, and never blocks us.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::Command;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use parking_lot::Mutex;

use crate::{Silence, children};

/// The most bytes in a line of a bot's output.
const LONGEST_LINE: u64 = 1 << 16;
/// How much of the end of its standard error is kept.
const LAST_WORDS: usize = 2000;
/// Three pipes cost three open files, and macOS allows 256. So only this many processes get them.
const MOST_WITH_PIPES: usize = 12;

/// Our ends of a child's standard streams.
struct Streams {
    input: Box<dyn Write + Send>,
    output: Box<dyn Read + Send>,
    errors: Box<dyn Read + Send>,
}

fn with_pipes(command: &mut Command) -> io::Result<Streams> {
    let ((stdin, input), (output, stdout)) = (io::pipe()?, io::pipe()?);
    let (errors, stderr) = io::pipe()?;
    command.stdin(stdin).stdout(stdout).stderr(stderr);
    Ok(Streams { input: Box::new(input), output: Box::new(output), errors: Box::new(errors) })
}

/// One socket serves for input and output, and standard error is lost.
#[cfg(unix)]
fn with_one_file(command: &mut Command) -> io::Result<Streams> {
    use std::os::fd::OwnedFd;

    let (ours, theirs) = std::os::unix::net::UnixStream::pair()?;
    let (ours, theirs) = (std::fs::File::from(OwnedFd::from(ours)), OwnedFd::from(theirs));
    command.stdin(theirs.try_clone()?).stdout(theirs).stderr(std::process::Stdio::null());
    let ours = Box::new(Arc::new(ours));
    Ok(Streams { input: ours.clone(), output: ours, errors: Box::new(io::empty()) })
}

#[cfg(not(unix))]
use with_pipes as with_one_file;

pub struct Process {
    id: u32,
    input: Sender<String>,
    /// `None` stands for a line that is too long.
    output: Receiver<Option<String>>,
    errors: Arc<Mutex<Vec<u8>>>,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let connect = if children::count() < MOST_WITH_PIPES { with_pipes } else { with_one_file };
        let Streams { input: mut stdin, output: stdout, errors: stderr } = connect(&mut command)?;
        let ((input, requests), (lines, output)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(64));
        let process = Self { id: children::start(command)?, input, output, errors: Arc::default() };
        let small = || thread::Builder::new().stack_size(1 << 17);
        small()
            .spawn(move || requests.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        small().spawn(move || read_lines(stdout).try_for_each(|line| lines.send(line)))?;
        let errors = process.errors.clone();
        small().spawn(move || keep_end(stderr, &errors))?;
        Ok(process)
    }

    /// Queues a line. If the process has gone, the next [`Self::receive`] says so.
    pub fn send(&self, line: &str) {
        let _ = self.input.send(format!("{line}\n"));
    }

    pub fn receive(&self, patience: Duration) -> Result<String, Silence> {
        match self.output.recv_timeout(patience) {
            Ok(line) => line.ok_or(Silence::Flood),
            Err(RecvTimeoutError::Timeout) => Err(Silence::Late),
            Err(RecvTimeoutError::Disconnected) => Err(Silence::Gone),
        }
    }

    /// How a process that has gone ended, and the end of its standard error.
    pub fn ending(&self) -> (String, String) {
        // Its status and last words follow the end of its output by a moment.
        thread::sleep(Duration::from_millis(20));
        let ending = children::status(self.id)
            .map_or("it closed its output".into(), |status| format!("it ended, with {status}"));
        (ending, String::from_utf8_lossy(&self.errors.lock()).trim().into())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        children::kill(self.id);
    }
}

fn read_lines(source: impl Read) -> impl Iterator<Item = Option<String>> {
    let mut source = BufReader::new(source);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length =
            source.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut line).ok()? as u64;
        (length > 0)
            .then(|| (length <= LONGEST_LINE).then(|| String::from_utf8_lossy(&line).into_owned()))
    })
}

fn keep_end(mut source: impl Read, end: &Mutex<Vec<u8>>) {
    let mut chunk = [0; 1 << 13];
    while let Ok(length @ 1..) = source.read(&mut chunk) {
        let mut end = end.lock();
        end.extend(&chunk[..length]);
        let excess = end.len().saturating_sub(LAST_WORDS);
        end.drain(..excess);
    }
}
