//! Text as people save it: in UTF-8 or in UTF-16 with its mark, and with any line ending.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The most bytes in a line. The longest game takes about an eighth of it.
const LONGEST_LINE: usize = 1 << 16;

#[derive(Debug, thiserror::Error)]
#[error("the line is longer than 65,536 bytes")]
pub struct TooLong;

/// The source in UTF-8. Bytes of any other encoding pass through.
pub fn decoded<R: Read>(source: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// The decoder waits for three bytes or the end of the input, but a first line such as `7` has two,
/// and its writer waits for the answer. So a pause after such a line is passed off as the end, once.
struct ShortFirstLine<R> {
    source: R,
    has_begun: bool,
    pauses: bool,
}

impl<R: Read> Read for ShortFirstLine<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if std::mem::take(&mut self.pauses) {
            return Ok(0);
        }
        let count = self.source.read(buffer)?;
        self.pauses = !self.has_begun && matches!(buffer[..count], [b'\n'] | [_, b'\n']);
        self.has_begun = true;
        Ok(count)
    }
}

pub struct Lines<R> {
    source: BufReader<DecodeReaderBytes<ShortFirstLine<R>, Vec<u8>>>,
    line: Vec<u8>,
    /// The last line ended in a carriage return, so a line feed now belongs to it.
    after_return: bool,
    /// The line in hand has been refused, and the rest of it is thrown away.
    skipping: bool,
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let source = decoded(ShortFirstLine { source, has_begun: false, pauses: false });
        let source = BufReader::with_capacity(LONGEST_LINE, source);
        Self { source, line: Vec::new(), after_return: false, skipping: false, ended: false }
    }

    /// The next line, without its ending. Calls `before_waiting` whenever it must read more.
    pub fn next(
        &mut self,
        mut before_waiting: impl FnMut() -> io::Result<()>,
    ) -> io::Result<Option<Result<Cow<'_, str>, TooLong>>> {
        self.line.clear();
        while !self.ended {
            if self.source.buffer().is_empty() {
                before_waiting()?;
            }
            let rest = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                rest => rest?,
            };
            let ending = memchr::memchr2(b'\n', b'\r', rest);
            let length = ending.unwrap_or(rest.len());
            let ignored = self.skipping || self.after_return && rest.first() == Some(&b'\n');
            self.line.extend(if ignored { &[] } else { &rest[..length] });
            self.ended = rest.is_empty();
            self.after_return = rest.get(length) == Some(&b'\r');
            self.source.consume(length + usize::from(ending.is_some()));
            let is_too_long = self.line.len() > LONGEST_LINE;
            self.skipping = ending.is_none() && (self.skipping || is_too_long);
            let is_whole = ending.is_some() && !ignored || self.ended && !self.line.is_empty();
            if is_whole || is_too_long {
                let text = || String::from_utf8_lossy(&self.line);
                return Ok(Some((!is_too_long).then(text).ok_or(TooLong)));
            }
        }
        Ok(None)
    }
}
