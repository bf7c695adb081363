//! Takes numbers and runs of bytes from a part of the file.

use std::fmt::Display;
use std::ops::Range;

use crate::bytecode::format::{PADDING, section};
use crate::ir::{Blob, Diagnostic, Location};
use crate::text::{PResult, Source};

/// What is left of a part of the file.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'s> {
    source: &'s Source,
    position: usize,
    end: usize,
}

impl<'s> Cursor<'s> {
    pub fn new(source: &'s Source) -> Self {
        Self { source, position: 0, end: source.text.len() }
    }

    /// The file as a whole, since it has no lines.
    pub fn location(&self) -> Location {
        Location::File { file: self.source.name, line: 0, column: 0 }
    }

    #[cold]
    pub fn error(&self, problem: impl Display) -> Box<Diagnostic> {
        Diagnostic::error(self.location(), format!("cannot read the bytecode at byte {}: {problem}", self.position))
            .into()
    }

    #[inline]
    pub fn ensure(&self, condition: bool, problem: &str) -> PResult<()> {
        if condition { Ok(()) } else { Err(self.error(problem)) }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.end - self.position
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn expect_end(&self) -> PResult<()> {
        self.ensure(self.is_empty(), "there are bytes left over")
    }

    #[inline]
    fn range(&self) -> Range<usize> {
        self.position..self.end
    }

    /// All that is left, without taking it.
    #[inline]
    pub fn rest(&self) -> &'s [u8] {
        &self.source.text[self.range()]
    }

    /// The same, as a slice that keeps the file.
    pub fn blob(&self) -> Blob {
        Blob::new(self.source.text.slice(self.range()))
    }

    /// Takes the next `length` bytes as a part of their own.
    #[inline]
    pub fn take(&mut self, length: u64) -> PResult<Self> {
        self.ensure(length <= self.len() as u64, "the data ends too soon")?;
        let part = Self { end: self.position + length as usize, ..*self };
        self.position = part.end;
        Ok(part)
    }

    /// Takes a length, and so many bytes.
    pub fn sized(&mut self) -> PResult<Self> {
        let length = self.number()?;
        self.take(length)
    }

    #[inline]
    pub fn byte(&mut self) -> PResult<u8> {
        Ok(self.take(1)?.rest()[0])
    }

    pub fn boolean(&mut self) -> PResult<bool> {
        Ok(self.byte()? != 0)
    }

    /// Takes a number, whose first byte ends in a zero bit for each byte that follows.
    #[inline]
    pub fn number(&mut self) -> PResult<u64> {
        let first = self.byte()?;
        if first & 1 == 1 {
            return Ok(u64::from(first >> 1));
        }
        let more = first.trailing_zeros();
        let high = self.take(more.into())?.rest().iter().rfold(0, |high, &byte| high << 8 | u64::from(byte));
        Ok(if first == 0 { high } else { (high << 8 | u64::from(first)) >> (more + 1) })
    }

    /// Takes a number whose lowest bit is its sign.
    pub fn signed(&mut self) -> PResult<i64> {
        self.flagged().map(|(size, is_negative)| if is_negative { !size } else { size } as i64)
    }

    /// Takes a number whose lowest bit is a flag.
    #[inline]
    pub fn flagged(&mut self) -> PResult<(u64, bool)> {
        self.number().map(|number| (number >> 1, number & 1 == 1))
    }

    /// [`Cursor::flagged`] if the file's version has that flag, and otherwise a number and `assumed`.
    pub fn flagged_if(&mut self, has_flag: bool, assumed: bool) -> PResult<(u64, bool)> {
        if has_flag { self.flagged() } else { Ok((self.number()?, assumed)) }
    }

    pub fn small(&mut self) -> PResult<u32> {
        u32::try_from(self.number()?).map_err(|_| self.error("a number has more than 32 bits"))
    }

    /// Checks that `count` things of a byte or more could follow, so that it is safe to make room for them.
    #[inline]
    pub fn fitting(&self, count: u64) -> PResult<usize> {
        self.ensure(count <= self.len() as u64, "a list is longer than the data that is left").map(|()| count as usize)
    }

    /// Takes the length of a list.
    #[inline]
    pub fn count(&mut self) -> PResult<usize> {
        let count = self.number()?;
        self.fitting(count)
    }

    /// Takes a list and its length.
    #[inline]
    pub fn list<T, C: FromIterator<T>>(&mut self, mut item: impl FnMut(&mut Self) -> PResult<T>) -> PResult<C> {
        (0..self.count()?).map(|_| item(self)).collect()
    }

    /// Checks that a table of `length` such things as `what` has one at `index`.
    #[inline]
    pub fn within(&self, index: u64, length: usize, what: &str) -> PResult<usize> {
        if index < length as u64 { Ok(index as usize) } else { Err(self.error(format!("there is no {what} {index}"))) }
    }

    /// Takes a position in such a table.
    #[inline]
    pub fn index(&mut self, length: usize, what: &str) -> PResult<usize> {
        let index = self.number()?;
        self.within(index, length, what)
    }

    /// Takes the padding up to a multiple of `alignment` from the start of the file.
    pub fn align(&mut self, alignment: u32) -> PResult<()> {
        self.ensure(alignment.is_power_of_two(), "an alignment is no power of two")?;
        let gap = self.take((self.position.next_multiple_of(alignment as usize) - self.position) as u64)?;
        gap.ensure(gap.rest().iter().all(|&byte| byte == PADDING), "expected padding")
    }

    /// Takes a section, and gives its number and its contents.
    pub fn section(&mut self) -> PResult<(u8, Self)> {
        let (id, length) = (self.byte()?, self.number()?);
        if id & section::ALIGNED != 0 {
            let alignment = self.small()?;
            self.align(alignment)?;
        }
        Ok((id & !section::ALIGNED, self.take(length)?))
    }

    /// Takes a section that must have the number `id`.
    pub fn section_of(&mut self, id: u8) -> PResult<Self> {
        let (found, contents) = self.section()?;
        contents.ensure(found == id, "a section stands in the wrong place").map(|()| contents)
    }

    /// Takes text that ends with a zero byte.
    pub fn terminated(&mut self) -> PResult<&'s [u8]> {
        let length = memchr::memchr(0, self.rest()).unwrap_or(self.len());
        Ok(&self.take(length as u64 + 1)?.rest()[..length])
    }
}
