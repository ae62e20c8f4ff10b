//! Finds the JSON documents in a file, leaving out comments, Markdown fences and trailing commas.

use std::io::{BufRead, BufReader, Read};

use crate::{
    Error, NOT_TEXT, RawValue,
    syntax::{Position, parse, starts_character},
};

/// When a line break ends a document whose brackets are still open, so that a line that is cut off
/// does not swallow the documents after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineBreaks {
    NeverEnd,
    /// If the next line begins with `{`, unless that continues a document of several lines.
    EndBeforeNextObject,
    /// Unless the first line is a lone `{`. The next line is not waited for.
    EndAtOnce,
}

/// Gives each document as soon as its last line has arrived. It ends after an error.
pub struct Documents<'a> {
    text: BufReader<Box<dyn Read + 'a>>,
    line_breaks: LineBreaks,
    bytes_max: usize,
    position: Position,
    has_failed: bool,
}

/// Not yet known to be JSON. Spaces stand for what was left out, so that positions stay right.
pub struct Document {
    text: Vec<u8>,
    start: Position,
}

impl Document {
    pub fn first_line(&self) -> usize {
        self.start.line
    }

    pub fn is_list(&self) -> bool {
        self.text.starts_with(b"[")
    }

    pub fn json(&self) -> Result<&RawValue, Error> {
        if str::from_utf8(&self.text).is_err() || self.text.contains(&0) {
            return Err(Error::new(NOT_TEXT));
        }
        parse(&self.text, self.start)
    }
}

impl<'a> Documents<'a> {
    /// `text` is UTF-8, and `bytes_max` bounds each document.
    pub fn new(text: impl Read + 'a, line_breaks: LineBreaks, bytes_max: usize) -> Self {
        let text = BufReader::new(Box::new(text) as Box<dyn Read>);
        Documents { text, line_breaks, bytes_max, position: Position::START, has_failed: false }
    }

    /// The line that reading has reached.
    pub fn line(&self) -> usize {
        self.position.line
    }

    fn peek(&mut self) -> Result<Option<u8>, Error> {
        match self.text.fill_buf() {
            Ok(bytes) => Ok(bytes.first().copied()),
            Err(why) => Err(Error::new(format!("the file is damaged or unreadable ({why})"))),
        }
    }

    fn take_if(&mut self, is_wanted: impl Fn(u8) -> bool) -> Result<Option<u8>, Error> {
        let byte = self.peek()?.filter(|&byte| is_wanted(byte));
        if let Some(byte) = byte {
            self.text.consume(1);
            self.position.advance(byte);
        }
        Ok(byte)
    }

    fn take(&mut self) -> Result<Option<u8>, Error> {
        self.take_if(|_| true)
    }

    fn push(&self, text: &mut Vec<u8>, byte: u8) -> Result<(), Error> {
        if text.len() >= self.bytes_max {
            return Err(Error::new(format!("it is larger than {} MiB", self.bytes_max >> 20)));
        }
        text.push(byte);
        Ok(())
    }

    /// Before a document nothing is kept, and within it a space for each character.
    fn push_blank(&self, text: &mut Vec<u8>, byte: u8) -> Result<(), Error> {
        if text.is_empty() || !starts_character(byte) {
            return Ok(());
        }
        self.push(text, if byte == b'\n' { byte } else { b' ' })
    }

    fn blank_while(&mut self, text: &mut Vec<u8>, goes_on: fn(u8) -> bool) -> Result<(), Error> {
        while let Some(byte) = self.take_if(goes_on)? {
            self.push_blank(text, byte)?;
        }
        Ok(())
    }

    /// Says whether `first`, which has been taken, began a comment.
    fn blank_comment(&mut self, text: &mut Vec<u8>, first: u8) -> Result<bool, Error> {
        if first == b'#' || first == b'/' && self.peek()? == Some(b'/') {
            self.push_blank(text, first)?;
            self.blank_while(text, |byte| byte != b'\n')?;
            return Ok(true);
        }
        if first != b'/' || self.take_if(|byte| byte == b'*')?.is_none() {
            return Ok(false);
        }
        let (line, mut previous) = (self.position.line, b' ');
        b"/*".iter().try_for_each(|&byte| self.push_blank(text, byte))?;
        while let Some(byte) = self.take()? {
            self.push_blank(text, byte)?;
            if [previous, byte] == *b"*/" {
                return Ok(true);
            }
            previous = byte;
        }
        Err(Error::new(format!("the comment that begins on line {line} is never closed")))
    }

    /// Copies the rest of a string, but never more than its line.
    fn copy_string(&mut self, text: &mut Vec<u8>) -> Result<(), Error> {
        let mut is_escaped = false;
        while let Some(byte) = self.take_if(|byte| byte != b'\n')? {
            self.push(text, byte)?;
            if byte == b'"' && !is_escaped {
                break;
            }
            is_escaped = byte == b'\\' && !is_escaped;
        }
        Ok(())
    }

    /// Copies up to the bracket that closes the one in `text`, and says whether that was found.
    fn copy_nested(&mut self, text: &mut Vec<u8>) -> Result<bool, Error> {
        let first_line = self.position.line;
        let (mut depth, mut last, mut last_line) = (1_usize, text[0], first_line);
        let mut comma_after_value = None;
        while let Some(byte) = self.take()? {
            if matches!(byte, b'/' | b'#') && self.blank_comment(text, byte)? {
                continue;
            }
            self.push(text, byte)?;
            match byte {
                b'\n' if self.is_cut_off(last, last_line == first_line, depth)? => break,
                b' ' | b'\t' | b'\r' | b'\n' => continue,
                b'"' => self.copy_string(text)?,
                b'{' | b'[' => depth += 1,
                b'}' | b']' => {
                    depth -= 1;
                    if let Some(comma) = comma_after_value {
                        text[comma] = b' ';
                    }
                }
                _ => {}
            }
            if depth == 0 {
                return Ok(true);
            }
            comma_after_value = (byte == b',' && !b"{[,:".contains(&last)).then(|| text.len() - 1);
            (last, last_line) = (byte, self.position.line);
        }
        Ok(false)
    }

    /// At a line break inside brackets. `last` is the last byte that was not a space.
    fn is_cut_off(&mut self, last: u8, has_one_line: bool, depth: usize) -> Result<bool, Error> {
        Ok(match self.line_breaks {
            LineBreaks::NeverEnd => false,
            LineBreaks::EndAtOnce if has_one_line && (last, depth) != (b'{', 1) => true,
            _ => self.peek()? == Some(b'{') && (has_one_line || !b"[,:".contains(&last)),
        })
    }

    fn read(&mut self) -> Result<Option<Document>, Error> {
        let (mut text, mut start) = (Vec::new(), self.position);
        loop {
            if text.is_empty() {
                start = self.position;
            } else if matches!(self.peek()?, Some(b'\n' | b'{')) {
                break;
            }
            let Some(byte) = self.take()? else { break };
            match byte {
                b' ' | b'\t' | b'\r' | b'\n' | b',' => self.push_blank(&mut text, byte)?,
                // A fence, with the name of its language.
                b'`' | b'~' => self.blank_while(&mut text, |byte| byte.is_ascii_alphanumeric())?,
                // The byte order mark of a file that was joined to this one.
                0xef if self.peek()? == Some(0xbb) => {
                    self.blank_while(&mut text, |byte| !starts_character(byte))?
                }
                _ if self.blank_comment(&mut text, byte)? => {}
                b'{' | b'[' if text.is_empty() => {
                    text.push(byte);
                    if !self.copy_nested(&mut text)? {
                        break;
                    }
                }
                // The parser says what is wrong with the rest of the line.
                _ => {
                    self.push(&mut text, byte)?;
                    while let Some(byte) = self.take_if(|byte| byte != b'\n')? {
                        self.push(&mut text, byte)?;
                    }
                }
            }
        }
        text.truncate(text.trim_ascii_end().len());
        Ok((!text.is_empty()).then_some(Document { text, start }))
    }
}

impl Iterator for Documents<'_> {
    type Item = Result<Document, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        self.read().inspect_err(|_| self.has_failed = true).transpose()
    }
}
