//! Lines of text as people save them: with any line ending, in UTF-8, UTF-16 or Windows-1252.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The most bytes in a line. The longest game takes about an eighth of it.
const LONGEST_LINE: usize = 1 << 16;

#[derive(Debug, thiserror::Error)]
#[error("the line is longer than 65,536 bytes")]
pub struct TooLong;

enum Encoding {
    Unknown,
    Bytes,
    Utf16(Decoder),
}

pub struct Lines<R> {
    source: R,
    encoding: Encoding,
    chunk: Vec<u8>,
    /// Text that has been read, of which `start` bytes are used.
    buffer: Vec<u8>,
    start: usize,
    /// The last line ended in a carriage return, so a line feed now belongs to it.
    after_return: bool,
    /// The line in hand has been refused, and the rest of it is thrown away.
    skipping: bool,
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            encoding: Encoding::Unknown,
            chunk: vec![0; LONGEST_LINE],
            buffer: Vec::new(),
            start: 0,
            after_return: false,
            skipping: false,
            ended: false,
        }
    }

    /// The next line, without its ending. Calls `before_waiting` whenever it must read more.
    pub fn next(
        &mut self,
        mut before_waiting: impl FnMut() -> io::Result<()>,
    ) -> io::Result<Option<Result<Cow<'_, str>, TooLong>>> {
        loop {
            let rest = &self.buffer[self.start..];
            let ending = memchr::memchr2(b'\n', b'\r', rest);
            let length = ending.unwrap_or(rest.len());
            let whole = ending.is_some() || self.ended && length > 0;
            if !whole && length <= LONGEST_LINE {
                if self.ended {
                    return Ok(None);
                }
                before_waiting()?;
                self.fill()?;
                continue;
            }
            let line = self.start..self.start + length;
            let ignored = self.skipping || self.after_return && rest.first() == Some(&b'\n');
            self.after_return = rest.get(length) == Some(&b'\r');
            self.skipping = !whole;
            self.start = line.end + usize::from(ending.is_some());
            if !ignored {
                return Ok(Some(decode(&self.buffer[line])));
            }
        }
    }

    fn fill(&mut self) -> io::Result<()> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let count = match self.source.read(&mut self.chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            count => count?,
        };
        self.ended = count == 0;
        let bytes = &self.chunk[..count];
        if matches!(self.encoding, Encoding::Unknown) {
            self.encoding = match bytes {
                [0xff] | [0xff, 0xfe, ..] | [1..0x80, 0, ..] => {
                    Encoding::Utf16(UTF_16LE.new_decoder())
                }
                [0xfe] | [0xfe, 0xff, ..] | [0, 1..0x80, ..] => {
                    Encoding::Utf16(UTF_16BE.new_decoder())
                }
                _ => Encoding::Bytes,
            };
        }
        if let Encoding::Utf16(decoder) = &mut self.encoding {
            let mut text = String::with_capacity(3 * count + 8);
            // The capacity holds any result, so all the bytes are used.
            let _ = decoder.decode_to_string(bytes, &mut text, self.ended);
            self.buffer.extend(text.as_bytes());
        } else {
            self.buffer.extend(bytes);
        }
        Ok(())
    }
}

fn decode(line: &[u8]) -> Result<Cow<'_, str>, TooLong> {
    if line.len() > LONGEST_LINE {
        return Err(TooLong);
    }
    Ok(str::from_utf8(line)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::from))
}
