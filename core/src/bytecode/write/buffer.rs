//! Collects the bytes of a section.

use std::io::{self, Write};

use crate::bytecode::format::{PADDING, section};
use crate::ir::Blob;

/// Bytes, with blobs between them that are not copied.
#[derive(Default)]
pub(super) struct Buffer {
    bytes: Vec<u8>,
    /// Each blob, and how many of `bytes` come before it.
    blobs: Vec<(usize, Blob)>,
    blob_bytes: usize,
    /// What the buffer's place in the file must be a multiple of, or 0.
    alignment: u32,
}

impl Buffer {
    pub fn len(&self) -> usize {
        self.bytes.len() + self.blob_bytes
    }

    #[inline]
    pub fn byte(&mut self, byte: u8) -> &mut Self {
        self.bytes.push(byte);
        self
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.bytes.extend_from_slice(bytes);
        self
    }

    /// Adds a number, whose first byte ends in a zero bit for each byte that follows.
    #[inline]
    pub fn number(&mut self, number: u64) -> &mut Self {
        match number.checked_ilog2().unwrap_or(0) / 7 {
            0 => self.byte((number << 1 | 1) as u8),
            more @ 1..8 => self.bytes(&((number << 1 | 1) << more).to_le_bytes()[..=more as usize]),
            _ => self.byte(0).bytes(&number.to_le_bytes()),
        }
    }

    #[inline]
    pub fn count(&mut self, count: usize) -> &mut Self {
        self.number(count as u64)
    }

    pub fn signed(&mut self, number: i64) -> &mut Self {
        self.number((number << 1 ^ number >> 63) as u64)
    }

    #[inline]
    pub fn flagged(&mut self, number: u64, flag: bool) -> &mut Self {
        self.number(number << 1 | u64::from(flag))
    }

    pub fn numbers(&mut self, numbers: &[u64]) -> &mut Self {
        numbers.iter().fold(self, |buffer, &number| buffer.number(number))
    }

    pub fn blob(&mut self, blob: Blob) -> &mut Self {
        self.blob_bytes += blob.len();
        self.blobs.push((self.bytes.len(), blob));
        self
    }

    /// Pads up to a multiple of `alignment`, which is a power of two.
    pub fn align(&mut self, alignment: u32) -> &mut Self {
        self.alignment = self.alignment.max(alignment);
        let gap = self.len().next_multiple_of(alignment as usize) - self.len();
        self.bytes.resize(self.bytes.len() + gap, PADDING);
        self
    }

    pub fn append(&mut self, other: Self) -> &mut Self {
        let start = self.bytes.len();
        self.blobs.extend(other.blobs.into_iter().map(|(before, blob)| (start + before, blob)));
        self.blob_bytes += other.blob_bytes;
        self.bytes(&other.bytes)
    }

    pub fn section(&mut self, id: u8, contents: Self) -> &mut Self {
        if contents.alignment > 1 {
            self.byte(id | section::ALIGNED).count(contents.len());
            self.number(contents.alignment.into()).align(contents.alignment);
        } else {
            self.byte(id).count(contents.len());
        }
        self.append(contents)
    }

    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut written = 0;
        for (before, blob) in &self.blobs {
            out.write_all(&self.bytes[written..*before])?;
            blob.write_bytes(out)?;
            written = *before;
        }
        out.write_all(&self.bytes[written..])
    }
}
